// A player's phone: choose a seat once, and find it again after a reload or a sleep.

import { button, byId, draw, h } from "../shared/dom.js";
import "../shared/presses.js";
import { showSubtitle } from "../shared/subtitles.js";
import { setLanguage, t } from "../shared/texts.js";
import { showGabong } from "./gabong.js";
import { showHageleik } from "./hageleik.js";
import { PrivateLink } from "./private-link.js";

const BUZZ_MS = 120;
const TOKEN = "hagefyr-seat";
let token = stored(() => localStorage.getItem(TOKEN));
let version;
let askedFor = "";
let subtitles = byId("said");

// Where the browser refuses storage, the seat lasts as long as the page.
function stored(access) {
  try {
    return access();
  } catch {
    return null;
  }
}

const tap = (intent, slots, ms = performance.now()) =>
  link.send({ type: "intent", intent, slots, version, at: ms / 1000 });

function showOnly(id) {
  for (const main of document.querySelectorAll("main")) main.hidden = main.id !== id;
}

setLanguage({ no: "nb" }[navigator.language.slice(0, 2)] ?? navigator.language.slice(0, 2));

function showDoor(inputs, contents) {
  showOnly("door");
  showSubtitle(subtitles, ""); // or an old line would show when the player's view returns
  draw(byId("door"), inputs, () => [h("img", { src: "/art/icon.svg", alt: "" }), contents()]);
}

const showNews = (title, advice) =>
  showDoor([title, advice], () => [h("h1", {}, t(title)), advice && h("p", { class: "quiet" }, t(advice))]);

function showSeat({ view, ...state }) {
  setLanguage(state.lang);
  if (state.game === "warm_up") return showNews("link.trying_out");
  if (!view?.seat) return showNews("phone.not_in_round");
  version = state.version;
  const isGabong = state.game === "gabong";
  showOnly(isGabong ? "seat" : "buttons");
  subtitles = byId(isGabong ? "said" : "told");
  const asked = isGabong
    ? showGabong(state, view, tap)
    : showHageleik(state, view, (slots, ms) => tap("seat_move", slots, ms));
  if (asked && asked !== askedFor && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  askedFor = asked;
}

const handlers = {
  state: showSeat,
  said: ({ text }) => showSubtitle(subtitles, text),
  ping: ({ sent }) => link.send({ type: "pong", sent, at: performance.now() / 1000 }),
  token(message) {
    token = message.token;
    stored(() => localStorage.setItem(TOKEN, token));
  },
  choose({ lang, seats }) {
    setLanguage(lang);
    showDoor(seats, () => [
      h("h1", {}, t("phone.who")),
      seats.map(({ name, taken }) =>
        button(
          { disabled: taken, onclick: () => link.send({ type: "claim", seat: name }) },
          h("span", { class: "whole-name" }, name),
        ),
      ),
      seats.some((seat) => seat.taken) && h("p", { class: "quiet" }, t("phone.taken")),
    ]);
  },
  refused() {
    link.close();
    showNews("phone.scan");
  },
};

// With no link the player's view is hidden, since what it shows may no longer be true.
const link = new PrivateLink({
  opened: () => link.send({ type: "hello", key: location.hash.slice(1), token }),
  message: (message) => handlers[message.type](message),
  closed: (isBlocked) => (isBlocked ? showNews("link.blocked", "link.unblock") : showNews("link.lost", "link.retrying")),
});
showNews("link.connecting");

// Browsers grant a wake lock only to secure pages. Over plain HTTP on the local network, the phone may still lock.
const stayAwake = () => navigator.wakeLock?.request("screen").catch(() => {});

// After sleep the old socket can look open for a long while without being so.
function wake() {
  if (document.hidden) return;
  showNews("link.connecting");
  link.reconnect();
  stayAwake();
}
document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
addEventListener("pageshow", ({ persisted }) => (persisted ? wake() : stayAwake()));
addEventListener("pointerdown", () => link.isInTouch || link.reconnect());
addEventListener("hashchange", () => location.reload());
