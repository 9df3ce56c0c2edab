# Part of the lastseen add-on. 'lastseen init --godot' replaces it.
extends SceneTree
## Runs the level from a fresh start, as often as needed. The commands extend this, and override _run().

# These names have a prefix, as one of the game's own class names would take their place.
const LastseenEnemy := preload("enemy.gd")
const LastseenFormula := preload("formula.gd")
const LastseenNodes := preload("nodes.gd")
const LastseenPuppet := preload("puppet.gd")
const LastseenSettings := preload("settings.gd")
const LastseenSnapshot := preload("snapshot.gd")
const SEED := 1
const BAKE_LIMIT_MS := 120_000

var settings := LastseenSettings.new()
var scene: Node
var player: LastseenPuppet
var enemies: Array[LastseenEnemy] = []
var _packed: PackedScene
var _autoloads: Array[Node] = []
var _snapshot := LastseenSnapshot.new()
var _formulas := {}
var _regions: Array[Node] = []
var _old_world: World3D
var _baked := false
var _last_wait := 0
var _finished := false
var _ended := false


func _initialize() -> void:
	AudioServer.set_bus_mute(0, true)
	# A thread would finish the navigation map in a different frame each time.
	ProjectSettings.set_setting("navigation/world/map_use_async_iterations", false)
	ProjectSettings.set_setting("navigation/world/region_use_async_iterations", false)
	node_added.connect(_on_node_added)
	await process_frame
	_last_wait = Engine.get_physics_frames()
	if settings.problem.is_empty():
		_prepare()
	if settings.problem.is_empty():
		await _run()
		# Or Godot reports what the game was in the middle of as leaks. Sounds end on the audio thread.
		await _clear()
		OS.delay_msec(200)
		await step()
		await step()
	_end()


## A script error ends only the function that it is in, and would leave Godot running for ever.
func _physics_process(_delta: float) -> bool:
	if Engine.get_physics_frames() > _last_wait + 30:
		_end()
	return false


func _finalize() -> void:
	if not _ended:
		settings.fail("The game quit by itself. Have it not call quit() when it runs headless.")
		_end()


func _run() -> void:
	await step()


## A command's last act, so that one that was cut short does not pass for done.
func finish() -> void:
	_finished = true


## Waits until the next physics frame is about to run.
func step() -> void:
	await physics_frame
	_last_wait = Engine.get_physics_frames()
	# A quick bake may be over already, and must cost the game no frame either.
	if _baked or (_regions and _is_baking()):
		await _wait_for_bakes()


## Starts the level anew and runs it up to time 0, with the player parked. False if there is a problem.
func restart() -> bool:
	await _clear()
	await process_frame
	# A new physics space and navigation map. The old world must outlive the switch, or the renderer complains.
	_old_world = root.world_3d
	root.world_3d = World3D.new()
	_snapshot.restore()
	seed(SEED)
	scene = _packed.instantiate()
	# The scene's _ready() may already ask for it.
	scene.tree_entered.connect(set_current_scene.bind(scene), CONNECT_ONE_SHOT)
	root.add_child(scene)
	seed(SEED)
	for frame in roundi(settings.text("level", "settle_s").to_float() * Engine.physics_ticks_per_second) + 1:
		_park()
		if frame == 0:
			formula("level", "begin").run(scene, player.node if player else null)
		await step()
		if not is_running():
			settings.refuse("level", "scene", "was replaced by the game before time 0. Name the level itself.")
			return false
	_park()
	LastseenNodes.named(settings, scene, "player", "node")
	if settings.problem.is_empty():
		_find_enemies()
	return settings.problem.is_empty()


func is_running() -> bool:
	return is_instance_valid(scene) and scene.is_inside_tree() and (player == null or player.exists())


func formula(section: String, key: String) -> LastseenFormula:
	if [section, key] not in _formulas:
		_formulas[[section, key]] = LastseenFormula.new(settings, section, key, _autoloads)
	return _formulas[[section, key]]


func _prepare() -> void:
	_autoloads = root.get_children()
	var path := settings.scene()
	if not ResourceLoader.exists(path):
		settings.refuse("level", "scene", "'%s' is not found. Name the level's .tscn file." % path)
		return
	_packed = load(path) as PackedScene
	var sample := _packed.instantiate() if _packed else null
	if sample == null:
		var advice := "See Godot's errors above; a new checkout needs 'godot --headless --import' first."
		settings.refuse("level", "scene", "'%s' does not load. %s" % [path, advice])
		return
	_snapshot.add(_autoloads)
	_snapshot.add(sample)
	sample.free()


func _clear() -> void:
	enemies.clear()
	player = null
	_regions.clear()
	# Timers and tweens that the last run left behind must run out now. Then wait for a whole second of the frame
	# counter, by which some games take turns.
	var frames := 0
	while _free_scenes() or frames < 10 or Engine.get_physics_frames() % Engine.physics_ticks_per_second != 0:
		if frames == 0:
			_snapshot.restore()
		paused = false
		Engine.time_scale = 100.0 if frames < 6 else 1.0
		frames += 1
		await step()
		if frames > 20 * Engine.physics_ticks_per_second:
			break


func _free_scenes() -> bool:
	var strays := root.get_children().filter(func(node: Node) -> bool: return node not in _autoloads)
	for stray: Node in strays:
		stray.free()
	return not strays.is_empty()


func _park() -> void:
	if player == null:
		for node in LastseenNodes.matching(scene, settings.text("player", "node")):
			if node is Node3D and player == null:
				player = LastseenPuppet.new(
					settings, node as Node3D, [formula("player", "stand"), formula("player", "crouch")]
				)
	if player:
		player.park()


func _find_enemies() -> void:
	var nodes: Array[Node3D] = []
	for section in settings.enemy_sections:
		for node in LastseenNodes.named(settings, scene, section, "nodes"):
			if node not in nodes and node != player.node:
				nodes.append(node)
				enemies.append(LastseenEnemy.new(settings, section, node, player.node, formula(section, "detected")))
				player.pass_through(node)
	if enemies.is_empty():
		settings.refuse(settings.enemy_sections[0], "nodes", "matches only the player.")
	var ids := LastseenNodes.ids(nodes, ["player"])
	for i in enemies.size():
		enemies[i].id = ids[i]
		enemies[i].poll()


func _is_baking() -> bool:
	for region: Variant in _regions:
		if is_instance_valid(region):
			var node: NavigationRegion3D = region
			if node.navigation_mesh and node.is_baking():
				return true
	return false


## A bake on a thread takes real time, in which hundreds of frames would pass here. So the game's clock stops.
func _wait_for_bakes() -> void:
	var was_paused := paused
	var time_scale := Engine.time_scale
	var deadline := Time.get_ticks_msec() + BAKE_LIMIT_MS
	paused = true
	Engine.time_scale = 0.0
	var first := Engine.get_physics_frames()
	var quiet := 0
	# The map takes a few frames to catch up, and the frame counter must move on by whole seconds.
	while quiet < 4 or (Engine.get_physics_frames() - first + 1) % Engine.physics_ticks_per_second != 0:
		quiet = 0 if _is_baking() else quiet + 1
		if Time.get_ticks_msec() > deadline:
			settings.fail("The game's navigation mesh is still baking after %d ms." % BAKE_LIMIT_MS)
			break
		OS.delay_usec(0 if quiet else 500)
		await physics_frame
		_last_wait = Engine.get_physics_frames()
	# A frame's delta is fixed before it starts, so the clock must run one frame before the game does.
	Engine.time_scale = time_scale
	await physics_frame
	paused = was_paused
	_baked = false


func _on_node_added(node: Node) -> void:
	if node is NavigationRegion3D:
		_regions.append(node)
		if not node.is_connected("bake_finished", _on_baked):
			node.connect("bake_finished", _on_baked)


func _on_baked() -> void:
	_baked = true


func _end() -> void:
	if _ended:
		return
	_ended = true
	if not _finished:
		settings.fail("Stopped by a script error; see above.")
	if settings.problem:
		var is_new := not FileAccess.file_exists("res://.godot/global_script_class_cache.cfg")
		printerr(
			"lastseen: ", settings.problem, " If that is not it, run 'godot --headless --import'." if is_new else ""
		)
	quit(1 if settings.problem else 0)
