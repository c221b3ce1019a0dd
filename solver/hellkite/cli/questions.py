"""A subcommand for each question."""

import dataclasses
import functools
from collections.abc import Callable
from inspect import Parameter, Signature, signature
from typing import Annotated, Any

import typer

from hellkite.cli.asking import Request, looks_like_a_board
from hellkite.cli.options import (
    Ability,
    Controller,
    Effect,
    Json,
    Opponent,
    Smtlib,
    Subject,
    Timeout,
    With,
    X,
)
from hellkite_encodings.errors import InputError

COMMANDS: list[Callable[..., None]] = []

_SHARED = {
    "yours": With,
    "theirs": Opponent,
    "effects": Effect,
    "as_json": Json,
    "smtlib": Smtlib,
    "timeout": Timeout,
}


def question(command: Callable[..., None]) -> None:
    """Lists it, with the options that every question takes. They reach it as its `request`."""

    @functools.wraps(command)
    def run(**options: Any) -> None:
        command(Request(**{name: options.pop(name) for name in _SHARED}), **options)

    own = list(signature(command).parameters.values())[1:]
    shared = [
        Parameter(name, Parameter.KEYWORD_ONLY, default=False if kind is Json else None, annotation=kind)
        for name, kind in _SHARED.items()
    ]
    vars(run)["__signature__"] = Signature([*own, *shared])
    run.__annotations__ = {each.name: each.annotation for each in (*own, *shared)}
    COMMANDS.append(run)


@question
def could_produce(request: Request, subject: Subject) -> None:
    """The types of mana that a permanent could produce.

    \b
    Examples:
      hellkite could-produce board.yaml "bob/Exotic Orchard"
      hellkite could-produce "Exotic Orchard" --opponent Forest --opponent Island
    """
    request.about("could-produce", subject)


@question
def tap(request: Request, subject: Subject, ability: Ability = None) -> None:
    """What tapping a permanent for mana can add.

    \b
    Examples:
      hellkite tap board.yaml you/Forest
      hellkite tap Forest --with "Mana Reflection" --with Contamination
    """
    request.about("tap", subject, ability=ability)


@question
def can_activate(request: Request, subject: Subject, ability: Ability) -> None:
    """Whether an ability can be activated now.

    \b
    Examples:
      hellkite can-activate board.yaml hellkite --ability 2
      hellkite can-activate "Sol Ring" --ability 1 --opponent "Null Rod"
    """
    request.about("can-activate", subject, ability=ability)


@question
def mana_value(request: Request, subject: Subject) -> None:
    """A permanent's mana value.

    \b
    Examples:
      hellkite mana-value board.yaml clone
      hellkite mana-value "Steel Hellkite"
    """
    request.about("mana-value", subject)


@question
def characteristics(request: Request, subject: Subject) -> None:
    """A permanent's types, colors, keywords and size.

    \b
    Examples:
      hellkite characteristics board.yaml bob/Forest
      hellkite characteristics Forest --with "Urborg, Tomb of Yawgmoth"
    """
    request.about("characteristics", subject)


@question
def destroys(
    request: Request,
    subject: Subject,
    ability: Ability = None,
    x: X = None,
    controller: Controller = None,
    after: Annotated[
        str | None, typer.Option("--after", metavar="combat", help="First play out the board's combat.")
    ] = None,
) -> None:
    """What an ability or spell removes, and where each goes.

    With no board file, the permanent counts as having dealt combat damage to the opponent.

    \b
    Examples:
      hellkite destroys board.yaml hellkite --x 2
      hellkite destroys "Steel Hellkite" --x 1 --opponent "Sol Ring"
    """
    request.about("destroys", subject, ability=ability, x=x, controller=controller, after=after)


@question
def enters(
    request: Request,
    subject: Annotated[
        list[str],
        typer.Argument(metavar="[BOARD] CARD", help="A board file, if any, and the card that enters."),
    ],
    x: X = None,
    controller: Controller = None,
) -> None:
    """The counters and tokens that come of a card entering.

    Without --x it was put onto the battlefield, not cast.

    \b
    Examples:
      hellkite enters board.yaml "Walking Ballista" --x 2
      hellkite enters "Walking Ballista" --x 2 --with "Hardened Scales"
    """
    request.about("enters", subject, x=x, controller=controller)


@question
def replace(
    request: Request,
    subject: Annotated[
        list[str],
        typer.Argument(
            metavar="[BOARD] EVENT", help="A board file, if any; and damage, counters, tokens or life."
        ),
    ],
    amount: Annotated[int, typer.Option("--amount", metavar="N", help="How much, or how many.")],
    source: Annotated[
        str | None,
        typer.Option("--source", metavar="REF", help="damage: the permanent or spell that deals it."),
    ] = None,
    to: Annotated[
        str | None, typer.Option("--to", metavar="REF", help="The permanent or player that gets it.")
    ] = None,
    combat: Annotated[bool, typer.Option("--combat", help="damage: it is combat damage.")] = False,
    kind: Annotated[str | None, typer.Option("--kind", metavar="KIND", help="counters: which kind.")] = None,
    token: Annotated[
        str | None,
        typer.Option("--token", metavar="TOKEN", help="tokens: a name, or {name, type_line, ...}."),
    ] = None,
    controller: Controller = None,
) -> None:
    """What damage, counters, tokens or life gain may become.

    \b
    Examples:
      hellkite replace board.yaml damage --source Shock --to bob --amount 2
      hellkite replace board.yaml counters --to ballista --kind +1/+1 --amount 1
      hellkite replace tokens --token Treasure --amount 1 --with "Doubling Season"
      hellkite replace life board.yaml --to you --amount 3
    """
    from hellkite.asks import EVENTS
    from hellkite_encodings.board.document import Document

    if len(subject) > 2:
        raise InputError(f"expected [BOARD] EVENT, not {len(subject)} words. Quote a name that has spaces.")
    *board, event = reversed(subject) if subject[0].lower() in EVENTS else subject
    spec = Document.parse(token, "--token").data if token and token.lstrip().startswith("{") else token
    fields = {"source": source, "to": to, "kind": kind, "token": spec, "controller": controller}
    ask = {"replace": event.lower(), "amount": amount, "combat": combat or None, **fields}
    request.answer(board[0] if board else None, ask)


@question
def triggers(request: Request, subject: Subject) -> None:
    """How often a permanent's combat-damage abilities trigger.

    With no board file, the permanent attacks the opponent.

    \b
    Examples:
      hellkite triggers board.yaml attacker
      hellkite triggers "Giant Adephage"
    """
    request.about("triggers", subject)


@question
def combat_damage(
    request: Request,
    subject: Subject,
    attackers: Annotated[
        list[str] | None,
        typer.Option("--attacker", metavar="CARD", help="With no board file: an attacker of yours."),
    ] = None,
) -> None:
    """The combat damage dealt to a player or permanent.

    \b
    Examples:
      hellkite combat-damage board.yaml bob
      hellkite combat-damage opponent --attacker "Steel Hellkite" --with "Furnace of Rath"
    """
    dataclasses.replace(request, attackers=attackers).about("combat-damage", subject)


@question
def pay(
    request: Request,
    subject: Annotated[
        list[str],
        typer.Argument(
            metavar="[BOARD] COST...", help="A board file, if any; and a mana cost, a card or a permanent."
        ),
    ],
    x: X = None,
    max_x: Annotated[bool, typer.Option("--max-x", help="Give the largest X that can be paid.")] = False,
    whole_turn: Annotated[
        bool,
        typer.Option("--whole-turn", help="Also use untappers, fetchlands, rituals and the land drop."),
    ] = False,
    ability: Ability = None,
    controller: Controller = None,
) -> None:
    """Whether a cost can be paid, and how.

    \b
    Examples:
      hellkite pay "{U}{R}{W}" --with Wastes --with "Dimir Signet" --with "Boros Signet"
      hellkite pay board.yaml "Steel Hellkite"
      hellkite pay board.yaml hellkite --ability 2 --max-x
      hellkite pay "Sol Ring" "Mind Stone" --with Forest --whole-turn
    """
    fields = {"x": x, "ability": ability, "controller": controller, "max_x": max_x or None}
    if whole_turn and subject[1:]:
        path = subject[0] if looks_like_a_board(subject[0]) else None
        costs = subject[bool(path) :]
        request.answer(path, {"pay": costs if costs[1:] else costs[0], **fields, "whole_turn": True})
    if subject[2:]:
        raise InputError("several costs need --whole-turn. Quote a name that has spaces.")
    request.about("pay", subject, **fields, whole_turn=whole_turn or None)
