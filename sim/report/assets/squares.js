// The places of a level's ground, drawn as the cells of their grid.
import { svg } from "./dom.js";

/**
 * One path for each kind, which is its class: there may be a hundred thousand squares.
 * @param {{x: number, z: number, kind: string}[]} squares
 * @param {number} side
 */
export function squareShapes(squares, side) {
  /** @type {Map<string, string[]>} */
  const outlines = new Map();
  for (const { x, z, kind } of squares) {
    const [left, top] = [x, z].map((middle) => (Math.round(middle / side) - 0.5) * side);
    if (!outlines.has(kind)) outlines.set(kind, []);
    outlines.get(kind)?.push(`M${left} ${top}h${side}v${side}h${-side}z`);
  }
  return [...outlines].map(([kind, all]) => svg("path", { class: kind, d: all.join("") }));
}
