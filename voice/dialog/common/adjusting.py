"""Requests about the laptop itself: how loud it is, how much it says, its language and its QR code."""

from voice.dialog.common.part import CommonPart
from voice.dialog.history import G, H, M
from voice.dialog.output import TAKEN, Handled
from voice.language.intent import Expect, Intent
from voice.ports.text import languages

# Each is an intent, and the party's request of the same name.
ADJUSTMENTS = ("louder", "softer", "talk_less", "talk_more", "speak_language", "show_code", "hide_code")
_NORWEGIAN = ("nb", "nn")


class Adjusting(CommonPart[G, M, H]):
    def expects(self) -> list[Expect]:
        return [Expect(name, "rare", wake=True) for name in ADJUSTMENTS]

    def outlives(self, tap: Intent) -> bool:
        return tap.name in ADJUSTMENTS

    def respond(self, intent: Intent) -> Handled:
        self.out.cut()
        if intent.name == "speak_language":
            return self._speak(intent.slots.get("language"))
        if intent.name == "show_code" and not self.dialog.setup.takes_phones:
            return self.out.answer("no_phones_in_this_game")
        self.out.request(intent.name)
        return TAKEN

    def _speak(self, lang: object) -> Handled:
        if lang == "norwegian":
            lang = self.out.language.lang if self.out.language.lang in _NORWEGIAN else _NORWEGIAN[0]
        if lang not in languages():
            return self.out.answer("my_languages")
        self.out.request("speak_language", lang=lang)
        return TAKEN
