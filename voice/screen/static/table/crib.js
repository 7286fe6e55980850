// What each card does and is worth: the answers that a table with real cards keeps asking for.

import { RANKS } from "../shared/cards.js";
import { h } from "../shared/dom.js";
import { effectOf } from "../shared/gabong.js";
import { t } from "../shared/texts.js";

export function crib({ rank_points: points, gabong_points: bonus }) {
  const worth = (rank) => points[RANKS.indexOf(rank)];
  const plain = RANKS.filter((rank) => !effectOf(rank));
  const cheap = plain.filter((rank) => worth(rank) < worth("A"));
  const row = (ranks, text, n) =>
    h(
      "li",
      {},
      ranks.map((rank) => h("b", { class: "rank" }, rank)),
      h("span", { class: "fit" }, text),
      h("b", {}, t("gabong.points", { n })),
    );
  return h(
    "ul",
    { class: "panel crib" },
    RANKS.filter(effectOf).map((rank) => row([rank], effectOf(rank), worth(rank))),
    row(cheap, "", worth(cheap[0])),
    row([], t("gabong.other_cards"), worth("A")),
    row([], t("commands.gabong"), bonus),
  );
}
