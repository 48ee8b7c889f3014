"""A link of the GM's reads the same in a hex's text and in a note, and the GM hears of every blank."""

import json
from functools import cache

import pytest
from worlds import first, strings

import gazetteer
from gazetteer.model.text import plain, references
from gazetteer.publish.links import page_of

PUBLIC = "---\nplayers: true\n---\n"


@cache
def rolled():
    return gazetteer.roll(seed=7, size="8x8")


def place(*, rumoured):
    """A named place that the players have not explored. Unless it is rumoured, they have not even seen it."""
    theirs = rolled().edition(players=True)
    region = rolled().region
    rumours = (rumour for rumour in region.rumours if rumour.hex in region.first_rumours)
    heard = {thing for rumour in rumours for thing in references(rumour.text)}
    if rumoured:
        return first(rolled(), lambda h: h.id in heard and not theirs.hexes[h.id].name)
    return first(rolled(), lambda h: h.name and h.id not in heard and not theirs.hexes[h.id].terrain)


def with_notes(folder, notes):
    (folder / "notes").mkdir(exist_ok=True)
    for name, text in notes.items():
        (folder / f"notes/{name}.md").write_text(text, "utf-8")
    return folder


def with_link(campaign, link, more="", key="text"):
    """The same sentence in home's text, on line 4, and in a players' note."""
    sentence, home = f"Ask about {link} today.", rolled().region.home
    notes = {"Log": PUBLIC + sentence, "The Mayor Is a Ghoul": "He is.", "Prices": PUBLIC + "High.", "Map": PUBLIC}
    text = f"hexes:\n  {home}: {{{key}: {json.dumps(sentence, ensure_ascii=False)}}}\nplayers: {{searched: [{home}]}}\n"
    return with_notes(campaign(text + more), notes)


def readings(edition):
    [log] = (note.markdown for note in edition.notes.values() if note.name == "Log")
    [text] = (p.text for p in edition.hexes[edition.home].entry if p.text.startswith("Ask about"))
    return [plain(words.strip(), lambda thing: edition.names[thing].name) for words in (text, log)]


@pytest.mark.parametrize("key", ["text", "hidden"])
@pytest.mark.parametrize(
    "link", ["[[The Mayor Is a Ghoul]]", "[[{name}]]", "[[{name}#Cellar]]", "[[{id}]]", "[[{faction}]]", "[[Zzyx]]"]
)
def test_a_link_to_what_players_do_not_know_is_a_blank_and_the_gm_is_told(campaign, link, key):
    far = place(rumoured=False)
    folder = with_link(
        campaign, link.format(name=far.name, id=far.id, faction=rolled().region.factions[0].name), key=key
    )
    world, problems = gazetteer.open_campaign(folder), gazetteer.check(folder)
    assert readings(world.edition(players=True)) == ["Ask about … today."] * 2
    assert "…" not in "".join(readings(world.edition()))
    assert not {"Ghoul", "Cellar", far.name} & set(" ".join(strings(world.edition(players=True).notes)).split())
    assert [(p.file, p.line, p.warning, "read … here" in p.message) for p in problems] == [
        (str(folder / "campaign.yaml"), 4, True, True),
        (str(folder / "notes/Log.md"), 4, True, True),
    ]
    assert world.messages == list(map(str, problems))


@pytest.mark.parametrize(
    ("link", "words", "linked"),
    [
        ("[[{far}|the old ruin]]", "the old ruin", False),
        ("[[The Mayor Is a Ghoul#Proof|the mayor]]", "the mayor", False),
        ("[the mayor](The%20Mayor%20Is%20a%20Ghoul.md)", "the mayor", False),
        ("[[Map]]", "Map", False),
        ("[[{heard}]]", "{heard}", False),
        ("[[Prices]]", "Prices", True),
        ("[[Prices|the cost]]", "the cost", True),
    ],
)
def test_players_get_the_words_that_are_theirs(campaign, link, words, linked):
    names = {"far": place(rumoured=False).name, "heard": place(rumoured=True).name}
    world = gazetteer.open_campaign(with_link(campaign, link.format(**names)))
    theirs = world.edition(players=True)
    assert [text.casefold() for text in readings(theirs)] == [
        f"Ask about {words} today.".format(**names).casefold()
    ] * 2
    assert bool(references(theirs.hexes[theirs.home].entry[0].text)) == linked
    assert not any("…" in message for message in world.messages)


def test_a_link_in_a_secret_or_in_a_hex_that_players_cannot_read_is_no_blank(campaign):
    far, home = place(rumoured=False), rolled().region.home
    link = f"'See [[{rolled().region.factions[0].name}]].'"
    assert (
        gazetteer.check(campaign(f"hexes: {{{home}: {{secret: {link}, hidden: {link}}}, {far.id}: {{text: {link}}}}}"))
        == []
    )


def test_a_rumoured_place_is_named_as_it_is_now(campaign):
    heard = place(rumoured=True).name
    world = gazetteer.open_campaign(with_link(campaign, f"[[{heard}]]", f"names: {{{heard}: Greywater}}"))
    assert readings(world.edition(players=True)) == ["Ask about Greywater today."] * 2


@pytest.mark.parametrize(("reveal", "published"), [("seen", False), ("explored", True)])
def test_a_players_note_on_a_hex_waits_until_it_is_explored(campaign, reveal, published):
    far = place(rumoured=False)
    folder = with_notes(campaign(f"players: {{{reveal}: [{far.id}]}}"), {far.id: PUBLIC + "A well."})
    assert bool(gazetteer.open_campaign(folder).edition(players=True).notes) == published


@pytest.mark.parametrize("text", ["", "Smells of tar."])
def test_a_note_with_the_name_of_a_thing_joins_its_page_and_takes_none_of_its_links(campaign, text):
    before = rolled().edition()
    things = [before.hexes[before.home], before.factions[0], before.gods[0]]
    notes = {thing.name: text for thing in things} | {"Log": " ".join(f"[[{thing.name}]]" for thing in things)}
    world = gazetteer.open_campaign(with_notes(campaign(), notes))
    edition, site = world.edition(), world.site_files()
    [log] = (note for note in edition.notes.values() if note.name == "Log")
    assert references(log.markdown) == [thing.id for thing in things]
    for thing in things:
        page = site[page_of(edition.names[thing.id])].decode()
        assert text in page and ('class="gm-note"' in page) == bool(text)


def test_in_a_vault_the_thing_keeps_its_file_name(campaign):
    name = rolled().region.factions[0].name
    vault = gazetteer.open_campaign(with_notes(campaign(), {name: "Smells of tar."})).export("obsidian")
    assert "Smells of tar." in (vault / f"Factions/{name}.md").read_text("utf-8")


def test_a_players_note_named_after_what_they_do_not_know_is_a_page_of_its_own(campaign):
    faction = rolled().region.factions[0]
    world = gazetteer.open_campaign(with_notes(campaign(), {faction.name: PUBLIC + "They pay well."}))
    assert [note.about for players in (False, True) for note in world.edition(players).notes.values()] == [
        faction.id,
        None,
    ]
