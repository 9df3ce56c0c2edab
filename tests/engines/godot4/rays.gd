extends "res://addons/lastseen/stage.gd"
## Casts random segments through Godot's own physics, for comparing with the exported level.
##
##     godot --headless --path GAME -s rays.gd -- OUT.csv

const COUNT := 5000
const LONGEST_M := 15.0

var _random := RandomNumberGenerator.new()
var _ray := PhysicsRayQueryParameters3D.new()


func _run() -> void:
	if not await restart():
		return
	for _frame in 6:
		await step()
	_aim()
	var bounds := _bounds()
	var file := FileAccess.open(OS.get_cmdline_user_args()[0], FileAccess.WRITE)
	file.store_line("ax,ay,az,bx,by,bz,hit")
	_random.seed = 1
	var count := 0
	while count < COUNT:
		var a := _point(bounds)
		var b := a.move_toward(_point(bounds), _random.randf_range(1.0, LONGEST_M))
		if not _is_inside(a):
			count += 1
			file.store_line("%f,%f,%f,%f,%f,%f,%d" % [a.x, a.y, a.z, b.x, b.y, b.z, int(_hits(a, b))])
	file.close()
	finish()


func _aim() -> void:
	_ray.collision_mask = 0 if settings.has("level", "sight_layers") else player.body.collision_mask
	for layer: int in settings.list("level", "sight_layers"):
		_ray.collision_mask |= 1 << (layer - 1)
	var excluded: Array[RID] = [player.body.get_rid()]
	for enemy in enemies:
		for body: PhysicsBody3D in LastseenNodes.below(enemy.node, "PhysicsBody3D"):
			excluded.append(body.get_rid())
	_ray.exclude = excluded


## From what is drawn and from the colliders, so that it does not depend on the code under test.
func _bounds() -> AABB:
	var bounds := AABB(player.home, Vector3.ZERO)
	for csg: CSGShape3D in LastseenNodes.below(scene, "CSGShape3D"):
		if csg.is_root_shape():
			bounds = bounds.merge(csg.global_transform * csg.get_aabb())
	for collider: CollisionShape3D in LastseenNodes.below(scene, "CollisionShape3D"):
		if collider.get_parent() is StaticBody3D and collider.shape:
			bounds = bounds.merge(collider.global_transform * collider.shape.get_debug_mesh().get_aabb())
	return bounds


func _point(bounds: AABB) -> Vector3:
	return bounds.position + bounds.size * Vector3(_random.randf(), _random.randf(), _random.randf())


func _is_inside(point: Vector3) -> bool:
	var query := PhysicsPointQueryParameters3D.new()
	query.position = point
	query.collision_mask = _ray.collision_mask
	query.exclude = _ray.exclude
	return not root.world_3d.direct_space_state.intersect_point(query, 1).is_empty()


## Both ways, since a concave shape has no back faces unless it asks for them.
func _hits(a: Vector3, b: Vector3) -> bool:
	for ends: Array in [[a, b], [b, a]]:
		_ray.from = ends[0]
		_ray.to = ends[1]
		if root.world_3d.direct_space_state.intersect_ray(_ray):
			return true
	return false
