import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { MARKUP, ROOT, assertFitsItsWidth, drawn, lastseen, read, visit, write } from "./support.js";

/** @typedef {import("./support.js").Page} Page */

lastseen(["generate", join(ROOT, "scenarios", "levels", "keep.yaml"), "--count", "30", "--out", "suite"]);
lastseen(["run", "suite", "--preset", "weak", "--preset", "persistent", "--out", "run.json"]);
lastseen(["report", "run.json", "--replays", "2", "--out", "run.html"]);
/** @type {{ runs: { metrics: Record<string, any>, preset: string }[], summary: any[] }} */
const result = JSON.parse(read("run.json"));

/** @type {(page: Page, title: string) => import("playwright-core").Locator} */
const figure = (page, title) =>
  page.locator("figure", { has: page.getByRole("heading", { name: title, exact: true }) });

/** @type {(shown: string[], shares: number[], within: number) => void} */
function assertPercentages(shown, shares, within) {
  assert.equal(shown.length, shares.length);
  shown.forEach((text, index) =>
    assert.ok(Math.abs(parseFloat(text) - 100 * shares[index]) <= within, `${text}, ${shares[index]}`),
  );
}

test("A report shows the rates, differences, distributions and causes of the JSON", () =>
  visit("run.html", async (page) => {
    const { summary, runs } = result;
    assertPercentages(
      await figure(page, "Find rate").locator(".value b").allInnerTexts(),
      summary.map(({ find_rate }) => find_rate),
      0.06,
    );
    const difference = await figure(page, "Paired difference in find rate").locator(".value").innerText();
    const { find_rate: value, find_rate_interval: interval } = summary[1].difference;
    assertPercentages((difference.match(/[-+]?[\d.]+/g) ?? []).slice(0, 3), [value, ...interval], 0.51);

    const tips = await figure(page, "Search time")
      .locator(".column")
      .evaluateAll((bars) => bars.map((bar) => bar.getAttribute("data-tip") ?? ""));
    assert.ok(tips.length > 2);
    for (const tip of tips) {
      const [, preset, count, from, to] = tip.match(/^(\w+): (\d+) of .*\nfrom (\S+) to (\S+)$/) ?? [];
      const inside = runs.filter(
        (run) =>
          run.preset === preset &&
          run.metrics.search_s !== null &&
          run.metrics.search_s >= +from &&
          run.metrics.search_s < +to,
      );
      assert.equal(+count, inside.length, tip);
    }

    const causes = new Set(runs.flatMap(({ metrics }) => metrics.miss_cause ?? []));
    const rows = figure(page, "Miss causes").locator("tbody tr");
    assert.equal(await rows.count(), causes.size);
    for (const cause of causes) {
      const counts = await rows
        .filter({ hasText: cause })
        .locator("td")
        .evaluateAll((cells) => cells.map((cell) => Number(cell.dataset.count)));
      assert.deepEqual(
        counts,
        summary.map(
          ({ preset }) => runs.filter((run) => run.preset === preset && run.metrics.miss_cause === cause).length,
        ),
      );
    }
  }));

test("The table of runs sorts both ways, pages and filters", () =>
  visit("run.html", async (page) => {
    const table = figure(page, "Every run");
    const column = async () => (await table.locator("td:nth-child(7)").allInnerTexts()).map(Number);
    const sorted = result.runs.flatMap(({ metrics }) => metrics.search_s ?? []).toSorted((a, b) => a - b);
    /** @type {(shown: number[], expected: number[]) => void} */
    const assertNear = (shown, expected) =>
      assertPercentages(
        shown.map((value) => String(100 * value)),
        expected,
        0.51,
      );
    await table.getByRole("button", { name: "search_s" }).click();
    assertNear(await column(), sorted.slice(0, 25));
    await table.getByRole("button", { name: "Next" }).click();
    assertNear(await column(), sorted.slice(25, 50));
    await table.getByRole("button", { name: "search_s" }).click();
    assertNear(await column(), sorted.toReversed().slice(0, 25));
    await table.getByRole("searchbox").fill("escaped");
    const escaped = result.runs.filter(({ metrics }) => metrics.outcome === "escaped").length;
    assert.match(await table.locator(".pager span").innerText(), new RegExp(`of ${escaped}$`));
  }));

test("A column's decimal points line up", () =>
  visit("run.html", async (page) => {
    const cells = await figure(page, "Every run").locator("td:nth-child(7)").allInnerTexts();
    const decimals = cells.filter((text) => text !== "–").map((text) => text.split(".")[1]?.length);
    assert.equal(new Set(decimals).size, 1);
  }));

test("On paper, a report has no links and nothing is wider than the page", () =>
  visit(
    "run.html",
    async (page) => {
      await page.emulateMedia({ media: "print" });
      await drawn(page);
      assert.equal(await page.locator("nav").isVisible(), false);
      await assertFitsItsWidth(page);
    },
    700,
  ));

test("A report's replays can be picked and played, also on a phone", () =>
  visit(
    "run.html",
    async (page) => {
      const first = await page.locator(".replay .intro").innerText();
      await page.getByLabel("Scenario", { exact: true }).selectOption({ index: 1 });
      await drawn(page);
      assert.notEqual(await page.locator(".replay .intro").innerText(), first);
      assert.equal(await page.locator(".replay .plan .enemy").count(), 2);
      await page.locator(".replay").press("Home");
      assert.equal(await page.locator(".clock").innerText(), "0.00 s");
      await assertFitsItsWidth(page);
      const clipped = await page
        .locator(".shares .scroller")
        .evaluateAll((all) => all.map((each) => each.scrollWidth > each.clientWidth));
      assert.deepEqual(clipped, [false, false, false]);
    },
    400,
  ));

test("A sweep's heat map and effects are the means of its points", async () => {
  const varied = ["search.radius_m=2,4,8", "search.max_time_s=2,5", "body.speed_mps=2,5"];
  lastseen(["sweep", "suite", ...varied.flatMap((text) => ["--vary", text]), "--out", "sweep"]);
  lastseen(["report", "sweep", "--replays", "1", "--out", "sweep.html"]);
  /** @type {{ values: Record<string, number>, find_rate: number, means: any }[]} */
  const points = JSON.parse(read("sweep/summary.json")).points;
  /** @type {(tip: string, figureOf: (point: typeof points[number]) => number) => number} */
  const meanAt = (tip, figureOf) => {
    const settings = [...tip.matchAll(/^(\w+\.\w+) \(.*\) (\S+)$/gm)];
    const matching = points.filter(({ values }) => settings.every(([, key, value]) => values[key] === +value));
    assert.ok(settings.length > 0);
    return matching.reduce((sum, point) => sum + figureOf(point), 0) / matching.length;
  };
  /** @param {Page} page */
  const check = async (page) => {
    /** @param {string} selector */
    const tips = (selector) =>
      page.locator(selector).evaluateAll((all) => all.map((each) => each.getAttribute("data-tip") ?? ""));
    for (const index of [0, 1, 2]) {
      await page.getByLabel("Pair").selectOption({ index });
      const cells = await tips(".heat-map td[data-tip]");
      assert.ok(cells.length >= 4);
      assertPercentages(
        await page.locator(".heat-map td[data-tip]").allInnerTexts(),
        cells.map((tip) => meanAt(tip, (point) => point.find_rate)),
        0.51,
      );
    }
    await page.getByLabel("Measure").selectOption("travel_m");
    await drawn(page);
    const readings = await tips(".reading");
    assert.equal(readings.length, 3 + 2 + 2);
    for (const tip of readings) {
      assert.ok(
        Math.abs(Number(tip.match(/: (\S+)/)?.[1]) - meanAt(tip, (point) => point.means.travel_m.mean)) < 0.006,
        tip,
      );
    }
    assert.equal(await figure(page, "Points").locator("tbody tr").count(), points.length);
    assert.equal(await page.locator(".replay .pane").count(), 2);
    await assertFitsItsWidth(page);
  };
  await visit("sweep.html", check, 400);
});

test("Names that look like markup stay text in a report", async () => {
  write("marked.yaml", { name: MARKUP });
  const level = { boxes: [{ min: [-9, -1, -9], max: [9, 0, 9] }] };
  write("<i onclick=x>.yaml", {
    level,
    enemies: [{ id: "a", at: [0, 0, 0] }],
    players: [{ id: "b", path: [{ at: [0, 0, 5] }] }],
    expect: { outcome: "escaped" },
  });
  lastseen(["check", "<i onclick=x>.yaml", "--preset", "marked.yaml", "--out", "<u onclick=x>.json"], 1);
  lastseen(["report", "<u onclick=x>.json", "--replays", "1", "--out", "marked.html"]);
  await visit("marked.html", async (page) => {
    assert.equal(await page.locator("h1").innerText(), "<u onclick=x>");
    const cells = await figure(page, "What did not pass").locator("td").allTextContents();
    assert.deepEqual(cells.slice(0, 3), ["<i onclick=x>", MARKUP, "outcome: expected escaped, actual held (expect)"]);
    assert.equal(await page.locator(".interval .name").first().textContent(), MARKUP);
    assert.equal(await page.locator("img, [onclick]").count(), 0);
  });
});

test("A tuning's report shows its target against the held-out result, and its changes", async () => {
  lastseen([
    "tune",
    "suite",
    "--preset",
    "weak",
    "--vary",
    "search.max_travel_m=0:9",
    "--target",
    "travel_m=0:1",
    "--out",
    "tuned",
  ]);
  lastseen(["report", "tuned", "--replays", "1", "--out", "tuned.html"]);
  const [{ name, targets, changes }] = JSON.parse(read("tuned/summary.json")).tiers;
  await visit("tuned.html", async (page) => {
    const shown = await figure(page, `${name}: travel_m`).locator(".value b").allInnerTexts();
    const expected = ["before", "training", "held_out"].map((part) => targets[0][part].value);
    assertPercentages(
      shown.map((text) => String(100 * Number(text))),
      expected,
      0.51,
    );
    const cells = await figure(page, "The preset's changes").locator("td").allInnerTexts();
    assert.deepEqual(cells, ["search.max_travel_m", "9", String(changes[0].to)]);
    assert.equal(await page.locator(".replay .pane").count(), 2);
  });
});
