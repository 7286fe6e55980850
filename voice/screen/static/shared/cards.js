// Cards, drawn for reading across a room: one big rank, one big suit.

import { h, shape, svg } from "./dom.js";
import { t } from "./texts.js";

export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
export const SUITS = ["S", "H", "C", "D"];
const EMBLEMS = { J: "jack", Q: "queen", K: "king" };

export const rankOf = (code) => code.slice(0, -1);
export const suitOf = (code) => code.slice(-1);
export const rankName = (rank) => (/\d/.test(rank) ? rank : t(`ranks.${rank}`));
export const cardName = (code) => `${t(`suits.${suitOf(code)}`)} ${rankName(rankOf(code))}`;

export function card(code, extra) {
  const rank = rankOf(code);
  const emblem = EMBLEMS[rank];
  return svg(
    "svg",
    {
      class: ["card", `suit-${suitOf(code)}`, extra],
      viewBox: "0 0 100 132",
      role: "img",
      "aria-label": cardName(code),
      "data-card": code,
    },
    svg("rect", { class: "paper", width: 100, height: 132, rx: 10 }),
    svg("rect", { class: ["frame", emblem && "court"], x: 4, y: 4, width: 92, height: 124, rx: 7 }),
    svg("text", { x: rank === "10" ? 8 : 11, y: 63 }, rank),
    emblem
      ? shape(emblem, { class: "emblem", x: 9, y: 90, width: 31, height: 31 })
      : shape("sprig", { class: "sprig", x: 8, y: 95, width: 28, height: 28 }),
    shape(suitOf(code), { x: 42, y: 72, width: 49, height: 49 }),
  );
}

export const cardBack = () => h("img", { class: "card", src: "/art/card-back.svg", alt: "", draggable: "false" });

export const suitSign = (suit) =>
  svg("svg", { class: ["suit-sign", `suit-${suit}`], role: "img", "aria-label": t(`suits.${suit}`) }, shape(suit));
