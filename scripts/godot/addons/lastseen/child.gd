# Part of the lastseen add-on. 'lastseen init --godot' replaces it.
@tool
extends Node
## Runs a program without blocking the editor, and without the shell that OS.execute() would use.

signal ended(code: int)

var output := ""
var errors := ""
var _running := false
var _pid := -1
var _pipes: Array[FileAccess] = []
var _bytes: Array[PackedByteArray] = []


func _process(_delta: float) -> void:
	if not _running:
		return
	# Asked first, so that nothing can be written after the last read.
	_running = _pid > 0 and OS.is_process_running(_pid)
	for i in _pipes.size():
		var chunk := _pipes[i].get_buffer(65536)
		while not chunk.is_empty():
			_bytes[i].append_array(chunk)
			chunk = _pipes[i].get_buffer(65536)
	if not _running:
		output = _bytes[0].get_string_from_utf8()
		errors = _bytes[1].get_string_from_utf8()
		ended.emit(OS.get_process_exit_code(_pid) if _pid > 0 else -1)


func _exit_tree() -> void:
	if _running and _pid > 0:
		OS.kill(_pid)


func start(program: String, arguments: PackedStringArray) -> void:
	var process := OS.execute_with_pipe(program, arguments, false)
	_pid = process.get("pid", -1)
	_pipes.assign([process["stdio"], process["stderr"]] if process else [])
	_bytes = [PackedByteArray(), PackedByteArray()]
	_running = true
