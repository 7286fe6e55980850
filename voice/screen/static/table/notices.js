// Faults, progress, what was undone, and the offer of a lesson, in a strip under the stage.

import { button, byId, draw, h, icon } from "../shared/dom.js";
import { t } from "../shared/texts.js";
import { now, on, redraw, send } from "./app.js";
import { commandButton } from "./commands.js";
import { PageSound } from "./sound.js";

const PROGRESS = new Set(["model_downloading", "model_loading"]);
const SAID_BY_THE_TABLE = "phones_open";
const SHOWN_WITH_DETAIL = "word_file_ignored";
const UNDONE_MS = 10000;

const ownFaults = new Set();
const dismissed = new Set();

const sound = new PageSound(send, (fault, isPresent) => {
  ownFaults[isPresent ? "add" : "delete"](fault);
  redraw();
});
on("page_microphone", (message) => sound.setMicrophone(message.on));
on("offline", () => sound.setMicrophone(false));
on("wav", (wav) => sound.play(wav));
on("cut", () => sound.cut());

let undone = null; // the latest undo or redo, until the game moves on
let undoneFading;

function showUndone(cue) {
  undone = cue;
  clearTimeout(undoneFading);
  if (cue) undoneFading = setTimeout(() => (showUndone(null), redraw()), UNDONE_MS);
}

on("cue", (cue) => ["undone", "redone"].includes(cue.cue) && showUndone(cue));
on("state", ({ version }) => undone && (undone.version ??= version) !== version && showUndone(null));

// When the browser was refused the microphone, that notice replaces the program's vaguer "no microphone".
const isToldBetter = (key) => key === "microphone_missing" && ownFaults.has("microphone_refused");

export function drawNotices() {
  const { notices } = now.status;
  // A fault that ends and comes back is shown again.
  for (const key of dismissed) if (!notices.some((notice) => notice.key === key)) dismissed.delete(key);
  const shown = notices.filter(({ key }) => !dismissed.has(key) && key !== SAID_BY_THE_TABLE && !isToldBetter(key));
  draw(byId("notices"), [shown, [...ownFaults], now.state.lesson_offered, undone], () => [
    undone && h("li", { class: "progress undone" }, undone.text, undone.can_redo && commandButton("redo")),
    now.state.lesson_offered &&
      h(
        "li",
        { class: "progress" },
        t("lesson.offer"),
        commandButton("yes", { label: t("lesson.accept"), look: "primary" }),
        commandButton("no"),
      ),
    shown.map(notice),
    [...ownFaults].map((fault) =>
      h("li", {}, t(`faults.${fault}`), button({ onclick: () => sound.retry() }, t("faults.retry"))),
    ),
  ]);
}

function notice({ key, text, detail }) {
  if (key === "recording") return h("li", { class: "recording", title: detail, "data-notice": key }, "● ", text);
  const percent = key === "model_downloading" && detail?.match(/(\d+)%\s*$/)?.[1];
  const dismiss = () => {
    dismissed.add(key);
    drawNotices();
  };
  return h(
    "li",
    { class: PROGRESS.has(key) && "progress", title: detail, "data-notice": key },
    text,
    key === SHOWN_WITH_DETAIL && h("small", {}, detail),
    percent && [h("progress", { max: 100, value: percent }), `${percent} %`],
    button({ class: "round", "aria-label": t("close"), onclick: dismiss }, icon("close")),
  );
}
