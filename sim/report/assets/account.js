// The words and figures beside a replay.
import { button, decimal, html, outcomeChip, seconds, unbroken, whenSized } from "./dom.js";
import { SLACK_S, activityAt, budgetsAt, eventsUntil, searchAt } from "./moments.js";
import { whyUnchecked } from "./overlay.js";
import { drawTable } from "./table.js";

/** @type {(name: string, text: string, share: number, mark?: number) => HTMLElement} */
const gauge = (name, text, share, mark) =>
  html(
    "div",
    { class: "gauge", "data-gauge": name },
    html("span", {}, name),
    html("b", {}, text),
    html(
      "div",
      { class: "level" },
      html("i", { style: `width:${100 * (share || 0)}%` }),
      mark !== undefined && html("u", { style: `left:${100 * mark}%` }),
    ),
  );

/**
 * @param {import("./moments.js").Actor} enemy
 * @param {number} t
 */
export function gauges(enemy, t) {
  const { preset } = enemy;
  const search = searchAt(enemy, t);
  const budgets = preset && search && budgetsAt(enemy, preset, search, t);
  /** @type {(name: string, budget: { left: number, of: number } | undefined, digits: number, unit: string) => HTMLElement} */
  const left = (name, budget, digits, unit) =>
    budget
      ? gauge(name, `${budget.left.toFixed(digits)} of ${decimal(budget.of, 1)}${unit}`, budget.left / budget.of)
      : gauge(name, "–", 0);
  const meter = eventsUntil(enemy.events, t, "awareness").at(-1) ?? { value: 0, level: "unaware" };
  return html(
    "div",
    { class: "gauges" },
    html("div", { class: "activity" }, html("b", {}, enemy.id), html("span", {}, activityAt(enemy, t))),
    enemy.searches.length > 0 && [
      left("Time left", budgets?.time, 1, " s"),
      left("Travel left", budgets?.travel, 1, " m"),
      left("Inspections left", budgets?.inspections, 0, ""),
    ],
    preset?.awareness.enabled &&
      gauge("Awareness", `${meter.value.toFixed(2)} ${meter.level}`, meter.value, preset.awareness.suspicious_at),
  );
}

/**
 * The run's story, in which each line leads to its time.
 * @param {Run} run
 * @param {(t: number) => void} seek
 */
export function storyList({ story }, seek) {
  const items = story.map(({ t, text }) =>
    html(
      "li",
      {},
      button(html("span", {}, html("time", {}, seconds(t)), html("span", {}, unbroken(text))), {}, () => seek(t)),
    ),
  );
  const list = html("ol", {}, items.length > 0 ? items : html("li", { class: "muted" }, "No enemy noticed anything."));
  let current = -1;
  const follow = () => (list.scrollTop = (items[current]?.offsetTop ?? 0) - list.clientHeight / 3);
  whenSized(list, follow);
  /** @param {number} t */
  const show = (t) => {
    const latest = story.findLastIndex((line) => line.t <= t + SLACK_S);
    if (latest === current) return;
    current = latest;
    items.forEach((item, index) => {
      item.className = index > latest ? "later" : story[index].t === story[latest].t ? "now" : "";
    });
    follow();
  };
  return { element: html("div", { class: "story" }, html("h3", {}, "What happened"), list), show };
}

/** @param {Run} run */
function changeList({ changes }) {
  if (!changes) return [];
  const items = changes.map(({ options, from, outcome }) => {
    const was = Object.values(from).map(String).join(" and ");
    return html(
      "li",
      {},
      html("span", {}, html("code", {}, options), " ", html("small", {}, `from\u00a0${was}`)),
      outcomeChip(outcome),
    );
  });
  return [
    html("h3", {}, "What would flip the outcome"),
    html(
      "p",
      { class: "muted" },
      items.length > 0
        ? "The smallest changes first. Each was confirmed by a run."
        : "No change to one parameter, up to tenfold, does.",
    ),
    html("ul", { class: "changes" }, items),
  ];
}

/**
 * Why it missed, what would flip the outcome, and each enemy's last guesses.
 * @param {Run} run
 * @param {import("./moments.js").Actor[]} actors
 * @param {(t: number) => void} seek
 */
export function reasons(run, actors, seek) {
  const misses = run.misses.map(({ cause, text, t }) =>
    html(
      "p",
      { class: "miss" },
      html("code", {}, cause),
      ` ${unbroken(text)} `,
      button("Show", { class: "link" }, () => seek(t)),
    ),
  );
  const searchers = actors.filter(({ searches }) => searches.length > 0).slice(0, 4);
  const tables = searchers.map(({ id, searches }) => {
    const search = searches[searches.length - 1];
    return drawTable({
      type: "table",
      title: `The guesses of ${id}${searches.length > 1 ? ", in its last search" : ""}`,
      caption: "",
      columns: ["#", "Source", "Weight", "Checked, or why not"].map((label) => ({ label, kind: "number" })),
      rows: search.predictions.map(({ source, weight, checked_s: at }, index) => [
        index + 1,
        source,
        weight,
        at === null ? whyUnchecked(run, id, search, index) : `✓ ${seconds(at)}`,
      ]),
    });
  });
  const why =
    misses.length > 0
      ? [
          html("h3", {}, "Why it missed"),
          html("p", { class: "muted" }, "Judged from the true path, which no enemy had."),
          ...misses,
        ]
      : [];
  return [html("div", {}, why, changeList(run)), html("div", {}, tables)].filter((part) => part.hasChildNodes());
}
