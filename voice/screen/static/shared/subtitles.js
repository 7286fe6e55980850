// Shows each line that the laptop says, for a little longer than it takes to say it.

import { h } from "./dom.js";

const FRESH_MS = 4000;
const MS_A_LETTER = 80; // a little slower than the voice
const LONG_LINE = 62; // in letters; a longer line gets more room

let fading;

export function showSubtitle(element, text) {
  element.replaceChildren(text && h("span", { class: ["fit", text.length > LONG_LINE && "long"] }, text));
  clearTimeout(fading);
  fading = setTimeout(() => element.replaceChildren(), FRESH_MS + text.length * MS_A_LETTER);
}
