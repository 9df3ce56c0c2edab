#include <fmt/format.h>

#include "io/files/folder_lock.h"
#include "io/files/input_file.h"
#include "io/scenario/suite.h"
#include "io/text/escape.h"
#include "io/text/text.h"
#include "scenario_folder.h"
#include "study/cut/cut.h"

namespace lastseen::cli {
namespace {

namespace fs = std::filesystem;

/// The scenarios in the folder that are no pieces, with their texts.
std::map<std::string, std::string> users_scenarios(const ScenarioFolder& pieces, Diagnostics& diagnostics) {
  std::map<std::string, std::string> texts;
  for (const FoundFile& found : find_files(std::array{pieces.path.string()}, diagnostics)) {
    if (!pieces.is_own_name(found.id))
      texts[found.path.filename().string()] = text_in_the_way(found.path, output::kPiece).value_or("");
  }
  return texts;
}

/// A log has no room for a checksum, so its piece keeps that.
void check_log(const fs::path& piece, const std::map<std::string, std::string>& others, const OverwriteRule& overwrites,
               std::string_view text = {}) {
  const fs::path path = log_path_of(piece);
  const std::optional<std::string> log = text_in_the_way(path, output::kPieceLog);
  for (const auto& [name, scenario] : others) {
    if (log && *log != text && scenario.find(log_path_of(piece.filename()).generic_string()) != std::string::npos)
      overwrites.demand_force(path, fmt::format("{} replays this log", in_quotes(name)));
  }
  if (log && text_in_the_way(piece, output::kPiece).value_or("").starts_with(first_line_for(*log)))
    return overwrites.refuse_input(path);
  overwrites.check(path, output::kPieceLog, text);
}

void write_pieces(const Cut& cut, const fs::path& source, const fs::path& folder, Session& session) {
  OutputBatch outputs;
  std::vector<WrittenScenario> scenarios;
  for (const Piece& piece : cut.pieces) scenarios.push_back({piece.path, piece.text});
  const auto is_a_pieces_name = [start = source.stem().string() + '-'](std::string_view name) {
    return name.starts_with(start) && name.find_first_not_of("0123456789", start.size()) == std::string_view::npos;
  };
  const ScenarioFolder pieces{folder, output::kPiece, path_from(folder, source), is_a_pieces_name};
  const std::map<std::string, std::string> others = users_scenarios(pieces, session.diagnostics);
  for (const fs::path& stale : pieces.replace(scenarios, session, outputs)) {
    check_log(stale, others, session.overwrites);
    outputs.remove(log_path_of(stale));
  }
  for (const Piece& piece : cut.pieces) {
    check_log(piece.path, others, session.overwrites, piece.log);
    outputs.add(log_path_of(piece.path), piece.log);
  }
  outputs.commit();
}

ExitCode cut_log(Session& session) {
  const std::filesystem::path path = *session.arguments.one("SCENARIO");
  session.loader.note_read(path);
  const std::optional<Node> root = read_yaml(path, SourceLocation::of_file(path), session.diagnostics);
  CutRequest request{.every_s = session.number("--every", {1, 86400}),
                     .folder = session.output_path("--out").value_or("")};
  if (const auto column = session.arguments.one("--by")) request.by = {*column, SourceLocation("--by " + *column)};
  session.stop_if_failed();
  const FolderLock lock(request.folder);
  const Cut cut = cut_scenario(*root, path, request, session.loader, session.diagnostics);
  session.stop_if_failed();
  if (const Node* observed = root->find("observed"))
    session.diagnostics.warn(observed->key_place, "this is about the whole log, so the pieces leave it out");
  if (!cut.observes)
    session.diagnostics.warn(SourceLocation::of_file(path),
                             "no log has a 'detected' column, so the pieces have nothing to agree with; one of another "
                             "name goes in 'columns', as {detected: IsAlerted}");
  session.stop_if_failed();

  write_pieces(cut, path, request.folder, session);
  const std::string folder = printable(shell_word(request.folder.generic_string()));
  std::string text = fmt::format("Wrote {} to {}.", counted(cut.pieces.size(), "scenario"), folder);
  if (cut.observes)
    text +=
        fmt::format(" The game detected the player in {}.", std::ranges::count_if(cut.pieces, &Piece::has_detection));
  if (cut.passed_over_s >= 1)
    text += fmt::format(" Left out {:.0f} s in which the player was already detected.", cut.passed_over_s);
  print(fmt::format("{}\n\nNext:\n  lastseen run {}\n", text, folder));
  return kDone;
}

}  // namespace

Command cut_command() {
  return {
      "cut",
      "Cut a scenario with one long playtest log into a suite of short ones",
      "lastseen cut playtest.yaml --out pieces\nlastseen cut playtest.yaml --by attempt --out pieces",
      {{"SCENARIO", Required, "", "A scenario whose enemies or players have a recording"},
       {"--out", Required, "DIR", "The folder for the scenarios"},
       {"--by", Optional, "COLUMN", "Make one for each value of this column"},
       {"--every", Optional, "SECONDS", "Cut after each detection, and at least this often (default 30, without --by)"},
       force_option()},
      cut_log};
}

}  // namespace lastseen::cli
