"""The tables of trade: the market of each size of settlement, and the shops with their prices."""

from dataclasses import dataclass, field

from pydantic import NonNegativeInt

from gazetteer.dice import Formula
from gazetteer.errors import suggest
from gazetteer.model.condition import named_in
from gazetteer.model.places import Size
from gazetteer.packs.content import Content
from gazetteer.packs.prose_checks import known_facts
from gazetteer.packs.table import Faults, Table


@dataclass(frozen=True)
class MarketRule:
    """`content/trade/markets.yaml` explains each field."""

    chance: NonNegativeInt
    limit: NonNegativeInt
    purse: Formula
    shops: tuple[str, ...]
    more: NonNegativeInt
    hirelings: NonNegativeInt


@dataclass(frozen=True)
class GoodsRow:
    gp: NonNegativeInt
    games: dict[str, NonNegativeInt] = field(default_factory=dict)


@dataclass(frozen=True)
class ShopRow:
    name: str
    when: str = ""


def _check_markets(markets: dict[Size, MarketRule], content: Content) -> Faults:
    for size, market in markets.items():
        unknown = (shop for shop in market.shops if shop not in content[SHOPS])
        yield from (((size, "shops"), f"Unknown shop '{shop}'.{suggest(shop, content[SHOPS])}") for shop in unknown)


def _check_shops(shops: dict[str, ShopRow], content: Content) -> Faults:
    facts = known_facts(content)
    for key, shop in shops.items():
        unknown = (fact for fact in named_in(shop.when) if fact not in facts)
        yield from (((key, "when"), f"Unknown fact '{fact}'.{suggest(fact, sorted(facts))}") for fact in unknown)
        if key not in content[EQUIPMENT]:
            yield (key,), f"The shop '{key}' sells nothing. List its goods under 'equipment'."


def _check_equipment(equipment: dict[str, dict[str, GoodsRow]], content: Content) -> Faults:
    unknown = (shop for shop in equipment if shop not in content[SHOPS])
    yield from (((shop,), f"Unknown shop '{shop}'.{suggest(shop, content[SHOPS])}") for shop in unknown)


MARKETS: Table[dict[Size, MarketRule]] = Table("markets", dict[Size, MarketRule], _check_markets)
SHOPS: Table[dict[str, ShopRow]] = Table("shops", dict[str, ShopRow], _check_shops)
EQUIPMENT: Table[dict[str, dict[str, GoodsRow]]] = Table("equipment", dict[str, dict[str, GoodsRow]], _check_equipment)
"""By shop, then by name."""
