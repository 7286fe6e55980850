// The players round the table, clockwise: down the right side and up the left, a lantern each.

import { button, h, icon } from "../shared/dom.js";
import { shortName } from "./app.js";

const CROWDED = 10; // more seats than this on a side get one line each
const LONGEST_SHOWN = 28; // in letters; a longer name is shown without its middle names
const GOLDEN_ANGLE = 137.5; // keeps neighbours' colours apart, however many there are

export const colourOf = (seat) => `oklch(80% 0.13 ${(75 + seat * GOLDEN_ANGLE) % 360})`;

// `describe(name)` gives { look, badge, note, onclick, pressed, digit } for a seat.
export function ring(names, describe) {
  const rows = Math.ceil(names.length / 2);
  const seats = names.map((name, index) => ({ name, index }));
  const side = (where, some, place) =>
    h(
      "ol",
      { class: ["side", where, rows > CROWDED && "crowded"], vars: { rows } },
      some.map((each, n) => seat(each, place((n + 0.5) / some.length), describe(each.name))),
    );
  return [side("right", seats.slice(0, rows), (at) => at), side("left", seats.slice(rows), (at) => 1 - at)];
}

function seat({ name, index }, at, { look, badge, note, onclick, pressed, digit }) {
  const label = name.length > LONGEST_SHOWN && name.split(" ").length > 2 ? shortName(name) : name;
  const curve = 1 - Math.sqrt(1 - (2 * at - 1) ** 2);
  return h(
    "li",
    {
      class: ["seat", ...[look].flat()],
      "data-name": name,
      vars: { at, curve, colour: colourOf(index) },
    },
    button(
      {
        class: "bare",
        disabled: !onclick,
        onclick,
        title: name,
        "aria-pressed": pressed && "true",
        "data-digit": digit,
        "data-action": name,
        "data-key": `seat-${index}`,
      },
      h("span", { class: "bulb" }, icon("lantern", "lantern"), badge),
      h("span", { class: "plate" }, h("bdi", { class: "name fit" }, label), note && h("small", {}, note)),
    ),
  );
}
