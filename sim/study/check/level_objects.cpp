#include "study/check/level_objects.h"

#include <fmt/format.h>

#include "io/files/input_file.h"
#include "io/json/json.h"
#include "io/json/read_json.h"
#include "io/text/hash.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kObjectsStart = "level-";
constexpr std::string_view kObjectsEnd = ".objects.json";

/// An object, a door, a mover, a volume or a link.
struct ListedObject {
  std::string name;
  /// Of its shape, its place and what it blocks.
  std::string hash;
  Box bounds;
};

std::vector<ListedObject> objects_of(const Geometry& geometry) {
  std::vector<std::vector<size_t>> triangles(geometry.objects.size());
  for (size_t index = 0; index < geometry.triangles.size(); ++index)
    triangles[static_cast<size_t>(geometry.triangles[index].object)].push_back(index);
  std::vector<ListedObject> listed_objects;
  const auto add = [&](const std::string& name, const Geometry& alone, const Box& bounds) {
    listed_objects.push_back({printable(name), digest_text(alone.fingerprint()), bounds});
  };
  for (size_t object = 0; object < triangles.size(); ++object) {
    Geometry alone{.objects = {geometry.objects[object]}};
    Box bounds;
    for (const size_t index : triangles[object])
      bounds.include_all(alone.triangles.emplace_back(Triangle{geometry.triangles[index].corners}).corners);
    if (!bounds.empty()) add(geometry.objects[object].name, alone, bounds);
  }
  for (const Door& door : geometry.doors) add(door.id, {.doors = {door}}, door.box);
  for (const Mover& mover : geometry.movers) add(mover.id, {.movers = {mover}}, mover.swept);
  for (const Volume& volume : geometry.volumes) add(volume.name, {.volumes = {volume}}, volume.box);
  for (const Area& area : geometry.areas) add(area.name, {.areas = {area}}, area.box);
  for (size_t number = 0; const auto& link : geometry.links)
    add(fmt::format("link {}", ++number), {.links = {link}}, Box().include_all(std::array{link.from, link.to}));
  return listed_objects;
}

std::optional<std::vector<ListedObject>> read_objects(const fs::path& path) try {
  const Json root = read_json(read_level_objects_text(path));
  const auto point = [](const Json& json) { return Vec3{json.at(0), json.at(1), json.at(2)}; };
  std::vector<ListedObject> objects;
  for (const Json& entry : root.at("objects").get_ref<const Json::array_t&>())
    objects.push_back({entry.at("name"), entry.at("hash"), {point(entry.at("min")), point(entry.at("max"))}});
  return objects;
} catch (const BrokenJson&) {
  return std::nullopt;
} catch (const Json::exception&) {
  return std::nullopt;
}

/// Takes the objects that are alike in `key` out of both lists, in pairs, and hands each pair to `take`.
template <typename Take>
void pair_off(std::vector<ListedObject>& before, std::vector<ListedObject>& now, std::string ListedObject::* key,
              const Take& take) {
  std::multimap<std::string_view, size_t> waiting;
  for (size_t index = 0; index < before.size(); ++index) waiting.emplace(before[index].*key, index);
  std::vector<bool> paired(before.size());
  std::erase_if(now, [&](const ListedObject& object) {
    const auto match = waiting.lower_bound(object.*key);
    if (match == waiting.end() || match->first != object.*key) return false;
    take(before[match->second], object);
    paired[match->second] = true;
    waiting.erase(match);
    return true;
  });
  std::erase_if(before,
                [&](const ListedObject& object) { return paired[static_cast<size_t>(&object - before.data())]; });
}

std::vector<ObjectChange> changes_between(std::vector<ListedObject> before, std::vector<ListedObject> now) {
  constexpr double kSameM = 0.001;
  std::vector<ObjectChange> changes;
  // First, as an unnamed box gets another number when one is put before it.
  pair_off(before, now, &ListedObject::hash, [](const ListedObject& /*was*/, const ListedObject& /*is*/) {});
  pair_off(before, now, &ListedObject::name, [&](const ListedObject& was, const ListedObject& is) {
    const double moved_m = distance(was.bounds.centre(), is.bounds.centre());
    const bool only_moved = moved_m > kSameM && distance(was.bounds.size(), is.bounds.size()) <= kSameM;
    changes.push_back(only_moved ? ObjectChange{is.name, ObjectChange::Kind::Moved, moved_m} : ObjectChange{is.name});
  });
  for (const ListedObject& object : now) changes.push_back({object.name, ObjectChange::Kind::Added});
  for (const ListedObject& object : before) changes.push_back({object.name, ObjectChange::Kind::Removed});
  return changes;
}

}  // namespace

std::string ObjectChange::text() const {
  constexpr std::array<std::string_view, kKindNames.size()> kWords{"moved", "changed", "is new", "is gone"};
  return fmt::format("{} {}{}", name.empty() ? "an unnamed object" : in_quotes(name), kWords[static_cast<size_t>(kind)],
                     kind == Kind::Moved ? fmt::format(" {} m", format_number(round_to_parts(distance_m, 1000))) : "");
}

fs::path level_objects_path(const fs::path& folder, std::string_view level_hash) {
  return folder / fmt::format("{}{}{}", kObjectsStart, level_hash, kObjectsEnd);
}

std::vector<std::string> listed_level_hashes(const fs::path& folder) {
  std::vector<std::string> hashes;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    const std::string name = entry.path().filename().string();
    if (name.starts_with(kObjectsStart) && name.ends_with(kObjectsEnd))
      hashes.push_back(name.substr(kObjectsStart.size(), name.size() - kObjectsStart.size() - kObjectsEnd.size()));
  }
  return hashes;
}

std::string level_objects_text(const Geometry& geometry) {
  const auto write = [](const ListedObject& object) {
    return written({{"name", object.name},
                    {"hash", object.hash},
                    {"min", position_json(object.bounds.min, Frame::Native)},
                    {"max", position_json(object.bounds.max, Frame::Native)}});
  };
  return joined_object({{"format", kFormatVersion}, {"objects", by_line(mapped(objects_of(geometry), write))}}).text +
         '\n';
}

std::string read_level_objects_text(const fs::path& path) try {
  constexpr size_t kMostObjectBytes = size_t{256} << 20U;
  return read_text(path, SourceLocation::of_file(path), kMostObjectBytes);
} catch (const InputError&) {
  return {};
}

std::optional<std::vector<ObjectChange>> object_changes(const fs::path& folder, const std::string& hash_before,
                                                        const Geometry& now) {
  // The hash comes from a file, and must not lead out of the folder.
  if (hash_before.find_first_not_of("0123456789abcdef") != std::string::npos) return std::nullopt;
  auto before = read_objects(level_objects_path(folder, hash_before));
  return before ? std::optional(changes_between(std::move(*before), objects_of(now))) : std::nullopt;
}

}  // namespace lastseen
