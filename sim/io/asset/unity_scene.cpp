#include <fmt/format.h>

#include <map>
#include <set>

#include "io/asset/readers.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

using UnityFields = std::map<std::string_view, std::string_view>;

std::string_view field_of(const UnityFields& fields, std::string_view name) {
  const auto found = fields.find(name);
  return found != fields.end() ? found->second : "";
}

Transform unity_transform_of(const UnityFields& fields) {
  const auto number = [&](const std::string& name, double usual) {
    return parse_number(field_of(fields, name)).value_or(usual);
  };
  const auto vector = [&](const std::string& name, double usual) {
    return Vec3{number(name + ".x", usual), number(name + ".y", usual), number(name + ".z", usual)};
  };
  return Transform::of_parts(vector("m_LocalScale", 1), vector("m_LocalRotation", 0), number("m_LocalRotation.w", 1),
                             vector("m_LocalPosition", 0));
}

class UnitySceneLinker {
 public:
  explicit UnitySceneLinker(AssetContents& contents) : contents_(contents), fields_(contents.objects.size()) {
    std::map<int, size_t> own_objects;
    for (const AssetValue& value : contents.values) {
      if (!value.object) continue;
      if (value.field.starts_with("m_")) fields_[*value.object][value.field] = value.text;
      if (contents.objects[*value.object].source_id.empty()) own_objects[value.document] = *value.object;
    }
    for (const AssetValue& value : contents.values) {
      if (value.object && own_objects.contains(value.document) && !contents.objects[*value.object].source_id.empty())
        overrides_[own_objects[value.document]].insert(*value.object);
    }
    for (const auto& [document, object] : own_objects) by_id_[contents.objects[object].id] = object;
  }

  void link() {
    for (const auto& [id, object] : by_id_) {
      if (fields_[object].contains("m_LocalPosition.x")) add_transform(object);
      if (fields_[object].contains("m_Modification.m_TransformParent.fileID")) add_instance(object);
    }
    for (const auto& [id, object] : by_id_) join_stand_in(object);
    for (const auto& [id, object] : by_id_) {
      const std::optional<size_t> owner = object_with(field_of(fields_[object], "m_GameObject.fileID"));
      if (owner && contents_.objects[*owner].node) contents_.objects[object].node = contents_.objects[*owner].node;
    }
    for (const auto& [node, object] : holders_) link_family(node, fields_[object]);
    link_references();
  }

 private:
  std::optional<size_t> object_with(std::string_view id) const {
    const auto found = by_id_.find(id);
    return found != by_id_.end() && id != "0" ? std::optional(found->second) : std::nullopt;
  }

  size_t add(SceneNode node) {
    contents_.scene.push_back(std::move(node));
    return contents_.scene.size() - 1;
  }

  size_t add_elsewhere(std::string name, std::string source) {
    return add({.name = std::move(name), .source = std::move(source), .lacks = SceneNode::Lacks::Place});
  }

  std::string name_of(size_t object) const {
    const AssetObject& named = contents_.objects[object];
    return named.names.empty() ? '&' + named.id : named.names.front();
  }

  size_t node_with(std::string_view id) {
    const std::optional<size_t> object = object_with(id);
    if (object && contents_.objects[*object].node) return *contents_.objects[*object].node;
    const auto [absent, is_new] = absent_.try_emplace(id);
    if (is_new) absent->second = add_elsewhere(id == "0" ? "" : fmt::format("fileID {}", id), "");
    return absent->second;
  }

  void add_transform(size_t object) {
    const size_t node = add({.name = name_of(object), .within_parent = unity_transform_of(fields_[object])});
    holders_.emplace_back(node, object);
    contents_.objects[object].node = node;
    if (const auto owner = object_with(field_of(fields_[object], "m_GameObject.fileID")))
      contents_.objects[*owner].node = node;
  }

  /// Unity always writes an instance's name, position and rotation, which is how its root is known.
  void add_instance(size_t instance) {
    const std::string source =
        fmt::format("the prefab with the GUID {}", field_of(fields_[instance], "m_SourcePrefab.guid"));
    const auto marks_of_root = [&](size_t object) {
      const auto has = [&](const char* field) { return fields_[object].contains(field); };
      if (!std::ranges::all_of(std::array{"m_LocalPosition.x", "m_LocalPosition.y", "m_LocalPosition.z"}, has))
        return 0L;
      return 1L + static_cast<long>(std::ranges::count_if(
                      std::array{"m_LocalRotation.w", "m_LocalEulerAnglesHint.x", "m_RootOrder"}, has));
    };
    const std::set<size_t>& parts = overrides_[instance];
    const size_t inside = add_elsewhere("a part of " + name_of(instance), source);
    contents_.objects[instance].node = inside;
    for (const size_t part : parts) contents_.objects[part].node = inside;
    const auto root = std::ranges::max_element(parts, {}, marks_of_root);
    if (root == parts.end() || marks_of_root(*root) == 0) return;
    const bool has_scale = std::ranges::all_of(std::array{"m_LocalScale.x", "m_LocalScale.y", "m_LocalScale.z"},
                                               [&](const char* field) { return fields_[*root].contains(field); });
    const size_t node = add({.name = name_of(instance),
                             .within_parent = unity_transform_of(fields_[*root]),
                             .source = source,
                             .lacks = has_scale ? SceneNode::Lacks::Nothing : SceneNode::Lacks::RootScale});
    holders_.emplace_back(node, instance);
    contents_.objects[*root].node = node;
    const auto is_named = [&](size_t part) { return fields_[part].contains("m_Name"); };
    if (std::ranges::count_if(parts, is_named) == 1)
      contents_.objects[*std::ranges::find_if(parts, is_named)].node = node;
  }

  /// A `stripped` document stands for an object of an instance.
  void join_stand_in(size_t object) {
    const std::optional<size_t> instance = object_with(field_of(fields_[object], "m_PrefabInstance.fileID"));
    if (!instance) return;
    contents_.objects[object].node = contents_.objects[*instance].node;
    for (const size_t part : overrides_[*instance]) {
      if (contents_.objects[part].source_id == field_of(fields_[object], "m_CorrespondingSourceObject.fileID"))
        contents_.objects[object].node = contents_.objects[part].node;
    }
  }

  void link_family(size_t node, const UnityFields& fields) {
    for (const char* key : {"m_Father.fileID", "m_Modification.m_TransformParent.fileID"}) {
      if (is_one_of(field_of(fields, key), {"", "0"})) continue;
      const size_t parent = node_with(field_of(fields, key));
      contents_.scene[node].parent = parent;
    }
    for (size_t index = 0; fields.contains(fmt::format("m_Children[{}].fileID", index)); ++index) {
      const size_t child = node_with(field_of(fields, fmt::format("m_Children[{}].fileID", index)));
      contents_.scene[node].children.push_back(child);
    }
  }

  void link_references() {
    std::vector<AssetValue>& values = contents_.values;
    for (size_t index = 0; index < values.size(); ++index) {
      AssetValue& value = values[index];
      if (!value.field.ends_with(".fileID")) continue;
      const bool has_file = index + 1 < values.size() && values[index + 1].field.ends_with(".guid");
      value.refers_to = has_file
                            ? add_elsewhere("fileID " + value.text, "the file with the GUID " + values[index + 1].text)
                            : node_with(value.text);
    }
  }

  AssetContents& contents_;
  /// Unity's own, by object.
  std::vector<UnityFields> fields_;
  /// Each document's own object.
  std::map<std::string_view, size_t> by_id_;
  /// The nodes that stand in for ids that have no transform.
  std::map<std::string_view, size_t> absent_;
  /// The objects that each instance overrides.
  std::map<size_t, std::set<size_t>> overrides_;
  /// Each node, with the object that names its parent and children.
  std::vector<std::pair<size_t, size_t>> holders_;
};

}  // namespace

void link_unity_scene(AssetContents& contents) { UnitySceneLinker(contents).link(); }

}  // namespace lastseen
