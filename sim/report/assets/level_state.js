// How the doors, the lights and the movers stand at any time.
import { svg } from "./dom.js";
import { eventsUntil } from "./moments.js";

/** For how long a throw stays on the map. */
const THROW_SHOWN_S = 6;

/** @type {(box: NamedBox, kind: string) => SVGElement} */
export const boxShape = ({ name, min, max }, kind) =>
  svg("path", { class: kind, d: `M${min[0]} ${min[2]}H${max[0]}V${max[2]}H${min[0]}Z`, "data-tip": name || null });

/** @type {(mover: PlanMover, t: number) => NamedBox} */
function moverAt({ name, min, max, path }, t) {
  const loop = path[path.length - 1].t;
  const into = loop > 0 ? t % loop : 0;
  const from = path.findLast((key) => key.t <= into) ?? path[0];
  const to = path.find((key) => key.t > into) ?? from;
  const share = to === from ? 0 : (into - from.t) / (to.t - from.t);
  /** @type {(corner: Point) => Point} */
  const moved = (corner) =>
    /** @type {Point} */ (corner.map((at, axis) => at + from.offset[axis] * (1 - share) + to.offset[axis] * share));
  return { name, min: moved(min), max: moved(max) };
}

/** @param {PlanMover} mover */
function moverPath({ min, max, path }) {
  const points = path.map(({ offset }) => `${(min[0] + max[0]) / 2 + offset[0]} ${(min[2] + max[2]) / 2 + offset[2]}`);
  return svg("path.mover-path", { d: `M${points.join("L")}` });
}

/**
 * The shapes of the doors and the movers at that time, and those of them that cut a calm guard's cone.
 * @param {Plan} plan
 * @param {TraceEvent[]} events
 * @param {number} t
 */
export function boxesAt({ doors, movers }, events, t) {
  const moves = eventsUntil(events, t, "door");
  const shut = doors.filter((door) => !(moves.findLast(({ id }) => id === door.name) ?? door).open);
  return {
    occluders: [...shut, ...movers.filter(({ when }) => when !== "alerted").map((mover) => moverAt(mover, t))],
    shapes: [
      ...movers.flatMap((mover) => [moverPath(mover), boxShape(moverAt(mover, t), "mover")]),
      ...doors.map((door) => boxShape(door, shut.includes(door) ? "door shut" : "door")),
    ],
  };
}

/**
 * @param {Plan["areas"]} areas
 * @param {TraceEvent[]} changes The `area` events so far.
 */
export const areaShapes = (areas, changes) =>
  areas.map((area) => {
    const { visibility, noise } = changes.findLast(({ name }) => name === area.name) ?? area;
    const name = `${area.name}: visibility × ${visibility}, noise × ${noise}`;
    return boxShape({ ...area, name }, visibility < 1 ? "area dark" : "area");
  });

/** @type {(events: TraceEvent[], t: number) => TraceEvent[]} */
export const recentThrows = (events, t) => eventsUntil(events, t, "throw").filter((each) => t - each.t < THROW_SHOWN_S);
