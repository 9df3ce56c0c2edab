// Draws the page: a report with its replays, or one replay alone.
import { drawCurves, drawHeatMap, drawHistograms, drawIntervals, drawShares } from "./charts.js";
import { chooser, html, showTips } from "./dom.js";
import { drawReplay } from "./replay.js";
import { drawTable } from "./table.js";
import { drawTroubleMap } from "./trouble_map.js";
import { drawWatchMap } from "./watch_map.js";

/**
 * A chooser, and the content of whichever option is chosen.
 * @param {string} label
 * @param {string[]} options
 * @param {(index: number) => HTMLElement} content
 */
function switcher(label, options, content) {
  const shown = html("div", {}, content(0));
  const choose = chooser(label, options, (index) => shown.replaceChildren(content(index)));
  return html("div", { class: "choice" }, options.length > 1 && choose, shown);
}

/** @type {(blocks: Block[]) => HTMLElement} */
const drawBlocks = (blocks) => html("div", { class: "blocks" }, blocks.map(drawBlock));

/** @param {Block} block */
function drawBlock(block) {
  switch (block.type) {
    case "sentences":
      return html(
        "ul",
        { class: `sentences ${block.style}` },
        block.items.map((text) => html("li", {}, text)),
      );
    case "table":
      return drawTable(block);
    case "intervals":
      return drawIntervals(block);
    case "histograms":
      return drawHistograms(block);
    case "shares":
      return drawShares(block);
    case "curves":
      return drawCurves(block);
    case "heat_map":
      return drawHeatMap(block);
    case "choice":
      return switcher(
        block.label,
        block.options.map(({ title }) => title),
        (index) => drawBlocks(block.options[index].blocks),
      );
  }
}

/** @type {(kind: string, title: string, subtitle: string) => HTMLElement} */
const masthead = (kind, title, subtitle) =>
  html(
    "header",
    { class: "masthead" },
    html("h1", {}, title),
    html("span", { class: "brand" }, `lastseen ${kind}`),
    html("p", {}, subtitle),
  );

/** @param {Replay[]} replays */
function replayChoice(replays) {
  return switcher(
    "Scenario",
    replays.map(({ scenario, note }) => `${scenario}: ${note}`),
    (index) => {
      const replay = replays[index];
      const intro = html(
        "p",
        { class: "intro" },
        html("b", {}, `${replay.scenario}: ${replay.note}. `),
        replay.description,
      );
      const frame = html("div", { class: "replay", tabindex: 0 }, intro);
      frame.append(html("div", {}, drawReplay(replay, frame)));
      return frame;
    },
  );
}

/** @param {PageData} data */
function drawPage({ report, replays, watch_map: watchMap, trouble_maps: troubles }) {
  if (!report) {
    return [masthead("replay", replays[0].scenario, replays[0].description), ...drawReplay(replays[0], document)];
  }
  const parts = report.sections.map(({ title, blocks }) => ({ title, content: drawBlocks(blocks) }));
  if (watchMap) {
    const [findings, ...tables] = parts.map(({ content }) => html("section", {}, content));
    const kind = watchMap.stops.length > 0 && watchMap.layers.length > 1 ? "routes" : "coverage";
    return [masthead(kind, report.title, report.subtitle), findings, drawWatchMap(watchMap), ...tables];
  }
  if (troubles.length > 0) {
    const levels = troubles.map(({ level }) => level);
    const content = switcher("Level", levels, (index) => drawTroubleMap(troubles[index]));
    parts.splice(2, 0, { title: "Where players are detected", content });
  }
  if (replays.length > 0) parts.push({ title: "Replays", content: replayChoice(replays) });
  return [
    masthead("report", report.title, report.subtitle),
    html(
      "nav",
      {},
      parts.map(({ title }, index) => html("a", { href: `#part-${index + 1}` }, title)),
    ),
    ...parts.map(({ title, content }, index) =>
      html("section", { id: `part-${index + 1}` }, html("h2", {}, title), content),
    ),
  ];
}

document
  .querySelector("main")
  ?.append(html("div", {}, drawPage(JSON.parse(document.querySelector("#data")?.textContent ?? ""))));
showTips();
