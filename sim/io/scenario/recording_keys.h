#pragma once

#include "io/recording/to_path.h"
#include "io/scenario/loader.h"

namespace lastseen {

inline constexpr std::array<std::string_view, 2> kSnapNames{"none", "floor"};

/// A scenario's `recording`.
struct RecordingKeys {
  const Node* file = nullptr;
  TableLayout layout;
  RecordingOptions options;
  ReplayOptions replay;
  bool has_max_speed = false;
};

/// They refer to `node`. None after a mistake.
std::optional<RecordingKeys> read_recording_keys(const Node& node, Actor::Kind of, const Values& values);

/// The file that the keys name, from a scenario in `folder`. Throws InputError.
RecordingLoader::File open_recording(const RecordingKeys& keys, const std::filesystem::path& folder, Loader& loader);

}  // namespace lastseen
