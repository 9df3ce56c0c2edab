// Where an enemy would see a standing player.
import { svg } from "./dom.js";

const RAYS_IN_A_TURN = 1440;
const RADIANS = Math.PI / 180;
const PLAYER_HEIGHT_M = 1.8;

/**
 * How far each of a turn's rays gets from (x, z). Ray 0 has yaw 0.
 * @param {number} x
 * @param {number} z
 * @param {number} range
 * @param {FlatLine} segments
 */
function rayLengths(x, z, range, segments) {
  const lengths = new Float64Array(RAYS_IN_A_TURN).fill(range);
  const step = (2 * Math.PI) / RAYS_IN_A_TURN;
  for (let index = 0; index < segments.length; index += 4) {
    const [ax, az, bx, bz] = [
      segments[index] - x,
      segments[index + 1] - z,
      segments[index + 2] - x,
      segments[index + 3] - z,
    ];
    const cross = az * bx - ax * bz;
    const sweep = Math.atan2(cross, ax * bx + az * bz);
    const from = Math.atan2(ax, az) + Math.min(0, sweep);
    for (let ray = Math.ceil(from / step); ray * step <= from + Math.abs(sweep); ray++) {
      const length = cross / (Math.cos(ray * step) * (bx - ax) - Math.sin(ray * step) * (bz - az));
      const slot = (ray + 2 * RAYS_IN_A_TURN) % RAYS_IN_A_TURN;
      if (length >= 0 && length < lengths[slot]) lengths[slot] = length;
    }
  }
  return lengths;
}

/**
 * An outline about the origin, facing +Z.
 * @param {Zone} zone
 */
function zonePath({ shape, range_m: range, fov_deg: fov = 360, near_m: near = 0, width_m: width = 0, ...coffin }) {
  if (shape === "box") return `M${-width / 2} ${near}H${width / 2}V${range}H${-width / 2}Z`;
  if (shape === "coffin") {
    const side = [
      [coffin.near_width_m ?? 0, 0],
      [width, coffin.widest_m],
      [coffin.far_width_m ?? 0, range],
    ];
    const half = (/** @type {number} */ sign) => side.map(([across = 0, ahead]) => `${(sign * across) / 2} ${ahead}`);
    return `M${[...half(1), ...half(-1).toReversed()].join(" ")}Z`;
  }
  const opening = shape === "pie" ? fov : 360;
  const arc = Array.from({ length: 73 }, (_, index) => (index / 72 - 0.5) * opening * RADIANS);
  return `M${opening < 360 ? "0 0 " : ""}${arc.map((angle) => `${range * Math.sin(angle)} ${range * Math.cos(angle)}`).join(" ")}Z`;
}

/**
 * The lowest and the highest angle above the horizon that the cone has, so many degrees to the side. Null for none.
 * @param {Preset["perception"]} perception
 * @param {number} pitch
 * @param {number} aside
 */
function elevations({ fov_deg: fov, vertical_fov_deg: vertical }, pitch, aside) {
  if (vertical > 0) return Math.abs(aside) <= fov / 2 ? [pitch - vertical / 2, pitch + vertical / 2] : null;
  const [ahead, up] = [Math.cos(pitch * RADIANS) * Math.cos(aside * RADIANS), Math.sin(pitch * RADIANS)];
  const cosine = Math.cos((fov / 2) * RADIANS) / Math.hypot(ahead, up);
  const [middle, half] = [Math.atan2(up, ahead) / RADIANS, Math.acos(Math.max(-1, cosine)) / RADIANS];
  return cosine <= 1 && Math.abs(middle) - half < 90 ? [middle - half, middle + half] : null;
}

/**
 * From how near to how far those angles hold a part of a standing player, as far as `length`. Null if nowhere.
 * @param {number[]} angles
 * @param {number[]} heights Of the player's sight points, from the eye.
 * @param {number} length
 */
function stretchInView([lowest, highest], heights, length) {
  let [near, far] = [0, length];
  // Seen from the eye, the top point must be above the lower edge, and the bottom one under the upper edge.
  for (const [edge, height] of [
    [lowest, Math.max(...heights)],
    [-highest, -Math.min(...heights)],
  ]) {
    if (edge <= -90) continue;
    const slope = Math.tan(edge * RADIANS);
    if (slope < 0) near = Math.max(near, height / slope);
    else far = Math.min(far, height / (slope || Number.MIN_VALUE));
  }
  return near < far ? [near, far] : null;
}

/**
 * In metres.
 * @param {Plan} plan
 * @param {NamedBox[]} occluders The shut doors and the movers.
 * @param {import("./moments.js").Actor} enemy
 * @param {import("./moments.js").Pose} pose
 * @param {number} floor The height at which that player stands.
 */
export function coneShapes(plan, occluders, { preset, camera, mount }, { at: [x, y, z], yaw, pitch }, floor) {
  if (!preset) return [];
  const { perception, body } = preset;
  // A camera looks down past the same walls as a guard under it.
  const eye = y - mount + body.eye_height_m;
  const cut = plan.sight_cuts.toSorted((a, b) => Math.abs(a.height_m - eye) - Math.abs(b.height_m - eye)).at(0);
  const boxes = occluders
    .filter(({ min, max }) => min[1] <= eye && eye <= max[1])
    .flatMap(({ min, max }) => [min[0], min[2], max[0], max[2], min[0], max[2], max[0], min[2]]);
  const range = (/** @type {number} */ aside) =>
    perception.sight_range_m /
    (perception.far_end === "flat" ? Math.max(0.2, Math.cos(aside * RADIANS) * Math.cos(pitch * RADIANS)) : 1);
  const lengths = rayLengths(x, z, range(90), (cut?.segments ?? []).concat(boxes));
  const perDegree = RAYS_IN_A_TURN / 360;
  const heights = perception.sight_points.map((share) => floor + share * PLAYER_HEIGHT_M - (camera ? y : eye));
  const flat = pitch === 0 && perception.vertical_fov_deg === 0 && perception.fov_deg >= 180;
  const opening = pitch === 0 || perception.vertical_fov_deg > 0 ? perception.fov_deg : 360;
  const first = Math.round((yaw - opening / 2) * perDegree);
  const [rim, inner] = /** @type {string[][]} */ ([[], []]);
  for (let index = 0; index <= Math.round(opening * perDegree); index++) {
    const angle = ((first + index) / perDegree) * RADIANS;
    const length = lengths[(first + index + 4 * RAYS_IN_A_TURN) % RAYS_IN_A_TURN];
    const aside = Math.min(opening / 2, index / perDegree - opening / 2);
    const angles = flat ? [-90, 90] : elevations(perception, pitch, aside);
    const [near, far] = (angles && stretchInView(angles, heights, range(aside))) ?? [];
    if (near === undefined) continue;
    /** @param {number} metres */
    const point = (metres) =>
      `${(x + metres * Math.sin(angle)).toFixed(2)} ${(z + metres * Math.cos(angle)).toFixed(2)}`;
    rim.push(point(Math.max(near, Math.min(far, length))));
    if (point(near) !== inner.at(-1)) inner.push(point(near));
  }
  const outline = flat && opening === 360 ? rim : [...inner.toReversed(), ...rim];
  const transform = `translate(${x} ${z}) rotate(${-yaw})`;
  return [
    svg("path.cone", { d: rim.length > 0 ? `M${outline.join(" ")}Z` : null }),
    ...perception.zones.map((zone) => svg("path.zone", { d: zonePath(zone), transform })),
  ];
}
