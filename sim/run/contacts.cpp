#include "run/contacts.h"

namespace lastseen {

Contacts::Contacts(RunState& run) : run_(run) {
  const bool is_a_heist = !std::ranges::all_of(run.scenario.players, &Goals::empty, &PlayerSetup::goals);
  for (size_t enemy = 0; enemy < run.scenario.enemies.size(); ++enemy) {
    const Preset& preset = run.presets[enemy];
    const Post& post = run.scenario.enemies[enemy].post;
    const Vec3 feet = run.enemies.enemy(static_cast<int>(enemy)).body().feet();
    const bool can_bump = is_a_heist && !post.camera;
    if (preset.perception.touch_range_m > 0 || preset.behaviour.catch_range_m > 0 || can_bump)
      moves_.push_back({static_cast<int>(enemy), &preset, {feet, feet}, can_bump});
  }
  if (!moves_.empty()) run.players.keep_steps();
}

void Contacts::feel_touches() {
  for (auto& [enemy, preset, move, can_bump] : moves_) {
    const Vec3 feet = run_.enemies.enemy(enemy).body().feet();
    const Presence& presence = run_.enemies.presence(enemy);
    // A tick on which an enemy moves is never passed over.
    move = {presence.lived_since(run_.now() - 1) ? move.to : feet, feet};
    if (!presence.present || (preset->perception.touch_range_m == 0 && !can_bump)) continue;
    const double factor = run_.enemies.with_effects(enemy).condition().senses.touch;
    run_.senses_of(enemy).touch.watch(move, factor, can_bump, run_.now(), run_.players.sources());
    // While a player with goals is about, every tick is played anyway.
    if (preset->perception.touch_range_m > 0) run_.wake_at(run_.now() + 1);
  }
}

void Contacts::catch_players() {
  for (const auto& [enemy, preset, move, can_bump] : moves_) {
    const Enemy& mind = run_.enemies.enemy(enemy);
    if (preset->behaviour.catch_range_m == 0 || !mind.memory().alerted() ||
        run_.scenario.enemies[static_cast<size_t>(enemy)].post.only_senses())
      continue;
    run_.wake_at(run_.now() + 1);
    World& world = *run_.worlds[static_cast<size_t>(enemy)];
    std::vector<std::pair<int, Vec3>> caught;
    for (const Track& track : mind.memory().tracks()) {
      if (!track.detected || mind.condition().stunned) continue;
      const PlayerState& player = run_.players.sources().player(track.target.index);
      const auto feet =
          passing_within(preset->behaviour.catch_range_m, move, player, [](Vec3 offset) { return offset; });
      if (feet && world.clear(raised(feet->enemy, preset->body.height_m / 2),
                              raised(feet->player, height_of(player.stance) / 2), Blocks::Walking))
        caught.emplace_back(track.target.index, feet->player);
    }
    for (const auto& [player, at] : caught) {
      run_.result.catches.push_back({player, enemy, run_.now()});
      run_.players.trace_pose(player, true);
      run_.enemies.wake(enemy).seize(player, at);
      run_.leave_for_good(player);
    }
  }
}

}  // namespace lastseen
