// Hageleik on a phone: the one thing that this seat can do now, as large as the screen allows.

import { card } from "../shared/cards.js";
import { button, byId, draw, h, icon } from "../shared/dom.js";
import { shortNameIn } from "../shared/names.js";
import { listed, t } from "../shared/texts.js";

const ICONS = { up: "up", same: "equal", down: "down" };
const LARGEST_PILE = 61;
const NAMES_IN_A_COLUMN = 7;
const PRESSED_MS = 600;

let send;
let shown; // the latest state and view
let aim = {}; // the pile or the direction that has been tapped, while the other is missing
let isResizing = false; // whether the number pad is open, to correct a pile's size
let asked = {}; // the move that this player is asked to make now

// Returns a key for the move that the player is asked to make, or "". The phone buzzes when that changes.
// `sendMove` takes the move's slots and its time.
export function showHageleik(state, view, sendMove) {
  [shown, send] = [{ state, view }, sendMove];
  const due = view.numbers.filter((each) => each.due);
  const main = view.moves.find((move) => move in SCREENS && (move !== "count" || due.length));
  const what = main ? JSON.stringify([main, due]) : "";
  if (what !== asked.what) [asked, aim, isResizing] = [{ what, main }, {}, false];
  isResizing &&= view.moves.includes("other_size");
  redraw();
  return what;
}

function redraw() {
  const { state, view } = shown;
  const title = isResizing ? t("real.how_many") : headline(state, view.seat);
  byId("doing").classList.toggle("my-turn", Boolean(asked.main));
  draw(byId("doing"), [title, view.seat], () => [
    h("span", { class: "fit" }, view.seat),
    h("h1", { class: "fit" }, title),
  ]);
  // The drinker's button is not redrawn for each number in the count, so that a press on it is never lost.
  const inputs = asked.main === "empty" ? [asked.what, view] : [{ ...state, at: 0 }, view, aim];
  draw(byId("move"), [inputs, isResizing], () => (isResizing ? resizing : (SCREENS[asked.main] ?? waiting))(state, view));
}

const short = (name) => shortNameIn(shown.state, name);

function headline({ phase, drinking, choosing, awaited, turn, players, joining, unsure, question }, seat) {
  if (phase === "over") return t("table.over");
  if (phase === "paused") return t("table.paused");
  if (!players.includes(seat)) return t(joining.includes(seat) ? "phone.joining" : "phone.away");
  const own = drinking.find((round) => round.drinker === seat);
  if (own && unsure !== seat) return t("phone.counted", own);
  if (unsure) return question;
  if (drinking.length) return t("count.drinks", { names: listed(drinking.map((round) => short(round.drinker))) });
  if (choosing?.by === seat) return t(choosing.picked.length ? "phone.pick_another" : `phone.pick_${choosing.kind}`);
  if (choosing) return t("hageleik.chooses", { name: short(choosing.by) });
  if (awaited?.player === seat) return t("real.how_many");
  const name = awaited?.player ?? turn;
  return name === seat ? t("phone.your_turn") : t("table.turn", { name: short(name) });
}

const moveOn = (move, slots) => (event) => {
  const { classList } = event.currentTarget;
  classList.add("pressed");
  setTimeout(() => classList.remove("pressed"), PRESSED_MS);
  send({ move, ...slots }, event.timeStamp);
};

const plain = (move, slots, attributes, ...label) =>
  button({ "data-move": move, onclick: moveOn(move, slots), ...attributes }, label);

// A button for the race between drinker and counters. It acts on touch, since a sliding thumb makes no click.
function racing(move, slots, ...label) {
  const press = moveOn(move, slots);
  return button(
    {
      class: "huge",
      "data-move": move,
      "data-action": [move, slots.name],
      "data-race": true,
      onpointerdown: press,
      ontouchstart: (event) => event.preventDefault(), // or its click would land on what is shown next
      onclick: (event) => event.detail || press(event), // a keyboard or a screen reader
    },
    label,
  );
}

const strip = (...buttons) => h("div", { class: "lesser" }, buttons);

function resize(isOn) {
  isResizing = isOn;
  redraw();
}

// The small buttons under every screen, with which the player can correct a mistake.
function lesser(...buttons) {
  const { moves, size } = shown.view;
  return strip(
    buttons,
    moves.includes("undo") && plain("undo", {}, {}, t("phone.undo_hop")),
    moves.includes("other_size") &&
      button({ "data-move": "resize", onclick: () => resize(true) }, t("phone.other_size", { size })),
  );
}

const pad = (give) =>
  h(
    "div",
    { class: "pad", "data-key": "pad" },
    Array.from({ length: LARGEST_PILE - 1 }, (_, n) => give(n + 2)),
  );

function resizing() {
  const give = (number) => {
    send({ move: "other_size", number }, performance.now());
    resize(false);
  };
  return [
    pad((number) => button({ onclick: () => give(number) }, number)),
    strip(button({ onclick: () => resize(false) }, t("cancel"))),
  ];
}

const direction = (way) => [icon(ICONS[way]), t(`directions.${way}`)];

const whose = ({ drinking }, drinker) => drinking.length > 1 && h("small", { class: "fit" }, short(drinker));

// Lets a player tap their number before it is due, since the counters before them may have no phone and go unheard.
const numbersAhead = (state, { numbers }) =>
  numbers
    .filter((each) => !each.due)
    .map(({ drinker, number }) =>
      plain(
        "count",
        { name: drinker, number },
        { "data-action": ["count", drinker] },
        h("span", {}, t("phone.ahead", { number })),
        whose(state, drinker),
      ),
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
    lesser(),
  ],
  right: () => [
    ["right", "wrong_alone", "equal_alone"].map((move) => plain(move, {}, { class: "large" }, t(`commands.${move}`))),
    lesser(),
  ],
  pile_size: () => [pad((number) => plain("pile_size", { number }, {}, number)), lesser(plain("no", {}, {}, t("cancel")))],
  name: ({ players, choosing }, { seat, moves }) => [
    h(
      "div",
      { class: ["names", players.length > NAMES_IN_A_COLUMN && "many"], "data-key": "names" },
      players
        .filter((name) => name !== seat)
        .map((name) => {
          const isPicked = choosing.picked.includes(name);
          const label = h("span", { class: "fit" }, short(name));
          return plain(isPicked ? "no" : "name", { name }, { "aria-pressed": String(isPicked) }, label);
        }),
    ),
    lesser(choosing.to && !moves.includes("other_size") && h("p", {}, t("count.up_to", choosing))),
  ],
};

function waiting(state, view) {
  const { drinking, last, phase } = state;
  const count = ({ drinker, counted, to }) =>
    h("p", {}, h("b", {}, counted), t("count.of", { to }), whose(state, drinker));
  const call = (way) => plain("advance", { direction: way }, {}, direction(way));
  return [
    h("div", { class: "watching" }, drinking.length ? drinking.map(count) : last && phase !== "over" && card(last.card)),
    view.moves.includes("advance") && [
      h("p", { class: "quiet" }, t("commands.advance")),
      strip(Object.keys(ICONS).map(call)),
    ],
    lesser(numbersAhead(state, view), view.moves.includes("turn_is") && plain("turn_is", {}, {}, t("phone.my_turn"))),
  ];
}
