#include "io/level/navmesh_store.h"

#include <fmt/format.h>

#include "io/files/input_file.h"
#include "io/files/output_file.h"
#include "io/files/packed_bytes.h"
#include "io/files/platform.h"
#include "io/text/hash.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kExtension = ".lastseen-navmesh";

/// All that the tiles depend on. The build makes the bake's version from its sources and libraries.
std::string key_of(const Level& level, const BakeSettings& settings) {
  // Fails to compile when the settings gain a field that the key lacks.
  const auto& [cell_m, cell_height_m, radius_cells, height_cells, climb_cells, slope_deg] = settings;
  return fmt::format("format: 1, bake: {}, level: {:016x} {}, body: {} {} {} {} {} {}", bake_version(),
                     level.fingerprint(), level.geometry().triangles.size(), cell_m, cell_height_m, radius_cells,
                     height_cells, climb_cells, slope_deg);
}

}  // namespace

std::optional<NavMeshStore> NavMeshStore::of_user() {
  if (const std::optional<std::string> named = platform::environment_value("LASTSEEN_CACHE"))
    return lower_case(*named) == "off" ? std::nullopt : std::optional(NavMeshStore(*named, {}));
  const std::optional<fs::path> folder = platform::user_cache_folder();
  return folder ? std::optional(NavMeshStore(*folder / "lastseen", {})) : std::nullopt;
}

fs::path NavMeshStore::path_of(std::string_view key) const {
  return folder_ / fmt::format("{:016x}{}", hash_bytes(key), kExtension);
}

std::optional<Bake> NavMeshStore::find(const Level& level, const BakeSettings& settings) const {
  const std::string key = key_of(level, settings);
  const fs::path path = path_of(key);
  try {
    if (!fs::is_regular_file(path)) return std::nullopt;
    const std::string file = read_bytes(path, {}, limits_.bytes);
    std::string_view bytes = file;
    const auto checksum = packed::take<std::uint64_t>(bytes);
    if (checksum != hash_bytes(bytes) || packed::take<std::string>(bytes) != key) return std::nullopt;
    std::error_code read_only;
    fs::last_write_time(path, fs::file_time_type::clock::now(), read_only);
    return packed::take<Bake>(bytes);
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

void NavMeshStore::keep(const Level& level, const BakeSettings& settings, const Bake& bake) const {
  const std::string key = key_of(level, settings);
  std::string body;
  packed::add(body, key);
  packed::add(body, bake);
  std::string checksum;
  packed::add(checksum, hash_bytes(body));
  if (checksum.size() + body.size() > limits_.bytes) return;
  try {
    OutputFile file(path_of(key));
    file.write(checksum);
    file.write(body);
    file.commit();
    trim();
  } catch (const std::exception&) {
    return;
  }
}

void NavMeshStore::trim() const {
  std::vector<std::tuple<fs::file_time_type, std::uintmax_t, fs::path>> entries;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_)) {
    if (entry.path().extension() != kExtension) continue;
    std::error_code gone;
    const fs::file_time_type used = entry.last_write_time(gone);
    if (const std::uintmax_t bytes = entry.file_size(gone); !gone) entries.emplace_back(used, bytes, entry.path());
  }
  std::ranges::sort(entries, std::greater());
  Limits taken{0, 0};
  for (const auto& [used, bytes, path] : entries) {
    taken = {taken.bytes + bytes, taken.entries + 1};
    std::error_code gone;
    if (taken.bytes > limits_.bytes || taken.entries > limits_.entries) fs::remove(path, gone);
  }
}

}  // namespace lastseen
