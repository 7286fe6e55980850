// A finished game: its recap, and the buttons for what comes next.

import { RANKS } from "../shared/cards.js";
import { h } from "../shared/dom.js";
import { listed, t } from "../shared/texts.js";
import { shortName } from "./app.js";
import { commandButton } from "./commands.js";

const decimal = (number) => number?.toLocaleString("nb", { minimumFractionDigits: 2 }); // all three use a comma

function highlight({ kind, name, names = name ? [name] : [], direction, rank, seconds, ...numbers }) {
  const who = listed(names.map(shortName));
  const detail = t(`recap.${kind}_was`, {
    ...numbers,
    seconds: decimal(seconds),
    direction: direction && t(`directions.${direction}`),
    rank: rank && RANKS[rank - 1],
  });
  return h(
    "li",
    { "data-kind": kind },
    h("small", {}, t(`recap.${kind}`)),
    h("b", { class: "fit" }, who || detail),
    who && h("span", {}, detail),
  );
}

export const highlights = ({ recap }) => recap.length > 0 && h("ul", { class: "highlights" }, recap.map(highlight));

export const anotherGame = () =>
  h(
    "div",
    { class: "row" },
    commandButton("rematch", { look: "primary" }),
    commandButton("switch_game"),
    commandButton("undo"),
  );
