// Gabong's standings, round by round, and the counting of hands at a table with real cards.

import { RANKS } from "../shared/cards.js";
import { button, draw, h, icon } from "../shared/dom.js";
import { outcome, ranking, roundLine } from "../shared/gabong.js";
import { t } from "../shared/texts.js";
import { can, redraw, shortName, tap } from "./app.js";
import { chart } from "./chart.js";
import { commandButton, correctRound, correctTotal } from "./commands.js";
import { crib } from "./crib.js";
import { phonesButton } from "./phones.js";
import { anotherGame, highlights } from "./ending.js";
import { areTooFew, headline, question } from "./parts.js";
import { colourOf } from "./ring.js";
import { entryForm, isSheetOpen } from "./sheet.js";

let picked = { version: null, ranks: [] }; // cards clicked for the hand that is asked for

export function scoreTable(stage, state) {
  if (picked.version !== state.version) picked = { version: state.version, ranks: [] };
  const seats = [...new Set([...state.players, ...Object.keys(state.scores)])];
  const colour = (name) => colourOf(seats.indexOf(name));
  const names = ranking(state);
  let fresh = false;
  draw(stage, [{ ...state, at: 0, awake: 0, can_say: 0 }, picked], () => {
    fresh = true;
    return [
      headline(title(state), falseGabong(state) || roundLine(state), phonesButton() || t(`gabong.scoring_${state.scoring}`)),
      h(
        "div",
        { class: "scores" },
        h("section", { class: "panel sheet" }, standings(state, names, colour)),
        h(
          "div",
          { class: "aside" },
          state.phase === "score" && !state.paused
            ? handEntry(state)
            : [
                state.history.length
                  ? h("figure", { class: "panel chart" }, chart(state, names, colour))
                  : crib(state),
                highlights(state),
                h("div", { class: "entry" }, actions(state)),
              ],
        ),
        question(state),
      ),
    ];
  });
  if (!fresh) return;
  stage.querySelector(".sheet").scrollLeft = Number.MAX_SAFE_INTEGER; // the latest rounds
  if (!isSheetOpen() && !picked.ranks.length) stage.querySelector(".entry input")?.focus();
}

const falseGabong = ({ phase, gabong }) => phase === "score" && gabong && commandButton("false_gabong", { look: "small" });

function title(state) {
  if (state.paused) return t(areTooFew() ? "table.too_few" : "table.paused");
  if (state.phase === "score") return t("gabong.hand_of", { name: shortName(state.turn) });
  if (state.phase === "who") return t(state.asking.kind === "who_gabong" ? "commands.gabong" : "commands.out");
  if (state.phase !== "play") return outcome(state);
  return t("gabong.deals", { name: shortName(state.dealer), starter: shortName(state.turn) });
}

function actions(state) {
  if (state.phase === "over") return anotherGame();
  if (state.paused && areTooFew())
    return h("div", { class: "row" }, commandButton("back", { look: "primary" }), commandButton("join"), commandButton("add_computer"));
  const main = ["unpause", "next_round", "gabong"].find(can);
  return h(
    "div",
    { class: "row" },
    main && commandButton(main, { look: "primary" }),
    commandButton("out"),
    commandButton("add_computer"),
  );
}

function standings(state, names, colour) {
  const counting = state.phase === "score";
  const cell = (name, round) =>
    h(
      "td",
      {},
      name in round.points
        ? button(
            {
              class: ["bare", round.out === name && "out"],
              title: t("commands.correct"),
              disabled: !can("correct"),
              onclick: () => correctRound(name, round),
            },
            scoreIn(state, round, name),
          )
        : "–",
      round.halved.includes(name) && h("abbr", { class: "halved", title: t("gabong.halved") }, "/2"),
    );
  function counted(name) {
    if (name === state.out) return t("gabong.out");
    if (!(name in state.hands)) return state.players.includes(name) ? "…" : "–";
    const onclick = () => correctRound(name, { round: state.round, hands: state.hands });
    return button({ class: "bare", title: t("commands.correct"), disabled: !can("correct"), onclick }, state.hands[name]);
  }
  const setByHand = state.set_totals ?? [];
  const legend = [
    t(state.scoring === "book" ? "gabong.legend_book" : "gabong.legend"),
    state.history.some((round) => round.halved.length) && ` /2: ${t("gabong.halved")}`,
    setByHand.length > 0 && ` *: ${t("gabong.set_by_hand")}`,
    state.joining.length > 0 && ` ${t("gabong.joining", { names: state.joining.join(", ") })}`,
  ];
  const row = (name) =>
    h(
      "tr",
      {
        class: [
          state.history.length && state.leaders.includes(name) && "leader",
          counting && state.turn === name && "asked",
        ],
        "data-name": name,
        vars: { colour: colour(name) },
      },
      h(
        "th",
        { scope: "row" },
        h("span", { class: "who" }, icon("lantern", "lantern"), h("bdi", { class: "fit", title: name }, shortName(name))),
      ),
      state.history.map((round) => cell(name, round)),
      counting && h("td", { class: "counting" }, counted(name)),
      h(
        "td",
        { class: "total" },
        setByHand.includes(name) && h("abbr", { class: "by-hand", title: t("gabong.set_by_hand") }, "*"),
        button(
          {
            class: "bare",
            title: t("commands.set_total"),
            disabled: !can("set_total"),
            onclick: () => correctTotal(name),
          },
          state.scores[name],
        ),
      ),
    );
  const heads = [
    "",
    ...state.history.map(({ round }) => t("gabong.round_short", { round })),
    ...(counting ? [t("gabong.now")] : []),
    t("gabong.total"),
  ];
  return h(
    "table",
    { vars: { rows: names.length + 1, columns: heads.length } },
    (state.history.length > 0 || setByHand.length > 0 || state.joining.length > 0) && h("caption", {}, legend),
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        heads.map((head) => h("th", { scope: "col" }, head)),
      ),
    ),
    h("tbody", {}, names.map(row)),
  );
}

// Where one player collects it all, the others' cells show what was taken from their hands.
const scoreIn = (state, round, name) =>
  state.scoring === "book" && round.out !== name ? `(${round.hands[name] ?? 0})` : round.points[name];

function handEntry(state) {
  const change = (ranks) => {
    picked = { ...picked, ranks };
    redraw();
  };
  const rank = (label, n) =>
    button({ class: "rank", "data-key": `rank-${label}`, "data-again-ms": 0, onclick: () => change([...picked.ranks, n + 1]) }, label);
  const labels = picked.ranks.map((number) => RANKS[number - 1]).join(" + ");
  const total = picked.ranks.reduce((sum, number) => sum + state.rank_points[number - 1], 0);
  return h(
    "section",
    { class: "panel entry whole" },
    h("p", { class: "quiet" }, t("gabong.give_cards")),
    h("div", { class: "row" }, RANKS.map(rank)),
    h("p", { class: "picked" }, picked.ranks.length > 0 && `${labels} = ${t("gabong.points", { n: total })}`),
    h(
      "div",
      { class: "row" },
      button(
        { disabled: !picked.ranks.length, onclick: () => change(picked.ranks.slice(0, -1)) },
        t("gabong.take_back"),
      ),
      button(
        { class: "primary", disabled: !picked.ranks.length, onclick: () => tap("hand", { ranks: picked.ranks }) },
        t("gabong.count_cards"),
      ),
    ),
    h("p", { class: "quiet" }, t("gabong.give_points")),
    entryForm(
      { type: "number", min: 0, max: 999, "data-key": `points-${state.round}-${state.turn}`, "aria-label": t("gabong.hand_of", { name: state.turn }) },
      t("ok"),
      (points) => tap("points", { points }),
    ),
  );
}
