"""Checking a campaign's themes and templates before anything is built with them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

from jinja2 import Environment, TemplateSyntaxError, nodes

from gazetteer.draw.arms.style import arms_style
from gazetteer.draw.battlefield.style import BattlefieldStyle
from gazetteer.draw.dungeon.style import dungeon_style
from gazetteer.draw.plan.style import style_of
from gazetteer.draw.region.style import MapStyle
from gazetteer.draw.theme import DEFAULT, Theme, load_theme
from gazetteer.draw.view.style import view_style
from gazetteer.errors import GazetteerError, Problem, suggest
from gazetteer.files import shipped
from gazetteer.packs.reader import read_text
from gazetteer.publish.faces import theme_faces
from gazetteer.publish.templating import mistake

_TEMPLATES = (".html", ".js", ".svg", ".txt")
_INCLUDES = (nodes.Extends, nodes.Include, nodes.Import, nodes.FromImport)


def check_themes_and_templates(name: str | None, themes: Path | None, templates: Path | None) -> None:
    """Raises GazetteerError with every fault that can be found without a region. It may hold only warnings."""
    problems = [*_theme_faults(name or DEFAULT, themes), *(_template_faults(templates) if templates else ())]
    if problems:
        raise GazetteerError(*dict.fromkeys(problems))


def _files(folder: Path) -> dict[str, Path]:
    """By their paths within the folder, without hidden files or an editor's backups."""
    found = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*")) if path.is_file()}
    return {name: path for name, path in found.items() if "/." not in f"/{name}" and not name.endswith("~")}


def _theme_faults(chosen: str, themes: Path | None) -> Iterator[Problem]:
    """A fault in a theme that is not in use is only a warning."""
    own, in_use = [themes] if themes else [], list[Problem]()
    try:
        theme = load_theme(chosen, own)
        in_use += _faults_of(theme) if themes else ()
    except GazetteerError as error:
        in_use += error.problems
    yield from in_use
    if not themes:
        return
    known = _files(shipped("themes") / DEFAULT)
    for folder in sorted(path for path in themes.iterdir() if path.is_dir() and path.name[0].isalnum()):
        for problem in _faults_of(load_theme(folder.name, own)):
            if problem not in in_use:
                yield replace(problem, file=problem.file or str(folder), warning=True)
        for name, path in _files(folder).items():
            if name not in known and path.suffix in (".yaml", ".yml", ".css"):
                yield Problem(f"A theme's '{name}' is never read.{suggest(name, known)}", str(path), warning=True)


def _faults_of(theme: Theme) -> Iterator[Problem]:
    for read in (
        lambda: theme_faces(theme.fonts),
        lambda: MapStyle(theme),
        lambda: style_of(theme),
        lambda: dungeon_style(theme),
        lambda: view_style(theme),
        lambda: arms_style(theme),
        lambda: theme.read("battlefield.yaml", BattlefieldStyle),
        lambda: [read_text(path) for name in ("book.css", "site.css", "panel.css") for path in theme.files(name)],
    ):
        try:
            read()
        except GazetteerError as error:
            yield from error.problems


def _template_faults(folder: Path) -> Iterator[Problem]:
    ours, own = _our_templates(), {name: path for name, path in _files(folder).items() if path.suffix in _TEMPLATES}
    trees: dict[str, nodes.Template] = {}
    for name, path in own.items():
        try:
            trees[name] = _parse(path)
        except TemplateSyntaxError as error:
            yield mistake(error.message, path, error.lineno)
        except GazetteerError as error:
            yield from error.problems

    included = {target for tree in trees.values() for target, _ in _included(tree)}
    for name, tree in trees.items():
        for target, line in _included(tree):
            if target not in own and target not in ours:
                yield mistake(f"There is no template '{target}'.{suggest(target, [*own, *ours])}", own[name], line)
        for used in tree.find_all(nodes.Filter):
            if used.name not in _filters():
                yield mistake(f"Unknown filter '{used.name}'.{suggest(used.name, _filters())}", own[name], used.lineno)
        if name not in ours and name not in included:
            message = f"This takes the place of none of our templates, so it is not used.{suggest(name, ours)}"
            yield Problem(message, str(own[name]), warning=True)
        elif name in ours and (lacking := _macros(_parse(ours[name])) - _macros(tree)):
            message = f"Other templates may call macros that this one lacks: {', '.join(sorted(lacking))}."
            yield Problem(message, str(own[name]), warning=True)


def _our_templates() -> dict[str, Path]:
    return {name: path for name, path in _files(shipped("templates")).items() if path.suffix in _TEMPLATES}


def _parse(path: Path) -> nodes.Template:
    """A script is copied as it is, so it has no Jinja in it."""
    source = read_text(path)
    return Environment(autoescape=True).parse("" if path.suffix == ".js" else source)


@cache
def _filters() -> list[str]:
    """Jinja's, and those that the outputs add for our own templates."""
    used = (node.name for path in _our_templates().values() for node in _parse(path).find_all(nodes.Filter))
    return sorted({*Environment().filters, *used})


def _included(tree: nodes.Template) -> Iterator[tuple[str, int]]:
    """The name and line of each template that this one cannot do without."""
    for node in tree.find_all(_INCLUDES):
        target = getattr(node, "template", None)
        if isinstance(target, nodes.Const) and not getattr(node, "ignore_missing", False):
            yield str(target.value), node.lineno


def _macros(tree: nodes.Template) -> set[str]:
    return {node.name for node in tree.body if isinstance(node, nodes.Macro) and not node.name.startswith("_")}
