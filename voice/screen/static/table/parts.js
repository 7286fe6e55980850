// Pieces that several stages use.

import { cardBack } from "../shared/cards.js";
import { h, shape, svg } from "../shared/dom.js";
import { t } from "../shared/texts.js";
import { now, shortName, tap } from "./app.js";
import { commandButton } from "./commands.js";
import { choiceButtons } from "./sheet.js";

const FEWEST_PLAYERS = 3;

export const areTooFew = () => now.state.players.length < FEWEST_PLAYERS;

export const headline = (title, left, right) =>
  h(
    "header",
    { class: "headline" },
    h("div", {}, left),
    h("h1", { class: "fit" }, title),
    h("div", {}, right),
  );

export const deckCount = (left) => [cardBack(), h("b", { id: "deck" }, left), t("table.in_deck")];

export const weeds = (shapes = ["sprig", "queen", "sprig", "queen"]) =>
  h(
    "div",
    { class: "weeds" },
    shapes.map((name, n) => svg("svg", { vars: { n } }, shape(name))),
  );

export const yesOrNo = () => h("div", { class: "row" }, commandButton("yes", { look: "primary" }), commandButton("no"));

export const whichName = (text, names, ...more) =>
  h(
    "section",
    { class: "question centred" },
    h("h2", { class: "fit" }, text),
    choiceButtons(names, (name) => tap("name", { name }), shortName),
    more,
  );

// The game's open question with its answer buttons, or nothing if there is none.
export function question({ question: text, asking }) {
  if (text) return h("section", { class: "question centred" }, h("h2", { class: "fit" }, text), yesOrNo());
  return (
    asking &&
    whichName(asking.text, asking.names, h("div", { class: "row" }, commandButton("no", { label: t("cancel") })))
  );
}

export function pauseCover() {
  const tooFew = areTooFew();
  return h(
    "section",
    { class: "cover centred" },
    h("h2", {}, t(tooFew ? "table.too_few" : "table.pause_how")),
    h(
      "div",
      { class: "row" },
      !tooFew && commandButton("unpause", { look: "primary" }),
      commandButton("back", { look: tooFew && "primary" }),
      commandButton("join"),
      tooFew && commandButton("undo"),
    ),
  );
}
