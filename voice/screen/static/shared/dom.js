// Building the page. Text only ever enters as text nodes, so a name can't become markup.

const SVG = "http://www.w3.org/2000/svg";

function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value == null) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "vars") for (const key in value) element.style.setProperty(`--${key}`, value[key]);
    else if (name === "class") element.setAttribute("class", [value].flat().filter(Boolean).join(" "));
    else element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(children));
  return element;
}

// Arabic and Hebrew names are wrapped in Unicode isolates, or the browser would also reorder the text beside them.
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}](?:[\p{sc=Arabic}\p{sc=Hebrew}\p{M} ]*[\p{sc=Arabic}\p{sc=Hebrew}])?/gu;
const isolated = (child) => (typeof child === "string" ? child.replace(RIGHT_TO_LEFT, "\u2068$&\u2069") : child);

const present = (children) =>
  [children]
    .flat(Infinity)
    .filter((child) => child || child === 0)
    .map(isolated);

export const h = (tag, attributes = {}, ...children) => build(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS(SVG, tag), attributes, children);

export const shape = (name, attributes = {}) => svg("use", { href: `/art/shapes.svg#${name}`, ...attributes });

export const icon = (name, kind = "icon") => svg("svg", { class: kind, "aria-hidden": "true" }, shape(name));

export const button = (attributes, ...children) => h("button", { type: "button", ...attributes }, children);

export const byId = (id) => document.getElementById(id);

const drawn = new WeakMap();

const keyed = (element, key) => element.querySelector(`[data-key="${CSS.escape(key)}"]`);

// Redraws only when the inputs have changed, so that animations and clicks in progress survive other updates.
// The focus, what is typed in a form and how far a list is scrolled go to the new element with the same `data-key`.
export function draw(element, inputs, contents) {
  const signature = JSON.stringify([document.documentElement.lang, inputs]);
  if (drawn.get(element) === signature) return;
  drawn.set(element, signature);
  const focused = element.contains(document.activeElement) && document.activeElement.dataset.key;
  const fields = [...element.querySelectorAll("form input[data-key]")];
  const scrolled = [...element.querySelectorAll("[data-key]")]
    .filter((each) => each.scrollTop)
    .map((each) => [each.dataset.key, each.scrollTop]);
  element.replaceChildren(...present(contents()));
  for (const [key, top] of scrolled) keyed(element, key)?.scrollTo({ top });
  if (focused) keyed(element, focused)?.focus();
  for (const { dataset, value } of fields) {
    const field = keyed(element, dataset.key);
    if (field) field.value = value;
  }
}
