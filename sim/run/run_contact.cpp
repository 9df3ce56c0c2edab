#include "run/run.h"

namespace lastseen {

bool Run::watch_contacts() {
  bool touching = false;
  for (Reacher& reacher : reachers_) {
    Enemy& mind = enemies_.enemy(reacher.enemy);
    const Presence& presence = enemies_.presence(reacher.enemy);
    // A tick on which an enemy moves is never passed over.
    reacher.move = {presence.lived_since(squad_.now - 1) ? reacher.move.to : mind.body().feet(), mind.body().feet()};
    if (!presence.present || presets_[static_cast<size_t>(reacher.enemy)].perception.touch_range_m == 0) continue;
    mind.update_effects();
    senses_of(reacher.enemy).touch.watch(reacher.move, mind.condition().senses.touch, squad_.now, players_.sources());
    touching = true;
  }
  return touching;
}

bool Run::catch_players() {
  bool hunting = false;
  for (const Reacher& reacher : reachers_) {
    const auto index = static_cast<size_t>(reacher.enemy);
    Enemy& mind = enemies_.enemy(reacher.enemy);
    if (presets_[index].behaviour.catch_range_m == 0 || scenario_.enemies[index].post.only_senses() ||
        !mind.memory().alerted())
      continue;
    hunting = true;
    std::vector<std::pair<int, Vec3>> caught;
    for (const Track& track : mind.memory().tracks()) {
      if (!track.detected || mind.condition().stunned) continue;
      if (const std::optional<Vec3> at = within_reach(reacher, players_.sources().player(track.target.index)))
        caught.emplace_back(track.target.index, *at);
    }
    for (const auto& [player, at] : caught) {
      catches_.push_back({player, reacher.enemy, squad_.now});
      if (squad_.journal.tracing()) players_.trace_pose(player, true);
      mind.seize(player, at);
      leave_for_good(player);
    }
  }
  return hunting;
}

std::optional<Vec3> Run::within_reach(const Reacher& reacher, const PlayerState& player) {
  const auto index = static_cast<size_t>(reacher.enemy);
  const Preset& preset = presets_[index];
  const std::optional<Passing> feet =
      passing_within(preset.behaviour.catch_range_m, reacher.move, player, [](Vec3 offset) { return offset; });
  const bool in_reach =
      feet && worlds_[index]->clear(raised(feet->enemy, preset.body.height_m / 2),
                                    raised(feet->player, height_of(player.stance) / 2), Blocks::Walking);
  return in_reach ? std::optional(feet->player) : std::nullopt;
}

}  // namespace lastseen
