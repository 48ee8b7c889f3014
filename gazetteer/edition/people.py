"""The named people of each hex."""

from collections import defaultdict
from dataclasses import replace

from gazetteer.model.edition import Edition


def with_people_in_hexes(edition: Edition) -> Edition:
    people = defaultdict(list)
    for person in edition.people:
        if person.hex:
            people[person.hex].append(person)
    peopled = {cell: replace(edition.hexes[cell], people=tuple(found)) for cell, found in people.items()}
    return replace(edition, hexes=edition.hexes | peopled)
