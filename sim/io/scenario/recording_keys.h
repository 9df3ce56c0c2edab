#pragma once

#include "io/recording/to_path.h"
#include "io/scenario/loader.h"
#include "io/scenario/scenario_spec.h"

namespace lastseen {

/// A scenario's `recording`.
struct RecordingKeys {
  Key<std::string> file;
  TableLayout layout;
  RecordingOptions options;
  ReplayOptions replay;
  bool has_max_speed = false;
};

/// None after a mistake.
std::optional<RecordingKeys> recording_keys_of(const Key<RecordingSpec>& spec, Actor::Kind of, const Values& values);

/// The file that the keys name, from a scenario in `folder`. Throws InputError.
RecordingLoader::File open_recording(const RecordingKeys& keys, const std::filesystem::path& folder, Loader& loader);

}  // namespace lastseen
