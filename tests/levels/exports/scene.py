"""Run by Blender, from `make`: builds a courtyard of all that exporters treat differently, and exports it."""

import math

import numpy

# Debian's Blender 3.4 still uses this name, which its NumPy has dropped.
numpy.bool = bool

import bpy  # noqa: E402


def prism(name, outline, height, upright=False):
    """The outline runs counter-clockwise, and stays one face however many sides it has."""
    count = len(outline)
    corners = [(x, -z, y) if upright else (x, y, z) for z in (0, height) for x, y in outline]
    faces = [list(range(count))[::-1], list(range(count, 2 * count))]
    faces += [(side, (side + 1) % count, (side + 1) % count + count, side + count) for side in range(count)]
    mesh = bpy.data.meshes.new(name)
    mesh.from_pydata(corners, [], faces)
    return mesh


def place(name, mesh, at, turn_deg=0, scale=(1, 1, 1), parent=None):
    thing = bpy.data.objects.new(name, mesh)
    thing.location, thing.scale, thing.parent = at, scale, parent
    thing.rotation_euler = (0, 0, math.radians(turn_deg))
    bpy.context.scene.collection.objects.link(thing)
    return thing


bpy.ops.wm.read_factory_settings(use_empty=True)
yard = [(-12, -12), (12, -12), (12, 0), (12, 4), (4, 4), (4, 12), (-4, 12), (-12, 12), (-12, 0)]
place("Yard", prism("Yard", yard, 0.5), (0, 0, -0.5))
door = [(1, 2.2), (1, 0), (12, 0), (12, 2.2), (12, 3), (-12, 3), (-12, 2.2), (-12, 0), (-1, 0), (-1, 2.2)]
place("Wall", prism("Wall", door, 0.4, upright=True), (0, 0, 0))
ring = [(0.6 * math.cos(side * math.pi / 6), 0.6 * math.sin(side * math.pi / 6)) for side in range(12)]
place("Pillar", prism("Pillar", ring, 3), (-7, -7, 0))
place("Ramp", prism("Ramp", [(0, 0), (5, 0), (5, 1.5), (3, 1.5)], 2.5, upright=True), (-11, 10, 0))
crate = prism("Crate", [(0, 0), (1.5, 0), (1.5, 1), (0, 1)], 2)
store = place("Store", None, (5, -6, 0), 20, (1.2, 1.2, 1.2))
for index in range(4):
    place(f"Crate{index}", crate, (2.6 * index - 4, index % 2 * 2 - 1, 0), 35 * index, parent=store)
place("Long crate", crate, (-2, 5, 0), 70, (2, 1, 0.5))
place("Mirrored crate", crate, (-6, 3, 0), 10, (-1, 1, 1))

bpy.ops.export_scene.gltf(filepath="yard.glb", export_normals=False)
bpy.ops.export_scene.fbx(filepath="yard.fbx")
bpy.ops.wm.obj_export(filepath="yard.obj", export_normals=False, export_uv=False, export_materials=False)

store.hide_viewport = True
bpy.ops.export_scene.fbx(filepath="yard-store-hidden.fbx")
