#include "io/scenario/schema.h"
#include "session.h"

namespace lastseen::cli {
namespace {

ExitCode show_schema(Session& session) {
  const std::optional<size_t> kind = session.choice("KIND", kSchemaKindNames);
  session.stop_if_failed();
  const bool keys = session.arguments.has("--keys");
  if (keys && static_cast<FileKind>(*kind) == FileKind::Preset)
    throw InputError({}, "'lastseen preset --keys' prints a preset's keys");
  print(keys ? scenario_key_tables() : schema_text(static_cast<FileKind>(*kind)));
  return kDone;
}

}  // namespace

Command schema_command() {
  return {"schema",
          "Print the JSON Schema of a kind of file, for editors",
          "lastseen schema scenario > scenario.json",
          {{"KIND", Option::Count::Required, "", "scenario, preset or level"},
           {"--keys", Option::Count::Flag, "", "Print the keys of scenarios and levels as Markdown tables instead"}},
          show_schema};
}

}  // namespace lastseen::cli
