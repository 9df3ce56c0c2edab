#include "study/calibrate/game.h"

#include <fstream>

#include "io/files/output_batch.h"
#include "io/files/platform.h"
#include "io/json/json.h"
#include "io/text/escape.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

/// A backslash is a letter like any other, as Windows' paths need it.
std::vector<std::string> words_of_command(const std::string& command, const SourceLocation& place) {
  std::vector<std::string> words;
  bool in_word = false;
  char quote = 0;
  for (const char letter : command) {
    if (quote == 0 && trimmed({&letter, 1}).empty()) {
      in_word = false;
      continue;
    }
    if (!std::exchange(in_word, true)) words.emplace_back();
    if (letter == quote) {
      quote = 0;
    } else if (quote == 0 && (letter == '"' || letter == '\'')) {
      quote = letter;
    } else {
      words.back() += letter;
    }
  }
  if (quote != 0)
    throw InputError(place, "a {} is never closed; put the other kind of quote round a word that has one", quote);
  return words;
}

std::string walks_text(std::span<const GameWalk> walks, Frame frame) {
  const Json list = list_of(walks, [&](const GameWalk& walk) -> Json {
    return {{"name", walk.name}, {"duration_s", number_json(walk.duration_s)}, {"path", path_json(walk.path, frame)}};
  });
  return dump({{"format", kFormatVersion}, {"frame", name_of(frame)}, {"walks", list}}) + '\n';
}

std::filesystem::path new_folder() {
  std::error_code error;
  const std::filesystem::path parent = platform::real_path(std::filesystem::temp_directory_path(error));
  for (int number = 1; !error; ++number) {
    std::filesystem::path folder = parent / fmt::format("lastseen-{}-{}", platform::process_id(), number);
    if (std::filesystem::create_directory(folder, error)) return folder;
  }
  throw InputError(SourceLocation("--game"), "cannot make a temporary folder for the game's files: {}",
                   error.message());
}

std::string end_of_output(const std::filesystem::path& path) {
  constexpr std::streamoff kMostBytes = 4000;
  constexpr size_t kMostLines = 15;
  std::ifstream stream(path, std::ios::binary | std::ios::ate);
  stream.seekg(std::max<std::streamoff>(0, stream.tellg() - kMostBytes));
  const std::string bytes(std::istreambuf_iterator<char>(stream), {});
  if (trimmed(bytes).empty()) return "It printed nothing.\n";
  const std::vector<std::string_view> lines = split(trimmed(bytes), '\n');
  std::string text = "The end of its output:\n";
  for (const std::string_view line : std::span(lines).last(std::min(kMostLines, lines.size())))
    text += fmt::format("  | {}\n", printable(trimmed(line)));
  return text;
}

/// Empty if nothing is wrong with it.
std::string fault_of_end(const platform::ProgramEnd& end, double timeout_s, std::span<const GameWalk> walks) {
  using enum platform::ProgramEnd::Kind;
  if (end.kind == Crashed) return fmt::format("the game crashed ({})", end.cause);
  if (end.kind == Exited)
    return end.exit_code == 0 ? "" : fmt::format("the game ended with exit code {}", end.exit_code);
  double asked_s = 0;
  for (const GameWalk& walk : walks) asked_s += walk.duration_s;
  return fmt::format(
      "the game had not ended after {} s, and was stopped. It had {} to play, of {} s in all; if it is only slow, "
      "raise "
      "--game-timeout",
      format_number(timeout_s), counted(walks.size(), "walk"), grouped(std::ceil(asked_s)));
}

/// The same, and it puts the attempts in the order of the walks.
std::string fault_of_log(GameLog& log, std::span<const GameWalk> walks, const Scenario& scenario) {
  constexpr double kLastFramesS = 0.5;
  if (walks.size() == 1 && log.attempts.size() == 1 && log.attempts.front().name.empty())
    log.attempts.front().name = walks.front().name;
  std::vector<LoggedAttempt> attempts;
  for (const GameWalk& walk : walks) {
    LoggedAttempt* attempt = find_item(log.attempts, walk.name, &LoggedAttempt::name);
    if (attempt == nullptr) {
      return fmt::format("the game's log has no row whose attempt is {}, which is walk {} of {}", in_quotes(walk.name),
                         attempts.size() + 1, walks.size());
    }
    if (!attempt->detection_s && attempt->end_s < walk.duration_s - kLastFramesS) {
      return fmt::format("the game's log of the walk {} stops at {:.1f} s of {:.1f} s, with nobody detected",
                         in_quotes(walk.name), attempt->end_s, walk.duration_s);
    }
    if (attempt->detection_s &&
        (walk.path.waypoints.empty() || *attempt->detection_s < walk.path.waypoints.front().t - kLastFramesS)) {
      return fmt::format(
          "the game's log has 'detected' at {:.1f} s of the walk {}, when there is no player; check what it means, "
          "and that each walk has a fresh start",
          *attempt->detection_s, in_quotes(walk.name));
    }
    if (std::ranges::all_of(attempt->enemies, [](const RecordedWalk& each) { return each.poses.empty(); })) {
      return fmt::format(
          "the game's log of the walk {} has none of the scenario's enemies, such as {}{}", in_quotes(walk.name),
          in_quotes(scenario.enemies.front().id),
          log.strangers.empty() ? "" : "; it has " + listed(mapped(at_most(5, log.strangers), in_quotes)));
    }
    if (attempt->detection_s > walk.duration_s) attempt->detection_s.reset();
    if (!walk.path.waypoints.empty() && !log.has_detected) return "the game's log has no values in a column 'detected'";
    attempts.push_back(std::move(*attempt));
  }
  log.attempts = std::move(attempts);
  return "";
}

}  // namespace

Game::Game(const std::string& command, double timeout_s) : timeout_s_(timeout_s) {
  const SourceLocation place("--game");
  words_ = words_of_command(command, place);
  for (const char* file : {"{walks}", "{log}"}) {
    if (command.find(file) == std::string::npos)
      throw InputError(place, "the command needs {} in place of that file, as in \"mygame {{walks}} {{log}}\"", file);
  }
  for (const std::string& word : words_) {
    if (is_one_of(word, {"|", "||", "&&", ";", "<", ">", ">>", "2>&1"}))
      throw InputError(place, "the command is run without a shell, so {} cannot work; put it in a script",
                       in_quotes(word));
  }
}

GameLog Game::play(std::span<const GameWalk> walks, const ScenarioFile& file, Diagnostics& diagnostics) {
  const std::filesystem::path folder = new_folder();
  const std::array paths{folder / "walks.json", folder / "log.csv", folder / "output.txt"};
  const auto& [walks_path, log_path, output_path] = paths;
  const std::array removals{platform::RemovalOnInterrupt(walks_path), platform::RemovalOnInterrupt(log_path),
                            platform::RemovalOnInterrupt(output_path)};
  OutputBatch batch;
  batch.add(walks_path, walks_text(walks, file.frame));
  batch.commit();
  std::vector<std::string> words = words_;
  for (std::string& word : words) {
    replace_all(word, "{walks}", walks_path.string());
    replace_all(word, "{log}", log_path.string());
  }
  const platform::ProgramEnd end = platform::run_program(words, output_path, timeout_s_);
  std::error_code error;
  if (end.kind == platform::ProgramEnd::Kind::NotStarted) {
    std::filesystem::remove_all(folder, error);
    throw GameFailure(fmt::format("--game: cannot start {}: {}\n", printable(in_quotes(words.front())), end.cause));
  }
  std::string fault = fault_of_end(end, timeout_s_, walks);
  if (fault.empty() && !std::filesystem::exists(log_path, error)) fault = "the game ended without writing its log";
  Diagnostics of_log;
  std::optional<GameLog> log = fault.empty() ? read_game_log(log_path, file, habits_, of_log) : std::nullopt;
  if (log) fault = fault_of_log(*log, walks, file.scenario);
  for (const Diagnostic& each : of_log.sorted()) {
    // The folder's name would make each call's warnings new ones.
    if (each.warning) diagnostics.warn(SourceLocation("the game's log"), each.message);
    if (!each.warning && fault.empty()) fault = "the game's log cannot be read: " + each.text();
  }
  if (!fault.empty()) {
    throw GameFailure(fmt::format("--game: {}.\n{}Its files are kept. To try it by itself, run:\n  {}\n",
                                  printable(fault), end_of_output(output_path), printable(shell_command(words))));
  }
  std::filesystem::remove_all(folder, error);
  return std::move(log).value();
}

std::optional<double> time_of_straying(const GameWalk& walk, const LoggedAttempt& attempt) {
  constexpr double kFarM = 1.5;
  constexpr double kAppearingS = 0.2;
  if (walk.path.waypoints.empty()) return std::nullopt;
  size_t cursor = 0;
  for (const RecordedWalk::Pose& pose : attempt.player.poses) {
    if (pose.t < walk.path.waypoints.front().t + kAppearingS) continue;
    if (pose.t >= attempt.detection_s.value_or(walk.duration_s)) break;
    const Vec3 apart = pose.at - walk.path.at(pose.t, cursor).at;
    if (length(horizontal(apart)) > kFarM || std::abs(apart.y) > 2 * kFarM) return pose.t;
  }
  return std::nullopt;
}

}  // namespace lastseen
