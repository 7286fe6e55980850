// One press, one deed. The second half of a double click would land on whatever the first brought up.

const DOUBLE_CLICK_MS = 500;
const DOUBLE_KEY_MS = 350;

let clickedAt = -Infinity;
let lastKey = { key: null, at: -Infinity };

// A button that is meant to be pressed again and again says how soon, in `data-again-ms`.
addEventListener(
  "click",
  (event) => {
    if (!event.detail || event.target.closest("input, select, label")) return;
    const soonest = Number(event.target.closest("[data-again-ms]")?.dataset.againMs ?? DOUBLE_CLICK_MS);
    if (event.detail > 1 && event.timeStamp - clickedAt < soonest) {
      event.stopPropagation();
      event.preventDefault();
    } else clickedAt = event.timeStamp;
  },
  true,
);

export function isDoubleKey({ key, timeStamp }) {
  if (key === lastKey.key && timeStamp - lastKey.at < DOUBLE_KEY_MS) return true;
  lastKey = { key, at: timeStamp };
  return false;
}
