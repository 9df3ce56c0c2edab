#include "study/generate/scenario_template.h"

#include <fmt/format.h>

#include "core/angles.h"
#include "io/scenario/game_positions.h"
#include "io/scenario/placement.h"
#include "study/generate/heists.h"

namespace lastseen {
namespace {

namespace fs = std::filesystem;

/// `enemy` has its positions filled in.
Post post_of_template(const EnemySpec& enemy, const Level& level, Frame frame) {
  // Its log tells where it is, once the template is played.
  if (enemy.recording) return {};
  const Vec3 at = to_native(frame, enemy.at->typed);
  const bool faces_a_point = enemy.look_at && !enemy.pan;
  return {.at = floor_of_typed(level, at).value_or(at),
          .yaw_deg = faces_a_point ? yaw_of(to_native(frame, enemy.look_at->typed) - at)
                                   : yaw_to_native(frame, enemy.pan->from_deg.value_or(*enemy.yaw_deg)),
          .camera = *enemy.camera};
}

/// Its mistakes are told when the scenarios are tried out.
BodySettings body_of(const EnemySpec& enemy, const fs::path& folder, Loader& loader) {
  Diagnostics told_later;
  const PresetDraft* base = loader.preset(enemy.preset.value_or("ordinary"), folder, {}, told_later);
  PresetDraft draft = base != nullptr ? *base : PresetDraft();
  draft.apply(read_settings(*enemy.set, Values(told_later)));
  return draft.values.body;
}

/// Whether the template's positions are meant for `level`.
bool is_for(const Level& level, const Node* named, const fs::path& path, Loader& loader, const Values& values) {
  const auto own = named != nullptr ? loader.levels().load(*named, path.parent_path(), values) : nullptr;
  if (!own || own->fingerprint() == level.fingerprint()) return true;
  values.diagnostics().warn(
      named->place,
      "the template is for another level, so its enemies are placed anew, without their patrols and pans");
  return false;
}

/// The first with a goal, or else the first.
void keep_player(const List<PlayerSpec>& players, bool keeps_places, Diagnostics& diagnostics,
                 ScenarioTemplate& shared) {
  if (players->empty()) return;
  if (players->size() > 1)
    diagnostics.warn(players.node().key_place,
                     "only one of these players is kept: the first with a goal, or else the first");
  const auto thief = std::ranges::find_if(*players, [](const auto& each) { return !each->all_goals().empty(); });
  PlayerSpec& player = shared.player = *(thief != players->end() ? *thief : players->front());
  shared.skill = player.skill.optional();
  shared.style = player.style.optional();
  if (player.path) player.at = player.path->front()->at;
  const bool keeps_goals = keeps_places && thief != players->end();
  if (keeps_goals && !player.at) {
    diagnostics.warn((player.goal ? player.goal.node() : player.goals.node()).key_place,
                     "this player has no 'at', so each heist gets a start and a goal of its own");
  }
  if (!keeps_goals || !player.at) {
    player.at = {};
    player.goal = {};
    player.goals = {};
  }
  player.skill = player.start_s = {};
  player.style = {};
  player.path = {};
  player.recording = {};
}

void take_off_its_post(EnemySpec& enemy) {
  enemy.at = enemy.look_at = {};
  enemy.yaw_deg = {};
  drop_routine(enemy);
}

}  // namespace

ScenarioTemplate plain_heist_template() {
  ScenarioTemplate shared{.posts = std::vector<std::optional<Post>>(kLaidPatrols)};
  shared.player.id = std::string("thief");
  for (size_t guard = 1; guard <= kLaidPatrols; ++guard) {
    EnemySpec& enemy = shared.spec.enemies.edit().emplace_back().edit();
    enemy.id = fmt::format("guard{}", guard);
    enemy.set = settings_yaml(std::array{Setting{find_parameter("body.patrol_speed_mps"), 1.5}});
  }
  return shared;
}

ScenarioTemplate plain_template() {
  ScenarioTemplate shared{.posts = {std::nullopt}};
  shared.player.id = std::string("player");
  shared.spec.enemies.edit().emplace_back().edit().id = std::string("guard");
  return shared;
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
  const size_t errors_before = diagnostics.error_count();
  const Values values(diagnostics, read_frame(root->find("frame"), diagnostics));
  const bool keeps_posts = is_for(level, root->find("level"), path, loader, values);
  // A template need not name a level.
  if (root->find("level") == nullptr) root->items.push_back({.kind = Node::Kind::Mapping, .key = "level"});
  const Key<ScenarioSpec> filled = read_spec(
      keeps_posts ? with_game_positions(*root, level, path.parent_path(), loader, values) : *root, diagnostics);
  if (diagnostics.error_count() > errors_before) return shared;

  ScenarioSpec& spec = shared.spec = *read_spec_for_folder(*root, path.parent_path(), folder, diagnostics);
  shared.posts.clear();
  for (Key<EnemySpec>& entry : spec.enemies.edit()) {
    const EnemySpec& in_place = *(*filled->enemies)[shared.posts.size()];
    EnemySpec& enemy = entry.edit();
    const bool is_kept = keeps_posts && has_own_place(enemy);
    shared.bodies.push_back(body_of(in_place, path.parent_path(), loader));
    shared.posts.push_back(is_kept ? std::optional(post_of_template(in_place, level, values.frame())) : std::nullopt);
    const Node& round = enemy.patrol.given() ? enemy.patrol.node() : enemy.pan.node();
    if (keeps_posts && !is_kept && !round.key.empty())
      diagnostics.warn(round.key_place, "this enemy has no 'at', so it is placed anew, without its {}", round.key);
    if (!is_kept) take_off_its_post(enemy);
    // A log's `detected` column is about the player who was there then, and not about the generated ones.
    if (enemy.recording) enemy.recording.edit().columns.edit().of(Role::Detected) = std::string();
  }
  drop_events_of_players(spec);
  if (!keeps_posts || !for_heists) spec.events = {};
  if (for_heists && filled->events->size() > spec.events->size()) {
    diagnostics.warn(filled->events.node().key_place,
                     keeps_posts ? "the heists leave out the events that a player is in"
                                 : "the heists leave out these events, which are for another level");
  }
  keep_player(std::exchange(spec.players, {}), keeps_posts && for_heists, diagnostics, shared);
  std::set<std::string> actors = enemy_ids(spec);
  actors.insert(shared.player.id.value_or("player1"));
  drop_actions_of_others(shared.player, actors);
  if (spec.frame || spec.focus || spec.events || any_is_kept(shared.posts) || shared.player.at)
    shared.frame = values.frame();
  spec.format = {};
  spec.frame = {};
  spec.expect = spec.observed = {};
  spec.observed_tolerance_s = {};
  return shared;
}

}  // namespace lastseen
