// The picture that goes with a lesson: a turn in three steps, and under them the rules that can wait.

import { RANKS, card, cardBack } from "../shared/cards.js";
import { button, byId, draw, h, icon } from "../shared/dom.js";
import { effectOf } from "../shared/gabong.js";
import { t } from "../shared/texts.js";
import { now, send } from "./app.js";
import { keyCap } from "./commands.js";

const EXAMPLE_GRID = "KS 7H 2C 9D AS QD 5C JH 3S 4H 6D 8C 10S 7C 2D 3D".split(" ");

const sign = (text) => h("b", { class: "sign" }, text);
const counting = () => [icon("glass"), sign("1 2 3")];
const step = (text, ...drawing) => h("li", {}, h("div", { class: "drawing" }, drawing), h("p", { class: "fit" }, text));
const note = (mark, text) => h("li", {}, mark, h("span", {}, text));

function hageleik(isReal) {
  const grid = h(
    "div",
    { class: "example-grid" },
    EXAMPLE_GRID.map((code, place) => card(code, place === 0 && "chosen")),
  );
  return [
    [
      step(t(isReal ? "lesson.lay_out_grid" : "lesson.pick_pile"), grid, cardBack()),
      step(t(isReal ? "lesson.guess_real" : "lesson.guess"), card("KS"), icon("down"), card("9H")),
      step(t(isReal ? "lesson.miss_real" : "lesson.miss"), counting()),
    ],
    [
      note(icon("equal"), t("lesson.equal")),
      note(icon("glass"), t("lesson.empty_glass")),
      note(icon("sprig"), t(isReal ? "lesson.weed_real" : "lesson.weed")),
    ],
  ];
}

function gabong(isReal) {
  const five = h("div", { class: "fan" }, Array.from({ length: 5 }, cardBack));
  return [
    [
      step(t(isReal ? "lesson.deal" : "lesson.get_rid"), five),
      step(t(isReal ? "lesson.follow_real" : "lesson.follow"), card("7H"), sign("←"), card("JH"), card("7S")),
      step(t("lesson.sum"), card("4C"), sign("+"), card("5D"), sign("="), card("9S")),
    ],
    RANKS.filter(effectOf).map((rank) => note(card(`${rank}S`), effectOf(rank))),
  ];
}

const count = () => [
  [
    step(t("lesson.name_drinker"), icon("microphone")),
    step(t("lesson.count"), counting()),
    step(t("lesson.empty_glass"), icon("glass")),
  ],
  [],
];

export function drawLesson() {
  const { lesson } = now.state;
  byId("lesson").hidden = !lesson;
  draw(byId("lesson"), lesson ?? null, () => {
    if (!lesson) return [];
    const [steps, notes] = { hageleik, gabong, count }[lesson.game](lesson.cards === "real");
    const skip = { class: "primary", "data-key": "skip-lesson", onclick: () => send({ type: "skip" }) };
    return [
      h("header", {}, h("h1", {}, t(`lesson.title.${lesson.game}`)), button(skip, t("lesson.done"), keyCap("Escape"))),
      h("ol", {}, steps),
      h("ul", {}, notes),
    ];
  });
}
