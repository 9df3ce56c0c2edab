#include "study_options.h"

namespace lastseen::cli {
namespace {

ExitCode merge(Session& session) {
  for (const std::filesystem::path shard : session.arguments.all("SHARD"))
    session.loader.note_read(shard / kManifestName);
  const std::optional<std::filesystem::path> out = session.output_path("--out");
  session.stop_if_failed();
  const std::optional<SweepAnswer> answer =
      merge_shards(session.arguments.all("SHARD"), *out, session.overwrites, session.diagnostics);
  session.stop_if_failed();
  show_answer(session, *answer, *out);
  return kDone;
}

}  // namespace

Command merge_command() {
  return {"merge",
          "Join the shards of a sweep",
          "lastseen merge results/part* --out results/radius",
          {{"SHARD", AtLeastOne, "", "The folder of each shard, in any order"},
           {"--out", Required, "FOLDER", "Where to write the whole sweep"},
           force_option(),
           json_option()},
          merge};
}

}  // namespace lastseen::cli
