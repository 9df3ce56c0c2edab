#include "io/scenario/game_positions.h"

#include <fmt/format.h>

#include "core/rounding.h"
#include "io/asset/vectors.h"
#include "io/files/input_file.h"
#include "io/level/markers.h"
#include "io/text/text.h"
#include "io/yaml/game_reference.h"

namespace lastseen {
namespace {

constexpr size_t kMostGamePositions = 1'000'000;

/// The keys of these are names that the user chose, or a level's.
bool can_hold_positions(const Node& node) { return !is_one_of(node.key, {"level", "recording", "teams", "expect"}); }

std::optional<Frame> frame_of_engine(const AssetFile& asset) {
  if (asset.format() == AssetFormat::YamlOrJson) return std::nullopt;
  if (asset.format() == AssetFormat::Unity) return Frame::Unity;
  return asset.format() == AssetFormat::Godot ? Frame::Godot : Frame::Unreal;
}

class PositionFetcher {
 public:
  PositionFetcher(const Level& level, const std::filesystem::path& folder, Loader& loader, const Values& values,
                  bool has_frame)
      : nodes_(level.geometry().nodes), folder_(folder), loader_(loader), values_(values), has_frame_(has_frame) {}

  void fill_in(Node& node) {
    std::optional<Fetched> post;
    for (Node& item : node.items) {
      if (!can_hold_positions(item)) continue;
      if (node.is_mapping() && (item.key == "patrol" || item.key == "path" || item.key == "goals")) {
        fill_in_list(item);
      } else if (node.is_mapping() && is_reference(item)) {
        std::optional<Fetched> fetched = fill_in_one(item);
        if (node.key == "enemies" && item.key == "at") post = std::move(fetched);
      } else {
        fill_in(item);
      }
    }
    if (post && post->facing && node.find("look_at") == nullptr) add_facing(node, *post);
  }

 private:
  struct Fetched {
    /// Native.
    Vec3 at;
    std::string source;
    std::optional<Facing> facing;
    /// Null for a position from an asset.
    const MeshNode* node = nullptr;
  };

  void add_facing(Node& enemy, const Fetched& post) {
    const Node at = *enemy.find("at");
    if (enemy.find("yaw_deg") == nullptr && enemy.find("pan") == nullptr) {
      const double yaw_deg = round_to_parts(yaw_from_native(values_.frame(), post.facing->yaw_deg), 100);
      enemy.items.push_back(number(yaw_deg, at, "yaw_deg"));
      const std::optional<Frame> frame = has_frame_ ? std::optional(values_.frame()) : std::nullopt;
      const std::optional<std::string> doubt = post.node != nullptr ? doubt_of_facing(*post.node, frame) : std::nullopt;
      if (doubt && doubts_.insert(*doubt).second) values_.diagnostics().warn(at.place, "{}: {}", post.source, *doubt);
    }
    // An empty node that is level says nothing of the pitch, which is then the preset's.
    const bool has_pitch = post.facing->pitch_deg != 0 || (post.node != nullptr && post.node->has_lens);
    Diagnostics told_later;
    if (has_pitch && enemy.find("pitch_deg") == nullptr && Values(told_later).flag(enemy.find("camera")) == true)
      enemy.items.push_back(number(post.facing->pitch_deg, at, "pitch_deg"));
  }

  static Node number(double value, const Node& where, std::string key) {
    return {Node::Kind::Scalar, where.place, format_number(value), {}, std::move(key), where.key_place};
  }

  Node position(const Fetched& fetched, const Node& where, const std::string& key) const {
    const Vec3 there = from_native(values_.frame(), fetched.at);
    const auto axis = [&](double value) { return number(round_to_digits(value, 12), where, key); };
    return {Node::Kind::List, where.place, fetched.source, {axis(there.x), axis(there.y), axis(there.z)}, key,
            where.key_place};
  }

  std::optional<Fetched> fill_in_one(Node& node) {
    const std::vector<Fetched> found = fetch(node, false);
    if (found.size() > 1) {
      values_.error(node.place, "{} takes one position, and this gives {}: {}, {}{}", node.key, found.size(),
                    found[0].source, found[1].source, found.size() > 2 ? ", …" : "");
    }
    if (found.size() != 1) return std::nullopt;
    node = position(found.front(), node, node.key);
    return found.front();
  }

  /// Each position becomes an item. A point of a patrol or a path gets the keys that stand beside its reference.
  void fill_in_list(Node& list) {
    if (!list.is_list() && !is_reference(list)) return;
    std::vector<Node> items;
    for (const Node& item : Values::one_or_more(&list)) {
      Node point = is_reference(item) ? with_reference_under_at(item) : item;
      for (Node& key : point.items) {
        if (key.key == "then") fill_in(key);
      }
      // A goal that has no other key is a bare position.
      const bool has_points = list.key != "goals" || !is_reference(item) || point.items.size() > 1;
      const Node* at = point.find("at");
      if (at == nullptr || !is_reference(*at)) {
        items.push_back(std::move(point));
        continue;
      }
      const Node reference = *at;
      std::erase_if(point.items, [](const Node& key) { return key.key == "at"; });
      const std::vector<Fetched> found = fetch(reference, true);
      for (const Fetched& fetched : found) {
        Node& added = items.emplace_back(has_points ? point : position(fetched, reference, list.key));
        if (!has_points) continue;
        // A path's first point is its start, to which nobody walks.
        if (items.size() == 1 && found.size() > 1)
          std::erase_if(added.items, [](const Node& key) { return key.key == "speed_mps"; });
        added.items.insert(added.items.begin(), position(fetched, reference, "at"));
      }
    }
    list.kind = Node::Kind::List;
    list.items = std::move(items);
  }

  /// Empty after a mistake.
  std::vector<Fetched> fetch(const Node& reference, bool for_a_list) {
    const auto spec = read_record<GameReference>(reference, game_reference_table(), {values_});
    if (spec->asset.given() && !spec->field.given() && !spec->children.given())
      values_.error(reference.place, "a position from an asset needs 'field' or 'children'");
    for (const Node* key : {&spec->field.node(), &spec->document.node(), &spec->frame.node()}) {
      if (!key->key.empty() && !spec->asset.given())
        values_.error(key->key_place, key->key + " is only for an 'asset'");
    }
    std::vector<Fetched> found;
    try {
      found = spec->asset.given() ? from_asset(*spec, for_a_list) : from_nodes(*spec);
    } catch (const InputError& error) {
      error.add_to(values_.diagnostics());
    }
    fetched_ += found.size();
    if (fetched_ <= kMostGamePositions) return found;
    throw InputError(reference.place, "with this the scenario takes more than the limit of {} from the game",
                     counted(kMostGamePositions, "position"));
  }

  size_t one_node(const Key<std::string>& name) const {
    const std::vector<size_t> some = finder_.named(*name);
    if (some.empty()) throw InputError(name.node().place, no_such_node(*name, true));
    if (some.size() == 1) return some.front();
    throw InputError(name.node().place,
                     "{} nodes have this name, as {} and {}; give a parent's name before it, or rename one",
                     some.size(), in_quotes(path_of_node(nodes_, some[0])), in_quotes(path_of_node(nodes_, some[1])));
  }

  /// A round that is walked in another order than in the game gives plausible, wrong answers.
  void warn_of_order(const std::vector<size_t>& taken, const Node& named) const {
    const std::optional<size_t> parent = nodes_[taken.front()].parent;
    if (!parent || std::ranges::any_of(taken, [&](size_t node) { return nodes_[node].parent != parent; })) return;
    const bool by_file = keeps_order(nodes_[*parent], values_.frame());
    std::vector<size_t> likely = taken;
    if (by_file) {
      std::ranges::sort(likely);
    } else {
      sort_naturally(likely, nodes_, false);
    }
    if (likely == taken) return;
    const auto [ours, theirs] = std::ranges::mismatch(taken, likely);
    const std::string group = path_of_node(nodes_, *parent);
    values_.diagnostics().warn(
        named.place, "this takes {} before {}, but {}, write {{{}: {}}}; if not, list each 'node'",
        in_quotes(nodes_[*ours].name), in_quotes(nodes_[*theirs].name),
        by_file ? "the children of " + in_quotes(group) + " are in another order. If the game walks that"
                : "this editor's exporter keeps no order of yours. If the game goes by the names",
        by_file ? "children" : "nodes", yaml_string(by_file ? group : group + "/*"));
  }

  std::vector<Fetched> from_nodes(const GameReference& spec) const {
    const Key<std::string>& name = spec.node.given() ? spec.node : spec.nodes.given() ? spec.nodes : spec.children;
    if (!name) return {};
    const std::vector<size_t> some = spec.node    ? std::vector{one_node(name)}
                                     : spec.nodes ? finder_.matching(*name)
                                                  : finder_.children_of(one_node(name));
    if (some.empty())
      throw InputError(name.node().place,
                       spec.nodes ? no_such_node(*name, false) : in_quotes(*name) + " has no children");
    warn_of_order(some, name.node());
    return mapped(some, [&](size_t index) {
      const MeshNode& node = nodes_[index];
      return Fetched{node.at, "the node " + in_quotes(node.name), facing_of_node(node, values_.frame()), &node};
    });
  }

  std::string no_such_node(const std::string& name, bool only_one) const {
    constexpr size_t kMostSuggested = 5000;
    if (nodes_.empty()) return "the level has no mesh with named nodes, so it has no " + in_quotes(name);
    if (only_one && !finder_.matching(name).empty()) return "this key takes one name; a pattern needs 'nodes'";
    std::vector<std::string_view> known;
    for (const Marker& marker : find_markers(nodes_)) known.push_back(nodes_[marker.node].name);
    const bool has_markers = !known.empty();
    for (const MeshNode& node : nodes_) known.push_back(node.name);
    known.resize(std::min(known.size(), kMostSuggested));
    return fmt::format(
        "the level has no node {}{}{}{}", only_one ? "" : "that matches ", in_quotes(name), suggest(name, known),
        has_markers ? "" : " (it has no empty nodes at all: OBJ cannot hold them, and exporters can drop them)");
  }

  std::vector<Fetched> from_asset(const GameReference& spec, bool for_a_list) const {
    const Key<std::string>& name = spec.children.given() ? spec.children : spec.field;
    if (!spec.asset || !name) return {};
    const AssetFile& asset = loader_.asset(resolve_path(folder_, *spec.asset), spec.asset.node().place);
    const SourceLocation& place = name.node().place;
    const AssetVectors read =
        (spec.children ? read_children : read_vectors)(asset, {*name, place, spec.document.optional()});
    const Frame frame = spec.frame.value_or(values_.frame());
    const Frame likely = frame_of_engine(asset).value_or(frame);
    if (!spec.frame && to_native(likely, {1, 2, 3}) != to_native(frame, {1, 2, 3})) {
      values_.diagnostics().warn(spec.asset.node().place,
                                 "the numbers in {} are read in the scenario's frame, {}; if they "
                                 "are the engine's own, write 'frame: {}' beside 'asset'",
                                 in_quotes(*spec.asset), name_of(frame), name_of(likely));
    }
    for (const std::string& warning : read.warnings) values_.diagnostics().warn(place, warning);
    if (for_a_list && !read.group.empty()) {
      values_.diagnostics().warn(
          place, "this gives one position, that of {}; for its children, write 'children: {}' in place of 'field'",
          in_quotes(read.group), yaml_string(read.group));
    }
    return mapped(read.items, [&](const AssetVectors::Item& item) {
      Fetched fetched{to_native(frame, item.at), item.source};
      if (!item.turn) return fetched;
      const auto turned = [&](Vec3 axis) {
        return normalized(to_native(frame, item.turn->direction(from_native(likely, axis))));
      };
      fetched.facing = facing_after_turn(turned({1, 0, 0}), turned({0, 0, 1}), yaw_to_native(likely, 0));
      return fetched;
    });
  }

  std::span<const MeshNode> nodes_;
  NodeFinder finder_{nodes_};
  const std::filesystem::path& folder_;
  Loader& loader_;
  const Values& values_;
  bool has_frame_;
  std::set<std::string> doubts_;
  size_t fetched_ = 0;
};

}  // namespace

bool has_game_positions(const Node& scenario) {
  return std::ranges::any_of(scenario.items, [](const Node& item) {
    return can_hold_positions(item) && (is_reference(item) || has_game_positions(item));
  });
}

Node with_game_positions(Node scenario, const Level& level, const std::filesystem::path& folder, Loader& loader,
                         const Values& values) {
  try {
    PositionFetcher(level, folder, loader, values, scenario.find("frame") != nullptr).fill_in(scenario);
  } catch (const InputError& error) {
    error.add_to(values.diagnostics());
  }
  return scenario;
}

}  // namespace lastseen
