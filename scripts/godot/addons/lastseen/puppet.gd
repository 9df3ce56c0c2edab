# Part of the lastseen add-on. 'lastseen init --godot' replaces it.
extends RefCounted
## Moves the game's player in place of its own controls.

const LastseenFormula := preload("formula.gd")
const LastseenNodes := preload("nodes.gd")
const LastseenSettings := preload("settings.gd")
const LastseenShapes := preload("shapes.gd")
## Sideways, since kill planes lie below.
const AWAY := Vector3(5000, 0, 5000)
## A body rests just above the floor. On it, a ray to its feet would hit the floor first.
const LIFT_M := 0.005

var node: Node3D
var body: PhysicsBody3D
## Where its feet were before it was first moved.
var home: Vector3
var extent: AABB
var radius: float
var present := false
var _keep_running: bool
var _has_velocity: bool
var _stances: Array[LastseenFormula]
var _crouching := false
var _frames_to_measure := 0


func _init(settings: LastseenSettings, player: Node3D, stances: Array[LastseenFormula]) -> void:
	node = player
	_stances = stances
	_keep_running = settings.text("player", "keep_running") == "true"
	_has_velocity = node.get("velocity") is Vector3
	var bodies := LastseenNodes.below(node, "PhysicsBody3D")
	body = bodies[0] if bodies else null
	if body is RigidBody3D:
		(body as RigidBody3D).freeze_mode = RigidBody3D.FREEZE_MODE_KINEMATIC
		(body as RigidBody3D).freeze = true
	extent = LastseenShapes.extent(body, node, node.global_basis)
	# Unturned, since a turn widens the box.
	var size := LastseenShapes.extent(body, node, Basis.from_scale(node.global_basis.get_scale())).size
	radius = maxf(size.x, size.z) / 2
	home = feet()
	if not _keep_running:
		for kind: String in ["input", "shortcut_input", "unhandled_input", "unhandled_key_input"]:
			node.call("set_process_" + kind, false)
	_jump(home + AWAY)
	park()


func exists() -> bool:
	return is_instance_valid(node) and node.is_inside_tree()


func feet() -> Vector3:
	return node.global_position + Vector3(0, extent.position.y, 0)


## Rays and areas still meet the player; only the enemy's own movement ignores it.
func pass_through(enemy: Node3D) -> void:
	for other: PhysicsBody3D in LastseenNodes.below(enemy, "PhysicsBody3D") if body else []:
		other.add_collision_exception_with(body)


func park() -> void:
	_hold(home + AWAY, Vector3.ZERO)


func move(to: Vector3, velocity: Vector3, crouching: bool) -> void:
	if crouching != _crouching:
		_crouching = crouching
		_stances[int(crouching)].run(node, node)
		_frames_to_measure = Engine.physics_ticks_per_second
	# The collider may change late or gradually, and about its middle.
	if _frames_to_measure > 0:
		_frames_to_measure -= 1
		extent = LastseenShapes.extent(body, node, node.global_basis)
	if not present:
		present = true
		_jump(to)
	if absf(velocity.x) + absf(velocity.z) > 0.001:
		node.global_rotation.y = atan2(-velocity.x, -velocity.z)
	_hold(to, velocity)


func _hold(to: Vector3, velocity: Vector3) -> void:
	# In every frame, since a game may hand control back, as after a fly-over.
	if not _keep_running:
		node.set_process(false)
		node.set_physics_process(false)
	node.global_position = to + Vector3(0, LIFT_M - extent.position.y, 0)
	if _has_velocity:
		node.set("velocity", velocity)


## The physics sweeps a kinematic body to its new place, but simply puts a static one there.
func _jump(to: Vector3) -> void:
	_hold(to, Vector3.ZERO)
	if body:
		var mode := PhysicsServer3D.body_get_mode(body.get_rid())
		PhysicsServer3D.body_set_mode(body.get_rid(), PhysicsServer3D.BODY_MODE_STATIC)
		body.force_update_transform()
		PhysicsServer3D.body_set_mode(body.get_rid(), mode)
		PhysicsServer3D.body_set_state(body.get_rid(), PhysicsServer3D.BODY_STATE_TRANSFORM, body.global_transform)
