// The places of a watch map, as squares shaded by how much they are watched.
import { svg } from "./dom.js";
import { keyEntry } from "./marks.js";
import { squareShapes } from "./squares.js";

/**
 * @typedef {object} Shading
 * @property {string} name
 * @property {Record<string, string>} key The label of each kind.
 * @property {(layer: WatchLayer, place: number, t: number) => string} kindOf
 * @property {boolean} [timed] Whether it changes with the clock.
 */

/** @type {(layer: WatchLayer, place: number, t: number) => boolean} */
function isWatchedAt({ spans }, place, t) {
  let tenths = 0;
  // The spans' starts and ends take turns.
  return spans[place].findIndex((step, index) => (tenths += step) + (index % 2) / 100 > 10 * t) % 2 === 1;
}

/** @type {(never: string, ...rising: string[]) => Shading["key"]} */
const heatLabels = (never, ...rising) => ({
  never,
  ...Object.fromEntries(rising.map((label, index) => [`heat-${index + 1}`, label])),
});

/** @type {Shading[]} */
export const SHADINGS = [
  {
    name: "Share of the time watched",
    key: heatLabels("Never", "to 10%", "to 25%", "to 50%", "to 75%", "More"),
    kindOf: ({ watched }, place) =>
      watched[place] === 0
        ? "never"
        : `heat-${1 + [0.1, 0.25, 0.5, 0.75].filter((most) => watched[place] > most).length}`,
  },
  {
    name: "Longest gap",
    key: heatLabels("Never watched", "Over 20 s", "10 to 20 s", "4 to 10 s", "Under 4 s", "No gap"),
    kindOf: ({ watched, longest_gap_s: gaps }, place) =>
      watched[place] === 0 ? "never" : `heat-${1 + [20, 10, 4, 0.5].filter((least) => gaps[place] < least).length}`,
  },
  {
    name: "Watched at this moment",
    timed: true,
    key: { never: "Never", unwatched: "Not now", "heat-4": "Now" },
    kindOf: (layer, place, t) =>
      layer.watched[place] === 0 ? "never" : isWatchedAt(layer, place, t) ? "heat-4" : "unwatched",
  },
];

/**
 * @param {WatchMap} map
 * @param {number[]} places
 * @param {(place: number) => string} kindOf
 */
export function heatShapes({ places: all, cell_m: side }, places, kindOf) {
  const squares = places.map((place) => ({ x: all[place][0], z: all[place][2], kind: `cells ${kindOf(place)}` }));
  return squareShapes(squares, side);
}

/** @param {Shading} shading */
export const heatKey = ({ key }) =>
  Object.entries(key).map(([kind, label]) => keyEntry(label, svg(`path.cells.${kind}`, { d: "M-9 -8H9V8H-9Z" })));
