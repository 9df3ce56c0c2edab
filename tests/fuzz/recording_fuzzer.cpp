// A recording's file. A first line that starts with `!` is not part of it, and holds the keys of `recording`.
// One that speaks of a yaw is an enemy's.

#include "fuzzing.h"
#include "io/files/input_file.h"

namespace lastseen::fuzzing {

void fuzz(const std::string& bytes) {
  const size_t start = bytes.starts_with('!') ? bytes.find('\n') + 1 : 0;
  const std::string keys = start > 0 ? decode_text(bytes.substr(1, start - 2), {}) : "";
  scratch_file("log", std::string_view(bytes).substr(start));
  Diagnostics diagnostics;
  const std::string recorded = "[{recording: {file: log, " + keys + "}}]";
  const std::string actors = bytes.find("yaw") != std::string::npos ? recorded + ", players: [{at: [0, 0, 0]}]"
                                                                    : "[{at: [0, 0, 0]}], players: " + recorded;
  if (const auto scenario = parse_yaml("{level: any, duration_s: 0.2, enemies: " + actors + "}", {}, diagnostics))
    play_scenario(*scenario);
}

}  // namespace lastseen::fuzzing
