// Hageleik's table, and the same table with no cards for `count`.

import { card } from "../shared/cards.js";
import { button, draw, h, icon } from "../shared/dom.js";
import { BOUNCE_MS } from "../shared/presses.js";
import { listed, t } from "../shared/texts.js";
import { can, now, redraw, shortName, tap } from "./app.js";
import { DIRECTIONS, commandButton, keyCap, startRound } from "./commands.js";
import { drinking, photoFinish } from "./drinking.js";
import { anotherGame, highlights } from "./ending.js";
import { deckCount, headline, pauseCover, question, weeds, yesOrNo } from "./parts.js";
import { phonesButton } from "./phones.js";
import { ring } from "./ring.js";

const ICONS = { up: "up", same: "equal", down: "down" };
const DIRECTION_KEYS = { ArrowUp: "up", ArrowLeft: "same", "=": "same", ArrowDown: "down" };
const BIG_PILE = 10;
const DEEPEST = 12;

// A pile that has been pointed at but not yet played. It lasts until the game moves on.
let aim = {};
let previous = null;

// During a count the piles are covered and can't be clicked, though a spoken move still works.
const canGuess = () => now.state.phase === "guess";

const aimed = () => (aim.version === now.state.version ? aim : {});

function aimAt(place) {
  aim = { ...place, version: now.state.version };
  redraw();
}

function aimAtPile(row, column) {
  const direction = now.state.pending?.direction;
  const again = aimed().row === row && aimed().column === column;
  if (direction && !now.state.pending.dealing) tap("guess", { direction, row, column });
  else aimAt(again ? {} : { row, column });
}

function guess(direction) {
  const { row, column } = aimed();
  tap("guess", column ? { direction, row, column } : { direction });
  if (column) aimAt({});
}

const leaveToDealer = () => tap("guess", { direction: now.state.pending.direction, dealers_choice: "any" });

const needsPile = ({ pending }) => pending?.direction && !pending.piles.length;

// What a key does here, if anything: row, column, direction, in that order or with the direction first.
export function hageleikKey(key) {
  if (!now.state.grid || !canGuess()) return null;
  const { row, column } = aimed();
  const digit = /^[1-4]$/.test(key) && Number(key);
  const does = (run, againMs) => ({ run, about: "scene", againMs });
  // The row and the column may be the same digit.
  if (digit && row && !column) return does(() => aimAtPile(row, digit), BOUNCE_MS);
  if (digit && digit <= now.state.grid.length) return does(() => aimAt({ row: digit }));
  if (key === "0" && needsPile(now.state)) return does(leaveToDealer);
  if (key in DIRECTION_KEYS) return does(() => guess(DIRECTION_KEYS[key]));
  // This key also means "next number". It needs a chosen pile, or one press too many in a count would begin a move.
  if (key === "ArrowRight" && column) return does(() => guess("same"));
  if (key !== "Escape") return null;
  return row ? does(() => aimAt({})) : now.state.pending && does(() => tap("no"));
}

export function hageleikTable(stage, state) {
  draw(stage, [{ ...state, at: 0 }, aimed(), now.phones.open], () => {
    const justDealt =
      previous?.game === "hageleik" &&
      state.last &&
      String(Object.values(state.last)) !== String(Object.values(previous.last ?? {}));
    previous = state;
    const luking = state.hagelukingar ? t("hageleik.lukingar", { n: state.hagelukingar }) : t("games.hageleik.name");
    return [
      headline(
        needsPile(state) ? halfMove(state.pending) : (choice(state) ?? title(state)),
        dispute(state) || luking,
        [!needsPile(state) && !state.choosing && phonesButton(), countToCome(state) || deckCount(state.deck)],
      ),
      table(state, [grid(state, justDealt), cover(state, justDealt)]),
    ];
  });
}

export function countTable(stage, state) {
  draw(stage, { ...state, at: 0 }, () => {
    previous = state;
    const between = h(
      "section",
      { class: "centred" },
      h("h2", {}, t("count.next_round")),
      h("p", { class: "quiet" }, t("count.how", { name: shortName(state.players[0]) })),
      h("div", { class: "row" }, commandButton("start_round", { look: "primary" })),
    );
    return [
      headline(title(state), dispute(state) || t("games.count.name")),
      table(state, state.phase === "over" && !state.paused ? between : cover(state, false)),
    ];
  });
}

export function title(state) {
  if (state.paused || state.phase === "paused") return t("table.paused");
  // With two counts, the question goes in the headline, so that it doesn't cover the other count's buttons.
  if (state.unsure) return h("span", { class: "unsure" }, h("span", {}, state.question), yesOrNo());
  const drinkers = state.drinking.map((round) => shortName(round.drinker));
  if (drinkers.length) return t("count.drinks", { names: listed(drinkers) });
  if (state.phase === "over") return t(state.game === "count" ? "count.who" : "table.over");
  return t("table.turn", { name: shortName(state.turn) });
}

// The button that disputes a drinking round after it has ended. During a round, drinking.js shows that button.
export const dispute = ({ drinking: rounds, disputable }) =>
  !rounds.length && disputable && commandButton("drinks", { look: "small" });

const halfMove = ({ direction }) =>
  h(
    "span",
    { class: "half-move" },
    callOf(direction),
    t("hageleik.which_pile"),
    button({ "data-key": "dealer", onclick: leaveToDealer }, t("hageleik.dealer_chooses"), keyCap("0")),
  );

// A question must not cover the pile that it is about.
const isAboutLowerRows = ({ pending, grid }) => pending?.row > grid?.length / 2;

export const table = (state, contents) =>
  h(
    "div",
    { class: ["table", state.cards === "real" && "no-grid"] },
    h(
      "div",
      { class: ["cloth", isAboutLowerRows(state) && "asks-above"] },
      contents,
      state.photo_finish ? photoFinish(state) : !state.unsure && question(state),
    ),
    ring(
      [...state.seats.map((seat) => seat.name), ...state.joining],
      (name) => describe(state, name),
    ),
  );

export function cover(state, justDealt) {
  if (state.paused || state.phase === "paused") return pauseCover();
  if (state.drinking.length) {
    const recapped = state.drinking.length === 1 && state.last;
    return [drinking(state, { atOnce: !justDealt }), recapped && recap(recapped, !justDealt)];
  }
  return state.phase === "over" && ending(state, !justDealt);
}

// The count covers the piles, so the guess that led to it stays in a corner.
const recap = ({ on, card: dealt, direction }, atOnce) =>
  h("div", { class: ["recap", atOnce && "at-once"] }, h("div", {}, card(on), card(dealt)), callOf(direction));

const ending = (state, atOnce) =>
  h(
    "section",
    { class: ["ending cover centred", atOnce && "at-once"] },
    !state.recap.length && weeds(),
    h("h2", {}, t("hageleik.thanks")),
    highlights(state),
    anotherGame(),
  );

const callOf = (direction) => h("span", { class: "called" }, icon(ICONS[direction]), t(`directions.${direction}`));

// The names are picked in the ring, so that the card which won stays in sight.
export function choice({ choosing, paused }) {
  if (!choosing || paused) return null;
  const asked = choosing.picked.length
    ? `${listed(choosing.picked.map(shortName))} ${t("and")} …`
    : t(`hageleik.choose_${choosing.kind}`);
  return h("span", { class: "question" }, `${t("hageleik.chooses", { name: shortName(choosing.by) })} `, asked);
}

export const countToCome = ({ choosing }) => choosing?.to && h("span", { class: "to" }, t("count.up_to", choosing));

// A name keeps its digit while others are picked, and the same digit takes the pick back.
function pickable({ choosing, players }, name) {
  const pressed = choosing.picked.includes(name);
  const digit = players.filter((each) => each !== choosing.by).indexOf(name) + 1;
  const onclick = () => (pressed ? tap("no") : tap("name", { name }));
  return { look: "pickable", pressed, digit, badge: digit <= 9 && h("b", {}, digit), onclick };
}

function describe(state, name) {
  if (state.joining.includes(name)) return { look: "away", note: t("table.joining") };
  if (state.seats.find((seat) => seat.name === name).away) {
    return { look: "away", note: t("table.away"), onclick: can("back") && (() => tap("back", { name })) };
  }
  if (state.drinking.some((round) => round.drinker === name)) return { look: "drinks", badge: icon("glass") };
  const owing = state.drinking.find((round) => round.counter === name);
  if (owing) return { look: "lit", badge: h("b", {}, owing.counted + 1) };
  if (state.choosing && state.choosing.by !== name) return pickable(state, name);
  if (state.game === "count") return { onclick: can("start_round") && (() => startRound(name)) };
  if (state.advance?.player === name)
    return {
      badge: icon(ICONS[state.advance.direction]),
      note: t("hageleik.called", { direction: t(`directions.${state.advance.direction}`).toLowerCase() }),
    };
  if (state.waiting.includes(name)) return { badge: icon("glass"), note: t("hageleik.waits") };
  const inTurn = state.phase === "guess" ? state.awaited?.player ?? state.turn : state.choosing?.by;
  return { look: inTurn === name && "lit", onclick: can("turn_is") && (() => tap("turn_is", { name })) };
}

function grid(state, justDealt) {
  const axis = (label) => h("span", { class: "axis", "aria-hidden": "true" }, label);
  return h(
    "div",
    { class: "grid", vars: { rows: state.grid.length } },
    ["", 1, 2, 3, 4].map(axis),
    state.grid.map((piles, r) => [axis(r + 1), piles.map((each, c) => pile(state, each, r + 1, c + 1, justDealt))]),
  );
}

function pile({ pending, last }, { top, size }, row, column, justDealt) {
  const here = (place) => place?.row === row && place.column === column;
  const pointed = aimed();
  const lit = pointed.row
    ? here({ column, ...pointed })
    : here(pending) || pending?.piles.some(([r, c]) => r === row && c === column);
  const isLast = here(last) && last.card === top;
  const needsDirection = pointed.row ? here(pointed) : here(pending) && !pending.direction;
  const choose = (direction) =>
    button(
      { class: "primary", "data-key": direction, onclick: () => (tap("guess", { direction, row, column }), aimAt({})) },
      icon(ICONS[direction]),
      t(`directions.${direction}`),
    );
  return h(
    "div",
    {
      class: ["pile", lit && "lit", isLast && "last", isLast && !last.won && "lost"],
      vars: { depth: Math.min(size - 1, DEEPEST) },
      "data-pile": `${row},${column}`,
    },
    button(
      {
        class: "bare",
        disabled: !canGuess(),
        "data-key": `pile-${row}-${column}`,
        onclick: () => aimAtPile(row, column),
      },
      card(top, isLast && justDealt && "dealt"),
      h("span", { class: ["size", size >= BIG_PILE && "big"] }, size),
    ),
    needsDirection && h("div", { class: "directions" }, DIRECTIONS.map(choose)),
    here(pending) && pending.direction && h("span", { class: "call" }, icon(ICONS[pending.direction])),
  );
}
