"""What a settlement offers travellers: an inn, a market, a healer and people for hire."""

from dataclasses import replace

from gazetteer.generate.prose.builder import FilledRow, StoryBuilder
from gazetteer.model.condition import holds
from gazetteer.model.places import Inn, Size, Story
from gazetteer.model.symbols import NamedFeature
from gazetteer.model.text import ref
from gazetteer.model.trade import Market, Ware
from gazetteer.packs import prose
from gazetteer.packs.rows import WareRow
from gazetteer.packs.trade import MARKETS, SHOPS, MarketRule
from gazetteer.packs.words import WORDS


def services(builder: StoryBuilder, size: Size) -> Story:
    """A home that is too small for a market has all the rest.

    Other rows may speak of the innkeeper and the healer, so those are always its first two people.
    """
    rule = builder.context.content[MARKETS].get(size)
    filled, healer = builder.row(prose.INNS), builder.row(prose.HEALERS)
    for role, told in (("innkeeper", filled), ("healer", healer)):
        if "{person}" in told.row.text:
            told.say("{person}")
        else:
            builder.new_person(builder.context.content[WORDS]["telling"][role])
    inn = Inn(f"inn:{builder.cell}", filled.row.name, builder.cell)
    filled.slots["inn"] = ref(inn.id)
    if filled.row.text:
        named = (NamedFeature(ref(inn.id), "court", label=builder.context.content[WORDS]["plan"]["inn"]),)
        passage = filled.passage("landmark", "inn", filled.row.text)
        builder.passages.append(replace(passage, features=passage.features + named * bool(inn.name)))
    builder.add(healer, "landmark", "healer", healer.row.text)
    builder.tell(prose.TORCHBEARERS, "torchbearer")
    builder.tell(prose.FIGHTERS, "fighter")
    for _ in range(rule.hirelings if rule else 0):
        builder.tell(prose.HIRELINGS, "hire")
    market = _market(builder, rule) if rule else None
    return builder.story(inns=(inn,) if inn.name else (), market=market)


def _market(builder: StoryBuilder, rule: MarketRule) -> Market:
    shops, dice = builder.context.content[SHOPS], builder.dice
    others = [key for key, shop in shops.items() if key not in rule.shops and holds(shop.when, builder.facts)]
    present = {*rule.shops, *dice.shuffled(others)[: rule.more]}
    return Market(
        rule.chance,
        rule.limit,
        purse=dice.roll(rule.purse),
        shops=tuple(shop.name for key, shop in shops.items() if key in present),
        sells=_ware(builder.row(prose.WARES)),
        buys=_ware(builder.row(prose.DEMANDS)),
    )


def _ware(filled: FilledRow[WareRow]) -> Ware:
    return Ware(filled.say(filled.row.text), filled.row.price)
