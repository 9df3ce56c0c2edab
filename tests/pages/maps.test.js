// The pages of coverage and infiltrate, and a report's map of detections.
import assert from "node:assert/strict";
import { test } from "node:test";
import { MARKUP, assertFitsItsWidth, clock, drawn, lastseen, onScreen, scrub, visit, write } from "./support.js";

/** A wall with a gap, which the guard faces for the first 2 s of each 6. */
const HEIST = {
  duration_s: 18,
  level: {
    boxes: [
      { min: [-12, -1, -12], max: [12, 0, 12] },
      { min: [-12, 0, 0], max: [-1, 3, 0.3] },
      { min: [1, 0, 0], max: [12, 3, 0.3] },
    ],
  },
  enemies: [
    {
      id: MARKUP,
      at: [0, 0, 9],
      pan: { from_deg: 210, to_deg: 30, speed_dps: 60 },
      set: { perception: { fov_deg: 60 } },
    },
  ],
  players: [{ id: "thief", at: [-9, 0, -9], goal: [-9, 0, 9] }],
};

/** @type {(page: import("./support.js").Page, x: number, z: number) => Promise<string>} */
async function shadeAt(page, x, z) {
  await drawn(page);
  return page
    .locator(".world .cells")
    .evaluateAll(
      (/** @type {SVGPathElement[]} */ shapes, at) =>
        shapes.find((shape) => shape.isPointInFill(new DOMPoint(...at)))?.getAttribute("class") ?? "",
      [x, z],
    );
}

test("The heat map shades each place, follows the clock, and reads out a place's figures", async () => {
  write("heist.yaml", HEIST);
  lastseen(["coverage", "heist.yaml", "--out", "coverage.html"]);
  await visit("coverage.html", async (page) => {
    assert.equal(await shadeAt(page, -9, -9), "cells never");
    // The gaze is on the gap for 60 of its 180 degrees.
    assert.equal(await shadeAt(page, 0, 3), "cells heat-3");
    await page.mouse.move(...(await onScreen(page.locator(".plan"), 0, 3)));
    assert.match(await page.locator(".pointed").innerText(), /Watched 3\d(\.\d)?%, longest gap (3\.\d|4(\.\d)?) s/);
    await page.getByLabel("Shade by").selectOption("Watched at this moment");
    await scrub(page, 0.5);
    assert.equal(await shadeAt(page, 0, 3), "cells heat-4");
    await scrub(page, 3);
    assert.equal(await shadeAt(page, 0, 3), "cells unwatched");
    assert.ok((await page.locator("table").innerText()).includes(MARKUP));
  });
  await visit("coverage.html", assertFitsItsWidth, 380);
});

test("The routes' page opens at the tightest moment, and plays the chosen route", async () => {
  write("heist.yaml", HEIST);
  const { routes } = JSON.parse(lastseen(["infiltrate", "heist.yaml", "--json", "--out", "routes.html"]));
  await visit("routes.html", async (page) => {
    await page.getByRole("button", { name: /^widest/ }).click();
    assert.ok(Math.abs(Number.parseFloat(await clock(page)) - routes[1].tightest.t) < 0.02);
    assert.ok((await page.locator(".watch-map .caption").innerText()).includes(MARKUP));
    await scrub(page, 0);
    const box = await page.locator("[data-tip='The player']").boundingBox();
    const [x, y] = await onScreen(page.locator(".plan"), -9, -9);
    assert.ok(box && Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y) < 2);
    assert.equal(await page.locator(".plan .tight").count(), 1);
  });
  await visit("routes.html", assertFitsItsWidth, 380);
});

test("A report marks where players were detected and caught, and a replay shows the goal", async () => {
  const enemies = [{ at: [0, 0, 9], yaw_deg: 180, set: { behaviour: { on_sight: "chase", catch_range_m: 1 } } }];
  write("heist.yaml", { ...HEIST, enemies, players: [{ path: [{ at: [3, 0, 3] }], goal: [-9, 0, 9] }] });
  lastseen(["run", "heist.yaml", "--out", "run.json"]);
  lastseen(["report", "run.json", "--replays", "1", "--out", "report.html"]);
  await visit("report.html", async (page) => {
    const plan = page.locator(".trouble-map .plan");
    const [x, y] = await onScreen(plan, 3, 3);
    for (const mark of [".was-detected", ".was-caught"]) {
      const box = await plan.locator(mark).boundingBox();
      assert.ok(box && Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y) < 2, mark);
    }
    assert.equal(await page.locator(".replay .plan .goal").count(), 1);
  });
});

test("A route's page and its replay show the door, the light, the mover and the throw as they change", async () => {
  write("changes.yaml", {
    duration_s: 30,
    level: {
      boxes: HEIST.level.boxes,
      doors: [{ id: "gate", min: [-1, 0, 0], max: [1, 3, 0.3], open: false }],
      areas: [{ name: "yard", min: [5, 0, -12], max: [12, 2, -5], visibility: 1 }],
      movers: [{ id: "cart", min: [4, 0, 9], max: [5, 2, 10], path: [{ offset: [0, 0, 0] }, { offset: [5, 0, 0] }] }],
    },
    enemies: [
      {
        id: "doorman",
        at: [0, 0, -0.7],
        yaw_deg: 180,
        set: { behaviour: { on_sound: "investigate" }, perception: { fov_deg: 90, hearing_cell_m: 1 } },
      },
    ],
    players: [
      {
        at: [-11, 0, -2],
        goals: [
          // oxlint-disable-next-line unicorn/no-thenable -- It is a key of the scenario.
          { at: [-10, 0, -2], wait_s: 2, then: [{ unlock: "gate" }, { area: { name: "yard", visibility: 0.5 } }] },
          [-9, 0, 9],
        ],
        throws: { count: 1 },
      },
    ],
  });
  lastseen(["infiltrate", "changes.yaml", "--margin", "0", "--routes", "changes", "--out", "changes.html"]);
  lastseen(["explain", "changes/fastest.yaml", "--out", "changes-replay.html"]);
  for (const name of ["changes.html", "changes-replay.html"]) {
    await visit(name, async (page) => {
      /** @param {number} t */
      const countsAt = async (t) => {
        await scrub(page, t);
        await drawn(page);
        return Promise.all([".door.shut", ".area.dark"].map((kind) => page.locator(`.world ${kind}`).count()));
      };
      assert.deepEqual(await countsAt(1), [1, 0]);
      assert.equal(await page.locator(".world .mover").getAttribute("d"), "M5 9H6V10H5Z");
      assert.deepEqual(await countsAt(7), [0, 1]);
      assert.equal(await page.locator(".world .mover").getAttribute("d"), "M7 9H8V10H7Z");
      assert.equal(await page.locator("svg[role=img] .throw").count(), 1);
    });
  }
});
