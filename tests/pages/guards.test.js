// How the replay draws tilted cones, areas and catches.
import assert from "node:assert/strict";
import { test } from "node:test";
import { lastseen, scrub, visit, write } from "./support.js";

const FLOOR = { min: [-40, -1, -40], max: [40, 0, 40] };

/** @type {(scenario: object) => void} */
function explain(scenario) {
  write("s.yaml", { level: { boxes: [FLOOR] }, ...scenario });
  lastseen(["explain", "s.yaml", "--changes", "0", "--out", "s.html"]);
}

test("A spotlight's cone is the patch of floor on which it would see a player", async () => {
  const set = { perception: { fov_deg: 30, pitch_deg: -45, sight_points: [0] } };
  explain({ enemies: [{ camera: true, at: [0, 6, 0], set }], players: [{ path: [{ at: [20, 0, 20] }] }] });
  await visit("s.html", async (page) => {
    const outline = (await page.locator(".world .cone").getAttribute("d")) ?? "";
    const ahead = (outline.match(/-?[\d.]+/g) ?? []).map(Number).filter((_, index) => index % 2 === 1);
    // From 60 to 30 degrees down, from a height of 6 m.
    assert.deepEqual([Math.min(...ahead), Math.max(...ahead)], [3.46, 10.39]);
  });
});

test("A caught player stays on the plan, crossed out, and an area tells its factors", async () => {
  explain({
    level: { boxes: [FLOOR], areas: [{ name: "porch", min: [2, 0, 2], max: [4, 2, 4], visibility: 0.3 }] },
    enemies: [{ at: [0, 0, 0], set: { behaviour: { on_sight: "chase", catch_range_m: 1 } } }],
    players: [{ id: "thief", path: [{ at: [0, 0, 8] }] }],
  });
  await visit("s.html", async (page) => {
    assert.match((await page.locator(".world .area.dark").getAttribute("data-tip")) ?? "", /porch: visibility × 0.3/);
    // It is caught at 2.25 s.
    await scrub(page, 2);
    assert.equal(await page.locator("[data-tip*='caught thief'] .caught").count(), 0);
    await scrub(page, 2.5);
    assert.equal(await page.locator("[data-tip*='caught thief at 2.25'] .caught").count(), 1);
  });
});

test("A recorded enemy says so, and the game's moment stands out in the story", async () => {
  write(
    "guard.json",
    [0, 1, 2].map((t) => ({ t, x: t, y: 0, z: 0, yaw: 10, detected: t >= 1 })),
  );
  explain({ enemies: [{ recording: "guard.json" }], players: [{ at: [0, 0, 8] }] });
  await visit("s.html", async (page) => {
    assert.match(await page.locator("body").innerText(), /moving as recorded/);
    assert.match(await page.locator("li.difference").innerText(), /1\.00 s[^]*the player was detected now/);
  });
});
