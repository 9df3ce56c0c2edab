// The reasons under a replay.
import { button, html, outcomeChip, seconds, unbroken } from "./dom.js";
import { whyUnchecked } from "./overlay.js";
import { badgeChip } from "./squad.js";
import { drawTable } from "./table.js";

/** @param {Run} run */
function changeList({ changes, changes_note: note }) {
  if (!changes) return [];
  const items = changes.map(({ options, from, outcome, fate }) => {
    const was = Object.values(from).map(String).join(" and ");
    return html(
      "li",
      html("span", html("code", options), " ", html("small", `from\u00a0${was}`)),
      outcomeChip(fate ?? outcome),
    );
  });
  return [
    html("h3", "What would flip the outcome"),
    html(
      "p.muted",
      items.length > 0
        ? "The smallest changes first. Each was confirmed by runs with nearby values and start times."
        : note
          ? "No change that was tried reliably does."
          : "No change to one parameter, up to tenfold, does.",
    ),
    html("ul.changes", items),
    ...(note ? [html("p.muted", note)] : []),
  ];
}

/**
 * In a squad, it folds away.
 * @param {Run} run
 * @param {import("./moments.js").Actor} enemy
 * @param {boolean} open
 */
function guessTable(run, enemy, open) {
  const { id, searches, badge } = enemy;
  const search = searches[searches.length - 1];
  const title = `The guesses of ${id}${searches.length > 1 ? ", in its last search" : ""}`;
  const table = drawTable({
    type: "table",
    title: badge ? "" : title,
    caption: "",
    columns: ["#", "Source", "Weight", "Checked, or why not"].map((label) => ({ label, kind: "number" })),
    rows: search.predictions.map(({ source, weight, checked_s: at }, index) => [
      index + 1,
      source,
      weight,
      at === null ? whyUnchecked(run, id, search, index) : `✓ ${seconds(at)}`,
    ]),
  });
  if (!badge) return table;
  const checked = search.predictions.filter(({ checked_s }) => checked_s !== null).length;
  const tally = html("small", `${checked} of ${search.predictions.length} checked`);
  return html("details", { open }, html("summary", badgeChip(enemy), " ", html("b", title), " ", tally), table);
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
      "p.miss",
      html("code", cause),
      ` ${unbroken(text)} `,
      button("Show", { class: "link plain" }, () => seek(t)),
    ),
  );
  // A belief's guesses are too many to list, and the plan shows them.
  const searchers = actors.filter(({ searches }) => searches.length > 0 && !searches[0].beliefs);
  const tables = searchers.map((enemy, index) => guessTable(run, enemy, index === 0));
  const why =
    misses.length > 0
      ? [html("h3", "Why it missed"), html("p.muted", "Judged from the true path, which no enemy had."), ...misses]
      : [];
  return [html("div", why, changeList(run)), html("div", tables)];
}
