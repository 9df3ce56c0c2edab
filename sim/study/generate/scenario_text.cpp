#include "study/generate/scenario_text.h"

#include <fmt/format.h>

#include "core/angles.h"
#include "io/files/input_file.h"
#include "io/files/output_kinds.h"
#include "io/scenario/game_positions.h"
#include "io/scenario/placement.h"
#include "io/scenario/rewriting.h"
#include "io/scenario/suite.h"
#include "io/text/text.h"
#include "study/generate/heists.h"

namespace lastseen {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, kPlayerKindNames.size()> kDescriptions{
    "The player is seen, runs to the nearest cover and crouches there.",
    "The player is seen, gets out of sight and keeps running.",
    "The player is seen, runs one way until it is out of sight, then doubles back.",
    "The player is seen, hides, steps out for a look and hides again.",
    "The player starts unseen, and moves across or into a guard's view.",
    "The player is seen, runs far beyond the nearest cover, and crouches there.",
    "A careful player has just been seen, and tries to get away.",
    "The player runs the shortest way to its goal.",
    "The player makes for its goal, and avoids the enemies that it has seen.",
    "The player knows every patrol, and takes the best way to its goal."};

std::optional<Post> read_post(const Node& enemy, const Level& level, const Values& values) {
  // Its log tells where it is, once the template is played.
  if (enemy.find("recording") != nullptr) return Post{};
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

bool has_own_place(const Node& enemy) { return enemy.find("at") != nullptr || enemy.find("recording") != nullptr; }

/// Its mistakes are told when the scenarios are tried out.
BodySettings read_body(const Node& enemy, const fs::path& folder, Loader& loader) {
  Diagnostics told_later;
  const Node* named = enemy.find("preset");
  const PresetDraft* base = loader.preset(named != nullptr ? named->text : "ordinary", folder, {}, told_later);
  PresetDraft draft = base != nullptr ? *base : PresetDraft();
  if (const Node* set = enemy.find("set")) draft.apply(read_settings(*set, Values(told_later)));
  return draft.values.body;
}

/// A log's `detected` column is about the player who was there then, and not about the generated ones.
void ignore_logged_detections(Node& enemy) {
  const auto recording = std::ranges::find(enemy.items, "recording", &Node::key);
  if (recording == enemy.items.end()) return;
  if (recording->is_scalar()) {
    Node file = std::exchange(*recording, {Node::Kind::Mapping, recording->place, {}, {}, "recording"});
    file.key = "file";
    recording->items.push_back(std::move(file));
  }
  const Node* own = recording->find("columns");
  Node columns{Node::Kind::Mapping,
               recording->place,
               {},
               own != nullptr ? without(own->items, {"detected"}) : std::vector<Node>(),
               "columns"};
  columns.items.push_back({Node::Kind::Null, recording->place, {}, {}, "detected"});
  recording->items = without(std::move(recording->items), {"columns"});
  recording->items.push_back(std::move(columns));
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

std::string style_text(const Staging& staging, const ScenarioTemplate& shared) {
  std::string text =
      is_heist(staging.kind) && !staging.goal
          ? lines_of(shared.errand, "    ")
          : fmt::format("    at: {}\n", position_text(staging.player.stops.front().ground.at, shared.frame));
  if (staging.goal) text += fmt::format("    goal: {}\n", position_text(*staging.goal, shared.frame));
  text += fmt::format("    style: {}\n", name_of(is_heist(staging.kind) ? staging.kind : PlayerKind::Careful));
  if (shared.skill && staging.kind != PlayerKind::Rush)
    text += fmt::format("    skill: {}\n", format_number(*shared.skill));
  return text;
}

std::string beat_text(std::span<const Stop> stops, Frame frame) {
  std::string text = "    patrol:\n";
  for (const Stop& stop : stops)
    text += fmt::format("      - {{at: {}, wait_s: {}}}\n", position_text(stop.ground.at, frame),
                        format_number(stop.wait_s));
  return text;
}

/// A player who starts late has as long as the template's had.
std::string settings_text(std::vector<Node> settings, double start_s) {
  for (Node& setting : settings) {
    const std::optional<double> seconds =
        setting.key == "duration_s" && start_s > 0 ? parse_number(setting.text) : std::nullopt;
    if (seconds) setting.text = output_figure(*seconds + start_s);
  }
  return lines_of(settings, "");
}

void read_template_player(const Node& player, bool keeps_places, const Values& values, ScenarioTemplate& shared) {
  shared.player = without(player.items, {"path", "recording", "at", "goal", "goals", "style", "skill", "start_s"});
  shared.skill = values.number(player.find("skill"), {0, 1});
  const Node* path = player.find("path");
  const Node* at = path != nullptr && !path->items.empty() ? path->items.front().find("at") : player.find("at");
  const Node* goals = player.find(player.find("goal") != nullptr ? "goal" : "goals");
  if (!keeps_places || goals == nullptr) return;
  if (at != nullptr) {
    shared.errand = {*at, *goals};
  } else {
    values.diagnostics().warn(goals->key_place,
                              "this player has no 'at', so each heist gets a start and a goal of its own");
  }
}

void read_template_enemies(const Node& enemies, const Node& filled, bool keeps_posts, const Level& level,
                           const Values& values, ScenarioTemplate& shared) {
  shared.enemies = enemies.items;
  shared.posts.clear();
  for (Node& enemy : shared.enemies) {
    const bool is_kept = keeps_posts && has_own_place(enemy);
    shared.posts.push_back(is_kept ? read_post(filled.items[shared.posts.size()], level, values) : std::nullopt);
    if (is_kept) {
      ignore_logged_detections(enemy);
      continue;
    }
    const Node* round = enemy.find(enemy.find("patrol") != nullptr ? "patrol" : "pan");
    if (keeps_posts && round != nullptr)
      values.diagnostics().warn(
          round->key_place, fmt::format("this enemy has no 'at', so it is placed anew, without its {}", round->key));
    enemy.items = without(std::move(enemy.items),
                          {"at", "yaw_deg", "look_at", "pan", "patrol", "patrol_order", "patrol_start", "recording"});
  }
}

}  // namespace

ScenarioTemplate plain_heist_template() {
  ScenarioTemplate shared{.player = {scalar_entry("id", "thief")}};
  for (size_t guard = 1; guard <= kLaidPatrols; ++guard) {
    const Node pace{Node::Kind::Mapping, {}, {}, {scalar_entry("body.patrol_speed_mps", "1.5")}, "set"};
    shared.enemies.push_back({Node::Kind::Mapping, {}, {}, {scalar_entry("id", fmt::format("guard{}", guard)), pace}});
    shared.posts.emplace_back();
  }
  return shared;
}

ScenarioTemplate plain_template() {
  return {Frame::Native,  {}, {{Node::Kind::Mapping, {}, {}, {scalar_entry("id", "guard")}}},
          {std::nullopt}, {}, {scalar_entry("id", "player")}};
}

Frame frame_of_level(const std::filesystem::path& path, Diagnostics& diagnostics) {
  if (!is_level_description(path)) return Frame::Native;
  const std::optional<Node> root = read_yaml(path, SourceLocation::of_file(path), diagnostics);
  return read_frame(root ? root->find("frame") : nullptr, diagnostics);
}

ScenarioTemplate read_template(const fs::path& path, const Level& level, const fs::path& folder, Frame free_frame,
                               bool for_heists, Loader& loader, Diagnostics& diagnostics) {
  ScenarioTemplate shared = plain_template();
  shared.frame = free_frame;
  loader.note_read(path);
  std::optional<Node> root = read_yaml(path, SourceLocation::of_file(path), diagnostics);
  if (!root) return shared;
  const Node* enemies = root->find("enemies");
  if (enemies == nullptr || !enemies->is_list() || enemies->items.empty() ||
      !std::ranges::all_of(enemies->items, &Node::is_mapping)) {
    diagnostics.error((enemies != nullptr ? *enemies : *root).place,
                      "a template is a scenario, and needs a list of 'enemies'");
    return shared;
  }
  shared.frame = read_frame(root->find("frame"), diagnostics);
  const Values values(diagnostics, shared.frame);
  const bool keeps_posts = is_for(level, *root, path, loader, values);
  const size_t errors_before = diagnostics.error_count();
  const Node filled = keeps_posts ? with_game_positions(*root, level, path.parent_path(), loader, values) : *root;
  if (diagnostics.error_count() > errors_before) return shared;
  for (const Node& enemy : enemies->items) shared.bodies.push_back(read_body(enemy, path.parent_path(), loader));
  move_file_names(*root, path.parent_path(), folder);
  shared.settings = without(root->items, {"format", "description", "level", "frame", "enemies", "players", "events",
                                          "expect", "observed", "observed_tolerance_s"});
  read_template_enemies(*enemies, *filled.find("enemies"), keeps_posts, level, values, shared);
  if (keeps_posts && for_heists) shared.events = events_without_players(*root);
  if (const Node* events = root->find("events");
      for_heists && events != nullptr && events->items.size() > shared.events.size()) {
    diagnostics.warn(events->key_place, keeps_posts ? "the heists leave out the events that a player is in"
                                                    : "the heists leave out these events, which are for another level");
  }
  if (root->find("frame") == nullptr && root->find("focus") == nullptr && !any_is_kept(shared.posts) &&
      shared.events.empty())
    shared.frame = free_frame;
  if (const Node* players = root->find("players");
      players != nullptr && players->is_list() && !players->items.empty() && players->items.front().is_mapping()) {
    const auto thief = std::ranges::find_if(
        players->items, [](const Node& each) { return each.find("goal") != nullptr || each.find("goals") != nullptr; });
    read_template_player(thief != players->items.end() ? *thief : players->items.front(), keeps_posts && for_heists,
                         values, shared);
    if (players->items.size() > 1)
      diagnostics.warn(players->key_place, "each generated scenario has only one of these players");
    if (!shared.errand.empty()) shared.frame = values.frame();
  }
  return shared;
}

void restore_places(Node& root, const ScenarioTemplate& shared) {
  const auto restore = [](Node& mapping, std::span<const Node> originals) {
    for (Node& item : mapping.items) {
      const auto original = std::ranges::find(originals, item.key, &Node::key);
      if (original != originals.end() && original->place.source && flow_text(item) == flow_text(*original))
        item = *original;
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

Node probe_scenario(const ScenarioTemplate& shared, std::string_view level) {
  const auto list = [](std::string key, std::vector<Node> items) {
    return Node{Node::Kind::List, {}, {}, std::move(items), std::move(key)};
  };
  Node root{Node::Kind::Mapping, {}, {}, shared.settings};
  root.items.push_back(scalar_entry("level", std::string(level)));
  root.items.push_back(scalar_entry("frame", std::string(name_of(shared.frame))));
  if (root.find("snap_m") == nullptr) root.items.push_back(scalar_entry("snap_m", "3"));
  std::vector<Node> enemies = shared.enemies;
  for (Node& enemy : enemies) {
    if (has_own_place(enemy)) continue;
    // Where it will stand is not known yet. A camera needs no ground, and this one is far from everything.
    enemy.items = without(std::move(enemy.items), {"camera"});
    enemy.items.push_back(scalar_entry("camera", "true"));
    enemy.items.push_back(list("at", std::vector(3, scalar_entry("at", "1000000"))));
  }
  root.items.push_back(list("enemies", std::move(enemies)));
  if (!shared.errand.empty()) {
    Node player{Node::Kind::Mapping, {}, {}, shared.player};
    player.items.insert(player.items.end(), shared.errand.begin(), shared.errand.end());
    root.items.push_back(list("players", {player}));
  }
  root.items.push_back(list("events", shared.events));
  return root;
}

std::string scenario_text(const Staging& staging, const ScenarioTemplate& shared, std::string_view level,
                          std::uint64_t seed) {
  constexpr std::string_view kIndent = "    ";
  std::string text = fmt::format("{} --seed {}\ndescription: {}\nlevel: {}\n", output::kGeneratedScenario.start, seed,
                                 kDescriptions[static_cast<size_t>(staging.kind)], yaml_string(level));
  if (shared.frame != Frame::Native) text += fmt::format("frame: {}\n", name_of(shared.frame));
  if (std::ranges::count(shared.settings, "snap_m", &Node::key) == 0) text += kSnapLine;
  text += settings_text(shared.settings, staging.player.start_s) + "enemies:\n";
  // The staging counts each enemy of a recording, which the template has as one.
  size_t next_placed = 0;
  for (const Node& entry : shared.enemies) {
    std::string lines = lines_of(entry.items, kIndent);
    if (!has_own_place(entry)) {
      while (!staging.placed[next_placed]) ++next_placed;
      const size_t enemy = next_placed++;
      const std::optional<Vec3>& at = staging.placed[enemy];
      Diagnostics told_on_loading;
      // A camera is exactly at its `at`. At a guard's eye it has the view that was planned, and headroom.
      const bool camera = Values(told_on_loading).flag(entry.find("camera")).value_or(false);
      const double height_m = camera ? BodySettings{}.eye_height_m : 0;
      const std::span<const Stop> beat = staging.beats.empty() ? std::span<const Stop>() : staging.beats[enemy];
      const Vec3 mark = beat.empty() ? staging.mark : beat.front().ground.at;
      lines += fmt::format("{0}at: {1}\n{0}look_at: {2}\n", kIndent, position_text(raised(*at, height_m), shared.frame),
                           position_text(raised(mark, height_m), shared.frame));
      if (!beat.empty() && !camera) lines += beat_text(beat, shared.frame);
    }
    text += as_item(std::move(lines));
  }
  std::string player = lines_of(shared.player, kIndent);
  if (staging.player.start_s > 0)
    player += fmt::format("{}start_s: {}\n", kIndent, format_number(staging.player.start_s));
  text += "players:\n" + as_item(player + (has_style(staging.kind) ? style_text(staging, shared)
                                                                   : path_text(staging.player, shared.frame)));
  return text + events_text(shared.events);
}

}  // namespace lastseen
