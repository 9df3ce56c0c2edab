// Several runs on one page, and the mark of a failed check.
import assert from "node:assert/strict";
import { test } from "node:test";
import { MARKUP, assertFitsItsWidth, clock, drawn, editData, lastseen, visit, write } from "./support.js";

// The player runs at 6 m/s from 1 s on, and is behind the wall just before 1.7 s.
write("chase.yaml", {
  level: {
    boxes: [
      { min: [-20, -1, -20], max: [30, 0, 20] },
      { min: [1, 0, 8], max: [20, 3, 8.5] },
    ],
  },
  enemies: [{ id: "guard", at: [0, 0, 0] }],
  players: [
    {
      id: "thief",
      path: [
        { at: [-3, 0, 10], t: 1 },
        { at: [15, 0, 10], t: 4 },
      ],
    },
  ],
});
write("quick.yaml", { name: "Quick", perception: { interval_s: 0.1 } });
write("slow.yaml", { name: "Slow", perception: { interval_s: 1 } });
write("blind.yaml", { name: "Blind", perception: { sight_range_m: 2 } });
const presets = ["quick", "blind", "slow"].flatMap((name) => ["--preset", `${name}.yaml`]);
lastseen(["explain", "chase.yaml", ...presets, "--hide-map", "--changes", "0", "--out", "three.html"]);

test("Each hide map has its own caption, and a preset without a map says why", () =>
  visit("three.html", async (page) => {
    const [quick, blind, slow] = await page.locator(".hide-maps .pane").allTextContents();
    // The last samples before 1.7 s. One sample a second gives no velocity, and so the least speed.
    assert.match(quick, /^Quick.* at 1\.60\ss from \(0\.6,\s0,\s10\).* at 6\sm\/s/);
    assert.match(slow, /^Slow.* at 1\.00\ss from \(-3,\s0,\s10\).* at 5\sm\/s/);
    assert.match(blind, /^BlindNo map/);
  }));

for (const width of [400, 800, 1280]) {
  test(`The play bar covers no panel and is right under each, ${width} pixels wide`, () =>
    visit(
      "three.html",
      async (page) => {
        await page.setViewportSize({ width, height: 500 });
        await drawn(page);
        const bar = await page.locator(".transport").boundingBox();
        for (const pane of await page.locator(".stage .pane").all()) {
          const box = await pane.boundingBox();
          const gap = bar && box ? bar.y - box.y - box.height : NaN;
          assert.ok(gap >= 0 && gap < 30, String(gap));
        }
        const tab = page.locator(".stage .pane-tabs").getByText("Slow");
        assert.equal(await tab.isVisible(), width < 1280);
        if (width < 1280) await tab.click();
        const last = await page.locator(".stage .pane").last().boundingBox();
        assert.ok(last && last.x >= 0 && last.x + last.width <= width);
        await assertFitsItsWidth(page);
      },
      width,
    ));
}

for (const [t, runs, width] of [
  [2.5, 1, 1280],
  [0, 1, 400],
  [2.5, 3, 400],
]) {
  test(`A first difference at ${t} s opens the replay of ${runs}, and is marked, ${width} pixels wide`, async () => {
    editData("three.html", "differs.html", ({ replays: [replay] }) => {
      replay.runs = replay.runs.slice(-runs);
      const { story } = replay.runs[runs - 1];
      story.splice(
        story.findIndex((line) => line.t >= t),
        0,
        { t, actor: null, event: "first_difference", text: MARKUP },
      );
    });
    await visit(
      "differs.html",
      async (page) => {
        const time = `${t.toFixed(2)} s`;
        assert.equal(await clock(page), time);
        const pane = await page.locator(".stage .pane").last().boundingBox();
        assert.ok(pane && pane.x + pane.width <= width, "The run that differs is in view");
        const line = page.locator(".story li", { hasText: "First difference" });
        assert.ok((await line.textContent())?.endsWith(MARKUP));
        const washes = await line.evaluate((item) =>
          [item, item.nextElementSibling].map(
            (each) => getComputedStyle(each?.firstElementChild ?? item).backgroundColor,
          ),
        );
        assert.notEqual(washes[0], washes[1]);

        const flag = page.locator(".timeline").getByRole("button", { name: `First difference, ${time}` });
        const [label, pole, track] = await Promise.all(
          [flag, page.locator(".track .flagpole").last(), page.locator(".track").last()].map((each) =>
            each.boundingBox(),
          ),
        );
        assert.ok(label && pole && track);
        const end = Number(await page.getByLabel("Time", { exact: true }).getAttribute("max")) / 60;
        const x = track.x + (track.width * t) / end;
        assert.ok(Math.abs(pole.x + pole.width / 2 - x) < 1);
        assert.ok(label.x <= x + 1 && x <= label.x + label.width && label.x + label.width <= width);
        await page.keyboard.press("End");
        await flag.click();
        assert.equal(await clock(page), time);
      },
      width,
    );
  });
}

test("A player who escaped with no search, for a cause of any name, is told and shown", async () => {
  editData("three.html", "unsought.html", ({ replays: [replay] }) => {
    const run = replay.runs[1];
    run.metrics.outcome = "escaped";
    run.misses = [{ player: "thief", cause: "some_new_cause", t: 3, at: [9, 0, 10], text: "Nobody looked." }];
    replay.runs = [run];
  });
  await visit("unsought.html", async (page) => {
    assert.equal(await page.locator(".miss code").innerText(), "some_new_cause");
    assert.equal(await clock(page), "3.00 s");
  });
});
