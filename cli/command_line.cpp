#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <filesystem>
#include <sstream>

#include "io/files/platform.h"
#include "io/files/wildcards.h"
#include "io/text/diagnostics.h"
#include "io/text/escape.h"
#include "io/text/text.h"
#include "session.h"

namespace lastseen::cli {
namespace {

struct Question {
  std::string_view words;
  std::vector<std::string_view> commands;
};

/// The help lists the commands under these, in this order. The README has the same table.
std::vector<Question> questions() {
  return {{"How do I bring in my game?", {"init", "level", "import", "calibrate", "cut"}},
          {"Can a player get through, and where?", {"infiltrate", "coverage"}},
          {"What does the guard do, and why?", {"run", "explain"}},
          {"How hard is it, and which values make it right?", {"generate", "sweep", "merge", "tune"}},
          {"How do I hand on the result?", {"report", "export"}},
          {"Is it all still right?", {"check", "validate", "preset", "schema"}}};
}

/// CLI11 would end each question with a colon.
class HelpByQuestion final : public CLI::Formatter {
 public:
  std::string make_subcommands(const CLI::App* app, CLI::AppFormatMode /*mode*/) const override {
    if (app->get_parent() != nullptr) return "";
    std::string text;
    for (const Question& question : questions()) {
      text += fmt::format("\n{}\n", question.words);
      for (const std::string_view name : question.commands)
        text += fmt::format("  {:12}{}\n", name, app->get_subcommand(std::string(name))->get_description());
    }
    return text;
  }
};

bool takes_many_paths(const Option& option) {
  return !option.name.starts_with('-') && (option.count == Any || option.count == AtLeastOne);
}

void add_option(CLI::App& app, const Option& option) {
  if (option.count == Flag) {
    app.add_flag(option.name)->description(option.help)->disable_flag_override();
    return;
  }
  CLI::Option* added = app.add_option(option.name)->description(option.help)->type_name(option.value_name);
  added->required(option.count == Required || option.count == AtLeastOne);
  if (option.count == Optional || option.count == Required) return;
  // One value for each use of a flag, so that it cannot swallow the positional arguments after it.
  added->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  if (takes_many_paths(option)) added->expected(1, -1)->allow_extra_args();
}

/// CLI11 only lists what it did not expect; this names the nearest command or option.
std::string explain_extra(const std::string& word, const Command* command, const std::vector<Command>& commands) {
  std::vector<std::string_view> known;
  if (command == nullptr) {
    for (const Command& each : commands) known.push_back(each.name);
    return fmt::format("unknown command {}{}", in_quotes(word), suggest(word, known));
  }
  if (!word.starts_with('-')) return fmt::format("unexpected argument {}", in_quotes(word));
  for (const Option& option : command->options) {
    if (option.name.starts_with('-')) known.push_back(option.name);
  }
  return fmt::format("unknown option {}{}", in_quotes(word), suggest(word.substr(0, word.find('=')), known));
}

/// Last first, as CLI11 takes them. It would read a folder named `[Levels]` as a list.
std::vector<std::string> words_for_parser(std::span<const std::string> given) {
  std::vector<std::string> words(given.rbegin(), given.rend());
  for (std::string& word : words) {
    std::error_code error;
    if (word.starts_with('[') && word.ends_with(']') && std::filesystem::exists(word, error)) word.insert(0, "./");
  }
  return words;
}

void refuse_network_shares(const Arguments& arguments) {
  const auto refuse_if_share = [](const std::filesystem::path& path) {
    if (!platform::names_network_share(path)) return;
    throw InputError({}, R"(cannot use {}, which starts with \\; give a network share a drive letter, and use that)",
                     in_quotes(path.string()));
  };
  std::error_code gone;
  refuse_if_share(std::filesystem::current_path(gone));
  for (const auto& [option, values] : arguments.given) {
    for (const std::string& value : values) refuse_if_share(value);
  }
}

std::string without_absolute_path(const std::string& value) {
  if (std::filesystem::path(value).is_absolute())
    return platform::real_path(value).lexically_proximate(platform::real_path(".")).generic_string();
  const size_t equals = value.find('=');
  return equals == std::string::npos ? value
                                     : value.substr(0, equals + 1) + without_absolute_path(value.substr(equals + 1));
}

}  // namespace

std::string spelled_command(const Command& command, const Arguments& arguments) {
  std::vector<std::string> words{"lastseen", command.name};
  for (const Option& option : command.options) {
    if (option.name == "--jobs") continue;
    for (const std::string& value : arguments.all(option.name)) {
      if (option.name.starts_with('-')) words.push_back(option.name);
      if (option.count != Flag) words.push_back(without_absolute_path(value));
    }
  }
  return shell_command(words);
}

std::variant<Invocation, ExitCode> parse_command_line(std::span<const std::string> words,
                                                      const std::vector<Command>& commands) {
  CLI::App app("Simulates and tunes game enemies that see, hear, remember and search without cheating.", "lastseen");
  app.set_version_flag("--version", fmt::format("lastseen {}", version()));
  app.require_subcommand(1);
  app.formatter(std::make_shared<HelpByQuestion>());
  app.footer(
      "Exit codes: 0 done, 1 an expectation or target was missed, 2 bad input or a failed write, 3 a fault in "
      "lastseen.\n"
      "'lastseen COMMAND --help' has each command's options and an example.");
  for (const Command& command : commands) {
    CLI::App* subcommand = app.add_subcommand(command.name, command.help);
    subcommand->footer(fmt::format("Example:\n  {}", fmt::join(split(command.example, '\n'), "\n  ")));
    for (const Option& option : command.options) add_option(*subcommand, option);
  }
  const auto chosen = [&]() -> const Command* {
    const auto found =
        std::ranges::find_if(commands, [&](const Command& each) { return app.got_subcommand(each.name); });
    return found == commands.end() ? nullptr : &*found;
  };
  try {
    app.parse(words_for_parser(words));
  } catch (const CLI::Success& answer) {
    std::ostringstream text;
    app.exit(answer, text);
    print(text.str());
    return kDone;
  } catch (const CLI::ParseError& error) {
    const std::vector<std::string> extras = app.remaining(true);
    tell(fmt::format("lastseen: {}\nSee 'lastseen {}--help'.\n",
                     printable(extras.empty() ? error.what() : explain_extra(extras.front(), chosen(), commands)),
                     chosen() != nullptr ? chosen()->name + " " : ""));
    return kBadInput;
  }
  Invocation invocation{chosen()};
  const CLI::App& subcommand = *app.get_subcommand(invocation.command->name);
  for (const Option& option : invocation.command->options) {
    std::vector<std::string>& values = invocation.arguments.given[option.name];
    values = subcommand.get_option(option.name)->results();
    if (!platform::kShellExpandsWildcards && takes_many_paths(option)) values = expand_wildcards(values);
  }
  refuse_network_shares(invocation.arguments);
  return invocation;
}

}  // namespace lastseen::cli
