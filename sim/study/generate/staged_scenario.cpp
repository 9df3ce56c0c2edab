#include "study/generate/scenario_template.h"

namespace lastseen {
namespace {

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

Position in_hundredths(Vec3 at, Frame frame) { return typed_position(at, frame, 100); }

ScenarioSpec common_part(const ScenarioTemplate& shared) {
  ScenarioSpec spec = shared.spec;
  if (shared.frame != Frame::Native) spec.frame = shared.frame;
  if (!spec.snap_m.given()) spec.snap_m = kGeneratedSnapM;
  return spec;
}

void place_enemy(EnemySpec& enemy, const Staging& staging, size_t index, Frame frame) {
  // A camera is exactly at its `at`. At a guard's eye it has the view that was planned, and headroom.
  const double height_m = *enemy.camera ? BodySettings{}.eye_height_m : 0;
  const std::span<const Stop> beat = staging.beats.empty() ? std::span<const Stop>() : staging.beats[index];
  enemy.at = in_hundredths(raised(*staging.placed[index], height_m), frame);
  enemy.look_at = in_hundredths(raised(beat.empty() ? staging.mark : beat.front().ground.at, height_m), frame);
  if (*enemy.camera) return;
  for (const Stop& stop : beat)
    enemy.patrol.edit().emplace_back(
        PatrolPointSpec{.at = in_hundredths(stop.ground.at, frame), .wait_s = stop.wait_s});
}

void add_script(PlayerSpec& player, const PlayerScript& script, Frame frame) {
  for (const Stop& stop : script.stops) {
    PathEntrySpec entry{.at = in_hundredths(stop.ground.at, frame)};
    if (&stop != &script.stops.front()) entry.speed_mps = script.speed_mps;
    if (&stop == &script.stops.front() && script.first_stance != Stance::Stand) entry.stance = script.first_stance;
    if (stop.wait_s > 0) entry.wait_s = stop.wait_s;
    player.path.edit().emplace_back(std::move(entry));
  }
  if (script.last_stance != script.first_stance)
    player.path.edit().emplace_back(PathEntrySpec{.stance = script.last_stance});
}

PlayerSpec staged_player(const Staging& staging, const ScenarioTemplate& shared) {
  PlayerSpec player = shared.player;
  if (staging.player.start_s > 0) player.start_s = staging.player.start_s;
  if (!has_style(staging.kind)) {
    add_script(player, staging.player, shared.frame);
    return player;
  }
  if (!player.at) player.at = in_hundredths(staging.player.stops.front().ground.at, shared.frame);
  if (staging.goal) player.goal = GoalSpec{.at = in_hundredths(*staging.goal, shared.frame)};
  player.style = staging.kind == PlayerKind::Rush    ? Style::Rush
                 : staging.kind == PlayerKind::Ghost ? Style::Ghost
                                                     : Style::Careful;
  if (staging.kind != PlayerKind::Rush) player.skill = shared.skill;
  return player;
}

}  // namespace

ScenarioSpec probe_scenario(const ScenarioTemplate& shared) {
  ScenarioSpec spec = common_part(shared);
  for (Key<EnemySpec>& enemy : spec.enemies.edit()) {
    if (has_own_place(*enemy)) continue;
    // Where it will stand is not known yet. A camera needs no ground, and this one is far from everything.
    enemy.edit().camera = true;
    enemy.edit().at = Position{{1e6, 1e6, 1e6}};
  }
  if (shared.player.at) spec.players.edit().emplace_back(shared.player);
  return spec;
}

ScenarioSpec staged_scenario(const Staging& staging, const ScenarioTemplate& shared) {
  ScenarioSpec spec = common_part(shared);
  spec.description = std::string(kDescriptions[static_cast<size_t>(staging.kind)]);
  // A player who starts late has as long as the template's had.
  if (spec.duration_s && staging.player.start_s > 0)
    spec.duration_s = round_for_output(*spec.duration_s + staging.player.start_s);
  // The staging counts each enemy of a recording, which the template has as one.
  size_t next_placed = 0;
  for (Key<EnemySpec>& enemy : spec.enemies.edit()) {
    if (has_own_place(*enemy)) continue;
    while (!staging.placed[next_placed]) ++next_placed;
    place_enemy(enemy.edit(), staging, next_placed++, shared.frame);
  }
  spec.players.edit().emplace_back(staged_player(staging, shared));
  return spec;
}

}  // namespace lastseen
