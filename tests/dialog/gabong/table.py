"""A Gabong dialog with no party round it: type, shout and tap at it, and move its clock."""

import json
from dataclasses import replace
from functools import cache

from voice.dialog import gabong
from voice.dialog.setup import Setup
from voice.games.cards import parse_card
from voice.games.house_rules import settle_rules
from voice.language.intent import Intent
from voice.language.language import Language

PLAYERS = ("Ola", "Ingrid", "Nils")
FILLER = "4C 6C 7C 9C 10C JC QC 4D 6D 7D 9D 10D JD QD"


@cache
def language(lang):
    return Language(lang, "gabong")


class Table:
    def __init__(self, cards="real", players=PLAYERS, lang="nn", deck="", typed=True, seed=1, **rules):
        top = tuple(map(parse_card, deck.split()))
        rules = settle_rules(gabong.HOUSE_RULES, rules)
        self.setup = gabong.completed(Setup("gabong", tuple(players), lang, rules, seed=seed, deck=top, cards=cards))
        self.dialog = self._new_dialog(typed)
        self.steps = []
        self.dialog.begin()
        self._collect()

    def _new_dialog(self, typed):
        dialog = gabong.create(self.setup, language(self.setup.lang))
        dialog.typed = typed
        return dialog

    def _collect(self):
        outcome = self.dialog.take_outcome()
        self.steps += json.loads(json.dumps(outcome.steps))
        self.said, self.cues, self.request = " ".join(outcome.lines), outcome.cues, outcome.request
        self.state = json.loads(json.dumps(self.dialog.state()))
        return self.state

    def __getitem__(self, field):
        return self.state[field]

    def type(self, *lines, **changes):
        for line in lines:
            intent = self.dialog.understand(line)
            self.taken = bool(intent) and self.dialog.handle(replace(intent, **changes))
            self._collect()
        return self.state

    def shout(self, *lines, doubtful=False, began=0.0):
        """`began` is how many seconds ago."""
        now = self.dialog.now
        return self.type(*lines, source="voice", doubtful=doubtful, start=now - began, end=now)

    def tap(self, seat, intent, version=None, **slots):
        version = self.dialog.version if version is None else version
        self.taken = self.dialog.handle(Intent(intent, slots, "tap", seat, version=version))
        return self._collect()

    def wait(self, seconds):
        until = self.dialog.now + seconds
        while self.dialog.now < until:
            self.dialog.tick(min(until, self.dialog.now + 0.25))
        return self._collect()

    def hand(self, name):
        return sorted(str(card) for card in self.dialog.game.table.hands[name])

    def sizes(self):
        return list(self["hand_sizes"].values())

    def resumed(self):
        """The state that a new dialog reaches from the saved steps."""
        dialog = self._new_dialog(self.dialog.typed)
        for step in self.steps:
            dialog.replay(step)
        dialog.carry_on()
        return json.loads(json.dumps(dialog.state()))


def stacked(hands, top, draw=""):
    """A deck that deals these hands, filled up to five cards, then turns `top` and draws `draw`."""
    spare = FILLER.split() * 2
    for code in " ".join((*hands, top, draw)).split():
        if code in spare:
            spare.remove(code)
    full = [hand.split() + [spare.pop() for _ in range(5 - len(hand.split()))] for hand in hands]
    return " ".join([hand[place] for place in range(5) for hand in full] + [top, draw])


def dealt(ola="", ingrid="", nils="", top="9H", draw="", **options):
    """Ola deals, and Ingrid starts."""
    return Table("dealt", deck=stacked((ola, ingrid, nils), top, draw), **options)
