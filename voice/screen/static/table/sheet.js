// The one dialog box, and the small questions that a command may need answered.

import { button, byId, draw, h, icon } from "../shared/dom.js";
import { t } from "../shared/texts.js";
import { on } from "./app.js";

const FEW = 6;

const sheet = byId("sheet");
let opened = 0;
let refresh = null;

// Opens the dialog. It is redrawn whenever the result of `inputs()` changes.
export function openSheet(title, contents, inputs = () => null) {
  const serial = ++opened;
  const close = () => button({ class: "round", "aria-label": t("close"), onclick: closeSheet }, icon("close"));
  refresh = () =>
    draw(sheet, [serial, inputs()], () => [
      h("header", {}, h("h2", { id: "sheet-title" }, title), close()),
      contents(),
    ]);
  refresh();
  if (!sheet.open) sheet.showModal();
  sheet.querySelector("[autofocus], .choices button, .menu button")?.focus();
}

export function closeSheet() {
  sheet.close();
}

export const isSheetOpen = () => sheet.open;

sheet.setAttribute("aria-labelledby", "sheet-title");
sheet.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
  const box = sheet.getBoundingClientRect();
  if (target === sheet && (x < box.left || x > box.right || y < box.top || y > box.bottom)) closeSheet();
});
on("redraw", () => sheet.open && refresh());

// Closes the sheet first, so that `then` may open another.
export const leaving = (then) => (value) => {
  closeSheet();
  then(value);
};

// A button for each option. The first nine also get a digit key.
export function choiceButtons(options, then, label = (option) => option) {
  const choice = (option, n) =>
    button(
      { "data-digit": n + 1, "data-key": `choice-${n}`, onclick: () => then(option) },
      h("span", { class: "whole-name" }, label(option)),
      n < 9 && h("kbd", { "aria-hidden": "true" }, n + 1),
    );
  return h("div", { class: ["row choices", options.length > FEW && "many"] }, options.map(choice));
}

export function pick(title, options, then, label) {
  if (options.length < 2) return options.forEach((only) => then(only));
  openSheet(title, () => choiceButtons(options, leaving(then), label));
}

export function entryForm(attributes, action, then) {
  const input = h("input", { required: true, autocomplete: "off", "data-key": "entry", ...attributes });
  const onsubmit = (event) => {
    event.preventDefault();
    then(attributes.type === "number" ? input.valueAsNumber : input.value);
    input.value = "";
  };
  return h("form", { class: "row", onsubmit }, input, h("button", { class: "primary" }, action));
}

export function askFor(title, attributes, then) {
  const field = { autofocus: true, "aria-label": title, "data-key": `answer-${opened}`, ...attributes };
  openSheet(title, () => entryForm(field, t("ok"), leaving(then)));
  sheet.querySelector("input").select();
}
