"""Draws a state with Rich. Everything that came from a player is `Text`, never markup."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from rich.console import Group, RenderableType
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from voice.screen.terminal.lines import PROGRESS, Event

if TYPE_CHECKING:
    from voice.language.language import Language

_SIGNS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
_ARROWS = {"up": "↑", "down": "↓", "same": "=", None: "?"}
_METER = "▁▂▃▄▅▆▇█"
_LONGEST_BAR = 30


@dataclass
class View:
    """The latest of everything that the board shows."""

    url: str | None = None
    warnings: list[str] = field(default_factory=list)
    state: Event | None = None
    status: Event | None = None
    heard: str | None = ""  # None: something was heard and ignored
    said: str = ""
    level: int = 0
    hand: list[str] = field(default_factory=list)  # a lone player's


def meter_step(level: float) -> int:
    return min(int(level * len(_METER)), len(_METER) - 1)


def draw(view: View, state: Event, words: Language) -> tuple[RenderableType, RenderableType]:
    """The game, and the talk under it. If the window is too low, the game is cropped."""
    game = state["game"]
    title = words.word("game", game).capitalize() if game in words.values("game") else "Hagefyr"
    parts: list[RenderableType] = [Rule(Text(" · ".join([title, *_facts(state, words)]), "bold green"), style="green")]
    if game is None:
        parts.append(Text(words.reply("board_lobby")))
    elif game == "warm_up" and state["phase"] == "say":
        parts.append(Text(f"{state['prompt'].upper()}!   {state['step'] + 1}/{state['steps']}", "bold yellow"))
    if "grid" in state:
        parts.append(_grid(state))
    if state.get("top"):
        parts.append(Text.assemble(_card(state["top"]), f"  {_SIGNS.get(state['suit'], '')}"))
    parts += [_count(each, words) for each in state.get("drinking", ())]
    if "players" in state:
        parts.append(_players(state))
    if view.hand:
        parts.append(Text(" ").join(map(_card, view.hand)))
    return Group(*parts), Group(Rule(_ear(view, words), style="green"), _talk(view, state, words))


def _facts(state: Event, words: Language) -> list[str]:
    facts = [words.reply("board_round", round=state["round"])] if "round" in state else []
    if state.get("deck") is not None:
        facts.append(words.reply("board_deck", cards=state["deck"]))
    if state.get("paused") or state["phase"] == "over":
        facts.append(words.reply("board_paused" if state.get("paused") else "board_over"))
    return facts


def _card(code: str, lit: bool = False) -> Text:
    colour = "red" if code[-1] in "HD" else "black"
    return Text(f" {code[:-1]:>2}{_SIGNS[code[-1]]} ", f"bold {colour} on {'bright_yellow' if lit else 'bright_white'}")


def _grid(state: Event) -> Table:
    pending, last = state["pending"] or {"piles": [], "direction": None}, state["last"]
    table = Table(box=None, padding=(0, 2), header_style="dim")
    for heading in ("", *(f"  {column}" for column in range(1, len(state["grid"][0]) + 1))):
        table.add_column(heading, no_wrap=True, min_width=10 if heading else 1)
    for row, piles in enumerate(state["grid"], start=1):
        cells = []
        for column, pile in enumerate(piles, start=1):
            lit = [row, column] in pending["piles"]
            is_last = last and (last["row"], last["column"]) == (row, column)
            mark = _ARROWS[pending["direction"]] if lit else ("✓" if last["won"] else "✗") if is_last else ""
            cells.append(Text.assemble(_card(pile["top"], lit), (f" {pile['size']}", "dim"), (f" {mark}", "bold")))
        table.add_row(Text(str(row), "dim"), *cells)
        table.add_row()
    return table


def _count(round_: Event, words: Language) -> Text:
    length = min(round_["to"], _LONGEST_BAR)
    done = length * round_["counted"] // round_["to"]
    return Text(f"{'●' * done}{'○' * (length - done)}  {words.reply('board_drinks', **round_)}", "bold yellow")


def _players(state: Event) -> Text:
    def player(name: str) -> Text:
        cards = f" [{state['hand_sizes'][name]}]" if name in state.get("hand_sizes", ()) else ""
        score = f" {state['scores'][name]}" if name in state.get("scores", ()) else ""
        in_turn = name == _who_acts(state)
        return Text(f"{'▶ ' if in_turn else ''}{name}{cards}{score}", "bold cyan" if in_turn else "")

    return Text("   ").join(map(player, state["players"]))


def _who_acts(state: Event) -> str | None:
    if state.get("choosing"):
        return state["choosing"]["by"]
    if state.get("drinking"):
        return state["drinking"][0]["counter"]
    return None if state["phase"] == "over" else state.get("turn")


def _ear(view: View, words: Language) -> Text:
    if view.status and view.status["listening"]:
        return Text(f"{_METER[view.level]} {words.reply('board_listening')}", "green")
    return Text(words.reply("board_deaf"), "dim")


def _talk(view: View, state: Event, words: Language) -> Table:
    table = Table.grid(padding=(0, 2))
    table.add_column(style="dim", no_wrap=True)
    table.add_column(overflow="fold")
    heard = Text(words.reply("board_ignored"), "dim") if view.heard is None else Text(view.heard)
    notices = view.status["notices"] if view.status else []
    for notice in (each for each in notices if each["key"] == "recording"):
        table.add_row(Text("●", "bold red"), Text(f" {notice['text']} ", "bold white on red"))
    table.add_row(words.reply("board_heard"), heard)
    table.add_row(words.reply("board_said"), Text(view.said, "bold"))
    table.add_row(words.reply("board_can_say"), Text(" · ".join(hint["text"] for hint in state.get("can_say", ()))))
    for notice in (each for each in notices if each["key"] != "recording"):
        style = "dim" if notice["key"] in PROGRESS else "yellow"
        table.add_row("!", Text.assemble((notice["text"], style), (f" {notice['detail']}", "dim")))
    for warning in view.warnings:
        table.add_row("!", Text(warning, "yellow"))
    if view.url:
        table.add_row("", Text(words.reply("board_page", url=view.url), "dim"))
    return table
