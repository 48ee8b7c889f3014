"""The tables of trade: the market of each size of settlement, and the shops with their prices."""

from dataclasses import dataclass, field

from pydantic import NonNegativeInt

from gazetteer.dice import Formula
from gazetteer.model.condition import named_in
from gazetteer.model.places import Size
from gazetteer.packs.content import Content
from gazetteer.packs.prose_checks import known_facts
from gazetteer.packs.table import Faults, Table, unknown_names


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
        yield from unknown_names((size, "shops"), "shop", market.shops, content[SHOPS])


def _check_shops(shops: dict[str, ShopRow], content: Content) -> Faults:
    facts = known_facts(content)
    for key, shop in shops.items():
        yield from unknown_names((key, "when"), "fact", named_in(shop.when), facts)
        if key not in content[EQUIPMENT]:
            yield (key,), f"The shop '{key}' sells nothing. List its goods under 'equipment'."


def _check_equipment(equipment: dict[str, dict[str, GoodsRow]], content: Content) -> Faults:
    for shop in equipment:
        yield from unknown_names((shop,), "shop", [shop], content[SHOPS])


MARKETS: Table[dict[Size, MarketRule]] = Table("markets", dict[Size, MarketRule], _check_markets)
SHOPS: Table[dict[str, ShopRow]] = Table("shops", dict[str, ShopRow], _check_shops)
EQUIPMENT: Table[dict[str, dict[str, GoodsRow]]] = Table("equipment", dict[str, dict[str, GoodsRow]], _check_equipment)
"""By shop, then by name."""
