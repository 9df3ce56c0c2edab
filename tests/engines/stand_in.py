"""A game with none of lastseen's logic, seen from above. It plays walks and writes a log.

    stand_in.py [OPTION...] WALKS LOG
    stand_in.py [OPTION...] --scenario    prints the scenario that a designer would begin with
"""

import argparse
import bisect
import json
import math
import os
import random
import sys
import time

HZ = 60
WALLS = [(-3, -2, 3, -1.6), (8, 3, 8.4, 11), (-12, 6, -7, 6.4)]
POINTS = [(-6, -6), (6, -6), (6, 4), (-5, 2)]
RANGE_M, FOV_DEG, REACTION_S = 14.3, 94, 0.6
CAMERA = (14, 14)

parser = argparse.ArgumentParser()
parser.add_argument("files", nargs="*")
parser.add_argument("--scenario", action="store_true")
parser.add_argument("--camera", action="store_true", help="add one that pans by a sine, from mid-sweep")
parser.add_argument("--wanders", action="store_true", help="the guard draws each next point")
parser.add_argument("--hears", type=float, default=0, help="how far a player at 5 m/s makes the guard turn round")
parser.add_argument("--alarms", action="store_true", help="what it hears is a detection")
parser.add_argument("--shift", type=float, default=0)
parser.add_argument("--mirror", action="store_true")
parser.add_argument("--radians", action="store_true")
parser.add_argument("--fault", choices=["exit", "crash", "hang", "half", "no-log", "blind", "idle", "stuck", "words"])
options = parser.parse_args()
SIDE = -1 if options.mirror else 1


def outward(x, z):
    return SIDE * x + options.shift, z + options.shift


def bearing(a, b):
    return math.degrees(math.atan2(b[0] - a[0], b[1] - a[1]))


def wrapped(degrees):
    return (degrees + 180) % 360 - 180


def turned(yaw, wanted):
    return yaw + max(-200 / HZ, min(200 / HZ, wrapped(wanted - yaw)))


def is_clear(a, b):
    for box in WALLS:
        near, far = 0, 1
        for axis in (0, 1):
            span = (b[axis] - a[axis]) or 1e-12
            low, high = sorted(((box[axis] - a[axis]) / span, (box[axis + 2] - a[axis]) / span))
            near, far = max(near, low), min(far, high)
        if near < far:
            return False
    return True


def guard_round(frames):
    """It waits, heads for its second point, and stops 0.75 m short of each."""
    (x, z), yaw, target, wait = POINTS[0], 30.0, 1, 2.0
    draws = random.Random(1)
    poses = []
    for _ in range(frames):
        poses.append((x, z, yaw))
        if wait > 0:
            wait -= 1 / HZ
        elif math.dist((x, z), POINTS[target]) <= 0.75:
            target = (target + (draws.choice([1, 3]) if options.wanders else 1)) % len(POINTS)
            wait = 1.5
        else:
            way = bearing((x, z), POINTS[target])
            x, z = x + 2.06 / HZ * math.sin(math.radians(way)), z + 2.06 / HZ * math.cos(math.radians(way))
            yaw = turned(yaw, way)
    return poses


def sees(pose, at, range_m, fov_deg):
    aside = abs(wrapped(bearing(pose, at) - pose[2]))
    return math.dist(pose[:2], at) <= range_m and aside <= fov_deg / 2 and is_clear(pose, at)


def player_at(path, times, t):
    index = bisect.bisect_right(times, t + 1e-6)
    a, b = path[index - 1], path[min(index, len(path) - 1)]
    share = (t - a["t"]) / (b["t"] - a["t"]) if b is not a else 0
    x, _, z = (p + (q - p) * share for p, q in zip(a["at"], b["at"]))
    speed = math.dist(a["at"], b["at"]) / (b["t"] - a["t"]) if b is not a else 0
    return (SIDE * (x - options.shift), z - options.shift), speed / (2 if a["stance"] == "crouch" else 1)


def play(walk, poses):
    path = walk["path"]
    times = [point["t"] for point in path]
    seen_s = {"guard": 0, "camera": 0}
    alarmed = None
    last = math.ceil(walk["duration_s"] * HZ)
    for frame in range(last + 1):
        t = frame / HZ
        present = bool(path) and t >= times[0] - 1e-6
        if not present and frame % 6 != 0 and frame < last:
            continue
        actors = {"guard": alarmed[0] if alarmed else poses[frame]}
        if options.camera:
            actors["camera"] = (*CAMERA, 225 + 40 * math.sin(2 * math.pi * (t + 2.2) / 9))
        if present:
            at, loud_mps = player_at(path, times, t) if options.fault != "idle" else ((-19, -19), 0)
            for who, pose in actors.items():
                visible = sees(pose, at, RANGE_M, FOV_DEG) if who == "guard" else sees(pose, at, 9, 50)
                seen_s[who] = seen_s[who] + 1 / HZ if visible and options.fault != "blind" else 0
            if frame % 15 == 0 and math.dist(actors["guard"][:2], at) < options.hears * loud_mps / 5:
                alarmed = (actors["guard"], at)
            if alarmed and options.alarms:
                seen_s["guard"] = REACTION_S
            if alarmed:
                alarmed = ((*alarmed[0][:2], turned(alarmed[0][2], bearing(*alarmed))), alarmed[1])
            actors["player"] = (*at, 0)
        detected = [who for who in seen_s if seen_s[who] >= REACTION_S or options.fault == "stuck"]
        for who, (x, z, yaw) in actors.items() if frame % 3 == 0 or detected or frame == last else ():
            yaw = math.radians(wrapped(SIDE * yaw)) if options.radians else wrapped(SIDE * yaw)
            x, z = outward(x, z)
            # A guard's place is the middle of its capsule.
            y = {"guard": 0.9, "camera": 1.7, "player": 0}[who]
            yield f"{walk['name']},{t:.4f},{who},{x:.3f},{y},{z:.3f},{yaw:.3f},{str(who in detected).lower()}\n"
        if detected:
            return


def position(x, y, z):
    x, z = outward(x, z)
    return [x, y, z]


def scenario():
    def box(x0, z0, x1, z1, bottom, top):
        corners = list(zip(position(x0, bottom, z0), position(x1, top, z1)))
        return {"min": [min(pair) for pair in corners], "max": [max(pair) for pair in corners]}

    enemies = [{"id": "guard", "at": position(POINTS[0][0], 0, POINTS[0][1])}]
    if options.camera:
        enemies.append({"id": "camera", "camera": True, "at": position(CAMERA[0], 1.7, CAMERA[1])})
    return {
        "level": {"boxes": [box(-20, -20, 20, 20, -1, 0)] + [box(*wall, 0, 3) for wall in WALLS]},
        "enemies": enemies,
        "players": [{"id": "thief", "at": position(-18, 0, -18), "goal": position(5, 0, 9)}],
    }


def main():
    if options.scenario:
        return print(json.dumps(scenario()))
    with open(options.files[0]) as file:
        walks = json.load(file)["walks"]
    print("Loading the yard", flush=True)
    if options.fault == "exit":
        sys.exit("The level is <missing>")
    if options.fault == "crash":
        os.abort()
    if options.fault == "hang":
        time.sleep(60)
    if options.fault == "no-log":
        return None
    poses = guard_round(math.ceil(max(walk["duration_s"] for walk in walks) * HZ) + 1)
    text = "attempt,t,who,x,y,z,yaw,detected\n" + "".join(row for walk in walks for row in play(walk, poses))
    if options.fault == "words":
        text = text.replace(",0.9,", ",high,", 1)
    with open(options.files[1], "w") as log:
        log.write(text[: len(text) // 2] if options.fault == "half" else text)


main()
