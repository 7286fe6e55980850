// Gabong when the laptop deals: the piles, what must be followed, and the way in for phones.

import { card, cardBack } from "../shared/cards.js";
import { button, draw, h, icon } from "../shared/dom.js";
import { demands, lastMove, roundLine } from "../shared/gabong.js";
import { t } from "../shared/texts.js";
import { can, now, on, redraw, send, tap } from "./app.js";
import { commandButton, keyCap } from "./commands.js";
import { headline, pauseCover, question } from "./parts.js";
import { hasNoPhone, peekByClick } from "./peek.js";
import { ring } from "./ring.js";
import { openSheet } from "./sheet.js";

const LOOK_FOR_NETWORK_MS = 4000;
const NO_PHONE_MS = 30000;

let address = 0; // which of the laptop's addresses the code is for
let shownPlay = null;

// The hotspot is often turned on after the game has started.
setInterval(() => now.phones.open && send({ type: "find_addresses" }), LOOK_FOR_NETWORK_MS);

let waitingForPhones = null;
let hasWaited = false;

on("phones", ({ open }) => {
  if (open) waitingForPhones ??= setTimeout(() => ((hasWaited = true), redraw()), NO_PHONE_MS);
  else {
    clearTimeout(waitingForPhones);
    [waitingForPhones, hasWaited] = [null, false];
  }
});

const nextAddress = () => {
  address++;
  redraw();
};

const otherAddress = () => now.phones.codes?.length > 1 && button({ onclick: nextAddress }, t("phones.other_address"));

// Nothing, unless no phone has got through for a while.
const whatToTry = () =>
  hasWaited &&
  !now.phones.reached &&
  h(
    "ul",
    { class: "trouble" },
    ["phones.try_wifi", "phones.try_firewall", "phones.try_vpn"].map((key) => h("li", {}, t(key, now.phones))),
  );

export const phonesButton = () =>
  now.phones.open &&
  button({ class: "small", "data-key": "phones", onclick: openPhones }, icon("phone"), t("phones.button"), keyCap("q"));

export function dealtTable(stage, state) {
  draw(stage, [{ ...state, at: 0 }, now.phones, address, hasWaited], () => {
    const title = state.paused
      ? t("table.paused")
      : state.closing
        ? t("gabong.closing")
        : t("table.turn", { name: state.turn });
    const isGathering =
      state.round === 1 && now.phones.seats?.some(({ name, taken }) => !taken && !state.touched.includes(name));
    return [
      headline(title, roundLine(state), phonesButton()),
      h(
        "div",
        { class: "table" },
        h("div", { class: "cloth" }, piles(state, isGathering), state.paused && pauseCover(), question(state)),
        ring(state.players, (name) => describe(state, name)),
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
          h("p", { class: "last-move" }, lastMove(state)),
          h("div", { class: "row small" }, commandButton("gabong"), state.can_challenge && commandButton("challenge")),
        ],
  );
}

function describe(state, name) {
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

const current = () => now.phones.codes?.[address % now.phones.codes.length];

const code = () =>
  current()
    ? h("img", { class: "qr", src: current().image, alt: current().url })
    : h("p", { class: "small no-network" }, t("phones.no_network"));

export function openPhones() {
  const seat = ({ name, taken, awake }) =>
    h(
      "li",
      { "data-name": name },
      icon(taken ? "phone" : "eye"),
      h("b", { class: "clip" }, name),
      h("span", { class: "quiet" }, t(!taken ? "phones.none" : awake ? "phones.connected" : "phones.asleep")),
      taken && button({ onclick: () => send({ type: "free_seat", seat: name }) }, t("phones.free")),
    );
  const contents = () =>
    h(
      "div",
      { class: "phones" },
      h(
        "div",
        { class: "stack" },
        code(),
        h("p", { class: "url" }, current()?.url),
        otherAddress(),
      ),
      h(
        "div",
        { class: "stack" },
        h("p", {}, t("phones.scan")),
        whatToTry(),
        h("ul", {}, now.phones.seats?.map(seat)),
        h("p", { class: "quiet" }, t("phones.open")),
      ),
    );
  openSheet(t("phones.title"), contents, () => [now.phones, address, hasWaited]);
}
