"""The flags that commands share. The Makefile hands its variables to them through the environment."""

import inspect
from collections.abc import Callable
from typing import Any, TypeVar

import typer

from gazetteer.options import OUTPUT, WORLD

Command = TypeVar("Command", bound=Callable[..., None])
_FROM_MAKE = "GAZETTEER_MAKE_"


def flag(name: str, text: str, *short: str, default: object = None) -> Any:
    names = f"--{name.replace('_', '-')}", *short
    metavar = None if default is False else name.upper()
    return typer.Option(
        default,
        *names,
        help=text,
        metavar=metavar,
        envvar=_FROM_MAKE + name.upper(),
        show_envvar=False,
        show_default=False,
    )


def argument(name: str, text: str, default: object = ...) -> Any:
    """Without a `default`, it must be given."""
    return typer.Argument(default, help=text, envvar=_FROM_MAKE + name.upper(), show_envvar=False)


FOLDER = argument("folder", "Your campaign. Leave it out to roll a new region.", default=None)
PLAYERS = flag("players", "Make the players' edition, which holds only what they know.", default=False)
OUT = flag("output", "The file or folder to write. Default: under out/.", "-o")
REPLACE = flag(
    "replace_world", "Roll the campaign's world afresh, after a change of seed, size or the like.", default=False
)


def with_options(*output: str) -> Callable[[Command], Command]:
    """Give a command's `**options` a flag for every world option, and for these output options."""

    def decorate(command: Command) -> Command:
        signature = inspect.signature(command)
        own = [p for p in signature.parameters.values() if p.kind is not p.VAR_KEYWORD]
        shared = [
            inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=flag(name, text), annotation=str | None)
            for name, text in ({name: OUTPUT[name] for name in output} | WORLD).items()
        ]
        command.__signature__ = signature.replace(parameters=own + shared)  # type: ignore[attr-defined]
        return command

    return decorate
