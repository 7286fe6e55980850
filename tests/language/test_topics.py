"""Questions are found by their key words, and only after the wake word."""

import pytest

from voice.language.intent import Expect
from voice.language.language import Language


@pytest.mark.parametrize(
    ("line", "intent"),
    [
        ("Hagefyr, veit du kanskje kven som eigentleg har tur akkurat no?", "whose_turn"),
        ("Hagefyr, vet du vems jävla tur det är", "whose_turn"),
        ("veit du kanskje kven som eigentleg har tur akkurat no?", None),
        ("Hagefyr, ikkje sei kven som har tur", None),
        ("Hagefyr, kven har ikkje tur", None),
        ("Hagefyr, kven kjøpte pizzaen", None),
    ],
)
def test_key_words(line, intent):
    found = Language("nn", "hageleik").parse(line, [Expect("whose_turn"), Expect("repeat")])
    assert (found and found.name) == intent
