// The table page's entry point. It chooses the stage: the main area, which shows set-up or one of the games.

import { byId, draw, h } from "../shared/dom.js";
import { notePage } from "../shared/presses.js";
import { setLanguage, t } from "../shared/texts.js";
import { connect, now, on } from "./app.js";
import { drawControls } from "./controls.js";
import { dealtTable } from "./dealt.js";
import { countTable, hageleikTable } from "./hageleik.js";
import "./keys.js";
import { drawLesson } from "./lesson.js";
import "./moments.js";
import { drawNotices } from "./notices.js";
import { realTable } from "./real.js";
import { topics } from "./scene.js";
import { scoreTable } from "./scores.js";
import { setUp } from "./setup.js";
import { drawVoice } from "./voice.js";
import { warmUp } from "./warm-up.js";

let hasClosed = false;

function stageFor({ game, cards, phase }) {
  if (hasClosed) return goodbye;
  if (game === "gabong")
    return cards === "dealt" && phase !== "round_over" && phase !== "over" ? dealtTable : scoreTable;
  if (!game) return setUp;
  return { hageleik: cards === "real" ? realTable : hageleikTable, count: countTable, warm_up: warmUp }[game] ?? plain;
}

// For a game with no stage of its own: whose turn it is, and who plays.
function plain(stage, { paused, phase, turn, players }) {
  const title = paused ? t("table.paused") : phase === "over" ? t("table.over") : t("table.turn", { name: turn });
  draw(stage, [title, players], () => h("section", { class: "welcome" }, h("h1", {}, title), h("p", {}, players.join(", "))));
}

function goodbye(stage) {
  draw(stage, "goodbye", () =>
    h("section", { class: "welcome" }, h("h1", {}, t("goodbye.title")), h("p", {}, t("goodbye.text"))),
  );
}

function redraw() {
  if (!now.state || !now.status || !(now.state.game || now.lobby)) return;
  setLanguage(now.state.game ? now.state.lang : now.lobby.lang);
  stageFor(now.state)(byId("stage"), now.state);
  drawLesson();
  drawVoice();
  drawControls();
  drawNotices();
  const about = topics();
  byId("stage").dataset.about = about.scene;
  for (const button of document.querySelectorAll("[data-topic]")) button.dataset.about = about[button.dataset.topic];
  notePage(about);
}

on("redraw", redraw);
on("closed", () => {
  hasClosed = true;
  redraw();
  document.body.classList.add("closed");
});
on("online", () => {
  hasClosed = false;
  document.body.classList.remove("closed");
  byId("offline").hidden = true;
});
on("offline", () => {
  document.body.classList.remove("listening");
  byId("listening").textContent = t("voice.deaf");
  byId("offline").textContent = t("table.offline");
  byId("offline").hidden = hasClosed;
});

connect();
