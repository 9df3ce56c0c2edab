// Where a report's players were first detected, and where they were caught.
import { chooser, decimal, html, svg } from "./dom.js";
import { busiestStorey } from "./floors.js";
import { storeyChooser } from "./hide_map.js";
import { fixtureKey, keyEntry, markAt } from "./marks.js";
import { Camera, PlanView } from "./plan_view.js";

/** @param {boolean} caught */
const troubleMark = (caught) =>
  caught ? svg("path.was-caught", { d: "M-4 -4 4 4M-4 4 4 -4" }) : svg("circle.was-detected", { r: 4.5 });

/** @param {TroubleMap} map */
export function drawTroubleMap(map) {
  const { plan, presets, marks } = map;
  const places = marks.map(({ at }) => at);
  const busiest = busiestStorey(plan, places);
  let preset = 0;
  const summary = html("p.caption");
  const ground = plan.storeys.flatMap(({ floors }) =>
    floors.map((line) => /** @type {Point} */ ([line[0], 0, line[1]])),
  );
  const view = new PlanView(map, new Camera([...ground, ...places]), (shown) => {
    const own = marks.filter((mark) => mark.preset === preset);
    const detections = own.filter(({ caught }) => !caught);
    const byEnemy = new Map();
    for (const { by } of detections) byEnemy.set(by, (byEnemy.get(by) ?? 0) + 1);
    const most = [...byEnemy].toSorted((a, b) => b[1] - a[1]).slice(0, 4);
    summary.textContent =
      `First detections: ${decimal(detections.length)} (${most.map(([id, count]) => `${id} ${count}`).join(", ")}` +
      `${byEnemy.size > most.length ? ", and others" : ""}). Catches: ${decimal(own.length - detections.length)}.`;
    return {
      ground: [],
      marks: own.map(({ at, caught, scenario, by }) =>
        markAt(shown, at, troubleMark(caught), `${scenario}: ${caught ? "caught" : "detected"} by ${by}`),
      ),
    };
  });
  /** @param {number} storey */
  const showStorey = (storey) => Object.assign(view, { storey: storey >= 0 ? storey : busiest }).draw();
  showStorey(-1);
  const presetChooser = chooser("Preset", presets, (index) => {
    preset = index;
    view.draw();
  });
  return html(
    "div.trouble-map",
    html(
      "div.layers.flow",
      presetChooser,
      storeyChooser(map, "Busiest", showStorey),
      keyEntry("First detected", troubleMark(false)),
      keyEntry("Caught", troubleMark(true)),
      fixtureKey({ plan, runs: [] }),
    ),
    html("div.pane.card", view.element, summary),
  );
}
