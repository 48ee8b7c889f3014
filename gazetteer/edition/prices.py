"""The page of prices, in one game's terms."""

from gazetteer.model.trade import Shop, Ware
from gazetteer.packs.content import Content
from gazetteer.packs.trade import EQUIPMENT, SHOPS
from gazetteer.packs.words import WORDS


def shops_of(content: Content, system: str) -> tuple[Shop, ...]:
    def goods(shop: str) -> tuple[Ware, ...]:
        return tuple(Ware(name, row.games.get(system, row.gp)) for name, row in content[EQUIPMENT][shop].items())

    return tuple(Shop(shop.name, goods(key)) for key, shop in content[SHOPS].items())


def healing_in(content: Content, system: str) -> str:
    healing = content[WORDS]["healing"]
    return healing.get(system, healing["none"])
