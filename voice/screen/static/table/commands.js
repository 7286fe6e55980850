// Every command's key, and what it must ask before it can be sent. The program says which ones are available.

import { button, h } from "../shared/dom.js";
import { BOUNCE_MS } from "../shared/presses.js";
import { t } from "../shared/texts.js";
import { can, everybody, now, tap } from "./app.js";
import { changeRule, swapSeats } from "./requests.js";
import { askQuestion } from "./questions.js";
import { topics } from "./scene.js";
import { askFor, closeSheet, pick } from "./sheet.js";

export const DIRECTIONS = ["up", "same", "down"];
export const MAX_NAME = 60;
export const PILE = { type: "number", min: 2, max: 156 };
const COUNT = { ...PILE, min: 1 };
const POINTS = { type: "number", min: -999, max: 999 };

const inPlay = () => now.state.players;
const drinkers = () => now.state.drinking.map((round) => round.drinker);
const away = () => now.state.seats.filter((seat) => seat.away).map((seat) => seat.name);
const title = (intent) => t(`commands.${intent}`);

const about = (names) => (intent) => pick(title(intent), names(), (name) => tap(intent, { name }));
const choosing = (slot, options, section) => (intent) =>
  pick(
    title(intent),
    options(),
    (value) => tap(intent, { [slot]: value }),
    (value) => t(`${section}.${value}`),
  );

export const emptyGlass = (name) => tap("empty", { name });

const whoseNumber = (intent) => (drinkers().length > 1 ? about(drinkers)(intent) : tap(intent));

export const startRound = (name) =>
  askFor(t("count.to", { name }), COUNT, (number) => tap("start_round", { name, number }));

// Asks for the points of a player's hand in a round. Whoever went out had no hand, so their score is asked for.
export function correctRound(name, { round, out, hands, points: scored }) {
  const isScore = name === out;
  askFor(
    t(isScore ? "gabong.correct_score" : "gabong.correct_hand", { name, round }),
    isScore ? { type: "number", min: -9999, max: 9999, value: scored[name] } : { ...POINTS, min: 0, value: hands[name] },
    (points) => tap("correct", { name, round, points }),
  );
}

export const correctTotal = (name) =>
  askFor(
    t("gabong.correct_total", { name }),
    { ...POINTS, min: -99999, max: 99999, value: now.state.scores[name] },
    (points) => tap("set_total", { name, points }),
  );

// Asks which round is meant, and lists the latest first.
function pickRound(intent, then, underWay = []) {
  pick(title(intent), [...underWay, ...now.state.history.toReversed()], then, (round) => t("gabong.round", round));
}

function correct(intent) {
  const { phase, round, out, hands } = now.state;
  const counted = phase === "score" ? [{ round, hands, names: inPlay().filter((name) => name !== out) }] : [];
  const inRound = (each) => pick(title(intent), each.names ?? Object.keys(each.hands), (name) => correctRound(name, each));
  pickRound(intent, inRound, counted);
}

function correctOut(intent) {
  const how = (round, name) =>
    pick(
      t("gabong.how_out", { name }),
      ["plain", "gabong"],
      (way) => tap(intent, { name, round, way_out: way }),
      (way) => t(`gabong.way_${way}`),
    );
  pickRound(intent, ({ round, hands }) =>
    pick(t("gabong.who_out", { round }), Object.keys(hands), (name) => how(round, name)),
  );
}

function rename(intent) {
  pick(title(intent), everybody(), (name) =>
    askFor(t("table.new_name", { name }), { maxlength: MAX_NAME, value: name }, (to) => tap(intent, { name, new: to })),
  );
}

function join(intent) {
  askFor(t("table.newcomer"), { maxlength: MAX_NAME }, (newcomer) =>
    pick(t("table.after_whom", { name: newcomer }), everybody(), (name) => tap(intent, { new: newcomer, name })),
  );
}

function teach(intent) {
  const isOn = ({ game, cards }) => game === now.state.game && (cards ?? "dealt") === (now.state.cards ?? "dealt");
  const kinds = Object.keys(GAMES).sort((a, b) => isOn(GAMES[b]) - isOn(GAMES[a]));
  pickGame(intent, kinds);
}

function pickGame(intent, kinds = Object.keys(GAMES)) {
  const choose = (kind) => tap(intent, GAMES[kind]);
  pick(title(intent), kinds, choose, (kind) => t(`games.${kind}.name`));
}

export const GAMES = {
  hageleik_real: { game: "hageleik", cards: "real" },
  hageleik: { game: "hageleik", cards: "dealt" },
  real: { game: "gabong", cards: "real" },
  dealt: { game: "gabong", cards: "dealt" },
  count: { game: "count" },
};

// Of two commands with the same key, the first that is available runs. A capital letter needs Shift.
// `about` is the topic in `scene.js` that a press depends on: "scene" by default, and null for none.
export const COMMANDS = {
  yes: { key: "j", about: "question" },
  no: { key: "n", about: "question" },
  empty: { key: " ", run: about(drinkers) },
  count_next: { key: "ArrowRight", againMs: BOUNCE_MS, run: whoseNumber },
  count_done: { key: "Enter" },
  sit_out: { key: "s", run: about(drinkers) },
  drinks: { key: "d", run: about(() => inPlay().filter((name) => !drinkers().includes(name))) },
  start_round: { key: "Enter", run: (intent) => pick(title(intent), inPlay(), startRound) },
  right: { key: "ArrowUp" },
  wrong_alone: { key: "ArrowDown" },
  equal_alone: { key: "ArrowLeft" },
  other_size: { key: "e", run: (intent) => askFor(t("real.how_many"), PILE, (number) => tap(intent, { number })) },
  turn_is: { key: "W", run: about(inPlay) },
  other_player: { key: "D", run: about(inPlay) },
  weed: { key: "i" },
  last_card: { key: "x" },
  advance: { key: "a", run: choosing("direction", () => DIRECTIONS, "directions") },
  gris: { key: "g", run: about(inPlay) },
  gabong: { key: "g", about: "round" },
  out: { key: "o", run: about(inPlay) },
  false_gabong: { key: "X" },
  draw: { key: "d" },
  pass: { key: "s" },
  challenge: { key: "c" },
  penalty: { key: "x", run: about(inPlay) },
  next_round: { key: "Enter" },
  standings: { key: "i", about: null },
  correct: { key: "e", run: correct },
  correct_out: { key: "O", run: correctOut },
  set_total: { key: "E", run: (intent) => pick(title(intent), inPlay(), correctTotal) },
  add_computer: { key: "Y" },
  skip_step: { key: " ", againMs: BOUNCE_MS },
  undo: { key: "u" },
  redo: { key: "U" },
  repeat: { key: "r", about: null },
  whose_turn: { key: "w", about: null },
  pause: { key: "p", about: "pause" },
  unpause: { key: "p", about: "pause" },
  leave: { key: "l", run: about(inPlay) },
  back: { key: "b", run: about(away) },
  join: { key: "y", run: join },
  swap_seats: { key: "S", run: swapSeats },
  rename: { key: "R", run: rename },
  remove: { key: "L", run: about(everybody) },
  help: { key: "h", about: null },
  lesson: { key: "H", about: null, run: teach },
  rule_help: { key: "?", about: null, run: askQuestion },
  set_rule: { key: "C", run: changeRule },
  recap: { about: null },
  rematch: { key: "M" },
  new_game: { key: "N" },
  switch_game: { key: "B", run: pickGame },
  previous_game: { key: "P" },
  reopen_game: { key: "G" },
  quit: { key: "Q" },
};

export function run(intent) {
  closeSheet();
  (COMMANDS[intent].run ?? tap)(intent);
}

export function pressOf(intent) {
  const { about = "scene", againMs } = COMMANDS[intent];
  return { about, againMs };
}

export const commandFor = (key) => Object.keys(COMMANDS).find((intent) => COMMANDS[intent].key === key && can(intent));

export function keyCap(key) {
  const arrows = { ArrowUp: "↑", ArrowDown: "↓", ArrowLeft: "←", ArrowRight: "→" };
  const named = { " ": t("keys.space"), ...arrows, Enter: "Enter", Escape: "Esc" }[key];
  const cap = named ?? (/^[A-Z]$/.test(key) ? `⇧${key}` : key?.toUpperCase());
  return cap && h("kbd", { "aria-hidden": "true" }, cap);
}

// The command's button, or false when the command isn't available now.
export function commandButton(intent, { label = title(intent), look } = {}) {
  const { about: topic } = pressOf(intent);
  const meaning = { "data-action": intent, "data-topic": topic, "data-about": topics()[topic] ?? "" };
  return (
    can(intent) &&
    button(
      { class: look, "data-key": intent, ...meaning, onclick: () => run(intent) },
      h("span", {}, label),
      commandFor(COMMANDS[intent].key) === intent && keyCap(COMMANDS[intent].key),
    )
  );
}
