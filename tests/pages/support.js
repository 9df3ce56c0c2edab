// The real program in a folder of its own, and a browser that fails a test on any error or request.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
/** It would end the data's element, make an element and run a script, if it were ever taken for markup. */
export const MARKUP = `</script><img src=x onerror=console.error(1)> "&amp; {{command}} <!-- data -->`;

const folder = mkdtempSync(join(tmpdir(), "lastseen-pages-"));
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
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** @type {(name: string, content: object) => void} */
export function write(name, content) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), JSON.stringify(content));
}

/** @param {string} name */
export const read = (name) => readFileSync(join(folder, name), "utf8");

/**
 * Copies a page, with a change to its data.
 * @param {string} from
 * @param {string} to
 * @param {(data: PageData) => void} change
 */
export function editData(from, to, change) {
  const edited = read(from).replace(/(?<=<script id="data"[^>]*>).*?(?=<\/script>)/s, (json) => {
    const data = JSON.parse(json);
    change(data);
    return JSON.stringify(data).replaceAll("<", "\\u003c");
  });
  writeFileSync(join(folder, to), edited);
}

/** @type {(name: string, text: string) => void} */
export const writeText = (name, text) => writeFileSync(join(folder, name), text);

/**
 * Returns what it printed.
 * @param {string[]} words
 * @param {number} exitCode
 */
export function lastseen(words, exitCode = 0) {
  const env = { ...process.env, XDG_CACHE_HOME: join(folder, "cache") };
  const done = spawnSync(join(ROOT, "build", "lastseen"), words, {
    cwd: folder,
    env,
    encoding: "utf8",
    maxBuffer: 1e8,
  });
  assert.equal(done.status, exitCode, done.stderr);
  return done.stdout;
}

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
  const address = pathToFileURL(join(folder, name)).href;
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
