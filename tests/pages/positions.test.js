// Positions read from a plan, on floors whose heights are known by construction.
import assert from "node:assert/strict";
import { test } from "node:test";
import { drawn, lastseen, onScreen, visit, write, writeText } from "./support.js";

/** @typedef {import("./support.js").Page} Page */
/** @typedef {import("playwright-core").Locator} Locator */

/** A pyramid 3 m high on a floor that goes on under it. The navmesh's polygons cut right through it. */
const hillHeight = (x = 0, z = 0) => Math.max(0, 3 - Math.max(Math.abs(x), Math.abs(z)) / 2);
writeText(
  "hill.obj",
  `v -14 0 -14\nv -14 0 14\nv 14 0 14\nv 14 0 -14\nf 1 2 3 4
v -6 0 -6\nv -6 0 6\nv 6 0 6\nv 6 0 -6\nv 0 3 0\nf 5 6 9\nf 6 7 9\nf 7 8 9\nf 8 5 9\n`,
);
const hill = {
  level: "hill.obj",
  enemies: [{ id: "guard", at: [-8, 0, -9] }],
  players: [{ id: "thief", path: [{ at: [-8, 0, 7] }, { at: [2, 0, 8], speed_mps: 5 }] }],
};
write("hill.yaml", hill);
lastseen(["explain", "hill.yaml", "--preset", "weak", "--changes", "0", "--hide-map", "--out", "hill.html"]);

/** @param {Page} page */
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** @type {(page: Page, plan: Locator, x: number, z: number) => Promise<string>} */
async function copyByPointer(page, plan, x, z) {
  await plan.scrollIntoViewIfNeeded();
  await page.mouse.click(...(await onScreen(plan, x, z)));
  await plan.getByRole("button", { name: "Copy" }).click();
  await plan.getByRole("button", { name: "Copied" }).waitFor();
  return clipboard(page);
}

/**
 * Pastes the texts into the scenario as places to walk to, and runs it.
 * @param {{ players: { path: object[] }[] }} scenario
 * @param {string[]} texts
 */
function assertAccepted(scenario, texts) {
  const path = [scenario.players[0].path[0], ...texts.map(() => ({ at: "PASTE", speed_mps: 5 }))];
  const blank = JSON.stringify({ ...scenario, players: [{ path }] });
  writeText(
    "pasted.yaml",
    texts.reduce((all, text) => all.replace('"PASTE"', text), blank),
  );
  lastseen(["run", "pasted.yaml"]);
}

/** @type {(actual: number, expected: number, within: number) => void} */
const assertNear = (actual, expected, within) =>
  assert.ok(Math.abs(actual - expected) <= within, `${actual} is not ${expected}`);

test("A position copied from a hill is on its surface, and a scenario takes it", () =>
  visit("hill.html", async (page) => {
    const texts = [];
    for (const [x, z] of [
      [0.3, 0.1],
      [-2, 1],
      [1, 4.5],
      [-3, -3.4],
      [-7, 2],
    ]) {
      texts.push(await copyByPointer(page, page.locator(".stage .plan"), x, z));
      const at = JSON.parse(texts.at(-1) ?? "");
      assertNear(Math.hypot(at[0] - x, at[2] - z), 0, 0.1);
      assertNear(at[1], hillHeight(at[0], at[2]), 0.011);
    }
    assertAccepted(hill, texts);
  }));

test("A hide map gives the spot that was tried, and its outcome", async () => {
  const words = ["explain", "hill.yaml", "--preset", "weak", "--changes", "0", "--hide-map", "--json"];
  /** @type {HideMap} */
  const map = JSON.parse(lastseen(words)).runs[0].hide_map;
  const spot = map.spots.reduce((best, each) => (each.at[1] > best.at[1] ? each : best));
  assert.ok(spot.at[1] > 2);
  await visit("hill.html", async (page) => {
    const plan = page.locator(".hide-maps .plan");
    const text = await copyByPointer(page, plan, spot.at[0] + 0.15, spot.at[2] - 0.15);
    spot.at.forEach((value, axis) => assertNear(JSON.parse(text)[axis], value, 0.0051));
    await page.mouse.move(...(await onScreen(plan, spot.at[0], spot.at[2])));
    const label = { escaped: "Safe", unnoticed: "Safe", found: "Found", held: "Never", undecided: "Undecided" };
    assert.ok((await plan.locator(".pointed small").innerText()).startsWith(label[spot.outcome]));
    assertAccepted(hill, [text]);
  });
});

test("The keyboard copies each stair's own height, in the scenario's frame", async () => {
  // Unreal's centimetres, with Z up. Twelve slabs, each 25 cm on the last and 50 cm shorter, under a gallery.
  const slabs = Array.from({ length: 12 }, (_, step) => ({
    min: [50 * step, -200, 25 * step],
    max: [900, 200, 25 * step + 25],
  }));
  const gallery = { min: [-900, -900, 680], max: [900, 900, 700] };
  const stairs = {
    frame: "unreal",
    level: { boxes: [{ min: [-900, -900, -100], max: [900, 900, 0] }, ...slabs, gallery] },
    enemies: [{ at: [700, 0, 300] }],
    players: [{ path: [{ at: [-300, 0, 0] }] }],
  };
  write("stairs.yaml", stairs);
  lastseen(["explain", "stairs.yaml", "--changes", "0", "--out", "stairs.html"]);
  await visit("stairs.html", async (page) => {
    await page.keyboard.press("Tab");
    const texts = [];
    for (let press = 0; press < 3; press++) {
      await page.keyboard.press("ArrowRight");
      await page.keyboard.press("Enter");
      await page.getByRole("button", { name: "Copied" }).waitFor();
      texts.push(await clipboard(page));
      const [x, y, z] = JSON.parse(texts[press]);
      assert.deepEqual([y, z], [0, Math.min(300, 25 * Math.floor(x / 50) + 25)]);
    }
    assert.equal(new Set(texts.map((text) => JSON.parse(text)[2])).size, 3);
    assertAccepted(stairs, texts);
  });
});

test("Off the floor there is no position, and a drag pins none", () =>
  visit("hill.html", async (page) => {
    const plan = page.locator(".stage .plan");
    await plan.getByLabel("Zoom out").click();
    await page.mouse.move(...(await onScreen(plan, -16, 0)));
    assert.equal(await plan.locator(".pointed").innerText(), "No known ground here");
    await page.mouse.move(...(await onScreen(plan, 0, 0)));
    await page.mouse.down();
    await page.mouse.move(...(await onScreen(plan, 3, 0)));
    await page.mouse.up();
    await drawn(page);
    assert.equal(await plan.locator(".pinned").isVisible(), false);
  }));

test("Without a clipboard, the position is selected for Ctrl+C", () =>
  visit("hill.html", async (page) => {
    await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }) && null);
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await page.getByRole("button", { name: "Press Ctrl+C" }).waitFor();
    assert.match(await page.evaluate(() => String(getSelection())), /^\[\S+, \S+, \S+\]$/);
  }));

test("Of a very detailed level, the page keeps the floor near the action", async () => {
  // 45,000 triangles on a ramp 30 m square. The 5,000 that do not fit are in the corner farthest from the actors.
  const lines = [];
  for (let row = 0; row <= 150; row++) {
    for (let column = 0; column <= 150; column++) {
      lines.push(`v ${column / 5} ${column / 50} ${row / 5}`);
      const corner = 151 * row + column + 1;
      if (row > 0 && column > 0) lines.push(`f ${corner} ${corner - 151} ${corner - 152} ${corner - 1}`);
    }
  }
  writeText("fine.obj", lines.join("\n"));
  const players = [{ path: [{ at: [28, 2.8, 26] }] }];
  write("fine.yaml", { level: "fine.obj", enemies: [{ at: [26, 2.6, 28] }], players });
  lastseen(["explain", "fine.yaml", "--changes", "0", "--out", "fine.html"]);
  await visit("fine.html", async (page) => {
    const plan = page.locator(".plan");
    for (let click = 0; click < 4; click++) await plan.getByLabel("Zoom out").click();
    const [x, y] = JSON.parse(await copyByPointer(page, plan, 20, 20));
    assertNear(y, x / 10, 0.011);
    await page.mouse.move(...(await onScreen(plan, 3, 3)));
    assert.equal(await plan.locator(".pointed").innerText(), "No known ground here");
  });
});
