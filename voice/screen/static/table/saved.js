// The saved games: the latest is offered, and the other unfinished ones and the last finished one are listed.

import { button, draw, h } from "../shared/dom.js";
import { listed, t } from "../shared/texts.js";
import { redraw, send } from "./app.js";
import { PICTURES, kindOf } from "./kinds.js";

let discarding = null; // the id of the listed game that is being asked about

export const savedGames = ({ unfinished, finished }) => [...unfinished, ...(finished ? [finished] : [])];

export const openSaved = ({ id }) => send({ type: "resume", id });

const discard = ({ id }) => send({ type: "discard", id });

// `toSetUp` leaves this page for a new game.
export function showSaved(stage, lobby, error, toSetUp) {
  const [first, ...others] = savedGames(lobby);
  draw(stage, ["saved", first, others, error, discarding], () =>
    h(
      "div",
      { class: ["saved", others.length && "several"] },
      offer(first, first === lobby.finished, error, toSetUp),
      others.length > 0 &&
        h(
          "section",
          { class: "panel others" },
          h("h2", {}, t("saved.others")),
          h(
            "ul",
            { "data-key": "saved-games" },
            others.map((game) => row(game, game === lobby.finished)),
          ),
        ),
    ),
  );
}

function about(game, isFinished) {
  const when = new Date(game.saved_at * 1000).toLocaleString(document.documentElement.lang.replace("nn", "nb"), {
    day: "numeric",
    month: "long",
    hour: "2-digit",
    minute: "2-digit",
  });
  const progress = isFinished ? t("saved.finished") : game.round && t("gabong.round", game);
  return [when, progress, game.in_use && t("saved.in_use")].filter(Boolean).join(" · ");
}

const nameOf = (game) => t(`games.${kindOf(game)}.name`);

const openButton = (game, isFinished, look) =>
  button(
    { class: look, "data-key": `open-${game.id}`, onclick: () => openSaved(game) },
    t(isFinished ? "saved.reopen" : "resume.yes"),
  );

function offer(game, isFinished, error, toSetUp) {
  const open = openButton(game, isFinished, "primary");
  queueMicrotask(() => document.activeElement === document.body && open.focus());
  return h(
    "section",
    { class: "welcome", "data-about": game.id },
    h("div", { class: "picture" }, PICTURES[kindOf(game)]()),
    h("h1", {}, t(isFinished ? "saved.reopen_title" : "resume.title")),
    h("p", {}, `${nameOf(game)} · ${about(game, isFinished)}`),
    h("p", { class: "quiet names fit" }, listed(game.players)),
    h(
      "div",
      { class: "row" },
      open,
      button({ onclick: toSetUp }, t("resume.no")),
      !isFinished && button({ onclick: () => discard(game) }, t("resume.discard")),
    ),
    error && h("p", { class: "error", role: "alert" }, error),
  );
}

// In a list a click easily lands on the wrong game, so discarding one is asked about.
function row(game, isFinished) {
  const ask = (id) => () => {
    discarding = id;
    redraw();
  };
  const key = { "data-key": `discard-${game.id}` };
  const buttons =
    discarding === game.id
      ? [button({ onclick: () => discard(game) }, t("saved.discard_yes")), button({ ...key, onclick: ask(null) }, t("cancel"))]
      : [openButton(game, isFinished), !isFinished && button({ ...key, onclick: ask(game.id) }, t("saved.discard"))];
  return h(
    "li",
    { "data-about": game.id },
    h("div", {}, h("b", {}, nameOf(game)), h("p", {}, about(game, isFinished))),
    h("div", { class: "row" }, buttons),
    h("p", { class: "quiet" }, listed(game.players)),
  );
}
