#include "io/asset/vectors.h"

#include <fmt/format.h>

#include "core/lists.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

constexpr std::array<std::string_view, 4> kNamedAxes{".x", ".y", ".z", ".w"};

/// The numbers that share a name but for its last part, or one reference.
struct VectorParts {
  std::string name;
  std::array<const AssetValue*, 3> axes{};
  bool has_more = false;
};

/// In the file's order. `axes` are the endings of the three numbers' names, and then that of a fourth.
std::vector<VectorParts> group_into_vectors(const FieldParts& parts, const std::array<std::string_view, 4>& axes) {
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

/// Refuses items that hold several, and puts an instance's overrides in order.
void make_one_list(std::vector<VectorParts>& groups, const FieldParts& parts, const AssetFile& asset,
                   const FieldName& name) {
  for (const VectorParts& group : groups) {
    if (without_indices(group.name) == without_indices(groups.front().name)) continue;
    throw InputError(name.place, "{} holds both {} and {}; name one of them", in_quotes(name.text),
                     in_quotes(groups.front().name), in_quotes(group.name));
  }
  if (!asset.is_unity_override(*parts.front().second) || groups.front().name.find('[') == std::string::npos) return;
  std::map<std::string_view, const VectorParts*> by_item;
  for (const VectorParts& group : groups)
    by_item[std::string_view(group.name).substr(0, group.name.find(']') + 1)] = &group;
  // A prefab cannot refer to a scene's objects, so none of those is left to it.
  const AssetValue* first = groups.front().axes[0];
  const bool is_whole =
      first != nullptr && first->refers_to && !contains(parts, ".Array.size", &FieldParts::value_type::first);
  std::vector<VectorParts> items;
  for (size_t index = 0, length = is_whole ? groups.size() : overridden_length(parts, name); index < length; ++index) {
    const std::string item = fmt::format("[{}]", index);
    // One that is missing is refused later.
    items.push_back(by_item.contains(item) ? *by_item[item] : VectorParts{item});
  }
  groups = std::move(items);
}

Vec3 vector_of(const VectorParts& group, bool is_override, const FieldName& name) {
  const auto number = [&](size_t axis) {
    const AssetValue* value = group.axes.at(axis);
    if (const std::optional<double> read = value != nullptr ? parse_number(value->text) : std::nullopt) return *read;
    throw InputError(name.place, "{} has no number for {}{}", in_quotes(name.text + group.name), "xyz"[axis],
                     is_override ? ", which is left to its prefab" : "");
  };
  return {number(0), number(1), number(2)};
}

class SceneReader {
 public:
  SceneReader(const AssetFile& asset, const FieldName& name) : asset_(asset), name_(name) {}

  AssetVectors read;

  /// `user` is what leads to it, in words.
  Transform world_of(size_t start, const std::string& user) {
    using enum SceneNode::Lacks;
    Transform world;
    size_t depth = 0;
    for (std::optional<size_t> index = start; index; index = asset_.scene()[*index].parent) {
      const SceneNode& node = asset_.scene()[*index];
      if (++depth > asset_.scene().size()) throw InputError(name_.place, in_quotes(node.name) + " is its own parent");
      if (node.lacks == Place) throw lacking(node, user + (depth == 1 ? " is" : " lies under"), "place");
      if (node.lacks == RootTransform || (node.lacks == RootScale && depth > 1)) {
        read.warnings.insert(fmt::format("{} takes its {} from {}, which is not read; it is taken to be {}",
                                         in_quotes(node.name), node.lacks == RootScale ? "scale" : "transform",
                                         node.source, node.lacks == RootScale ? "1" : "at its parent's origin"));
      }
      world = node.within_parent.after(world);
    }
    if (std::isfinite(length(world.origin + world.x + world.y + world.z))) return world;
    throw InputError(name_.place, user + " has a transform that is not a number");
  }

  void add_node(size_t index, const std::string& user) {
    const Transform world = world_of(index, user);
    Transform turn = asset_.scene()[index].has_lens ? world.orthonormalized() : world;
    // Unity faces by the turns alone.
    if (asset_.format() == AssetFormat::Unity) {
      turn = {};
      for (std::optional<size_t> above = index; above; above = asset_.scene()[*above].parent)
        turn = asset_.scene()[*above].within_parent.unscaled().after(turn);
    }
    read.items.push_back({world.origin, "the object " + in_quotes(asset_.scene()[index].name), turn});
  }

  void follow(size_t index, const std::string& user) {
    const SceneNode& node = asset_.scene()[index];
    if (node.lacks == SceneNode::Lacks::Curve) throw lacking(node, user + " is", "curve");
    if (!node.curve) return add_node(index, user);
    FieldParts parts;
    for (const AssetValue& value : asset_.values()) {
      if (value.object == node.curve && value.field.starts_with("_data.points"))
        parts.emplace_back(value.field, &value);
    }
    const Transform world = world_of(index, user);
    const std::vector<VectorParts> points = group_into_vectors(parts, kNamedAxes);
    if (points.empty()) throw InputError(name_.place, "the curve of {} has no points", in_quotes(node.name));
    for (size_t point = 0; point < points.size(); ++point) {
      read.items.push_back({world.point(vector_of(points[point], false, name_)),
                            fmt::format("point {} of {}", point, in_quotes(node.name))});
    }
  }

  InputError lacking(const SceneNode& node, const std::string& user, std::string_view what) const {
    if (node.name.empty()) return {name_.place, user + " empty"};
    if (node.source.empty())
      return {name_.place, fmt::format("{} {}, which is no object of this scene", user, in_quotes(node.name))};
    return {name_.place, fmt::format("{} {}, whose {} is in another file, {}; export the level, and take its 'node'",
                                     user, in_quotes(node.name), what, node.source)};
  }

 private:
  const AssetFile& asset_;
  const FieldName& name_;
};

AssetVectors read_references(const AssetFile& asset, const FieldName& name, const FieldParts& parts) {
  std::vector<VectorParts> groups;
  for (const auto& [rest, value] : parts) {
    if (value->refers_to) groups.push_back({rest, {value}});
  }
  if (groups.empty()) {
    throw InputError(name.place,
                     "{} is no vector of x, y and z, no reference to an object of the scene, nor a list of those",
                     in_quotes(name.text));
  }
  make_one_list(groups, parts, asset, name);
  SceneReader scene(asset, name);
  for (size_t index = 0; index < groups.size(); ++index) {
    const std::string user = in_quotes(groups.size() > 1 ? fmt::format("{}[{}]", name.text, index) : name.text);
    const AssetValue* value = groups[index].axes[0];
    if (value == nullptr || !value->refers_to) throw InputError(name.place, user + " refers to nothing in this scene");
    scene.follow(*value->refers_to, user);
    const SceneNode& node = asset.scene()[*value->refers_to];
    if (groups.size() == 1 && !node.curve && node.children.size() > 1) scene.read.group = node.name;
  }
  return scene.read;
}

}  // namespace

AssetVectors read_vectors(const AssetFile& asset, const FieldName& name) {
  const AssetValue* single = asset.format() == AssetFormat::Godot ? find_value(asset, name) : nullptr;
  if (single != nullptr && single->refers_to) return read_references(asset, name, {{"", single}});
  const FieldParts parts = find_parts(asset, name);
  if (parts.empty() && find_value(asset, name) == nullptr) throw missing_field(asset, name, "vector");
  std::vector<VectorParts> groups = group_into_vectors(parts, kNamedAxes);
  const bool refers = std::ranges::any_of(parts, [](const auto& part) { return part.second->refers_to.has_value(); });
  // An instance's reference to nothing has an empty value and no more.
  if (groups.empty() && !refers && contains(parts, "", [](const auto& part) { return part.second->text; }))
    throw InputError(name.place, in_quotes(name.text) + " is empty, or refers to nothing");
  if (groups.empty() && !refers) groups = group_into_vectors(parts, {"[0]", "[1]", "[2]", "[3]"});
  if (groups.empty()) return read_references(asset, name, parts);
  make_one_list(groups, parts, asset, name);

  const AssetValue& first = *parts.front().second;
  const std::optional<size_t> node = first.object ? asset.object_of(first)->node : std::nullopt;
  const bool is_list = groups.front().name.find('[') != std::string::npos;
  SceneReader scene(asset, name);
  for (const VectorParts& group : groups) {
    Vec3 at = vector_of(group, asset.is_unity_override(first), name);
    const std::string& field = group.axes[0]->field;
    if (node && (field == "m_LocalPosition.x" || field == "transform.origin.x")) {
      scene.add_node(*node, in_quotes(name.text));
      continue;
    }
    if (node && field.starts_with("_data.points")) at = scene.world_of(*node, in_quotes(name.text)).point(at);
    scene.read.items.push_back(
        {at,
         "the field " + in_quotes(is_list ? fmt::format("{}[{}]", name.text, scene.read.items.size()) : name.text)});
  }
  return scene.read;
}

AssetVectors read_children(const AssetFile& asset, const FieldName& name) {
  const SceneNode& parent = asset.scene()[find_scene_node(asset, name)];
  SceneReader scene(asset, name);
  if (!parent.source.empty()) throw scene.lacking(parent, "this is", "list of children");
  if (parent.children.empty()) throw InputError(name.place, in_quotes(name.text) + " has no children");
  for (const size_t child : parent.children) scene.add_node(child, "a child of " + in_quotes(name.text));
  return scene.read;
}

}  // namespace lastseen
