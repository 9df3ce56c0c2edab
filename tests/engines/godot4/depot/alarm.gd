extends Node
## Restarts the level soon after a guard raises the alarm. Guards walk faster after each failed try.

var times_raised := 0
var ringing := false


func raise() -> void:
	if ringing:
		return
	ringing = true
	times_raised += 1
	await get_tree().create_timer(1.5).timeout
	ringing = false
	if get_tree().current_scene:
		get_tree().reload_current_scene()
