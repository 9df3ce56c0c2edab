extends Node3D

var has_loot := false
var escaped := false

@onready var player: Node3D = $Player
@onready var loot: Node3D = $Loot
@onready var exit: Node3D = $Exit


func _ready() -> void:
	player.global_position = $Start.global_position
	# CSG has no shape until the end of the frame.
	$Navigation.bake_navigation_mesh.call_deferred()


func _on_goal_timer_timeout() -> void:
	if player.global_position.distance_to(loot.global_position) < 1.0:
		has_loot = true
	if has_loot and player.global_position.distance_to(exit.global_position) < 1.0:
		escaped = true
		$Message.text = "You got away!"
