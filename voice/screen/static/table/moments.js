// Short full-screen animations for events in a game. Clicks pass through them, and play doesn't wait.

import { byId, h } from "../shared/dom.js";
import { outcome } from "../shared/gabong.js";
import { t } from "../shared/texts.js";
import { on } from "./app.js";
import { weeds } from "./parts.js";

const MOMENT_MS = 2600;
const LAST_HAGELUKING = 3;
const AFTER_THE_CARD_MS = 900;

let ending;
let waiting;
let lastDeal = -Infinity;

const MOMENTS = {
  hageluking: ({ number }) => [
    weeds(),
    h("h2", {}, t("hageleik.hageluking")),
    t(number === LAST_HAGELUKING ? "hageleik.last_row" : "hageleik.hageluking_number", { number }),
  ],
  sips: ({ name, sips }) => [h("h2", {}, sips), t("hageleik.sips", { name, sips })],
  gabong: ({ player }) => [h("h2", {}, t("commands.gabong")), player],
  caught: ({ player }) => [h("h2", {}, t("gabong.cheat")), player],
};

on("cue", (cue) => {
  if (cue.cue === "dealt") {
    lastDeal = performance.now();
    clearTimeout(waiting);
    byId("moment").replaceChildren(); // play has moved on
  }
  if (!(cue.cue in MOMENTS)) return;
  clearTimeout(waiting);
  waiting = setTimeout(() => show(MOMENTS[cue.cue](cue)), lastDeal + AFTER_THE_CARD_MS - performance.now());
});

let wasOver = true;

on("state", (state) => {
  const isOver = state.phase === "over";
  if (isOver && !wasOver && state.winners?.length)
    show([weeds(["sprig", "king", "sprig"]), h("h3", {}, outcome(state))]);
  wasOver = isOver;
});

function show(contents) {
  byId("moment").replaceChildren(h("div", { role: "status" }, contents));
  clearTimeout(ending);
  ending = setTimeout(() => byId("moment").replaceChildren(), MOMENT_MS);
}
