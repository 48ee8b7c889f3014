"""Checking a campaign's theme and templates before anything is built with them."""

from pathlib import Path

from jinja2 import Environment, TemplateSyntaxError

from gazetteer.draw.theme import DEFAULT, load_theme
from gazetteer.errors import GazetteerError, Problem
from gazetteer.packs.reader import read_text
from gazetteer.publish.pdf import theme_faces


def prove(name: str | None, themes: Path | None, templates: Path | None) -> None:
    """Raises GazetteerError with every fault that can be found without a region."""
    problems: list[Problem] = []
    try:
        theme = load_theme(name or DEFAULT, [themes] if themes else [])
        if themes:
            theme_faces(theme.fonts)
    except GazetteerError as error:
        problems += error.problems
    for path in sorted(templates.rglob("*.html")) if templates else ():
        try:
            Environment(autoescape=True).parse(read_text(path))
        except TemplateSyntaxError as error:
            problems.append(Problem(f"Mistake in this template: {error.message}", str(path), error.lineno))
        except GazetteerError as error:
            problems += error.problems
    if problems:
        raise GazetteerError(*problems)
