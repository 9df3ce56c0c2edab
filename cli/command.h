#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

// Commands describe themselves with these plain types, so that only one source pays for compiling CLI11.
namespace lastseen::cli {

enum ExitCode { kDone = 0, kMissed = 1, kBadInput = 2, kOwnFault = 3 };

struct Option {
  enum class Count { Flag, Optional, Required, Any, AtLeastOne };

  /// `--name`, or in capitals for a positional argument.
  std::string name;
  Count count = Count::Optional;
  /// Stands for the value in the help, as FILE.
  std::string value_name;
  std::string help;
};
using enum Option::Count;

/// The command line's texts, by option name. Commands check them with the same readers as values in files.
struct Arguments {
  std::map<std::string, std::vector<std::string>> given;

  /// None for an option that the command lacks.
  const std::vector<std::string>& all(const std::string& name) const {
    static const std::vector<std::string> none;
    return given.contains(name) ? given.at(name) : none;
  }
  bool has(const std::string& name) const { return !all(name).empty(); }
  std::optional<std::string> one(const std::string& name) const {
    return has(name) ? std::optional(all(name).back()) : std::nullopt;
  }
};

class Session;

struct Command {
  std::string name;
  std::string help;
  /// Whole command lines, one on each line.
  std::string example;
  std::vector<Option> options;
  /// May throw InputError.
  std::function<ExitCode(Session&)> run;
};

struct Invocation {
  const Command* command = nullptr;
  Arguments arguments;
};

/// An exit code if it has already answered: with help, the version or a usage mistake.
std::variant<Invocation, ExitCode> parse_command_line(std::span<const std::string> words,
                                                      const std::vector<Command>& commands);
/// A command line that does the same again, for a page that will be passed on: it has no absolute path and no `--jobs`.
std::string spelled_command(const Command& command, const Arguments& arguments);

/// The build writes these two.
std::vector<Command> all_commands();
std::string_view version();

}  // namespace lastseen::cli
