// The real program, in a folder of its own.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
/** It would end the data's element, make an element and run a script, if it were ever taken for markup. */
export const MARKUP = `</script><img src=x onerror=console.error(1)> "&amp; {{command}} <!-- data -->`;

const folder = mkdtempSync(join(tmpdir(), "lastseen-pages-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

/** @param {string} name */
export const addressOf = (name) => pathToFileURL(join(folder, name)).href;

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
