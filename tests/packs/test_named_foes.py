"""No prose row names a foe that has no profile.

A row names a foe when it counts a creature or some armed people, as in 'an ogre' or 'six hungry wolves'.
"""

import re
from pathlib import Path

import yaml

from gazetteer.generate.prose.rows import row_id
from gazetteer.model.creatures import Foe
from gazetteer.packs.creatures import CREATURES
from gazetteer.packs.motifs import MOTIFS, row_lists
from gazetteer.packs.prose import PROSE
from gazetteer.packs.rows import TextRow

MONSTERS = """
ape banshee basilisk bear boar centaur chimera cockatrice crocodile cyclops demon devil dragon drake dryad elemental
gargoyle ghost ghoul giant goblin golem griffon hag harpy hobgoblin hound hydra hyena imp kelpie kobold kraken lich lion
manticore medusa minotaur mummy naga ogre ogress ooze orc owlbear python revenant satyr scorpion serpent shark siren
spectre sphinx spider tiger troll vampire werewolf wight wolf wraith wyrm wyvern zombie
assassin bandit berserker brigand cultist cutthroat highwayman marauder necromancer outlaw pirate raider slaver thug
"""
ARMED_WHEN_MANY = "archer crossbowman deserter guard knight mercenary rider robber soldier spearman swordsman warrior"
NUMBERS = r"\d+|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|\w+[rnfxhe]ty|dozen|score|hundred"
NOT_PRESENT = "of|like|as|than|into|for|against|from|was|were|by|no|among"
"""After these words a creature is only a likeness, a purpose or history: 'the skull of a dragon'."""
NOT_ALIVE = "dead|dried|gilt|wicker|stuffed|carved|painted|slain|wooden|paper|toy|straw|hanged"
NOT_ADJECTIVES = "a|an|the|and|or|of|in|on|to|for|with|from|by|that|is|are|has|have|as|at"
TOLD_AS_PAST_OR_HEARSAY = {"name", "rumour", "cause", "tale"}
NOT_MET = {"eras", "foundings", "gods", "manners", "wishes", "wares", "demands"}
"""Tables of history, belief and goods."""
REVIEWED = yaml.safe_load(Path(__file__).with_name("not_foes.yaml").read_text("utf-8"))


def plural(noun):
    return re.sub("(?<=[^aeiou])ys$", "ies", re.sub("fs$", "ves", re.sub("mans$", "men", f"{noun}s")))


SINGULAR = {plural(noun): noun for noun in f"{MONSTERS} {ARMED_WHEN_MANY}".split()}
_BETWEEN = rf"(?: (?!(?:{NOT_ADJECTIVES}|{NOT_ALIVE})\b)[\w-]+){{0,2}}"
COUNTED = re.compile(
    rf"(?:\b(?P<before>{NOT_PRESENT}) )?\b(?P<phrase>an?{_BETWEEN} (?P<one>{'|'.join(MONSTERS.split())})"
    rf"|(?:{NUMBERS}){_BETWEEN} (?P<many>{'|'.join(SINGULAR)}))(?![\w'’-])"
)


def without_profiles(content, row):
    """Each counted creature that none of the row's foes or people is called."""
    foes = [*row.foes, *getattr(row, "echo_foes", ())]
    foes += (foe for step in getattr(row, "steps", ()) for foe in getattr(step, "foes", ()))
    foes += (Foe(key, name=who) for key, who in ((row.creature, row.who), (row.creature2, row.who2)) if key)
    known = [(foe, content[CREATURES][foe.creature]) for foe in foes]
    names = " ".join(f"{foe.name} {foe.creature} {c.name} {c.one} {' '.join(foe.but)}" for foe, c in known).lower()
    for field, text in row.texts():
        words = text.replace("*", "").lower()
        for found in COUNTED.finditer(words) if field not in TOLD_AS_PAST_OR_HEARSAY else ():
            noun = found["one"] or SINGULAR[found["many"]]
            if not found["before"] and noun not in names and plural(noun) not in names:
                yield found["phrase"]


def test_a_counted_creature_with_no_profile_is_found(content):
    text = "A **two-headed hound** guards the skull of a dragon. Six hungry wolves wait, and a dead troll."
    assert list(without_profiles(content, TextRow(text=text))) == [
        "a two-headed hound",
        "six hungry wolves",
    ]
    hound = Foe("war-dog", name="Two-headed hound")
    assert list(without_profiles(content, TextRow(text=text, foes=(hound,)))) == ["six hungry wolves"]


def test_no_row_names_a_foe_without_a_profile(content):
    """Give the row its `foes`. If nobody could fight the thing there, add row and phrase to not_foes.yaml."""
    tables = (table for name, table in PROSE.items() if name not in NOT_MET)
    rows = [row for table in tables for row in content[table.table]]
    lists = (listed for motif in content[MOTIFS].values() for listed in row_lists(motif))
    rows += (row for where, _, listed in lists if where[0] not in NOT_MET for row in listed)
    found = {(row_id(row), phrase) for row in rows for phrase in without_profiles(content, row)}
    assert sorted((row, phrase) for row, phrase in found if phrase not in REVIEWED.get(row, ())) == []
