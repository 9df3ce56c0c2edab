// Takes the README's picture, docs/replay.png, of a replay that the built program makes.
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, drawn, lastseen, visit } from "./support.js";

test("Take the picture", async () => {
  lastseen(["explain", join(ROOT, "scenarios", "double-back.yaml"), "--out", "replay.html"]);
  await visit("replay.html", async (page) => {
    await page.setViewportSize({ width: 1100, height: 840 });
    await drawn(page);
    const stage = await page.locator(".stage").boundingBox();
    const clip = { x: 0, y: 0, width: 1100, height: (stage?.y ?? 0) + (stage?.height ?? 0) + 12 };
    await page.screenshot({ path: join(ROOT, "docs", "replay.png"), clip, fullPage: true });
  });
});
