// Sorts a run's trace by actor, and says how things stand at any time.
import { badgeOf } from "./squad.js";

/**
 * @typedef {{ at: Point, yaw: number, pitch: number, stance: string }} Pose
 * @typedef {{ from: number, to: number }} Span
 * @typedef {SearchRecord & { target: string, number: number, events: TraceEvent[] }} Search
 * @typedef {object} Actor
 * @property {string} id
 * @property {Preset | null} preset Null for a player.
 * @property {import("./squad.js").Badge | null} badge Only in a squad.
 * @property {boolean} [camera]
 * @property {boolean} [recorded]
 * @property {number} mount How high a camera hangs above its floor.
 * @property {TraceEvent} [caught] The event by which a player was caught.
 * @property {TraceEvent} [arrived] The event by which it reached its last goal.
 * @property {Point[]} goals
 * @property {TracedPose[]} poses
 * @property {TraceEvent[]} events
 * @property {Search[]} searches
 * @property {(Span & { enemy: string, player: string })[]} sightings
 * @property {Span[]} absences
 */

/** Times are rounded to four decimals. */
export const SLACK_S = 1e-4;

/** @type {(time: number | null | undefined, now: number) => boolean} */
export const hasCome = (time, now) => typeof time === "number" && time <= now + SLACK_S;

/** @param {Pick<Run, "actors" | "presets" | "encounters" | "events">} run */
export function sortByActor(run) {
  /** @type {Map<string | null, Actor>} */
  const actors = new Map();
  const isSquad = run.actors.filter(({ preset }) => preset !== null).length > 1;
  for (const given of run.actors) {
    const { id, preset, poses, goals = [], mount_m: mount = 0 } = given;
    const settings = preset === null ? null : run.presets[preset];
    const absences = poses.length === 0 ? [{ from: 0, to: Infinity }] : [];
    if (poses.length > 0 && poses[0][0] > 0) absences.push({ from: 0, to: poses[0][0] });
    const badge = isSquad && settings ? badgeOf(actors.size) : null;
    actors.set(id, {
      ...given,
      preset: settings,
      badge,
      mount,
      goals,
      events: [],
      searches: [],
      sightings: [],
      absences,
    });
  }
  for (const { enemy, player, searches } of run.encounters) {
    actors
      .get(enemy)
      ?.searches.push(...searches.map((each, number) => ({ ...each, target: player, number, events: [] })));
  }
  /** @type {Map<Actor, Search | undefined>} */
  const searching = new Map();
  for (const event of run.events) {
    const actor = actors.get(event.actor);
    if (!actor) continue;
    actor.events.push(event);
    if (event.event === "search_started" || event.event === "search_resumed") {
      const search = actor.searches.findLast((each) => each.target === event.target && each.start_s <= event.t);
      searching.set(actor, search);
    }
    searching.get(actor)?.events.push(event);
    const stops = event.event === "search_stopped" && event.target === searching.get(actor)?.target;
    if (stops || event.event === "search_suspended") searching.delete(actor);
    followSpans(actor, actors.get(event.target), event);
  }
  for (const actor of actors.values()) actor.searches.sort((a, b) => a.start_s - b.start_s);
  return [...actors.values()];
}

/**
 * @param {Actor} actor
 * @param {Actor | undefined} target
 * @param {TraceEvent} line
 */
function followSpans(actor, target, line) {
  const { event, t } = line;
  /** @param {Span} span */
  const close = (span) => (span.to = Math.min(span.to, t));
  if (event === "seen" && target) {
    // The two share the span, so that it ends for both when either leaves.
    const span = { from: t, to: Infinity, enemy: actor.id, player: target.id };
    actor.sightings.push(span);
    target.sightings.push(span);
  } else if ((event === "lost" || event === "forgot") && target) {
    actor.sightings.filter((span) => span.player === target.id).forEach(close);
  } else if (event === "despawned" || event === "arrived" || event === "caught") {
    const leaver = event === "caught" ? target : actor;
    if (leaver && event !== "despawned") leaver[event] = line;
    leaver?.sightings.forEach(close);
    leaver?.absences.push({ from: t, to: Infinity });
  } else if (event === "spawned") {
    actor.absences.forEach(close);
  }
}

/** @type {(span: Span, t: number) => boolean} */
export const during = (span, t) => span.from <= t + SLACK_S && t + SLACK_S < span.to;

/**
 * Null while the actor is absent.
 * @param {Pick<Actor, "poses" | "absences">} actor
 * @param {number} t
 * @returns {Pose | null}
 */
export function poseAt({ poses, absences }, t) {
  if (absences.some((span) => during(span, t))) return null;
  let [low, high] = [0, poses.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (poses[middle][0] <= t + SLACK_S) low = middle;
    else high = middle - 1;
  }
  const [from, to] = [poses[low], poses[low + 1] ?? poses[low]];
  const leaves = absences.some((span) => span.from > from[0] && span.to <= to[0] + SLACK_S);
  const share = to[0] > from[0] && !leaves ? Math.max(0, t - from[0]) / (to[0] - from[0]) : 0;
  /** @param {1 | 2 | 3} axis */
  const between = (axis) => from[axis] + (to[axis] - from[axis]) * share;
  const turn = ((((to[4] - from[4]) % 360) + 540) % 360) - 180;
  const [pitch, stance] = typeof from[5] === "string" ? [0, from[5]] : [from[5] ?? 0, ""];
  return { at: [between(1), between(2), between(3)], yaw: from[4] + turn * share, pitch, stance };
}

/**
 * Where the actor goes between two times.
 * @param {Actor} actor
 * @param {number} from
 * @param {number} to
 * @returns {Point[]}
 */
export function pathBetween(actor, from, to) {
  const inner = actor.poses.filter(([t]) => t > from && t < to).map(([, x, y, z]) => /** @type {Point} */ ([x, y, z]));
  return [poseAt(actor, from)?.at, ...inner, poseAt(actor, to)?.at].filter((at) => at !== undefined);
}

/** @type {(a: Point, b: Point) => number} */
export const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);

/** @type {(events: TraceEvent[], t: number, ...names: string[]) => TraceEvent[]} */
export const eventsUntil = (events, t, ...names) =>
  events.filter((each) => hasCome(each.t, t) && names.includes(each.event));

/** @type {(holder: { events: TraceEvent[] }, t: number, ...names: string[]) => TraceEvent | undefined} */
export const lastEvent = ({ events }, t, ...names) =>
  events.findLast((each) => hasCome(each.t, t) && names.includes(each.event));

/**
 * The search that the enemy is on: begun, and neither stopped nor suspended.
 * @param {Actor} enemy
 * @param {number} t
 */
export const openSearchAt = (enemy, t) =>
  enemy.searches.findLast(
    (each) =>
      during({ from: each.start_s, to: each.end_s }, t) &&
      lastEvent(each, t, "search_suspended", "search_resumed")?.event !== "search_suspended",
  );

/**
 * The search that the enemy is on, or else the one that it began last.
 * @param {Actor} enemy
 * @param {number} t
 */
export const searchAt = (enemy, t) =>
  openSearchAt(enemy, t) ?? enemy.searches.findLast((each) => hasCome(each.start_s, t));

/**
 * The viewpoints weighed in the latest plan, and its winner.
 * @param {Search} search
 * @param {number} t
 */
export function planAt(search, t) {
  /** @type {{ candidates: TraceEvent[], winner: TraceEvent | null }} */
  let plan = { candidates: [], winner: null };
  for (const event of eventsUntil(search.events, t, "candidate", "candidate_rejected", "viewpoint")) {
    if (plan.winner) plan = { candidates: [], winner: null };
    if (event.event === "viewpoint") plan.winner = event;
    else plan.candidates.push(event);
  }
  return plan;
}

/**
 * What is left of a search's time, travel and inspections.
 * @param {Actor} enemy
 * @param {Preset} preset
 * @param {Search} search
 * @param {number} t
 */
export function budgetsAt(enemy, { search: limits }, search, t) {
  const now = Math.min(t, search.end_s);
  const path = pathBetween(enemy, search.start_s, now);
  const traced = path.reduce((sum, at, index) => sum + apart(at, path[Math.max(0, index - 1)]), 0);
  const walked = t + SLACK_S >= search.end_s ? search.travel_m : Math.min(traced, search.travel_m);
  return {
    time: { left: Math.max(0, search.deadline_s - now), of: search.deadline_s - search.last_sight_s },
    travel: { left: limits.max_travel_m - walked, of: limits.max_travel_m },
    inspections: {
      left: limits.max_inspections - eventsUntil(search.events, t, "inspected").length,
      of: limits.max_inspections,
    },
  };
}

/**
 * Where a failed check's run first differs from its baseline.
 * @param {Run} run
 */
export const firstDifference = ({ story }) => story.find(({ event }) => event === "first_difference");
