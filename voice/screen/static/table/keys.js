// The keyboard: what each key does here and now. `shared/presses.js` decides whether a press counts.

import { byId } from "../shared/dom.js";
import { BOUNCE_MS, keyActs } from "../shared/presses.js";
import { now, send } from "./app.js";
import { commandFor, pressOf, run } from "./commands.js";
import * as controls from "./controls.js";
import { hageleikKey } from "./hageleik.js";
import { lookAway, peekKey } from "./peek.js";
import { canOpenPhones, openPhones } from "./phones.js";
import { realKey } from "./real.js";

const VOLUME_STEP = 0.1;

// A key's action is { run, release, about, againMs }, where the last two are for `keyActs` in presses.js.
// With no `run`, the browser does what it usually does.
const CONTROLS = {
  m: { run: controls.toggleMicrophone },
  z: { run: controls.togglePushToTalk },
  t: { run: controls.toggleTalk },
  f: { run: controls.toggleFullscreen },
  "+": { run: () => controls.stepVolume(VOLUME_STEP), againMs: BOUNCE_MS },
  "-": { run: () => controls.stepVolume(-VOLUME_STEP), againMs: BOUNCE_MS },
  "/": { run: () => controls.openMenu({ typing: true }) },
  q: { run: () => canOpenPhones() && openPhones() },
};
const TALK = { run: () => controls.holdToTalk(true), release: () => controls.holdToTalk(false), againMs: 0 };
const SKIP = { run: () => send({ type: "skip" }) };
const BY_THE_BROWSER = {};

const releases = new Map(); // what letting go of a held key does, by the key's `code`
let typedIn = null; // the field in which the latest key went down

const openDialog = () => document.querySelector("dialog[open]");

function choice(key, within, about) {
  // Of several buttons with this digit, take the last: it belongs to a question that covers the others.
  const button = /^[1-9]$/.test(key) && [...within.querySelectorAll(`[data-digit="${key}"]`)].at(-1);
  return button && { run: () => button.click(), about, againMs: button.dataset.againMs && BOUNCE_MS };
}

function command(key, { shiftKey }) {
  const intent = (shiftKey && commandFor(key.toUpperCase())) || commandFor(key);
  return intent ? { run: () => run(intent), ...pressOf(intent) } : CONTROLS[key];
}

// An open dialog blocks the commands' keys. The menu is the exception, since it lists them.
function inDialog(dialog, key, event) {
  if (["Enter", "Escape", " "].includes(key)) return BY_THE_BROWSER;
  return choice(key, dialog) || (dialog.querySelector(".menu") && key.length === 1 && command(key, event));
}

function atTable(key, event) {
  if (key === "Escape" && now.state.lesson) return SKIP;
  const own = choice(key, byId("stage"), "scene") || hageleikKey(key) || realKey(key) || peekKey(key);
  if (own) return own;
  if (key === "Escape") return now.state.game === "warm_up" ? SKIP : { run: controls.openMenu };
  // Space means "Tomt glas!" wherever the focus is, but Enter presses a focused button.
  const isOnButton = event.target.closest("button");
  if (key === "Enter" && isOnButton) return BY_THE_BROWSER;
  return command(key, event) ?? (key === " " && isOnButton && BY_THE_BROWSER);
}

function actionOf(key, event) {
  if (key === "v") return TALK;
  const dialog = openDialog();
  return dialog ? inDialog(dialog, key, event) : atTable(key, event);
}

// Keys may repeat while typing, but the held key that opened the field must not be typed into it.
function type(field, key, event) {
  const isTyping = typedIn === field;
  const steps = field.type === "number" && (key === "ArrowUp" || key === "ArrowDown");
  const counts = keyActs(event, { againMs: isTyping ? 0 : BOUNCE_MS });
  if (counts) typedIn = field;
  if (steps || !(counts || isTyping)) event.preventDefault();
}

function press(event) {
  if (!now.state || !event.key || event.key === "Shift" || event.isComposing) return;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const field = event.target.closest("input, select");
  // In a number field, letters still work as command keys.
  const isText = !["Enter", "Escape"].includes(key) && !(field?.type === "number" && /^[a-z]$/.test(key));
  if (field && isText) return type(field, key, event);
  typedIn = null;

  const action = field && key === "Enter" ? BY_THE_BROWSER : actionOf(key, event);
  if (!action) return;
  const counts = keyActs(event, action);
  if (counts && !action.run) return;
  event.preventDefault();
  event.stopPropagation();
  if (!counts) return;
  if (key === " ") document.activeElement.blur(); // or letting go would press the focused button too
  if (action.release) releases.set(event.code, action.release);
  action.run();
}

addEventListener("keydown", press, true);

// A button that the mouse has clicked must not keep the focus: Enter or Space would press it again.
// In a dialog the focus goes back to its field, where the next letters are meant to go.
addEventListener("click", ({ detail }) => {
  if (!detail) return;
  document.activeElement.closest("button")?.blur();
  if (!document.activeElement.closest("input, select")) openDialog()?.querySelector("input[autofocus]")?.focus();
});

addEventListener("keyup", ({ code }) => {
  releases.get(code)?.();
  releases.delete(code);
});

// A key that is let go in another window sends no keyup here.
addEventListener("blur", () => {
  releases.forEach((release) => release());
  releases.clear();
  lookAway();
});
