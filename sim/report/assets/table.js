// A table that sorts, and that filters and pages when it is long.
import { button, decimal, html } from "./dom.js";

const ROWS_ON_A_PAGE = 25;

/**
 * @param {number | null} value
 * @param {Axis} axis
 */
export function figureText(value, { kind }, digits = 1) {
  if (value === null) return "–";
  if (kind === "share") return `${decimal(100 * value, digits)}%`;
  if (kind === "points") return `${value > 0 ? "+" : ""}${decimal(100 * value, digits)}`;
  return decimal(value, Math.abs(value) < 1 ? 3 : 2);
}

/**
 * @param {Titled & { type: string }} block
 * @param {import("./dom.js").Child[]} content
 */
export function titledFigure({ type, title, caption }, ...content) {
  const heading = html("figcaption", title && html("h3", title), caption && html("p.muted", caption));
  return html(`figure.${type.replace("_", "-")}`, heading, content);
}

/** @param {HTMLElement[]} parts */
export const scrollingTable = (...parts) => html("div.scroller", html("table", parts));

/** @type {(a: Cell, b: Cell) => number} */
const compareCells = (a, b) =>
  typeof a === "number" && typeof b === "number" ? a - b : String(a).localeCompare(String(b), "en", { numeric: true });

/**
 * Writes a column's numbers with the same decimals, so that their points line up.
 * @param {Cell[][]} rows
 * @param {number} column
 * @param {Axis} axis
 * @returns {(cell: Cell) => string}
 */
function columnWriter(rows, column, axis) {
  const [scale, unit] = axis.kind === "share" ? [100, "%"] : [1, ""];
  const sizes = rows.flatMap(({ [column]: cell }) => (typeof cell === "number" ? Math.abs(scale * cell) : []));
  const fine = sizes.every((size) => size < 1) || sizes.some((size) => size > 0 && size < 0.1);
  const most = unit ? 1 : fine ? 3 : 2;
  /** @param {number} digits */
  const enough = (digits) => sizes.every((size) => Number(size.toFixed(digits)) === Number(size.toFixed(most)));
  const digits = [0, 1, 2].find(enough) ?? most;
  const format = new Intl.NumberFormat("en-US", { minimumFractionDigits: digits, maximumFractionDigits: digits });
  return (cell) => (typeof cell === "number" ? format.format(scale * cell) + unit : (cell ?? "–"));
}

/**
 * A key that may break after each dot and underscore.
 * @param {string} key
 */
const breakable = (key) =>
  html(
    "span",
    key.split(/(?<=[._])/).flatMap((part, index) => (index > 0 ? [html("wbr"), part] : [part])),
  );

/** @param {Table} table */
export function drawTable(table) {
  const { columns, rows } = table;
  const numeric = columns.map((_, column) => rows.every((row) => typeof row[column] !== "string"));
  const state = { column: -1, direction: 1, page: 0, filter: "" };
  const writers = columns.map((axis, column) => columnWriter(rows, column, axis));
  /** @type {(cell: Cell, column: number) => string} */
  const cellText = (cell, column) => writers[column](cell);
  /** @type {(cell: Cell, column: number) => HTMLElement} */
  const drawCell = (cell, column) =>
    html(`td.${numeric[column] ? "number" : String(cell).includes(" ") ? "prose" : "name"}`, cellText(cell, column));
  const body = html("tbody");
  const place = html("span.muted");
  const headers = columns.map(({ label }, column) => {
    const sort = () => update({ column, direction: state.column === column ? -state.direction : 1, page: 0 });
    return html(
      "th",
      { class: numeric[column] ? "number" : null, scope: "col" },
      button(breakable(label), { class: "plain muted" }, sort),
    );
  });
  const earlier = button("Previous", {}, () => update({ page: state.page - 1 }));
  const later = button("Next", {}, () => update({ page: state.page + 1 }));
  const filter = html("input", { type: "search", placeholder: "Filter", "aria-label": "Filter the rows" });
  filter.addEventListener("input", () => update({ filter: filter.value.toLowerCase(), page: 0 }));

  /** @param {Partial<typeof state>} changes */
  function update(changes) {
    const { column, direction, page, filter: wanted } = Object.assign(state, changes);
    const kept = rows.filter((row) => !wanted || row.map(cellText).join(" ").toLowerCase().includes(wanted));
    // What did not happen comes last, whichever way the rest is sorted.
    const missing = (/** @type {Cell[]} */ row) => Number(row[column] === null);
    if (column >= 0) kept.sort((a, b) => missing(a) - missing(b) || direction * compareCells(a[column], b[column]));
    const first = page * ROWS_ON_A_PAGE;
    const shown = kept.slice(first, first + ROWS_ON_A_PAGE);
    body.replaceChildren(...shown.map((row) => html("tr", row.map(drawCell))));
    headers.forEach(
      (header, index) => (header.ariaSort = index !== column ? null : direction > 0 ? "ascending" : "descending"),
    );
    place.textContent = `${decimal(Math.min(first + 1, kept.length))} to ${decimal(first + shown.length)} of ${decimal(kept.length)}`;
    earlier.disabled = page === 0;
    later.disabled = first + shown.length >= kept.length;
  }

  update({});
  const grid = scrollingTable(html("thead", html("tr", headers)), body);
  const pager = rows.length > ROWS_ON_A_PAGE && html("div.pager.flow", filter, place, earlier, later);
  const figure = titledFigure(table, grid, pager);
  if (rows.flat().some((cell) => typeof cell === "string" && cell.includes("\n"))) figure.classList.add("wordy");
  return figure;
}
