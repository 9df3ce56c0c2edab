# A guard as a Godot 3 game would have it, which knows nothing of lastseen. A player approaches it 100 times.
# Usage: godot3-server --fixed-fps 60 -s guard.gd SEED RANGE HALF_ANGLE REACTION
# It writes yard.obj and playtest.csv into the current folder.
extends SceneTree

const ATTEMPTS = 100
const FRAMES_OF_AN_ATTEMPT = 12 * 60
const FRAMES_BETWEEN_LOOKS = 6
const EYE = Vector3(0, 1.6, 0)
const CHEST = Vector3(0, 1.0, 0)
# Each with its centre and half its size.
const BOXES = [
	[Vector3(0, -0.5, 0), Vector3(40, 0.5, 40)],
	[Vector3(7, 1.5, -6), Vector3(1, 1.5, 1)],
	[Vector3(-8, 1.5, -5), Vector3(2, 1.5, 0.3)],
	[Vector3(-5, 1.5, 8), Vector3(0.3, 1.5, 2)],
	[Vector3(9, 1.5, 7), Vector3(1.5, 1.5, 0.5)],
]

var sight_range: float
var half_angle_deg: float
var reaction: float

var random := RandomNumberGenerator.new()
var guard := Spatial.new()
var player := Spatial.new()
var log_file := File.new()
var attempt := 0
var frame := 0
var guard_velocity: Vector3
var guard_turn: float
var player_velocity: Vector3
var seen_for: float
var detected: bool


func _initialize() -> void:
	var arguments: Array = OS.get_cmdline_args()
	random.seed = int(arguments[-4])
	sight_range = float(arguments[-3])
	half_angle_deg = float(arguments[-2])
	reaction = float(arguments[-1])
	build_yard()
	root.add_child(guard)
	root.add_child(player)
	log_file.open("playtest.csv", File.WRITE)
	log_file.store_line("attempt,t,who,x,y,z,yaw,detected")
	start_attempt()


func build_yard() -> void:
	var mesh := File.new()
	mesh.open("yard.obj", File.WRITE)
	for box in BOXES:
		var body := StaticBody.new()
		var collider := CollisionShape.new()
		collider.shape = BoxShape.new()
		collider.shape.extents = box[1]
		body.add_child(collider)
		body.translation = box[0]
		root.add_child(body)
		var cube := CubeMesh.new()
		cube.size = box[1] * 2
		var corners := cube.get_faces()
		for index in corners.size():
			var corner: Vector3 = corners[index] + box[0]
			mesh.store_line("v %f %f %f" % [corner.x, corner.y, corner.z])
			# Godot's faces run clockwise.
			if index % 3 == 2:
				mesh.store_line("f -1 -2 -3")
	mesh.close()


func any_way() -> Vector3:
	return Vector3.FORWARD.rotated(Vector3.UP, random.randf_range(-PI, PI))


func start_attempt() -> void:
	attempt += 1
	frame = 0
	seen_for = -1
	detected = false
	guard.translation = any_way() * random.randf_range(0, 1)
	guard.rotation.y = random.randf_range(-PI, PI)
	guard_velocity = -guard.transform.basis.z * random.randf_range(0, 0.25)
	guard_turn = deg2rad(random.randf_range(-12, 12))
	var bearing := guard.rotation.y + random.randf_range(-2, 2)
	player.translation = Vector3.FORWARD.rotated(Vector3.UP, bearing) * random.randf_range(12, 24)
	var aim := any_way() * random.randf_range(0, 12)
	player_velocity = (aim - player.translation).normalized() * random.randf_range(1, 4)


func can_see_player() -> bool:
	var eye := guard.translation + EYE
	var chest := player.translation + CHEST
	if eye.distance_to(chest) > sight_range:
		return false
	if rad2deg((-guard.transform.basis.z).angle_to(chest - eye)) > half_angle_deg:
		return false
	return root.world.direct_space_state.intersect_ray(eye, chest).empty()


func look(seconds: float) -> void:
	if not can_see_player():
		seen_for = -1
	elif seen_for < 0:
		seen_for = 0
	else:
		seen_for += seconds
	detected = detected or seen_for >= reaction - 0.001


func write_row(who: String, actor: Spatial) -> void:
	var at := actor.translation
	var yaw := wrapf(actor.rotation.y, -PI, PI)
	log_file.store_line("%d,%.3f,%s,%.3f,%.3f,%.3f,%.4f,%s" % [attempt, frame / 60.0, who, at.x, at.y, at.z, yaw, detected])


func _iteration(delta: float) -> bool:
	if frame % FRAMES_BETWEEN_LOOKS == 0:
		look(FRAMES_BETWEEN_LOOKS * delta)
		write_row("guard", guard)
		write_row("player", player)
	guard.translation += guard_velocity * delta
	guard.rotation.y += guard_turn * delta
	# The player stops at a wall.
	var chest := player.translation + CHEST
	if root.world.direct_space_state.intersect_ray(chest, chest + player_velocity.normalized() * 0.5).empty():
		player.translation += player_velocity * delta
	frame += 1
	if frame > FRAMES_OF_AN_ATTEMPT and attempt < ATTEMPTS:
		start_attempt()
	elif frame > FRAMES_OF_AN_ATTEMPT:
		log_file.close()
		quit()
	return false
