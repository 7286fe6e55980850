// Set-up on one page. When a game is unfinished, the saved games come first.

import { button, draw, h, icon } from "../shared/dom.js";
import { entry, languages, t } from "../shared/texts.js";
import { now, on, redraw, send } from "./app.js";
import { GAMES } from "./commands.js";
import { PICTURES, kindOf } from "./kinds.js";
import { DEALT_ONLY } from "./requests.js";
import { Roster } from "./roster.js";
import { openSaved, savedGames, showSaved } from "./saved.js";
import { soundCheckButton } from "./sound-check.js";

const KEPT = "hagefyr-set-up"; // the sessionStorage key that keeps the draft through a reload
const CHECK_AFTER_MS = 250;

let draft = null; // what has been chosen but not yet started
let declinedResume = KEPT in sessionStorage;
let askedForSaved = false;
let resumeError = null;
let checking;

const choices = h("div", { class: "options" });
const footer = h("footer");
const fewest = h("span");

on("state", ({ game }) => {
  if (!game || game === "warm_up") return;
  draft = resumeError = null;
  sessionStorage.removeItem(KEPT);
  askedForSaved = false;
  declinedResume = true; // whoever leaves a game for set-up wants set-up
});
on("online", () => (declinedResume &&= KEPT in sessionStorage)); // the program may have been started again
on("names", ({ problems }) => draft?.roster.showProblems(problems));
on("error", ({ text }) => {
  if (!showsSaved()) return change({ error: text });
  resumeError = text;
  redraw();
});

function change(changes) {
  if (draft) {
    const { kind, rules, roster, intro, warm_up } = Object.assign(draft, { error: null }, changes);
    const { players, sounds } = roster;
    sessionStorage.setItem(KEPT, JSON.stringify({ kind, rules, intro, warm_up, players, sounds }));
  }
  redraw();
}

function checkNames() {
  clearTimeout(checking);
  checking = setTimeout(() => draft && send({ type: "check_names", ...table() }), CHECK_AFTER_MS);
  change({});
}

const table = () => ({
  ...GAMES[draft.kind],
  players: draft.roster.players,
  sounds: draft.roster.sounds,
  lang: now.lobby.lang,
});

function newDraft(lobby) {
  const { players, sounds, ...choices } = {
    kind: kindOf(lobby),
    rules: structuredClone(lobby.rules),
    players: lobby.players,
    sounds: lobby.sounds,
    intro: null, // until the host has ticked or unticked it
    warm_up: false,
    ...JSON.parse(sessionStorage.getItem(KEPT)),
  };
  return { ...choices, roster: new Roster({ players, sounds }, checkNames) };
}

const showsSaved = () => (askedForSaved ? savedGames(now.lobby).length > 0 : now.lobby?.resume && !declinedResume);

export function setUp(stage) {
  const { lobby } = now;
  if (showsSaved()) return showSaved(stage, lobby, resumeError, () => wantSetUp(true));
  draft ??= newDraft(lobby);
  let fresh = false;
  draw(stage, ["setup", (draft.serial ??= performance.now())], () => {
    fresh = true;
    draft.roster.draw();
    return form();
  });
  draw(choices, [draft.kind, draft.rules], () => [games(), houseRules()]);
  fewest.textContent = t(draft.kind === "dealt" ? "setup.at_least_dealt" : "setup.at_least");
  draw(footer, [wantsLesson(), draft.warm_up, draft.error, savedGames(lobby)], startRow);
  if (!fresh) return;
  draft.roster.newcomer.focus();
  checkNames();
}

function wantSetUp(wanted) {
  [declinedResume, askedForSaved, resumeError] = [wanted, !wanted, null];
  redraw();
}

// With one unfinished game and no other, there is nothing to choose from.
function savedButton() {
  const games = savedGames(now.lobby);
  if (games.length === 1 && now.lobby.resume) return button({ onclick: () => openSaved(games[0]) }, t("resume.saved"));
  return games.length > 0 && button({ onclick: () => wantSetUp(false) }, t("saved.all", { number: games.length }));
}

function form() {
  const { roster } = draft;
  const language = (lang) =>
    button(
      { lang, "aria-pressed": String(lang === now.lobby.lang), onclick: () => send({ type: "settings", lang }) },
      entry("language", lang),
    );
  const add = () => {
    roster.add();
    roster.newcomer.focus();
  };
  return h(
    "div",
    { class: "setup" },
    h("header", {}, h("h1", {}, t("setup.title")), h("div", { class: "row" }, languages.map(language))),
    choices,
    h(
      "section",
      { class: "panel players" },
      h(
        "header",
        {},
        h("h2", {}, t("setup.players")),
        h("span", { class: "quiet" }, t("setup.seat_order")),
        button({ onclick: () => roster.clear() }, t("setup.clear")),
      ),
      roster.list,
      h("div", { class: "row" }, roster.newcomer, button({ onclick: add }, t("setup.add"))),
      roster.refusal,
      h(
        "p",
        { class: "few quiet" },
        h(
          "span",
          {},
          [0, 1, 2].map(() => icon("lantern", "lantern")),
        ),
        fewest,
      ),
    ),
    footer,
  );
}

function games() {
  const choose = (kind) => {
    draft.kind = kind;
    checkNames();
  };
  const tile = (kind) =>
    button(
      { "aria-pressed": String(kind === draft.kind), "data-key": `game-${kind}`, onclick: () => choose(kind) },
      h("span", { class: "picture", "aria-hidden": "true" }, PICTURES[kind]()),
      h("span", {}, h("b", {}, t(`games.${kind}.short`)), h("small", {}, t(`games.${kind}.about`))),
    );
  return h("div", { class: "games" }, Object.keys(GAMES).map(tile));
}

const offeredRules = () =>
  (now.lobby.games[GAMES[draft.kind].game]?.rules ?? []).filter(
    ({ name }) => GAMES[draft.kind].cards === "dealt" || !DEALT_ONLY.has(name),
  );

const chosen = (rule) => draft.rules[GAMES[draft.kind].game]?.[rule.name] ?? rule.default;

function houseRules() {
  const { game } = GAMES[draft.kind];
  const row = (rule) => {
    // The settings file may hold a number that the list doesn't offer.
    const values = [...new Set([...rule.values, chosen(rule)])];
    const onchange = ({ target }) =>
      change({
        rules: { ...draft.rules, [game]: { ...draft.rules[game], [rule.name]: values[target.selectedIndex] } },
      });
    const option = (value) =>
      h("option", { value, selected: value === chosen(rule) }, entry(`values.${value}`) ?? String(value));
    return h(
      "label",
      {},
      t(`rules.${rule.name}`),
      h("select", { "data-key": `rule-${rule.name}`, onchange }, values.map(option)),
    );
  };
  const rules = offeredRules().sort((a, b) => (b.name === "computers") - (a.name === "computers"));
  return h("section", { class: "panel rules" }, h("h2", {}, t("setup.rules")), h("div", {}, rules.map(row)));
}

// The lesson is ticked for a table where at least half are new to the chosen game.
function wantsLesson() {
  const { game, players } = table();
  const known = players.filter((name) => now.lobby.played[game]?.includes(name));
  return draft.intro ?? 2 * known.length <= players.length;
}

function startRow() {
  const toggle = (name, checked) =>
    h(
      "label",
      {},
      h("input", {
        type: "checkbox",
        checked,
        "data-key": name,
        onchange: ({ target }) => change({ [name]: target.checked }),
      }),
      t(`setup.${name}`),
    );
  return [
    h("div", { class: "stack" }, toggle("intro", wantsLesson()), toggle("warm_up", draft.warm_up)),
    h("p", { class: "error", role: "alert" }, draft.error),
    savedButton(),
    soundCheckButton(),
    button({ class: "primary start", "data-key": "start", onclick: start }, t("setup.start")),
  ];
}

function start() {
  draft.roster.add(); // a last name that was typed but not entered
  if (draft.roster.refusal.textContent) return draft.roster.newcomer.focus();
  const rules = Object.fromEntries(offeredRules().map((rule) => [rule.name, chosen(rule)]));
  send({ type: "start", ...table(), rules, intro: wantsLesson(), warm_up: draft.warm_up });
}
