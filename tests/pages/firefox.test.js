// Loading and drawing in Firefox. Playwright drives only its own build of Firefox, so these tests use Puppeteer.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { launch } from "puppeteer-core";
import { ROOT, addressOf, lastseen, write } from "./program.js";

/** @typedef {import("puppeteer-core").Page} Page */

const browser = await launch({ browser: "firefox", executablePath: process.env.FIREFOX });
after(() => browser.close());

/** @param {Page} page */
const drawn = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });

/**
 * Returns the page's errors.
 * @param {string} name
 * @param {(page: Page) => Promise<unknown>} use
 */
async function watch(name, use, width = 1280) {
  const page = await browser.newPage();
  /** @type {string[]} */
  const faults = [];
  page.on("console", (message) => faults.push(`console: ${message.text()}`));
  page.on("pageerror", (error) => faults.push(`error: ${error}`));
  try {
    await page.setViewport({ width, height: 800 });
    await page.goto(addressOf(name));
    await drawn(page);
    if (faults.length === 0) await use(page);
  } finally {
    await page.close();
  }
  return faults;
}

/** @type {(name: string, use: (page: Page) => Promise<unknown>, width?: number) => Promise<void>} */
const visit = async (name, use, width) => assert.deepEqual(await watch(name, use, width), []);

/**
 * Each selector's elements really show: the picture changes when they are hidden.
 * @param {Page} page
 * @param {string[]} selectors
 */
async function assertPainted(page, selectors) {
  for (const selector of selectors) {
    const clip = await page.$eval(selector, (part) => {
      const { x, y, width, height } = part.getBoundingClientRect();
      return { x: x + scrollX, y: y + scrollY, width: Math.max(2, width), height: Math.max(2, height) };
    });
    const picture = () => page.screenshot({ clip, encoding: "base64" });
    /** @param {string} style */
    const restyle = (style) =>
      page.$$eval(
        selector,
        (parts, value) =>
          parts.forEach((part) => /** @type {HTMLElement} */ (part).style.setProperty("visibility", value)),
        style,
      );
    const shown = await picture();
    await restyle("hidden");
    assert.ok((await picture()) !== shown, `${selector} is not painted`);
    await restyle("");
    assert.ok((await picture()) === shown, `${selector} does not keep still`);
  }
}

/** @param {Page} page */
const overflow = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

/** @param {Page} page */
async function assertPlays(page) {
  const playerPlace = () => page.$eval(".plan g:has(> .player)", (mark) => mark.getAttribute("transform"));
  await page.focus(".timeline input");
  await page.keyboard.press("Home");
  const start = await playerPlace();
  await page.click("[aria-label=Play]");
  while ((await playerPlace()) === start) {
    assert.ok(await page.$("[aria-label=Pause]"), "It stopped before the player moved");
  }
}

test("In Firefox, the watch on a page sees console errors and exceptions", async () => {
  write("faulty.html", ["<script>console.error('logged'); throw Error('thrown')</script>"]);
  assert.match((await watch("faulty.html", drawn)).join("\n"), /console: logged.*error: .*thrown/s);
});

test("In Firefox, a replay and its hide map are drawn, and it plays", async () => {
  const scenario = join(ROOT, "scenarios", "double-back.yaml");
  lastseen(["explain", scenario, "--hide-map", "--changes", "0", "--out", "replay.html"]);
  await visit("replay.html", async (page) => {
    const onPlan = [".shown .floor", ".shown .wall", ".cone", ".guess", ".enemy", ".player", ".label"];
    await assertPainted(page, [
      ...onPlan.map((part) => `.stage .plan ${part}`),
      ".track .bar.searching",
      ".plan .spots.safe",
    ]);
    await assertPlays(page);
  });
});

test("In Firefox, a rejected guess tells its reason between its strokes too", () =>
  visit("replay.html", async (page) => {
    for (const layer of ["guesses", "belief", "viewpoints", "anchor"])
      await page.$eval(`input[name=${layer}]`, (box) => box.click());
    const tip = await page.$eval(".plan .rejected", (mark) => {
      const { x, y, width, height } = mark.getBoundingClientRect();
      const under = document.elementFromPoint(x + width / 2 + 3.5, y + height / 2);
      return under?.closest("[data-tip]")?.getAttribute("data-tip");
    });
    assert.match(tip ?? "", /^Rejected/);
  }));

test("In Firefox, a report's charts and replays are drawn, also on a phone", async () => {
  lastseen(["generate", join(ROOT, "scenarios", "levels", "keep.yaml"), "--count", "12", "--out", "suite"]);
  lastseen(["run", "suite", "--preset", "weak", "--preset", "persistent", "--out", "run.json"]);
  lastseen(["report", "run.json", "--replays", "1", "--out", "run.html"]);
  lastseen(["sweep", "suite", "--vary", "search.radius_m=2,8", "--vary", "search.max_time_s=2,5", "--out", "sweep"]);
  lastseen(["report", "sweep", "--out", "sweep.html"]);
  await visit(
    "run.html",
    async (page) => {
      await assertPainted(page, [".interval .whisker", ".column", ".shares td[data-count]", ".plan .player"]);
      assert.equal(await overflow(page), 0);
      await assertPlays(page);
    },
    400,
  );
  await visit("sweep.html", (page) => assertPainted(page, [".reading", ".heat-map td[data-tip]"]));
});
