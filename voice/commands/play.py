"""`hagefyr`, `play`, `count` and `resume`: from the command line to a game that is ready to be played."""

from __future__ import annotations

import re
import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from voice.commands import options
from voice.commands.options import PlayOptions
from voice.system.errors import UserError, quoted
from voice.system.textfile import read_text, repair_encoding

if TYPE_CHECKING:
    from voice.commands.evening import Evening
    from voice.dialog.setup import Setup


def welcome(
    chosen: PlayOptions,
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """Hageleik and Gabong by voice, offline. With no command: the set-up screen, and then play."""
    if version:
        from importlib import metadata

        typer.echo(f"hagefyr {metadata.version('hagefyr')}")
        raise typer.Exit
    if command := context.invoked_subcommand:
        for name, value in context.params.items():
            if value is not None and value is not False:
                raise UserError(f"'--{name.replace('_', '-')}' goes after the command {command!r}")
        return
    from voice.commands.evening import Evening
    from voice.dialog.setup import Setup

    evening = Evening(chosen)
    settings = evening.settings
    if evening.is_replay:
        evening.replay()
    elif chosen.is_live and not chosen.no_screen:
        evening.lobby(Setup(settings.game, ()))
    elif chosen.is_live and _wants_to_resume(evening):
        evening.resume()
    else:
        _play(evening, settings.table, None, [], None)


def play(
    chosen: PlayOptions,
    game: Annotated[str, typer.Argument(metavar="hageleik|gabong", show_default=False)],
    players: options.Players = None,
    rule: options.Rules = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="The same seed shuffles the same way.")] = None,
    deck: Annotated[Path | None, typer.Option(metavar="FILE", help="The cards to deal first, top first.")] = None,
    cards: Annotated[str | None, typer.Option(metavar="real|dealt", help="Default: dealt; in Gabong, real.")] = None,
) -> None:
    """Play Hageleik or Gabong."""
    from voice.commands.evening import Evening
    from voice.dialog import catalogue
    from voice.dialog.setup import Setup

    name = game.strip().lower()
    playable = [each for each in catalogue.GAMES if each != "count"]  # `count` has a command of its own
    if name not in playable:
        raise UserError(f"there is no game {game!r}; choose {' or '.join(playable)}")
    setup = Setup(name, (), seed=seed).with_cards(cards and cards.strip().lower())
    if deck is not None and setup.hageleik_cards == "real":
        raise UserError(f"--deck {quoted(deck)} needs '--cards dealt'; with real cards the laptop has no deck")
    evening = Evening(chosen)
    _play(evening, setup, players, rule or [], deck)


def count(
    chosen: PlayOptions,
    players: options.Players = None,
    drinker: Annotated[str | None, typer.Option(metavar="NAME", help="Who drinks first.")] = None,
    to: Annotated[int | None, typer.Option(metavar="N", help="How far the others count.")] = None,
    rule: options.Rules = None,
) -> None:
    """Follow a drinking round, for a table with real cards."""
    from voice.commands.evening import Evening
    from voice.dialog.setup import Setup

    if to is None and drinker is not None:
        raise UserError(f"--drinker {drinker!r} needs '--to N' as well")
    if drinker is None and to is not None:
        raise UserError(f"--to '{to}' needs '--drinker NAME' as well")
    evening = Evening(chosen)
    _play(evening, Setup("count", (), drinker=drinker and repair_encoding(drinker), to=to), players, rule or [], None)


def resume(
    chosen: PlayOptions,
    finished: Annotated[bool, typer.Option("--finished", help="Reopen the last finished game, to correct it.")] = False,
) -> None:
    """Continue the latest unfinished game where it stopped."""
    from voice.commands.evening import Evening

    evening = Evening(chosen)
    if evening.is_replay:
        evening.replay()
    else:
        evening.resume(finished)


def _play(evening: Evening, setup: Setup, players: str | None, rules: list[str], deck: Path | None) -> None:
    from voice.dialog import catalogue
    from voice.games.cards import parse_deck
    from voice.games.house_rules import settle_rules

    settings = evening.settings
    settled = settle_rules(catalogue.house_rules(setup.game), {**settings.rules.get(setup.game, {}), **_rules(rules)})
    setup = replace(setup, lang=settings.lang, rules=settled, sounds=settings.sounds)
    if deck is not None:
        decks = catalogue.decks_of(setup.game, settled)
        setup = replace(setup, deck=parse_deck(read_text(deck, "deck file"), decks, f"deck file {quoted(deck)}"))
    if players is not None:
        evening.play(catalogue.checked(replace(setup, players=_names(players))))
    elif evening.options.is_live and not evening.options.no_screen and setup.drinker is None:
        evening.lobby(setup)
    else:
        evening.play(_with_players(evening, setup))


def _rules(given: list[str]) -> dict[str, str]:
    for rule in given:
        if "=" not in rule:
            raise UserError(f"--rule {rule!r} must have the form NAME=VALUE")
    return dict(rule.split("=", 1) for rule in given)


def _names(text: str) -> tuple[str, ...]:
    """Commas separate the names, or semicolons where there is no comma."""
    return tuple(re.split("[,\n]" if "," in text else "[;\n]", repair_encoding(text)))


def _with_players(evening: Evening, setup: Setup) -> Setup:
    """Ask in the terminal, with the last table as the default. A script gets that table unasked."""
    from voice.dialog import catalogue

    remembered = evening.settings.players
    while evening.options.audio is None and (evening.options.is_live or _at_terminal()):
        default = f" [{', '.join(remembered)}]" if remembered else ""
        answer = _ask(evening.words.reply("board_players") + default + ": ")
        if answer is None:
            break
        try:
            return catalogue.checked(replace(setup, players=_names(answer) if answer.strip() else remembered))
        except catalogue.SetupError as error:
            if not _at_terminal():
                raise
            print(evening.words.reply(error.key, **error.values), file=sys.stderr)
    if not remembered:
        raise UserError("no players are named; give at least 3 with '--players A,B,C'")
    return catalogue.checked(replace(setup, players=remembered))


def _wants_to_resume(evening: Evening) -> bool:
    from voice.language.intent import Expect
    from voice.party.shelf import Shelf

    if not (offer := next((each for each in Shelf().unfinished() if not each["in_use"]), None)):
        return False
    words = evening.words
    question = words.reply("board_resume", game=offer["game"], names=offer["players"])
    answer = _ask(f"{question} [{words.word('drill', 'yes')}]/{words.word('drill', 'no')}: ") or ""
    return answer.strip().lower() != "n" and not words.parse(answer, [Expect("no")])


def _at_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def _ask(question: str) -> str | None:
    from voice.party.keyboard import stdin_lines

    if _at_terminal():
        print(question, end="", file=sys.stderr, flush=True)
    return next(stdin_lines(), None)
