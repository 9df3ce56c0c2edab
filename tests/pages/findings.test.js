// What a report's page says of a failed check, a sweep's factors and an enemy's misses.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertFitsItsWidth, clock, editData, lastseen, visit, write } from "./support.js";

/** @typedef {import("./support.js").Page} Page */

/** @type {(page: Page, title: string) => import("playwright-core").Locator} */
const titled = (page, title) =>
  page.locator("figure", { has: page.getByRole("heading", { name: title, exact: true }) });

/** @param {number} shift */
const writeYard = (shift) =>
  write("yard.yaml", {
    boxes: [
      { name: "ground", min: [-20, -1, -20], max: [20, 0, 20] },
      { name: "screen", min: [1 + shift, 0, 8], max: [10 + shift, 3, 8.5] },
    ],
  });

// The guard loses the thief behind the screen on the sample at 0.9 s, and always sees the idler.
writeYard(0);
/** @type {(name: string, path: object[]) => void} */
const writeScenario = (name, path) =>
  write(`suite/${name}.yaml`, {
    level: "../yard.yaml",
    enemies: [{ id: "guard", at: [0, 0, 0] }],
    players: [{ path }],
  });
writeScenario("thief", [{ at: [-3, 0, 10] }, { at: [4.5, 0, 10], t: 1.5 }]);
writeScenario("idler", [{ at: [0, 0, 5] }]);

test("A failed check's page has all that the terminal has, and its replay opens at the first difference", async () => {
  lastseen(["check", "suite", "--baseline", "base", "--accept"]);
  writeYard(6);
  const check = ["check", "suite", "--baseline", "base", "--set", "perception.reaction_s=0.26"];
  lastseen([...check, "--out", "check.json"], 1);
  lastseen(["report", "check.json", "--replays", "1", "--out", "check.html"]);
  writeYard(0);
  await visit(
    "check.html",
    async (page) => {
      const failure = await titled(page, "What did not pass").locator("tbody").innerText();
      for (const part of ["the level yard.yaml", "is number 1", `lastseen ${check.join(" ")} --only thief`])
        assert.ok(failure.includes(part), `${part} in ${failure}`);
      assert.match(await titled(page, "Changed, and passed").locator("tbody").innerText(), /^idler/);
      assert.match(await titled(page, "What changed in the level").innerText(), /'screen' moved 6 m/);
      const rates = await titled(page, "The suite's rates before and after").locator("td").allInnerTexts();
      assert.deepEqual(rates.slice(1, 4), ["find rate", "100% (21% to 100%)", "-"]);
      // Detection was at 0.25 s.
      assert.match(await clock(page), /^0\.25/);
      assert.match(await page.locator(".replay").innerText(), /first decision that differs from the baseline/);
      await assertFitsItsWidth(page);
    },
    400,
  );
});

test("Keys swept together are one factor, and a grid shows only values that were run", async () => {
  const together = "search.max_time_s=1,6+perception.retention_s=1,6";
  lastseen(["sweep", "suite", "--vary", together, "--vary", "search.max_travel_m=1:20:1", "--out", "sweep"]);
  lastseen(["report", "sweep", "--out", "sweep.html"]);
  await visit("sweep.html", async (page) => {
    assert.deepEqual((await titled(page, "Importance").locator(".name").allInnerTexts()).toSorted(), [
      "search.max_time_s + perception.retention_s",
      "search.max_travel_m",
    ]);
    const map = titled(page, "Two parameters together");
    assert.doesNotMatch(await map.innerText(), /sampled/);
    const names = await map.locator("th").allInnerTexts();
    assert.ok(names.includes("19–20") && names.includes("6 + 6") && names.every((name) => !/\d\.\d/.test(name)));
  });
});

test("A miss for want of travel gives the walk that was needed, and a quick give-up its remedy", async () => {
  lastseen(["run", "suite", "--set", "search.max_travel_m=1", "--out", "short.json"]);
  lastseen(["report", "short.json", "--replays", "1", "--out", "short.html"]);
  await visit("short.html", async (page) => {
    const text = await page.locator("body").innerText();
    assert.match(text, /it needed a search\.max_travel_m of \d/);
    assert.match(text, /gives up within a second and without a step in 100%/);
    assert.match(text, /was a walk of \d\.\d\sm, and 1\.0\sm of travel were left/);
    assert.match(text, /search\.max_travel_m is 1/);
  });
  editData("short.html", "bounded.html", (data) => {
    Object.assign(data.replays[0].runs[0], { changes: [], changes_note: "Left untried: search.dwell_s." });
  });
  await visit("bounded.html", async (page) => {
    const text = await page.locator(".replay").innerText();
    assert.match(text, /Left untried: search\.dwell_s/);
    assert.doesNotMatch(text, /tenfold/);
  });
});

test("A ladder's replay names the tiers that it leaves out", async () => {
  const ladder = ["--ladder", "detection_s=2,1.6,1.2,0.8,0.4", "--holdout", "0"];
  lastseen(["tune", "suite", "--vary", "perception.reaction_s=0.1:3", ...ladder, "--out", "ladder"]);
  lastseen(["report", "ladder", "--replays", "1", "--out", "ladder.html"]);
  await visit("ladder.html", async (page) => {
    assert.match(await page.locator("body").innerText(), /left out.*Ordinary tier 4 and Ordinary tier 5/);
  });
});
