#pragma once

#include "command.h"
#include "io/files/output_file.h"
#include "io/files/overwrite_rule.h"
#include "io/scenario/loader.h"
#include "study/suite/run_plan.h"
#include "study/suite/suite_loader.h"
#include "study/suite/workers.h"

namespace lastseen::cli {

// Options that mean the same in every command.
inline Option json_option() { return {"--json", Flag, "", "Print JSON instead of the table"}; }
inline Option jobs_option() {
  return {"--jobs", Optional, "N", "Threads (default: all cores). The result does not depend on it"};
}
inline Option seed_option() {
  return {"--seed", Optional, "N", "Seed of everything random (default: a scenario's own, or 0)"};
}
inline Option heists_option() {
  return {"--heists", Optional, "N",
          "Play each scenario N times, with players who differ and start at different times"};
}
inline Option preset_option() {
  return {"--preset", Any, "[ENEMY=]PRESET",
          "A preset file, or weak, ordinary or persistent. With ENEMY=, for that enemy only. Repeatable"};
}
inline Option set_option() { return {"--set", Any, "KEY=VALUE", "Override a preset key. Repeatable"}; }
inline Option enemies_option() {
  return {"--enemies", Any, "PATTERN",
          "Change only the enemies with this id, in which * stands for any text. Repeatable"};
}
inline Option force_option() {
  return {"--force", Flag, "", "Also replace files that are no earlier output of this kind, or that were edited"};
}
inline Option map_option() {
  return {"--map", Required, "FILE",
          "The asset's field for each preset key, in YAML lines like 'perception.fov_deg: viewAngle'"};
}

/// Thrown by `Session::stop_if_failed`; the mistakes are in the session.
struct Refused : std::exception {};

/// What one command works with: its arguments, its mistakes so far, the loaders and the threads.
class Session {
 public:
  explicit Session(Invocation invocation);

  const Command& command;
  const Arguments arguments;
  /// What a message about a passed limit names, if it has no place of its own.
  SourceLocation subject;
  Diagnostics diagnostics;
  const int jobs;
  const std::optional<std::uint64_t> seed;
  NavMeshCache navmeshes;
  Loader loader;
  Workers workers;
  const OverwriteRule overwrites;

  /// An option's text as a value for `Values` to read, so that it gets a file's checks and messages.
  std::optional<Node> option_value(const std::string& name) const;
  /// Unset if the option is absent or wrong.
  std::optional<int> integer(const std::string& name, Range range);
  std::optional<double> number(const std::string& name, Range range);
  std::optional<size_t> choice(const std::string& name, std::span<const std::string_view> names);
  /// For a page.
  std::string command_line() const { return spelled_command(command, arguments); }
  /// The scenarios that the arguments of that name, `--heists` and `--only` choose.
  SuiteChoice suite_choice(const std::string& name);
  /// `--preset`, `--set` and `--enemies`.
  Overrides overrides(std::span<const ScenarioFile> suite);

  /// The path that an option names for output; a mistake if that is an input or another output. Call it after loading.
  std::optional<std::filesystem::path> output_path(const std::string& name);
  /// The same for one file; also a mistake if it would replace a file that it may not.
  std::optional<std::filesystem::path> output_file(const std::string& name, const OutputKind& kind);
  /// Ends the command with exit code 2 if there are mistakes; otherwise shows the warnings so far.
  void stop_if_failed();
  /// To standard error; each only once.
  void show_diagnostics();

 private:
  std::optional<std::uint64_t> read_seed();
  Shortcuts read_shortcuts();

  std::vector<std::filesystem::path> outputs_;
  std::set<std::string> shown_;
  size_t mistakes_ = 0;
  size_t warnings_ = 0;
};

/// To standard output. Throws InputError if that fails.
void print(std::string_view text);
/// To standard error.
void tell(std::string_view text);

}  // namespace lastseen::cli
