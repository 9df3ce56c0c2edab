"""Run by Blender, from `make`: builds the tutorial's vault, and exports it before and after an empty has moved."""

import math

import numpy

# Debian's Blender 3.4 still uses this name, which its NumPy has dropped.
numpy.bool = bool

import bpy  # noqa: E402


def block(name, low, high):
    bpy.ops.mesh.primitive_cube_add(size=1, location=[(a + b) / 2 for a, b in zip(low, high)])
    bpy.context.object.name = name
    bpy.context.object.scale = [b - a for a, b in zip(low, high)]


def empty(name, at, turn_deg=0, parent=None):
    thing = bpy.data.objects.new(name, None)
    thing.location, thing.parent = at, parent
    thing.rotation_euler = (0, 0, math.radians(turn_deg))
    bpy.context.scene.collection.objects.link(thing)
    return thing


def export(name, glb_folder="."):
    bpy.ops.export_scene.gltf(filepath=f"{glb_folder}/{name}.glb", export_normals=False, export_texcoords=False)
    bpy.ops.export_scene.fbx(filepath=f"{name}.fbx")


bpy.ops.wm.read_factory_settings(use_empty=True)
block("Floor", (-16, -10, -0.5), (16, 10, 0))
block("Hall wall", (-8.2, -7, 0), (-7.8, 10, 3))
block("Store", (-3, -4, 0), (3, 4, 3))
block("Vault wall", (7.8, -10, 0), (8.2, 6, 3))
block("GuardRail", (10, -2, 0), (16, -1.8, 0.1))

empty("Guard_A", (-5.5, -6, 0), 90)
route = empty("Route_A", (0, 1, 0))
# Out of order, and numbered past 9.
for number, at in [(10, (-5.5, 5, 0)), (1, (5.5, -7, 0)), (2, (5.5, 5, 0)), (11, (-5.5, -7, 0))]:
    empty(f"Waypoint_{number}", at, parent=route)
sentry = empty("Guard_B", (12, -7, 0), 0)
empty("Start", (-13, 6, 0))
empty("Goal", (13, 3, 0))
export("vault", glb_folder="../../../scenarios/levels")

sentry.location, sentry.rotation_euler = (11, 8, 0), (0, 0, math.radians(-90))
export("vault-moved")
