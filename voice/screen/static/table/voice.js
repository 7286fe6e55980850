// Always in view: whether it listens, what it heard, what can be said, and what it says.

import { button, byId, draw, h } from "../shared/dom.js";
import { showSubtitle } from "../shared/subtitles.js";
import { t } from "../shared/texts.js";
import { can, now, on, send } from "./app.js";
import { COMMANDS, commandButton } from "./commands.js";

const IGNORED_MS = 2500;
// Spoken commands that do the same as a button's command, and so share its hint.
const SAME_COMMAND = { count: "count_next", empty_named: "empty", caught: "drinks", wrong: "wrong_alone", equal: "equal_alone" };

let heard = "";
let heardIn;
let ignoring = 0;

on("level", ({ level }) => {
  byId("lighthouse").style.setProperty("--level", level);
  byId("meter").setAttribute("aria-valuenow", level);
});

on("heard", ({ text }) => {
  heard = text || heard;
  stopIgnoring();
});

on("state", ({ game }) => {
  if (game !== heardIn) heard = "";
  heardIn = game;
});

on("ignored", () => {
  clearTimeout(ignoring);
  ignoring = setTimeout(stopIgnoring, IGNORED_MS);
  drawHeard();
});

on("said", ({ text }) => showSubtitle(byId("subtitles"), text));

function stopIgnoring() {
  clearTimeout(ignoring);
  ignoring = 0;
  drawHeard();
}

function drawHeard() {
  draw(byId("heard"), [heard, ignoring > 0], () => [
    h("small", {}, t("voice.heard")),
    h("span", { class: "fit" }, heard ? `«${heard}»` : "…"),
    // "Ignored" has its own line. In a talkative room it would otherwise replace every command that was heard.
    h("span", { class: "ignored" }, ignoring > 0 && t(heard ? "voice.ignored" : "voice.only_ignored")),
  ]);
}

function listeningText({ microphone, listening, push_to_talk, held, notices }) {
  if (listening) return t(now.state.awake ? "voice.awake" : "voice.listening");
  if (!microphone) return t("voice.off");
  if (notices.some(({ key }) => key === "model_loading" || key === "model_downloading")) return t("voice.starting");
  return t(push_to_talk && !held ? "voice.hold" : "voice.deaf");
}

export function drawVoice() {
  const { state, status } = now;
  document.body.classList.toggle("listening", status.listening);
  byId("listening").textContent = listeningText(status);
  drawHeard();
  draw(byId("hints"), [state.game, state.can_say, state.intents], () =>
    state.game ? hints(state) : microphoneCheck(),
  );
}

function hints({ can_say: sayable = [], game }) {
  if (game === "warm_up") return h("p", { class: "advice" }, t("warm_up.why"));
  const commandOf = ({ intent }) => SAME_COMMAND[intent] ?? intent;
  const hint = (each) =>
    (commandOf(each) in COMMANDS && commandButton(commandOf(each), { label: each.text })) || h("p", {}, each.text);
  const isFirst = (each) => sayable.find((first) => commandOf(first) === commandOf(each)) === each;
  // Numbers are also listened for when no count can move, only to be ignored. They get no hint then.
  const useful = sayable.filter((each) => isFirst(each) && (each.intent !== "count" || can("count_next")));
  return h("div", { class: "fit" }, h("h2", {}, t("voice.say")), useful.map(hint));
}

const microphoneCheck = () => [
  h("h2", {}, t("setup.microphone")),
  h("p", { class: "advice" }, t("setup.microphone_check")),
  button({ onclick: () => send({ type: "warm_up" }) }, t("setup.warm_up_now")),
];
