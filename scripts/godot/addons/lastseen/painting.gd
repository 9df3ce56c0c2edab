# Part of the lastseen add-on. 'lastseen init --godot' replaces it.
@tool
extends Node3D
## Draws the program's answers: a heat map on the floor, a ribbon for each route, and a legend.

const ROUTE_COLOURS: Array[Color] = [
	Color("3ee6ff"), Color("6dff7a"), Color("f2a6ff"), Color("ffffff"), Color("8fa8ff")
]
const HEAT_COLOURS: Array[Color] = [Color("ffd95c33"), Color("ffa53c99"), Color("f0502dcc"), Color("b4123ce6")]
const RIBBON_M := 0.2

var _heat := Gradient.new()
var _legend := VBoxContainer.new()
var _message := Label.new()
var _ui_scale := EditorInterface.get_editor_scale()


func _init() -> void:
	_heat.offsets = [0.0, 0.25, 0.55, 1.0]
	_heat.colors = HEAT_COLOURS
	var style := StyleBoxFlat.new()
	style.bg_color = Color(0.08, 0.09, 0.11, 0.88)
	style.set_content_margin_all(10 * _ui_scale)
	style.set_corner_radius_all(roundi(4 * _ui_scale))
	var panel := PanelContainer.new()
	panel.theme = EditorInterface.get_editor_theme()
	panel.add_theme_stylebox_override("panel", style)
	panel.set_anchors_and_offsets_preset(
		Control.PRESET_BOTTOM_LEFT, Control.PRESET_MODE_MINSIZE, roundi(10 * _ui_scale)
	)
	panel.grow_vertical = Control.GROW_DIRECTION_BEGIN
	_message.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	_message.custom_minimum_size.x = 520 * _ui_scale
	_message.add_theme_color_override("font_color", Color.WHITE)
	_legend.add_theme_constant_override("separation", 0)
	_legend.add_child(_message)
	panel.add_child(_legend)
	add_child(panel)


func say(text: String) -> void:
	_message.text = text


func add_coverage(coverage: Dictionary) -> void:
	var surface := SurfaceTool.new()
	surface.begin(Mesh.PRIMITIVE_TRIANGLES)
	var half: float = coverage["cell_m"] / 2
	for place: Dictionary in coverage["places"]:
		var watched: float = place["watched"]
		if watched > 0:
			# A place beside a wall lies off its cell's middle, and would overlap its neighbour.
			var at := _at(place).snapped(Vector3(2 * half, 0, 2 * half)) + Vector3(0, 0.04, 0)
			surface.set_color(_heat.sample(watched))
			_add_strip(surface, at - Vector3(half, 0, 0), at + Vector3(half, 0, 0), half)
	_add_surface(surface, 0)
	var ramp := GradientTexture1D.new()
	ramp.gradient = _heat
	var bar := TextureRect.new()
	bar.texture = ramp
	bar.expand_mode = TextureRect.EXPAND_IGNORE_SIZE
	bar.custom_minimum_size = Vector2(160, 12) * _ui_scale
	bar.size_flags_vertical = Control.SIZE_SHRINK_CENTER
	_add_row([_label("Watched: rarely", Color.LIGHT_GRAY), bar, _label("always", Color.LIGHT_GRAY)])


func add_routes(answer: Dictionary) -> void:
	var routes: Array = answer["routes"]
	var paths: Array[PackedVector3Array] = []
	for route: Dictionary in routes:
		var points := PackedVector3Array()
		for point: Dictionary in route.get("path", []):
			points.append(_at(point) + Vector3(0, 0.1 + 0.02 * (routes.size() - paths.size()), 0))
		paths.append(points)
	var entries: Array[Control] = []
	for i in routes.size():
		var colour := ROUTE_COLOURS[i % ROUTE_COLOURS.size()]
		entries.append(_label("%s: %.1f s" % [routes[i]["name"], routes[i]["arrival_s"]], colour))
		if paths[i].size() > 1:
			_add_ribbon(paths[i], colour, routes.size() - i)
			_add_name(str(routes[i]["name"]), _loneliest(paths, i), colour)
	_add_row(entries)


static func _at(entry: Dictionary) -> Vector3:
	var numbers: Array = entry["at"]
	var xyz := PackedFloat64Array(numbers)
	return Vector3(xyz[0], xyz[1], xyz[2])


## The point of a path that is farthest from the others, where its name cannot be mistaken.
static func _loneliest(paths: Array[PackedVector3Array], index: int) -> Vector3:
	# Routes that go the same way get theirs one after another.
	var best := paths[index][floori(paths[index].size() * (index + 1.0) / (paths.size() + 1))]
	var widest := 0.5
	for point in paths[index]:
		var gap := minf(point.distance_to(paths[index][0]), point.distance_to(paths[index][-1]))
		for other in paths.size():
			for i in paths[other].size() - 1 if other != index else 0:
				var near := Geometry3D.get_closest_point_to_segment(point, paths[other][i], paths[other][i + 1])
				gap = minf(gap, point.distance_to(near))
		if gap > widest:
			widest = gap
			best = point
	return best


static func _add_strip(surface: SurfaceTool, from: Vector3, to: Vector3, half_width: float) -> void:
	var side := (to - from).cross(Vector3.UP).normalized() * half_width
	for corner: Vector3 in [from - side, to - side, to + side, from - side, to + side, from + side]:
		surface.add_vertex(corner)


func _add_ribbon(points: PackedVector3Array, colour: Color, priority: int) -> void:
	var surface := SurfaceTool.new()
	surface.begin(Mesh.PRIMITIVE_TRIANGLES)
	surface.set_color(colour)
	for i in points.size() - 1:
		# A little longer than the step, to close the corners.
		var extra := points[i].direction_to(points[i + 1]) * RIBBON_M / 4
		_add_strip(surface, points[i] - extra, points[i + 1] + extra, RIBBON_M / 2)
	_add_surface(surface, priority)


func _add_surface(surface: SurfaceTool, priority: int) -> void:
	var material := StandardMaterial3D.new()
	material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	material.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
	material.cull_mode = BaseMaterial3D.CULL_DISABLED
	material.vertex_color_use_as_albedo = true
	material.vertex_color_is_srgb = true
	material.disable_fog = true
	material.render_priority = priority
	var instance := MeshInstance3D.new()
	instance.mesh = surface.commit()
	instance.material_override = material
	instance.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	add_child(instance)


func _add_name(text: String, at: Vector3, colour: Color) -> void:
	var label := Label3D.new()
	label.text = text
	label.position = at
	label.offset.y = 28
	label.modulate = colour
	label.billboard = BaseMaterial3D.BILLBOARD_ENABLED
	label.no_depth_test = true
	label.fixed_size = true
	label.pixel_size = 0.0011
	label.render_priority = 101
	label.outline_render_priority = 100
	add_child(label)


func _add_row(controls: Array[Control]) -> void:
	var row := HFlowContainer.new()
	for control in controls:
		row.add_child(control)
	_legend.add_child(row)


func _label(text: String, colour: Color) -> Label:
	var label := Label.new()
	label.text = text
	label.add_theme_color_override("font_color", colour)
	return label
