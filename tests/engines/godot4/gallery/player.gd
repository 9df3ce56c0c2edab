extends CharacterBody3D

const STAND_HEIGHT := 1.8
const CROUCH_HEIGHT := 1.0

@export var run_speed := 4.5
@export var crouch_speed := 2.0

var crouching := false:
	set(value):
		crouching = value
		var height := CROUCH_HEIGHT if value else STAND_HEIGHT
		$Shape.shape.height = height
		$Shape.position.y = height / 2.0
		$Shape/Mesh.scale.y = height / STAND_HEIGHT


func _physics_process(delta: float) -> void:
	if Input.is_action_just_pressed("crouch"):
		crouching = not crouching
	var input := Input.get_vector("move_left", "move_right", "move_forward", "move_back")
	input *= crouch_speed if crouching else run_speed
	velocity = Vector3(input.x, velocity.y, input.y) + get_gravity() * delta
	move_and_slide()


## Head and chest.
func sight_points() -> Array[Vector3]:
	var height: float = $Shape.shape.height
	return [global_position + Vector3.UP * height * 0.9, global_position + Vector3.UP * height * 0.55]
