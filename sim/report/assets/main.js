// Draws the page: a report with its replays, or one replay alone.
import { drawCurves, drawHeatMap, drawHistograms, drawIntervals, drawShares } from "./charts.js";
import { chooser, html, showTips } from "./dom.js";
import { drawReplay } from "./replay.js";
import { drawTable } from "./table.js";
import { drawTroubleMap } from "./trouble_map.js";
import { drawWatchMap } from "./watch_map.js";

/**
 * A chooser, and the content of whichever option is chosen.
 * @template Option
 * @param {string} label
 * @param {Option[]} options
 * @param {(option: Option) => string} nameOf
 * @param {(option: Option) => HTMLElement} content
 */
function switcher(label, options, nameOf, content) {
  const shown = html("div", content(options[0]));
  const choose = chooser(label, options.map(nameOf), (index) => shown.replaceChildren(content(options[index])));
  return html("div.choice", choose, shown);
}

/** @type {(blocks: Block[]) => HTMLElement} */
const drawBlocks = (blocks) => html("div.blocks.flow", blocks.map(drawBlock));

/** @type {{ [Type in Block["type"]]: (block: Extract<Block, { type: Type }>) => HTMLElement }} */
const PAINTERS = {
  sentences: ({ style, items }) =>
    html(
      `ul.sentences.${style}`,
      items.map((text) => html("li", text)),
    ),
  table: drawTable,
  intervals: drawIntervals,
  histograms: drawHistograms,
  shares: drawShares,
  curves: drawCurves,
  heat_map: drawHeatMap,
  choice: ({ label, options }) =>
    switcher(
      label,
      options,
      ({ title }) => title,
      ({ blocks }) => drawBlocks(blocks),
    ),
};

/** @param {Block} block */
const drawBlock = (block) => PAINTERS[block.type](/** @type {never} */ (block));

/** @type {(kind: string, title: string, subtitle: string) => HTMLElement} */
const masthead = (kind, title, subtitle) =>
  html("header.masthead", html("h1", title), html("span.brand", `lastseen ${kind}`), html("p", subtitle));

/** @param {Replay} replay */
const replayName = ({ scenario, note }) => `${scenario}: ${note}`;

/** @param {Replay} replay */
function framedReplay(replay) {
  const frame = html(
    "div.replay",
    { tabindex: 0 },
    html("p.intro", html("b", `${replayName(replay)}. `), replay.description),
  );
  frame.append(html("div", drawReplay(replay, frame)));
  return frame;
}

/** @param {PageData} data */
function drawPage({ report, replays, watch_map: watchMap, trouble_maps: troubles }) {
  if (!report) {
    return [masthead("replay", replays[0].scenario, replays[0].description), ...drawReplay(replays[0], document)];
  }
  const parts = report.sections.map(({ title, blocks }) => ({ title, content: drawBlocks(blocks) }));
  if (watchMap) {
    const [findings, ...tables] = parts.map(({ content }) => html("section", content));
    const kind = watchMap.stops.length > 0 && watchMap.layers.length > 1 ? "routes" : "coverage";
    return [masthead(kind, report.title, report.subtitle), findings, drawWatchMap(watchMap), ...tables];
  }
  if (troubles.length > 0) {
    const content = switcher("Level", troubles, ({ level }) => level, drawTroubleMap);
    parts.splice(2, 0, { title: "Where players are detected", content });
  }
  if (replays.length > 0)
    parts.push({ title: "Replays", content: switcher("Scenario", replays, replayName, framedReplay) });
  return [
    masthead("report", report.title, report.subtitle),
    html(
      "nav.flow",
      parts.map(({ title }, index) => html("a", { href: `#part-${index + 1}` }, title)),
    ),
    ...parts.map(({ title, content }, index) =>
      html("section", { id: `part-${index + 1}` }, html("h2", title), content),
    ),
  ];
}

document
  .querySelector("main")
  ?.append(html("div", drawPage(JSON.parse(document.querySelector("#data")?.textContent ?? ""))));
showTips();
