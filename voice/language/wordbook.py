"""One language's words, sentences and replies for one game. Each part is compiled when it is first used."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property

from voice.language import templates
from voice.language.files import Entries, Value
from voice.language.templates import Choice

BUILT_IN_LISTS = ("number", "signed", "name", "new_name")
LARGEST_NUMBER = 999


def woken_rule(intent: str) -> str:
    """The rule with the wordings that are too common in talk to count without the wake word: "vent litt"."""
    return f"woken_{intent}"


def about_rule(intent: str) -> str:
    """The rule with the key words of a question or a request, which count among any others after the wake word."""
    return f"about_{intent}"


class Wordbook:
    def __init__(self, lang: str, entries: Entries) -> None:
        self.lang = lang
        self.entries = entries
        self._trees: dict[tuple[str, str], Choice] = {}
        self._lists: dict[str, dict[Value, list[str]]] = {}
        self._costs: dict[str, dict[str, float]] = {}

    def tree(self, section: str, name: str) -> Choice:
        """An intent's or a rule's sentences. A choice of none where this language has none."""
        if (section, name) not in self._trees:
            entries = self.entries[section].get(name, ())
            self._trees[section, name] = Choice(tuple(map(templates.tree, entries)), tuple(e.cost for e in entries))
        return self._trees[section, name]

    def forms(self, list_name: str) -> dict[Value, list[str]]:
        if list_name not in self._lists:
            forms: dict[Value, list[str]] = {}
            for entry in sorted(self.entries["lists"].get(list_name, ()), key=lambda entry: entry.cost):
                assert entry.value is not None
                forms.setdefault(entry.value, []).extend(templates.forms(entry))
            self._lists[list_name] = forms
        return self._lists[list_name]

    def costs(self, list_name: str) -> dict[str, float]:
        """Of each form in a list."""
        if list_name not in self._costs:
            entries = sorted(self.entries["lists"].get(list_name, ()), key=lambda entry: -entry.cost)
            self._costs[list_name] = {form: entry.cost for entry in entries for form in templates.forms(entry)}
        return self._costs[list_name]

    def text(self, section: str, name: str) -> str | None:
        """A reply or a hint. The last one read wins, so the user's replaces ours."""
        entries = self.entries[section].get(name)
        return entries[-1].text if entries else None

    @cached_property
    def below_hundred(self) -> dict[int, list[str]]:
        listed = self.forms("number")
        numbers = {}
        for number in range(100):
            tens, ones = number - number % 10, number % 10
            built = self._built("compounds", listed[tens], listed[ones]) if number > 20 and ones else []
            numbers[number] = built + listed.get(number, [])
        return numbers

    @cached_property
    def hundreds(self) -> dict[int, list[str]]:
        listed = self.forms("number")
        return {
            n: listed.get(n) or self._built("hundreds", listed[100], listed[n // 100]) for n in range(100, 1000, 100)
        }

    def _built(self, pattern: str, larger: Iterable[str], ones: list[str]) -> list[str]:
        shapes = [entry.text for entry in self.entries["numbers"][pattern]]
        return [shape.format(big, one) for shape in shapes for big in larger for one in ones]

    def number(self, number: int) -> str:
        """As the laptop speaks it."""
        if number < 0:
            return f"minus {self.number(-number)}"
        if number > LARGEST_NUMBER:
            return str(number)
        if number < 100:
            return self.below_hundred[number][0]
        hundreds, rest = self.hundreds[number - number % 100][0], number % 100
        return (
            " ".join(filter(None, (hundreds, self.text("numbers", "after_hundreds"), self.number(rest))))
            if rest
            else hundreds
        )
