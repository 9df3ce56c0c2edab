// The replay's timeline.
import { button, clamp, decimal, html, roundTicks, seconds } from "./dom.js";
import { firstDifference } from "./moments.js";
import { badgeChip } from "./squad.js";

/** A timeline with more rows scrolls. */
const MOST_ROWS_AT_ONCE = 14;

/**
 * A row for each actor of each run, under the transport's slider.
 * @param {import("./transport.js").Transport} transport
 * @param {{ run: Run, actors: import("./moments.js").Actor[] }[]} panes
 */
export function timeline(transport, panes) {
  const { end } = transport;
  /** @param {number} t */
  const percent = (t) => `${(100 * clamp(t, 0, end)) / end}%`;
  /** @type {(kind: string, from: number, to: number, tip: string) => HTMLElement} */
  const bar = (kind, from, to, tip) =>
    html("i", {
      class: `bar ${kind}`,
      style: `left:${percent(from)};width:${percent(Math.min(to, end) - from)}`,
      "data-tip": tip,
    });
  /** @type {(run: Run, actor: import("./moments.js").Actor) => string} */
  const nameOf = (run, { id }) => (panes.length > 1 ? `${run.preset} · ${id}` : id);
  const longestName = Math.max(...panes.flatMap(({ run, actors }) => actors.map((actor) => nameOf(run, actor).length)));
  const rows = panes.flatMap(({ run, actors }) =>
    actors.map((actor) => {
      const lines = run.story.filter((line) => line.actor === actor.id);
      const difference = firstDifference(run);
      const track = html(
        "div",
        { class: "track" },
        actor.absences.map(({ from, to }) =>
          bar(
            "absent",
            from,
            to,
            actor.caught?.t === from ? "Caught" : actor.arrived?.t === from ? "Arrived" : "Not in the level",
          ),
        ),
        actor.searches.map((each) =>
          bar(
            "searching",
            each.start_s,
            each.end_s,
            each.cause === "sight" ? `Searches for ${each.target}` : `Investigates a ${each.cause} of ${each.target}`,
          ),
        ),
        actor.sightings.map(({ from, to, enemy, player }) => bar("seeing", from, to, `${enemy} sees ${player}`)),
        difference && html("i", { class: "flagpole", style: `left:${percent(difference.t)}` }),
        lines.map(({ t, event, text }) =>
          html("i", {
            class: `event ${event}`,
            style: `left:${percent(t)}`,
            "data-t": t,
            "data-tip": `${seconds(t)}  ${text}`,
          }),
        ),
      );
      /** @param {PointerEvent} event */
      const scrub = (event) => {
        if (event.buttons !== 1) return;
        const box = track.getBoundingClientRect();
        const exact = event.type === "pointerdown" && event.target instanceof HTMLElement && event.target.dataset.t;
        transport.seek(exact ? Number(exact) : ((event.clientX - box.left) / box.width) * end);
      };
      track.addEventListener("pointerdown", scrub);
      track.addEventListener("pointermove", scrub);
      const name = nameOf(run, actor);
      const heading = html("span", { class: "name", title: name }, badgeChip(actor), name);
      return { actor, row: html("div", { class: "row" }, heading, track) };
    }),
  );
  const differences = panes.flatMap(({ run }) => {
    const line = firstDifference(run);
    if (!line) return [];
    const attributes = { class: "flag", "data-tip": line.text, style: `--at:${percent(line.t)}` };
    const flag = button(`First difference, ${seconds(line.t)}`, attributes, () => transport.seek(line.t));
    const heading = html("span", { class: "name" }, panes.length > 1 && run.preset);
    const pole = html("i", { class: "flagpole", style: `left:${percent(line.t)}` });
    return html("div", { class: "row" }, heading, html("div", { class: "difference" }, pole, flag));
  });
  const ticks = roundTicks(0, end, 8).map((t) => html("span", { style: `left:${percent(t)}` }, `${decimal(t)} s`));
  const key = [
    ["seeing", "in sight"],
    ["searching", "search"],
  ].map(([kind, text]) => html("span", {}, html("i", { class: `bar ${kind}` }), text));
  const more = html("small");
  const element = html(
    "div",
    { class: "timeline", style: `--name-width:${0.9 * longestName + 3}ch` },
    html(
      "div",
      { class: "head" },
      differences,
      html("div", { class: "row" }, html("span", { class: "name key" }, key), transport.slider),
    ),
    html(
      "div",
      { class: "rows" },
      rows.map(({ row }) => row),
    ),
    html("div", { class: "row foot" }, html("span", {}, more), html("div", { class: "ticks" }, ticks)),
  );
  /** @type {(t: number, picked: string | null) => void} */
  const show = (t, picked) => {
    element.style.setProperty("--now", percent(t));
    for (const { actor, row } of rows) row.hidden = actor.preset !== null && (picked ?? actor.id) !== actor.id;
    const count = rows.filter(({ row }) => !row.hidden).length;
    more.textContent = element.classList.toggle("long", count > MOST_ROWS_AT_ONCE) ? `Scroll: ${count} rows` : "";
  };
  return { element, show };
}
