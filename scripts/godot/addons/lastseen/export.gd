# Part of the lastseen add-on. 'lastseen init --godot' replaces it.
extends "stage.gd"
## Writes the level, a heist and the actors' variables into res://lastseen.
##
##     godot --headless --path GAME -s addons/lastseen/export.gd

const LastseenLevel := preload("level.gd")
const FOLDER := "res://lastseen/"
const HEADER := "# The lastseen add-on rewrites this file, until you edit it. Checksum: "
## Time for the scene to build what it builds as it starts.
const FRAMES := 6

var _level := LastseenLevel.new()


func _run() -> void:
	if settings.list("player", "goals").is_empty():
		settings.refuse("player", "goals", "is missing. List the nodes that the player must reach.")
	if settings.problem or not await restart():
		return
	var heist := 'level: "level.yaml"\nframe: godot\nsnap_m: 2\n' + _enemies() + _player()
	var variables := {"player": _variables(player.node)}
	var left_out: Array[Node] = [player.node]
	for pattern: String in settings.list("level", "ignore"):
		left_out.append_array(LastseenNodes.matching(scene, pattern))
		if LastseenNodes.matching(scene, pattern).is_empty():
			LastseenNodes.named(settings, scene, "level", "ignore")
	_level.add_markers(scene, left_out)
	for enemy in enemies:
		variables[enemy.id] = _variables(enemy.node)
		left_out.append(enemy.node)
	await _gather(left_out)
	if settings.problem.is_empty():
		_write_all(heist, variables)


func _gather(left_out: Array[Node]) -> void:
	_level.walk_mask = player.body.collision_mask if player.body else 1
	_level.sight_mask = 0 if settings.has("level", "sight_layers") else _level.walk_mask
	for layer: int in settings.list("level", "sight_layers"):
		_level.sight_mask |= 1 << (layer - 1)
	# Both stances are tried now, so that a mistake in them does not wait for the first walk.
	for frame in FRAMES:
		player.move(player.home + LastseenPuppet.AWAY, Vector3.ZERO, frame == 1)
		await step()
		if not is_running():
			settings.refuse("level", "scene", "ended as soon as it started. Name the level itself.")
			return
	_level.add_shapes(scene, left_out)
	if _level.triangles == 0:
		settings.refuse("level", "scene", "has no collision shapes on the layers that the player collides with.")
	elif _level.used_layers & _level.sight_mask == 0:
		settings.refuse("level", "sight_layers", "has no layer that any shape is on, so nothing would block sight.")


func _enemies() -> String:
	var text := "enemies:\n"
	for enemy in enemies:
		enemy.locate()
		var pose := Transform3D(Basis.from_euler(Vector3(enemy.pitch, enemy.yaw, 0)), enemy.at)
		_level.add_actor(enemy.node, enemy.id, pose)
		text += "  - id: %s\n    at: {node: %s}\n" % [JSON.stringify(enemy.id), JSON.stringify(enemy.id)]
		if enemy.is_camera:
			text += "    camera: true\n"
		elif enemy.has_eyes:
			text += "    set: {body.eye_height_m: %s}\n" % String.num(enemy.eyes.global_position.y - enemy.at.y, 3)
	return text


func _player() -> String:
	var stops := LastseenNodes.named(settings, scene, "player", "start").slice(0, 1)
	if stops.is_empty():
		stops.append(player.node)
	stops.append_array(LastseenNodes.named(settings, scene, "player", "goals"))
	var names := {}
	for enemy in enemies:
		names[enemy.node] = enemy.id
	var places: Array[String] = []
	for node: Node3D in stops:
		if node not in names:
			var name := LastseenNodes.ids([node], names.values())[0]
			var at := player.home if node == player.node else node.global_position
			_level.add_actor(node, name, Transform3D(Basis(Vector3.UP, node.global_rotation.y), at))
			names[node] = name
		places.append("{node: %s}" % JSON.stringify(names[node]))
	var body: Array[String] = []
	for gait: String in ["run", "crouch"]:
		var speed := formula("player", gait + "_speed")
		var value: Variant = speed.run(player.node, player.node)
		if (value is float or value is int) and value > 0:
			body.append("%s_mps: %s" % [gait, snapped(value, 0.001)])
		elif settings.has("player", gait + "_speed"):
			speed.refuse(player.node, "it gives %s, and not a speed above 0" % str(value))
	if player.extent.has_surface():
		body.append("radius_m: " + String.num(player.radius, 3))
	var lines := [places[0], ", ".join(places.slice(1)), ", ".join(body)]
	return "players:\n  - id: player\n    at: %s\n    goals: [%s]\n    body: {%s}\n" % lines


func _variables(object: Object, depth := 0) -> Dictionary:
	var found := {}
	for property in object.get_property_list():
		if property["usage"] & PROPERTY_USAGE_SCRIPT_VARIABLE and property["usage"] & PROPERTY_USAGE_EDITOR:
			found[property["name"]] = _plain(object.get(str(property["name"])), depth)
	return found


func _plain(value: Variant, depth: int) -> Variant:
	var plain: Variant = value
	if typeof(value) == TYPE_OBJECT:
		var object: Object = value if is_instance_valid(value) else null
		plain = null
		if object is Node and (object as Node).is_inside_tree():
			plain = str(scene.get_path_to(object as Node))
		elif object is Resource and object.get_script() and depth < 3:
			plain = _variables(object, depth + 1)
	elif value is Vector3:
		plain = [value[0], value[1], value[2]]
	elif value is Dictionary:
		plain = {}
		for key: Variant in value:
			plain[str(key)] = _plain(value[key], depth)
	elif typeof(value) >= TYPE_ARRAY:
		var items := []
		for item: Variant in value:
			items.append(_plain(item, depth))
		plain = items
	elif value is float and value - value != 0:
		plain = str(value)  # JSON has no infinity.
	return plain


func _write_all(heist: String, variables: Dictionary) -> void:
	var level := 'mesh: "level.glb"\nframe: godot\n'
	for key: String in _level.lists:
		level += '%s: ["lastseen_%s"]\n' % [key, key]
	DirAccess.make_dir_recursive_absolute(FOLDER)
	_write(".gdignore", PackedByteArray())
	_write("level.glb", _level.glb.to_bytes())
	_write("variables.json", (JSON.stringify(variables, "  ", false) + "\n").to_utf8_buffer())
	var written: Array[String] = ["level.glb (%d triangles)" % _level.triangles, "variables.json"]
	var texts := {"level.yaml": level, "heist.yaml": heist}
	for name: String in texts:
		var text: String = texts[name]
		if _is_edited(FOLDER + name):
			print("Left %s as it is, since you have edited it. Delete it to get a new one." % name)
		else:
			_write(name, (_header(text) + text).to_utf8_buffer())
			written.append(name)
	if settings.problem.is_empty():
		var folder := ProjectSettings.globalize_path(FOLDER)
		print("Wrote %s to %s, with %d enemies." % [", ".join(written), folder, enemies.size()])
		var game := "'%s' --headless --fixed-fps 60 --path '%s' -s addons/lastseen/play.gd -- {walks} {log}"
		game %= [OS.get_executable_path(), ProjectSettings.globalize_path("res://").trim_suffix("/")]
		print('Next:\n  lastseen calibrate "%sheist.yaml" --out "%sfitted.yaml" --game "%s"' % [folder, folder, game])
		finish()


static func _header(text: String) -> String:
	return HEADER + text.md5_text().left(12) + "\n"


static func _is_edited(path: String) -> bool:
	if not FileAccess.file_exists(path):
		return false
	var text := FileAccess.get_file_as_string(path).replace("\r", "")
	return not text.begins_with(_header(text.substr(text.find("\n") + 1)))


func _write(name: String, bytes: PackedByteArray) -> void:
	var file := FileAccess.open(FOLDER + name, FileAccess.WRITE)
	if file == null:
		settings.fail("Cannot write %s: %s." % [FOLDER + name, error_string(FileAccess.get_open_error())])
	elif not file.store_buffer(bytes):
		settings.fail("Cannot write %s. Is the disk full?" % (FOLDER + name))
