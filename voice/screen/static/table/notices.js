// Faults, progress, and the introduction's skip button, in a strip under the stage.

import { button, byId, draw, h, icon } from "../shared/dom.js";
import { t } from "../shared/texts.js";
import { now, on, redraw, send } from "./app.js";
import { keyCap } from "./commands.js";
import { PageSound } from "./sound.js";

const PROGRESS = new Set(["model_downloading", "model_loading"]);
const SAID_BY_THE_TABLE = "phones_open";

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

export function drawNotices() {
  const { notices } = now.status;
  // A fault that ends and comes back is shown again.
  for (const key of dismissed) if (!notices.some((notice) => notice.key === key)) dismissed.delete(key);
  const shown = notices.filter(({ key }) => !dismissed.has(key) && key !== SAID_BY_THE_TABLE);
  draw(byId("notices"), [shown, [...ownFaults], now.state.intro], () => [
    now.state.intro &&
      h(
        "li",
        { class: "progress" },
        t("table.intro"),
        button({ class: "primary", onclick: () => send({ type: "skip" }) }, t("table.skip"), keyCap("Escape")),
      ),
    shown.map(notice),
    [...ownFaults].map((fault) =>
      h("li", {}, t(`faults.${fault}`), button({ onclick: () => sound.retry() }, t("faults.retry"))),
    ),
  ]);
}

function notice({ key, text, detail }) {
  const percent = key === "model_downloading" && detail?.match(/(\d+)%\s*$/)?.[1];
  const dismiss = () => {
    dismissed.add(key);
    drawNotices();
  };
  return h(
    "li",
    { class: PROGRESS.has(key) && "progress", title: detail, "data-notice": key },
    text,
    percent && [h("progress", { max: 100, value: percent }), `${percent} %`],
    button({ class: "round", "aria-label": t("close"), onclick: dismiss }, icon("close")),
  );
}
