// What an enemy's sight covers at the height of its eye.
import { svg } from "./dom.js";

const RAYS_IN_A_TURN = 1440;
const RADIANS = Math.PI / 180;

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
 * In metres.
 * @param {Plan} plan
 * @param {NamedBox[]} shutDoors
 * @param {Preset} preset
 * @param {import("./moments.js").Pose} pose
 */
export function coneShapes(plan, shutDoors, { perception, body }, { at: [x, y, z], yaw }) {
  const eye = y + body.eye_height_m;
  const cut = plan.sight_cuts.toSorted((a, b) => Math.abs(a.height_m - eye) - Math.abs(b.height_m - eye)).at(0);
  const doors = shutDoors
    .filter(({ min, max }) => min[1] <= eye && eye <= max[1])
    .flatMap(({ min, max }) => [min[0], min[2], max[0], max[2], min[0], max[2], max[0], min[2]]);
  const lengths = rayLengths(x, z, perception.sight_range_m, (cut?.segments ?? []).concat(doors));
  const perDegree = RAYS_IN_A_TURN / 360;
  const first = Math.round((yaw - perception.fov_deg / 2) * perDegree);
  const rim = Array.from({ length: Math.round(perception.fov_deg * perDegree) + 1 }, (_, index) => {
    const angle = ((first + index) / perDegree) * RADIANS;
    const length = lengths[(first + index + 4 * RAYS_IN_A_TURN) % RAYS_IN_A_TURN];
    return `${(x + length * Math.sin(angle)).toFixed(2)} ${(z + length * Math.cos(angle)).toFixed(2)}`;
  });
  const transform = `translate(${x} ${z}) rotate(${-yaw})`;
  return [
    svg("path", { class: "cone", d: `M${perception.fov_deg < 360 ? `${x} ${z} ` : ""}${rim.join(" ")}Z` }),
    ...perception.zones.map((zone) => svg("path", { class: "zone", d: zonePath(zone), transform })),
  ];
}
