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
  PositionFetcher(const Level& level, const std::filesystem::path& folder, Loader& loader, const Values& values)
      : nodes_(level.geometry().nodes), folder_(folder), loader_(loader), values_(values) {}

  void fill_in(Node& node) {
    const auto lacks = [&](std::string_view key) { return node.find(key) == nullptr; };
    const bool wants_yaw = node.key == "enemies" && lacks("yaw_deg") && lacks("look_at") && lacks("pan");
    std::optional<Node> yaw;
    for (Node& item : node.items) {
      if (!can_hold_positions(item)) continue;
      if (node.is_mapping() && (item.key == "patrol" || item.key == "path" || item.key == "goals")) {
        fill_in_list(item);
      } else if (node.is_mapping() && is_reference(item)) {
        const std::optional<Fetched> fetched = fill_in_one(item);
        if (!fetched || !wants_yaw || item.key != "at") continue;
        if (fetched->yaw_deg) yaw = number(*fetched->yaw_deg, item, "yaw_deg");
        if (fetched->of_transform)
          values_.diagnostics().warn(item.place, "an asset gives the enemy's place, but not its turn; add 'yaw_deg'");
      } else {
        fill_in(item);
      }
    }
    if (yaw) node.items.push_back(*yaw);
  }

 private:
  struct Fetched {
    /// Native.
    Vec3 at;
    std::string source;
    /// In the scenario's frame.
    std::optional<double> yaw_deg;
    bool of_transform = false;
  };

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
    const std::vector<Fetched> found = fetch(node);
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
    const bool has_points = list.key != "goals";
    for (const Node& item : Values::one_or_more(&list)) {
      Node point = has_points && is_reference(item) ? with_reference_under_at(item) : item;
      const Node* at = has_points ? point.find("at") : &point;
      if (at == nullptr || !is_reference(*at)) {
        items.push_back(std::move(point));
        continue;
      }
      const Node reference = *at;
      std::erase_if(point.items, [](const Node& key) { return key.key == "at"; });
      const std::vector<Fetched> found = fetch(reference);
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
  std::vector<Fetched> fetch(const Node& reference) {
    const auto spec = read_record<GameReference>(reference, game_reference_table(), {values_});
    if (spec->asset.given() && !spec->field.given())
      values_.error(reference.place, "a position from the game needs 'field'");
    for (const Node* key : {&spec->field.node(), &spec->document.node(), &spec->frame.node()}) {
      if (!key->key.empty() && !spec->asset.given())
        values_.error(key->key_place, key->key + " is only for an 'asset'");
    }
    std::vector<Fetched> found;
    try {
      found = spec->asset.given() ? from_asset(*spec)
                                  : from_nodes(spec->node.given() ? spec->node : spec->nodes, spec->node.given());
    } catch (const InputError& error) {
      error.add_to(values_.diagnostics());
    }
    fetched_ += found.size();
    if (fetched_ <= kMostGamePositions) return found;
    throw InputError(reference.place, "with this the scenario takes more than the limit of {} from the game",
                     counted(kMostGamePositions, "position"));
  }

  std::vector<Fetched> from_nodes(const Key<std::string>& name, bool only_one) const {
    const Node& named = name.node();
    if (!name) return {};
    const std::vector<size_t> some = only_one ? nodes_named(nodes_, *name) : nodes_matching(nodes_, *name);
    if (some.empty()) throw InputError(named.place, no_such_node(*name, only_one));
    if (only_one && some.size() > 1) {
      throw InputError(named.place,
                       "{} nodes have this name, as {} and {}; give a parent's name before it, "
                       "or rename one",
                       some.size(), in_quotes(path_of_node(nodes_, some[0])), in_quotes(path_of_node(nodes_, some[1])));
    }
    std::vector<Fetched> found;
    for (const size_t index : some) {
      const MeshNode& node = nodes_[index];
      const double yaw_deg = yaw_from_native(values_.frame(), yaw_of_node(node, values_.frame()));
      found.push_back({node.at, "the node " + in_quotes(node.name), round_to_parts(yaw_deg, 100)});
    }
    return found;
  }

  std::string no_such_node(const std::string& name, bool only_one) const {
    constexpr size_t kMostSuggested = 5000;
    if (nodes_.empty()) return "the level has no mesh with named nodes, so it has no " + in_quotes(name);
    if (only_one && !nodes_matching(nodes_, name).empty()) return "'node' takes one name; a pattern needs 'nodes'";
    std::vector<std::string_view> known;
    for (const Marker& marker : find_markers(nodes_)) known.push_back(nodes_[marker.node].name);
    const bool has_markers = !known.empty();
    for (const MeshNode& node : nodes_) known.push_back(node.name);
    known.resize(std::min(known.size(), kMostSuggested));
    return fmt::format(
        "the level has no node {}{}{}{}", only_one ? "" : "that matches ", in_quotes(name), suggest(name, known),
        has_markers ? "" : " (it has no empty nodes at all: OBJ cannot hold them, and exporters can drop them)");
  }

  std::vector<Fetched> from_asset(const GameReference& spec) const {
    if (!spec.asset || !spec.field) return {};
    const AssetFile& asset = loader_.asset(resolve_path(folder_, *spec.asset), spec.asset.node().place);
    const AssetVectors read = read_vectors(asset, {*spec.field, spec.field.node().place, spec.document.optional()});
    const Frame frame = spec.frame.value_or(values_.frame());
    const Frame likely = frame_of_engine(asset).value_or(frame);
    if (!spec.frame && to_native(likely, {1, 2, 3}) != to_native(frame, {1, 2, 3})) {
      values_.diagnostics().warn(spec.asset.node().place,
                                 "the numbers in {} are read in the scenario's frame, {}; if they "
                                 "are the engine's own, write 'frame: {}' beside 'asset'",
                                 in_quotes(*spec.asset), name_of(frame), name_of(likely));
    }
    if (!read.moved_by.empty()) {
      values_.diagnostics().warn(spec.field.node().place,
                                 "{} is relative to {}, which is moved, turned or scaled, and "
                                 "that is not applied; a 'node' of the level's mesh has its true place",
                                 in_quotes(*spec.field), in_quotes(read.moved_by));
    }
    std::vector<Fetched> found;
    for (const Vec3& there : read.vectors) {
      found.push_back(
          {to_native(frame, there),
           "the field " + in_quotes(read.is_list ? fmt::format("{}[{}]", *spec.field, found.size()) : *spec.field),
           std::nullopt, read.of_transform});
    }
    return found;
  }

  std::span<const MeshNode> nodes_;
  const std::filesystem::path& folder_;
  Loader& loader_;
  const Values& values_;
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
    PositionFetcher(level, folder, loader, values).fill_in(scenario);
  } catch (const InputError& error) {
    error.add_to(values.diagnostics());
  }
  return scenario;
}

}  // namespace lastseen
