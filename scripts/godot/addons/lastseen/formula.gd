# Part of the lastseen add-on. 'lastseen init --godot' replaces it.
extends RefCounted
## An expression or an assignment from the settings, which runs on a node of the game.

const LastseenSettings := preload("settings.gd")

var _settings: LastseenSettings
var _section: String
var _key: String
var _assigned := ""
var _expression := Expression.new()
var _inputs: Array = [null]


func _init(settings: LastseenSettings, section: String, key: String, autoloads: Array[Node]) -> void:
	_settings = settings
	_section = section
	_key = key
	var source := settings.text(section, key, "null")
	var assignment := RegEx.create_from_string(r"^\s*([\w.]+)\s*=(?!=)(.*)$").search(source)
	if assignment and key in ["crouch", "stand", "begin"]:
		_assigned = assignment.get_string(1)
		source = assignment.get_string(2)
	var names: Array[String] = ["player"]
	for autoload in autoloads:
		names.append(String(autoload.name))
		_inputs.append(autoload)
	for named: Dictionary in ProjectSettings.get_global_class_list():
		if str(named["class"]) + "." in source:
			names.append(str(named["class"]))
			_inputs.append(load(str(named["path"])))
	if _expression.parse(source, names) != OK:
		settings.refuse(section, key, "cannot be read: %s." % _expression.get_error_text().trim_suffix("."))


## With `quiet`, a failure only gives null: a scene that is being torn down may lack what the expression reads.
func run(node: Node, player: Variant, quiet := false) -> Variant:
	if _settings.problem:
		return null
	_inputs[0] = player
	var value: Variant = _expression.execute(_inputs, node, false)
	if _expression.has_execute_failed():
		if not quiet:
			refuse(node, _expression.get_error_text())
		return null
	if _assigned:
		var path := NodePath(_assigned.replace(".", ":"))
		if _assigned.get_slice(".", 0) not in node:
			refuse(node, "there is no variable '%s'" % _assigned)
		node.set_indexed(path, value)
	return value


func refuse(node: Node, cause: String) -> void:
	var names: Array[String] = []
	for property in node.get_property_list():
		if property["usage"] & PROPERTY_USAGE_SCRIPT_VARIABLE:
			names.append(str(property["name"]))
	var known := "Its variables are: %s." % ", ".join(names) if names else "It has no script variables."
	_settings.refuse(_section, _key, "fails on %s: %s. %s" % [node.name, cause.trim_suffix("."), known])
