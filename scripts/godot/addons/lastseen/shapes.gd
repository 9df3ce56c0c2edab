# Part of the lastseen add-on. 'lastseen init --godot' replaces it.
extends RefCounted
## Turns collision shapes into triangles, wound clockwise as everywhere in Godot, and measures bodies.

const SEGMENTS := 48


static func triangles(shape: Shape3D) -> PackedVector3Array:
	if shape is ConcavePolygonShape3D:
		return (shape as ConcavePolygonShape3D).get_faces()
	if shape is ConvexPolygonShape3D:
		return _hull((shape as ConvexPolygonShape3D).points)
	if shape is HeightMapShape3D:
		return _terrain(shape as HeightMapShape3D)
	var size := _bounds(shape).size
	var meshes := {
		"BoxShape3D": ["BoxMesh", {"size": size}],
		"SphereShape3D": ["SphereMesh", {"radius": size.x / 2, "height": size.y, "rings": SEGMENTS / 2.0}],
		"CapsuleShape3D": ["CapsuleMesh", {"radius": size.x / 2, "height": size.y, "rings": SEGMENTS / 4.0}],
		"CylinderShape3D":
		["CylinderMesh", {"top_radius": size.x / 2, "bottom_radius": size.x / 2, "height": size.y, "rings": 0}],
	}
	if shape.get_class() not in meshes:
		return PackedVector3Array()
	var mesh: PrimitiveMesh = ClassDB.instantiate(str(meshes[shape.get_class()][0]))
	var values: Dictionary = meshes[shape.get_class()][1]
	mesh.set("radial_segments", SEGMENTS)
	for key: String in values:
		mesh.set(key, values[key])
	return mesh.get_faces()


## The part of an endless plane that lies under `level`, with a margin.
static func quad(plane: Plane, level: AABB) -> PackedVector3Array:
	var across := plane.normal.cross(Vector3.BACK if absf(plane.normal.z) < 0.9 else Vector3.RIGHT).normalized()
	var along := across.cross(plane.normal)
	var middle := plane.project(level.get_center())
	across *= across.abs().dot(level.size) / 2 + 10
	along *= along.abs().dot(level.size) / 2 + 10
	var a := middle - across - along
	var c := middle + across + along
	return PackedVector3Array([a, middle + across - along, c, a, c, middle - across + along])


## The box around a body's enabled shapes, measured from `origin` as if that had `basis`.
static func extent(body: CollisionObject3D, origin: Node3D, basis: Basis) -> AABB:
	var box := AABB()
	if body == null:
		return box
	# Far from the world's origin, global positions are too coarse to subtract.
	var pose := Transform3D()
	var node: Node = body
	while node != origin:
		if node is Node3D:
			pose = (node as Node3D).transform * pose
		node = node.get_parent()
	pose = Transform3D(basis) * pose
	for id in body.get_shape_owners():
		var holder: Node3D = body.shape_owner_get_owner(id)
		for index in 0 if body.is_shape_owner_disabled(id) else body.shape_owner_get_shape_count(id):
			var part := pose * holder.transform * _bounds(body.shape_owner_get_shape(id, index))
			box = box.merge(part) if box.has_surface() else part
	return box


static func _bounds(shape: Shape3D) -> AABB:
	var size: Vector3
	if shape is BoxShape3D:
		size = (shape as BoxShape3D).size
	elif "radius" in shape:
		var radius: float = shape.get("radius")
		var height: float = shape.get("height") if "height" in shape else 2 * radius
		size = Vector3(2 * radius, height, 2 * radius)
	else:
		return shape.get_debug_mesh().get_aabb()
	return AABB(-size / 2, size)


static func _hull(points: PackedVector3Array) -> PackedVector3Array:
	# Only the debug mesh has the hull's faces, and the game's own shape may have them switched off.
	var shape := ConvexPolygonShape3D.new()
	shape.points = points
	var faces := shape.get_debug_mesh().get_faces()
	var middle := Vector3.ZERO
	for point in points:
		middle += point / points.size()
	for i in range(0, faces.size(), 3):
		if Plane(faces[i], faces[i + 1], faces[i + 2]).is_point_over(middle):
			var first := faces[i]
			faces[i] = faces[i + 1]
			faces[i + 1] = first
	return faces


static func _terrain(shape: HeightMapShape3D) -> PackedVector3Array:
	var faces := PackedVector3Array()
	var heights := shape.map_data
	var width := shape.map_width
	var corner := Vector3(width - 1, 0, shape.map_depth - 1) / -2
	for z in shape.map_depth - 1:
		for x in width - 1:
			for step: Vector2i in [
				Vector2i.ZERO, Vector2i.RIGHT, Vector2i.DOWN, Vector2i.RIGHT, Vector2i.ONE, Vector2i.DOWN
			]:
				faces.append(corner + Vector3(x + step.x, heights[(z + step.y) * width + x + step.x], z + step.y))
	return faces
