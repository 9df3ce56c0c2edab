# Part of the lastseen add-on. 'lastseen init --godot' replaces it.
extends "stage.gd"
## Walks the player along given paths, each from a fresh start, and logs what the game's enemies do.
##
##     godot --headless --fixed-fps 60 --path GAME -s addons/lastseen/play.gd -- WALKS.json LOG.csv

const LastseenWalk := preload("walk.gd")
const ROWS_A_SECOND := 20.0
## Long enough for a scene to have baked and loaded what it keeps for later instances.
const WARM_UP_FRAMES := 30
const LONGEST_PAUSE_S := 60.0

var _log: FileAccess
var _cut_short: Array[String] = []


func _run() -> void:
	var arguments := OS.get_cmdline_user_args()
	if arguments.size() != 2:
		settings.fail("Usage: godot --headless --fixed-fps 60 -s addons/lastseen/play.gd -- WALKS.json LOG.csv")
		return
	var walks: Array[LastseenWalk] = []
	for entry: Variant in LastseenWalk.read(settings, arguments[0]):
		walks.append(LastseenWalk.new(settings, entry, walks.size() + 1))
	await _check_clock()
	if settings.problem or not await restart():
		return
	for _frame in WARM_UP_FRAMES:
		await step()
	_log = FileAccess.open(arguments[1], FileAccess.WRITE)
	if _log == null:
		settings.fail("Cannot write %s: %s." % [arguments[1], error_string(FileAccess.get_open_error())])
		return
	_log.store_line("attempt,t,who,x,y,z,yaw,detected")
	for walk in walks:
		if not await restart() or not await _play(walk):
			return
	_log.close()
	if _cut_short:
		var counts := [_cut_short.size(), walks.size(), _cut_short[0]]
		printerr("lastseen: The game ended or paused %d of %d walks without a detection, first %s." % counts)
	finish()


## Godot keeps its own options from scripts, but without --fixed-fps a pause shows in the next frame's delta.
func _check_clock() -> void:
	await process_frame
	OS.delay_msec(60)
	await process_frame
	var delta := root.get_process_delta_time()
	await process_frame
	if delta > 0.05 and not is_equal_approx(delta, root.get_process_delta_time()):
		settings.fail("This would run in real time, for hours. Add --fixed-fps 60 before -s.")


func _play(walk: LastseenWalk) -> bool:
	var rate := float(Engine.physics_ticks_per_second)
	var was_paused := paused
	var rows := 0
	var frame := 0
	while settings.problem.is_empty():
		var t := frame / rate
		var running := is_running()
		var detected := false
		for enemy in enemies:
			detected = enemy.poll(not running) or detected
		if running and walk.advance(t):
			player.move(walk.at, walk.velocity, walk.crouching)
		elif running:
			player.park()
		var stopped := not running or (paused and not was_paused)
		var last := detected or stopped or t >= walk.duration_s - 1e-6
		if last or t * ROWS_A_SECOND >= rows - 1e-6:
			rows += 1
			_write_rows(walk, t)
		if paused and was_paused and t > LONGEST_PAUSE_S:
			settings.refuse("level", "begin", "is needed, as the level starts paused. Give the call that starts it.")
		if last:
			if stopped and not detected:
				_cut_short.append("'%s' at %.2f s" % [walk.name, t])
			return settings.problem.is_empty()
		was_paused = paused
		frame += 1
		await step()
	return false


func _write_rows(walk: LastseenWalk, t: float) -> void:
	for enemy in enemies:
		enemy.locate()
		_write_row(walk, t, enemy.id, enemy.at, enemy.yaw, enemy.detected)
	if player.present and player.exists():
		_write_row(walk, t, "player", player.feet(), player.node.global_rotation.y, false)
	elif player.present:
		# The game has taken it away since the last frame, and the detection needs someone to be of.
		_write_row(walk, t, "player", walk.at, 0.0, false)


func _write_row(walk: LastseenWalk, t: float, who: String, at: Vector3, yaw: float, detected: bool) -> void:
	var place: Array[String] = [String.num(at.x, 4), String.num(at.y, 4), String.num(at.z, 4)]
	var turn := String.num(rad_to_deg(yaw), 3)
	if not _log.store_csv_line([walk.name, String.num(t, 4), who, place[0], place[1], place[2], turn, str(detected)]):
		settings.fail("Cannot write %s. Is the disk full?" % _log.get_path())
