// What the page knows, and how it answers. The program's latest messages are the only truth.

import { Link } from "../shared/link.js";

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

// Once every part is listening.
export function connect() {
  link = new Link({
    opened: () => emit("online"),
    closed: () => emit("offline"),
    sound: (wav) => emit("wav", wav),
    message: receive,
  });
}

export const send = (message) => link.send(message);

// The version lets the program drop a tap that was made before it had moved on.
export const tap = (intent, slots = {}) => send({ type: "intent", intent, slots, version: now.state.version });

export const can = (intent) => now.state?.intents?.includes(intent) ?? false;

export const everybody = () => now.state.seats?.map((seat) => seat.name) ?? now.state.players;

const LONG_NAME = 12;

// From the shortest: "Anna", "Anna L." and "Anna Lindqvist" for Anna Maria Lindqvist.
function shortForms(name) {
  const [first, ...rest] = name.split(" ");
  const last = rest.at(-1);
  return last ? [first, `${first} ${[...last][0]}.`, `${first} ${last}`] : [name];
}

// Where there is little room: the shortest form that fits nobody else at the table.
export function shortName(name) {
  if (name.length <= LONG_NAME) return name;
  const taken = everybody().flatMap((other) => (other === name ? [] : shortForms(other)));
  return shortForms(name).find((form) => !taken.includes(form)) ?? name;
}
