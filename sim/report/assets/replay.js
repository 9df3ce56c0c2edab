// One scenario's runs, side by side on one clock.
import { reasons } from "./account.js";
import { chooser, html, outcomeChip, setChoice } from "./dom.js";
import { storeyAt } from "./floors.js";
import { hideMaps, storeyChooser } from "./hide_map.js";
import { LAYERS, fixtureKey, keySample } from "./marks.js";
import { firstDifference, pathBetween, poseAt, sortByActor } from "./moments.js";
import { Overlay } from "./overlay.js";
import { paneRow } from "./panes.js";
import { Camera, PlanView } from "./plan_view.js";
import { badgedName } from "./squad.js";
import { statusList } from "./status.js";
import { storyList } from "./story.js";
import { timeline } from "./timeline.js";
import { Transport } from "./transport.js";

/** @typedef {{ run: Run, actors: import("./moments.js").Actor[] }} Pane */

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
 * The moment that says most as a still picture: where a check first differs, or else the end of the last search.
 * @param {Pane[]} panes
 */
function tellingTime(panes) {
  const differences = panes.flatMap(({ run }) => firstDifference(run)?.t ?? []);
  if (differences.length > 0) return Math.min(...differences);
  const ends = panes.flatMap(({ actors }) =>
    actors.flatMap(({ searches, caught, arrived }) => (caught ?? arrived)?.t ?? searches.at(-1)?.end_s ?? []),
  );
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
      ...actor.goals,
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
 * Where the actor is, or while it is absent, where it enters the level.
 * @param {import("./moments.js").Actor} actor
 * @param {number} t
 * @returns {Point[]}
 */
function whereabouts(actor, t) {
  const pose = poseAt(actor, t);
  return pose ? [pose.at] : actor.poses.slice(0, 1).map(([, x, y, z]) => [x, y, z]);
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
    return html("label", box, samples().map(keySample), label);
  });
}

/**
 * @param {Replay} replay
 * @param {HTMLElement | Document} keyboard Where the keys are listened for.
 */
export function drawReplay(replay, keyboard) {
  const panes = replay.runs.map((run) => ({ run, actors: sortByActor(run) }));
  const end = endOfInterest(replay, panes);
  const openingTime = tellingTime(panes);
  const camera = new Camera(placesOfAction(panes, end));
  const enemies = panes[0].actors.filter(({ preset }) => preset);
  /** @type {{ t: number, layers: Set<string>, enemy: string | null, storey: number }} */
  const state = { t: 0, layers: new Set(LAYERS.map(({ name }) => name)), enemy: null, storey: -1 };
  const stops = panes.flatMap(({ run }) => run.story.map(({ t }) => t)).toSorted((a, b) => a - b);
  const transport = new Transport(end, replay.tick_hz, stops, (t) => change({ t }));

  const parts = panes.map(({ run, actors }, index) => {
    /** @param {number} t */
    const seek = (t) => {
      transport.seek(t);
      cards?.reveal(index);
      stage.scrollIntoView({ block: "nearest" });
    };
    const view = new PlanView(replay, camera, (shown) => new Overlay(shown, run, actors, state));
    const own = actors.filter(({ preset }) => preset);
    const status = statusList(own, pick, view.note);
    const story = storyList(run, (t) => (panes.length > 1 ? seek(t) : transport.seek(t)));
    const { outcome, fate } = run.metrics;
    const fateChip = fate !== null && html(`span.chip.${fate === "caught" ? "found" : "unnoticed"}`, String(fate));
    const heading = html(
      "header",
      html("h3", run.preset, outcomeChip(outcome), fateChip),
      html("p.verdict", run.verdict),
    );
    const show = () => {
      const followed =
        actors.find(({ id, preset }) => (state.enemy === null ? !preset : id === state.enemy)) ?? actors[0];
      const [at] = state.enemy !== null || poseAt(followed, state.t) ? whereabouts(followed, state.t) : [];
      if (state.storey >= 0) view.storey = state.storey;
      else if (at) view.storey = storeyAt(replay.plan, at[1]);
      view.draw();
      status.show(state.t, state.enemy);
      story.show(state.t);
    };
    return {
      name: run.preset,
      card: html("div.pane.card", heading, view.element, status.element),
      view,
      story: story.element,
      show,
      reasons: reasons(run, actors, seek),
    };
  });

  const rows = timeline(transport, panes);
  const { view: firstView } = parts[0];
  const pickedPlaces = () =>
    panes.flatMap(({ actors }) =>
      actors.filter(({ id }) => id === state.enemy).flatMap((actor) => whereabouts(actor, state.t)),
    );
  const pickedIsInView = () => pickedPlaces().every((at) => firstView.shows(at));
  /** @param {Partial<typeof state>} changes */
  function change(changes = {}) {
    // The view keeps up with a picked enemy, unless the reader has moved it away.
    const keepsUp = pickedIsInView();
    Object.assign(state, changes);
    if (keepsUp && !pickedIsInView()) firstView.centreOn(pickedPlaces());
    rows.show(state.t, state.enemy);
    for (const { show } of parts) show();
  }

  const storeys = storeyChooser(replay, "Follow", (storey) => change({ storey }));
  const enemyChooser =
    enemies.length > 1 &&
    chooser("Enemy", ["All", ...enemies.map(badgedName)], (index) => pick(enemies[index - 1]?.id ?? null));
  /** @param {string | null} enemy */
  function pick(enemy) {
    setChoice(enemyChooser, enemies.findIndex(({ id }) => id === enemy) + 1);
    setChoice(storeys, 0);
    change({ enemy, storey: -1 });
    firstView.centreOn(pickedPlaces());
  }

  const alone = parts.length === 1;
  const differing = panes.findIndex(({ run }) => firstDifference(run)?.t === openingTime);
  const cards = alone ? null : paneRow(parts, Math.max(0, differing));
  const controls = html(
    "div.transport.flow",
    transport.controls,
    transport.speedChooser,
    storeys,
    enemyChooser,
    html("span.keys.muted", "Space plays · ← → step · P N events · drag to pan · click to pin a position"),
  );
  // The story comes last for the keyboard, though it stands beside the plan.
  const stage = html(
    "div",
    { class: alone ? "stage beside" : "stage" },
    cards?.element ?? parts[0].card,
    controls,
    rows.element,
    html("div.layers.flow", layerSwitches(state.layers, change), fixtureKey(replay)),
    alone && parts[0].story,
  );
  const accountOf = (/** @type {(typeof parts)[number]} */ { name, story, reasons: [why, guesses] }) =>
    html("div.account.card", html("h2", name), why, story, guesses);
  const accounts = alone
    ? html("div.reasons", parts[0].reasons)
    : html("div.panes", { "data-count": parts.length }, parts.map(accountOf));

  keyboard.addEventListener("keydown", (event) => event instanceof KeyboardEvent && transport.press(event));
  transport.setTime(openingTime);
  return [stage, hideMaps(replay, panes), accounts];
}
