// What the table and the phones both say about a game of Gabong.

import { cardName, suitOf, suitSign } from "./cards.js";
import { h, icon } from "./dom.js";
import { shortNameIn } from "./names.js";
import { entry, listed, t } from "./texts.js";

export function ranking(state) {
  const sign = state.scoring === "lowest" ? 1 : -1;
  // When the lowest total wins, players who have left can't win, so they are ranked last.
  const isOut = (name) => sign > 0 && !state.players.includes(name);
  return Object.keys(state.scores).sort((a, b) => isOut(a) - isOut(b) || sign * (state.scores[a] - state.scores[b]));
}

// The text that says what a card of this rank does, or undefined for an ordinary card.
export const effectOf = (rank) => entry("gabong.effects")[rank];

export const roundLine = ({ round, rounds }) => t(rounds ? "gabong.round_of" : "gabong.round", { round, rounds });

export function outcome(state) {
  const short = (name) => shortNameIn(state, name);
  if (state.phase === "over")
    return state.winners.length ? t("gabong.wins", { names: listed(state.winners.map(short)) }) : t("table.over");
  const { out, gabong } = state.history.at(-1) ?? {};
  return out ? t(gabong ? "gabong.gabong_by" : "gabong.went_out", { name: short(out) }) : t("gabong.nobody_out");
}

export function lastMove({ last_play: play, last_challenge: challenge }) {
  if (challenge) return t(challenge.caught ? "gabong.caught" : "gabong.not_caught", challenge);
  return play ? t("gabong.played", { name: play.by, cards: listed(play.cards.map(cardName)) }) : "";
}

export const demands = (state) =>
  h(
    "ul",
    { class: "demands" },
    h("li", { class: state.suit !== suitOf(state.top) && "urgent" }, suitSign(state.suit), t(`suits.${state.suit}`)),
    h(
      "li",
      { class: state.direction < 0 && "reversed" },
      icon("clockwise"),
      t(state.direction < 0 ? "gabong.anticlockwise" : "gabong.clockwise"),
    ),
    state.owed > 0 && h("li", { class: "urgent" }, t(state.rules.eight_stops_two === "on" ? "gabong.owed_or_eight" : "gabong.owed", { n: state.owed })),
    state.run > 1 && h("li", { class: "urgent" }, t("gabong.run", { n: state.run })),
  );
