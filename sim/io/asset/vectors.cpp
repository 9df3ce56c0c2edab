#include "io/asset/vectors.h"

#include <fmt/format.h>

#include "io/text/text.h"

namespace lastseen {
namespace {

/// The numbers that share a name but for its last part.
struct VectorParts {
  std::string name;
  std::array<const AssetValue*, 3> axes{};
  bool has_more = false;
};

/// In the file's order. `axes` are the endings of the three numbers' names, and then that of a fourth.
std::vector<VectorParts> group_inmappeds(const FieldParts& parts, const std::array<std::string_view, 4>& axes) {
  std::vector<VectorParts> groups;
  std::map<std::string, size_t> known;
  for (const auto& [rest, value] : parts) {
    const std::string name = lower_case(rest);
    const auto axis = static_cast<size_t>(
        std::ranges::find_if(axes, [&](std::string_view ending) { return name.ends_with(ending); }) - axes.begin());
    if (axis == axes.size()) continue;
    const auto [entry, is_new] = known.try_emplace(rest.substr(0, rest.size() - axes[axis].size()), groups.size());
    if (is_new) groups.push_back({entry->first});
    VectorParts& group = groups[entry->second];
    group.has_more |= axis == 3;
    if (axis < 3) group.axes[axis] = value;
  }
  std::erase_if(groups, [](const VectorParts& group) { return group.has_more; });
  return groups;
}

std::string without_indices(std::string name) {
  for (size_t open = 0; (open = name.find('[', open)) != std::string::npos; ++open)
    name.erase(open + 1, name.find(']', open) - open - 1);
  return name;
}

void keep_overridden_items(std::vector<VectorParts>& groups, const FieldParts& parts, const FieldName& name) {
  std::map<std::string_view, const VectorParts*> by_item;
  for (const VectorParts& group : groups)
    by_item[std::string_view(group.name).substr(0, group.name.find(']') + 1)] = &group;
  std::vector<VectorParts> items;
  for (size_t index = 0, length = overridden_length(parts, name); index < length; ++index) {
    const std::string item = fmt::format("[{}]", index);
    // One without a vector is refused for its first missing number.
    items.push_back(by_item.contains(item) ? *by_item[item] : VectorParts{item});
  }
  groups = std::move(items);
}

bool is_relative_to_parent(std::string_view field) {
  return field.starts_with("m_LocalPosition.") || field.starts_with("transform.") || field.starts_with("_data.points");
}

}  // namespace

AssetVectors read_vectors(const AssetFile& asset, const FieldName& name) {
  const FieldParts parts = find_parts(asset, name);
  if (parts.empty() && find_value(asset, name) == nullptr) throw missing_field(asset, name, "vector");
  std::vector<VectorParts> groups = group_inmappeds(parts, {".x", ".y", ".z", ".w"});
  if (groups.empty()) groups = group_inmappeds(parts, {"[0]", "[1]", "[2]", "[3]"});
  if (groups.empty()) {
    const bool refers =
        !parts.empty() && (parts.front().first.ends_with(".fileID") || parts.front().second->text.empty());
    throw InputError(name.place, "{} is no vector of x, y and z, nor a list of them{}", in_quotes(name.text),
                     refers ? "; for the objects that it refers to, use 'nodes'" : "");
  }
  for (const VectorParts& group : groups) {
    if (without_indices(group.name) == without_indices(groups.front().name)) continue;
    throw InputError(name.place, "{} holds both {} and {}; name one of them", in_quotes(name.text),
                     in_quotes(groups.front().name), in_quotes(group.name));
  }
  const bool overrides = asset.is_unity_override(*parts.front().second);
  AssetVectors read{.is_list = groups.front().name.find('[') != std::string::npos};
  if (overrides && read.is_list) keep_overridden_items(groups, parts, name);
  for (const VectorParts& group : groups) {
    std::array<double, 3> numbers{};
    for (size_t axis = 0; axis < 3; ++axis) {
      const AssetValue* value = group.axes[axis];
      const std::optional<double> number = value != nullptr ? parse_number(value->text) : std::nullopt;
      if (!number) {
        throw InputError(name.place, "{} has no number for {}{}", in_quotes(name.text + group.name), "xyz"[axis],
                         overrides ? ", which is left to its prefab" : "");
      }
      numbers[axis] = *number;
      read.of_transform = is_relative_to_parent(value->field);
      if (read.of_transform) read.moved_by = asset.object_of(*value)->moved_by;
    }
    read.vectors.push_back({numbers[0], numbers[1], numbers[2]});
  }
  return read;
}

}  // namespace lastseen
