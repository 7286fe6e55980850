"""Hands each message from a page to the part that carries it out."""

from __future__ import annotations

from dataclasses import dataclass

from voice.language import names
from voice.party.adjustments import Adjustments
from voice.party.audience import Listener
from voice.party.inputs import Inputs
from voice.party.lobby import Lobby
from voice.party.loop import Loop
from voice.party.microphone import Microphone
from voice.party.speaker import Speaker
from voice.party.stage import Stage
from voice.party.teaching import Teaching
from voice.ports import messages


@dataclass
class Controls:
    loop: Loop
    stage: Stage
    inputs: Inputs
    lobby: Lobby
    adjustments: Adjustments
    teaching: Teaching
    microphone: Microphone
    speaker: Speaker

    def obey(self, message: messages.Message, seat: str | None, reply: Listener) -> None:
        """A player's phone may only tap. `reply` gets the answers that are for the sending window alone."""
        if isinstance(message, messages.Tap):
            self.inputs.take_tap(message, seat)
        elif seat is None:
            self._obey_host(message, reply)
            self.adjustments.apply()

    def _obey_host(self, message: messages.Message, reply: Listener) -> None:
        match message:
            case messages.TypedLine():
                self.inputs.take_line(message.text)
            case messages.OpenLobby():
                self.lobby.open()
            case messages.Start():
                self.lobby.start(message, reply)
            case messages.Resume():
                self.lobby.resume(message, reply)
            case messages.Discard():
                self.lobby.discard(message, reply)
            case messages.CheckNames():
                self.lobby.check_names(message, reply)
            case messages.SayName() if spoken := names.spoken(message.sound) or names.spoken(message.name):
                self.speaker.try_out(spoken[: names.MAX_NAME_LENGTH], message.lang or self.stage.lang)
            case messages.StartWarmUp() if not self.stage.warm_up:
                self.stage.start_warm_up(message.lang or self.stage.lang)
            case messages.Skip():
                self.stage.skip()
            case messages.ChangeSettings():
                self.adjustments.change(**message.changes())
            case messages.SwitchMicrophone():
                self.microphone.on = message.on
            case messages.Talk():
                self.microphone.held = message.held
            case messages.ForgetVoices():
                self.microphone.forget_voices()
            case messages.Teach():
                self.teaching.obey(message, reply)
            case messages.Quit():
                self.loop.stop()
