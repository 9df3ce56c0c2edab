#include <fmt/format.h>

#include <map>
#include <utility>

#include "io/asset/godot_scene.h"
#include "io/asset/scanner.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

/// What follows the field's name for the number `index` of a constructor such as `Vector3(1, 2, 3)`.
std::string godot_part_name(std::string_view type, size_t index, bool of_curve) {
  constexpr std::string_view kAxes = "xyzw";
  if (type.ends_with("Vector3Array")) {
    // A curve has three vectors for each point: its two handles, and then its position.
    if (of_curve && index / 3 % 3 != 2) return fmt::format("[{}].handles[{}]", index / 9, index % 9);
    return fmt::format("[{}].{}", index / (of_curve ? 9 : 3), kAxes[index % 3]);
  }
  if (type.starts_with("Vector") && index < 4) return fmt::format(".{}", kAxes[index]);
  if ((type == "Transform3D" || type == "Transform") && index / 3 == 3)
    return fmt::format(".origin.{}", kAxes[index % 3]);
  return fmt::format("[{}]", index);
}

class GodotReader {
 public:
  GodotReader(std::string_view text, const SourceLocation& file) : in_(text, file) {}

  AssetContents read() {
    skip_space();
    if (!in_.text.substr(in_.at).starts_with("[gd_"))
      throw in_.mistake("this is not one of Godot's text files, which start with [gd_scene or [gd_resource");
    for (; !in_.done(); skip_space()) {
      if (in_.take("[")) {
        read_heading();
      } else {
        read_property();
      }
      in_.skip(" \t");
      if (in_.next() == ';') in_.take_until("\r\n");
      if (takes_fields_) in_.contents.objects.back().end = in_.at;
    }
    for (const size_t index : node_paths_) {
      AssetValue& value = in_.contents.values[index];
      const AssetObject& holder = in_.contents.objects[value.object.value_or(0)];
      if (holder.node) value.refers_to = scene_.follow(holder.id, value.text);
    }
    name_resources_after_their_users();
    in_.contents.scene = std::move(scene_.nodes);
    return std::move(in_.contents);
  }

 private:
  static constexpr std::string_view kEndOfWord = " \t\r\n,:;=()[]{}\"";

  void skip_space() {
    for (in_.skip(" \t\r\n"); in_.next() == ';'; in_.skip(" \t\r\n")) in_.take_until("\n");
  }

  void expect(std::string_view wanted) {
    skip_space();
    if (!in_.take(wanted)) throw in_.mistake(fmt::format("Godot's format needs a '{}' here", wanted));
  }

  /// After its opening quote. Escapes stay as they are.
  std::string_view read_string() {
    const size_t start = in_.at;
    for (in_.take_until("\\\""); in_.take("\\"); in_.take_until("\\\"")) ++in_.at;
    if (in_.take("\"")) return in_.text.substr(start, in_.at - 1 - start);
    in_.at = start - 1;
    throw in_.mistake("this quote is never closed");
  }

  template <typename ReadItem>
  void read_items(std::string_view close, const ReadItem& read_item) {
    size_t index = 0;
    for (skip_space(); !in_.take(close); skip_space()) {
      if (index > 0) expect(",");
      skip_space();
      if (in_.take(close)) return;
      read_item(index++);
    }
  }

  /// Returns its last scalar. With no `field`, its values are not kept.
  std::string_view read_value(const std::string& field, size_t depth) {
    in_.check_depth(depth);
    skip_space();
    std::string_view last;
    const auto read_part = [&](std::string_view part) {
      last = read_value(field.empty() ? field : field + std::string(part), depth + 1);
    };
    if (in_.take("{")) {
      read_items("}", [&](size_t /*index*/) {
        const std::string_view key = read_value({}, depth + 1);
        expect(":");
        read_part(fmt::format(".{}", key));
      });
    } else if (in_.take("[")) {
      read_items("]", [&](size_t index) { read_part(fmt::format("[{}]", index)); });
    } else if (in_.take("\"") || in_.take("&\"") || in_.take("^\"") || in_.take("@\"")) {
      last = read_string();
      if (!field.empty()) in_.add(field, last, last.find_first_of("\\\n") == std::string_view::npos);
    } else {
      last = read_word_or_constructor(field, depth);
    }
    return last;
  }

  std::string_view read_word_or_constructor(const std::string& field, size_t depth) {
    std::string_view word = in_.take_until(kEndOfWord);
    if (word.empty()) throw in_.mistake("Godot's format needs a value here");
    const std::string_view type = word;
    // As in `Array[Vector3]([…])`, where the list inside is the value.
    const bool typed = in_.take("[");
    if (typed) read_items("]", [&](size_t /*index*/) { read_value({}, depth + 1); });
    if (!in_.take("(")) {
      if (field.empty()) return word;
      in_.add(field, word);
      in_.contents.values.back().integer = !in_floats_ && is_whole_number(word);
      return word;
    }
    // Godot gives every float a point, but for those of a vector, a colour and the like.
    const bool was_in_floats =
        std::exchange(in_floats_, !typed && !type.ends_with('i') && type.find("Int") == std::string_view::npos);
    const size_t known = in_.contents.values.size();
    const bool kept = !field.empty() && !type.ends_with("Resource") && type != "Object";
    read_items(")", [&](size_t index) {
      const std::string part = typed ? "" : godot_part_name(type, index, field == "_data.points");
      word = read_value(kept ? field + part : "", depth + 1);
      if (type == "Object" && in_.take(":")) read_value({}, depth + 1);
    });
    in_floats_ = was_in_floats;
    if (type == "NodePath" && in_.contents.values.size() > known) node_paths_.push_back(known);
    if (type == "SubResource" && !field.empty()) users_[word].push_back({in_.contents.objects.size() - 1, field});
    return word;
  }

  void read_property() {
    const std::string key(in_.take("\"") ? read_string() : in_.take_until("=\n"));
    in_.skip(" \t");
    if (key.empty() || !in_.take("=")) throw in_.mistake("Godot's format needs 'name = value' or a [heading] here");
    const size_t known = in_.contents.values.size();
    const size_t start = in_.at;
    const std::string_view last = read_value(key, 0);
    // So that nothing is added beside a reference or an empty list.
    if (in_.contents.values.size() == known) in_.add(key, trimmed(in_.text.substr(start, in_.at - start)), false);
    const std::optional<size_t> node = in_.contents.objects.back().node;
    if (!node) return;
    const std::span values = std::span(in_.contents.values).subspan(known);
    if (key == "transform") scene_.place(*node, values);
    const std::string& id = in_.contents.objects.back().id;
    if (key == "unique_name_in_owner" && last == "true") scene_.unique_names[id.substr(id.rfind('/') + 1)] = id;
    if (key == "top_level" && last == "true") scene_.nodes[*node].parent.reset();
    if (key == "curve" && values.size() == 1) {
      values.front().refers_to = node;
      const bool is_here = values.front().text.starts_with("SubResource") && resources_.contains(last);
      scene_.give_curve(*node, is_here ? std::optional(resources_[last]) : std::nullopt, files_[last]);
    }
  }

  void read_heading() {
    const std::string_view kind = in_.take_until(kEndOfWord);
    std::map<std::string_view, std::string_view> facts;
    for (skip_space(); !in_.take("]"); skip_space()) {
      const std::string_view key = in_.take_until(kEndOfWord);
      expect("=");
      facts[key] = read_value({}, 0);
    }
    takes_fields_ = kind == "node" || kind == "resource" || kind == "sub_resource";
    if (kind == "ext_resource") files_[facts["id"]] = facts["path"];
    if (kind == "node") return open_node(facts);
    const std::string_view id = facts["id"];
    in_.open({kind != "sub_resource"          ? std::string(kind)
              : id.starts_with(facts["type"]) ? std::string(id)
                                              : fmt::format("{}_{}", facts["type"], id)});
    if (kind == "sub_resource") resources_[id] = in_.contents.objects.size() - 1;
  }

  void open_node(std::map<std::string_view, std::string_view>& facts) {
    const std::string_view parent = facts["parent"];
    const std::string path =
        parent.empty() || parent == "." ? std::string(facts["name"]) : fmt::format("{}/{}", parent, facts["name"]);
    if (path.size() > kLongestObjectName)
      throw in_.mistake(fmt::format("this node's path is longer than {} bytes, the limit", kLongestObjectName));
    if (parent.empty()) root_ = path;
    AssetObject& node = in_.open({path, parent.empty() ? path : root_ + '/' + path});
    node.id = parent.empty() ? "." : path;
    // A node within an instance is only listed if it is changed, so some parents may be missing.
    for (std::string_view above = parent; !above.empty();) {
      if (const auto found = nodes_.find(above); found != nodes_.end()) {
        inherit(found->second, facts["type"].empty(), node);
        break;
      }
      above = above == "." ? "" : above.find('/') == std::string_view::npos ? "." : above.substr(0, above.rfind('/'));
    }
    if (facts.contains("instance")) std::tie(node.source, node.source_id) = std::pair(files_[facts["instance"]], ".");
    node.node = scene_.add(node.id, path, facts["type"], node.source);
    nodes_[node.id] = in_.contents.objects.size() - 1;
  }

  void inherit(size_t parent, bool is_of_instance, AssetObject& node) const {
    const AssetObject& above = in_.contents.objects[parent];
    if (!is_of_instance || above.source.empty()) return;
    node.source = above.source;
    node.source_id = (above.source_id == "." ? "" : above.source_id + '/') +
                     node.id.substr(above.id == "." ? 0 : above.id.size() + 1);
  }

  /// The inspector shows a resource within the node that uses it. One that is shared keeps only its own name.
  void name_resources_after_their_users() {
    std::vector<AssetObject>& objects = in_.contents.objects;
    for (const auto& [id, resource] : resources_) {
      if (users_[id].size() != 1) continue;
      const auto& [user, field] = users_[id].front();
      if (field.size() > kLongestObjectName || objects[user].names.back().size() > 2 * kLongestObjectName) continue;
      objects[resource].names.push_back(objects[user].names.back() + '.' + field);
      objects[resource].node = objects[user].node;
    }
  }

  AssetScanner in_;
  bool takes_fields_ = false;
  bool in_floats_ = false;
  std::string root_;
  /// By their ids.
  std::map<std::string_view, std::string_view> files_;
  std::map<std::string_view, size_t> resources_;
  std::map<std::string_view, std::vector<std::pair<size_t, std::string>>> users_;
  std::map<std::string, size_t, std::less<>> nodes_;
  GodotScene scene_;
  /// Of the values that are node paths.
  std::vector<size_t> node_paths_;
};

}  // namespace

AssetContents read_godot_asset(std::string_view text, const SourceLocation& file) {
  return GodotReader(text, file).read();
}

}  // namespace lastseen
