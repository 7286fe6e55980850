// The warm-up: one word at a time, and a lantern lit for each that was heard.

import { button, draw, h, icon } from "../shared/dom.js";
import { t } from "../shared/texts.js";
import { send } from "./app.js";
import { commandButton, keyCap } from "./commands.js";
import { colourOf } from "./ring.js";

export function warmUp(stage, { phase, prompt, step, steps, heard }) {
  const lantern = (_, n) =>
    h(
      "li",
      { class: [heard.includes(n) && "lit", n === step && "due"], vars: { colour: colourOf(n) } },
      icon("lantern", "lantern"),
    );
  draw(stage, [phase, prompt, step, steps], () =>
    h(
      "section",
      { class: "welcome warm-up" },
      h("h1", {}, t("warm_up.title")),
      h("p", {}, t(phase === "wait" ? "warm_up.waiting" : "warm_up.shout")),
      h("strong", {}, phase === "wait" ? "…" : prompt),
      h("ol", { "aria-label": `${step} / ${steps}` }, Array.from({ length: steps }, lantern)),
      h(
        "div",
        { class: "row" },
        commandButton("skip_step"),
        button({ onclick: () => send({ type: "skip" }) }, t("warm_up.skip"), keyCap("Escape")),
      ),
    ),
  );
}
