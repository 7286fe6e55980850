// The one rule for keys, clicks and taps: a press acts once, on what the person saw when they began it.
//
// People decide on a press a little before it lands. So a press is dropped if, in the last MOMENT_MS,
//  - the same key or button was pressed already, or
//  - the key, or the spot on the screen, changed its meaning, unless the person's own earlier press changed it.
//
// A button's attributes steer this:
//  - `data-action` says what the button does. Without it, the label does.
//  - `data-about`, on the button or an ancestor, says what it applies to. A new value gives the button a new meaning.
//  - `data-again-ms` is the shortest time between two presses, for a button that is meant to be pressed repeatedly.
//  - `data-race` marks a button that acts on pointerdown, and not on the click.

import "./fit.js"; // imported first, so that text is fitted before the buttons are measured

const MOMENT_MS = 600;
// Two presses that are closer than this come from a bouncing key contact, not from a finger.
export const BOUNCE_MS = 50;

let snapshot = { buttons: [], topics: {} }; // the buttons and topics that the page has now
let changes = []; // recent changes to `snapshot`: { before, after, at, by }
let last = null; // the latest press that acted
let cause = null; // the latest press that the person expects to change the page
let down = null; // the mouse or finger press that is waiting for its click event

const actionOf = (button) =>
  JSON.stringify([
    button.closest("[data-about]")?.dataset.about,
    button.dataset.action ?? button.getAttribute("aria-label") ?? button.textContent,
  ]);

const holds = (box, { x, y }) => x >= box.left && x < box.right && y >= box.top && y < box.bottom;

const offered = () =>
  [...document.querySelectorAll("button")].map((button) => ({ action: actionOf(button), box: button.getBoundingClientRect() }));

// Records what the page shows now. `topics` are the named parts of the state that keys depend on (table/scene.js).
export function notePage(topics = snapshot.topics) {
  const at = performance.now();
  const before = snapshot;
  snapshot = { buttons: offered(), topics };
  changes = changes.filter((each) => at - each.at < MOMENT_MS);
  changes.push({ before, after: snapshot, at, by: cause && at - cause.at < MOMENT_MS ? cause : null });
}

new MutationObserver(() => notePage()).observe(document.body, {
  subtree: true,
  childList: true,
  attributeFilter: ["hidden", "open"],
});
for (const move of ["scroll", "resize"]) addEventListener(move, () => (snapshot = { ...snapshot, buttons: offered() }), true);

// Where buttons overlap, the last one in the document is on top.
const meaning = (press, { buttons, topics }) =>
  press.key ? topics[press.about] : buttons.findLast(({ box }) => holds(box, press))?.action;

const repeats = (press, earlier) => (press.key ? press.key === earlier?.key : earlier?.box && holds(earlier.box, press));

function acts(press) {
  const isSecond = repeats(press, last) && press.at - last.at < (press.againMs ?? MOMENT_MS);
  const meantOther = ({ before, after, at, by }) =>
    press.at - at < MOMENT_MS &&
    (!by || repeats(press, by)) &&
    ![undefined, meaning(press, after), meaning(press, snapshot)].includes(meaning(press, before));
  if (isSecond || changes.some(meantOther)) return false;
  last = press;
  // With a race button or repeated presses, the person can't know which press will change the page.
  if (!press.isRace && press.againMs === undefined) cause = press;
  return true;
}

// Whether a key press should act. `about` names the topic that the key depends on, if any. A held key acts once.
export const keyActs = ({ key, repeat, timeStamp }, { about, againMs } = {}) =>
  !repeat && acts({ key: key.toLowerCase(), at: timeStamp, about, againMs });

function drop(event) {
  event.stopPropagation();
  event.preventDefault();
}

const isField = ({ target }) => target.closest("input, select, label");

addEventListener(
  "pointerdown",
  (event) => {
    if (isField(event)) return;
    const button = event.target.closest("button");
    const { againMs, race } = button?.dataset ?? {};
    const press = {
      x: event.clientX,
      y: event.clientY,
      at: event.timeStamp,
      box: button?.getBoundingClientRect(),
      againMs: againMs && Number(againMs),
      isRace: race !== undefined,
    };
    down = { press, button, action: button && actionOf(button), counts: acts(press) };
    if (!down.counts) drop(event);
  },
  true,
);

// The browser sends no click if the button was redrawn while the mouse was down, so that click is made here.
addEventListener(
  "pointerup",
  ({ pointerType, target }) => {
    const button = target.closest("button");
    const isRedrawn = down?.button && !down.button.isConnected && button && actionOf(button) === down.action;
    if (pointerType === "mouse" && isRedrawn && down.counts && !down.press.isRace) button.click();
  },
  true,
);

addEventListener(
  "click",
  (event) => {
    if (!down || !event.detail || isField(event)) return; // from a key or a screen reader, or into a field
    const [{ press, action, counts }, button] = [down, event.target.closest("button")];
    down = null;
    if (!counts || press.isRace || (action && button && actionOf(button) !== action)) drop(event);
    else press.at = event.timeStamp;
  },
  true,
);
