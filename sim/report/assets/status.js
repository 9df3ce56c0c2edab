// Under a plan: what each enemy is doing, and what is left of its budgets.
import { activityAt } from "./activity.js";
import { button, decimal, html } from "./dom.js";
import { budgetsAt, lastEvent, searchAt } from "./moments.js";
import { beliefAt, sweptShare } from "./places.js";
import { badgeChip } from "./squad.js";

/** @type {(name: string, text: string, share: number, mark?: number) => HTMLElement} */
const gauge = (name, text, share, mark) =>
  html(
    "div.gauge.flow",
    { "data-gauge": name, "data-tip": `${name}: ${text}` },
    html("span.muted", name),
    html("b", text),
    html(
      "div.level",
      html("i", { style: `width:${100 * (share || 0)}%` }),
      mark !== undefined && html("u", { style: `left:${100 * mark}%` }),
    ),
  );

/**
 * @param {import("./moments.js").Actor} enemy
 * @param {number} t
 */
function gauges(enemy, t) {
  const { preset } = enemy;
  const search = searchAt(enemy, t);
  const budgets = preset && search && budgetsAt(enemy, preset, search, t);
  /** @type {(name: string, budget: { left: number, of: number } | undefined, digits: number, unit: string) => HTMLElement} */
  const left = (name, budget, digits, unit) =>
    budget
      ? gauge(name, `${budget.left.toFixed(digits)} of ${decimal(budget.of, 1)}${unit}`, budget.left / budget.of)
      : gauge(name, "–", 0);
  const belief = search && beliefAt(search, t);
  const swept = belief ? sweptShare(belief, t) : 0;
  const all =
    enemy.searches.length > 0
      ? [
          left("Time left", budgets?.time, 1, " s"),
          left("Travel left", budgets?.travel, 1, " m"),
          enemy.searches[0].beliefs
            ? gauge("Ruled out", belief ? `${(100 * swept).toFixed(0)}%` : "–", swept)
            : left("Inspections left", budgets?.inspections, 0, ""),
        ]
      : [];
  if (!preset?.awareness.enabled) return all;
  const meter = lastEvent(enemy, t, "awareness") ?? { value: 0, level: "unaware" };
  const text = `${meter.value.toFixed(2)} ${meter.level}`;
  return [...all, gauge("Awareness", text, meter.value, preset.awareness.suspicious_at)];
}

/**
 * A squad has a line for each enemy, until one is picked.
 * @param {import("./moments.js").Actor[]} enemies
 * @param {(id: string | null) => void} pick
 * @param {HTMLElement} planNote
 */
export function statusList(enemies, pick, planNote) {
  const list = html("ul");
  const rows = enemies.map((enemy) => {
    const name = html("b", enemy.id);
    const [doing, notes, dials] = [html("span"), html("small"), html("div.gauges.flow")];
    // The keyboard picks with the chooser, which is one stop however large the squad.
    const picker = enemy.badge && button(name, { tabindex: -1, class: "link plain" }, () => pick(enemy.id));
    const line = html("div.activity.flow", badgeChip(enemy), picker ?? name, doing, notes);
    const row = list.appendChild(html("li", { style: enemy.badge?.style }, line, dials));
    return { enemy, doing, notes, dials, line, row };
  });
  const count = html("span", `${enemies.length} enemies. Pick one to see all of its search.`);
  const showAll = button(`Show all ${enemies.length} enemies`, { tabindex: -1, class: "link plain" }, () => pick(null));
  const element = html("div.status", list, html("p.muted", enemies.length > 1 && [count, showAll], planNote));
  /** @type {(t: number, picked: string | null) => void} */
  const show = (t, picked) => {
    element.classList.toggle("squad", enemies.length > 1 && picked === null);
    count.hidden = picked !== null;
    showAll.hidden = picked === null;
    for (const { enemy, doing, notes, dials, line, row } of rows) {
      row.hidden = (picked ?? enemy.id) !== enemy.id;
      if (row.hidden) continue;
      const activity = activityAt(enemy, t);
      doing.textContent = activity.doing;
      notes.textContent = activity.notes.join(" · ");
      line.dataset.tip = [`${enemy.id}: ${activity.doing}`, ...activity.notes].join("\n");
      dials.replaceChildren(...gauges(enemy, t));
    }
  };
  return { element, show };
}
