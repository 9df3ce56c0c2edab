// Finds the floor under a point of the plan.
import { clamp } from "./dom.js";

/** As a body does, the floor is followed in short strides, each of which may rise by a step and a slope. */
const STRIDE_M = 0.1;
const STRIDE_RISE_M = 0.7;
/** The floor is drawn this many clearances beyond the navmesh. */
const DRAWN_CLEARANCES = 1.2;

/** @type {(plan: Plan, height: number) => number} */
export const storeyAt = (plan, height) => plan.storeys.findIndex(({ top_m }) => top_m === null || height < top_m);

/** @type {(plan: Plan, points: Point[]) => number} The one with the most of them. */
export function busiestStorey(plan, points) {
  const counts = plan.storeys.map((_, storey) => points.filter(([, y]) => storeyAt(plan, y) === storey).length);
  return counts.indexOf(Math.max(...counts));
}

/** Seen from above: its sign tells on which side of the line from `a` to `b` the point lies. */
const sideOf = (/** @type {Point} */ a, /** @type {Point} */ b, x = 0, z = 0) =>
  (b[0] - a[0]) * (z - a[2]) - (b[2] - a[2]) * (x - a[0]);

/**
 * The point of a convex polygon that is nearest to (x, z), seen from above.
 * @param {Point[]} corners
 * @param {number} x
 * @param {number} z
 */
function nearestIn(corners, x, z) {
  const edges = corners.map((from, index) => [from, corners[(index + 1) % corners.length]]);
  const sides = edges.map(([from, to]) => sideOf(from, to, x, z));
  if (sides.every((side) => side > 0) || sides.every((side) => side < 0)) return { x, z, gap: 0 };
  return edges
    .map(([[fromX, , fromZ], [toX, , toZ]]) => {
      const [dx, dz] = [toX - fromX, toZ - fromZ];
      const share = clamp(((x - fromX) * dx + (z - fromZ) * dz) / (dx * dx + dz * dz || 1), 0, 1);
      const near = { x: fromX + share * dx, z: fromZ + share * dz };
      return { ...near, gap: Math.hypot(near.x - x, near.z - z) };
    })
    .reduce((best, each) => (each.gap < best.gap ? each : best));
}

/**
 * The surfaces that may lie over or under the line between two points.
 * @param {Plan["surfaces"]} surfaces
 * @param {Point} from
 * @param {Point} to
 */
function surfacesAlong({ corners, triangles }, from, to) {
  /** @type {Point[][]} */
  const found = [];
  for (let index = 0; index < triangles.length; index += 3) {
    const [a, b, c] = [corners[triangles[index]], corners[triangles[index + 1]], corners[triangles[index + 2]]];
    /** @param {number} axis */
    const overlaps = (axis) =>
      Math.max(a[axis], b[axis], c[axis]) >= Math.min(from[axis], to[axis]) &&
      Math.min(a[axis], b[axis], c[axis]) <= Math.max(from[axis], to[axis]);
    if (overlaps(0) && overlaps(2)) found.push([a, b, c]);
  }
  return found;
}

/** @type {(triangle: Point[], x: number, z: number) => number[]} None if the point is beside the triangle. */
function heightOn([a, b, c], x, z) {
  const whole = sideOf(a, b, c[0], c[2]);
  const shares = [sideOf(b, c, x, z) / whole, sideOf(c, a, x, z) / whole, sideOf(a, b, x, z) / whole];
  return shares.every((share) => share >= -1e-6) ? [shares[0] * a[1] + shares[1] * b[1] + shares[2] * c[1]] : [];
}

/**
 * A polygon has true heights only at its corners, and many surfaces may lie over and under it. So this walks from its
 * nearest corner.
 * @param {Plan} plan
 * @param {Point[]} corners
 * @param {number} x
 * @param {number} z
 * @returns {Point | null}
 */
function walkTo(plan, corners, x, z) {
  /** @param {Point} at */
  const away = (at) => Math.hypot(at[0] - x, at[2] - z);
  const from = corners.reduce((best, each) => (away(each) < away(best) ? each : best));
  const surfaces = surfacesAlong(plan.surfaces, from, [x, 0, z]);
  let [height, onFloor] = [from[1], false];
  const strides = Math.max(1, Math.ceil(away(from) / STRIDE_M));
  for (let left = strides - 1; left >= 0; left--) {
    const [atX, atZ] = [x + ((from[0] - x) * left) / strides, z + ((from[2] - z) * left) / strides];
    const heights = surfaces.flatMap((triangle) => heightOn(triangle, atX, atZ));
    const inReach = heights.filter((each) => Math.abs(each - height) <= STRIDE_RISE_M);
    onFloor = inReach.length > 0;
    if (onFloor) height = Math.max(...inReach);
  }
  return onFloor ? [x, height, z] : null;
}

/**
 * Where feet would be at (x, z) on the floor that is drawn there: that storey's, or else a lower one's. Next to a wall,
 * it is the nearest place with room for a body. Null if there is none.
 * @param {Plan} plan
 * @param {number} storey
 * @param {number} x
 * @param {number} z
 * @returns {Point | null}
 */
export function floorAt(plan, storey, x, z) {
  if (storey < 0) return null;
  const { floors, floor_heights: heights, floor_m: usual } = plan.storeys[storey];
  const found = floors.flatMap((line, index) => {
    const corners = heights[index].map(
      (y, corner) => /** @type {Point} */ ([line[2 * corner], y, line[2 * corner + 1]]),
    );
    const near = nearestIn(corners, x, z);
    if (near.gap > DRAWN_CLEARANCES * plan.clearance_m) return [];
    // Rounded first, so that the height is that of the position shown, even at the edge of a step.
    const at = walkTo(plan, corners, Number(near.x.toFixed(2)), Number(near.z.toFixed(2)));
    return at ? [{ at, gap: near.gap, rise: Math.abs(at[1] - usual) }] : [];
  });
  // Under an arch, the passage is meant, and not the arch's top.
  const best = found.toSorted((a, b) => a.gap - b.gap || a.rise - b.rise).at(0);
  return best?.at ?? floorAt(plan, storey - 1, x, z);
}
