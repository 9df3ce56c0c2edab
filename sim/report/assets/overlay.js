// What is drawn over the plan at one time.
import { activityAt } from "./activity.js";
import { coneShapes } from "./cone.js";
import { clamp, decimal, phrase, seconds, svg } from "./dom.js";
import { placeLabels } from "./labels.js";
import { boxShape, boxesAt, recentThrows } from "./level_state.js";
import {
  actorMark,
  beliefMark,
  caughtMark,
  goalMark,
  guessMark,
  hitMark,
  markAt,
  rejectedMark,
  stepsAside,
  throwMark,
  viewpointMark,
} from "./marks.js";
import { apart, during, eventsUntil, hasCome, lastEvent, pathBetween, planAt, poseAt, searchAt } from "./moments.js";
import { beliefShapes } from "./places.js";
import { badgedName } from "./squad.js";

/** @typedef {import("./moments.js").Actor} Actor */
/** @typedef {import("./moments.js").Search} Search */

/** With more enemies than this, only those that are searching show more than themselves, and no more than this many. */
const MOST_MINDS_DRAWN = 12;
/** More players than this leave no trail. */
const MOST_TRAILS = 24;
/** In a squad, an ended search goes after this long, to leave room for those that go on. */
const ENDED_SEARCH_SHOWN_S = 2;
const ROOM_FOR_A_GUESS_PIXELS = 16;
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

/** @param {TraceEvent} refused */
const tooFarWords = ({ route_m, left_m }) =>
  left_m === null ? "" : `\na walk of ${route_m.toFixed(1)} m, where ${left_m.toFixed(1)} m were left`;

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
    this.leavesTrails = actors.filter(({ preset }) => !preset).length <= MOST_TRAILS;
    /** @type {SVGElement[]} */
    this.ground = [];
    /** @type {SVGElement[]} */
    this.marks = [];
    /** @type {import("./marks.js").Disc[]} */
    this.guessDiscs = [];
    const boxes = boxesAt(view.plan, run.events, t);
    this.occluders = boxes.occluders;
    this.ground.push(...boxes.shapes);
    view.showAreas(run.events, t);
    for (const { at, actor } of recentThrows(run.events, t))
      this.marks.push(markAt(view, at, throwMark(), `Thrown by ${actor}`));
    /** @type {import("./labels.js").Label[]} */
    this.labels = [];
    /** The enemy whose marks are being drawn. @type {Actor | null} */
    this.owner = null;
    const picked = actors.filter(({ id, preset }) => preset && (enemy === null || id === enemy));
    /** Several enemies share the plan, so each shows only what it chose. */
    this.shared = picked.length > 1;
    const crowd = picked.length > MOST_MINDS_DRAWN;
    const minds = crowd ? picked.filter((each) => this.searchShown(each)).slice(0, MOST_MINDS_DRAWN) : picked;
    for (const each of minds) this.owned(each, () => this.mind(each));
    if (layers.has("guesses")) this.allGuesses(minds);
    const captions = this.labels.splice(0);
    for (const actor of actors) this.owned(actor, () => this.body(actor));
    // Players and the picked enemy get the best places for their names.
    const names = actors
      .toSorted((a, b) => Number(!b.preset || b.id === enemy) - Number(!a.preset || a.id === enemy))
      .flatMap((actor) => this.nameOf(actor));
    const [x, y] = view.pixel([0, 0, 0]);
    const guesses = this.guessDiscs.map((disc) => {
      const side = 1.6 * disc.radius;
      return { x: disc.x + x, y: disc.y + y, width: side, height: side };
    });
    const { elements, hiddenNames } = placeLabels(view, [...names, ...captions], guesses);
    this.marks.push(...elements);
    this.note = phrase(
      " ",
      crowd && `Only enemies that are searching show their cones, ${MOST_MINDS_DRAWN} at most.`,
      hiddenNames > 0 && `No room for ${hiddenNames} of the names. Zoom in.`,
    );
  }

  /**
   * Gives the actor's colour to all that `draw` adds.
   * @param {Actor} actor
   * @param {() => void} draw
   */
  owned(actor, draw) {
    const starts = [this.ground.length, this.marks.length];
    this.owner = actor;
    draw();
    if (!actor.badge) return;
    const attributes = { class: "owned", style: actor.badge.style, "data-enemy": actor.id };
    [this.ground, this.marks].forEach((list, index) => list.push(svg("g", attributes, list.splice(starts[index]))));
  }

  /** @type {(at: Point, mark: SVGElement, tip: string) => void} */
  put(at, mark, tip) {
    const whose = this.owner?.badge ? `${badgedName(this.owner)}\n` : "";
    const placed = markAt(this.view, at, mark, `${whose}${tip}\nat ${this.view.place(at)}`);
    placed.setAttribute("transform", `translate(${this.view.pixel(at).map((pixels) => pixels.toFixed(1))})`);
    this.marks.push(placed);
  }

  /** @type {(at: Point, text: string) => void} */
  caption(at, text) {
    this.labels.push({ at, text, kind: "small", style: this.owner?.badge?.style, below: true });
  }

  /** What starts the words on a mark, where several enemies share the plan. */
  get letter() {
    return (this.shared && this.owner?.badge?.letter) || "";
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
    this.marks.push(svg("path.velocity", { d: `M0 0H${length}m-7 -4 7 4 -7 4`, transform }));
  }

  /** @param {Actor} actor */
  body(actor) {
    for (const [index, at] of actor.goals.entries()) this.put(at, goalMark(), `Goal ${index + 1} of ${actor.id}`);
    const { arrived, caught } = actor;
    if (arrived && hasCome(arrived.t, this.t) && this.layers.has("truth"))
      return this.line("true-path", pathBetween(actor, 0, arrived.t));
    if (caught && hasCome(caught.t, this.t))
      return this.put(caught.at, caughtMark(), `${caught.actor} caught ${actor.id} at ${seconds(caught.t)}`);
    const pose = poseAt(actor, this.t);
    if (!pose) return;
    if (actor.preset) {
      return this.put(pose.at, actorMark("enemy", pose.yaw), actor.badge ? activityAt(actor, this.t).doing : actor.id);
    }
    if (!this.layers.has("truth")) return;
    const since = actor.absences.findLast((span) => hasCome(span.to, this.t))?.to ?? 0;
    if (this.leavesTrails) this.line("true-path", pathBetween(actor, since, this.t));
    this.put(pose.at, actorMark("player", 0, pose.stance === "stand" ? 7 : 5), `${actor.id}, truly here`);
  }

  /** @type {(actor: Actor) => import("./labels.js").Label[]} */
  nameOf(actor) {
    const end = [actor.caught, actor.arrived].find((event) => hasCome(event?.t, this.t));
    if (end) return [{ at: end.at, text: `${actor.id} (${end.event})`, kind: "name", below: true }];
    const pose = poseAt(actor, this.t);
    if (!pose || !(actor.preset || this.layers.has("truth"))) return [];
    const text = actor.preset || pose.stance === "stand" ? badgedName(actor) : `${actor.id} (${pose.stance})`;
    return [{ at: pose.at, text, kind: "name", style: actor.badge?.style, below: !actor.preset }];
  }

  /** @param {Actor} enemy */
  searchShown(enemy) {
    const search = poseAt(enemy, this.t) ? searchAt(enemy, this.t) : undefined;
    return this.shared && search && this.t > search.end_s + ENDED_SEARCH_SHOWN_S ? undefined : search;
  }

  /** @param {Actor} enemy */
  mind(enemy) {
    const { t, layers } = this;
    const pose = poseAt(enemy, t);
    if (!pose || !enemy.preset) return;
    const [x, y, z] = pose.at;
    if (layers.has("cone") && this.view.onStorey([x, y - enemy.mount, z])) {
      const floor = this.nearestPlayerTo(pose.at, enemy.preset.perception.sight_range_m)?.[1] ?? y - enemy.mount;
      this.ground.push(...coneShapes(this.view.plan, this.occluders, enemy, pose, floor));
      const reach = enemy.camera || enemy.recorded ? 0 : enemy.preset.behaviour.catch_range_m;
      if (reach > 0) this.ground.push(svg("circle.catch-range", { cx: x, cy: z, r: reach }));
    }
    if (layers.has("heard")) this.sounds(enemy);
    const search = this.searchShown(enemy);
    if (search && layers.has("guesses")) this.ground.push(...beliefShapes(search, t, this.view));
    if (layers.has("routes")) this.routes(enemy, search);
    if (search) {
      if (layers.has("rays") && !this.shared) this.rays(search);
      if (layers.has("anchor")) this.anchor(search, enemy.preset);
      if (layers.has("rejected") && !this.shared) this.rejected(search);
      if (layers.has("viewpoints")) this.viewpoints(search);
    }
    if (layers.has("belief")) this.belief(enemy, pose.at);
    const shot = lastEvent(enemy, t, "fired");
    if (shot && t - shot.t < SHOT_SHOWN_S) this.line("shot", [shot.from, shot.at]);
  }

  /**
   * Of those on the storey that is shown. A sentry's cone is drawn for the yard below, if that is where the player is.
   * @param {Point} at
   * @param {number} range
   */
  nearestPlayerTo(at, range) {
    return this.actors
      .flatMap((actor) => (actor.preset ? [] : (poseAt(actor, this.t) ?? [])))
      .map((pose) => pose.at)
      .filter((feet) => apart(feet, at) <= range && this.view.onStorey(feet))
      .toSorted((a, b) => apart(a, at) - apart(b, at))
      .at(0);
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
    const walk = lastEvent(enemy, this.t, "walk", "viewpoint", "search_started", "search_stopped");
    if (walk?.route) this.ground.push(svg("path.route", { d: `M${walk.route.join(" ")}` }));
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
  anchor({ anchor, velocity, cause, beliefs }, { search: settings }) {
    const [x, y, z] = anchor;
    if (!beliefs) this.ground.push(svg("circle.radius", { cx: x, cy: z, r: settings.radius_m }));
    if (this.letter && !beliefs) {
      // The golden angle spreads the letters round circles that coincide.
      const angle = 2.4 * this.actors.findIndex((each) => each === this.owner) - 1;
      this.caption([x + settings.radius_m * Math.cos(angle), y, z + settings.radius_m * Math.sin(angle)], this.letter);
    }
    const ahead = settings.extrapolation_s;
    if (velocity) this.arrow(anchor, [x + velocity[0] * ahead, y, z + velocity[2] * ahead]);
    const motion = velocity ? `moving at ${decimal(Math.hypot(...velocity), 1)} m/s` : "with no velocity";
    const evidence = cause === "sight" ? `last seen here, ${motion}` : `the ${cause} that it investigates`;
    this.put(anchor, svg("circle.anchor", { r: 3 }), `The anchor: ${evidence}`);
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
    for (const each of this.shared ? [] : candidates) {
      const tip = each.reason
        ? `Refused viewpoint: ${rejectionWords(each.reason)}\ngain ${decimal(each.gain)}${tooFarWords(each)}`
        : `Eligible viewpoint: ${figures(each)}`;
      this.put(each.at, viewpointMark(each.reason ? "refused" : "eligible", each.gain), tip);
    }
    if (!winner) return;
    this.put(winner.at, viewpointMark("winner", winner.gain, this.letter), `Chosen viewpoint: ${figures(winner)}`);
    const { scale } = this.view;
    if (this.shared) this.guessDiscs.push({ x: winner.at[0] * scale, y: winner.at[2] * scale, radius: 10 });
    if (!this.shared && !search.beliefs && !hasCome(search.end_s, this.t))
      this.caption(winner.at, `gain ${decimal(winner.gain)} · score ${decimal(winner.score)}`);
  }

  /**
   * They go over every enemy's other marks. A squad's shrink to dots while their numbers would bury the plan.
   * @param {Actor[]} minds
   */
  allGuesses(minds) {
    const searches = minds.map((enemy) => this.searchShown(enemy));
    const count = searches.reduce((sum, search) => sum + (search?.predictions.length ?? 0), 0);
    const widest = Math.max(...minds.map(({ preset }) => preset?.search.radius_m ?? 0));
    const asDots = this.shared && widest * this.view.scale < ROOM_FOR_A_GUESS_PIXELS * Math.sqrt(count);
    searches.forEach(
      (search, index) => search && this.owned(minds[index], () => this.guesses(minds[index], search, asDots)),
    );
  }

  /** @type {(enemy: Actor, search: Search, asDots: boolean) => void} */
  guesses(enemy, search, asDots) {
    const heaviest = search.predictions.reduce((most, { weight }) => Math.max(most, weight), 1);
    const { scale } = this.view;
    const [least, growth] = asDots ? [2.5, 1.5] : this.shared ? [8, 2] : [5, clamp(scale / 4, 3, 7)];
    const radii = search.predictions.map(({ weight }) => least + growth * Math.sqrt(weight / heaviest));
    // A mark's corners reach beyond its radius.
    const discs = search.predictions.map(({ at: [x, , z] }, index) => ({
      x: x * scale,
      y: z * scale,
      radius: 1.2 * radii[index],
    }));
    const steps = stepsAside(discs, this.guessDiscs, asDots ? 0.4 : 1);
    for (const { index } of eventsUntil(search.events, this.t, "prediction")) {
      const { source, at, weight, checked_s: checkedAt } = search.predictions[index];
      const checked = hasCome(checkedAt, this.t);
      const fate =
        checkedAt === null
          ? `Never checked: ${whyUnchecked(this.run, enemy.id, search, index)}`
          : `Checked at ${seconds(checkedAt)}`;
      const [right, down] = steps[index];
      if (!asDots && (right || down)) this.line("leader", [at, [at[0] + right / scale, at[1], at[2] + down / scale]]);
      const mark = guessMark(source, radii[index], checked, asDots ? null : `${this.letter}${index + 1}`);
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
    const board = lastEvent(enemy, this.t, "blackboard");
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
