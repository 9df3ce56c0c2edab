// A recording's file. A first line that starts with `!` is not part of it, and holds the keys of `recording`.

#include "fuzzing.h"
#include "io/files/input_file.h"

namespace lastseen::fuzzing {

void fuzz(const std::string& bytes) {
  const size_t start = bytes.starts_with('!') ? bytes.find('\n') + 1 : 0;
  const std::string keys = start > 0 ? decode_text(bytes.substr(1, start - 2), {}) : "";
  scratch_file("log", std::string_view(bytes).substr(start));
  Diagnostics diagnostics;
  const std::optional<Node> scenario = parse_yaml(
      "{level: any, duration_s: 0.2, enemies: [{at: [0, 0, 0]}], players: [{recording: {file: log, " + keys + "}}]}",
      {}, diagnostics);
  if (scenario) play_scenario(*scenario);
}

}  // namespace lastseen::fuzzing
