extends CharacterBody3D

const STAND_HEIGHT := 1.8
const CROUCH_HEIGHT := 1.0

@export var run_speed := 4.5
@export var crouch_speed := 1.8

var crouching := false

@onready var collider: CollisionShape3D = $Collider


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_accept"):
		set_crouching(not crouching)


func _physics_process(delta: float) -> void:
	var input := Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
	var speed := crouch_speed if crouching else run_speed
	velocity = Vector3(input.x * speed, velocity.y, input.y * speed) + get_gravity() * delta
	move_and_slide()


func height() -> float:
	return collider.shape.height


func set_crouching(value: bool) -> void:
	crouching = value
	collider.shape.height = CROUCH_HEIGHT if crouching else STAND_HEIGHT
	collider.position.y = height() / 2
	collider.get_node("Mesh").scale.y = height() / STAND_HEIGHT
