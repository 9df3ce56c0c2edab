#pragma once

#include "io/asset/asset_file.h"
#include "io/level/level_file.h"
#include "io/preset/preset_file.h"
#include "io/recording/loader.h"
#include "run/simulator.h"

namespace lastseen {

/// What reading many scenarios shares: each level and preset is read once. One thread at a time may use it.
class Loader {
 public:
  explicit Loader(NavMeshCache& navmeshes) : navmeshes_(navmeshes), simulator_(navmeshes) {}

  LevelLoader& levels() { return levels_; }
  Simulator& simulator() { return simulator_; }
  RecordingLoader& recordings() { return recordings_; }
  /// `reference` is a shipped name, or a path relative to `folder`. Null after a mistake.
  const PresetDraft* preset(std::string_view reference, const std::filesystem::path& folder,
                            const SourceLocation& named_at, Diagnostics& diagnostics);
  /// Throws InputError.
  const AssetFile& asset(const std::filesystem::path& path, const SourceLocation& named_at);
  /// Null, with a message at `level_place`, if the level cannot be baked. Warns there of ground that the bake lost.
  std::shared_ptr<World> world(const std::shared_ptr<const Level>& level, const BodySettings& body,
                               const SourceLocation& level_place, const Values& values);
  /// The same warnings for the bodies that only runs have asked for, as in a sweep. Call it once they are over.
  void warn_of_other_bodies(Diagnostics& diagnostics);

  void note_read(const std::filesystem::path& path) { files_read_.push_back(path); }
  /// Whether writing to `path` would destroy an input.
  bool has_read(const std::filesystem::path& path) const;

 private:
  /// What has been said of a level's bakes.
  struct BakeNotes {
    std::shared_ptr<const Level> level;
    SourceLocation place;
    Frame frame = Frame::Native;
    std::set<BakeSettings> bodies;
    std::set<std::string> subjects;
  };

  static void warn_of_bake(World& world, BakeNotes& notes, Diagnostics& diagnostics);

  NavMeshCache& navmeshes_;
  std::vector<BakeNotes> bake_notes_;
  Simulator simulator_;
  LevelLoader levels_;
  RecordingLoader recordings_;
  std::map<std::pair<std::string, std::filesystem::path>, PresetDraft> presets_;
  std::map<std::filesystem::path, AssetFile> assets_;
  std::vector<std::filesystem::path> files_read_;
};

}  // namespace lastseen
