// The status line. Guards walk at 3 m/s, and each time below is well inside what the rules give.
import assert from "node:assert/strict";
import { test } from "node:test";
import { lastseen, scrub, visit, write } from "./support.js";

const FLOOR = { min: [-40, -1, -40], max: [40, 0, 40] };
const WALL = { min: [1, 0, 8], max: [20, 3, 8.5] };
const SIDE_WALL = { min: [14, 0, 8], max: [14.5, 3, 17] };
/** It keeps the replay going, and is too far away to notice. */
const BYSTANDER = { id: "far", path: [{ at: [-38, 0, -38] }, { at: [-37, 0, -38], t: 20 }] };
const STANDING = { id: "thief", path: [{ at: [0, 0, 12] }] };
/** Behind the wall from 0.7 s on. */
const RUNNING = { id: "thief", path: [{ at: [-3, 0, 10] }, { at: [17, 0, 10], t: 3 }] };

/**
 * @param {string} name
 * @param {{ guard?: object, player?: object, events?: object[] }} scene
 * @param {[t: number, words: string][]} expected
 */
function testStatus(name, { guard = {}, player, events = [] }, expected) {
  test(`The status line: ${name}`, async () => {
    const enemies = [{ id: "guard", at: [0, 0, 0], ...guard }];
    write("s.yaml", {
      level: { boxes: [FLOOR, WALL, SIDE_WALL] },
      enemies,
      players: [BYSTANDER, ...(player ? [player] : [])],
      events,
    });
    lastseen(["explain", "s.yaml", "--set", "body.speed_mps=3", "--changes", "0", "--out", "s.html"]);
    await visit("s.html", async (page) => {
      const shown = [];
      for (const [t] of expected) {
        await scrub(page, t);
        shown.push([t, await page.locator(".activity span").innerText()]);
      }
      assert.deepEqual(shown, expected);
    });
  });
}

testStatus(
  "a search that is stunned, rooted and given up",
  {
    player: RUNNING,
    events: [
      { t: 1.5, stun: { enemy: "guard", for_s: 1 } },
      { t: 2, root: { enemy: "guard", for_s: 1 } },
      { t: 4, slow: { enemy: "guard", factor: 0, for_s: 0.5 } },
    ],
  },
  [
    [0.5, "watching thief"],
    [1.4, "walking to a viewpoint"],
    [2.2, "stunned until 2.50 s"],
    [2.5, "rooted until 3.00 s"],
    [3, "walking to a viewpoint"],
    [4.2, "slowed to a stop until 4.50 s"],
    // The deadline is 6 s after the last sighting.
    [7, "going back to its post"],
    [15, "on watch"],
  ],
);

testStatus(
  "a patrol, an absence and an assignment",
  {
    guard: { patrol: [{ at: [6, 0, 0], wait_s: 2 }, { at: [0, 0, 0] }] },
    events: [
      { t: 5, despawn: "guard" },
      { t: 6, spawn: "guard" },
      { t: 6, assign: { enemy: "guard", min: [-7, -1, -1], max: [-5, 1, 1] } },
    ],
  },
  [
    [1, "patrolling"],
    [3, "waiting on its patrol"],
    [4.5, "patrolling"],
    [5.5, "absent"],
    [7, "going to its assigned region"],
    [10, "watching its assigned region"],
  ],
);

testStatus("a chase", { guard: { set: { "behaviour.on_sight": "chase" } }, player: STANDING }, [
  [1, "chasing thief"],
  [6, "watching thief"],
]);

testStatus("a shot", { guard: { set: { "behaviour.on_sight": "shoot", "weapon.wind_up_s": 1 } }, player: STANDING }, [
  [0.7, "aiming at thief"],
]);

const NOISE = [{ t: 1, noise: { by: "far", at: [6, 1, -6] } }];
for (const [response, words] of [
  ["approach", "approaching a sound"],
  ["face", "looking toward a sound"],
  ["ignore", "on watch"],
]) {
  testStatus(`on_sound: ${response}`, { guard: { set: { "behaviour.on_sound": response } }, events: NOISE }, [
    [0.5, "on watch"],
    [2, words],
  ]);
}

testStatus("a camera does not answer a sound", { guard: { at: [0, 2, 0], camera: true }, events: NOISE }, [
  [2, "a camera, on watch"],
]);

testStatus(
  "a glimpse",
  {
    guard: {
      set: {
        "awareness.enabled": true,
        "awareness.near_fill_s": 4,
        "awareness.far_fill_s": 4,
        "awareness.suspicious_at": 0.25,
      },
    },
    player: STANDING,
  },
  [
    [0.5, "on watch"],
    [2, "suspicious, looking toward a glimpse"],
    [5, "watching thief"],
  ],
);

testStatus("a pan", { guard: { pan: { from_deg: 0, to_deg: 90, speed_dps: 30 } } }, [[2, "panning"]]);

testStatus(
  "an investigation",
  {
    guard: { set: { "behaviour.on_sound": "investigate", "perception.hearing_cell_m": 1 } },
    events: [{ t: 1, noise: { by: "far", at: [-6.5, 0, 0.5] } }],
  },
  [
    [2, "walking to investigate a sound"],
    [3.6, "inspecting"],
  ],
);
