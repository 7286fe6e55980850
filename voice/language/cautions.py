"""Which commands talk is apt to be mistaken for, and so must be said more clearly. Costs are in nats."""

from voice.sayable import Caution

_WORD = 1.2  # in a grammar this large, some word is found for each stray sound
_HAND = Caution(each_further_word=0.7)

CAUTIONS = {
    "yes": Caution(longer=2.5),  # nearly every yes is a plain "ja"
    "name": Caution(0.5, 0.5),  # it is due after "Kven?", but a name is short, and it ends a round
    # A doubtful one is passed over the first time and asked about the second, so a low bar costs little.
    "undo": Caution(benefit=0.5),
    "empty": Caution(one_word=2.0, joins_a_count=True),  # "tom" is much like "to", "fem", "kom" and a sneeze
    # A turn has thousands of sentences, and some terse one ("ti ned", "lik to") sounds like most any word. The "på"
    # that all three languages put inside a move is what talk seldom has.
    "guess": Caution(1.5, 1.5, _WORD, telltale=("på", 1.2), margin=0.8),
    "correction": Caution(1.0, 1.0, _WORD, telltale=("på", 0.5), margin=0.8),
    # "Opp" is too short ever to be clear, and nothing is said of it until a pile follows.
    "direction": Caution(0.3, 1.3, telltale=("på", 1.3), is_half=True),
    "pile": Caution(1.5, 1.5, _WORD, is_half=True),
    "join": Caution(3.0, 3.0),  # any of a hundred names
    # With real cards. Likt comes once in some dozen turns, and many a word sounds like "likt to".
    "right": Caution(longer=1.0),
    "wrong": Caution(0.5, 0.5, _WORD),
    "wrong_alone": Caution(1.0, 1.0, is_half=True),
    "equal": Caution(2.0, 2.0, _WORD),
    "equal_alone": Caution(1.0, 1.0, is_half=True),
    "gabong": Caution(0.5, 1.5),  # even a doubtful one asks "Kven?"
    "draw": Caution(2.0, 1.0),  # "trekk" is like "takk", and "dra" like "bra"
    "pass": Caution(one_word=1.0),
    "play": Caution(2.3, 2.3, _WORD),  # one of many thousands
    "hand": _HAND,
    "more_cards": _HAND,
    "rather_hand": _HAND,
}
