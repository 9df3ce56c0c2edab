# Part of the lastseen add-on. 'lastseen init --godot' replaces it.
extends RefCounted
## Watches one guard or camera: where it is, where it looks, and whether it has detected the player.

const LastseenFormula := preload("formula.gd")
const LastseenNodes := preload("nodes.gd")
const LastseenSettings := preload("settings.gd")
const LastseenShapes := preload("shapes.gd")

var id: String
var node: Node3D
var eyes: Node3D
var is_camera: bool
var has_eyes: bool
var detected := false
## A guard's feet or a camera's lens, and its gaze in radians, as of the last call of locate().
var at: Vector3
var yaw: float
var pitch: float
var _forward: float
var _feet: float
var _player: Node3D
var _formula: LastseenFormula
var _gone := false


func _init(
	settings: LastseenSettings, section: String, enemy: Node3D, player: Node3D, formula: LastseenFormula
) -> void:
	node = enemy
	_player = player
	is_camera = section.begins_with("cameras")
	has_eyes = settings.has(section, "eyes")
	var found := LastseenNodes.named(settings, node, section, "eyes")
	eyes = found[0] if found else node
	_forward = 1.0 if settings.text(section, "faces") == "+z" else -1.0
	var bodies := LastseenNodes.below(node, "PhysicsBody3D")
	_feet = LastseenShapes.extent(bodies[0] as PhysicsBody3D, node, node.global_basis).position.y if bodies else 0.0
	# A game may drop the scene in the very frame of a detection.
	eyes.tree_exiting.connect(_on_exiting)
	eyes.tree_entered.connect(_on_entered)
	if settings.has(section, "detected"):
		_formula = formula
	else:
		_listen(settings, section)


func locate() -> void:
	if _gone:
		return
	var gaze := eyes.global_basis.z.normalized() * _forward
	at = eyes.global_position if is_camera else node.global_position + Vector3(0, _feet, 0)
	yaw = atan2(-gaze.x, -gaze.z)
	pitch = asin(gaze.y) if is_camera else 0.0


func poll(quiet := false) -> bool:
	if _formula and not _gone:
		var value: Variant = _formula.run(node, _player if is_instance_valid(_player) else null, quiet)
		if value is Callable or value is Signal:
			_formula.refuse(node, "it names a method, which needs (), or a signal, which goes in detected_signal")
		detected = true if value else false
	return detected


func _listen(settings: LastseenSettings, section: String) -> void:
	var wanted := settings.text(section, "detected_signal")
	var own: Array[String] = []
	for entry in node.get_signal_list():
		var arguments: Array = entry["args"]
		if entry["name"] == wanted:
			node.connect(wanted, _on_detected.unbind(arguments.size()) if arguments else _on_detected)
			return
		if not ClassDB.class_has_signal(node.get_class(), str(entry["name"])):
			own.append(str(entry["name"]))
	var known := ", ".join(own) if own else "none of its own"
	settings.refuse(section, "detected_signal", "'%s' is no signal of %s. It has: %s." % [wanted, node.name, known])


func _on_detected() -> void:
	detected = true


func _on_entered() -> void:
	_gone = false


func _on_exiting() -> void:
	locate()
	poll(true)
	_gone = true
