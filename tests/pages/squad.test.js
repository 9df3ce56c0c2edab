import assert from "node:assert/strict";
import { test } from "node:test";
import { assertFitsItsWidth, clock, drawn, lastseen, onScreen, scrub, visit, write } from "./support.js";

/** @typedef {import("./support.js").Page} Page */

// Six guards stand shoulder to shoulder, and all lose the player behind one wall. The seventh patrols a gallery.
const NAMES = ["captain", "north-door", "south-door", "jailer", "lookout", "cook"];
const squad = {
  level: {
    boxes: [
      { min: [-30, -1, -20], max: [30, 0, 20] },
      { min: [1, 0, 8], max: [20, 3, 8.5] },
      { min: [-30, 3.8, -20], max: [0, 4, -10] },
    ],
  },
  enemies: [
    ...NAMES.map((id, index) => ({ id, at: [index / 2 - 1, 0, 0] })),
    {
      id: "rover",
      at: [-28, 4, -18],
      set: { "perception.sight_range_m": 2 },
      patrol: [{ at: [-2, 4, -18] }, { at: [-28, 4, -18] }],
    },
  ],
  players: [{ id: "thief", path: [{ at: [-3, 0, 10] }, { at: [17, 0, 10], t: 3 }] }],
};
write("squad.yaml", squad);
/** @type {Run} */
const run = JSON.parse(lastseen(["explain", "squad.yaml", "--changes", "0", "--json", "--out", "squad.html"])).runs[0];

/** @type {(page: Page, selector: string) => Promise<DOMRect[]>} */
const boxesOf = (page, selector) =>
  page.locator(selector).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));

test("Every guard has a status line and a table of guesses, and can be picked", () =>
  visit("squad.html", async (page) => {
    assert.deepEqual(await page.locator(".activity b:visible").allInnerTexts(), [...NAMES, "rover"]);
    assert.deepEqual(
      await page.locator("summary b").allInnerTexts(),
      NAMES.map((id) => `The guesses of ${id}`),
    );
    await page.locator(".status").getByRole("button", { name: "cook" }).click();
    assert.deepEqual(await page.locator(".activity b:visible").allInnerTexts(), ["cook"]);
    assert.equal(await page.getByLabel("Enemy").inputValue(), "F · cook");
    assert.equal(await page.locator('[data-gauge="Time left"] b:visible').count(), 1);
    assert.equal(await page.locator(".track:visible").count(), 2);
    await page.getByRole("button", { name: "Show all 7 enemies" }).click();
    assert.equal(await page.locator(".activity:visible").count(), 7);
  }));

test("Each guard's marks have its colour, its letter and its name", () =>
  visit("squad.html", async (page) => {
    await scrub(page, 1.8);
    assert.equal(await page.locator(".plan .guess").first().textContent(), "", "From afar, guesses are dots");
    for (let click = 0; click < 3; click++) await page.getByLabel("Zoom in").click();
    /** @type {(selector: string, property: string) => Promise<string>} */
    const colour = (selector, property) =>
      page
        .locator(selector)
        .first()
        .evaluate((each, name) => getComputedStyle(each).getPropertyValue(name), property);
    const colours = new Set();
    for (const [index, id] of NAMES.entries()) {
      const [own, letter] = [`.plan [data-enemy="${id}"]`, "ABCDEF"[index]];
      const badge = await colour(`.status li:nth-child(${index + 1}) .badge`, "background-color");
      colours.add(badge);
      for (const mark of [".enemy", ".guess.open path", ".viewpoint"])
        assert.equal(await colour(`${own} ${mark}`, "fill"), badge, mark);
      for (const mark of [".radius", ".route", ".walked"])
        assert.equal(await colour(`${own} ${mark}`, "stroke"), badge, mark);
      const guesses = run.encounters.find(({ enemy }) => enemy === id)?.searches[0].predictions ?? [];
      assert.deepEqual(
        await page.locator(`${own} .guess text`).allTextContents(),
        guesses.map((_, number) => `${letter}${number + 1}`),
      );
      assert.equal(await page.locator(`${own} .viewpoint-letter`).textContent(), letter);
      assert.ok(
        (await page.locator(`${own} g:has(> .guess)`).first().getAttribute("data-tip"))?.startsWith(
          `${letter} · ${id}\n`,
        ),
      );
    }
    assert.equal(colours.size, NAMES.length);
  }));

for (const width of [1280, 400]) {
  test(`No name covers another, ${width} pixels wide`, () =>
    visit(
      "squad.html",
      async (page) => {
        for (const t of [0, 2, 4]) {
          await scrub(page, t);
          const boxes = await boxesOf(page, ".plan .label.name");
          assert.equal(boxes.length, 8);
          for (const a of boxes) {
            const over = boxes.filter(
              (b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom,
            );
            assert.equal(over.length, 1);
          }
        }
        await assertFitsItsWidth(page);
      },
      width,
    ));
}

test("In a crowd, the plan says what it leaves out", async () => {
  const enemies = Array.from({ length: 60 }, (_, index) => ({ id: `sentry-${index}`, at: [index / 20, 0, 0] }));
  write("crowd.yaml", { ...squad, enemies });
  lastseen(["explain", "crowd.yaml", "--changes", "0", "--out", "crowd.html"]);
  await visit("crowd.html", async (page) => {
    await scrub(page, 2);
    const unnamed = 61 - (await page.locator(".plan .label.name").count());
    assert.match(await page.locator(".plan-note").innerText(), new RegExp(`12 at most.* ${unnamed} of the names`));
    assert.equal(await page.locator(".plan .cone").count(), 12);
    assert.equal(await page.locator(".timeline .foot small").innerText(), "Scroll: 61 rows");
    await page.getByLabel("Enemy").selectOption("BH · sentry-59");
    assert.equal(await page.locator('.plan [data-enemy="sentry-59"] .cone').count(), 1);
    assert.equal(await page.locator(".plan .label", { hasText: "sentry-59" }).count(), 1);
  });
});

test("Tab reaches the plan and every control before the story, which is one stop", () =>
  visit("squad.html", async (page) => {
    const stops = [];
    for (let press = 0; press < 40 && stops.at(-1) !== "reasons"; press++) {
      await page.keyboard.press("Tab");
      stops.push(
        await page.evaluate(
          () =>
            document.activeElement?.closest(".plan, .transport, .timeline, .layers, .story, .reasons")?.classList[0],
        ),
      );
    }
    assert.deepEqual(
      [...new Set(stops.filter(Boolean))],
      ["plan", "transport", "timeline", "layers", "story", "reasons"],
    );
    assert.equal(stops.filter((stop) => stop === "story").length, 1);
    await page.keyboard.press("Home");
    await page.keyboard.press("Shift+Tab");
    const start = run.story.findLastIndex(({ t }) => t === 0);
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
    assert.equal(await clock(page), `${run.story[start + 1].t.toFixed(2)} s`);
  }));

test("The arrows pan a plan that Tab reached, and step the clock after a click", () =>
  visit("squad.html", async (page) => {
    const plan = page.locator(".plan");
    const [before, time] = [await onScreen(plan, 0, 0), await clock(page)];
    const moved = async () => (await onScreen(plan, 0, 0)).map((value, axis) => Math.round(value - before[axis]) + 0);
    for (const key of ["Tab", "ArrowRight", "ArrowRight", "Shift+ArrowUp"]) await page.keyboard.press(key);
    assert.deepEqual([await moved(), await clock(page)], [[-80, 4], time]);
    await page.keyboard.press("0");
    await page.mouse.click(...before);
    await page.keyboard.press("ArrowLeft");
    assert.deepEqual(await moved(), [0, 0]);
    assert.notEqual(await clock(page), time);
  }));

test("Picking a guard brings it into view on its own storey, and keeps it there", () =>
  visit("squad.html", async (page) => {
    const isInView = async () => {
      await drawn(page);
      const [[plan], [mark]] = [await boxesOf(page, ".plan"), await boxesOf(page, '[data-enemy="rover"] .enemy')];
      return mark.right > plan.left && mark.left < plan.right && mark.bottom > plan.top && mark.top < plan.bottom;
    };
    await scrub(page, 0);
    await page.getByLabel("Storey").selectOption("Floor at 0 m");
    for (let press = 0; press < 4; press++) await page.getByLabel("Zoom in").press("Enter");
    assert.equal(await isInView(), false);
    await page.getByLabel("Enemy").press("End");
    assert.equal(await isInView(), true);
    assert.equal(await page.locator('[data-enemy="rover"] .elsewhere').count(), 0);
    await scrub(page, 6);
    assert.equal(await isInView(), true);
  }));
