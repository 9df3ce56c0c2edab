// What is drawn over the plan at one time.
import { coneShapes } from "./cone.js";
import { clamp, decimal, seconds, svg } from "./dom.js";
import { actorMark, beliefMark, guessMark, hitMark, rejectedMark, stepsAside, viewpointMark } from "./marks.js";
import { SLACK_S, apart, during, eventsUntil, pathBetween, planAt, poseAt, searchAt } from "./moments.js";
import { boxShape } from "./plan_view.js";

/** @typedef {import("./moments.js").Actor} Actor */
/** @typedef {import("./moments.js").Search} Search */

/** More enemies than this show only themselves, until one is picked. */
const MOST_MINDS_DRAWN = 12;
const SOUND_SHOWN_S = 3;
const SHOT_SHOWN_S = 0.3;

const REJECTION_WORDS = new Map([
  ["no_ground", "no ground with room for a body"],
  ["other_height", "too far above or below the anchor"],
  ["outside_radius", "outside the search radius"],
  ["outside_reach", "beyond the cover reach"],
  ["no_route", "no route from the anchor"],
  ["merged", "too near an earlier guess"],
  ["no_wall", "the ray met no wall"],
  ["no_exit", "the wall is too thick"],
  ["no_floor", "no floor behind the wall"],
  ["gain", "it shows too little that is new"],
  ["travel", "too far for the travel left"],
  ["time", "too far for the time left"],
  ["route", "no route to it"],
  ["claim", "another enemy has claimed it"],
]);

/** @param {string} reason */
const rejectionWords = (reason) => `${REJECTION_WORDS.get(reason) ?? "refused"} (${reason})`;

export class Overlay {
  /**
   * @param {import("./plan_view.js").PlanView} view
   * @param {Run} run
   * @param {Actor[]} actors
   * @param {{ t: number, layers: Set<string>, enemy: string | null }} state
   */
  constructor(view, run, actors, { t, layers, enemy }) {
    this.view = view;
    this.run = run;
    this.actors = actors;
    this.t = t;
    this.layers = layers;
    /** @type {SVGElement[]} */
    this.ground = [];
    /** @type {SVGElement[]} */
    this.marks = [];
    /** @type {import("./marks.js").Disc[]} */
    this.guessDiscs = [];
    const moves = eventsUntil(run.events, t, "door");
    this.shutDoors = view.plan.doors.filter((door) => !(moves.findLast(({ id }) => id === door.name) ?? door).open);
    for (const door of view.plan.doors) {
      this.ground.push(boxShape(door, this.shutDoors.includes(door) ? "door shut" : "door"));
    }
    const minds = actors.filter(({ id, preset }) => preset && (enemy === null || id === enemy));
    if (minds.length <= MOST_MINDS_DRAWN) for (const each of minds) this.mind(each);
    for (const actor of actors) this.body(actor);
  }

  /** @type {(at: Point, mark: SVGElement, tip: string, label?: string) => void} */
  put(at, mark, tip, label = "") {
    const [x, y] = this.view.pixel(at);
    const attributes = {
      class: this.view.onStorey(at) ? null : "elsewhere",
      transform: `translate(${x.toFixed(1)} ${y.toFixed(1)})`,
      "data-tip": `${tip}\nat ${this.view.place(at)}`,
    };
    this.marks.push(
      svg(
        "g",
        attributes,
        mark,
        label && svg("text", { class: "label", y: mark.matches(".player") ? 24 : -15 }, label),
      ),
    );
  }

  /** @type {(kind: string, points: Point[]) => void} */
  line(kind, points) {
    if (points.length < 2) return;
    this.ground.push(svg("path", { class: kind, d: `M${points.map(([x, , z]) => `${x} ${z}`).join(" ")}` }));
  }

  /** @type {(from: Point, to: Point) => void} */
  arrow(from, to) {
    const [[x, y], [toX, toY]] = [this.view.pixel(from), this.view.pixel(to)];
    const length = Math.hypot(toX - x, toY - y);
    const transform = `translate(${x} ${y}) rotate(${(Math.atan2(toY - y, toX - x) * 180) / Math.PI})`;
    this.marks.push(svg("path", { class: "velocity", d: `M0 0H${length}m-7 -4 7 4 -7 4`, transform }));
  }

  /** @param {Actor} actor */
  body(actor) {
    const pose = poseAt(actor, this.t);
    const named = this.actors.length <= 2 * MOST_MINDS_DRAWN ? actor.id : "";
    if (!pose) return;
    if (actor.preset) return this.put(pose.at, actorMark("enemy", pose.yaw), actor.id, named);
    if (!this.layers.has("truth")) return;
    const since = actor.absences.findLast((span) => span.to <= this.t + SLACK_S)?.to ?? 0;
    if (named) this.line("true-path", pathBetween(actor, since, this.t));
    const stands = pose.stance === "stand";
    const label = named && !stands ? `${named} (${pose.stance})` : named;
    this.put(pose.at, actorMark("player", 0, stands ? 7 : 5), `${actor.id}, truly here`, label);
  }

  /** @param {Actor} enemy */
  mind(enemy) {
    const { t, layers } = this;
    const pose = poseAt(enemy, t);
    if (!pose || !enemy.preset) return;
    if (layers.has("cone") && this.view.onStorey(pose.at)) {
      this.ground.push(...coneShapes(this.view.plan, this.shutDoors, enemy.preset, pose));
    }
    if (layers.has("heard")) this.sounds(enemy);
    const search = searchAt(enemy, t);
    if (layers.has("routes")) this.routes(enemy, search);
    if (search) {
      if (layers.has("rays")) this.rays(search);
      if (layers.has("anchor")) this.anchor(search, enemy.preset);
      if (layers.has("rejected")) this.rejected(search);
      if (layers.has("viewpoints")) this.viewpoints(search);
      if (layers.has("guesses")) this.guesses(enemy, search);
    }
    if (layers.has("belief")) this.belief(enemy, pose.at);
    const shot = eventsUntil(enemy.events, t, "fired").at(-1);
    if (shot && t - shot.t < SHOT_SHOWN_S) this.line("shot", [shot.from, shot.at]);
  }

  /** @param {Actor} enemy */
  sounds(enemy) {
    const recent = eventsUntil(enemy.events, this.t, "heard", "damaged").filter(({ t }) => this.t - t < SOUND_SHOWN_S);
    for (const { centre, radius_m, target, t } of new Map(recent.map((each) => [String(each.centre), each])).values()) {
      // The radius is that of the sphere round a cube.
      const half = radius_m / Math.sqrt(3);
      const [x, y, z] = centre;
      const name = `${enemy.id} heard ${target} somewhere in this cell at ${seconds(t)}`;
      this.ground.push(boxShape({ name, min: [x - half, y, z - half], max: [x + half, y, z + half] }, "heard"));
    }
  }

  /** @type {(enemy: Actor, search: Search | undefined) => void} */
  routes(enemy, search) {
    if (search) this.line("walked", pathBetween(enemy, search.start_s, Math.min(this.t, search.end_s)));
    const walk = eventsUntil(enemy.events, this.t, "walk", "viewpoint", "search_started", "search_stopped").at(-1);
    if (walk?.route) this.ground.push(svg("path", { class: "route", d: `M${walk.route.join(" ")}` }));
    else if (walk?.route === null) this.line("route", [poseAt(enemy, walk.t)?.at ?? walk.at, walk.to ?? walk.at]);
  }

  /** @param {Search} search */
  rays(search) {
    for (const { from, to, hit } of eventsUntil(search.events, this.t, "cover_ray")) {
      this.line("ray", [from, to]);
      if (hit) this.put([to[0], search.anchor[1], to[2]], hitMark(), "A cover ray hit a surface");
    }
  }

  /** @type {(search: Search, preset: Preset) => void} */
  anchor({ anchor, velocity }, { search: settings }) {
    const [x, y, z] = anchor;
    this.ground.push(svg("circle", { class: "radius", cx: x, cy: z, r: settings.radius_m }));
    const ahead = settings.extrapolation_s;
    if (velocity) this.arrow(anchor, [x + velocity[0] * ahead, y, z + velocity[2] * ahead]);
    const motion = velocity ? `moving at ${decimal(Math.hypot(...velocity), 1)} m/s` : "with no velocity";
    this.put(anchor, svg("circle", { class: "anchor", r: 3 }), `The anchor: last seen here, ${motion}`);
  }

  /** @param {Search} search */
  rejected(search) {
    for (const { at, source, reason } of eventsUntil(search.events, this.t, "prediction_rejected")) {
      this.put(at, rejectedMark(), `Rejected ${source} guess: ${rejectionWords(reason)}`);
    }
  }

  /** @param {Search} search */
  viewpoints(search) {
    const { candidates, winner } = planAt(search, this.t);
    /** @param {TraceEvent} each */
    const figures = ({ gain, score, route_m }) =>
      `gain ${decimal(gain)}, score ${decimal(score)}, route ${decimal(route_m, 1)} m`;
    for (const each of candidates) {
      const tip = each.reason
        ? `Refused viewpoint: ${rejectionWords(each.reason)}\ngain ${decimal(each.gain)}`
        : `Eligible viewpoint: ${figures(each)}`;
      this.put(each.at, viewpointMark(each.reason ? "refused" : "eligible", each.gain), tip);
    }
    if (!winner) return;
    const caption = `gain ${decimal(winner.gain)} · score ${decimal(winner.score)}`;
    const ahead = this.t + SLACK_S < search.end_s;
    const mark = svg(
      "g",
      {},
      viewpointMark("winner", winner.gain),
      ahead && svg("text", { class: "label small", y: 23 }, caption),
    );
    this.put(winner.at, mark, `Chosen viewpoint: ${figures(winner)}`);
  }

  /** @type {(enemy: Actor, search: Search) => void} */
  guesses(enemy, search) {
    const heaviest = search.predictions.reduce((most, { weight }) => Math.max(most, weight), 1);
    const { scale } = this.view;
    const radii = search.predictions.map(({ weight }) => 5 + clamp(scale / 4, 3, 7) * Math.sqrt(weight / heaviest));
    // A mark's corners reach beyond its radius.
    const discs = search.predictions.map(({ at: [x, , z] }, index) => ({
      x: x * scale,
      y: z * scale,
      radius: 1.2 * radii[index],
    }));
    const steps = stepsAside(discs, this.guessDiscs);
    for (const { index } of eventsUntil(search.events, this.t, "prediction")) {
      const { source, at, weight, checked_s: checkedAt } = search.predictions[index];
      const checked = checkedAt !== null && checkedAt <= this.t + SLACK_S;
      const fate =
        checkedAt === null
          ? `Never checked: ${whyUnchecked(this.run, enemy.id, search, index)}`
          : `Checked at ${seconds(checkedAt)}`;
      const [right, down] = steps[index];
      if (right || down) this.line("leader", [at, [at[0] + right / scale, at[1], at[2] + down / scale]]);
      const mark = guessMark(source, radii[index], checked, String(index + 1));
      mark.setAttribute("transform", `translate(${right} ${down})`);
      this.put(at, mark, `Guess ${index + 1} (${source}), weight ${decimal(weight)}\n${fate}`);
    }
  }

  /** @type {(enemy: Actor, feet: Point) => void} */
  belief(enemy, feet) {
    /** @param {string} id */
    const truthOf = (id) => this.actors.filter((each) => each.id === id).map((each) => poseAt(each, this.t)?.at)[0];
    for (const span of enemy.sightings.filter((each) => during(each, this.t))) {
      this.line("sight-line", [feet, truthOf(span.player) ?? feet]);
    }
    const board = eventsUntil(enemy.events, this.t, "blackboard").at(-1);
    if (!board?.last_known) return;
    const truth = truthOf(board.target);
    const error = truth ? `, ${decimal(apart(truth, board.last_known), 1)} m from the truth` : "";
    if (truth && this.layers.has("truth")) this.line("error", [board.last_known, truth]);
    this.put(board.last_known, beliefMark(), `Where ${enemy.id} last knew ${board.target} to be${error}`);
  }
}

/**
 * @param {Run} run
 * @param {string} enemy
 * @param {Search} search
 * @param {number} index
 */
export function whyUnchecked(run, enemy, { target, number }, index) {
  const is = (/** @type {Run["unchecked"][number]} */ each) =>
    each.enemy === enemy && each.player === target && each.search === number && each.prediction === index;
  return run.unchecked.find(is)?.text ?? "";
}
