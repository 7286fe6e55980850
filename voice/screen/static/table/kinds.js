// The kinds of game, as set-up and the saved games show them.

import { card, cardBack } from "../shared/cards.js";
import { h, icon } from "../shared/dom.js";
import { GAMES } from "./commands.js";

export const PICTURES = {
  hageleik_real: () => [card("7C"), card("KH")],
  hageleik: () => [cardBack(), icon("computer")],
  count: () => h("b", {}, "1 2 3"),
  real: () => [card("4D"), card("5S")],
  dealt: () => [cardBack(), icon("phone")],
};

export const kindOf = ({ game, cards }) =>
  Object.keys(GAMES).find((kind) => GAMES[kind].game === game && (GAMES[kind].cards ?? cards) === cards) ?? "hageleik";
