// Says what an enemy is doing, from its decisions and from whether it really moves.
import { decimal, seconds } from "./dom.js";
import { SLACK_S, apart, during, eventsUntil, lastEvent, openSearchAt, poseAt } from "./moments.js";

/** Poses are traced to a centimetre, and only ten times a second. */
const ARRIVED_M = 0.1;
const GLANCE_S = 0.005;

/** @type {(enemy: import("./moments.js").Actor, t: number, name: string) => TraceEvent[]} */
const effectsAt = ({ events }, t, name) =>
  eventsUntil(events, t, name).filter((each) => during({ from: each.t, to: each.until_s ?? Infinity }, t));

/**
 * Undefined unless it is stunned, rooted or slowed to nothing.
 * @param {import("./moments.js").Actor} enemy
 * @param {number} t
 */
function heldWords(enemy, t) {
  const holds = [
    { word: "stunned", effects: effectsAt(enemy, t, "stun") },
    { word: "rooted", effects: effectsAt(enemy, t, "root") },
    { word: "slowed to a stop", effects: effectsAt(enemy, t, "slow").filter(({ factor }) => factor === 0) },
  ];
  const hold = holds.find(({ effects }) => effects.length > 0);
  if (!hold) return undefined;
  const until = Math.max(...hold.effects.map(({ until_s }) => until_s ?? Infinity));
  return until < Infinity ? `${hold.word} until ${seconds(until)}` : hold.word;
}

/** @type {(search: import("./moments.js").Search, t: number, feet: Point) => string} */
function searchWords(search, t, feet) {
  if (search.beliefs) {
    const last = lastEvent(search, t, "viewpoint", "looking");
    return !last ? "planning its search" : last.event === "looking" ? "stopping for a look" : "sweeping";
  }
  const last = lastEvent(search, t, "viewpoint", "inspected", "walk_failed", "search_resumed");
  const walk = lastEvent(search, t, "walk");
  if (walk?.purpose === "investigate" && (last?.t ?? 0) <= walk.t && apart(feet, walk.to) > ARRIVED_M) {
    return `walking to investigate a ${search.cause}`;
  }
  if (last?.event !== "viewpoint") return "planning its search";
  return apart(feet, last.at) > ARRIVED_M ? "walking to a viewpoint" : "inspecting";
}

/** @type {(purpose: string, choice: TraceEvent | undefined) => string} */
const walkWords = (purpose, choice) =>
  ({
    patrol: "patrolling",
    return: "going back to its post",
    assignment: "going to its assigned region",
    chase: `chasing ${choice?.target}`,
    approach: choice?.evidence === "reported" ? "approaching a reported position" : "approaching a sound",
    firing_position: "moving to a firing position",
  })[purpose] ?? "walking";

/**
 * What it does outside a search. The order is that of `Responder::respond`.
 * @param {import("./moments.js").Actor} enemy
 * @param {number} t
 * @param {Point} feet
 */
function responseWords(enemy, t, feet) {
  const choice = lastEvent(enemy, t, "target");
  const order = lastEvent(enemy, t, "walk", "face", "search_stopped", "spawned", "pan");
  const moves = apart(feet, poseAt(enemy, t + GLANCE_S)?.at ?? feet) > 0;
  const sees = choice?.evidence === "visible";
  // Another enemy's noise makes no target.
  const noise = lastEvent(enemy, t, "heard", "damaged");
  const commotion =
    noise?.t === order?.t &&
    (order?.event === "face" || order?.purpose === "approach") &&
    t < (noise?.heard_s ?? 0) + (enemy.preset?.perception.retention_s ?? 0);
  const answers =
    (commotion && (choice?.evidence ?? "none") === "none") ||
    (choice?.evidence === "heard" && enemy.preset?.behaviour.on_sound !== "ignore") ||
    (choice?.evidence === "reported" && enemy.preset?.behaviour.on_report !== "ignore");
  // A walk ends with its reason, which the poses may show only a tenth of a second later.
  const reasons = sees ? ["chase", "firing_position"] : answers ? ["approach"] : ["patrol", "return", "assignment"];
  const purpose = order?.event === "walk" && reasons.includes(order.purpose) ? order.purpose : null;
  if (purpose && moves) return walkWords(purpose, choice);
  if (sees) {
    const aims = lastEvent(enemy, t, "aim", "fired", "aim_cancelled")?.event === "aim";
    return `${aims ? "aiming at" : "watching"} ${choice.target}`;
  }
  const suspects = (lastEvent(enemy, t, "awareness")?.level ?? "unaware") !== "unaware";
  const glimpsed = order?.event === "face" && (choice?.evidence ?? "none") === "none";
  if (suspects && glimpsed) return "suspicious, looking toward a glimpse";
  if (answers) return choice?.evidence === "reported" ? "looking toward a reported position" : "looking toward a sound";
  if (order?.event === "pan") return "panning";
  if (order?.event === "search_stopped" && t < order.t + SLACK_S) return "giving up";
  if (purpose === "patrol") return "waiting on its patrol";
  if (purpose === "assignment") return "watching its assigned region";
  const [, ...post] = enemy.poses[0];
  return apart(feet, [post[0], post[1], post[2]]) > ARRIVED_M ? "standing away from its post" : "on watch";
}

/**
 * What the enemy is doing, in a few words, and what else is true of it.
 * @param {import("./moments.js").Actor} enemy
 * @param {number} t
 */
export function activityAt(enemy, t) {
  const pose = poseAt(enemy, t);
  if (!pose) return { doing: "absent", notes: [] };
  const feet = pose.at;
  const search = openSearchAt(enemy, t);
  const doing = enemy.recorded
    ? "moving as recorded"
    : enemy.camera
      ? `a camera, ${lastEvent(enemy, t, "pan") ? "panning" : "on watch"}`
      : (heldWords(enemy, t) ?? (search ? searchWords(search, t, feet) : responseWords(enemy, t, feet)));
  const seen = enemy.sightings
    .filter((span) => during(span, t) && !doing.endsWith(` ${span.player}`))
    .map(({ player }) => player);
  const pace = effectsAt(enemy, t, "slow").reduce((product, { factor }) => product * factor, 1);
  const turn = search ? undefined : lastEvent(enemy, t, "search_suspended", "search_stopped");
  const notes = [
    seen.length > 0 && `sees ${seen.join(", ")}`,
    Math.abs(pose.pitch) >= 1 && `looks ${decimal(Math.abs(pose.pitch), 0)}° ${pose.pitch > 0 ? "up" : "down"}`,
    pace > 0 && pace < 1 && `slowed to ${decimal(100 * pace, 0)}%`,
    turn && (turn.event === "search_stopped" ? `search stopped: ${turn.stop_reason}` : "search suspended"),
  ];
  return { doing, notes: notes.filter((note) => typeof note === "string") };
}
