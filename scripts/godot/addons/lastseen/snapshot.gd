# Part of the lastseen add-on. 'lastseen init --godot' replaces it.
extends RefCounted
## Puts back what outlives a scene: the variables of autoloads and resources, static variables and shapes' sizes.
##
## Autoloads cannot be made anew, since compiled scripts hold on to the objects.

var _seen := {}
var _values: Array[Array] = []
var _timers := {}


## Notes `value` and all that it leads to.
func add(value: Variant) -> void:
	if value is Array or value is Dictionary:
		for item: Variant in value:
			add(value[item] if value is Dictionary else item)
	if typeof(value) != TYPE_OBJECT or not is_instance_valid(value) or value in _seen:
		return
	var object: Object = value
	_seen[object] = true
	# The nodes of a scene that is not running matter only for what they share with its other instances.
	var lasting := not object is Node or (object as Node).is_inside_tree()
	for property in object.get_property_list():
		var key: String = property["name"]
		var sized := object is Shape3D and key in ["height", "radius", "size"]
		if sized or key == "shape" or property["usage"] & PROPERTY_USAGE_SCRIPT_VARIABLE:
			# A getter could read what only a running scene has.
			if lasting or property["usage"] & PROPERTY_USAGE_STORAGE:
				add(object.get(key))
			if lasting:
				_values.append([object, key, _copy(object.get(key))])
	add(object.get_script())
	if object is Node:
		add((object as Node).get_children())
	if object is Timer and lasting:
		_timers[object] = (object as Timer).is_stopped()


func restore() -> void:
	for entry in _values:
		if is_instance_valid(entry[0]):
			var object: Object = entry[0]
			var key: String = entry[1]
			# Setters may have side effects, so leave alone what has not changed.
			if typeof(object.get(key)) != typeof(entry[2]) or object.get(key) != entry[2]:
				object.set(key, _copy(entry[2]))
	for timer: Variant in _timers:
		if is_instance_valid(timer):
			Callable.create(timer, "stop" if _timers[timer] else "start").call()


static func _copy(value: Variant) -> Variant:
	if value is Array or value is Dictionary:
		return Callable.create(value, "duplicate").call(true)
	return Callable.create(value, "duplicate").call() if typeof(value) > TYPE_ARRAY else value
