# Part of the lastseen add-on. 'lastseen init --godot' replaces it.
@tool
extends EditorPlugin
## The "lastseen" button of the 3D view: exports the saved level, asks the program about it, and paints the answer.

const LastseenChild := preload("child.gd")
const LastseenPainting := preload("painting.gd")
const LastseenSettings := preload("settings.gd")

var _button: Button
var _child: LastseenChild
var _painting: LastseenPainting
var _scene := ""


func _enter_tree() -> void:
	_button = Button.new()
	_button.text = "lastseen"
	_button.tooltip_text = "Paint how much each place of the saved level is watched, and the unseen routes."
	_button.toggle_mode = true
	_button.theme_type_variation = "FlatButton"
	_button.toggled.connect(_on_toggled)
	add_control_to_container(CONTAINER_SPATIAL_EDITOR_MENU, _button)
	scene_changed.connect(_on_scene_changed)


func _exit_tree() -> void:
	_clear()
	scene_changed.disconnect(_on_scene_changed)
	remove_control_from_container(CONTAINER_SPATIAL_EDITOR_MENU, _button)
	_button.free()


func _on_scene_changed(scene: Node) -> void:
	if scene == null or scene.scene_file_path != _scene:
		_button.button_pressed = false


func _clear() -> void:
	# Freeing these also ends the work that waits for them.
	for node: Node in [_child, _painting]:
		if node:
			node.set_process(false)
			node.queue_free()
	_child = null
	_painting = null


func _on_toggled(pressed: bool) -> void:
	_clear()
	if not pressed:
		return
	var settings := LastseenSettings.new()
	if settings.problem:
		_complain(settings.problem)
		return
	_scene = settings.scene()
	if ResourceLoader.exists(_scene):
		EditorInterface.open_scene_from_path(_scene)
	_child = LastseenChild.new()
	add_child(_child)
	# In the editor's own viewport and not in the scene, so that it can never be saved.
	_painting = LastseenPainting.new()
	EditorInterface.get_editor_viewport_3d().add_child(_painting)
	await _paint(settings.text("editor", "program", "lastseen"))


func _paint(program: String) -> void:
	var game := ProjectSettings.globalize_path("res://")
	_painting.say("Exporting the saved level...")
	var export := ["--headless", "--fixed-fps", "60", "--path", game, "-s", "addons/lastseen/export.gd"]
	if not await _run(OS.get_executable_path(), export):
		return
	var fitted := FileAccess.file_exists("res://lastseen/fitted.yaml")
	var scenario := game.path_join("lastseen/fitted.yaml" if fitted else "lastseen/heist.yaml")
	program = ProjectSettings.globalize_path(program)
	_painting.say("Finding what the guards watch...")
	var coverage := await _ask(program, "coverage", scenario)
	if coverage.is_empty():
		return
	_painting.add_coverage(coverage)
	_painting.say("Looking for routes...")
	var routes := await _ask(program, "infiltrate", scenario)
	if routes.is_empty():
		return
	_painting.add_routes(routes)
	var findings: Array = routes["findings"]
	var verdict := str(findings[0]) if findings else ""
	_painting.say(verdict if fitted else verdict + "\nThe guards stand still until you run 'lastseen calibrate'.")


func _ask(program: String, command: String, scenario: String) -> Dictionary:
	if not await _run(program, [command, scenario, "--json"]):
		return {}
	var json := JSON.new()
	if json.parse(_child.output) == OK and json.data is Dictionary and "format" in json.data:
		if json.data["format"] == 1:
			return json.data
	_complain("'%s %s' did not print what this add-on reads. 'lastseen init --godot' updates it." % [program, command])
	return {}


func _run(program: String, arguments: PackedStringArray) -> bool:
	_child.start(program, arguments)
	var code: int = await _child.ended
	if code == 0:
		return true
	var message := _child.errors.strip_edges()
	if program == OS.get_executable_path() and "lastseen: " in message:
		# The game may have printed much else, which belongs in the Output panel.
		print(message)
		message = message.get_slice("lastseen: ", 1).get_slice("\n", 0)
	elif message.is_empty() or "Could not create child process" in message:
		message = "Cannot run '%s'. Name the program under [editor] in %s." % [program, LastseenSettings.FILE]
	_complain(message)
	return false


func _complain(message: String) -> void:
	_button.button_pressed = false
	var dialog := AcceptDialog.new()
	dialog.title = "lastseen"
	dialog.dialog_text = message.left(2000)
	dialog.dialog_autowrap = true
	dialog.confirmed.connect(dialog.queue_free)
	dialog.canceled.connect(dialog.queue_free)
	EditorInterface.popup_dialog_centered(dialog, Vector2(640, 0) * EditorInterface.get_editor_scale())
