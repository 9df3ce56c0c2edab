#include "world/navmesh_cache.h"

#include <algorithm>

namespace lastseen {

std::shared_ptr<NavMeshCache::Entry> NavMeshCache::entry_for(const std::shared_ptr<const Level>& level,
                                                             const BakeSettings& settings) {
  constexpr size_t kAlwaysKept = 8;
  constexpr size_t kMostKept = 64;
  constexpr size_t kMostBytes = size_t{64} << 20U;
  const std::scoped_lock lock(mutex_);
  Entries& entries = levels_[level];
  auto found = std::ranges::find(entries, settings, &Entry::settings);
  if (found == entries.end()) {
    found = entries.insert(found, std::make_shared<Entry>());
    (*found)->settings = settings;
  }
  std::rotate(entries.begin(), found, found + 1);
  size_t kept = 0;
  for (size_t bytes = 0; kept < std::min(entries.size(), kMostKept); ++kept) {
    bytes += entries[kept]->bytes;
    if (kept >= kAlwaysKept && bytes > kMostBytes) break;
  }
  entries.resize(kept);
  return entries.front();
}

std::shared_ptr<const NavMesh> NavMeshCache::get(const std::shared_ptr<const Level>& level, const BodySettings& body) {
  const std::shared_ptr<Entry> entry = entry_for(level, bake_settings_for(body));
  std::call_once(entry->baked, [&] {
    try {
      Bake bake = source_(*level, entry->settings);
      size_t bytes = 0;
      for (const std::vector<unsigned char>& tile : bake.tiles) bytes += tile.size();
      entry->navmesh = std::make_shared<NavMesh>(*level, entry->settings, std::move(bake));
      const std::scoped_lock lock(mutex_);
      entry->bytes = bytes;
    } catch (...) {
      entry->failure = std::current_exception();
    }
  });
  if (entry->failure) std::rethrow_exception(entry->failure);
  return entry->navmesh;
}

std::vector<std::shared_ptr<const NavMesh>> NavMeshCache::held(const std::shared_ptr<const Level>& level) {
  std::vector<std::shared_ptr<const NavMesh>> navmeshes;
  for (const std::shared_ptr<Entry>& entry : levels_[level]) {
    if (entry->navmesh) navmeshes.push_back(entry->navmesh);
  }
  std::ranges::sort(navmeshes, [](const auto& a, const auto& b) { return a->settings() < b->settings(); });
  return navmeshes;
}

}  // namespace lastseen
