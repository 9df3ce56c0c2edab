// Chromium, which fails a test on any error or request.
import assert from "node:assert/strict";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { addressOf } from "./program.js";

export * from "./program.js";

/** @typedef {import("playwright-core").Page} Page */

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
});
after(() => browser.close());

/** @param {Page} page */
export const drawn = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });

/**
 * Returns the page's errors and requests, for a test of this watch itself.
 * @param {string} name
 * @param {(page: Page) => Promise<unknown>} use
 */
export async function watch(name, use, width = 1280) {
  const page = await browser.newPage({
    viewport: { width, height: 800 },
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const address = addressOf(name);
  /** @type {string[]} */
  const faults = [];
  page.on("console", (message) => faults.push(`console: ${message.text()}`));
  page.on("pageerror", (error) => faults.push(`error: ${error.stack}`));
  page.on("request", (request) => request.url() !== address && faults.push(`request: ${request.url()}`));
  try {
    await page.goto(address);
    await drawn(page);
    if (faults.length === 0) await use(page);
    await drawn(page);
  } finally {
    await page.close();
  }
  return faults;
}

/** @type {(name: string, use: (page: Page) => Promise<unknown>, width?: number) => Promise<void>} */
export const visit = async (name, use, width) => assert.deepEqual(await watch(name, use, width), []);

/** @param {Page} page */
export async function assertFitsItsWidth(page) {
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), 0);
}

/** @type {(page: Page, t: number) => Promise<void>} */
export const scrub = (page, t) => page.getByLabel("Time", { exact: true }).fill(String(Math.round(t * 60)));

/** @param {Page} page */
export const clock = (page) => page.locator(".clock").innerText();

/**
 * Where a native (x, z) of a plan is in the window.
 * @param {import("playwright-core").Locator} plan
 * @param {number} x
 * @param {number} z
 * @returns {Promise<[number, number]>}
 */
export const onScreen = (plan, x, z) =>
  plan.locator(".world").evaluate(
    (/** @type {SVGGElement} */ world, at) => {
      const pixel = new DOMPoint(...at).matrixTransform(world.getScreenCTM() ?? undefined);
      return [pixel.x, pixel.y];
    },
    [x, z],
  );
