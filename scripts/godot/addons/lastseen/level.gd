# Part of the lastseen add-on. 'lastseen init --godot' replaces it.
extends RefCounted
## Gathers a running scene's markers, and the shapes that its physics knows.

const LastseenGlb := preload("glb.gd")
const LastseenNodes := preload("nodes.gd")
const LastseenShapes := preload("shapes.gd")

var glb := LastseenGlb.new()
var triangles := 0
## The keys of a level file that some shape needs. A key is also the name of those shapes' material.
var lists := {}
var walk_mask := 1
var sight_mask := 1
## Those that any shape is on.
var used_layers := 0
var _actors := {}
var _actor_names := {}
var _marker_names := {}
var _placed := {}
var _bounds := AABB()
var _planes: Array[Callable] = []


## Gives a node a pose, and a name that nothing else in the file will have.
func add_actor(node: Node3D, name: String, pose: Transform3D) -> void:
	_actors[node] = [name, pose]
	_actor_names[name] = true


func add_markers(scene: Node, left_out: Array[Node]) -> void:
	for node in _all_but(scene, left_out):
		if node is Marker3D or node is Path3D or node in _actors:
			_place(node)
		if node is Path3D and (node as Path3D).curve:
			var path := node as Path3D
			var points := path.curve.tessellate(5, 4.0)
			for i in points.size():
				var local: Transform3D = _placed[path][1]
				local = local.affine_inverse() * Transform3D(Basis(), path.to_global(points[i]))
				glb.add_node(_spare("Point %d" % (i + 1)), _place(path), local)
	for node: Node in _actors:
		_place(node)


func add_shapes(scene: Node, left_out: Array[Node]) -> void:
	for node in _all_but(scene, left_out):
		if node is StaticBody3D or node is RigidBody3D:
			_add_body(node as PhysicsBody3D)
		elif node is GridMap:
			_add_grid(node as GridMap)
		elif node is CSGShape3D:
			var csg := node as CSGShape3D
			if csg.is_root_shape() and csg.use_collision:
				_add(csg, csg.bake_collision_shape(), csg.global_transform)
	for plane in _planes:
		plane.call(_bounds)
	_planes.clear()


static func _all_but(node: Node, left_out: Array[Node]) -> Array[Node]:
	var found: Array[Node] = []
	if node not in left_out:
		found.append(node)
		for child in node.get_children(true):
			found.append_array(_all_but(child, left_out))
	return found


## Adds a node under its parents, so that a path such as North/Point tells markers of the same name apart.
func _place(node: Node) -> int:
	if node is Window:
		return -1
	if node not in _placed:
		var parent := _place(node.get_parent())
		var above: Transform3D = _placed[node.get_parent()][1] if parent >= 0 else Transform3D()
		var name: String = _actors[node][0] if node in _actors else _spare(LastseenNodes.label(node))
		var pose := above
		if node in _actors:
			pose = _actors[node][1]
		elif node is Node3D:
			var own := (node as Node3D).global_transform
			pose = Transform3D(
				Basis.looking_at(-own.basis.z, own.basis.y) if own.basis.determinant() else Basis(), own.origin
			)
		_marker_names[name] = true
		_placed[node] = [glb.add_node(name, parent, above.affine_inverse() * pose), pose]
	return _placed[node][0]


func _spare(name: String) -> String:
	return _spare(name + "_") if name in _actor_names else name


func _add_body(body: PhysicsBody3D) -> void:
	if not PhysicsServer3D.body_get_space(body.get_rid()).is_valid():
		return
	for id in body.get_shape_owners():
		for index in 0 if body.is_shape_owner_disabled(id) else body.shape_owner_get_shape_count(id):
			_add(
				body, body.shape_owner_get_shape(id, index), body.global_transform * body.shape_owner_get_transform(id)
			)


func _add_grid(grid: GridMap) -> void:
	for cell: Vector3i in grid.get_used_cells() if grid.mesh_library else []:
		var basis := grid.get_cell_item_basis(cell).scaled(Vector3.ONE * grid.cell_scale)
		var parts := grid.mesh_library.get_item_shapes(grid.get_cell_item(cell))
		for i in range(0, parts.size(), 2):
			var shape: Shape3D = parts[i]
			var pose: Transform3D = parts[i + 1]
			_add(grid, shape, grid.global_transform * Transform3D(basis, grid.map_to_local(cell)) * pose)


func _add(node: Node3D, shape: Shape3D, pose: Transform3D) -> void:
	var layer: int = node.get("collision_layer")
	used_layers |= layer
	if shape == null or layer & (walk_mask | sight_mask) == 0:
		return
	if shape is WorldBoundaryShape3D:
		var plane := pose * (shape as WorldBoundaryShape3D).plane
		_planes.append(func(bounds: AABB) -> void: _add_faces(node, LastseenShapes.quad(plane, bounds), false, false))
	else:
		var two_sided: bool = shape.get("backface_collision") == true
		_add_faces(node, pose * LastseenShapes.triangles(shape), pose.basis.determinant() < 0, two_sided)


func _add_faces(node: Node3D, faces: PackedVector3Array, mirrored: bool, two_sided: bool) -> void:
	var kept := PackedVector3Array()
	for i in range(0, faces.size(), 3):
		# A height map's holes are not numbers. glTF winds the other way, unless a mirror has already turned it.
		if (faces[i] + faces[i + 1] + faces[i + 2]).is_finite():
			kept.append_array([faces[i], faces[i + (1 if mirrored else 2)], faces[i + (2 if mirrored else 1)]])
	if kept.is_empty():
		return
	if triangles == 0:
		_bounds = AABB(kept[0], Vector3.ZERO)
	for point in kept:
		_bounds = _bounds.expand(point)
	triangles += roundi(kept.size() / 3.0)
	var layer: int = node.get("collision_layer")
	var kind := "solid"
	if layer & sight_mask == 0 or layer & walk_mask == 0:
		kind = "see_through" if layer & walk_mask else "walk_through"
		lists[kind] = true
	var name := LastseenNodes.label(node)
	while name in _marker_names:
		name += " shape"
	glb.add_mesh(name, kept, {"name": "lastseen_" + kind, "doubleSided": two_sided})
