extends "res://watcher.gd"
## Trails a PathFollow3D: round and round if it loops, otherwise there and back.

const SUSPICIOUS := 0.5

@export var follow: PathFollow3D
@export var walk_speed := 1.4
@export var turn_speed := 2.6
## Metres walked between stops; zero to stop only at the ends of the route.
@export var stop_every := 0.0
@export var stop_time := 3.0
@export var sweep_degrees := 50.0
@export var far_range := 10.0
@export var far_fov := 64.0
@export var near_range := 3.0
@export var near_fov := 150.0
@export var fill_rate := 1.1

var _direction := 1.0
var _walked := 0.0
var _wait := 0.0
var _gain := 0.0
var _last_seen := Vector3.ZERO

@onready var head: Node3D = $Head
@onready var eye: Node3D = $Head/Eye


func _physics_process(delta: float) -> void:
	update_meter(_gain, delta)
	$Alert.text = "!" if detected else ("?" if awareness > SUSPICIOUS else "")
	if awareness > SUSPICIOUS:
		head.rotation.y = move_toward(head.rotation.y, 0.0, turn_speed * delta)
		_turn_to(_last_seen - global_position, delta)
	elif _wait > 0.0:
		_wait = maxf(_wait - delta, 0.0)
		head.rotation.y = sin(TAU * _wait / stop_time) * deg_to_rad(sweep_degrees)
	else:
		_walk(delta)


func _walk(delta: float) -> void:
	follow.progress += _direction * walk_speed * delta
	global_position = follow.global_position
	_turn_to(follow.global_basis.z * _direction, delta)
	_walked += walk_speed * delta
	var at_end := not follow.loop and (follow.progress_ratio > 0.9999 if _direction > 0.0 else follow.progress <= 0.0)
	if at_end:
		_direction = -_direction
	if at_end or (stop_every > 0.0 and _walked >= stop_every):
		_walked = 0.0
		_wait = stop_time


func _turn_to(heading: Vector3, delta: float) -> void:
	rotation.y = rotate_toward(rotation.y, atan2(heading.x, heading.z), turn_speed * delta)


func can_see(point: Vector3) -> bool:
	var offset := eye.to_local(point)
	var angle := absf(rad_to_deg(atan2(offset.x, offset.z)))
	var reach := far_range * (0.7 if player.crouching else 1.0)
	var in_far := angle < far_fov / 2.0 and offset.length() < reach
	var in_near := angle < near_fov / 2.0 and offset.length() < near_range
	return (in_far or in_near) and has_clear_line(eye.global_position, point)


func _on_look_timer_timeout() -> void:
	_gain = 0.0
	if player.sight_points().any(can_see):
		_last_seen = player.global_position
		_gain = fill_rate * (1.0 + minf(player.velocity.length() / player.run_speed, 1.0))
