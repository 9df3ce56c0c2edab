// Where a player could have hidden, for each preset.
import { chooser, decimal, html, seconds, svg, unbroken } from "./dom.js";
import { placeLabels } from "./labels.js";
import { actorMark, keyEntry, markAt } from "./marks.js";
import { apart, poseAt } from "./moments.js";
import { storeyAt } from "./floors.js";
import { Camera, PlanView } from "./plan_view.js";
import { paneRow } from "./panes.js";
import { badgedName } from "./squad.js";

/** @type {{ kind: string, label: string, outcomes: Outcome[] }[]} */
const SPOT_KINDS = [
  { kind: "safe", label: "Safe", outcomes: ["escaped", "unnoticed"] },
  { kind: "found", label: "Found", outcomes: ["found"] },
  { kind: "held", label: "Never out of sight", outcomes: ["held"] },
  { kind: "undecided", label: "Undecided", outcomes: ["undecided"] },
];

/** @type {(map: HideMap, outcomes: Outcome[]) => HideMap["spots"]} */
const spotsOf = (map, outcomes) => map.spots.filter(({ outcome }) => outcomes.includes(outcome));

/** A map that reached for a farther enemy would leave its spots too small. */
const FARTHEST_ENEMY_SHOWN_M = 25;

/** @type {(map: HideMap, actors: import("./moments.js").Actor[]) => Point[]} */
const nearbyEnemies = (map, actors) =>
  actors.flatMap((actor) => {
    const pose = actor.preset && poseAt(actor, map.start_s);
    return pose && apart(pose.at, map.start) <= FARTHEST_ENEMY_SHOWN_M ? [pose.at] : [];
  });

/**
 * @param {PlanView} view
 * @param {HideMap} map
 * @param {import("./moments.js").Actor[]} actors
 */
function paintSpots(view, map, actors) {
  const ground = SPOT_KINDS.map(({ kind, label, outcomes }) => {
    // Only safe spots fill their cells, so the two can be told apart without colour.
    const side = map.cell_m * (kind === "safe" ? 1.02 : 0.62);
    const cells = spotsOf(map, outcomes).filter(({ at }) => view.onStorey(at));
    const d = cells.map(({ at: [x, , z] }) => `M${x - side / 2} ${z - side / 2}h${side}v${side}h${-side}z`).join("");
    return svg(`path.spots.${kind}`, { d, "data-tip": label });
  });
  const shown = actors.flatMap((actor) => {
    const pose = (actor.preset || actor.id === map.player) && poseAt(actor, map.start_s);
    return pose ? [{ actor, ...pose }] : [];
  });
  const marks = shown.map(({ actor, at, yaw }) =>
    markAt(view, at, actorMark(actor.preset ? "enemy" : "player", yaw), badgedName(actor), actor.badge?.style),
  );
  const { elements } = placeLabels(
    view,
    shown
      .toReversed()
      .map(({ actor, at }) => ({ at, text: badgedName(actor), kind: "name", style: actor.badge?.style })),
  );
  const elsewhere = map.spots.filter(({ at }) => !view.onStorey(at)).length;
  const note = elsewhere > 0 ? `Spots on other storeys: ${decimal(elsewhere)}.` : "";
  return { ground, marks: [...marks, ...elements], note };
}

/**
 * The spot whose cell holds (x, z), on the storey shown.
 * @param {PlanView} view
 * @param {HideMap} map
 * @param {number} x
 * @param {number} z
 */
function spotUnder(view, map, x, z) {
  /** @param {Point} at */
  const off = (at) => Math.max(Math.abs(at[0] - x), Math.abs(at[2] - z));
  const near = map.spots.filter(({ at }) => off(at) <= map.cell_m / 2 && view.onStorey(at));
  const spot = near.toSorted((a, b) => off(a.at) - off(b.at)).at(0);
  return spot ? { at: spot.at, note: SPOT_KINDS.find(({ outcomes }) => outcomes.includes(spot.outcome))?.label } : null;
}

/**
 * @param {{ plan: Plan }} replay
 * @param {string} automatic The first option, which is storey -1.
 * @param {(storey: number) => void} action
 */
export function storeyChooser({ plan }, automatic, action) {
  const names = plan.storeys.map(({ floor_m }) => `Floor at ${decimal(floor_m, 1)} m`);
  return names.length > 1 && chooser("Storey", [automatic, ...names], (index) => action(index - 1));
}

/**
 * Each preset loses sight of the player at its own time and place, so each map has its own terms.
 * @param {Run} run
 * @param {PlanView | undefined} view
 */
function hideMapCard({ preset, hide_map: map }, view) {
  const heading = html("header", html("h3", preset));
  if (!map || !view) {
    heading.append(html("p.muted", "No map: a map starts from the first search, and this run has none."));
    return html("div.pane.card", heading);
  }
  const share = decimal((100 * map.safe) / Math.max(1, map.spots.length), 0);
  const count = `${decimal(map.safe)} of ${decimal(map.spots.length)} spots are safe (${share}%)`;
  heading.append(html("p.safe-count", count));
  const caption =
    `${map.player} leaves the path at ${seconds(map.start_s)} from ${view.place(map.start)}, runs to the spot at ` +
    `${decimal(map.speed_mps, 1)} m/s in the stance “${map.stance}”, and waits. Spots are ${decimal(map.cell_m)} m apart.`;
  return html("div.pane.card", heading, view.element, html("p.caption.muted", unbroken(caption), view.note));
}

/**
 * @param {Replay} replay
 * @param {{ run: Run, actors: import("./moments.js").Actor[] }[]} panes
 */
export function hideMaps(replay, panes) {
  const mapped = panes.flatMap(({ run, actors }) => (run.hide_map ? [{ run, actors, map: run.hide_map }] : []));
  if (mapped.length === 0) return null;
  const camera = new Camera(
    mapped.flatMap(({ map, actors }) => [map.start, ...map.spots.map(({ at }) => at), ...nearbyEnemies(map, actors)]),
  );
  const views = mapped.map(
    ({ map, actors }) =>
      new PlanView(
        replay,
        camera,
        (view) => paintSpots(view, map, actors),
        (view, x, z) => spotUnder(view, map, x, z),
      ),
  );
  /** @param {number} chosen */
  const showStorey = (chosen) =>
    views.forEach((view, index) => {
      view.storey = chosen >= 0 ? chosen : storeyAt(replay.plan, mapped[index].map.start[1]);
      view.draw();
    });
  showStorey(-1);
  const cards = panes.map(({ run }) => ({
    name: run.preset,
    card: hideMapCard(run, views[mapped.findIndex((each) => each.run === run)]),
  }));
  const key = SPOT_KINDS.filter(({ outcomes }) => mapped.some(({ map }) => spotsOf(map, outcomes).length > 0)).map(
    ({ kind, label }) =>
      keyEntry(label, svg(`path.spots.${kind}`, { d: kind === "safe" ? "M-8 -8H8V8H-8Z" : "M-5 -5H5V5H-5Z" })),
  );
  return html(
    "section.hide-maps",
    html("h2", "Where a player can hide"),
    html(
      "p.muted",
      "Each square is one run: at the last sighting before the first search, the player makes for that spot. ",
      "Click one to copy its position.",
    ),
    html("div.layers.flow", key, storeyChooser(replay, "Where the player starts", showStorey)),
    paneRow(cards).element,
  );
}
