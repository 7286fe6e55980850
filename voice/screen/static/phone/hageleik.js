// Hageleik on a phone: the one thing that this seat can do now, as large as the screen allows.

import { card } from "../shared/cards.js";
import { button, byId, draw, h, icon } from "../shared/dom.js";
import { listed, t } from "../shared/texts.js";

const ICONS = { up: "up", same: "equal", down: "down" };
const LARGEST_PILE = 61;
// A thumb that was on its way to a number must not land on the "Tomt glas!" or "Bom" that took its place.
const SETTLE_MS = 600;
const PRESSED_MS = 600;

let send;
let shown; // the latest state and view
let aim = {}; // half a guess
let asked = {}; // what the seat is asked for, and since when

// Tells what the seat is asked for, if anything. `sendMove` takes the move's slots and its time.
export function showHageleik(state, view, sendMove) {
  [shown, send] = [{ state, view }, sendMove];
  const due = view.numbers.filter((each) => each.due);
  const main = view.moves.find((move) => move in SCREENS && (move !== "count" || due.length));
  const what = main ? JSON.stringify([main, due]) : "";
  if (what !== asked.what) [asked, aim] = [{ what, main, at: performance.now() }, {}];
  redraw();
  return what;
}

function redraw() {
  const { state, view } = shown;
  const title = headline(state, view.seat);
  byId("doing").classList.toggle("my-turn", Boolean(asked.main));
  draw(byId("doing"), [title, view.seat], () => [
    h("span", { class: "clip" }, view.seat),
    h("h1", { class: "clip" }, title),
  ]);
  // Not drawn again for other people's numbers, so that a press is never lost.
  const inputs = asked.main === "empty" ? asked.what : [{ ...state, at: 0 }, view, aim];
  draw(byId("move"), inputs, () => (SCREENS[asked.main] ?? waiting)(state, view));
}

function headline({ phase, drinking, choosing, awaited, turn, players }, seat) {
  if (phase === "over") return t("table.over");
  if (phase === "paused") return t("table.paused");
  if (!players.includes(seat)) return t("phone.away");
  const own = drinking.find((round) => round.drinker === seat);
  if (own) return t("phone.counted", own);
  if (drinking.length) return t("count.drinks", { names: listed(drinking.map((round) => round.drinker)) });
  if (choosing?.by === seat) return t(choosing.picked.length ? "phone.pick_another" : `phone.pick_${choosing.kind}`);
  if (choosing) return t("hageleik.chooses", { name: choosing.by });
  if (awaited?.player === seat) return t("real.how_many");
  const name = awaited?.player ?? turn;
  return name === seat ? t("phone.your_turn") : t("table.turn", { name });
}

const moveOn = (move, slots, settles) => (event) => {
  if (settles && performance.now() - asked.at < SETTLE_MS) return;
  const { classList } = event.currentTarget;
  classList.add("pressed");
  setTimeout(() => classList.remove("pressed"), PRESSED_MS);
  send({ move, ...slots }, event.timeStamp);
};

const plain = (move, slots, attributes, ...label) =>
  button({ "data-move": move, onclick: moveOn(move, slots, true), ...attributes }, label);

// In a race it is the touch that counts: a wet thumb slides, and never makes a click.
function racing(move, slots, ...label) {
  const press = moveOn(move, slots, move === "empty");
  return button(
    {
      class: "huge",
      "data-move": move,
      onpointerdown: press,
      ontouchstart: (event) => event.preventDefault(), // or its click would land on what is shown next
      onclick: (event) => event.detail || press(event), // a keyboard or a screen reader
    },
    label,
  );
}

const lesser = (...buttons) => h("div", { class: "lesser" }, buttons);

const direction = (way) => [icon(ICONS[way]), t(`directions.${way}`)];

const whose = ({ drinking }, drinker) => drinking.length > 1 && h("small", { class: "clip" }, drinker);

// Those before it may have no phone, and may not be heard.
const numbersAhead = (state, { numbers }) =>
  numbers
    .filter((each) => !each.due)
    .map(({ drinker, number }) =>
      plain("count", { name: drinker, number }, {}, t("phone.ahead", { number }), whose(state, drinker)),
    );

function aimAt(half) {
  aim = { ...aim, ...half };
  const whole = aim.row && aim.direction && aim;
  if (whole) {
    aim = {};
    send({ move: "guess", ...whole }, performance.now());
  }
  redraw();
}

const pile = ({ top, size }, row, column) =>
  button(
    {
      class: "bare",
      "data-pile": `${row},${column}`,
      "aria-pressed": String(aim.row === row && aim.column === column),
      onclick: () => aimAt({ row, column }),
    },
    card(top),
    h("b", {}, size),
  );

const SCREENS = {
  empty: () => [racing("empty", {}, t("phone.empty")), lesser(plain("sit_out", {}, {}, t("commands.sit_out")))],
  count: (state, view) => [
    view.numbers
      .filter((each) => each.due)
      .map(({ drinker, number }) => racing("count", { name: drinker, number }, h("b", {}, number), whose(state, drinker))),
    lesser(numbersAhead(state, view)),
  ],
  guess: ({ grid }) => [
    h(
      "div",
      { class: "grid" },
      grid.map((piles, r) => piles.map((each, c) => pile(each, r + 1, c + 1))),
    ),
    h(
      "div",
      { class: "directions" },
      Object.keys(ICONS).map((way) =>
        button(
          { "data-direction": way, "aria-pressed": String(aim.direction === way), onclick: () => aimAt({ direction: way }) },
          direction(way),
        ),
      ),
    ),
  ],
  right: () =>
    ["right", "wrong_alone", "equal_alone"].map((move) => plain(move, {}, { class: "large" }, t(`commands.${move}`))),
  pile_size: () => [
    h(
      "div",
      { class: "pad" },
      Array.from({ length: LARGEST_PILE - 1 }, (_, n) => plain("pile_size", { number: n + 2 }, {}, n + 2)),
    ),
    lesser(plain("no", {}, {}, t("cancel"))),
  ],
  name: ({ players, choosing }, { seat }) =>
    h(
      "div",
      { class: "names" },
      players
        .filter((name) => name !== seat)
        .map((name) => {
          const isPicked = choosing.picked.includes(name);
          const label = h("span", { class: "whole-name" }, name);
          return plain(isPicked ? "no" : "name", { name }, { "aria-pressed": String(isPicked) }, label);
        }),
    ),
};

function waiting(state, view) {
  const { drinking, last, phase } = state;
  const count = ({ drinker, counted, to }) =>
    h("p", {}, h("b", {}, counted), t("count.of", { to }), whose(state, drinker));
  const call = (way) => plain("advance", { direction: way }, {}, direction(way));
  return [
    h("div", { class: "watching" }, drinking.length ? drinking.map(count) : last && phase !== "over" && card(last.card)),
    view.moves.includes("advance") && [h("p", { class: "quiet" }, t("commands.advance")), lesser(Object.keys(ICONS).map(call))],
    lesser(numbersAhead(state, view), view.moves.includes("turn_is") && plain("turn_is", {}, {}, t("phone.my_turn"))),
  ];
}
