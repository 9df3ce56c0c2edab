extends Node3D
## Steal the idol and leave by the back door. WASD moves, C crouches.
##
## Quirks:
## - The guard model faces +Z, like an imported one; the security camera looks down -Z.
## - Guards walk at their own pace but turn slowly, so the body lags at corners. At stops only the head sweeps.
## - Guards have a narrow far cone and a wide near one. Crouching shortens the far one, and moving fills the meter
##   faster. They look on a timer, at the player's head and chest.
## - A half-alerted guard stands and stares, and is late on his round from then on.
## - Display cases are a second GridMap: they stop feet, not eyes.
## - Security is frozen while the title card shows, and the guards jump to their posts when it goes.

const TITLE_TIME := 1.5
const REACH := 1.0
const TILES := {"#": 1, "O": 2, "=": 3, "|": 3, "g": 4}
const MAP: Array[String] = [
	"####################",
	"#............#.....#",
	"#............#.....#",
	"#..==..O.==..#.g...#",
	"#..................#",
	"##.#######.###.==..#",
	"#....#.......#.....#",
	"#....#.......####.##",
	"#.|..#..O..O.......#",
	"#.|................#",
	"#....#..g==g..|....#",
	"#....#........|..O.#",
	"###.##..O..O.......#",
	"#....#.............#",
	"#....#.....==......#",
	"####################",
]

var has_loot := false
var escaped := false
var caught := false

@onready var player: CharacterBody3D = $Player
@onready var label: Label = $Hud/Label


func _ready() -> void:
	_build()
	player.global_position = $Markers/Start.global_position
	await get_tree().create_timer(TITLE_TIME, false, true).timeout
	label.text = "Find the idol."
	$Security.process_mode = Node.PROCESS_MODE_INHERIT


func _physics_process(_delta: float) -> void:
	if caught or escaped:
		return
	if get_tree().get_nodes_in_group("watchers").any(func(watcher: Node) -> bool: return watcher.detected):
		caught = true
		label.text = "Spotted!"
	elif not has_loot and _player_at($Markers/Loot):
		has_loot = true
		$Markers/Loot.hide()
		label.text = "Now get out."
	elif has_loot and _player_at($Markers/Exit):
		escaped = true
		label.text = "Clean getaway."


func _player_at(marker: Marker3D) -> bool:
	return player.global_position.distance_to(marker.global_position) < REACH


func _build() -> void:
	var quarter_turn: int = $Level.get_orthogonal_index_from_basis(Basis(Vector3.UP, PI / 2.0))
	for z in MAP.size():
		for x in MAP[z].length():
			var tile := MAP[z][x]
			$Level.set_cell_item(Vector3i(x, -1, z), 0)
			if tile in TILES:
				var grid: GridMap = $Cases if tile == "g" else $Level
				grid.set_cell_item(Vector3i(x, 0, z), TILES[tile], quarter_turn if tile == "|" else 0)
