extends CharacterBody3D

signal spotted(who: Node3D)

enum State { WALK, WAIT, CHASE }

## Shares of the player's height at which the guard looks for it.
const BODY_POINTS: Array[float] = [0.95, 0.7, 0.4, 0.1]
const WORLD_LAYER := 1

@export var waypoints: Array[Vector3] = []
@export var starts_waiting := false
@export var walk_speed := 1.6
@export var chase_speed := 4.0
@export var wait_time := 2.0
@export var turn_speed := 4.0
@export var reaction_time := 0.3

var state := State.WALK
var waypoint := 0
var wait_left := 0.0
var seen_for := 0.0
var in_cone: Node3D

@onready var agent: NavigationAgent3D = $Agent
@onready var eyes: Node3D = $Eyes


func _ready() -> void:
	walk_speed *= 1.0 + 0.1 * Alarm.times_raised
	agent.target_position = waypoints[0]
	if starts_waiting:
		start_waiting()


func _physics_process(delta: float) -> void:
	seen_for = seen_for + delta if in_cone and can_see(in_cone) else 0.0
	if seen_for >= reaction_time:
		agent.target_position = in_cone.global_position
		if state != State.CHASE:
			state = State.CHASE
			spotted.emit(in_cone)
			Alarm.raise()
	if state == State.WAIT:
		wait_left -= delta
		if wait_left <= 0:
			waypoint = (waypoint + 1) % waypoints.size()
			agent.target_position = waypoints[waypoint]
			state = State.WALK
	elif not agent.is_target_reached():
		walk(chase_speed if state == State.CHASE else walk_speed, delta)
	elif state == State.WALK:
		start_waiting()


func start_waiting() -> void:
	state = State.WAIT
	wait_left = wait_time


func walk(speed: float, delta: float) -> void:
	var way := agent.get_next_path_position() - global_position
	way.y = 0
	if way.length() < 0.01:
		return
	velocity = way.normalized() * speed
	rotation.y = rotate_toward(rotation.y, atan2(-way.x, -way.z), turn_speed * delta)
	move_and_slide()


func can_see(player: Node3D) -> bool:
	for share in BODY_POINTS:
		var point: Vector3 = player.global_position + Vector3.UP * share * player.height()
		var ray := PhysicsRayQueryParameters3D.create(eyes.global_position, point, WORLD_LAYER)
		if get_world_3d().direct_space_state.intersect_ray(ray).is_empty():
			return true
	return false


func _on_cone_body_entered(body: Node3D) -> void:
	in_cone = body


func _on_cone_body_exited(_body: Node3D) -> void:
	in_cone = null
