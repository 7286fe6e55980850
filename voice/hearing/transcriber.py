"""An utterance -> its few likeliest readings, as the words that we know, its pauses and its unknown stretches.

It is a Viterbi beam search through the vocabulary's sentences, any number of them in a row. It only writes words
down: whether they are a command or talk is for the reader of typed lines to say.
"""

from __future__ import annotations

import math
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass

from voice.hearing.lexicon import BLANK, Lexicon
from voice.hearing.score import Candidate
from voice.hearing.window import Window
from voice.hearing.word_graph import Node, WordGraph
from voice.ports.sayable import INTENT, UNKNOWN, WAKES, Transcript, Vocabulary

# In nats.
_UNKNOWN_STRETCH = 5.0  # Higher bends more talk into our words, and lower gives up on mumbles.
_PHONE_GAIN = 1.5  # for each phone of a word, or the search would rather skip a short word than pay for it
_LEEWAY = 1.5  # for a phone that the model barely hears, since the small words of a sentence are mumbled
_CHEAPEST_COMMAND = 2.0  # in a vocabulary, which knows nothing of the number that is due
_PAUSE_IN_A_WORD, _PAUSE_IN_A_SENTENCE = 5.0, 1.5
_DEPTH = 14.0  # under the best, a path is given up
_CLEAR, _CLEAR_IF_SPOTTED, _WORST_MISFIT = 3.0, -1.0, 0.5  # Lower takes more mumbles, and more chatter.
_BEAM, _AT_ONE_NODE = 100, 3  # paths
_MOST_TRANSCRIPTS = 8

_BETWEEN, _IN_UNKNOWN = Node(), Node()  # two sentences; a stretch that fits none of our words


@dataclass(slots=True)
class _Words:
    """A path's words, the last first."""

    text: str
    frame: int  # of its last phone
    phones: int
    cost: float
    before: _Words | None

    def __iter__(self) -> Iterator[_Words]:
        word: _Words | None = self
        while word:
            yield word
            word = word.before


# Paths that reach one node are merged, unless they have filled other slots.
# That keeps the transcripts unlike in meaning.
_Key = tuple[Node, frozenset[Hashable]]
_Path = tuple[float, int, _Words | None]  # its score less the node's cost, its last phone, and its words


class Transcriber:
    def __init__(self, lexicon: Lexicon) -> None:
        self._graph = WordGraph(lexicon)

    def prepare(self, vocabulary: Vocabulary) -> None:
        self._graph.children(self._graph.start(vocabulary.always))

    def transcripts(
        self, window: Window, clauses: Sequence[range], vocabulary: Vocabulary, spotted: Sequence[Candidate] = ()
    ) -> tuple[Transcript, ...]:
        """Of the frames in `clauses`, the likeliest first. A score is the nats by which it beats unknown sound."""
        starts = self._graph.start(vocabulary.always), self._graph.start(*vocabulary)
        beam: dict[_Key, _Path] = {(_BETWEEN, frozenset()): (0.0, BLANK, None)}
        perfect = 0.0  # what the model's own best phones gain
        for clause in clauses:
            beam = _after_a_pause(beam)
            for at, frame in window.evidence.steps(clause.start, clause.stop, _LEEWAY):
                perfect += max(frame)
                beam = self._step(beam, at, frame, starts)
        clause_starts, spotted_meanings = [clause.start for clause in clauses], list(map(_meaning, spotted))
        found = {UNKNOWN: Transcript(UNKNOWN, 0.0, False)}
        for (node, meaning), (score, _, words) in sorted(beam.items(), key=lambda each: each[1][0]):
            if node is _BETWEEN and words:
                phones, cost = sum(each.phones for each in words), sum(each.cost for each in words)
                misfit = perfect - (score + cost - _PHONE_GAIN * phones)
                is_spotted = any(each <= meaning for each in spotted_meanings)
                is_clear = _is_clear(phones, cost, misfit, perfect, is_spotted)
                text = _text(words, clause_starts)
                found[text] = Transcript(text, score + _UNKNOWN_STRETCH, bool(is_clear))
        return tuple(sorted(found.values(), key=lambda each: -each.score)[:_MOST_TRANSCRIPTS])

    def _step(
        self, beam: dict[_Key, _Path], at: int, frame: list[float], starts: tuple[Node, Node]
    ) -> dict[_Key, _Path]:
        """`frame` has what each phone gains on unknown sound."""
        following = {
            key: (score + (0.0 if key[0] is _IN_UNKNOWN else max(frame[BLANK], frame[phone])), phone, words)
            for key, (score, phone, words) in beam.items()
        }
        best_gain = max(frame[BLANK + 1 :])
        bar = _bar(following) - _PHONE_GAIN
        entered = set()
        for (node, meaning), (score, last, words) in beam.items():
            if node is _BETWEEN and frame[BLANK] < best_gain:
                _offer(following, (_IN_UNKNOWN, meaning | {UNKNOWN}), (score - _UNKNOWN_STRETCH, BLANK, words))
            if score + best_gain <= bar:
                continue
            source = starts[WAKES in meaning] if node is _BETWEEN else node
            unpaid = score + node.cost
            for phone, child in source.children or self._graph.children(source):
                if (reached := unpaid + frame[phone] - child.cost) > bar:
                    reached += _PHONE_GAIN if phone != last else 0.0  # one phone that lasts is not two
                    known = following.get(key := (child, meaning))
                    if known is None or reached > known[0]:
                        following[key] = reached, phone, words
                        entered.add(key)
        kept = _pruned(following)
        bar = _bar(kept)
        # However badly it does now, an unknown stretch is the one way on from a sentence that turns out otherwise.
        unknown = max(
            (key for key in following if key[0] is _IN_UNKNOWN), key=lambda key: following[key][0], default=None
        )
        kept |= {unknown: following[unknown]} if unknown else {}
        for (node, meaning), (score, phone, words) in list(kept.items()):
            if node is _IN_UNKNOWN:
                _offer(kept, (_BETWEEN, meaning), (score, BLANK, _Words(UNKNOWN, at, 0, _UNKNOWN_STRETCH, words)))
            elif (node, meaning) in entered:
                for text, cost, filled, then in self._graph.exits(node):
                    if (paid := score + node.cost - cost) <= bar:
                        break
                    _offer(
                        kept,
                        (then or _BETWEEN, meaning.union(filled)),
                        (paid, phone, _Words(text, at, node.depth, cost, words)),
                    )
        return kept


def score_of(spotted: Candidate) -> float:
    """What a transcript of just this command would score."""
    cost = max(spotted.reading.cost, _CHEAPEST_COMMAND)
    return spotted.terms.fit + _PHONE_GAIN * len(spotted.reading.phones) - cost + _UNKNOWN_STRETCH


def _is_clear(phones: int, cost: float, misfit: float, heard: float, is_spotted: bool) -> bool:
    """Long, likely words that fit plain sound.

    The weights are a logistic fit of everyday commands against talk that was bent into commands, adjusted by hand.
    """
    evidence = phones - 1.25 * misfit - cost / 2 + heard / 6
    return evidence >= _CLEAR_IF_SPOTTED if is_spotted else evidence >= _CLEAR and misfit <= _WORST_MISFIT * phones


def _meaning(spotted: Candidate) -> set[Hashable]:
    phrase = spotted.reading.phrases[0]
    return set(phrase.filled) if spotted.is_half else {(INTENT, phrase.option.intent), *phrase.filled}


def _offer(paths: dict[_Key, _Path], key: _Key, path: _Path) -> None:
    if key not in paths or path[0] > paths[key][0]:
        paths[key] = path


def _bar(paths: dict[_Key, _Path]) -> float:
    """The score of the worst path that is kept."""
    scores = sorted((path[0] for path in paths.values()), reverse=True)
    return max(scores[0] - _DEPTH, scores[_BEAM - 1] if len(scores) >= _BEAM else -math.inf)


def _pruned(paths: dict[_Key, _Path]) -> dict[_Key, _Path]:
    kept: dict[_Key, _Path] = {}
    at_node: dict[Node, int] = {}
    ranked = sorted(paths.items(), key=lambda each: -each[1][0])
    for key, path in ranked:
        if len(kept) == _BEAM or path[0] < ranked[0][1][0] - _DEPTH:
            break
        at_node[key[0]] = count = at_node.get(key[0], 0) + 1
        if count <= _AT_ONE_NODE * (2 if key[0] is _BETWEEN else 1):
            kept[key] = path
    return kept


def _after_a_pause(beam: dict[_Key, _Path]) -> dict[_Key, _Path]:
    def cost(node: Node) -> float:
        return 0.0 if node is _BETWEEN else _PAUSE_IN_A_WORD if node.depth else _PAUSE_IN_A_SENTENCE

    return {key: (score - cost(key[0]), BLANK, words) for key, (score, _, words) in beam.items()}


def _text(words: _Words, clause_starts: Sequence[int]) -> str:
    clauses: list[list[str]] = [[] for _ in clause_starts]
    for word in words:
        clauses[sum(start <= word.frame for start in clause_starts) - 1].insert(0, word.text)
    return ", ".join(" ".join(clause) for clause in clauses if clause)
