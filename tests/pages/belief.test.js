// How the replay draws a belief search.
import assert from "node:assert/strict";
import { test } from "node:test";
import { lastseen, scrub, visit, write } from "./support.js";

/** @type {(page: import("./support.js").Page, selector: string) => Promise<number[]>} */
async function farEdges(page, selector) {
  const paths = await page
    .locator(`.world ${selector}`)
    .evaluateAll((all) => all.map((path) => path.getAttribute("d")));
  return [...paths.join("").matchAll(/M\S+ (-?[\d.]+)h/g)].map(([, top]) => Number(top) + 0.75);
}

test("A belief spreads at the assumed speed, and is swept away", async () => {
  const search = { strategy: "belief", assumed_speed_mps: 2, belief_reach_m: 12, max_time_s: 20, max_travel_m: 99 };
  write("s.yaml", {
    level: { boxes: [{ min: [-1.5, -1, 0], max: [1.5, 0, 40] }] },
    enemies: [
      { at: [0, 0, 7], set: { search, perception: { retention_s: 20, sight_range_m: 4 }, body: { speed_mps: 1 } } },
    ],
    players: [
      {
        path: [
          { at: [0, 0, 10], wait_s: 1 },
          { at: [0, -100, 10], t: 1.01 },
        ],
      },
    ],
  });
  lastseen(["explain", "s.yaml", "--changes", "0", "--out", "s.html"]);
  await visit("s.html", async (page) => {
    await scrub(page, 0.5);
    assert.deepEqual(await farEdges(page, ".places"), []);
    // It was last seen at 0.9 s, and may have run 8 m since.
    await scrub(page, 4.9);
    assert.ok(Math.abs(Math.max(...(await farEdges(page, ".places"))) - 18) < 1);
    const swept = (await farEdges(page, ".places.swept")).length;
    assert.ok(swept > 0 && swept < (await farEdges(page, ".places")).length);
    await scrub(page, 9);
    assert.ok((await farEdges(page, ".places.swept")).length > swept);
    assert.match(await page.locator("body").innerText(), /Ruled out\s+\d+%/);
  });
});
