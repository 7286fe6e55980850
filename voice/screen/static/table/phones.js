// The way in for phones: the QR code, the seats that are taken, and what to try when none gets in.

import { button, h, icon } from "../shared/dom.js";
import { t } from "../shared/texts.js";
import { everybody, now, on, redraw, send } from "./app.js";
import { keyCap } from "./commands.js";
import { closeSheet, leaving, openSheet } from "./sheet.js";

const LOOK_FOR_NETWORK_MS = 4000;
const NO_PHONE_MS = 30000;
const ASKED_CODE_MS = 60000; // a code that was asked for aloud goes by itself, since nobody may have a hand free

let address = 0; // which of the laptop's addresses the code is for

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

export const otherAddress = () => now.phones.codes?.length > 1 && button({ onclick: nextAddress }, t("phones.other_address"));

// Troubleshooting tips, shown only when no phone has got through for a while.
export const whatToTry = () =>
  hasWaited &&
  !now.phones.reached &&
  h(
    "ul",
    { class: "trouble" },
    ["phones.try_wifi", "phones.try_firewall", "phones.try_vpn"].map((key) => h("li", {}, t(key, now.phones))),
  );

// The inputs for `draw`, in a stage that shows the QR code or the tips.
export const phonesShown = () => [now.phones, address, hasWaited];

const isPerson = (name) => !now.state.computers?.includes(name);
const hasHands = () => now.state.game === "gabong" && now.state.cards === "dealt";

// Whether this is a person who holds dealt cards and has no phone, so that the laptop must show their hand.
export const hasNoPhone = (name) =>
  hasHands() &&
  now.state.players.includes(name) &&
  isPerson(name) &&
  !now.phones.seats?.some((seat) => seat.name === name && seat.taken);

// Phones can be turned off, except in a dealt Gabong with several people, where they keep the hands secret.
const areOptional = () =>
  now.state.game === "hageleik" || (hasHands() && everybody().filter(isPerson).length < 2);

export const canOpenPhones = () => now.phones.open || areOptional();

export const phonesButton = () =>
  canOpenPhones() &&
  button(
    { class: "small", "data-key": "phones", onclick: openPhones },
    icon("phone"),
    t(!now.phones.open ? "phones.ask" : areOptional() ? "phones.are_open" : "phones.button"),
    keyCap("q"),
  );

const current = () => now.phones.codes?.[address % now.phones.codes.length];

export const code = () =>
  current()
    ? h("img", { class: "qr", src: current().image, alt: current().url })
    : h("p", { class: "small no-network" }, t("phones.no_network"));

let closingCode;

const closeCode = () => document.querySelector("#sheet .phones") && closeSheet();

on("cue", ({ cue }) => {
  if (cue === "hide_code") closeCode();
  if (cue !== "show_code") return;
  openPhones();
  closingCode = setTimeout(closeCode, ASKED_CODE_MS);
});

export function openPhones() {
  clearTimeout(closingCode);
  if (!now.phones.open) send({ type: "switch_phones", on: true });
  const close = leaving(() => send({ type: "switch_phones", on: false }));
  const seat = ({ name, taken, awake }) =>
    h(
      "li",
      { "data-name": name },
      icon(taken ? "phone" : hasHands() ? "eye" : "microphone"),
      h("b", { class: "whole-name" }, name),
      h("span", { class: "quiet" }, t(!taken ? "phones.none" : awake ? "phones.connected" : "phones.asleep")),
      taken && button({ onclick: () => send({ type: "free_seat", seat: name }) }, t("phones.free")),
    );
  const contents = () =>
    now.phones.open &&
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
        areOptional() && button({ "data-key": "close-phones", onclick: close }, t("phones.close")),
      ),
    );
  openSheet(t("phones.title"), contents, phonesShown);
}
