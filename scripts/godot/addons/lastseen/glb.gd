# Part of the lastseen add-on. 'lastseen init --godot' replaces it.
extends RefCounted
## Writes a GLB file. Godot's own exporter would rename nodes that share a name.

var _json := {"asset": {"version": "2.0", "generator": "lastseen add-on for Godot"}, "scene": 0}
var _roots: Array[int] = []
var _nodes: Array[Dictionary] = []
var _binary := PackedByteArray()


## Returns the new node's index. A `parent` of -1 is the file's top level.
func add_node(name: String, parent: int, pose := Transform3D()) -> int:
	var at := pose.origin
	var turn := pose.basis.get_rotation_quaternion()
	var siblings: Array = _roots if parent < 0 else _nodes[parent].get_or_add("children", [])
	siblings.append(_nodes.size())
	_nodes.append({"name": name, "translation": [at.x, at.y, at.z], "rotation": [turn.x, turn.y, turn.z, turn.w]})
	return _nodes.size() - 1


## The triangles are in world space, and wound counter-clockwise.
func add_mesh(name: String, faces: PackedVector3Array, material: Dictionary) -> void:
	var low := faces[0]
	var high := faces[0]
	var numbers := PackedFloat32Array()
	for point in faces:
		low = low.min(point)
		high = high.max(point)
		numbers.append_array([point.x, point.y, point.z])
	var view := _add("bufferViews", {"buffer": 0, "byteOffset": _binary.size(), "byteLength": numbers.size() * 4})
	_binary.append_array(numbers.to_byte_array())
	var accessor := {"bufferView": view, "componentType": 5126, "type": "VEC3", "count": faces.size()}
	accessor.merge({"min": [low.x, low.y, low.z], "max": [high.x, high.y, high.z]})
	var materials: Array = _json.get_or_add("materials", [])
	if material not in materials:
		materials.append(material)
	var primitive := {"attributes": {"POSITION": _add("accessors", accessor)}, "material": materials.find(material)}
	_nodes[add_node(name, -1)]["mesh"] = _add("meshes", {"primitives": [primitive]})


func to_bytes() -> PackedByteArray:
	_json.merge({"scenes": [{"nodes": _roots}], "nodes": _nodes, "buffers": [{"byteLength": _binary.size()}]}, true)
	var text := JSON.stringify(_json, "", true, true).to_utf8_buffer()
	text.append_array(" ".repeat(posmod(-text.size(), 4)).to_utf8_buffer())
	var bytes := "glTF".to_ascii_buffer()
	bytes += PackedInt32Array([2, 28 + text.size() + _binary.size(), text.size()]).to_byte_array()
	bytes += "JSON".to_ascii_buffer() + text + PackedInt32Array([_binary.size()]).to_byte_array()
	return bytes + "BIN".to_ascii_buffer() + PackedByteArray([0]) + _binary


func _add(kind: String, entry: Dictionary) -> int:
	var entries: Array = _json.get_or_add(kind, [])
	entries.append(entry)
	return entries.size() - 1
