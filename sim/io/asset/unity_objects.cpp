#include <fmt/format.h>

#include <map>
#include <utility>

#include "io/asset/readers.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

/// What one of a Unity file's documents says of itself. The others are named by their ids.
struct UnityDocument {
  std::string_view id;
  std::string type;
  std::vector<std::string> names;
  std::string game_object;
  /// Of a transform or a prefab instance.
  std::string parent;
  /// Of a stand-in for an object within a prefab instance.
  std::string instance;
};

/// One entry of a prefab instance's `m_Modifications`.
struct UnityOverride {
  std::string source;
  std::string source_id;
  std::string field;
};

/// Unity makes the id of an object within an instance out of the instance's and the original's.
std::string id_within(std::string_view instance, std::string_view original) {
  std::int64_t first = 0;
  std::int64_t second = 0;
  if (!read_whole(instance, first) || !read_whole(original, second)) return {};
  return std::to_string((first ^ second) & std::numeric_limits<std::int64_t>::max());
}

class UnityNamer {
 public:
  UnityNamer(std::string_view text, AssetContents& contents) : contents_(contents), lines_(split(text, '\n')) {}

  void name() {
    int number = 0;
    for (AssetValue& value : contents_.values) {
      const size_t dot = value.path.find('.');
      if (dot == std::string::npos) continue;
      if (std::exchange(number, value.document) != value.document) open_document(value, dot);
      const std::string field = value.path.substr(dot + 1);
      if (field.starts_with("m_Modification.m_Modifications[")) {
        read_override(value, std::string_view(field).substr(field.find(']') + 1));
      } else {
        add(value, field, {});
      }
    }
    for (size_t index = 0; index < documents_.size(); ++index) {
      by_id_[documents_[index].id] = index;
      if (documents_[index].type.ends_with("Transform")) transforms_[documents_[index].game_object] = index;
    }
    for (const auto& [key, object] : objects_) name_object(documents_[std::get<0>(key)], contents_.objects[object]);
  }

 private:
  /// The parser passes over the id, which is on the last line before `first` to start with three hyphens.
  void open_document(const AssetValue& first, size_t dot) {
    UnityDocument& document = documents_.emplace_back(UnityDocument{.type = first.path.substr(0, dot)});
    for (; line_ < std::min(lines_.size(), static_cast<size_t>(first.place.line)); ++line_) {
      const std::string_view line = lines_[line_];
      if (line.starts_with("--- ") && line.find('&') != std::string_view::npos)
        document.id = split(trimmed(line.substr(line.find('&') + 1)), ' ').front();
    }
  }

  void read_override(AssetValue& value, std::string_view key) {
    if (key == ".target.fileID") override_ = {.source_id = value.text};
    if (key == ".target.guid") override_.source = value.text;
    if (key == ".propertyPath") override_.field = value.text;
    if (override_.field.empty()) return;
    if (key == ".value") add(value, override_.field, override_);
    // As a reference is written outside an instance.
    constexpr std::string_view kReference = ".objectReference";
    if (key.starts_with(kReference) && value.text != "0")
      add(value, override_.field + std::string(key.substr(kReference.size())), override_);
  }

  void add(AssetValue& value, const std::string& field, const UnityOverride& of) {
    UnityDocument& document = documents_.back();
    // An instance's file does not tell its own name from a child's new one, so it answers to each.
    if (field == "m_Name" && !value.text.empty() && document.names.size() < kMostNames)
      document.names.push_back(value.text.substr(0, kLongestObjectName));
    if (field == "m_GameObject.fileID") document.game_object = value.text;
    if (field == "m_Father.fileID" || field == "m_Modification.m_TransformParent.fileID") document.parent = value.text;
    if (field == "m_PrefabInstance.fileID") document.instance = value.text;

    const auto [object, is_new] =
        objects_.try_emplace({documents_.size() - 1, of.source, of.source_id}, contents_.objects.size());
    if (is_new) {
      contents_.objects.push_back(
          {.id = of.source_id.empty() ? std::string(document.id) : id_within(document.id, of.source_id),
           .source = of.source,
           .source_id = of.source_id});
    }
    value.object = object->second;
    value.field = unity_field_name(field);
  }

  const UnityDocument* find(const std::map<std::string_view, size_t>& among, std::string_view id) const {
    const auto found = id.empty() || id == "0" ? among.end() : among.find(id);
    return found != among.end() ? &documents_[found->second] : nullptr;
  }

  /// The game object or prefab instance that a document is a part of, or else the document itself.
  const UnityDocument& owner_of(const UnityDocument& document) const {
    const UnityDocument* game_object = find(by_id_, document.game_object);
    const UnityDocument& part = game_object != nullptr ? *game_object : document;
    const UnityDocument* instance = part.names.empty() ? find(by_id_, part.instance) : nullptr;
    return instance != nullptr ? *instance : part;
  }

  /// What holds an owner's position and parent.
  const UnityDocument& transform_of(const UnityDocument& owner) const {
    const UnityDocument* transform = find(transforms_, owner.id);
    return transform != nullptr ? *transform : owner;
  }

  void name_object(const UnityDocument& document, AssetObject& object) const {
    const UnityDocument& owner = owner_of(document);
    std::string parents;
    const UnityDocument* above = &owner;
    while (parents.size() < kLongestObjectName && (above = find(by_id_, transform_of(*above).parent)) != nullptr) {
      above = &owner_of(*above);
      const std::string name = above->names.empty() ? above->type : above->names.front();
      parents.insert(0, name + '/');
    }
    for (const std::string& name : owner.names) {
      object.names.push_back(parents + name);
      if (&owner != &document) object.names.push_back(fmt::format("{}{}.{}", parents, name, document.type));
    }
  }

  static constexpr size_t kMostNames = 8;

  AssetContents& contents_;
  std::vector<std::string_view> lines_;
  size_t line_ = 0;
  std::vector<UnityDocument> documents_;
  UnityOverride override_;
  /// By document, and for overrides by what they change.
  std::map<std::tuple<size_t, std::string, std::string>, size_t> objects_;
  std::map<std::string_view, size_t> by_id_;
  /// By their game objects' ids.
  std::map<std::string_view, size_t> transforms_;
};

}  // namespace

void name_unity_objects(std::string_view text, AssetContents& contents) { UnityNamer(text, contents).name(); }

std::string unity_field_name(std::string written) {
  constexpr std::string_view kProperty = ">k__BackingField";
  replace_all(written, ".Array.data[", "[");
  for (size_t at = 0; (at = written.find(kProperty, at)) != std::string::npos;) {
    written.erase(at, kProperty.size());
    if (const size_t open = written.rfind('<', at); open != std::string::npos) written.erase(open, 1);
  }
  return written;
}

}  // namespace lastseen
