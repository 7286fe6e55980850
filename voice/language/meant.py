"""Turns an entry in a user's word file into templates. People write lists, digits and whole phrases instead."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from voice.language import templates
from voice.language.files import Entries, Entry, everyday_entries, shipped_entries
from voice.language.grammar import Grammar
from voice.language.matching import Matcher
from voice.language.names import Roster
from voice.language.templates import Chain, Choice, Node, Rule, Slot
from voice.language.text import tokenize
from voice.language.wordbook import Wordbook

NAME = "{name}"
# The commands about a player, and what each is when a player says it of themselves.
ABOUT_ONESELF = {"out": "i_am_out", "leave": "leave_who", "back": "back_who"}

_NEWCOMER = "{new_name:new}"
_PIECE = re.compile(r"([,;/|()\[\]])")
_REFERENCE = re.compile(r"\{[^{}]*\}|<[^<>]*>")
_PLURAL_ENDINGS = ("er", "ar", "or")
_IRREGULAR_PLURALS = {"mann": "menn", "man": "män"}

Slots = frozenset[Slot]


def meant(entry: Entry, lang: str, shipped: Entries) -> list[Entry]:
    """The entries that do what the user meant by this one. Raises `UserError` if it can never work."""
    if entry.section in ("hints", "replies"):
        return [entry]
    if entry.section == "lists":
        entries = [entry, *(_in_a_hand(entry) if entry.name == "rank" else ())]
    else:
        entries = [each for text in _sentences(entry.text, lang) for each in _whole(replace(entry, text=text), shipped)]
    return [replace(each, text=text) for each in entries for text in dict.fromkeys((each.text, _said(each.text, lang)))]


def _sentences(text: str, lang: str) -> list[str]:
    """Splits at commas. But "nei, det var feil" stays one sentence, or every "nei" would be that command."""
    pieces = _PIECE.split(text)
    sentences, depth = [pieces[0]], 0
    for before, mark, after in zip(pieces[::2], pieces[1::2], pieces[2::2], strict=False):
        depth += (mark in "([") - (mark in ")]")
        if mark == "," or (mark in ";/" and not depth):
            mark = " " if _is_name_or_aside(before, lang) or _is_name_or_aside(after, lang) else "|"
        if mark == "|" and not depth:
            sentences.append(after)
        else:
            sentences[-1] += mark + after
    return [each.strip() for each in sentences if each.strip()] or [text]


def _is_name_or_aside(piece: str, lang: str) -> bool:
    """A name, or a word that can stand by any command."""
    if piece.strip().lower() == NAME:
        return True
    grammar, tokens = _small_words(lang), tokenize(piece)
    if not tokens or _REFERENCE.search(piece):
        return False
    small = Choice((Slot("aside", "aside"), *(grammar.tree("intents", name) for name in ("yes", "no", "wake"))))
    one_or_two = Choice((small, Chain((small, small))))
    return bool(Matcher(grammar, Roster((), {}, str.split, ""), piece, tokens).whole(one_or_two))


@cache
def _small_words(lang: str) -> Grammar:
    return Grammar((_shipped_book(lang), Wordbook("", everyday_entries(None))))


@cache
def _shipped_book(lang: str) -> Wordbook:
    return Wordbook(lang, shipped_entries(lang, None))


def _whole(sentence: Entry, shipped: Entries) -> list[Entry]:
    """A sentence must fill every slot that its command needs. If only the player is missing, `{name}` is put first."""
    ours = shipped[sentence.section][sentence.name]
    enough = _needed_slots(Choice(tuple(map(templates.tree, ours))), shipped)

    def works(entry: Entry) -> bool:
        given = ({each.slot for each in slots} for slots in _needed_slots(templates.tree(entry), shipped))
        return all(any(all(each.slot in filled for each in slots) for slots in enough) for filled in given)

    if works(sentence):
        return [sentence]
    for who in (NAME, _NEWCOMER) if sentence.section == "intents" else ():
        if works(named := replace(sentence, text=f"{who} {sentence.text}")):
            alone = ABOUT_ONESELF.get(sentence.name)
            return [named, replace(sentence, name=alone)] if alone else [named]
    ways = ", or ".join(sorted(" and ".join(sorted(map(_written, slots))) for slots in enough))
    raise sentence.error(f"{sentence.text!r} can never work for {sentence.name!r}; put it in quotes, with {ways}")


def _written(slot: Slot) -> str:
    return f"{{{slot.slot}}}" if slot.slot == slot.list_name else f"{{{slot.list_name}:{slot.slot}}}"


def _needed_slots(node: Node, shipped: Entries) -> set[Slots]:
    """The smallest sets of slots that its sentences fill."""
    found: set[Slots] = {frozenset()}
    if isinstance(node, Slot):
        found = {frozenset({node})}
    elif isinstance(node, Rule):
        found = _needed_slots(Choice(tuple(map(templates.tree, shipped["rules"].get(node.name, ())))), shipped)
    elif isinstance(node, Choice):
        found = {slots for option in node.options for slots in _needed_slots(option, shipped)}
    elif isinstance(node, Chain):
        for part in node.parts:
            found = {had | slots for slots in _needed_slots(part, shipped) for had in found}
    return {slots for slots in found if not any(other < slots for other in found)}


def _in_a_hand(rank: Entry) -> Iterator[Entry]:
    """Adds a card's word and its plurals for counting hands, so that "to snømenn" is two such cards."""
    words = [form for form in templates.forms(rank) if form[-1].isalpha()]
    if words:
        yield replace(rank, name="rank_noun", text=" | ".join(words))
    for word in words:
        stem = re.sub("(?<=..)(en|et|e|a)$", "", word)
        irregular = [word.removesuffix(one) + many for one, many in _IRREGULAR_PLURALS.items() if word.endswith(one)]
        regular = [f"{word}e"] if word.endswith("r") else []
        plurals = irregular or [*regular, *(stem + ending for ending in _PLURAL_ENDINGS)]
        yield replace(rank, name="rank_plural", text=" | ".join([word, *plurals]))


def _said(text: str, lang: str) -> str:
    """With its numbers in words, since digits are only typed."""

    def in_words(found: re.Match[str]) -> str:
        return f" {_shipped_book(lang).number(int(found[0]))} " if found[0].isdecimal() else found[0]

    return re.sub(rf"{_REFERENCE.pattern}|\d{{1,3}}", in_words, text)
