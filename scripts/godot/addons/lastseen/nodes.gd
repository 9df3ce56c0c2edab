# Part of the lastseen add-on. 'lastseen init --godot' replaces it.
extends RefCounted
## Finds the nodes that the settings name, and gives them ids.

const LastseenSettings := preload("settings.gd")


static func below(node: Node, type := "") -> Array[Node]:
	var found := node.find_children("*", type, true, false)
	if type.is_empty() or node.is_class(type):
		found.push_front(node)
	return found


static func matching(scene: Node, pattern: String) -> Array[Node]:
	if pattern.begins_with("group:"):
		return scene.get_tree().get_nodes_in_group(pattern.trim_prefix("group:"))
	var found: Array[Node] = [scene]
	for part in pattern.split("/", false):
		var parents := found
		found = []
		for parent in parents:
			if "*" in part or "?" in part:
				found.append_array(parent.get_children().filter(func(c: Node) -> bool: return c.name.match(part)))
			elif parent.has_node(part):
				found.append(parent.get_node(part))
	return found


## The 3D nodes that a key names. Each of its patterns must match one.
static func named(settings: LastseenSettings, scene: Node, section: String, key: String) -> Array[Node3D]:
	var found: Array[Node3D] = []
	for pattern: String in settings.list(section, key):
		var matches := matching(scene, pattern).filter(func(node: Node) -> bool: return node is Node3D)
		if matches.is_empty():
			var hint := _hint(scene, pattern)
			settings.refuse(section, key, "'%s' matches no 3D node in %s. %s" % [pattern, scene.name, hint])
		found.append_array(matches)
	return found


## Each node's name, with as many of its parents' names as it takes to tell it from the others and from `taken`.
static func ids(nodes: Array[Node3D], taken: Array) -> Array[String]:
	var found: Array[String] = []
	for node in nodes:
		var depth := 1
		var clashes := func(other: Node, at: int) -> bool: return other != node and _id(other, at) == _id(node, at)
		while (
			depth < node.get_path().get_name_count() and (_id(node, depth) in taken or nodes.any(clashes.bind(depth)))
		):
			depth += 1
		var id := _id(node, depth)
		while id in taken or id in found:
			id += "_"
		found.append(id)
	return found


## Godot numbers unnamed nodes anew with each load, so those go by their place in the tree.
static func label(node: Node) -> String:
	if not node.name.begins_with("@"):
		return node.name
	var kind := node.scene_file_path.get_file().get_basename()
	return "%s%d" % [kind if kind else node.get_class(), node.get_index() + 1]


static func _id(node: Node, depth: int) -> String:
	return _id(node.get_parent(), depth - 1) + "_" + label(node) if depth > 1 and node.get_parent() else label(node)


static func _hint(scene: Node, pattern: String) -> String:
	var names := {}
	if pattern.begins_with("group:"):
		for node in below(scene):
			for group in node.get_groups():
				if not group.begins_with("_"):
					names["group:" + group] = true
	else:
		var parent := pattern.trim_prefix("/").get_base_dir()
		while matching(scene, parent).is_empty():
			parent = parent.get_base_dir()
		for child in matching(scene, parent)[0].get_children():
			names[str(scene.get_path_to(child))] = true
	var shown := ", ".join(names.keys().slice(0, 20)) + (", ..." if names.size() > 20 else ".")
	return "There are: " + shown if names else "There is nothing there."
