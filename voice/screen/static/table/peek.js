// A look at one's own hand on the laptop, for a player with no phone. The cards are sent only while it lasts.

import { button, byId, h, icon } from "../shared/dom.js";
import { Hand } from "../shared/hand.js";
import { BOUNCE_MS } from "../shared/presses.js";
import { t } from "../shared/texts.js";
import { now, on, send } from "./app.js";
import { hasNoPhone } from "./phones.js";

const CLICKED_PEEK_MS = 15000; // a peek opened by a click has no key to let go of

let seat = null;
let hand = null;
let closing;
let isLone = false; // whether the hand is shown unasked
let hasReached = false; // whether this peek has sent its "touch" move

function move(intent, slots) {
  send({ type: "peek_intent", intent, slots, version: now.state.version });
}

function startPeek(name) {
  endPeek();
  [seat, hasReached] = [name, false];
  send({ type: "peek", seat });
}

export function peekByClick(name) {
  startPeek(name);
  closing = setTimeout(lookAway, CLICKED_PEEK_MS);
}

// One person against computers has nobody to hide a hand from, so it is simply shown.
const isAlone = () => now.state?.players?.length - now.state?.computers?.length === 1;

export const lookAway = () => isAlone() || endPeek();

// Also when the link comes back, and in each new round.
on("redraw", () => {
  const alone = isAlone() && now.state.phase === "play" && now.state.players.find(hasNoPhone);
  if (alone && alone !== seat) startPeek(alone);
  if (!alone && isLone) endPeek(); // somebody has joined, or the player has taken a phone
  isLone = Boolean(alone);
});

function endPeek() {
  if (seat !== null) send({ type: "peek", seat: null });
  clearTimeout(closing);
  seat = hand = null;
  byId("peek").hidden = true;
  byId("peek").replaceChildren();
}

// K is the player in turn, and a digit is that seat.
export function peekKey(key) {
  if (key === "Escape" && seat !== null && !isLone) return { run: endPeek };
  const name = key === "k" ? now.state.turn : /^[1-9]$/.test(key) && now.state.players?.[key - 1];
  if (now.state.phase !== "play" || !hasNoPhone(name)) return null;
  return { run: () => startPeek(name), release: lookAway, about: key === "k" ? "scene" : "round", againMs: BOUNCE_MS };
}

on("offline", endPeek);
on("online", endPeek); // a new link has no peek, even if a redraw asked for one meanwhile
on("peek", ({ view }) => {
  if (!view || now.state.phase !== "play") return endPeek();
  if (view.seat !== seat) return;
  // Looking at the cards is touching them. Where that would cost a card, the hand warns, as on a phone.
  if (!view.touched && view.free_to_touch && !hasReached) {
    hasReached = true;
    move("touch", {});
  }
  if (!hand) {
    hand = new Hand((intent, slots) => {
      move(intent, slots);
      if (intent === "play" || intent === "pass") lookAway();
    });
    const close = button({ class: "round", "aria-label": t("close"), onclick: endPeek }, icon("close"));
    byId("peek").append(
      h("header", {}, h("h2", { class: "fit" }, isAlone() ? seat : t("gabong.look_away", { name: seat })), !isLone && close),
      hand.cards,
      hand.actions,
    );
    byId("peek").hidden = false;
  }
  hand.show(now.state, view);
});
