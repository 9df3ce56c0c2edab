#include "io/level/engine_names.h"

#include <fmt/format.h>

#include <map>

#include "core/lists.h"
#include "io/text/diagnostics.h"
#include "io/text/name_pattern.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

struct Convention {
  std::string_view pattern;
  std::string_view meaning;
  /// In the engine. If not, it is not there at all.
  bool blocks_walking = false;
};

constexpr std::string_view kHull = "a collision hull";
// A suffix need not come last, as Blender calls a copy 'Wall-noimp.001'.
constexpr std::array<Convention, 10> kConventions{{{"UCX_*", kHull, true},
                                                   {"UBX_*", kHull, true},
                                                   {"UCP_*", kHull, true},
                                                   {"USP_*", kHull, true},
                                                   {"*colonly*", "only for collision", true},
                                                   {"*-noimp*", "not to be imported"},
                                                   {"*_noimp", "not to be imported"},
                                                   {"*-occonly*", "an occluder"},
                                                   {"*-navmesh*", "a navmesh"},
                                                   {"*trigger*", "a trigger"}}};

/// Null if it follows none.
const Convention* convention_of(const std::string& name) {
  return find_item(kConventions, true, [&](const Convention& each) { return matches_pattern(each.pattern, name); });
}

/// Of a name such as 'Rock_LOD2'.
struct Detail {
  std::string model;
  char rank = 0;
};

std::optional<Detail> detail_of(std::string_view name) {
  constexpr std::string_view kMark = "_lod";
  const std::string lower = lower_case(name);
  const size_t mark = lower.rfind(kMark);
  const char rank = mark == std::string::npos ? '\0' : lower[mark + kMark.size()];
  return is_digit(rank) ? std::optional(Detail{lower.substr(0, mark), rank}) : std::nullopt;
}

/// For each of `names` that is a model's lower level of detail, a pattern that picks it. A model that is there only in
/// low detail is a wall like any other, and no pattern may pick that.
std::map<std::string, std::string> lower_details(const std::set<std::string>& names, const std::set<std::string>& all) {
  std::map<std::string, char> finest;
  for (const std::string& name : all) {
    if (const std::optional<Detail> detail = detail_of(name)) {
      char& rank = finest.try_emplace(detail->model, detail->rank).first->second;
      rank = std::min(rank, detail->rank);
    }
  }
  std::set<char> needed;
  for (const auto& [model, rank] : finest) needed.insert(rank);
  std::map<std::string, std::string> patterns;
  for (const std::string& name : names) {
    const std::optional<Detail> detail = detail_of(name);
    if (!detail || detail->rank == finest.at(detail->model)) continue;
    patterns[name] = fmt::format(
        "{}_LOD{}*", needed.contains(detail->rank) ? name.substr(0, detail->model.size()) : "*", detail->rank);
  }
  return patterns;
}

}  // namespace

bool is_named_as_a_hull(const std::string& name) {
  const Convention* convention = convention_of(name);
  return convention != nullptr && convention->meaning == kHull;
}

void EngineNames::add(std::span<const std::string> names, bool hidden) {
  add_ruled(names);
  (hidden ? hidden_ : shown_).insert(names.begin(), names.end());
}

void EngineNames::add_ruled(std::span<const std::string> names) {
  all_.insert(names.begin(), names.end());
  has_drawn_walls_ = has_drawn_walls_ || std::ranges::none_of(names, convention_of);
}

EngineNames::Advice EngineNames::advice() const {
  Advice advice;
  std::set<std::string_view> meanings;
  size_t found = 0;
  const auto note = [&](const std::string& name, const Convention& convention) {
    // A hidden collision hull is read as its engine reads it. In a file of hulls alone, they are the walls.
    if (convention.blocks_walking && (!shown_.contains(name) || !has_drawn_walls_)) return;
    ++found;
    (convention.blocks_walking ? advice.see_through : advice.ignore).emplace(convention.pattern);
    if (meanings.insert(convention.meaning).second)
      advice.examples.push_back(fmt::format("{} ({})", in_quotes(name), convention.meaning));
  };
  std::set<std::string> names = shown_;
  names.insert(hidden_.begin(), hidden_.end());
  const std::map<std::string, std::string> lower = lower_details(names, all_);
  for (const std::string& name : names) {
    if (const Convention* convention = convention_of(name)) {
      note(name, *convention);
    } else if (const auto pattern = lower.find(name); pattern != lower.end()) {
      note(name, {pattern->second, "a lower level of detail"});
    }
  }
  if (found > meanings.size()) advice.examples.push_back(counted(found - meanings.size(), "more name"));
  return advice;
}

}  // namespace lastseen
