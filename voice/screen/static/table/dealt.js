// Gabong when the laptop deals: the piles, and what must be followed.

import { card, cardBack } from "../shared/cards.js";
import { button, draw, h, icon } from "../shared/dom.js";
import { demands, lastMove, roundLine } from "../shared/gabong.js";
import { t } from "../shared/texts.js";
import { can, everybody, now, shortName, tap } from "./app.js";
import { commandButton, keyCap } from "./commands.js";
import { headline, pauseCover, question } from "./parts.js";
import { peekByClick } from "./peek.js";
import { code, hasNoPhone, otherAddress, phonesButton, phonesShown, whatToTry } from "./phones.js";
import { ring } from "./ring.js";

let shownPlay = null;

export function dealtTable(stage, state) {
  draw(stage, [{ ...state, at: 0 }, phonesShown()], () => {
    const title = state.paused
      ? t("table.paused")
      : state.closing
        ? t("gabong.closing")
        : t("table.turn", { name: shortName(state.turn) });
    const isGathering =
      state.round === 1 && now.phones.seats?.some(({ name, taken }) => !taken && !state.touched.includes(name));
    return [
      headline(title, roundLine(state), phonesButton()),
      h(
        "div",
        { class: "table" },
        h("div", { class: "cloth" }, piles(state, isGathering), state.paused && pauseCover(), question(state)),
        ring(inRing(state), (name) => describe(state, name)),
      ),
    ];
  });
}

function piles(state, isGathering) {
  const play = JSON.stringify([state.round, state.top, state.last_play]);
  const isNew = play !== shownPlay;
  shownPlay = play;
  const stock = button(
    { class: "bare stock", disabled: !can("draw"), "aria-label": t("commands.draw"), onclick: () => tap("draw") },
    cardBack(),
    h("b", {}, state.deck),
  );
  return h(
    "section",
    { class: "centred" },
    h("div", { class: "piles" }, isGathering ? code() : stock, card(state.top, `top ${isNew ? "dealt" : ""}`)),
    demands(state),
    isGathering && !state.last_play
      ? whatToTry()
        ? [whatToTry(), h("p", { class: "small" }, otherAddress() || t("phones.peek"))]
        : h("p", { class: "small" }, t("phones.scan"), " ", t("phones.peek"), " ", t("phones.open"))
      : [
          h("p", { class: "last-move fit" }, lastMove(state)),
          h("div", { class: "row small" }, commandButton("gabong"), state.can_challenge && commandButton("challenge")),
        ],
  );
}

// Those who play, those whose hands lie while they are away, and those who wait for the next deal.
const inRing = (state) => everybody().filter((name) => name in state.hand_sizes || state.joining.includes(name));

function describe(state, name) {
  if (state.joining.includes(name)) return { look: "away", note: t("table.joining") };
  if (!state.players.includes(name))
    return { look: ["counted", "away"], badge: h("b", {}, state.hand_sizes[name]), note: t("table.away") };
  const phone = now.phones.seats?.find((seat) => seat.name === name);
  const device = state.computers.includes(name) ? "computer" : phone?.taken ? "phone" : "eye";
  const notes = [
    state.history.length > 0 && t("gabong.points", { n: state.scores[name] }),
    state.dealer === name && t("gabong.dealer"),
    phone?.taken && !phone.awake && t("phones.asleep"),
  ];
  const seatKey = device === "eye" && state.players.indexOf(name) < 9 && keyCap(`${state.players.indexOf(name) + 1}`);
  return {
    look: ["counted", state.turn === name && "lit"],
    badge: h("b", {}, state.hand_sizes[name]),
    note: [seatKey, icon(device), notes.filter(Boolean).join(" · ")],
    onclick: hasNoPhone(name) && (() => peekByClick(name)),
  };
}
