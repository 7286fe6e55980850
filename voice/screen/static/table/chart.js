// A line chart of everybody's Gabong total, round by round.

import { h, svg } from "../shared/dom.js";
import { t } from "../shared/texts.js";
import { shortName } from "./app.js";

const [WIDTH, HEIGHT] = [460, 500];
const [LEFT, TOP, BOTTOM] = [46, 16, 466];
const [LABEL_WIDTH, WIDE_LABEL_WIDTH, LABEL_HEIGHT] = [108, 210, 34];
const LABEL_GAP = 12;
const LONG_LABEL = 10; // letters
const MOST_TICKS = 10;

// `names` are in the order of the standings, and the leader is drawn on top.
export function chart(state, names, colour) {
  const rounds = Math.max(state.history.length, 1);
  const before = state.history[0].round - 1; // a very long match shows only its latest rounds
  const totals = state.history.flatMap((round) => Object.values(round.totals));
  const [least, most] = [Math.min(0, ...totals), Math.max(50, ...totals)];
  const step = tidyStep((most - least) / 5);
  const [low, high] = [Math.floor(least / step) * step, Math.ceil(most / step) * step];
  const labelWidth = names.some((name) => shortName(name).length > LONG_LABEL) ? WIDE_LABEL_WIDTH : LABEL_WIDTH;
  const labelHeight = Math.min(LABEL_HEIGHT, (BOTTOM - TOP) / names.length);
  const right = WIDTH - labelWidth - LABEL_GAP;
  const x = (round) => LEFT + ((right - LEFT) * round) / rounds;
  const y = (points) => BOTTOM - ((BOTTOM - TOP) * (points - low)) / (high - low);

  const lines = names.map((name) => {
    const played = state.history.flatMap((round, n) => (name in round.totals ? [[n + 1, round.totals[name]]] : []));
    const start = before && played.length ? [] : [[(played[0]?.[0] ?? 1) - 1, 0]];
    const points = [...start, ...played].map(([round, total]) => [x(round), y(total)]);
    return { name, points, label: points.at(-1)[1] };
  });
  spread(lines, labelHeight);

  const levels = Array.from({ length: (high - low) / step + 1 }, (_, n) => low + n * step);
  const ticks = Array.from({ length: rounds }, (_, n) => n + 1).filter((n) => n % Math.ceil(rounds / MOST_TICKS) === 0);
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": t("gabong.chart") },
    levels.map((level) => [
      svg("line", { class: "rule", x1: LEFT, x2: right, y1: y(level), y2: y(level) }),
      svg("text", { x: LEFT - 8, y: y(level) + 6, "text-anchor": "end" }, String(level)),
    ]),
    ticks.map((round) => svg("text", { x: x(round), y: HEIGHT - 6, "text-anchor": "middle" }, String(before + round))),
    lines.reverse().map(({ name, points }) =>
      svg(
        "g",
        { class: state.leaders.includes(name) && "leader", vars: { colour: colour(name) } },
        svg("polyline", { points: points.join(" ") }),
        points.slice(1).map(([cx, cy]) => svg("circle", { cx, cy, r: 5 })),
      ),
    ),
  );
  // The labels are HTML, since text in an SVG can neither wrap nor be shrunk by fit.js.
  const labels = lines.map(({ name, label }) =>
    h("bdi", { class: "label fit", vars: { colour: colour(name), at: label / HEIGHT } }, shortName(name)),
  );
  const vars = { ratio: WIDTH / HEIGHT, "label-width": labelWidth / WIDTH, "label-height": labelHeight / HEIGHT };
  return h("div", { vars }, picture, labels);
}

function tidyStep(rough) {
  const power = 10 ** Math.floor(Math.log10(rough));
  return [1, 2, 5, 10].map((times) => times * power).find((step) => step >= rough);
}

// Moves the labels apart, keeping their order and staying inside the picture.
function spread(lines, height) {
  const downwards = [...lines].sort((a, b) => a.label - b.label);
  let limit = TOP;
  for (const line of downwards) limit = (line.label = Math.max(line.label, limit)) + height;
  limit = BOTTOM;
  for (const line of downwards.reverse()) limit = (line.label = Math.min(line.label, limit)) - height;
}
