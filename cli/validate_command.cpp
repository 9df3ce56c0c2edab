#include "session.h"
#include "study/validate/validation.h"

namespace lastseen::cli {
namespace {

ExitCode validate(Session& session) {
  const std::vector<Validation> files =
      validate_files(session.arguments.all("PATH"), session.loader, session.diagnostics);
  const std::string text =
      session.arguments.has("--json") ? validation_json_text(files, session.diagnostics) : validation_text(files);
  for (const Validation& file : files) session.diagnostics.merge(file.diagnostics);
  session.show_diagnostics();
  print(text);
  return session.diagnostics.failed() ? kBadInput : kDone;
}

}  // namespace

Command validate_command() {
  return {"validate",
          "Check files without running them, and show how each recording was read",
          "lastseen validate scenarios presets/guard.yaml",
          {{"PATH", AtLeastOne, "", "Scenarios, presets, levels, studies, export maps or folders"},
           json_option(),
           jobs_option()},
          validate};
}

}  // namespace lastseen::cli
