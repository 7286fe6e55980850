"""What several transcripts of one utterance come to."""

import pytest

from voice.language.intent import Expect
from voice.language.language import Language
from voice.ports.sayable import Heard, Transcript

KING = {"confidence": 0.9, "intent": "guess", "text": "ned på konge", "filled": (("direction", "down"), ("rank", 13))}


def outcome(*transcripts, is_clear=True, **spotted):
    heard = Heard(0, 1, transcripts=tuple(Transcript(text, score, is_clear) for text, score in transcripts), **spotted)
    intent = Language("nb", "hageleik").understand(heard, [Expect("guess"), Expect("pile"), Expect("join")])
    return intent and (intent.slots.get("rank"), "asked" if intent.doubtful else "taken")


def test_transcripts_that_mean_the_same_are_no_rivals():
    assert outcome(("eh, ned på kongen", 20), ("ned på konge da", 20)) == (13, "taken")


def test_a_close_rival_is_asked_about_but_half_a_move_is_none():
    assert outcome(("ned på kongen", 20), ("ned på dama", 19)) == (13, "asked")
    assert outcome(("ned på kongen", 20), ("ned på dama", 17)) == (13, "taken")
    assert outcome(("på kongen", 20), ("ned på kongen", 19)) == (13, "taken")


def test_talk_that_fits_far_better_wins():
    assert outcome(("han sa ned på kongen", 20), ("hm så ned på kongen", 17)) is None


def test_an_unknown_stretch_is_a_word_left_over_and_a_pause_is_a_comma():
    assert outcome(("xxx ned på kongen", 20)) is None
    assert outcome(("xxx, jeg tar ned på kongen", 20)) == (13, "taken")


def test_an_unknown_stretch_is_nobodys_name():
    assert outcome(("xxx blir med", 20)) is None


def test_a_negation_that_is_almost_the_best_transcript_makes_a_spotted_move_a_question():
    assert outcome(("den pokal", 20), ("ikke ned på kongen", 19.5), is_clear=False, **KING) == (13, "asked")
    assert outcome(("den pokal", 20), ("ikke ned på kongen", 17), is_clear=False, **KING) == (13, "taken")


def test_unclear_words_do_nothing_by_themselves():
    assert outcome(("ned på kongen", 20), is_clear=False) is None


@pytest.mark.parametrize(
    ("text", "is_clear", "is_a_piece", "expected"),
    [
        ("den pokal", False, False, (13, "taken")),
        ("ikke ned på kongen", True, False, (13, "asked")),
        ("ikke ned på kongen", False, False, (13, "asked")),
        ("på kongen nei nei", False, False, (13, "asked")),
        ("ned på nei", False, False, (13, "taken")),
        ("ned på dama", True, False, (12, "taken")),
        ("ned på dama", False, False, (13, "taken")),
        ("ned på kongen, nei dama", False, True, (12, "asked")),
        ("æ tar ned på kongen da", True, True, (13, "taken")),
        ("ned på kongen da", False, True, (13, "asked")),
        ("xxx ned på kongen", False, True, (13, "asked")),
        ("han sa ned på kongen", True, True, None),
    ],
)
def test_a_spotted_move_stands_unless_the_words_say_otherwise(text, is_clear, is_a_piece, expected):
    assert outcome((text, 20), is_clear=is_clear, share="piece" if is_a_piece else "all", **KING) == expected


@pytest.mark.parametrize(("share", "is_sure"), [("clause", True), ("piece", False)])
def test_a_no_is_not_lost_in_the_uproar_after_it(share, is_sure):
    heard = Heard(0, 2, "no", "nei", filled=(), transcripts=(Transcript("nei, xxx der xxx", 9, False),), share=share)
    intent = Language("nb", "hageleik").understand(heard, [Expect("no")])
    assert (intent.name, not intent.doubtful) == ("no", is_sure)


def test_a_barely_spotted_move_that_no_clear_transcript_bears_out_is_asked_about():
    weak = KING | {"confidence": 0.7}
    assert outcome(("den pokal", 9), is_clear=False, **weak) == (13, "asked")
    assert outcome(("ned på kongen", 9), is_clear=False, **weak) == (13, "asked")
    assert outcome(("ned på kongen", 9), **weak) == (13, "taken")
    assert outcome(("ned på dama", 9), is_clear=False, **weak) == (12, "asked")


def test_a_move_at_the_end_of_a_mumbled_question_is_not_taken():
    mumbled = ("hvorfor ja kun ned på kongen", 20), ("ja du ned på kongen", 18)
    assert outcome(*mumbled, is_clear=False, share="piece", **KING) == (13, "asked")
