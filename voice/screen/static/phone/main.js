// A player's phone: choose a seat once, then hold its cards.

import { card, cardBack } from "../shared/cards.js";
import { button, byId, draw, h } from "../shared/dom.js";
import { demands, outcome, ranking, roundLine } from "../shared/gabong.js";
import { Hand } from "../shared/hand.js";
import { Link } from "../shared/link.js";
import "../shared/presses.js";
import { showSubtitle } from "../shared/subtitles.js";
import { setLanguage, t } from "../shared/texts.js";

const TOKEN = "hagefyr-seat";
let token = stored(() => localStorage.getItem(TOKEN));
let version;
let wasMyTurn = false;
let refused = false;

// Where the browser refuses storage, the seat lasts as long as the page.
function stored(access) {
  try {
    return access();
  } catch {
    return null;
  }
}

const hand = new Hand((intent, slots) => link.send({ type: "intent", intent, slots, version }));
byId("seat").append(hand.cards, hand.actions);
setLanguage({ no: "nb" }[navigator.language.slice(0, 2)] ?? navigator.language.slice(0, 2));

function showDoor(inputs, contents) {
  byId("door").hidden = false;
  byId("seat").hidden = true;
  draw(byId("door"), inputs, () => [h("img", { src: "/art/icon.svg", alt: "" }), contents()]);
}

function showSeat({ view, ...state }) {
  setLanguage(state.lang);
  if (!view?.seat) return showDoor("waiting", () => h("h1", {}, t("phone.not_in_round")));
  const { seat } = view;
  version = state.version;
  byId("door").hidden = true;
  byId("seat").hidden = false;
  const playing = state.phase === "play";
  const myTurn = playing && view.my_turn;
  if (myTurn && !wasMyTurn && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
  wasMyTurn = myTurn;
  byId("status").classList.toggle("my-turn", myTurn);
  const title = headline(state, myTurn);
  draw(byId("status"), [title, seat, state.round], () => [
    h("span", { class: "clip" }, seat),
    h("span", {}, roundLine(state)),
    h("h1", { class: "clip" }, title),
  ]);
  const order = playing ? playingAfter(state, seat) : [];
  draw(byId("others"), [order, state.turn, state.hand_sizes], () => order.map((name) => opponent(state, name)));
  draw(byId("table"), [playing, state.top, state.suit, state.direction, state.owed, state.run, state.scores], () =>
    playing ? [card(state.top, "dealt"), demands(state)] : standings(state, seat),
  );
  hand.show(state, view);
}

function headline(state, myTurn) {
  if (state.paused) return t("table.paused");
  if (state.phase !== "play") return outcome(state);
  if (state.closing) return t("gabong.closing");
  return myTurn ? t("phone.your_turn") : t("table.turn", { name: state.turn });
}

// In the order of play, so that the first is the one whom a two or a three would hit.
function playingAfter({ players, direction }, seat) {
  const mine = players.indexOf(seat);
  const clockwise = [...players.slice(mine + 1), ...players.slice(0, mine)];
  return direction > 0 ? clockwise : clockwise.reverse();
}

const opponent = (state, name) =>
  h(
    "li",
    { class: state.turn === name && "in-turn" },
    h("bdi", { class: "clip" }, name),
    cardBack(),
    h("b", {}, state.hand_sizes[name]),
  );

const standings = (state, seat) =>
  h(
    "ol",
    { class: "ranking" },
    ranking(state).map((name) =>
      h("li", { class: name === seat && "mine" }, h("span", { class: "clip" }, name), h("b", {}, state.scores[name])),
    ),
  );

const handlers = {
  state: showSeat,
  said: ({ text }) => showSubtitle(byId("said"), text),
  token(message) {
    token = message.token;
    stored(() => localStorage.setItem(TOKEN, token));
  },
  choose({ lang, seats }) {
    setLanguage(lang);
    showDoor(seats, () => [
      h("h1", {}, t("phone.who")),
      seats.map(({ name, taken }) =>
        button(
          { disabled: taken, onclick: () => link.send({ type: "claim", seat: name }) },
          h("span", { class: "clip" }, name),
        ),
      ),
      seats.some((seat) => seat.taken) && h("p", { class: "quiet" }, t("phone.taken")),
    ]);
  },
  refused() {
    refused = true;
    showDoor("refused", () => h("h1", {}, t("phone.scan")));
  },
};

const link = new Link({
  opened() {
    byId("offline").hidden = true;
    link.send({ type: "hello", key: location.hash.slice(1), token });
  },
  message: (message) => handlers[message.type](message),
  closed() {
    byId("offline").textContent = t("phone.offline");
    byId("offline").hidden = refused;
  },
});

// Browsers grant this only to a secure page, which one on the local network is not. There the phone may lock itself.
const stayAwake = () => navigator.wakeLock?.request("screen").catch(() => {});

// After sleep the old socket can look open for a long while without being so.
function wake() {
  if (document.hidden) return;
  link.reconnect();
  stayAwake();
}
document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
addEventListener("pageshow", ({ persisted }) => (persisted ? wake() : stayAwake()));
addEventListener("pointerdown", () => byId("offline").hidden || wake());
addEventListener("hashchange", () => location.reload());
