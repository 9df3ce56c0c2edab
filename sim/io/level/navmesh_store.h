#pragma once

#include <filesystem>

#include "world/bake/navmesh_bake.h"

namespace lastseen {

/// Baked tiles on disk, shared by all of a user's commands. A failure to read or write only costs a bake.
/// Any number of threads and processes may use one folder.
class NavMeshStore {
 public:
  /// Beyond either, the entries that have gone unused for longest are removed.
  struct Limits {
    std::uintmax_t bytes = std::uintmax_t{1} << 30U;
    size_t entries = 1000;
  };

  NavMeshStore(std::filesystem::path folder, Limits limits) : folder_(std::move(folder)), limits_(limits) {}
  /// In the folder that `LASTSEEN_CACHE` names, or else the user's own. None if that is `off`, or there is no folder.
  static std::optional<NavMeshStore> of_user();

  /// None if the entry is missing or damaged.
  std::optional<Bake> find(const Level& level, const BakeSettings& settings) const;
  void keep(const Level& level, const BakeSettings& settings, const Bake& bake) const;

 private:
  std::filesystem::path path_of(std::string_view key) const;
  void trim() const;

  std::filesystem::path folder_;
  Limits limits_;
};

/// A hash of all the code that can change a bake. The build writes it.
const char* bake_version();

}  // namespace lastseen
