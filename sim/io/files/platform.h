#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

// Every call that differs between operating systems.
namespace lastseen::platform {

/// Makes the standard streams pass bytes as they are, a write to a closed pipe or past a size limit fail with an error,
/// and Ctrl-C and its like heed the two classes below before they end the process.
void prepare_process();
/// Without the program's name.
std::vector<std::string> utf8_arguments(int argc, char** argv);
extern const bool kShellExpandsWildcards;
/// None if the variable is empty too.
std::optional<std::string> environment_value(const char* name);

/// Whether it starts as `\\server\share` does on Windows. MinGW's std::filesystem takes that for a folder on the
/// current drive.
bool names_network_share(const std::filesystem::path& path);
/// Why no file can have this path on this system, for the user. Empty if one can.
std::string flaw_in_path(const std::filesystem::path& path);
/// Absolute, and as far as it exists, without links and in its own letter case.
std::filesystem::path real_path(const std::filesystem::path& path);
/// The same for each way to write one path, which need not exist.
std::string path_identity(const std::filesystem::path& path);
/// Whether both exist and are one file.
bool is_one_file(const std::filesystem::path& a, const std::filesystem::path& b);
/// False where it is known beforehand that the file would stay.
bool can_remove(const std::filesystem::path& path);

/// `mode` is "rb", "wb" or "ab". Null on failure.
std::FILE* open_file(const std::filesystem::path& path, const char* mode);
/// Moves a file onto a path in one step, whether or not a file is there.
bool replace_file(const std::filesystem::path& from, const std::filesystem::path& to);
/// Why one of those two has just failed, for the user.
std::string cause_of_failure();
/// Writes UTF-8 to standard output or error at once. False on failure, with the cause in errno.
bool write_text(std::FILE* stream, std::string_view text);
/// The descriptor of standard output or standard error, if `path` is a name for one on any system.
std::optional<int> standard_stream_named(const std::filesystem::path& path);
/// A stream of its own onto standard output, standard error or nowhere, if `path` is a name for one; otherwise null.
std::FILE* open_standard_stream(const std::filesystem::path& path);
/// Flushes the file through to the disk.
bool sync_file(std::FILE* file);
/// False if another process has claimed the file and still has it open. True wherever that cannot be told.
bool claim_file(std::FILE* file);
/// The same for a folder: null if another process has claimed it, and otherwise what holds the claim.
std::shared_ptr<void> claim_folder(const std::filesystem::path& folder);
bool is_terminal(std::FILE* stream);
long process_id();
/// Whether a process of this machine has the id. True wherever that cannot be told.
bool is_running(long process);
/// The cores that this process may use.
int usable_cores();
/// Where this user's programs keep what they can make again; none if the environment names no such folder.
std::optional<std::filesystem::path> user_cache_folder();

/// While it lives, an interruption removes the file. Only a few can wait at once; any more do nothing.
class RemovalOnInterrupt {
 public:
  explicit RemovalOnInterrupt(const std::filesystem::path& path);
  RemovalOnInterrupt(const RemovalOnInterrupt&) = delete;
  RemovalOnInterrupt& operator=(const RemovalOnInterrupt&) = delete;
  ~RemovalOnInterrupt();

 private:
  std::optional<size_t> slot_;
};

/// While it lives an interruption waits, and then ends the process. One thread at a time may have one.
class InterruptsHeld {
 public:
  InterruptsHeld();
  InterruptsHeld(const InterruptsHeld&) = delete;
  InterruptsHeld& operator=(const InterruptsHeld&) = delete;
  ~InterruptsHeld();

  static bool one_is_waiting();
};

struct ProgramEnd {
  enum class Kind { NotStarted, Exited, Crashed, TimedOut };

  Kind kind = Kind::NotStarted;
  int exit_code = 0;
  /// Why it did not start, or how it crashed.
  std::string cause;
};
/// Runs `words`, the first of which names a program, with no shell and no input. All that it prints goes to `output`.
/// After `timeout_s`, or if this process is interrupted, it is ended with all that it has started.
ProgramEnd run_program(std::span<const std::string> words, const std::filesystem::path& output, double timeout_s);

struct Allowance {
  size_t processor_s = 0;
  size_t memory_bytes = 0;
};
/// It may empty its input, to free the memory.
using IsolatedWork = std::string (*)(std::string& input);
/// What `work` returns, or none if it throws, crashes or exceeds its allowance. It runs in a copy of this process, so
/// it changes nothing here. If the system allows no more processes, it runs here without that protection.
std::optional<std::string> run_isolated(IsolatedWork work, std::string input, Allowance allowance);
/// On Windows the copy is this program started anew, so `main` must first call this with the work. In a copy it does
/// not return.
void work_if_isolated(std::span<const std::string> arguments, IsolatedWork work);

}  // namespace lastseen::platform
