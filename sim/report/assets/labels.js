// Writes names on a plan so that none covers another.
import { svg } from "./dom.js";

/**
 * @typedef {{ x: number, y: number, width: number, height: number }} Patch About its middle, in pixels.
 * @typedef {object} Label
 * @property {Point} at
 * @property {string} text
 * @property {"name" | "small"} kind
 * @property {string} [style]
 * @property {boolean} [below] Where it goes if there is room on both sides.
 */

const LONGEST_LABEL = 32;
/** From a mark's middle to the near edge of its label. Beyond the first, a line joins the two. */
const LABEL_GAPS = [11, 26, 44, 66];
/** Above, below, beside, and then the corners. */
const LABEL_SIDES = [
  [0, -1],
  [0, 1],
  [1, 0],
  [-1, 0],
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
];
/** As in plan.css. */
const LABEL_FONTS = { name: "600 12px", small: "400 10.5px" };

const labelPen = document.createElement("canvas").getContext("2d");
const labelFamily = getComputedStyle(document.body).fontFamily;

/** @type {(a: Patch, b: Patch) => boolean} */
const touches = (a, b) => 2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height;

/** @type {(text: string) => string} */
const shortened = (text) => (text.length > LONGEST_LABEL ? `${[...text].slice(0, LONGEST_LABEL - 1).join("")}…` : text);

/**
 * The first labels get the best places. One that finds no room is left out, and `hiddenNames` counts those of actors.
 * @param {import("./plan_view.js").PlanView} view
 * @param {Label[]} labels
 * @param {Patch[]} marks What a label had better not cover.
 */
export function placeLabels(view, labels, marks = []) {
  const inView = labels.filter(({ at }) => view.shows(at));
  /** @type {Patch[]} */
  const taken = inView.map(({ at }) => view.pixel(at)).map(([x, y]) => ({ x, y, width: 16, height: 16 }));
  /** @param {Patch} patch */
  const isFree = (patch) =>
    2 * Math.abs(patch.x - view.width / 2) + patch.width <= view.width &&
    2 * Math.abs(patch.y - view.height / 2) + patch.height <= view.height &&
    !taken.some((other) => touches(patch, other));
  let hiddenNames = 0;
  const elements = inView.flatMap(({ at, text, kind, style, below }) => {
    const [x, y] = view.pixel(at);
    if (labelPen) labelPen.font = `${LABEL_FONTS[kind]} ${labelFamily}`;
    // The halo is a part of the label.
    const [width, height] = [(labelPen?.measureText(shortened(text)).width ?? 0) + 6, 17];
    const places = (kind === "name" ? LABEL_GAPS : LABEL_GAPS.slice(0, 1)).flatMap((gap) =>
      LABEL_SIDES.map(([right, down]) => {
        const [toX, toY] = [x + right * gap, y + (below ? -down : down) * gap];
        const middle = { x: toX + (right * width) / 2, y: toY + ((below ? -down : down) * height) / 2 };
        return { ...middle, width, height, leader: gap > LABEL_GAPS[0] && `M${x} ${y}L${toX} ${toY}` };
      }),
    );
    const place =
      places.find((each) => isFree(each) && !marks.some((mark) => touches(each, mark))) ??
      (kind === "name" && places.find(isFree));
    if (!place) {
      if (kind === "name") hiddenNames++;
      return [];
    }
    taken.push(place);
    return svg(
      "g",
      { class: view.onStorey(at) ? null : "elsewhere", style },
      place.leader && svg("path.label-leader", { d: place.leader }),
      svg(`text.label.${kind}`, { x: place.x, y: place.y + 4 }, shortened(text)),
    );
  });
  return { elements, hiddenNames };
}
