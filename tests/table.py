"""A real party with a made-up clock, ear and mouth: type, shout and tap at it."""

import io
import json

from voice.dialog import catalogue
from voice.dialog.setup import Setup
from voice.games.cards import parse_card
from voice.party import Party
from voice.party.session import new_session
from voice.ports.sayable import Heard, Transcript
from voice.ports.sound import Listened
from voice.storage import settings

THREE = ("Ola", "Ingrid", "Nils")
FIVE = (*THREE, "Sara", "Per")
# Two kings and two sevens, and no jack.
GRID = "KS 7H 2C 9D  AS QD 5C KH  3S 4H 6D 8C  10S 7C 2D 3D"


class FakeEar:
    def __init__(self):
        self.sayable, self.is_open, self.learned, self.forgotten = None, True, [], False

    def listen_for(self, sayable):
        self.sayable = sayable

    def set_open(self, is_open):
        self.is_open = is_open

    def learn(self, heard):
        self.learned.append(heard.text)

    def forget(self):
        self.forgotten = True


class FakeMouth:
    """Never finishes a line by itself."""

    def __init__(self):
        self.lines, self.playing, self.volume, self.ticks = [], [], None, 0

    def say(self, text, lang, finished=None):
        self.lines.append(text)
        self.playing.append((text, finished))

    def tick(self):
        self.ticks += 1

    def prepare(self, lines, lang):
        self.prepared = list(lines)

    def cut(self):
        playing, self.playing = self.playing, []
        for _, finished in playing:
            if finished:
                finished()

    def set_volume(self, volume):
        self.volume = volume


class Table:
    """`draws` follow the grid in the deck. With no game it opens in the lobby; with "resume", the saved one."""

    def __init__(self, draws="", players=THREE, lang="nn", game="hageleik", grid=GRID, typed=False, setup=(), **rules):
        self.now, self.events, self.since, self.replies = 0.0, [], [], []
        self.ear, self.mouth, self.log = FakeEar(), FakeMouth(), io.BytesIO()
        ear = None if typed else self.ear
        self.party = Party(settings.load(), lambda: self.now, ear=ear, mouth=self.mouth, log=self.log, typed=typed)
        self.party.subscribe(self._see)
        if game is None:
            self.party.lobby.open()
        elif game == "resume":
            self.party.enter(self.party.stage.shelf.open_latest(()))
        else:
            deck = tuple(map(parse_card, f"{grid} {draws}".split()))
            chosen = Setup(game, tuple(players), lang, rules, **{"seed": 1, "deck": deck, **dict(setup)})
            self.party.enter(new_session(catalogue.checked(chosen), ("Åshild",)))
        self._run()

    def _see(self, event):
        event = json.loads(json.dumps(event))
        if event["type"] in ("state", "status", "lobby"):
            setattr(self, event["type"], event)
        if event["type"] != "level":
            self.events.append(event)
            self.since.append(event)

    def _run(self):
        self.party.run_pending()
        assert "internal_error" not in self.party.notices, self.party.notices

    def __getitem__(self, field):
        return self.state[field]

    def of(self, kind):
        """The events of the last call."""
        return [event for event in self.since if event["type"] == kind]

    @property
    def said(self):
        return " ".join(event["text"] for event in self.of("said"))

    @property
    def logged(self):
        return [json.loads(line) for line in self.log.getvalue().splitlines()]

    @property
    def drinking(self):
        return [(each["drinker"], each["to"], each["counted"], each["counter"]) for each in self["drinking"]]

    @property
    def game(self):
        return self.party.dialog.game

    def pile(self, row, column):
        pile = self["grid"][row - 1][column - 1]
        return pile["top"], pile["size"]

    def type(self, *lines):
        for line in lines:
            self.since = []
            self.party.type(line)
            self._run()
        return self

    def send(self, kind, seat=None, **fields):
        self.since = []
        self.party.submit({"type": kind, **fields}, seat, self.replies.append)
        self._run()
        return self

    def tap(self, intent, version=None, **slots):
        return self.send("intent", intent=intent, slots=slots, version=self["version"] if version is None else version)

    def phone(self, seat, move, age=0.0, then=0.35, **slots):
        """A tap on that seat's phone, made `age` seconds ago. `then` is the time that passes after it."""
        return self.send("intent", seat, intent="seat_move", slots={"move": move, **slots}, age=age).wait(
            then, keep=True
        )

    def connect(self, *seats):
        """These seats get a phone each. `hang_up[seat]()` takes it away."""
        self.hang_up = {seat: self.party.subscribe(lambda event: None, seat) for seat in seats}
        self._run()
        return self

    def view(self, seat):
        return self.party.dialog.private(seat)

    def shout(self, text, after=0.0, lasts=0.5, doubtful=False):
        """Say something `after` seconds from now. Like the real ear, it is heard only if it is listened for."""
        self.wait(after)
        start = self.now
        self.wait(lasts, speaking_since=start, keep=True)
        return self.hear(text, start, self.now, doubtful, keep=True)

    def hear(self, text, start, end, doubtful=False, keep=False):
        self.since = self.since if keep else []
        sayable = self.ear.sayable
        fitting = [option for option in sayable.options if says(option.pattern, text.lower().split())]
        intent, number = (fitting[0].intent, fitting[0].number) if fitting else (None, None)
        transcripts = () if fitting or not text else (Transcript(text.lower(), 20.0, is_clear=not doubtful),)
        spotted = text.lower() if fitting else ""
        self.party.report(
            Heard(start, end, intent, spotted, number, 1.0, doubtful, sayable.version, transcripts=transcripts)
        )
        self.party.report(Listened(self.now, self.now, 0.0))
        self._run()
        return self

    def wait(self, seconds, speaking_since=None, keep=False):
        self.since = self.since if keep else []
        until = self.now + seconds
        while self.now < until:
            self.now = min(until, self.now + 0.1)
            self.party.report(Listened(self.now, self.now if speaking_since is None else speaking_since, 0.0))
            self._run()
        return self

    def resumed(self):
        self.party.close()
        return Table(game="resume")


def says(pattern, words):
    """Whether the words are a sentence of the pattern."""
    memo = {}

    def ends(node, at):
        if hasattr(node, "text"):
            return {at + 1} if words[at : at + 1] == [node.text] else set()
        if (id(node), at) not in memo:
            if hasattr(node, "options"):
                reached = set().union(*(ends(option, at) for option in node.options))
            else:
                reached = {at}
                for part in node.parts:
                    reached = set().union(*(ends(part, each) for each in reached))
            memo[id(node), at] = reached
        return memo[id(node), at]

    return len(words) in ends(pattern, 0)


def any_sentence(pattern, chance):
    """Its text and what it fills. It has one rare wording, filler or correction at most, as nearly all speech has."""
    words, filled, paid = [], [], []

    def walk(node):
        if hasattr(node, "text"):
            return words.append(node.text)
        if hasattr(node, "options"):
            costs = node.costs or [0] * len(node.options)
            priced = [(option, cost - min(costs)) for option, cost in zip(node.options, costs, strict=True)]
            option, cost = chance.choice([each for each in priced if not (each[1] and any(paid))] or priced)
            paid.append(cost)
            return walk(option)
        filled.extend([node.fills] if node.fills else [])
        return [walk(part) for part in node.parts]

    walk(pattern)
    return " ".join(words), tuple(filled)


def lasting(state):
    """Without what belongs to the moment."""
    return {key: value for key, value in state.items() if key not in ("at", "version")}


def counting(to=8, players=FIVE, **more):
    return Table(game="count", players=players, grid="", setup={"drinker": players[0], "to": to}, **more)


def real(players=FIVE, **more):
    return Table(players=players, grid="", setup={"hageleik_cards": "real"}, **more)


def next_line(state, language, chance):
    """What a table might type next, in the language's own words."""
    say = {hint["intent"]: hint["text"] for hint in state["can_say"]}
    if state["phase"] == "choose":
        return say.get("names") or say["name"]
    if state["phase"] == "drink":
        if len(state["drinking"]) > 1:
            return say["count_done"]
        return say["empty"] if chance.random() < 0.05 else say["count"]
    card = parse_card(chance.choice(chance.choice(state["grid"]))["top"])
    direction = "same" if chance.random() < 0.1 else "up" if card.rank < 7 else "down"
    pile = language.word("card", card) if chance.random() < 0.5 else language.word("rank", card.rank)
    return f"{language.word('direction', direction)} på {pile}"
