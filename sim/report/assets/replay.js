// One scenario's runs, side by side on one clock.
import { gauges, reasons, storyList } from "./account.js";
import { chooser, html, outcomeChip } from "./dom.js";
import { hideMaps, storeyChooser } from "./hide_map.js";
import { LAYERS, fixtureKey, keySample } from "./marks.js";
import { pathBetween, poseAt, sortByActor } from "./moments.js";
import { Overlay } from "./overlay.js";
import { storeyAt } from "./floors.js";
import { Camera, PlanView } from "./plan_view.js";
import { Transport, timeline } from "./transport.js";

/** @typedef {{ run: Run, actors: import("./moments.js").Actor[] }} Pane */

const MOST_GAUGE_ROWS = 4;

/**
 * A run lasts long after the last thing of note, so the replay ends soon after that.
 * @param {Replay} replay
 * @param {Pane[]} panes
 */
function endOfInterest(replay, panes) {
  const times = panes.flatMap(({ run, actors }) => [
    run.story.at(-1)?.t ?? 0,
    ...run.misses.map(({ t }) => t),
    ...actors.map(({ preset, poses }) => (preset ? 0 : (poses.at(-1)?.[0] ?? 0))),
  ]);
  return Math.max(1 / replay.tick_hz, Math.min(replay.duration_s, Math.ceil(Math.max(...times) + 1)));
}

/**
 * The moment that says most as a still picture: the end of the last search.
 * @param {Pane[]} panes
 */
function tellingTime(panes) {
  const ends = panes.flatMap(({ actors }) => actors.flatMap(({ searches }) => searches.at(-1)?.end_s ?? []));
  const { misses, story } = panes[0].run;
  return ends.length > 0 ? Math.max(...ends) : (misses.at(0)?.t ?? story.at(-1)?.t ?? 0);
}

/**
 * @param {Pane[]} panes
 * @param {number} end
 * @returns {Point[]}
 */
function placesOfAction(panes, end) {
  return panes.flatMap(({ actors }) =>
    actors.flatMap((actor) => [
      ...pathBetween(actor, 0, end),
      ...actor.searches.flatMap(({ anchor: [x, y, z] }) => {
        const radius = actor.preset?.search.radius_m ?? 0;
        return /** @type {Point[]} */ ([
          [x - radius, y, z - radius],
          [x + radius, y, z + radius],
        ]);
      }),
    ]),
  );
}

/**
 * @param {Set<string>} layers
 * @param {() => void} redraw
 */
function layerSwitches(layers, redraw) {
  return LAYERS.map(({ name, label, samples }) => {
    const box = html("input", { type: "checkbox", name, checked: layers.has(name) });
    box.addEventListener("change", () => {
      layers[box.checked ? "add" : "delete"](name);
      redraw();
    });
    return html("label", {}, box, samples().map(keySample), label);
  });
}

/**
 * @param {Replay} replay
 * @param {HTMLElement | Document} keyboard Where the keys are listened for.
 */
export function drawReplay(replay, keyboard) {
  const panes = replay.runs.map((run) => ({ run, actors: sortByActor(run) }));
  const end = endOfInterest(replay, panes);
  const camera = new Camera(placesOfAction(panes, end));
  const enemies = panes[0].actors.filter(({ preset }) => preset).map(({ id }) => id);
  /** @type {{ t: number, layers: Set<string>, enemy: string | null, storey: number }} */
  const state = { t: 0, layers: new Set(LAYERS.map(({ name }) => name)), enemy: null, storey: -1 };
  const stops = panes.flatMap(({ run }) => run.story.map(({ t }) => t)).toSorted((a, b) => a - b);
  const transport = new Transport(end, replay.tick_hz, stops, (t) => change({ t }));
  /** @param {number} t */
  const seek = (t) => {
    transport.seek(t);
    stage.scrollIntoView({ block: "nearest" });
  };

  const parts = panes.map(({ run, actors }) => {
    const view = new PlanView(replay, camera, (shown) => new Overlay(shown, run, actors, state));
    const dials = html("div");
    const story = storyList(run, (t) => (panes.length > 1 ? seek(t) : transport.seek(t)));
    const heading = html(
      "header",
      {},
      html("h3", {}, run.preset, outcomeChip(run.metrics.outcome)),
      html("p", { class: "verdict" }, run.verdict),
    );
    const show = () => {
      const minds = actors.filter(({ id, preset }) => preset && (state.enemy ?? id) === id);
      const followed = (state.enemy === null && actors.find(({ preset }) => !preset)) || minds[0];
      const pose = followed && poseAt(followed, state.t);
      if (state.storey >= 0) view.storey = state.storey;
      else if (pose) view.storey = storeyAt(replay.plan, pose.at[1]);
      view.draw();
      dials.replaceChildren(...minds.slice(0, MOST_GAUGE_ROWS).map((enemy) => gauges(enemy, state.t)));
      story.show(state.t);
    };
    return {
      pane: html("div", { class: "pane" }, heading, view.element, dials),
      story: story.element,
      show,
      reasons: reasons(run, actors, seek),
    };
  });

  const rows = timeline(transport, panes);
  /** @param {Partial<typeof state>} changes */
  function change(changes = {}) {
    Object.assign(state, changes);
    rows.style.setProperty("--now", `${(100 * state.t) / end}%`);
    for (const { show } of parts) show();
  }

  const alone = parts.length === 1;
  const stage = html(
    "div",
    { class: "stage" },
    html(
      "div",
      { class: alone ? "beside" : "panes", "data-count": parts.length },
      parts.map(({ pane }) => pane),
      alone && parts[0].story,
    ),
    html(
      "div",
      { class: "transport" },
      transport.controls,
      transport.speedChooser,
      storeyChooser(replay, (storey) => change({ storey }), ["Follow"]),
      enemies.length > 1 &&
        chooser("Enemy", ["All", ...enemies], (index) => change({ enemy: enemies[index - 1] ?? null })),
      html(
        "span",
        { class: "keys" },
        "Space plays · ← → step · Shift: a second · P N events · drag to pan, click and scroll to zoom",
      ),
    ),
    rows,
    html("div", { class: "layers" }, layerSwitches(state.layers, change), fixtureKey(replay)),
  );
  const accounts = alone
    ? html("div", { class: "reasons" }, parts[0].reasons)
    : html(
        "div",
        { class: "panes", "data-count": parts.length },
        parts.map((part, index) =>
          html(
            "div",
            { class: "account" },
            html("h2", {}, panes[index].run.preset),
            part.reasons[0],
            part.story,
            part.reasons.slice(1),
          ),
        ),
      );
  keyboard.addEventListener("keydown", (event) => event instanceof KeyboardEvent && transport.press(event));
  transport.setTime(tellingTime(panes));
  return [stage, hideMaps(replay, panes), accounts];
}
