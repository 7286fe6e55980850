"""Writes what-to-say.md from the grammars: python docs/what_to_say.py"""

import re
from pathlib import Path

from voice.language.files import Entry, languages, shipped_entries

INTRODUCTION = """\
# What to say

Generated from `grammars/` by `python docs/what_to_say.py`. To add a word, see [adding-words.md](adding-words.md).

All languages are understood at one table, and only the sentences that fit the moment are listened for. Any command
may follow the wake word "Hagefyr". A new game, switching game, quitting and questions about the rules need it, in the
same breath or just before. The words are model-written, and no native speaker has checked them.

| Notation | Meaning |
|---|---|
| `a / b` | Either |
| `[a]` | May be left out |
| `<part>` | One of the parts listed under the sentences |
| `{list}` | A word from that list |
| `{name}`, `{new_name}` | A player; a newcomer |
| `{number}`, `{signed}` | 0 to 999; the same with or without "minus" |
"""
FILES = (("Every game", "common"), ("Hageleik and `count`", "hageleik"), ("Gabong", "gabong"))
SECTIONS = (("Sentences", "intents"), ("Parts", "rules"), ("Words", "lists"))
LEFT_OUT = ("drill", "skip_step", "not_a_name")  # the warm-up's, and words that are no command


def _cell(entries: list[Entry]) -> str:
    texts = [re.sub(r" *\| *", " / ", re.sub(r":\w+}", "}", entry.text)) for entry in entries]
    if entries and entries[0].section == "lists":
        return "<br>".join(texts)
    return "<br>".join(f"`{text}`" for text in texts)


def page() -> str:
    langs = sorted(languages(), key=lambda lang: lang != "nn")
    books = [shipped_entries(lang, None) for lang in langs]
    lines = [INTRODUCTION]
    for heading, prefix in FILES:
        lines.append(f"## {heading}\n")
        for title, section in SECTIONS:
            lines += [f"| {title} | {' | '.join(langs)} |", "|---" * (len(langs) + 1) + "|"]
            for name in dict.fromkeys(name for book in books for name in book[section] if name not in LEFT_OUT):
                own = [[e for e in book[section].get(name, ()) if e.path.name.startswith(prefix)] for book in books]
                if any(own):
                    lines.append(f"| {name} | {' | '.join(map(_cell, own))} |")
            lines.append("")
    return "\n".join(lines)


if __name__ == "__main__":
    Path(__file__).with_name("what-to-say.md").write_text(page(), encoding="utf-8", newline="\n")
