// The sound check: choose the microphone and the speaker, press one button, and learn what to mend.

import { button, draw, h, icon } from "../shared/dom.js";
import { t } from "../shared/texts.js";

const ROLES = ["microphone", "speaker"];
const MARKS = { ok: "✓", note: "!", fault: "✕" };
const SECONDS = 10;

const box = h("dialog", { id: "sound-check", "aria-labelledby": "sound-check-title" });
document.head.append(h("link", { rel: "stylesheet", href: "/table/sound-check.css" }));
document.body.append(box);

const state = { devices: null, findings: [], isRunning: false, isUnavailable: false };
let choosing = Promise.resolve();

// `wrap` wraps the click handler, so that the menu can close before this dialog opens.
export const soundCheckButton = (wrap = (action) => action) =>
  button({ "data-key": "sound-check", onclick: wrap(open) }, t("sound.title"));

async function ask(method, path, body) {
  // With no referrer, some browsers name no origin, and the server refuses that.
  const response = await fetch(`/sound/${path}`, { method, body: JSON.stringify(body), referrerPolicy: "same-origin" });
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

function change(changes) {
  Object.assign(state, changes);
  draw(box, state, contents);
}

const unavailable = () => change({ isUnavailable: true, isRunning: false });

function open() {
  change({ isUnavailable: false, findings: [] });
  box.showModal();
  ask("GET", "devices").then((devices) => change({ devices }), unavailable);
}

function choose(role, chosen) {
  change({ devices: { ...state.devices, [role]: { ...state.devices[role], chosen } }, findings: [] });
  const choice = Object.fromEntries(ROLES.map((each) => [each, state.devices[each].chosen]));
  choosing = choosing.then(() => ask("PUT", "devices", choice)).catch(unavailable);
}

async function run() {
  if (state.isRunning) return;
  change({ isRunning: true, isUnavailable: false, findings: [] });
  await choosing;
  await ask("POST", `check/${document.documentElement.lang}`).then(
    (findings) => change({ findings, isRunning: false }),
    unavailable,
  );
}

const contents = () => [
  h(
    "header",
    {},
    h("h2", { id: "sound-check-title" }, t("sound.title")),
    button({ class: "round", "aria-label": t("close"), onclick: () => box.close() }, icon("close")),
  ),
  h("div", { class: "devices" }, ROLES.map(chooser)),
  h("div", { class: "outcome", role: "status" }, outcome()),
  button(
    { class: "primary", "data-key": "run", autofocus: true, "aria-disabled": String(state.isRunning), onclick: run },
    t(state.findings.length ? "sound.again" : "sound.run"),
  ),
];

function chooser(role) {
  const { names, chosen } = state.devices?.[role] ?? { names: [], chosen: null };
  // The settings may name a device that was left at home, or a part of a name.
  const options = [...new Set([null, ...names, chosen])];
  return h(
    "label",
    {},
    t(`sound.${role}`),
    h(
      "select",
      {
        "data-key": role,
        disabled: state.isRunning || !state.devices,
        onchange: ({ target }) => choose(role, options[target.selectedIndex]),
      },
      options.map((name) => h("option", { selected: name === chosen }, name ?? t("sound.default"))),
    ),
  );
}

function outcome() {
  if (state.isUnavailable) return h("p", {}, t("sound.unavailable"));
  if (state.isRunning)
    return [h("p", { class: "ask" }, t("sound.speak")), h("div", { class: "time", vars: { seconds: `${SECONDS}s` } })];
  return state.findings.length ? h("ul", {}, state.findings.map(finding)) : h("p", { class: "quiet" }, t("sound.about"));
}

function finding({ verdict, key, values }) {
  const blanks = { seconds: values.seconds?.toFixed(1).replace(".", ",") };
  return h(
    "li",
    { class: verdict, "data-finding": key, title: values.name || values.cause },
    h("span", { class: "mark", "aria-hidden": "true" }, MARKS[verdict]),
    h("b", {}, t(`sound.found.${key}`, blanks)),
    verdict !== "ok" && h("span", { class: "quiet" }, t(`sound.cure.${key}`)),
  );
}
