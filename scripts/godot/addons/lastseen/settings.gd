# Part of the lastseen add-on. 'lastseen init --godot' replaces it.
@tool
extends RefCounted
## Reads and checks settings.cfg, and holds the first problem that anything meets.

const FILE := "res://addons/lastseen/settings.cfg"
const KINDS := {
	"level":
	{"scene": "a text", "sight_layers": "layers", "ignore": "texts", "settle_s": "a number", "begin": "a text"},
	"player":
	{
		"node": "a text",
		"goals": "texts",
		"start": "a text",
		"run_speed": "a number or an expression",
		"crouch_speed": "a number or an expression",
		"crouch": "a text",
		"stand": "a text",
		"keep_running": "true or false",
	},
	"guards": ENEMY,
	"cameras": ENEMY,
	"editor": {"program": "a text"},
}
const ENEMY := {
	"nodes": "texts", "eyes": "a text", "faces": "an axis", "detected": "a text", "detected_signal": "a text"
}
const HINTS := {
	"layers": "a list of layers from 1 to 32, such as [1, 2]",
	"texts": "a text in quotes, or a list of them",
	"a text": "a text in quotes",
	"a number": "a number from 0 to 3600",
	"an axis": '"-z" or "+z"',
}

## GDScript has no exceptions, so callers look here after each step.
var problem := ""
var enemy_sections: Array[String] = []
var _file := ConfigFile.new()


func _init() -> void:
	if not FileAccess.file_exists(FILE):
		fail("%s is missing. 'lastseen init --godot' writes it." % FILE)
		return
	# ConfigFile would take a comment in GDScript's style for the start of the next key.
	var comment := RegEx.create_from_string(r'(?m)^((?:[^"#;\n]|"(?:[^"\\\n]|\\.)*")*)#.*')
	var source := comment.sub(FileAccess.get_file_as_string(FILE), "$1", true)
	_parse(source.replace("\r", "").split("\n"))
	for section in _file.get_sections():
		_check(section)
	if not has("player", "node"):
		refuse("player", "node", "is missing. Fill in %s." % FILE)
	if enemy_sections.is_empty():
		refuse("guards", "nodes", "is missing, and there are no cameras either.")


func fail(message: String) -> void:
	if problem.is_empty():
		problem = message


func refuse(section: String, key: String, cause: String) -> void:
	fail("settings.cfg: [%s] %s %s" % [section, key, cause])


func has(section: String, key: String) -> bool:
	return _file.has_section_key(section, key)


func text(section: String, key: String, default := "") -> String:
	return str(_file.get_value(section, key, default))


func list(section: String, key: String) -> Array:
	var value: Variant = _file.get_value(section, key, [])
	return value if value is Array else [value]


func scene() -> String:
	var path := text("level", "scene", str(ProjectSettings.get_setting("application/run/main_scene")))
	var id := ResourceUID.text_to_id(path)
	if ResourceUID.has_id(id):
		return ResourceUID.get_id_path(id)
	return path if "://" in path or path.is_empty() else "res://" + path


func _parse(lines: PackedStringArray) -> void:
	Engine.print_error_messages = false
	# ConfigFile does not tell where it stopped, so look for the longest start that it accepts.
	var good := lines.size()
	while _file.parse("\n".join(lines.slice(0, good)) + "\n") != OK:
		good -= 1
	Engine.print_error_messages = true
	if good < lines.size():
		fail("settings.cfg:%d: cannot read '%s'. Are its quotes and brackets right?" % [good + 1, lines[good]])


func _check(section: String) -> void:
	var kind := section
	for prefix: String in ["guards", "cameras"]:
		if section.begins_with(prefix):
			kind = prefix
			enemy_sections.append(section)
	if kind not in KINDS:
		fail("settings.cfg: [%s] is not a section. There are: %s." % [section, ", ".join(KINDS.keys())])
		return
	var keys: Dictionary = KINDS[kind]
	for key in _file.get_section_keys(section):
		if key not in keys:
			refuse(section, key, "is not a key. There are: %s." % ", ".join(keys.keys()))
		elif not _fits(_file.get_value(section, key), list(section, key), str(keys[key])):
			refuse(section, key, "must be %s." % HINTS.get(keys[key], keys[key]))
	if section in enemy_sections:
		if list(section, "nodes").is_empty():
			refuse(section, "nodes", "is missing.")
		if has(section, "detected") == has(section, "detected_signal"):
			refuse(section, "detected", "or detected_signal is needed, but not both.")


static func _fits(value: Variant, items: Array, kind: String) -> bool:
	var number: bool = (value is int or value is float) and value >= 0 and value <= 3600
	var fits := {
		"layers": items.all(func(item: Variant) -> bool: return item is int and item >= 1 and item <= 32),
		"texts": items.all(func(item: Variant) -> bool: return item is String and item != ""),
		"a text": value is String and value != "",
		"a number": number,
		"a number or an expression": number or value is String,
		"true or false": value is bool,
		"an axis": value in ["-z", "+z"],
	}
	return fits[kind]
