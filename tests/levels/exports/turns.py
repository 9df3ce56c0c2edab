"""Run by Blender, from `make`: exports guards, cameras and spot lights at random turns, and where each one looks."""

import json
import math
import random

import numpy

# Debian's Blender 3.4 still uses this name, which its NumPy has dropped.
numpy.bool = bool

import bpy  # noqa: E402
from mathutils import Vector  # noqa: E402


def add(name: str, data: bpy.types.ID | None, parent: bpy.types.Object | None) -> bpy.types.Object:
    thing = bpy.data.objects.new(name, data)
    thing.parent = parent
    thing.location = (random.uniform(-8, 8), random.uniform(-8, 8), 0 if data is None else 3)
    tilt = 1 if data is not None else 0.2
    thing.rotation_euler = [random.uniform(-math.pi, math.pi) * share for share in (tilt, tilt, 1)]
    bpy.context.scene.collection.objects.link(thing)
    return thing


random.seed(1)
bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.mesh.primitive_plane_add(size=60)
group = add("Wing", None, None)
group.rotation_euler = (0, 0, 1)
things = []
for index, parent in enumerate([None, None, group]):
    things.append(add(f"Guard_{index}", None, parent))
    things.append(add(f"Sentry_camera_{index}", bpy.data.cameras.new("camera"), parent))
    things.append(add(f"Sentry_spot_{index}", bpy.data.lights.new("spot", "SPOT"), parent))
bpy.context.view_layer.update()
looks = {}
for thing in things:
    front = Vector((0, -1, 0) if thing.data is None else (0, 0, -1))
    looks[thing.name] = [round(axis, 5) for axis in thing.matrix_world.to_3x3() @ front]
with open("turns.json", "w", encoding="utf-8") as file:
    file.write(json.dumps(looks) + "\n")
bpy.ops.export_scene.gltf(filepath="turns.glb", export_cameras=True, export_lights=True)
bpy.ops.export_scene.fbx(filepath="turns.fbx")
bpy.ops.export_scene.fbx(filepath="turns-z-up.fbx", axis_forward="X", axis_up="Z")
