// The level from above, with pan and zoom. X runs to the right and Z down the screen.
import { button, clamp, decimal, html, roundStep, svg, whenSized } from "./dom.js";
import { floorAt, storeyAt } from "./floors.js";
import { areaShapes, boxShape } from "./level_state.js";
import { eventsUntil } from "./moments.js";
import { steerByKeyboard, steerByPointer } from "./plan_input.js";
import { Readout } from "./readout.js";

/** @param {Point[]} points */
function boundsOf(points) {
  /** @type {(pick: (a: number, b: number) => number, axis: number) => number} */
  const edge = (pick, axis) => points.reduce((most, at) => pick(most, at[axis]), points[0]?.[axis] ?? 0);
  const [left, right, top, bottom] = [edge(Math.min, 0), edge(Math.max, 0), edge(Math.min, 2), edge(Math.max, 2)];
  return { x: (left + right) / 2, z: (top + bottom) / 2, width: right - left + 1, depth: bottom - top + 1 };
}

/** What several views share, so that they move together. */
export class Camera {
  /** @param {Point[]} points What it shows at first. */
  constructor(points) {
    this.home = boundsOf(points);
    this.x = this.home.x;
    this.z = this.home.z;
    this.zoom = 1;
    /** @type {(() => void)[]} */
    this.listeners = [];
  }

  /** @type {(x: number, z: number, zoom: number) => void} */
  moveTo(x, z, zoom) {
    Object.assign(this, { x, z, zoom });
    for (const listener of this.listeners) listener();
  }

  goHome() {
    this.moveTo(this.home.x, this.home.z, 1);
  }
}

/** @type {(lines: FlatLine[], end?: string) => string} */
const linesPath = (lines, end = "") => lines.map((line) => `M${line.join(" ")}${end}`).join("");

/** @param {PlanLink} link */
function linkShape({ from, to, both_ways, for: users }) {
  /** @type {(tail: Point, tip: Point) => string} */
  const arrow = (tail, tip) => {
    const angle = Math.atan2(tail[2] - tip[2], tail[0] - tip[0]);
    const [left, right] = [-0.6, 0.6].map(
      (turn) => `${tip[0] + 0.35 * Math.cos(angle + turn)} ${tip[2] + 0.35 * Math.sin(angle + turn)}`,
    );
    return `M${tail[0]} ${tail[2]}L${tip[0]} ${tip[2]}M${left}L${tip[0]} ${tip[2]}L${right}`;
  };
  const d = arrow(from, to) + (both_ways ? arrow(to, from) : "");
  return svg("path.link", { d, "data-tip": users === "all" ? "A link" : `A link for ${users} only` });
}

/** @param {Storey} storey */
function storeyShape({ floors, solids, blocks, cover, walls, glass, leaves }) {
  return svg(
    "g",
    svg("path.block", { d: linesPath(blocks, "Z") }),
    svg("path.solid", { d: linesPath(solids, "Z") }),
    svg("path.floor", { d: linesPath(floors, "Z") }),
    svg("g.under"),
    svg("path.cover", { d: linesPath(cover) }),
    svg("path.glass", { d: linesPath(glass) }),
    svg("path.leaves", { d: linesPath(leaves) }),
    svg("path.wall", { d: linesPath(walls) }),
  );
}

export class PlanView {
  /**
   * @param {Pick<Replay, "plan" | "axes">} replay
   * @param {Camera} camera
   * @param {(view: PlanView) => { ground: SVGElement[], marks: SVGElement[], under?: SVGElement[], note?: string }} paint `ground` and `under`, which lies under the walls, are in metres, `marks` in pixels.
   * @param {(view: PlanView, x: number, z: number) => import("./readout.js").Reading | null} spotAt What is read in place of the floor.
   */
  constructor({ plan, axes }, camera, paint, spotAt = () => null) {
    this.plan = plan;
    this.axes = axes;
    this.camera = camera;
    this.paint = paint;
    this.spotAt = spotAt;
    /** Whether the keyboard steers it. */
    this.aiming = false;
    this.storey = 0;
    this.width = 0;
    this.height = 0;
    this.storeys = plan.storeys.map(storeyShape);
    this.ground = svg("g");
    this.areas = svg("g", areaShapes(plan.areas, []));
    /** The last change of an area that is drawn. @type {TraceEvent | undefined} */
    this.areaChange = undefined;
    this.world = svg(
      "g.world",
      { style: `--clearance:${plan.clearance_m}px` },
      this.storeys,
      this.areas,
      plan.volumes.map((box) => boxShape(box, "volume")),
      plan.links.map(linkShape),
      this.ground,
    );
    this.marks = svg("g.marks");
    this.picture = svg("svg", { role: "img", "aria-label": "The level from above" }, this.world, this.marks);
    /** What the picture leaves out. Its owner puts it under the plan. */
    this.note = html("small.plan-note");
    this.readout = new Readout(this);
    const zoomButtons = html(
      "div.zoom",
      button("+", { "aria-label": "Zoom in" }, () => this.zoomBy(1.5)),
      button("−", { "aria-label": "Zoom out" }, () => this.zoomBy(1 / 1.5)),
      button("Fit", { "aria-label": "Fit the action" }, () => camera.goHome()),
    );
    const keys = "Arrows pan, finely with Shift · + − zoom · Enter copies";
    this.element = html(
      "div.plan",
      { tabindex: 0, role: "application", "aria-label": `Plan. ${keys}` },
      this.picture,
      html("small.plan-keys", keys),
      zoomButtons,
      this.readout.element,
    );
    camera.listeners.push(() => this.draw());
    whenSized(this.element, (width, height) => Object.assign(this, { width, height }).draw(), true);
    steerByPointer(this);
    steerByKeyboard(this);
  }

  /**
   * Shows the lights as they are at that time.
   * @param {TraceEvent[]} events
   * @param {number} t
   */
  showAreas(events, t) {
    const changes = eventsUntil(events, t, "area");
    if (changes.at(-1) !== this.areaChange) this.areas.replaceChildren(...areaShapes(this.plan.areas, changes));
    this.areaChange = changes.at(-1);
  }

  /** Pixels in a metre. */
  get scale() {
    const { home, zoom } = this.camera;
    // The margins, in pixels, keep an actor's label clear of the edge and of the scale bar.
    const [width, height] = [Math.max(1, this.width - 56), Math.max(1, this.height - 84)];
    return zoom * Math.min(width / Math.max(10, home.width), height / Math.max(10, home.depth));
  }

  /** @type {(at: Point) => [number, number]} */
  pixel([x, , z]) {
    const { scale, camera } = this;
    return [(x - camera.x) * scale + this.width / 2, (z - camera.z) * scale + this.height / 2];
  }

  /** @type {(at: Point, digits: number) => string} Its numbers in the scenario's frame. */
  inFrame(at, digits) {
    const there = [0, 1, 2].map((axis) => at.reduce((sum, value, native) => sum + value * this.axes[native][axis], 0));
    return there.map((value) => Number(value.toFixed(digits))).join(", ");
  }

  /** @type {(at: Point) => string} */
  place(at) {
    return `(${this.inFrame(at, 1)})`;
  }

  /** @type {(at: Point) => boolean} */
  onStorey(at) {
    return storeyAt(this.plan, at[1]) === this.storey;
  }

  /** @type {(at: Point) => boolean} */
  shows(at) {
    const [x, y] = this.pixel(at);
    return x >= 0 && x <= this.width && y >= 0 && y <= this.height;
  }

  /**
   * Puts the points in the middle, and zooms out only if they do not fit.
   * @param {Point[]} points
   */
  centreOn(points) {
    if (points.length === 0 || this.width === 0) return;
    const { x, z, width, depth } = boundsOf(points);
    const share = Math.min(1, (0.7 * this.width) / (width * this.scale), (0.7 * this.height) / (depth * this.scale));
    this.camera.moveTo(x, z, this.camera.zoom * share);
  }

  /** What is `right` and `down` pixels from the middle. */
  readingAt(right = 0, down = 0) {
    const [x, z] = [this.camera.x + right / this.scale, this.camera.z + down / this.scale];
    const spot = this.spotAt(this, x, z);
    const at = spot ? null : floorAt(this.plan, this.storey, x, z);
    return at ? { at } : spot;
  }

  draw() {
    if (this.width === 0) return;
    const [x, y] = this.pixel([0, 0, 0]);
    this.picture.setAttribute("viewBox", `0 0 ${this.width} ${this.height}`);
    this.world.setAttribute("transform", `translate(${x} ${y}) scale(${this.scale})`);
    this.storeys.forEach((shape, index) => {
      shape.setAttribute("class", `storey ${["below", "shown", "above"][Math.sign(index - this.storey) + 1]}`);
    });
    const { ground, marks, under = [], note = "" } = this.paint(this);
    const beneath = this.storeys[this.storey]?.querySelector(".under");
    if (beneath && beneath.firstChild !== (under[0] ?? null)) {
      for (const shape of this.storeys) shape.querySelector(".under")?.replaceChildren();
      beneath.append(...under);
    }
    this.note.textContent = note;
    this.ground.replaceChildren(svg("g", ground));
    this.marks.replaceChildren(svg("g", marks, this.readout.mark(), this.aiming && this.cross()), this.ruler());
    if (this.aiming) this.readout.point(this.readingAt(0, 0), "Enter copies");
  }

  cross() {
    const d = `M${this.width / 2} ${this.height / 2}m-14 0h10m8 0h10m-14 -14v10m0 8v10`;
    return svg("path.cross", { d });
  }

  /** A scale bar, and the scenario's own names for the two axes. */
  ruler() {
    const metres = roundStep(40 / this.scale);
    /** @param {number} native */
    const axisName = (native) => {
      const axis = this.axes[native].findIndex((value) => value !== 0);
      return `${this.axes[native][axis] > 0 ? "+" : "−"}${"xyz"[axis]}`;
    };
    return svg(
      "g.ruler",
      svg("path", { d: `M12 ${this.height - 16}v5h${metres * this.scale}v-5M34 14H14V34` }),
      svg("text", { x: 16, y: this.height - 17 }, `${decimal(metres)} m`),
      svg("text", { x: 38, y: 18 }, axisName(0)),
      svg("text", { x: 7, y: 47 }, axisName(2)),
    );
  }

  /** Keeps still the point that is `right` and `down` pixels from the middle. */
  zoomBy(factor = 1, right = 0, down = 0) {
    const { x, z, zoom } = this.camera;
    const next = clamp(zoom * factor, 0.05, 200);
    const shift = (1 - zoom / next) / this.scale;
    this.camera.moveTo(x + right * shift, z + down * shift, next);
  }

  /** Moves the view by so many pixels. */
  panBy(right = 0, down = 0) {
    const { x, z, zoom } = this.camera;
    this.camera.moveTo(x + right / this.scale, z + down / this.scale, zoom);
  }
}
