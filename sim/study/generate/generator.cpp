#include "study/generate/generator.h"

#include "io/level/high_step.h"
#include "run/duration.h"
#include "run/undisturbed.h"
#include "study/generate/rounds.h"
#include "world/too_large.h"

namespace lastseen {

std::unique_ptr<Generator> Generator::make(Source source, ScenarioTemplate shared, GenerateRequest request,
                                           Loader& loader, Diagnostics& diagnostics) {
  const std::shared_ptr<World> world =
      loader.world(source.level, {}, source.level_place, Values(diagnostics, shared.frame));
  if (!world) return nullptr;
  if (const auto step = high_step_warning(source.level, {}, loader.simulator(), shared.frame))
    diagnostics.warn(source.level_place, *step);
  request.posts = shared.posts;
  request.bodies = shared.bodies;
  auto made = std::make_unique<Generator>();
  made->source_ = std::move(source);
  made->shared_ = std::move(shared);
  made->request_ = std::move(request);
  if (!made->play_template(loader, diagnostics)) return nullptr;
  std::optional<PlayedGround> ground = find_played_ground(*world, made->request_.region, made->request_.posts);
  if (!ground) {
    throw InputError(made->source_.level_place, "no walkable ground{}; `lastseen level` shows where there is some",
                     made->source_.has_region ? " in this region" : "");
  }
  made->ground_ = std::move(*ground);
  return made;
}

bool Generator::play_template(Loader& loader, Diagnostics& diagnostics) {
  if (!any_is_kept(shared_.posts) && !shared_.player.at) return true;
  // The scenarios that are made of it repeat its warnings.
  Diagnostics found;
  played_ =
      read_scenario(spec_yaml(probe_scenario(shared_), source_.template_place), source_.beside, {}, loader, found);
  for (size_t enemy = 0; played_.valid && enemy < played_.presets.size(); ++enemy) {
    const PresetDraft draft = with_own_settings(played_, enemy, played_.presets[enemy].base);
    draft.check(found);
    presets_.push_back(draft.values);
  }
  if (found.failed()) {
    diagnostics.merge(found);
    return false;
  }
  const Scenario& scenario = played_.scenario;
  if (!scenario.players.empty()) request_.thief = &scenario.players.front();
  if (!any_is_kept(shared_.posts)) return true;
  // One recording may stand for several enemies, and only the log tells where they start.
  request_.posts.clear();
  request_.bodies.clear();
  for (size_t enemy = 0; enemy < scenario.enemies.size(); ++enemy) {
    const size_t entry = played_.presets[enemy].entry;
    const Post& post = scenario.enemies[enemy].post;
    request_.posts.push_back(post.recorded ? post : shared_.posts[entry]);
    request_.bodies.push_back(shared_.bodies[entry]);
  }
  try {
    // Many enemies are played for less long, rather than refused.
    const double horizon_s = std::clamp(30'000.0 / static_cast<double>(scenario.enemies.size()), 1.0, kRecordedRoundsS);
    patrols_ = record_patrols(loader.simulator(), scenario, presets_, played_.seed, std::nullopt, horizon_s);
  } catch (const TooLarge& error) {
    throw InputError(source_.template_place, error.what());
  }
  request_.patrols = &patrols_;
  for (const Watcher& watcher : patrols_.watchers) request_.rounds_s.push_back(round_s(watcher));
  request_.level_round_s = longest_round_s(scenario, {});
  return true;
}

Generator::Generated Generator::scenario(Simulator& simulator, size_t index) const {
  const std::shared_ptr<World> usual = simulator.world(source_.level, {});
  OwnGrounds own;
  for (size_t enemy = 0; enemy < request_.bodies.size(); ++enemy) {
    const BodySettings& body = request_.bodies[enemy];
    if (!request_.posts[enemy] && bake_settings_for(body) != bake_settings_for({}))
      own.worlds[enemy] = simulator.world(source_.level, body);
  }
  const std::optional<Staging> staging = stage_scenario(*usual, ground_.taken.front().area, request_, index, own);
  if (!staging) throw lack_of_room();
  return {staged_scenario(*staging, shared_), staging->kind};
}

InputError Generator::lack_of_room() const {
  const char* where = source_.has_region ? " in this region" : "";
  if (is_heist(request_.kinds.front())) {
    return InputError(source_.level_place,
                      "no room for a heist{}: no start and goal were found with patrols that keep 3 m from the "
                      "start{}. See what was loaded with `lastseen level`",
                      where, request_.bodies.empty() ? "" : ", on ground that the template's enemies fit");
  }
  return InputError(source_.level_place,
                    "no cover{}: no place was found, 4 to 20 m {} and in its view, from which a player can {}", where,
                    any_is_kept(request_.posts) ? "ahead of an enemy of the template" : "from a guard",
                    contains(request_.kinds, PlayerKind::Hide)
                        ? "get out of sight within 10 m. Add walls, or see what was loaded with `lastseen level`"
                        : "move as --player asks. Try --player hide");
}

}  // namespace lastseen
