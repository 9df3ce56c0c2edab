#include <fmt/format.h>

#include "io/files/folder_lock.h"
#include "io/files/output_batch.h"
#include "io/text/escape.h"
#include "io/text/text.h"
#include "session.h"
#include "study/cut/cut.h"

namespace lastseen::cli {
namespace {

/// Pieces of an earlier cut would be taken for a part of this one.
void refuse_used_folder(const std::filesystem::path& folder, Session& session) {
  if (std::error_code error; std::filesystem::exists(folder, error) && !std::filesystem::is_empty(folder, error))
    session.diagnostics.error(SourceLocation::of_file(folder), "this folder is not empty; name a new one");
}

ExitCode cut_log(Session& session) {
  const std::filesystem::path path = *session.arguments.one("SCENARIO");
  session.loader.note_read(path);
  const std::optional<Node> root = read_yaml(path, SourceLocation::of_file(path), session.diagnostics);
  CutRequest request{.every_s = session.number("--every", {1, 86400}),
                     .folder = session.output_path("--out").value_or("")};
  if (const auto column = session.arguments.one("--by")) request.by = {*column, SourceLocation("--by " + *column)};
  refuse_used_folder(request.folder, session);
  session.stop_if_failed();
  // Only now, as on Windows the lock is a file in the folder.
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

  OutputBatch outputs;
  for (const Piece& piece : cut.pieces) {
    outputs.add(piece.path, piece.text);
    outputs.add(piece.log_path, piece.log);
  }
  outputs.commit();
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
  using enum Option::Count;
  return {"cut",
          "Cut a scenario with one long playtest log into a suite of short ones",
          "lastseen cut playtest.yaml --out pieces\nlastseen cut playtest.yaml --by attempt --out pieces",
          {{"SCENARIO", Required, "", "A scenario whose enemies or players have a recording"},
           {"--out", Required, "DIR", "A new folder for the scenarios"},
           {"--by", Optional, "COLUMN", "Make one for each value of this column"},
           {"--every", Optional, "SECONDS",
            "Cut after each detection, and at least this often (default 30, without --by)"}},
          cut_log};
}

}  // namespace lastseen::cli
