// The symbols on a plan. Each differs from the others in shape as well as in colour.
import { html, svg } from "./dom.js";

/** By a guess's source, about the origin, and as large as a circle of radius 1. */
const GUESS_OUTLINES = new Map([
  ["anchor", "M0 -1.3 1.3 0 0 1.3 -1.3 0Z"],
  ["motion", "M0 -1.45 1.35 0.9 -1.35 0.9Z"],
  ["wall", "M-0.92 -0.92H0.92V0.92H-0.92Z"],
  ["radial", "M1 0A1 1 0 1 1 -1 0A1 1 0 1 1 1 0Z"],
]);

/** @type {(source: string, radius: number, checked: boolean, label?: string | null) => SVGElement} With a null label it is a bare dot. */
export const guessMark = (source, radius, checked, label = "") =>
  svg(
    `g.guess.${checked ? "checked" : "open"}`,
    svg("path", { d: GUESS_OUTLINES.get(source), transform: `scale(${radius})` }),
    svg("text", { y: 3.5 }, label),
    checked && label !== null && svg("path.tick", { d: `M${radius - 3} ${1 - radius}l3 3 5 -8` }),
  );

/** @typedef {{ x: number, y: number, radius: number }} Disc */

/** The steps that a crowded mark tries, in pixels, the shortest first. */
const STEPS_ASIDE = [14, 22, 30, 40, 52].flatMap((pixels) =>
  [0, 6, 1, 7, 11, 5, 2, 8, 10, 4, 3, 9].map((twelfth) => [
    pixels * Math.cos((twelfth * Math.PI) / 6),
    pixels * Math.sin((twelfth * Math.PI) / 6),
  ]),
);

/**
 * How far to move each disc so that it covers no other. Those that have room stay, and so do those that find none.
 * @param {Disc[]} discs
 * @param {Disc[]} taken The discs that are placed already. These join them.
 * @param {number} reach Smaller discs take shorter steps.
 */
export function stepsAside(discs, taken, reach) {
  const steps = STEPS_ASIDE.map((step) => step.map((pixels) => pixels * reach));
  /** @type {(disc: Disc, step: number[]) => boolean} */
  const take = ({ x, y, radius }, [right, down]) => {
    const moved = { x: x + right, y: y + down, radius };
    if (taken.some((other) => Math.hypot(other.x - moved.x, other.y - moved.y) < other.radius + radius)) return false;
    taken.push(moved);
    return true;
  };
  const stays = discs.map((disc) => take(disc, [0, 0]));
  return discs.map((disc, index) => (stays[index] ? null : steps.find((step) => take(disc, step))) ?? [0, 0]);
}

/** @type {(kind: "enemy" | "player", yaw: number, radius?: number) => SVGElement} */
export const actorMark = (kind, yaw, radius = 7) =>
  kind === "enemy"
    ? svg("path.enemy", { d: "M0 12 -8 -7 0 -3 8 -7Z", transform: `rotate(${-yaw})` })
    : svg("circle.player", { r: radius });

export const caughtMark = () => svg("g", actorMark("player", 0), svg("path.caught", { d: "M-8 -8 8 8M-8 8 8 -8" }));
export const goalMark = () =>
  svg("path.goal", { d: "M0 -10 2.9 -4 9.5 -3.1 4.8 1.5 5.9 8.1 0 5 -5.9 8.1 -4.8 1.5 -9.5 -3.1 -2.9 -4Z" });

export const throwMark = () =>
  svg("g.throw", svg("circle", { r: 10 }), svg("circle", { r: 6 }), svg("circle", { r: 2 }));

export const beliefMark = () => svg("circle.belief", { r: 12 });
export const rejectedMark = () =>
  svg("g", svg("circle.reach", { r: 6 }), svg("path.rejected", { d: "M-4 -4 4 4M-4 4 4 -4" }));
export const hitMark = () => svg("circle.ray-hit", { r: 2.5 });

/** @type {(state: "eligible" | "refused" | "winner", gain: number, letter?: string) => SVGElement} */
export function viewpointMark(state, gain, letter = "") {
  const transform = `scale(${state === "winner" ? (letter ? 13 : 11) : 5 + 5 * gain})`;
  const eye = svg(`path.viewpoint.${state}`, { d: "M-1 0Q0 -1.2 1 0Q0 1.2 -1 0Z", transform });
  return svg("g", eye, letter && svg("text.viewpoint-letter", { y: 3.5 }, letter));
}

/** @type {(kind: string) => SVGElement} */
export const lineSample = (kind) => svg("path", { class: kind, d: "M-11 0H11" });
/** @type {(kind: string) => SVGElement} */
const areaSample = (kind) => svg("path", { class: kind, d: "M-10 -7H10V7H-10Z" });

/** @type {(kind: string) => SVGElement} */
const doorSample = (kind) => svg("path", { class: kind, d: "M-8 -2H8V2H-8Z" });

/** The layers that can be switched, each with its samples for the key. */
export const LAYERS = [
  { name: "cone", label: "Sight cone", samples: () => [areaSample("cone")] },
  { name: "truth", label: "True player", samples: () => [actorMark("player", 0)] },
  { name: "belief", label: "Believed position", samples: () => [svg("g", { transform: "scale(0.7)" }, beliefMark())] },
  { name: "anchor", label: "Anchor, velocity, radius", samples: () => [lineSample("velocity")] },
  {
    name: "guesses",
    label: "Guesses: anchor, motion, wall, radial, checked",
    samples: () => [
      ...[...GUESS_OUTLINES.keys()].map((source) => guessMark(source, 6, false)),
      guessMark("radial", 6, true),
    ],
  },
  { name: "rays", label: "Cover rays", samples: () => [lineSample("ray")] },
  { name: "rejected", label: "Rejected guesses", samples: () => [rejectedMark()] },
  {
    name: "viewpoints",
    label: "Viewpoints: chosen, eligible, refused",
    samples: () => [viewpointMark("winner", 1), viewpointMark("eligible", 0.6), viewpointMark("refused", 0.4)],
  },
  { name: "routes", label: "Routes", samples: () => [lineSample("route")] },
  { name: "heard", label: "Heard cells", samples: () => [areaSample("heard")] },
];

/**
 * The key to what has no switch, as far as this replay has it.
 * @param {{ plan: Plan, runs: Pick<Run, "actors" | "presets" | "events">[] }} replay
 */
export function fixtureKey({ plan, runs }) {
  /** @param {string} name */
  const happens = (name) => runs.some(({ events }) => events.some(({ event }) => event === name));
  const catches = runs.some(({ presets }) => presets.some(({ behaviour }) => behaviour.catch_range_m > 0));
  const likelihoods = ["likely-2", "likely-0", "swept"].map((kind) => areaSample(`places ${kind}`));
  return [
    plan.doors.length > 0 && keyEntry("Doors: open, shut", doorSample("door"), doorSample("door shut")),
    plan.movers.length > 0 && keyEntry("Mover, and its path", areaSample("mover"), lineSample("mover-path")),
    plan.volumes.length > 0 && keyEntry("Volume that hides", areaSample("volume")),
    (happens("area") || plan.areas.some((area) => area.visibility < 1)) &&
      keyEntry("Shadow or hiding place", areaSample("area dark")),
    plan.areas.some((area) => area.visibility >= 1) && keyEntry("Noisy, quiet or bright area", areaSample("area")),
    catches && keyEntry("Catch range, caught", svg("circle.catch-range", { r: 8 }), caughtMark()),
    plan.storeys.some(({ leaves }) => leaves.length > 0) &&
      keyEntry("Hides, but can be walked through", lineSample("leaves")),
    happens("belief") && keyEntry("Where the player could be: likely, less so, ruled out", ...likelihoods),
    runs.some(({ actors }) => actors.some(({ goals }) => goals)) && keyEntry("Goal", goalMark()),
    plan.links.length > 0 && keyEntry("Link", lineSample("link")),
    happens("throw") && keyEntry("Where a throw lands", throwMark()),
    happens("fired") && keyEntry("Shot", lineSample("shot")),
  ].filter((entry) => entry !== false);
}

/** @type {(label: string, ...samples: SVGElement[]) => HTMLElement} */
export const keyEntry = (label, ...samples) => html("span", samples.map(keySample), label);

/** @param {SVGElement} sample */
export const keySample = (sample) =>
  svg("svg.sample.marks", { viewBox: "-12 -11 24 22", "aria-hidden": "true" }, sample);

/** @type {(view: import("./plan_view.js").PlanView, at: Point, mark: SVGElement, tip?: string, style?: string) => SVGElement} */
export const markAt = (view, at, mark, tip, style) =>
  svg(
    view.onStorey(at) ? "g" : "g.elsewhere",
    { transform: `translate(${view.pixel(at)})`, style, "data-tip": tip },
    mark,
  );
