// The dialog for teaching Hagefyr the table's own phrases: pick a command, type a phrase, and try it aloud.

import { button, draw, h, icon } from "../shared/dom.js";
import { entry, t } from "../shared/texts.js";
import { now, on, send } from "./app.js";

const MAX_TYPED = 80;
const RANK_CODES = { 1: "A", 11: "J", 12: "Q", 13: "K" };
const FIRST_CHOICES = ["empty", "gabong"]; // one for each game
const GOOD = ["added", "heard", "forgotten", "known"];

const box = h("dialog", { id: "teach", "aria-labelledby": "teach-title" });
document.head.append(h("link", { rel: "stylesheet", href: "/table/teach.css" }));
document.body.append(box);

let known = { commands: [], words: [], ignored: [], outcome: null };
let chosen = null;

const isTrying = () => known.outcome?.key === "trying";
const field = () => box.querySelector("input");
const ask = (action, command = "", phrase = "") =>
  send({ type: "teach", action, command, phrase, lang: document.documentElement.lang });

// `wrap` wraps the click handler, so that the menu can close before this dialog opens.
export const teachButton = (wrap = (action) => action) =>
  button({ "data-key": "teach", onclick: wrap(open) }, t("teach.title"));

function open() {
  known = { ...known, outcome: null };
  draw(box, known, contents);
  box.showModal();
  ask("list");
}

box.addEventListener("close", () => isTrying() && now.state.game === "warm_up" && send({ type: "skip" }));

on("taught", (answer) => {
  known = answer;
  if (!known.commands.includes(chosen)) chosen = FIRST_CHOICES.find((each) => known.commands.includes(each));
  if (answer.outcome?.key === "added") field().value = "";
  draw(box, known, contents);
});

function nameOf(command) {
  const [kind, value] = command.split("_");
  if (kind === "rank") return entry(`ranks.${RANK_CODES[value]}`) ?? value;
  if (kind === "suit" && value) return t(`suits.${value}`);
  const paths = [`directions.${command}`, `commands.${command}`, `teach.others.${command}`, "teach.others.command"];
  return paths.map((path) => entry(path)).find(Boolean);
}

const adviceOn = (fault) => entry(`teach.deaf.${fault}`) ?? `${t(`sound.found.${fault}`)} ${t(`sound.cure.${fault}`)}`;

const shown = (phrase) => phrase.replace("{name}", "…");

const contents = () => [
  h(
    "header",
    {},
    h("h2", { id: "teach-title" }, t("teach.title")),
    button({ class: "round", "aria-label": t("close"), onclick: () => box.close() }, icon("close")),
  ),
  form(),
  known.ignored.length > 0 &&
    h("div", { class: "row ignored" }, h("span", { class: "quiet" }, t("teach.ignored")), known.ignored.map(offer)),
  outcome(),
  h("h3", {}, t("teach.taught")),
  known.words.length ? h("ul", {}, known.words.map(word)) : h("p", { class: "quiet" }, t("teach.none")),
];

function form() {
  const isCard = (command) => /^(rank|suit)_/.test(command);
  const group = (name, commands) =>
    h(
      "optgroup",
      { label: t(`teach.groups.${name}`) },
      commands.map((command) => h("option", { value: command, selected: command === chosen }, nameOf(command))),
    );
  const onsubmit = (event) => {
    event.preventDefault();
    ask("add", chosen, field().value);
  };
  const typing = { required: true, autofocus: true, autocomplete: "off", maxlength: MAX_TYPED };
  return h(
    "form",
    { onsubmit },
    h(
      "label",
      {},
      t("teach.command"),
      h(
        "select",
        { "data-key": "command", onchange: ({ target }) => (chosen = target.value) },
        group("commands", known.commands.filter((command) => !isCard(command))),
        group("cards", known.commands.filter(isCard)),
      ),
    ),
    h("label", {}, t("teach.phrase"), h("input", { "data-key": "phrase", placeholder: t("teach.placeholder"), ...typing })),
    h("button", { class: "primary", "data-key": "add" }, t("teach.add")),
  );
}

function offer(line) {
  const onclick = () => {
    field().value = line;
    field().focus();
  };
  return button({ onclick }, line);
}

function outcome() {
  const { key, phrase = "", other, limit } = known.outcome ?? {};
  const blanks = { phrase: shown(phrase), limit, other: { collides: nameOf, deaf: adviceOn }[key]?.(other) ?? other };
  const tone = isTrying() ? "ask" : GOOD.includes(key) ? "good" : "error";
  return h("p", { class: ["outcome", tone], role: "status" }, key && t(`teach.outcomes.${key}`, blanks));
}

const word = ({ command, phrase }) =>
  h(
    "li",
    {},
    h("b", {}, shown(phrase)),
    h("span", { class: "quiet" }, nameOf(command)),
    button({ disabled: isTrying(), onclick: () => ask("try", command, phrase) }, icon("microphone"), t("teach.try")),
    button({ disabled: isTrying(), onclick: () => ask("forget", command, phrase) }, t("teach.forget")),
  );
