# Part of the lastseen add-on. 'lastseen init --godot' replaces it.
extends RefCounted
## One walk of a file of walks, and where its player is at each time.

const LastseenSettings := preload("settings.gd")

var name: String
var duration_s: float
## These three are as of the last call of advance().
var at: Vector3
var velocity: Vector3
var crouching: bool
var _times: Array[float] = []
var _points: Array[Vector3] = []
var _low: Array[bool] = []
var _next := 0


static func read(settings: LastseenSettings, path: String) -> Array:
	var json := JSON.new()
	if not FileAccess.file_exists(path):
		settings.fail("%s is not found. Give its absolute path." % path)
	elif json.parse(FileAccess.get_file_as_string(path)) != OK:
		settings.fail("%s:%d: %s" % [path, json.get_error_line() + 1, json.get_error_message()])
	elif not _has(json.data, {"format": TYPE_FLOAT, "frame": TYPE_STRING, "walks": TYPE_ARRAY}):
		settings.fail("%s must have format, frame and walks." % path)
	elif json.data["format"] != 1:
		settings.fail("%s is not in format 1. 'lastseen init --godot' updates the add-on." % path)
	elif json.data["frame"] != "godot":
		settings.fail("%s is in the frame '%s', and must be in 'godot'." % [path, json.data["frame"]])
	else:
		return json.data["walks"]
	return []


func _init(settings: LastseenSettings, entry: Variant, number: int) -> void:
	if not _has(entry, {"name": TYPE_STRING, "duration_s": TYPE_FLOAT, "path": TYPE_ARRAY}):
		settings.fail("Walk %d must have name, duration_s and path." % number)
		return
	name = entry["name"]
	duration_s = entry["duration_s"]
	if duration_s < 0 or duration_s > 86400:
		settings.fail("Walk '%s': duration_s must be from 0 to 86400." % name)
	for point: Variant in entry["path"]:
		if not _add(point):
			var needs := "a t that does not go back, at: [x, y, z], and a stance of stand, crouch or prone"
			settings.fail("Walk '%s': point %d must have %s." % [name, _times.size() + 1, needs])
			return


## Times must not go back. False while there is no player yet.
func advance(t: float) -> bool:
	while _next < _times.size() and _times[_next] <= t + 1e-6:
		_next += 1
	if _next == 0:
		return false
	var last := _next - 1
	velocity = Vector3.ZERO
	if _next < _times.size():
		velocity = (_points[_next] - _points[last]) / (_times[_next] - _times[last])
	at = _points[last] + velocity * (t - _times[last])
	crouching = _low[last]
	return true


func _add(entry: Variant) -> bool:
	if not _has(entry, {"t": TYPE_FLOAT, "at": TYPE_ARRAY}):
		return false
	var point: Dictionary = entry
	var t: float = point["t"]
	var place: Array = point["at"]
	var stance := str(point.get("stance", "crouch" if _low and _low[-1] else "stand"))
	if place.map(func(item: Variant) -> bool: return item is float) != [true, true, true]:
		return false
	if stance not in ["stand", "crouch", "prone"] or (_times and t < _times[-1]):
		return false
	var xyz := PackedFloat64Array(place)
	_times.append(t)
	_points.append(Vector3(xyz[0], xyz[1], xyz[2]))
	_low.append(stance != "stand")
	return true


static func _has(value: Variant, types: Dictionary) -> bool:
	for key: String in types:
		if not (value is Dictionary and key in value and typeof(value[key]) == types[key]):
			return false
	return true
