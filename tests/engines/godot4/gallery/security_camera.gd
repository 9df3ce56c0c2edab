extends "res://watcher.gd"

@export var pan_degrees := 55.0
@export var pan_period := 11.0
@export var fill_rate := 1.8

var _time := 0.0

## The lamp's beam is exactly what the camera sees.
@onready var lens: SpotLight3D = $Pan/Lens


func _physics_process(delta: float) -> void:
	_time += delta
	# Overdriven and clamped, so it rests at each end.
	$Pan.rotation_degrees.y = clampf(sin(TAU * _time / pan_period) * 1.2, -1.0, 1.0) * pan_degrees
	update_meter(fill_rate if player.sight_points().any(can_see) else 0.0, delta)
	lens.light_color = Color.WHITE.lerp(Color.RED, awareness)


func can_see(point: Vector3) -> bool:
	var offset := lens.to_local(point)
	if offset.length() > lens.spot_range or rad_to_deg(offset.angle_to(Vector3.FORWARD)) > lens.spot_angle:
		return false
	return has_clear_line(lens.global_position, point)
