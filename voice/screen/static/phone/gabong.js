// Gabong on a phone: the table on top, and the seat's own cards.

import { card, cardBack } from "../shared/cards.js";
import { byId, draw, h } from "../shared/dom.js";
import { demands, outcome, ranking, roundLine } from "../shared/gabong.js";
import { Hand } from "../shared/hand.js";
import { shortNameIn } from "../shared/names.js";
import { t } from "../shared/texts.js";

let hand;

// Returns "turn" when it is this player's turn, else "". The phone buzzes when that changes.
export function showGabong(state, view, tap) {
  if (!hand) {
    hand = new Hand(tap);
    byId("seat").append(hand.cards, hand.actions);
  }
  const { seat } = view;
  const playing = state.phase === "play";
  const myTurn = playing && view.my_turn;
  byId("status").classList.toggle("my-turn", myTurn);
  const title = headline(state, myTurn);
  draw(byId("status"), [title, seat, state.round], () => [
    h("span", { class: "fit" }, shortNameIn(state, seat)),
    h("span", {}, roundLine(state)),
    h("h1", { class: "fit" }, title),
  ]);
  const order = playing ? playingAfter(state, seat) : [];
  draw(byId("others"), [order, state.turn, state.hand_sizes], () => order.map((name) => opponent(state, name)));
  draw(byId("table"), [playing, state.top, state.suit, state.direction, state.owed, state.run, state.scores], () =>
    playing ? [card(state.top, "dealt"), demands(state)] : standings(state, seat),
  );
  hand.show(state, view);
  return myTurn ? "turn" : "";
}

function headline(state, myTurn) {
  if (state.paused) return t("table.paused");
  if (state.phase !== "play") return outcome(state);
  if (state.closing) return t("gabong.closing");
  return myTurn ? t("phone.your_turn") : t("table.turn", { name: shortNameIn(state, state.turn) });
}

// The other players in the order of play, so the first is the one whom a two or a three would hit.
function playingAfter({ players, direction }, seat) {
  const mine = players.indexOf(seat);
  const clockwise = [...players.slice(mine + 1), ...players.slice(0, mine)];
  return direction > 0 ? clockwise : clockwise.reverse();
}

const opponent = (state, name) =>
  h(
    "li",
    { class: state.turn === name && "in-turn" },
    h("bdi", {}, shortNameIn(state, name)),
    cardBack(),
    h("b", {}, state.hand_sizes[name]),
  );

const standings = (state, seat) =>
  h(
    "ol",
    { class: "ranking" },
    ranking(state).map((name) =>
      h("li", { class: name === seat && "mine" }, h("span", { class: "whole-name" }, name), h("b", {}, state.scores[name])),
    ),
  );
