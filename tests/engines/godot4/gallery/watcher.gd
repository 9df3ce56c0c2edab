extends Node3D
## The awareness meter that guards and cameras share.

const WORLD_LAYER := 1

@export var drain_rate := 0.35

var awareness := 0.0
var detected := false

@onready var player: CharacterBody3D = get_tree().get_first_node_in_group("player")


## A gain of zero means the player is out of sight.
func update_meter(gain: float, delta: float) -> void:
	awareness = clampf(awareness + (gain if gain > 0.0 else -drain_rate) * delta, 0.0, 1.0)
	detected = awareness >= 1.0


func has_clear_line(from: Vector3, to: Vector3) -> bool:
	var query := PhysicsRayQueryParameters3D.create(from, to, WORLD_LAYER)
	return get_world_3d().direct_space_state.intersect_ray(query).is_empty()
