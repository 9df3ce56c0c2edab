#include "study/generate/scenario_text.h"

#include <fmt/format.h>

#include "core/angles.h"
#include "io/files/input_file.h"
#include "io/scenario/placement.h"
#include "io/scenario/suite.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, kPlayerKindNames.size()> kDescriptions{
    "The player is seen, runs to the nearest cover and crouches there.",
    "The player is seen, gets out of sight and keeps running.",
    "The player is seen, runs one way until it is out of sight, then doubles back.",
    "The player is seen, hides, steps out for a look and hides again.",
    "The player starts unseen, and moves across or into a guard's view."};

Node entry(std::string key, std::string text) { return {Node::Kind::Scalar, {}, std::move(text), {}, std::move(key)}; }

std::vector<Node> without(std::vector<Node> items, std::initializer_list<std::string_view> keys) {
  std::erase_if(items, [&](const Node& item) { return std::ranges::find(keys, item.key) != keys.end(); });
  return items;
}

std::optional<Post> read_post(const Node& enemy, const Level& level, const Values& values) {
  const Node* at_node = enemy.find("at");
  const std::optional<Vec3> at = values.position(at_node);
  if (!at) return std::nullopt;
  const Node* camera = enemy.find("camera");
  const Node* pan = enemy.find("pan");
  const std::optional<Vec3> look_at = values.position(enemy.find("look_at"));
  const double yaw_deg = values.yaw(enemy.find("yaw_deg")).value_or(yaw_to_native(values.frame(), 0));
  const std::optional<double> pan_deg = values.yaw(pan != nullptr ? pan->find("from_deg") : nullptr);
  return Post{.at = floor_of_typed(level, *at).value_or(*at),
              .yaw_deg = pan_deg.value_or(look_at ? yaw_of(*look_at - *at) : yaw_deg),
              .camera = values.flag(camera).value_or(false)};
}

/// Whether the template's positions are meant for `level`.
bool is_for(const Level& level, const Node& root, const fs::path& path, Loader& loader, const Values& values) {
  const Node* node = root.find("level");
  if (node == nullptr) return true;
  const std::shared_ptr<const Level> own = loader.levels().load(*node, path.parent_path(), values);
  if (!own || own->fingerprint() == level.fingerprint()) return true;
  values.diagnostics().warn(
      node->place, "the template is for another level, so its enemies are placed anew, without their patrols and pans");
  return false;
}

std::string lines_of(std::span<const Node> items, std::string_view indent) {
  std::string text;
  for (const Node& item : items) text += fmt::format("{}{}: {}\n", indent, yaml_string(item.key), flow_text(item));
  return text;
}

/// Lines that are indented by four become one item of a list.
std::string as_item(std::string lines) { return lines.replace(0, 4, "  - "); }

std::string path_text(const PlayerScript& script, Frame frame) {
  std::string text = "    path:\n";
  for (const Stop& stop : script.stops) {
    text += "      - {at: " + position_text(stop.ground.at, frame);
    if (&stop != &script.stops.front()) text += ", speed_mps: " + format_number(script.speed_mps);
    if (&stop == &script.stops.front() && script.first_stance != Stance::Stand)
      text += fmt::format(", stance: {}", kStanceNames[static_cast<size_t>(script.first_stance)]);
    if (stop.wait_s > 0) text += ", wait_s: " + format_number(stop.wait_s);
    text += "}\n";
  }
  if (script.last_stance != script.first_stance)
    text += fmt::format("      - {{stance: {}}}\n", kStanceNames[static_cast<size_t>(script.last_stance)]);
  return text;
}

}  // namespace

ScenarioTemplate plain_template() {
  return {Frame::Native,
          {},
          {{Node::Kind::Mapping, {}, {}, {entry("id", "guard")}}},
          {std::nullopt},
          {entry("id", "player")}};
}

Frame frame_of_level(const std::filesystem::path& path, Diagnostics& diagnostics) {
  if (!is_level_description(path)) return Frame::Native;
  const std::optional<Node> root = read_yaml(path, SourceLocation::of_file(path), diagnostics);
  return Values(diagnostics)
      .choice_of<Frame>(root ? root->find("frame") : nullptr, kFrameNames)
      .value_or(Frame::Native);
}

ScenarioTemplate read_template(const fs::path& path, const Level& level, const fs::path& folder, Frame free_frame,
                               Loader& loader, Diagnostics& diagnostics) {
  ScenarioTemplate shared = plain_template();
  shared.frame = free_frame;
  loader.note_read(path);
  const std::optional<Node> root = read_yaml(path, SourceLocation::of_file(path), diagnostics);
  if (!root) return shared;
  const Node* enemies = root->find("enemies");
  if (enemies == nullptr || !enemies->is_list() || enemies->items.empty() ||
      !std::ranges::all_of(enemies->items, &Node::is_mapping)) {
    diagnostics.error((enemies != nullptr ? *enemies : *root).place,
                      "a template is a scenario, and needs a list of 'enemies'");
    return shared;
  }
  shared.frame = Values(diagnostics).choice_of<Frame>(root->find("frame"), kFrameNames).value_or(Frame::Native);
  const Values values(diagnostics, shared.frame);
  shared.settings =
      without(root->items, {"format", "description", "level", "frame", "enemies", "players", "events", "expect"});
  const bool keeps_posts = is_for(level, *root, path, loader, values);
  shared.enemies = enemies->items;
  shared.posts.clear();
  for (Node& enemy : shared.enemies) {
    if (!keeps_posts || enemy.find("at") == nullptr)
      enemy.items = without(std::move(enemy.items),
                            {"at", "yaw_deg", "look_at", "pan", "patrol", "patrol_order", "patrol_start"});
    shared.posts.push_back(read_post(enemy, level, values));
    for (Node& item : enemy.items) {
      if (item.key != "preset" || !item.is_scalar()) continue;
      const fs::path file = resolve_path(path.parent_path(), item.text);
      if (std::error_code error; fs::is_regular_file(file, error)) item.text = path_from(folder, file);
    }
  }
  if (root->find("frame") == nullptr && root->find("focus") == nullptr && !any_is_kept(shared.posts))
    shared.frame = free_frame;
  if (const Node* players = root->find("players");
      players != nullptr && players->is_list() && !players->items.empty() && players->items.front().is_mapping()) {
    shared.player = without(players->items.front().items, {"path", "recording"});
  }
  return shared;
}

void restore_places(Node& root, const ScenarioTemplate& shared) {
  const auto restore = [](Node& mapping, std::span<const Node> originals) {
    for (Node& item : mapping.items) {
      const auto original = std::ranges::find(originals, item.key, &Node::key);
      if (original != originals.end() && original->place.source) item = *original;
    }
  };
  restore(root, shared.settings);
  for (Node& list : root.items) {
    for (size_t index = 0; index < list.items.size(); ++index) {
      if (list.key == "enemies") restore(list.items[index], shared.enemies[index].items);
      if (list.key == "players") restore(list.items[index], shared.player);
    }
  }
}

std::string scenario_text(const Staging& staging, const ScenarioTemplate& shared, std::string_view level,
                          std::uint64_t seed) {
  constexpr std::string_view kIndent = "    ";
  std::string text = fmt::format("{} --seed {}\ndescription: {}\nlevel: {}\n", kGeneratedMark, seed,
                                 kDescriptions[static_cast<size_t>(staging.kind)], yaml_string(level));
  if (shared.frame != Frame::Native) text += fmt::format("frame: {}\n", name_of(shared.frame));
  if (std::ranges::count(shared.settings, "snap_m", &Node::key) == 0) text += kSnapLine;
  text += lines_of(shared.settings, "") + "enemies:\n";
  for (size_t enemy = 0; enemy < shared.enemies.size(); ++enemy) {
    std::string lines = lines_of(shared.enemies[enemy].items, kIndent);
    if (const std::optional<Vec3>& at = staging.placed[enemy]) {
      Diagnostics told_on_loading;
      // A camera is exactly at its `at`. At a guard's eye it has the view that was planned, and headroom.
      const bool camera = Values(told_on_loading).flag(shared.enemies[enemy].find("camera")).value_or(false);
      const double height_m = camera ? BodySettings{}.eye_height_m : 0;
      lines += fmt::format("{0}at: {1}\n{0}look_at: {2}\n", kIndent, position_text(raised(*at, height_m), shared.frame),
                           position_text(raised(staging.mark, height_m), shared.frame));
    }
    text += as_item(std::move(lines));
  }
  return text + "players:\n" + as_item(lines_of(shared.player, kIndent) + path_text(staging.player, shared.frame));
}

}  // namespace lastseen
