// The page of coverage and of infiltrate: the heat map, with the patrols and any routes on one clock.
import { coneShapes } from "./cone.js";
import { button, chooser, decimal, html, phrase, svg, unbroken } from "./dom.js";
import { busiestStorey, storeyAt } from "./floors.js";
import { SHADINGS, heatKey, heatShapes } from "./heat.js";
import { storeyChooser } from "./hide_map.js";
import { placeLabels } from "./labels.js";
import { boxesAt } from "./level_state.js";
import { actorMark, fixtureKey, goalMark, keyEntry, lineSample, markAt, throwMark } from "./marks.js";
import { poseAt, sortByActor } from "./moments.js";
import { Camera, PlanView } from "./plan_view.js";
import { Transport } from "./transport.js";

/**
 * @typedef {{ t: number, layer: number, shading: number, route: number, storey: number }} MapState
 * @typedef {{ ground: SVGElement[], marks: SVGElement[], labels: import("./labels.js").Label[] }} Drawing
 */

/** More cones than this would hide the map, and slow its play. */
const MOST_CONES = 16;

const tightMark = () => svg("path.tight", { d: "M0 -9 9 7H-9ZM0 -3V1M0 4v0.1" });

const routeKey = () => [
  keyEntry("Upright", lineSample("way")),
  keyEntry("Crouching", lineSample("way crouched")),
  keyEntry("Other routes", lineSample("way other")),
  keyEntry("Tightest moment", tightMark()),
];

/** @type {(route: DrawnRoute, t: number) => import("./moments.js").Pose | null} */
const routePose = ({ poses }, t) => poseAt({ poses, absences: [{ from: -1, to: poses[0][0] }] }, t);

/**
 * @param {PlanView} view
 * @param {TraceEvent[]} events
 * @param {import("./moments.js").Actor[]} enemies
 * @param {number} t
 * @param {Drawing} drawing
 */
function drawPatrols(view, events, enemies, t, { ground, marks, labels }) {
  const { occluders, shapes } = boxesAt(view.plan, events, t);
  view.showAreas(events, t);
  ground.push(...shapes);
  for (const enemy of enemies) {
    const pose = poseAt(enemy, t);
    if (!pose || !enemy.preset) continue;
    /** @type {Point} */
    const feet = [pose.at[0], pose.at[1] - enemy.mount, pose.at[2]];
    if (view.onStorey(feet) && enemies.length <= MOST_CONES)
      ground.push(...coneShapes(view.plan, occluders, enemy, pose, feet[1]));
    marks.push(markAt(view, feet, actorMark("enemy", pose.yaw), enemy.id));
    labels.push({ at: feet, text: enemy.id, kind: "name" });
  }
}

/**
 * @param {PlanView} view
 * @param {WatchMap} map
 * @param {MapState} state
 * @param {Drawing} drawing
 */
function drawRoutes(view, { routes, stops }, { t, route: chosen }, { ground, marks, labels }) {
  /** @type {(route: DrawnRoute, kind: string, stance?: string) => SVGElement} */
  const line = ({ poses }, kind, stance) => {
    const legs = poses.slice(1).flatMap(([, x, y, z], index) => {
      const [, fromX, , fromZ, , fromStance] = poses[index];
      return view.onStorey([x, y, z]) && (stance ?? fromStance) === fromStance ? `M${fromX} ${fromZ}L${x} ${z}` : [];
    });
    return svg("path", { class: kind, d: legs.join("") });
  };
  const route = routes[chosen];
  ground.push(...routes.filter((each) => each !== route).map((each) => line(each, "way other")));
  stops.forEach((at, index) => {
    const name = index === 0 ? "start" : stops.length === 2 ? "goal" : `goal ${index}`;
    marks.push(markAt(view, at, index === 0 ? svg("circle.start", { r: 6 }) : goalMark(), name));
    labels.push({ at, text: name, kind: "name", below: true });
  });
  if (!route) return;
  ground.push(line(route, "way halo"), line(route, "way", "stand"), line(route, "way crouched", "crouch"));
  route.poses.slice(1).forEach(([until, x, y, z], index) => {
    const [since, fromX, , fromZ] = route.poses[index];
    if (x !== fromX || z !== fromZ || until - since < 1) return;
    const words = `waits ${decimal(until - since, 1)} s`;
    marks.push(markAt(view, [x, y, z], svg("circle.wait", { r: 4 }), words));
    labels.push({ at: [x, y, z], text: words, kind: "small" });
  });
  for (const { t: when, at } of route.patrols?.events.filter(({ event }) => event === "throw") ?? []) {
    const words = `throw at ${decimal(when, 1)} s`;
    marks.push(markAt(view, at, throwMark(), words));
    labels.push({ at, text: words, kind: "small" });
  }
  if (route.tightest) marks.push(markAt(view, route.tightest.at, tightMark(), `Tightest ${route.tightest.text}`));
  const pose = routePose(route, t);
  if (pose) marks.push(markAt(view, pose.at, actorMark("player", 0, pose.stance === "stand" ? 8 : 6), "The player"));
}

/** @type {(layer: WatchLayer) => import("./labels.js").Label[]} */
const patchLabels = ({ dead_spots: dead, no_gap: deadly }) =>
  [dead, deadly].flatMap((patches) =>
    patches.map(({ at, area_m2: area }) => ({
      at,
      text: `${patches === dead ? "dead spot" : "no gap"}, ${area} m²`,
      kind: /** @type {const} */ ("name"),
    })),
  );

/**
 * @param {PlanView} view
 * @param {WatchMap} map
 * @param {WatchLayer} layer
 * @param {number} x
 * @param {number} z
 */
function placeUnder(view, { places, cell_m: side }, layer, x, z) {
  /** @type {(a: number, b: number) => boolean} */
  const sameCell = (a, b) => Math.round(a / side) === Math.round(b / side);
  const place = places.findIndex((at) => sameCell(at[0], x) && sameCell(at[2], z) && view.onStorey(at));
  if (place < 0) return null;
  const [share, gap] = [layer.watched[place], layer.longest_gap_s[place]];
  const note = share === 0 ? "Never watched" : `Watched ${decimal(100 * share, 1)}%, longest gap ${decimal(gap, 1)} s`;
  return { at: places[place], note };
}

/** @param {WatchMap} map */
export function drawWatchMap(map) {
  const { scene, routes, layers } = map;
  /** @param {Pick<Run, "actors" | "presets" | "events">} run */
  const sorted = (run) => ({ events: run.events, enemies: sortByActor({ ...run, encounters: [] }) });
  const undisturbed = sorted(scene);
  const byRoute = routes.map(({ patrols }) => (patrols ? sorted(patrols) : undisturbed));
  const shadings = SHADINGS.filter(({ timed }) => !timed || layers.every(({ spans }) => spans.length > 0));
  /** @type {MapState} */
  const state = { t: 0, layer: 0, shading: 0, route: 0, storey: -1 };
  let heat = { drawn: "", shapes: /** @type {SVGElement[]} */ ([]) };

  /** @param {PlanView} shown */
  function paint(shown) {
    const [layer, { kindOf, timed }] = [layers[state.layer], shadings[state.shading]];
    const wanted = [state.layer, state.shading, shown.storey, timed && state.t].join();
    if (wanted !== heat.drawn) {
      const places = map.places.flatMap((at, place) => (shown.onStorey(at) ? place : []));
      heat = { drawn: wanted, shapes: heatShapes(map, places, (place) => kindOf(layer, place, state.t)) };
    }
    /** @type {Drawing} */
    const drawing = { ground: [], marks: [], labels: [] };
    const { events, enemies } = byRoute[state.route] ?? undisturbed;
    drawPatrols(shown, events, enemies, state.t, drawing);
    drawRoutes(shown, map, state, drawing);
    if (routes.length === 0) drawing.labels.push(...patchLabels(layer).filter(({ at }) => shown.onStorey(at)));
    const { elements } = placeLabels(shown, drawing.labels);
    return { under: heat.shapes, ground: drawing.ground, marks: [...drawing.marks, ...elements] };
  }

  const view = new PlanView(scene, new Camera(map.places), paint, (shown, x, z) =>
    placeUnder(shown, map, layers[state.layer], x, z),
  );
  const end = routes.length > 0 ? Math.max(...routes.map(({ poses }) => poses[poses.length - 1][0])) : map.horizon_s;
  const moments = routes.flatMap(({ tightest }) => tightest?.t ?? []).toSorted((a, b) => a - b);
  const transport = new Transport(Math.max(end, 1 / map.tick_hz), map.tick_hz, moments, (t) => change({ t }));
  const key = html("div.layers.flow");
  const caption = html("p.caption");
  const routeButtons = routes.map(({ name, arrival_s: arrival, window_s: window }, index) => {
    const arrives = arrival !== null && `arrives at ${decimal(arrival, 1)} s`;
    const figures = phrase(", ", arrives, window !== null && `window ${decimal(window, 1)} s`);
    return button(html("span", html("b", name), " ", figures), {}, () => choose(index));
  });
  const firstStorey =
    map.stops.length > 0 ? storeyAt(scene.plan, map.stops[0][1]) : busiestStorey(scene.plan, map.places);

  /** @param {Partial<MapState>} changes */
  function change(changes) {
    Object.assign(state, changes);
    const followed = routes.length > 0 && routePose(routes[state.route], state.t);
    view.storey = state.storey >= 0 ? state.storey : followed ? storeyAt(scene.plan, followed.at[1]) : firstStorey;
    view.draw();
    if (changes.shading !== undefined) showKey();
  }

  function showKey() {
    const ofRoutes = routes.length > 0 ? routeKey() : [];
    key.replaceChildren(
      ...heatKey(shadings[state.shading]),
      ...ofRoutes,
      ...fixtureKey({ plan: scene.plan, runs: routes.flatMap(({ patrols }) => patrols ?? []) }),
    );
  }

  /** @param {number} route */
  function choose(route) {
    state.route = route;
    const { tightest, window_s: window } = routes[route];
    routeButtons.forEach((each, index) => (each.ariaPressed = String(index === route)));
    const otherwise =
      window === null ? "On this route the player is detected." : "No enemy's timing limits this route.";
    caption.textContent = unbroken(tightest ? `Tightest ${tightest.text}.` : otherwise);
    transport.pause();
    transport.setTime(tightest?.t ?? 0);
  }

  const controls = html(
    "div.transport.flow",
    transport.controls,
    transport.speedChooser,
    chooser(
      "Shade by",
      shadings.map(({ name }) => name),
      (shading) => change({ shading }),
    ),
    chooser(
      "Stance",
      layers.map(({ stance }) => stance),
      (layer) => change({ layer }),
    ),
    storeyChooser(scene, routes.length > 0 ? "Follow" : "Main", (storey) => change({ storey })),
  );
  document.addEventListener("keydown", (event) => transport.press(event));
  showKey();
  if (routes.length > 0) choose(0);
  else transport.setTime(0);
  return html(
    "div.watch-map",
    routes.length > 0 && html("div.pane-tabs.flow", routeButtons),
    html("div.pane.card", view.element, routes.length > 0 && caption),
    controls,
    transport.slider,
    key,
  );
}
