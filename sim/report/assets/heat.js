// The places of a watch map, as squares shaded by how much they are watched.
import { html, svg } from "./dom.js";
import { keySample } from "./marks.js";
import { squareShapes } from "./squares.js";

/**
 * @typedef {object} Shading
 * @property {string} name
 * @property {[kind: string, label: string][]} key
 * @property {(layer: WatchLayer, place: number, t: number) => string} kindOf
 * @property {boolean} [timed] Whether it changes with the clock.
 */

/** @type {(layer: WatchLayer, place: number, t: number) => boolean} */
function isWatchedAt({ spans }, place, t) {
  let tenths = 0;
  // The spans' starts and ends take turns.
  return spans[place].findIndex((step, index) => (tenths += step) + (index % 2) / 100 > 10 * t) % 2 === 1;
}

/** @type {Shading[]} */
export const SHADINGS = [
  {
    name: "Share of the time watched",
    key: [
      ["never", "Never"],
      ["heat-1", "to 10%"],
      ["heat-2", "to 25%"],
      ["heat-3", "to 50%"],
      ["heat-4", "to 75%"],
      ["heat-5", "More"],
    ],
    kindOf: ({ watched }, place) =>
      watched[place] === 0
        ? "never"
        : `heat-${1 + [0.1, 0.25, 0.5, 0.75].filter((most) => watched[place] > most).length}`,
  },
  {
    name: "Longest gap",
    key: [
      ["never", "Never watched"],
      ["heat-1", "Over 20 s"],
      ["heat-2", "10 to 20 s"],
      ["heat-3", "4 to 10 s"],
      ["heat-4", "Under 4 s"],
      ["heat-5", "No gap"],
    ],
    kindOf: ({ watched, longest_gap_s: gaps }, place) =>
      watched[place] === 0 ? "never" : `heat-${1 + [20, 10, 4, 0.5].filter((least) => gaps[place] < least).length}`,
  },
  {
    name: "Watched at this moment",
    timed: true,
    key: [
      ["never", "Never"],
      ["unwatched", "Not now"],
      ["heat-4", "Now"],
    ],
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
  key.map(([kind, label]) =>
    html("span", {}, keySample(svg("path", { class: `cells ${kind}`, d: "M-9 -8H9V8H-9Z" })), label),
  );
