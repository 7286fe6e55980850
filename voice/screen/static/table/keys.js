// The keyboard.

import { byId } from "../shared/dom.js";
import { isDoubleKey } from "../shared/presses.js";
import { now, send } from "./app.js";
import { COMMANDS, commandFor, run } from "./commands.js";
import * as controls from "./controls.js";
import { hageleikKey } from "./hageleik.js";
import { lookAway, peekKey } from "./peek.js";
import { canOpenPhones, openPhones } from "./phones.js";
import { realKey } from "./real.js";
import { isSheetOpen } from "./sheet.js";

const VOLUME_STEP = 0.1;

const CONTROLS = {
  m: controls.toggleMicrophone,
  z: controls.togglePushToTalk,
  t: controls.toggleTalk,
  f: controls.toggleFullscreen,
  "+": () => controls.stepVolume(VOLUME_STEP),
  "-": () => controls.stepVolume(-VOLUME_STEP),
  "/": () => controls.openMenu({ typing: true }),
  q: () => canOpenPhones() && openPhones(),
};

const releases = new Map(); // what letting go of a held key does, by its place on the keyboard

function press(key, event) {
  const inSheet = isSheetOpen();
  const once = (action) => () => isDoubleKey(event) || action();
  // The last on the page, since a question lies over the rest.
  const choices = /^[1-9]$/.test(key) ? byId(inSheet ? "sheet" : "stage").querySelectorAll(`[data-digit="${key}"]`) : [];
  if (choices.length) return once(() => choices[choices.length - 1].click());
  if (key === "v") {
    return () => {
      controls.holdToTalk(true);
      releases.set(event.code, () => controls.holdToTalk(false));
    };
  }
  const shifted = event.shiftKey && commandFor(key.toUpperCase());
  if (shifted) return once(() => run(shifted));
  if (inSheet && (key.length > 1 || key === " ")) return null;
  const own = !inSheet && (hageleikKey(key) || realKey(key) || peekKey(key, (release) => releases.set(event.code, release)));
  if (own) return own;
  if (key === "Escape")
    return now.state.intro || now.state.game === "warm_up" ? () => send({ type: "skip" }) : controls.openMenu;
  // Space is the empty glass wherever the focus is; Enter belongs to a focused button.
  if (key === "Enter" && event.target.closest("button")) return null;
  const intent = commandFor(key);
  if (!intent) return CONTROLS[key];
  return COMMANDS[intent].repeats ? () => run(intent) : once(() => run(intent));
}

addEventListener("keydown", (event) => {
  if (!now.state || event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const field = event.target.closest("input, select");
  // A field for a number has no use for letters.
  if (field && key !== "Escape" && !(field.type === "number" && /^[a-z]$/.test(key))) return;
  const action = press(key, event);
  if (!action) return;
  event.preventDefault();
  if (key === " ") document.activeElement.blur(); // or letting go would press the focused button too
  if (!event.repeat) action();
});

// A button that the mouse has clicked must not keep Enter, which would press it again.
addEventListener("click", ({ detail, target }) => detail && target.closest("button")?.blur(), true);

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
