#include "io/asset/godot_scene.h"

#include "io/text/text.h"

namespace lastseen {
namespace {

std::string parent_id_of(std::string_view id) {
  const size_t slash = id.rfind('/');
  return std::string(slash == std::string_view::npos ? "." : id.substr(0, slash));
}

}  // namespace

size_t GodotScene::node_at(const std::string& id) {
  if (const auto known = by_id_.find(id); known != by_id_.end()) return known->second;
  std::string above = id;
  while (above != "." && !by_id_.contains(above)) above = parent_id_of(above);
  nodes.push_back({.name = id,
                   .source = by_id_.contains(above) ? nodes[by_id_[above]].source : "",
                   .lacks = SceneNode::Lacks::Place});
  is_plain_.push_back(false);
  return nodes.size() - 1;
}

size_t GodotScene::add(const std::string& id, const std::string& name, std::string_view type, std::string_view source) {
  SceneNode node{.name = name, .source = source.empty() ? "" : in_quotes(source)};
  node.has_lens = type == "Camera3D" || type.ends_with("Light3D");
  const std::optional<size_t> parent = id == "." ? std::nullopt : std::optional(node_at(parent_id_of(id)));
  if (parent && !is_plain_[*parent]) node.parent = parent;
  if (type.empty()) {
    const bool is_a_part = parent && nodes[*parent].source == node.source;
    node.lacks = is_a_part ? SceneNode::Lacks::Place : SceneNode::Lacks::RootTransform;
  }
  const bool is_plain = is_one_of(type, {"Node", "Timer", "AnimationPlayer", "SubViewport", "Viewport"});
  if (parent && !is_plain) nodes[*parent].children.push_back(nodes.size());
  nodes.push_back(std::move(node));
  is_plain_.push_back(is_plain);
  return by_id_[id] = nodes.size() - 1;
}

void GodotScene::place(size_t node, std::span<const AssetValue> numbers) {
  if (numbers.size() != 12) return;
  const auto vector = [&](size_t first, size_t stride) {
    const auto number = [&](size_t axis) {
      return parse_number(numbers[first + axis * stride].text).value_or(kInfinity);
    };
    return Vec3{number(0), number(1), number(2)};
  };
  // The basis is written row by row.
  nodes[node].within_parent = {vector(0, 3), vector(1, 3), vector(2, 3), vector(9, 1)};
  nodes[node].lacks = SceneNode::Lacks::Nothing;
}

void GodotScene::give_curve(size_t node, std::optional<size_t> curve, std::string_view file) {
  nodes[node].curve = curve;
  if (curve || nodes[node].lacks == SceneNode::Lacks::Place) return;
  nodes[node].source = in_quotes(file);
  nodes[node].lacks = SceneNode::Lacks::Curve;
}

size_t GodotScene::follow(std::string_view id, std::string_view path) {
  std::string reached(id);
  bool is_outside = path.empty() || path.starts_with('/');
  for (const std::string_view step : split(path.substr(0, path.find(':')), '/')) {
    if (step == "..") {
      is_outside = is_outside || reached == ".";
      reached = parent_id_of(reached);
    } else if (step.starts_with('%')) {
      const auto unique = unique_names.find(step.substr(1));
      is_outside = is_outside || unique == unique_names.end();
      if (!is_outside) reached = unique->second;
    } else if (step != "." && !step.empty()) {
      reached = (reached == "." ? "" : reached + '/') + std::string(step);
    }
  }
  if (!is_outside) return node_at(reached);
  nodes.push_back({.name = std::string(path), .lacks = SceneNode::Lacks::Place});
  return nodes.size() - 1;
}

}  // namespace lastseen
