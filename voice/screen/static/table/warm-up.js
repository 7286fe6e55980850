// The warm-up: one word at a time, and a lantern lit for each.

import { button, draw, h, icon } from "../shared/dom.js";
import { t } from "../shared/texts.js";
import { send, tap } from "./app.js";
import { keyCap } from "./commands.js";
import { colourOf } from "./ring.js";

export function warmUp(stage, { prompt, step, steps }) {
  const lantern = (_, n) =>
    h("li", { class: n < step && "lit", vars: { colour: colourOf(n) } }, icon("lantern", "lantern"));
  draw(stage, [prompt, step, steps], () =>
    h(
      "section",
      { class: "welcome warm-up" },
      h("h1", {}, t("warm_up.title")),
      h("p", {}, t("warm_up.shout")),
      h("strong", {}, prompt),
      h("ol", { "aria-label": `${step} / ${steps}` }, Array.from({ length: steps }, lantern)),
      h(
        "div",
        { class: "row" },
        button({ onclick: () => tap("skip_step") }, t("commands.skip_step"), keyCap(" ")),
        button({ onclick: () => send({ type: "skip" }) }, t("warm_up.skip"), keyCap("Escape")),
      ),
    ),
  );
}
