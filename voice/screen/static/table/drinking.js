// A drinking round: a huge count, and whose number is next.

import { button, h, svg } from "../shared/dom.js";
import { t } from "../shared/texts.js";
import { can, shortName, tap } from "./app.js";
import { commandButton, emptyGlass, keyCap } from "./commands.js";
import { yesOrNo } from "./parts.js";

const BRISKEST_COUNT_MS = 250; // between two numbers
const MOST_SEGMENTS = 40; // beyond this the dial is one unbroken arc

export function drinking({ drinking: rounds, unsure }, { atOnce }) {
  const two = rounds.length > 1;
  return h(
    "section",
    { class: ["drinking cover centred", two && "two", atOnce && "at-once"] },
    h("div", { class: "rounds" }, two ? rounds.map((round, n) => oneOfTwo(round, n, unsure)) : theOnly(rounds[0])),
    h("div", { class: "row" }, !two && commandButton("empty", { look: "primary" }), commandButton("count_done"), commandButton("drinks")),
  );
}

const counter = (attributes, ...contents) =>
  button(
    {
      class: "bare",
      disabled: !can("count_next"),
      "aria-label": t("commands.count_next"),
      "data-again-ms": BRISKEST_COUNT_MS,
      ...attributes,
    },
    contents,
  );

const whoIsNext = (name, ...saying) => h("p", { class: "next fit" }, h("bdi", {}, shortName(name)), saying);

const says = (number) => [t("count.says"), h("b", {}, number)];

const theOnly = ({ to, counted, counter: next }) =>
  h(
    "div",
    { class: "count" },
    counter({ "data-key": "dial", onclick: () => tap("count_next") }, dial(counted, to, counted, t("count.of", { to }))),
    whoIsNext(next, says(counted + 1)),
  );

// One of two counts that run at once. Spoken numbers can't be told apart then, so until a tap only the target shows.
const oneOfTwo = ({ drinker, to, counted, counter: next }, n, unsure) =>
  h(
    "div",
    { class: "count" },
    h("h2", { class: "fit" }, shortName(drinker), drinker === unsure && "?"),
    counter(
      { "data-digit": n + 3, "data-action": drinker, onclick: () => tap("count_next", { name: drinker }) },
      counted ? dial(counted, to, counted, t("count.of", { to })) : dial(0, to, to, t("count.target")),
      keyCap(`${n + 3}`),
    ),
    whoIsNext(next, counted ? says(counted + 1) : t("count.starts")),
    h(
      "div",
      { class: "row" },
      button(
        { class: "primary", "data-digit": n + 1, onclick: () => emptyGlass(drinker) },
        t("commands.empty"),
        keyCap(`${n + 1}`),
      ),
    ),
  );

function dial(counted, to, number, caption) {
  const arc = (from, length, done) =>
    svg("circle", {
      class: done && "done",
      r: 46,
      pathLength: to,
      "stroke-dasharray": `${length} ${to}`,
      "stroke-dashoffset": -from,
      transform: "rotate(-90)",
    });
  const gap = to * 0.008;
  const arcs =
    to > MOST_SEGMENTS
      ? [arc(0, to, false), arc(0, counted, true)]
      : Array.from({ length: to }, (_, n) => arc(n + gap / 2, 1 - gap, n < counted));
  return h(
    "span",
    { class: "dial" },
    svg("svg", { viewBox: "-50 -50 100 100", "aria-hidden": "true" }, arcs),
    h("b", { class: number > 99 && "wide" }, number),
    h("span", {}, caption),
  );
}

export function photoFinish({ photo_finish: { late, seconds } }) {
  const margin = seconds.toFixed(2).replace(".", ",");
  return h(
    "section",
    { class: "question finish centred" },
    h("strong", {}, t("count.photo_finish")),
    h("h2", { class: "fit" }, t("count.late", { name: late, seconds: margin })),
    h("p", {}, t("count.stands")),
    yesOrNo(),
  );
}
