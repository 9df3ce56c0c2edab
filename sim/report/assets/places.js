// A belief search's places, as squares: where the player could be by now, and what has been ruled out.
import { hasCome } from "./moments.js";
import { squareShapes } from "./squares.js";

/** As multiples of the average weight. */
const LIKELIER_AT = [0.5, 1.5];

/**
 * The belief that the search has at that time; a sound, a report or a door may make a new one.
 * @param {import("./moments.js").Search} search
 * @param {number} t
 */
export const beliefAt = ({ beliefs }, t) => beliefs?.find(({ until_s }) => !hasCome(until_s, t));

/**
 * @param {import("./moments.js").Search} search
 * @param {number} t
 * @param {import("./plan_view.js").PlanView} view
 */
export function beliefShapes(search, t, view) {
  const belief = beliefAt(search, t);
  if (!belief) return [];
  const now = Math.min(t, search.end_s);
  const shown = belief.places.filter(
    ([x, y, z, , reachedAt]) => hasCome(reachedAt ?? 0, now) && view.onStorey([x, y, z]),
  );
  const squares = shown.map(([x, , z, weight, , checkedAt]) => {
    const likely = `likely-${LIKELIER_AT.filter((least) => weight >= least).length}`;
    return { x, z, kind: `places ${hasCome(checkedAt, now) ? "swept" : likely}` };
  });
  return squareShapes(squares, belief.cell_m);
}

/**
 * The share of its weight that has been ruled out.
 * @param {Belief} belief
 * @param {number} t
 */
export function sweptShare({ places }, t) {
  let [swept, all] = [0, 0];
  for (const [, , , weight, , checkedAt] of places) {
    all += weight;
    if (hasCome(checkedAt, t)) swept += weight;
  }
  return swept / all;
}
