// The replay's timeline.
import { button, clamp, decimal, html, roundTicks, seconds } from "./dom.js";
import { firstDifference } from "./moments.js";
import { badgeChip } from "./squad.js";

/** A timeline with more rows scrolls. */
const MOST_ROWS_AT_ONCE = 14;

/** @type {(actor: import("./moments.js").Actor, from: number) => string} */
const absenceWords = ({ caught, arrived }, from) =>
  caught?.t === from ? "Caught" : arrived?.t === from ? "Arrived" : "Not in the level";

/** @param {import("./moments.js").Search} search */
const searchTip = ({ cause, target }) =>
  cause === "sight" ? `Searches for ${target}` : `Investigates a ${cause} of ${target}`;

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
    html(`i.bar.${kind}`, {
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
        "div.track",
        actor.absences.map(({ from, to }) => bar("absent", from, to, absenceWords(actor, from))),
        actor.searches.map((search) => bar("searching", search.start_s, search.end_s, searchTip(search))),
        actor.sightings.map(({ from, to, enemy, player }) => bar("seeing", from, to, `${enemy} sees ${player}`)),
        difference && html("i.flagpole", { style: `left:${percent(difference.t)}` }),
        lines.map(({ t, event, text }) =>
          html(`i.event.${event}`, { style: `left:${percent(t)}`, "data-t": t, "data-tip": `${seconds(t)}  ${text}` }),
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
      const heading = html("span.name", { title: name }, badgeChip(actor), name);
      return { actor, row: html("div.row", heading, track) };
    }),
  );
  const differences = panes.flatMap(({ run }) => {
    const line = firstDifference(run);
    if (!line) return [];
    const attributes = { class: "flag", "data-tip": line.text, style: `--at:${percent(line.t)}` };
    const flag = button(`First difference, ${seconds(line.t)}`, attributes, () => transport.seek(line.t));
    const heading = html("span.name", panes.length > 1 && run.preset);
    const pole = html("i.flagpole", { style: `left:${percent(line.t)}` });
    return html("div.row", heading, html("div.difference", pole, flag));
  });
  const ticks = roundTicks(0, end, 8).map((t) => html("span", { style: `left:${percent(t)}` }, `${decimal(t)} s`));
  const key = [
    ["seeing", "in sight"],
    ["searching", "search"],
  ].map(([kind, text]) => html("span", html(`i.bar.${kind}`), text));
  const more = html("small");
  const element = html(
    "div.timeline",
    { style: `--name-width:${0.9 * longestName + 3}ch` },
    html("div.head", differences, html("div.row", html("span.name.key.flow.muted", key), transport.slider)),
    html(
      "div.rows",
      rows.map(({ row }) => row),
    ),
    html("div.row.foot", html("span", more), html("div.ticks.muted", ticks)),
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
