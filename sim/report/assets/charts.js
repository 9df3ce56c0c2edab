// A report's charts. Each series has its name beside it, so that no reading depends on colour.
import { clamp, decimal, html, phrase, roundStep, roundTicks, svg, whenSized } from "./dom.js";
import { figureText, scrollingTable, titledFigure } from "./table.js";

/** Of page.css. */
const SERIES_COLOURS = ["blue", "amber", "green", "purple", "sky", "red"];

/** @param {number} series */
const seriesStyle = (series) => `--series:var(--${SERIES_COLOURS[series % SERIES_COLOURS.length]})`;

/** @param {Axis} axis */
const axisTitle = ({ label, kind }) => label + { number: "", share: " (%)", points: " (percentage points)" }[kind];

/** @type {(figure: Figure, axis: Axis) => string} */
const rangeText = ({ low, high, n }, axis) =>
  phrase(
    ", ",
    low !== null && `${figureText(low, axis, 0)} to ${figureText(high, axis, 0)}`,
    n > 0 && `n = ${decimal(n)}`,
  );

/**
 * Round bounds that hold the values and zero.
 * @param {(number | null)[]} values
 * @param {Axis} axis
 */
function bounds(values, { kind }) {
  const known = values.filter((value) => value !== null);
  const [low, high] = [Math.min(0, ...known), Math.max(0, ...known)];
  if (kind === "share" && high > 0.5) return [0, 1];
  const step = roundStep((high - low || (kind === "number" ? 1 : 0.1)) / 5);
  return [Math.floor(low / step) * step, Math.max(step, Math.ceil(high / step) * step)];
}

/**
 * @param {number} height
 * @param {string} label
 * @param {(width: number) => SVGElement[]} paint
 */
function sizedPicture(height, label, paint) {
  const picture = svg("svg", { role: "img", "aria-label": label });
  const frame = html("div.picture", { style: `min-height:${height}px` }, picture);
  whenSized(frame, (width) => {
    picture.setAttribute("viewBox", `0 0 ${width} ${height}`);
    picture.replaceChildren(...paint(width));
  });
  return frame;
}

/** @param {Intervals} block */
export function drawIntervals(block) {
  const { axis, rows } = block;
  const [least, most] = bounds(
    rows.flatMap(({ value, low, high, band }) => [value, low, high, ...(band ?? [])]),
    axis,
  );
  /** @param {number} value */
  const percent = (value) => (100 * (value - least)) / (most - least);
  /** @type {(kind: string, from: number, to?: number) => HTMLElement} */
  const piece = (kind, from, to) =>
    html(`i.${kind}`, {
      style: `left:${percent(from)}%;${to === undefined ? "" : `width:${percent(to) - percent(from)}%`}`,
    });
  const ticks = roundTicks(least, most, 5);
  const lines = rows.map((row) => {
    const { label, series, value, low, high, band } = row;
    const marks = [
      band && piece("band", ...band),
      ...ticks.map((tick) => piece(Math.abs(tick) < 1e-12 ? "rule zero" : "rule", tick)),
      low !== null && high !== null && piece("whisker", low, high),
      value !== null && (low === null && !band ? piece("stem", Math.min(0, value), Math.max(0, value)) : null),
      value !== null && piece("dot", value),
    ];
    return html(
      "div.interval.flow",
      { style: seriesStyle(series) },
      html("span.name", label),
      html("span.value", html("b", figureText(value, axis)), html("small", rangeText(row, axis))),
      html("div.lane", marks),
    );
  });
  const labels = ticks.map((tick) => html("span", { style: `left:${percent(tick)}%` }, figureText(tick, axis)));
  return titledFigure(block, ...lines, html("div.ticks.muted", labels), html("p.axis-title.muted", axisTitle(axis)));
}

/** @param {Histograms} block */
export function drawHistograms(block) {
  const { axis, start, step, series } = block;
  const rowHeight = series.length > 2 ? 62 : 88;
  const bins = series[0].counts.length;
  const tallest = Math.max(1, ...series.flatMap(({ counts }) => counts));
  const bottom = rowHeight * series.length;
  /** @param {number} width */
  const paint = (width) => {
    /** @param {number} value */
    const x = (value) => 34 + ((width - 50) * (value - start)) / (bins * step);
    const rows = series.map(({ label, counts, median }, index) => {
      const [base, room] = [rowHeight * (index + 1), rowHeight - 26];
      const total = counts.reduce((sum, count) => sum + count, 0);
      const bars = counts.map((count, bin) => {
        const [from, to] = [start + bin * step, start + (bin + 1) * step];
        const height = Math.max(1, (room * count) / tallest);
        const tip = `${label}: ${decimal(count)} of ${decimal(total)} runs\nfrom ${figureText(from, axis)} to ${figureText(to, axis)}`;
        const place = { x: x(from) + 0.5, y: base - height, width: x(to) - x(from) - 1, height };
        return count > 0 && svg("rect.column", { ...place, "data-tip": tip });
      });
      const summary = median === null ? "no runs" : `median ${figureText(median, axis)}, n = ${decimal(total)}`;
      return svg(
        "g",
        { style: seriesStyle(index) },
        svg("path.grid", { d: `M34 ${base}H${width - 16}M30 ${base - room}h4V${base}` }),
        svg(
          "text.end",
          { x: 28, y: base - room + 4 },
          tallest > 999 ? `${decimal(tallest / 1000, 1)}k` : decimal(tallest),
        ),
        bars,
        median !== null && svg("path.median", { d: `M${x(median)} ${base + 3}v${-room - 3}` }),
        svg("text", { x: 34, y: base - room - 7 }, svg("tspan.strong", label), svg("tspan", { dx: 8 }, summary)),
      );
    });
    const ticks = roundTicks(start, start + bins * step, width / 60).map((tick) =>
      svg("text.middle", { x: x(tick), y: bottom + 16 }, figureText(tick, axis)),
    );
    return [...rows, ...ticks];
  };
  return titledFigure(
    block,
    sizedPicture(bottom + 20, block.title, paint),
    html("p.axis-title.muted", `${axisTitle(axis)}; bars count runs`),
  );
}

/** @param {Shares} block */
export function drawShares(block) {
  const { series, rows } = block;
  const totals = series.map((_, column) => rows.reduce((sum, { counts }) => sum + counts[column], 0));
  const heads = series.map((name, column) =>
    html("th", { scope: "col" }, name, html("small", `n = ${decimal(totals[column])}`)),
  );
  const body = rows.map(({ label, help, counts }) => {
    const cells = counts.map((count, column) => {
      const share = (100 * count) / (totals[column] || 1);
      const text =
        count > 0 ? [html("b", `${decimal(share, share < 1 ? 1 : 0)}%`), html("small", decimal(count))] : "–";
      return html(
        "td",
        { style: seriesStyle(column), "data-count": count },
        html("span", text),
        html("i", { style: `width:${share}%` }),
      );
    });
    return html("tr", html("th", { scope: "row" }, label, help && html("small", help)), cells);
  });
  return titledFigure(block, scrollingTable(html("thead", html("tr", html("td"), heads)), html("tbody", body)));
}

/** @param {Curves} block */
export function drawCurves(block) {
  const { axis, curves } = block;
  const [least, most] = bounds(
    curves.flatMap(({ points }) => points.flatMap(({ value, high }) => [value, high])),
    axis,
  );
  const [top, bottom, left] = [24, 180, 44];
  /** @param {number} value */
  const y = (value) => bottom - ((bottom - top) * (clamp(value, least, most) - least)) / (most - least);
  const plots = curves.map(({ label, points }) => {
    const ordered = points.every(({ x }) => x !== null);
    const places = points.map(({ x }, index) => x ?? index);
    const [first, last] = ordered ? [places[0], places[places.length - 1]] : [-0.5, places.length - 0.5];
    /** @param {number} width */
    const paint = (width) => {
      /** @param {number} value */
      const x = (value) => left + 12 + (width - left - 28) * (last > first ? (value - first) / (last - first) : 0.5);
      const known = points.flatMap((point, index) =>
        point.value === null ? [] : [{ ...point, value: point.value, at: x(places[index]) }],
      );
      const named = !ordered || points.length <= width / 70;
      /** @type {[number, string][]} */
      const ticks = named
        ? points.map(({ name }, index) => [places[index], name])
        : roundTicks(first, last, width / 60).map((tick) => [tick, decimal(tick, 4)]);
      return [
        svg("text", { x: 0, y: 11 }, axisTitle(axis)),
        ...roundTicks(least, most, 5).flatMap((tick) => [
          svg("path.grid", { d: `M${left} ${y(tick)}H${width}` }),
          svg("text.end", { x: left - 5, y: y(tick) + 4 }, figureText(tick, axis)),
        ]),
        ...ticks.map(([at, name]) => svg("text.middle", { x: x(at), y: bottom + 16 }, name)),
        svg("path.curve", {
          d: ordered && known.length > 0 ? `M${known.map(({ at, value }) => `${at} ${y(value)}`).join(" ")}` : "",
        }),
        ...known.map((point) => {
          const { name, at, value, low, high } = point;
          const tip = `${label} ${name}\n${axis.label}: ${figureText(value, axis)}\n${rangeText(point, axis)}`;
          const whisker = low !== null && high !== null && svg("path", { d: `M${at} ${y(low)}V${y(high)}` });
          return svg("g.reading", { "data-tip": tip }, whisker, svg("circle", { cx: at, cy: y(value), r: 4 }));
        }),
      ];
    };
    return html("div", sizedPicture(bottom + 20, label, paint), html("p.axis-title.strong", label));
  });
  return titledFigure(block, html("div.plots", { style: seriesStyle(0) }, plots));
}

/** From dark blue to yellow; lightness rises all the way, so it also reads in grey. */
const HEAT_RAMP = [
  [0, 34, 78],
  [61, 78, 108],
  [124, 123, 120],
  [188, 175, 111],
  [254, 232, 56],
];

/** @param {number} share */
function heatColour(share) {
  const step = Math.min(HEAT_RAMP.length - 2, Math.floor(share * (HEAT_RAMP.length - 1)));
  const part = share * (HEAT_RAMP.length - 1) - step;
  return `rgb(${HEAT_RAMP[step].map((from, channel) => Math.round(from + (HEAT_RAMP[step + 1][channel] - from) * part))})`;
}

/** @param {HeatMap} block */
export function drawHeatMap(block) {
  const { axis, x, y, cells } = block;
  const known = cells.filter((value) => value !== null);
  const [least, most] = known.length > 0 ? [Math.min(...known), Math.max(...known)] : [0, 0];
  const rows = y.names.map((rowName, row) => {
    const values = x.names.map((columnName, column) => {
      const value = cells[row * x.names.length + column];
      const share = value === null ? null : (value - least) / (most - least || 1);
      const style = share === null ? null : `background:${heatColour(share)};color:${share > 0.5 ? "#000" : "#fff"}`;
      const tip = `${x.label} ${columnName}\n${y.label} ${rowName}\n${axis.label}: ${figureText(value, axis)}`;
      return html("td", { style, "data-tip": tip }, figureText(value, axis, 0));
    });
    return html("tr", html("th.muted", { scope: "row" }, rowName), values);
  });
  const feet = x.names.map((name) => html("th.muted", { scope: "col" }, name));
  const ramp = html("i", { style: `background:linear-gradient(to right,${[0, 0.25, 0.5, 0.75, 1].map(heatColour)})` });
  return titledFigure(
    block,
    html(
      "div.heat-head.flow",
      html("b", `↑ ${y.label}`),
      html("span", `${axisTitle(axis)}: ${figureText(least, axis, 0)}`, ramp, figureText(most, axis, 0)),
    ),
    scrollingTable(html("tbody", rows.toReversed()), html("tfoot", html("tr", html("td"), feet))),
    html("p.axis-title.strong", `${x.label} →`),
  );
}
