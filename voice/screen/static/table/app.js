// The table page's link to the program. `now` holds the program's latest messages, and the page is drawn from it.

import { Link } from "../shared/link.js";
import { shortNameIn } from "../shared/names.js";

export const now = { lobby: null, status: null, state: null, phones: { open: false } };

const listeners = {};

export const on = (type, listener) => (listeners[type] ??= []).push(listener);

function emit(type, message) {
  for (const listener of listeners[type] ?? []) listener(message);
}

export const redraw = () => emit("redraw");

let link;

function receive(message) {
  const lasting = message.type in now;
  if (lasting) now[message.type] = message;
  emit(message.type, message);
  if (lasting) redraw();
}

// Call this after every module has registered its listeners, so that none misses the first messages.
export function connect() {
  link = new Link({
    opened: () => emit("online"),
    closed: () => emit("offline"),
    sound: (wav) => emit("wav", wav),
    message: receive,
  });
}

export const send = (message) => link.send(message);

// The state's version lets the program drop a tap that was made on a state that has since changed.
export const tap = (intent, slots = {}) => send({ type: "intent", intent, slots, version: now.state.version });

export const can = (intent) => now.state?.intents?.includes(intent) ?? false;

// Those who wait for a seat come last.
export const everybody = () => [
  ...new Set([...(now.state.seats?.map((seat) => seat.name) ?? now.state.players), ...(now.state.joining ?? [])]),
];

export const shortName = (name) => shortNameIn(now.state, name);
