import assert from "node:assert/strict";
import { test } from "node:test";
import { MARKUP, assertFitsItsWidth, clock, drawn, lastseen, read, scrub, visit, watch, write } from "./support.js";

/** @typedef {import("./support.js").Page} Page */

// The player runs behind a wall 8 m ahead of the guard and on, out of the search's radius, and fires there.
const FLOOR = { min: [-20, -1, -20], max: [30, 0, 20] };
const chase = {
  level: {
    boxes: [FLOOR, { name: "wall", min: [1, 0, 8], max: [20, 3, 8.5] }, { min: [14, 0, 8], max: [14.5, 3, 17] }],
  },
  enemies: [{ id: "guard", at: [0, 0, 0] }],
  players: [{ id: "thief", path: [{ at: [-3, 0, 10] }, { at: [17, 0, 10], t: 3 }] }],
  events: [{ t: 9, shot: "thief" }],
};
write("chase.yaml", chase);
const [run] = JSON.parse(lastseen(["explain", "chase.yaml", "--json", "--out", "chase.html"])).runs;
/** @type {SearchRecord} */
const search = run.encounters[0].searches[0];

/** @type {(page: Page, selector: string) => Promise<number>} */
const count = (page, selector) => page.locator(`.plan ${selector}`).count();
/** @type {(page: Page, name: string) => Promise<string>} */
const gauge = (page, name) => page.locator(`[data-gauge="${name}"] b`).innerText();

test("The watch on a page sees console errors, exceptions and requests", async () => {
  write("faulty.html", ["<img src=missing.png><script>console.error('logged'); throw Error('thrown')</script>"]);
  const faults = (await watch("faulty.html", drawn)).join("\n");
  for (const fault of [/console: logged/, /error: .*thrown/, /request: .*missing.png/]) assert.match(faults, fault);
});

test("A replay tells what the JSON has", () =>
  visit("chase.html", async (page) => {
    assert.equal(await page.locator(".verdict").innerText(), run.verdict);
    assert.equal(await page.locator(".story li").count(), run.story.length);
    assert.equal(await page.locator(".miss code").innerText(), run.metrics.miss_cause);
    const options = run.changes.map((/** @type {{ options: string }} */ change) => change.options);
    assert.deepEqual(await page.locator(".changes code").allInnerTexts(), options);
    assert.equal(await page.locator(".timeline .track").count(), 2);
    assert.equal(await page.locator("#command").innerText(), "lastseen explain chase.yaml --out chase.html --json");
  }));

test("On a phone, the story opens at the moment that the plan shows", () =>
  visit(
    "chase.html",
    async (page) => {
      const [list, line] = await Promise.all(
        [".story ol", ".story li.now"].map((part) => page.locator(part).last().boundingBox()),
      );
      assert.ok(list && line && line.y >= list.y && line.y < list.y + list.height);
    },
    400,
  ));

test("Scrubbing shows the guesses turning checked, and the budgets running down", () =>
  visit("chase.html", async (page) => {
    await scrub(page, 0);
    assert.equal(await count(page, ".guess"), 0);
    assert.match((await page.locator(".plan g:has(> .player)").getAttribute("data-tip")) ?? "", /\(-3, 0, 10\)/);
    const times = search.predictions.flatMap(({ checked_s }) => checked_s ?? []);
    assert.ok(times.length > 0);
    for (const t of times.flatMap((at) => [at - 1 / 60, at])) {
      await scrub(page, t);
      assert.equal(await count(page, ".guess"), search.predictions.length);
      assert.equal(await count(page, ".guess.checked"), times.filter((at) => at <= t + 1e-3).length);
      assert.ok(Math.abs(parseFloat(await gauge(page, "Time left")) - (search.deadline_s - t)) < 0.051);
    }
    await scrub(page, search.end_s);
    assert.equal(await gauge(page, "Travel left"), `${(18 - search.travel_m).toFixed(1)} of 18 m`);
    assert.equal(await gauge(page, "Inspections left"), `${3 - run.metrics.inspections} of 3`);
    assert.equal(await page.locator(".activity small").innerText(), `search stopped: ${search.stop_reason}`);
  }));

test("No guess covers the number of another, even on a phone", () =>
  visit(
    "chase.html",
    async (page) => {
      const boxes = await page
        .locator(".plan .guess > path:first-child")
        .evaluateAll((all) => all.map((mark) => mark.getBoundingClientRect().toJSON()));
      assert.equal(boxes.length, search.predictions.length);
      for (const { x, y, width, height } of boxes) {
        const [across, down] = [x + width / 2, y + height / 2];
        const over = boxes.filter(
          (box) => box.left < across && across < box.right && box.top < down && down < box.bottom,
        );
        assert.equal(over.length, 1);
      }
      assert.ok((await count(page, ".leader")) > 0);
    },
    400,
  ));

test("The cone stops at the wall", () =>
  visit("chase.html", async (page) => {
    await scrub(page, 0);
    /** @type {(x: number, y: number) => Promise<boolean>} */
    const covers = (x, y) =>
      page
        .locator(".plan .cone")
        .evaluate((/** @type {SVGPathElement} */ cone, at) => cone.isPointInFill(at), { x, y });
    assert.deepEqual(
      [await covers(5, 7), await covers(-3, 10), await covers(5, 10), await covers(0, -5)],
      [true, true, false, false],
    );
  }));

test("Each layer can be switched off and on", () =>
  visit("chase.html", async (page) => {
    const layers = {
      cone: ".cone",
      truth: ".player",
      belief: ".belief",
      anchor: ".velocity",
      guesses: ".guess",
      rays: ".ray",
      rejected: ".rejected",
      viewpoints: ".viewpoint",
      routes: ".walked",
      heard: ".heard",
    };
    await scrub(page, 9.5);
    for (const [name, selector] of Object.entries(layers)) {
      const shown = await count(page, selector);
      assert.ok(shown > 0, name);
      await page.locator(`input[name=${name}]`).uncheck();
      assert.equal(await count(page, selector), 0, name);
      await page.locator(`input[name=${name}]`).check();
      assert.equal(await count(page, selector), shown, name);
    }
  }));

test("The keys step, jump, play and pause", () =>
  visit("chase.html", async (page) => {
    assert.equal(await page.getByLabel("Speed").inputValue(), "1×");
    const keys = [
      ["Home", "0.00 s"],
      ["n", "0.25 s"],
      ["ArrowRight", "0.27 s"],
      ["Shift+ArrowRight", "1.27 s"],
      ["ArrowLeft", "1.25 s"],
      ["Home", "0.00 s"],
      ["N", "0.25 s"],
      ["P", "0.00 s"],
    ];
    for (const [key, time] of keys) {
      await page.keyboard.press(key);
      assert.equal(await clock(page), time, key);
    }
    await page.keyboard.press("Space");
    await page.waitForFunction(() => document.querySelector(".clock")?.textContent !== "0.00 s");
    await page.keyboard.press("Space");
    const paused = await clock(page);
    await drawn(page);
    assert.equal(await clock(page), paused);
    await page.locator(".story button").last().click();
    assert.equal(await clock(page), `${run.story.at(-1).t.toFixed(2)} s`);
  }));

test("The plan pans and zooms, and Fit undoes both", () =>
  visit("chase.html", async (page) => {
    const view = async () =>
      ((await page.locator(".world").getAttribute("transform"))?.match(/-?[\d.]+/g) ?? []).map(Number);
    const home = await view();
    await page.mouse.move(300, 300);
    await page.mouse.down();
    await page.mouse.move(340, 320);
    await page.mouse.up();
    assert.deepEqual(
      (await view()).map((value, index) => Math.round(value - home[index]) + 0),
      [40, 20, 0],
    );
    await page.getByLabel("Zoom in").click();
    assert.equal(((await view())[2] / home[2]).toFixed(3), "1.500");
    await page.getByLabel("Fit the action").click();
    assert.deepEqual(await view(), home);
  }));

test("Presets play side by side, each with its hide map and its meter, also on a phone", async () => {
  const words = [
    "explain",
    "chase.yaml",
    "--preset",
    "weak",
    "--preset",
    "persistent",
    "--set",
    "awareness.enabled=true",
    "--set",
    "awareness.far_fill_s=0.3",
  ];
  /** @type {{ hide_map: HideMap }[]} */
  const runs = JSON.parse(lastseen([...words, "--hide-map", "--changes", "0", "--json", "--out", "both.html"])).runs;
  assert.ok(runs.some((each) => each.hide_map.safe > 0));
  /** @param {Page} page */
  const check = async (page) => {
    assert.equal(await page.locator(".stage .pane").count(), 2);
    for (const [index, { hide_map: map }] of runs.entries()) {
      const pane = page.locator(".hide-maps .pane").nth(index);
      assert.ok(
        (await pane.locator(".safe-count").innerText())
          .replaceAll(",", "")
          .startsWith(`${map.safe} of ${map.spots.length} `),
      );
      assert.equal((await pane.locator(".spots.safe").getAttribute("d"))?.match(/M/g)?.length ?? 0, map.safe);
    }
    await scrub(page, 0.6);
    assert.deepEqual(await page.locator('[data-gauge="Awareness"] b').allInnerTexts(), [
      "1.00 alerted",
      "1.00 alerted",
    ]);
    await assertFitsItsWidth(page);
  };
  await visit("both.html", check, 400);
});

test("The storey follows the player, and positions are in the scenario's frame", async () => {
  // Unreal's centimetres, with Z up.
  write("upper.yaml", {
    frame: "unreal",
    level: {
      boxes: [
        { min: [-1000, -1000, -100], max: [1000, 1000, 0] },
        { min: [0, -1000, 280], max: [1000, 1000, 300] },
      ],
    },
    enemies: [{ id: "guard", at: [-500, 0, 0] }],
    players: [{ id: "thief", path: [{ at: [500, 200, 300] }] }],
  });
  lastseen(["explain", "upper.yaml", "--changes", "0", "--out", "upper.html"]);
  await visit("upper.html", async (page) => {
    assert.match((await page.locator(".plan g:has(> .player)").getAttribute("data-tip")) ?? "", /\(500, 200, 300\)/);
    assert.deepEqual([await count(page, ".elsewhere .enemy"), await count(page, ".elsewhere .player")], [1, 0]);
    await page.getByLabel("Storey").selectOption("Floor at 0 m");
    assert.deepEqual([await count(page, ".elsewhere .enemy"), await count(page, ".elsewhere .player")], [0, 1]);
  });
});

test("Names that look like markup stay text in a replay", async () => {
  const name = "<b onclick=x>&lt;";
  write("marked.yaml", { name: MARKUP });
  write(`${name}.yaml`, { ...chase, description: MARKUP, enemies: [{ id: MARKUP, at: [0, 0, 0] }] });
  lastseen(["explain", `${name}.yaml`, "--preset", "marked.yaml", "--changes", "0", "--out", "marked.html"]);
  assert.ok(!read("marked.html").includes("<img"));
  await visit("marked.html", async (page) => {
    assert.equal(await page.title(), `${name} · lastseen`);
    assert.equal(await page.locator("h1").innerText(), name);
    for (const selector of [".masthead p", ".pane h3", ".story li", ".timeline .rows .name"]) {
      assert.ok((await page.locator(selector).first().textContent())?.includes(MARKUP), selector);
    }
    assert.equal(await page.locator("img, [onclick]").count(), 0);
  });
});
