"""Other ways to read a line that matched nothing: compounds taken apart, and one slip of the finger mended.

Only words that no grammar knows are touched, and never short ones, so "hopp" and "skru opp lyden" stay chatter.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Set

from voice.language.text import Token

SHORTEST_MENDED = 4  # "ned", "nei" and "ni" are a letter apart
SHORTEST_MENDED_ALONE = 6  # a lone word has no sentence to bear it out: "andre" is not "angre"
TWO_SLIPS_FROM = 9
SHORTEST_PART = 2
LONGEST_COMPOUND = 40
MOST_UNKNOWN_WORDS = 3


def split_compounds(tokens: list[Token], known: Set[str]) -> list[Token]:
    """ "sparkongen" is "spar kongen", and "enogtyve" is "en og tyve"."""
    return [token._replace(folded=part) for token in tokens for part in _parts(token.folded, known) or [token.folded]]


def _parts(word: str, known: Set[str]) -> list[str] | None:
    if len(word) > LONGEST_COMPOUND or not word.isalpha():
        return None
    best: dict[int, list[str]] = {0: []}
    for end in range(SHORTEST_PART, len(word) + 1):
        ways = [
            [*head, word[at:end]] for at, head in best.items() if end - at >= SHORTEST_PART and word[at:end] in known
        ]
        if ways:
            best[end] = min(ways, key=len)
    return best.get(len(word))


def joined(tokens: list[Token], known: Set[str]) -> Iterator[list[Token]]:
    """ "färdig räknat" is "färdigräknat"."""
    for place, (first, second) in enumerate(zip(tokens, tokens[1:], strict=False)):
        word = first.folded + second.folded
        if word in known and len(word) >= SHORTEST_MENDED_ALONE:
            yield [*tokens[:place], Token(word, first.start, second.end), *tokens[place + 2 :]]


def mended(tokens: list[Token], known: Set[str], names: Collection[str]) -> Iterator[list[Token]]:
    """The line with one unknown word changed to a near one, and then with each changed to its nearest."""
    unknown = [place for place, token in enumerate(tokens) if token.folded not in known and token.folded.isalpha()]
    if len(unknown) > MOST_UNKNOWN_WORDS:
        return
    near = {place: _near(tokens[place].folded, known, names, alone=len(tokens) == 1) for place in unknown}
    for place, words in near.items():
        for word in words:
            yield [*tokens[:place], tokens[place]._replace(folded=word), *tokens[place + 1 :]]
    if 1 < len(unknown) <= len(tokens) / 2 and all(near.values()):
        yield [token._replace(folded=near[at][0]) if at in near else token for at, token in enumerate(tokens)]


def _near(word: str, known: Set[str], names: Collection[str], alone: bool) -> list[str]:
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    shortest = SHORTEST_MENDED_ALONE if alone else SHORTEST_MENDED
    candidates = sorted(
        each
        for each in known
        if each[0] == word[0] and len(each) >= (SHORTEST_MENDED if each in names else shortest) and len(word) > 2
    )
    slips = 2 if len(word) >= TWO_SLIPS_FROM else 1
    found = process.extract(word, candidates, scorer=OSA.distance, score_cutoff=slips, limit=None)
    return [each for each, distance, _ in found if distance == found[0][1]]
