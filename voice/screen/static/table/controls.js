// The host's controls, and the menu that holds every command.

import { button, byId, draw, h, icon } from "../shared/dom.js";
import { entry, languages, t } from "../shared/texts.js";
import { now, send } from "./app.js";
import { COMMANDS, commandButton, keyCap } from "./commands.js";
import { entryForm, leaving, openSheet, pick } from "./sheet.js";
import { soundCheckButton } from "./sound-check.js";
import { teachButton } from "./teach.js";

const MAX_TYPED = 200;

const change = (settings) => send({ type: "settings", ...settings });

export const toggleMicrophone = () => send({ type: "microphone", on: !now.status.microphone });
export const togglePushToTalk = () => change({ push_to_talk: !now.status.push_to_talk });
export const toggleTalk = () => change({ less_talk: !now.status.less_talk });
export const stepVolume = (step) =>
  change({ volume: Math.min(1, Math.max(0, Math.round((now.status.volume + step) * 10) / 10)) });
export const holdToTalk = (held) => now.status?.push_to_talk && send({ type: "talk", held });
export const toggleFullscreen = () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();

const volume = h("input", {
  type: "range",
  min: 0,
  max: 1,
  step: 0.1,
  onchange: () => change({ volume: volume.valueAsNumber }),
});
volume.addEventListener("pointerup", () => volume.blur());

export function drawControls() {
  const { microphone, push_to_talk: pushToTalk } = now.status;
  if (!volume.matches(":active")) volume.value = now.status.volume;
  volume.setAttribute("aria-label", t("controls.volume"));
  draw(byId("controls"), [microphone, pushToTalk], () => [
    pushToTalk && microphone && talkButton(),
    h("div", { class: "row" }, icon("speaker"), volume),
    h(
      "div",
      { class: "row" },
      button(
        {
          class: !microphone && "off",
          "data-key": "microphone",
          "aria-label": t(microphone ? "controls.mute" : "controls.unmute"),
          onclick: toggleMicrophone,
        },
        icon(microphone ? "microphone" : "microphone-off"),
        keyCap("m"),
      ),
      button(
        { class: "wide", "data-key": "menu", onclick: () => openMenu() },
        icon("menu"),
        t("controls.menu"),
        keyCap("Escape"),
      ),
    ),
  ]);
}

function talkButton() {
  const onpointerdown = ({ currentTarget, pointerId }) => {
    currentTarget.setPointerCapture(pointerId);
    holdToTalk(true);
  };
  const release = () => holdToTalk(false);
  return button(
    { class: "primary", "data-again-ms": 0, onpointerdown, onlostpointercapture: release },
    t("controls.hold"),
    keyCap("v"),
  );
}

export function openMenu({ typing = false } = {}) {
  const inputs = () => [now.state.game, now.state.intents, now.status.less_talk, now.status.push_to_talk, now.status.tick];
  openSheet(
    t("controls.menu"),
    () => h("div", { class: ["menu", !now.state.game && "alone"] }, now.state.game && commands(), settings()),
    inputs,
  );
  if (typing) byId("sheet").querySelector("input")?.focus();
}

function commands() {
  const type = leaving((text) => send({ type: "text", text }));
  return h(
    "section",
    { class: "stack" },
    h("h3", {}, t("controls.commands")),
    h(
      "div",
      { class: "commands" },
      Object.keys(COMMANDS).map((intent) => commandButton(intent)),
    ),
    entryForm(
      { maxlength: MAX_TYPED, placeholder: t("controls.type"), "aria-label": t("controls.type") },
      t("ok"),
      type,
    ),
    teachButton(leaving),
  );
}

function settings() {
  const item = (name, onclick, key, pressed) =>
    button({ "data-key": name, "aria-pressed": pressed?.toString(), onclick }, t(`controls.${name}`), keyCap(key));
  const sure = (question, message) => () =>
    pick(
      question,
      ["yes", "no"],
      (answer) => answer === "yes" && send(message),
      (answer) => t(`commands.${answer}`),
    );
  const chooseLanguage = () =>
    pick(
      t("controls.language"),
      languages,
      (lang) => change({ lang }),
      (lang) => entry("language", lang),
    );
  return h(
    "section",
    { class: "stack" },
    h("h3", {}, t("controls.settings")),
    item("push_to_talk", togglePushToTalk, "z", now.status.push_to_talk),
    item("less_talk", toggleTalk, "t", now.status.less_talk),
    item("tick", () => change({ tick: !now.status.tick }), undefined, now.status.tick),
    now.state.game && soundCheckButton(leaving),
    !now.state.game && teachButton(leaving),
    item("fullscreen", leaving(toggleFullscreen), "f"),
    item("language", chooseLanguage),
    item("forget", sure(t("controls.forget_sure"), { type: "forget_voices" })),
    now.state.game
      ? item(
          "to_setup",
          leaving(() => send({ type: "lobby" })),
        )
      : item("shut_down", sure(t("controls.shut_down_sure"), { type: "quit" })),
    h("h3", {}, t("keys.title")),
    h(
      "dl",
      {},
      keyHelp().map(([keys, meaning]) => [h("dt", {}, h("kbd", {}, keys)), h("dd", {}, t(`keys.${meaning}`))]),
    ),
  );
}

function keyHelp() {
  const { game, cards, grid } = now.state;
  return [
    ["+ −", "volume"],
    ...(game ? [["/", "type"]] : []),
    ...(grid
      ? [
          ["1–4, 1–4", "pile"],
          ["↑ ↓ ←", "direction"],
        ]
      : []),
    ...(cards === "dealt"
      ? [
          ["K", "peek"],
          ["1–9", "peek_seat"],
        ]
      : []),
    ...(cards === "dealt" || game === "hageleik" ? [["Q", "phones"]] : []),
  ];
}
