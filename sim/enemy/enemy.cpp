#include "enemy/enemy.h"

#include "search/origin.h"

namespace lastseen {

Enemy::Enemy(int index, int team, const Preset& preset, const Post& post, LevelQueries& level, Squad& squad)
    : context_{index, preset, level, squad, SightShape(preset.perception, post.pitch_deg.value_or(0)), team},
      post_(post) {
  if (post.recorded) body_.replay(*post.recorded);
  responder_.routine().skip_to_phase();
}

void Enemy::perceive(const Sample& sample) {
  wake();
  memory_.take_in(sample, schedule_.stretch());
  schedule_.note_sample(memory_, body_.feet());
  for (const Sighting& sighting : sample.sightings) {
    Episode* episode = episode_for(sighting.target.index);
    // A glimpse that has not led to a detection is no reason to leave off investigating.
    if (episode != nullptr &&
        (episode->record().origin.cause == SearchCause::Sight || memory_.find(sighting.target.index)->detected)) {
      episode->stop(StopReason::Reacquired);
    }
  }
}

void Enemy::decide() {
  context_.next_wake = kNever;
  // For their timers.
  update_effects();
  for (const auto& episode : episodes_) episode->check_limits();
  file_stopped_episodes();
  memory_.update();
  if (context_.preset.behaviour.investigates()) end_investigations();
  context_.condition.alerted = memory_.alerted();
  notice_changes();
  const Choice& choice = chooser_.choose(memory_, body_.feet());
  if (context_.squad.journal.tracing()) tracer_.trace(memory_, choice, body_.feet(), schedule_.sampled_now());
  post_.only_senses() ? responder_.routine().pan() : act_on(choice);
  for (const auto& episode : episodes_) episode->set_timers();
  // Which of two targets is the nearer changes with every step.
  if (memory_.tracks().size() > 1 && (body_.walking() || post_.recorded)) context_.stay_awake();
}

bool Enemy::at_rest() const {
  const PerceptionSettings& senses = context_.preset.perception;
  // An ally would forget a report that was not made again.
  const bool reports = senses.report_range_m > 0 && memory_.alerted();
  return body_.still() && senses.interval_jitter_s == 0 && !reports && context_.next_wake == kNever;
}

void Enemy::notice_changes() {
  const int knowledge_version = context_.level.knowledge_version();
  // A volume may block the sight of a calm enemy only, or of an alerted one.
  const bool sees_otherwise =
      std::exchange(was_alerted_, context_.condition.alerted) != context_.condition.alerted && !episodes_.empty();
  if (knowledge_version == knowledge_version_ && !sees_otherwise && sight_factor_ == context_.condition.senses.sight)
    return;
  knowledge_version_ = knowledge_version;
  sight_factor_ = context_.condition.senses.sight;
  responder_.gunner().reconsider();
  for (const auto& episode : episodes_) episode->void_coverage();
  const int geometry_version = context_.level.geometry_version();
  if (std::exchange(geometry_version_, geometry_version) == geometry_version) return;
  responder_.check_route();
  for (const auto& episode : episodes_) episode->check_route();
}

void Enemy::end_investigations() {
  for (const auto& episode : episodes_) {
    const SearchOrigin& origin = episode->record().origin;
    const Track* track = memory_.find(origin.target.index);
    if (origin.cause != SearchCause::Sight && track != nullptr && track->detected && !track->searched)
      episode->stop(StopReason::Reacquired);
  }
  file_stopped_episodes();
}

void Enemy::act_on(const Choice& choice) {
  const std::optional<SearchCause> cause = search_for(choice);
  for (const auto& episode : episodes_) {
    if (!cause || episode->record().origin.target != choice.target) episode->suspend();
  }
  cause ? search(choice, *cause) : responder_.respond(choice, memory_);
}

std::optional<SearchCause> Enemy::search_for(const Choice& choice) {
  if (choice.rank == Rank::Remembered) return SearchCause::Sight;
  const BehaviourSettings& behaviour = context_.preset.behaviour;
  if (!behaviour.investigates() || memory_.suspect() != nullptr) return std::nullopt;
  const Track* track = memory_.find(choice.target.index);
  const bool reported = choice.rank == Rank::Reported && behaviour.on_report == Response::Investigate;
  const bool heard = choice.rank == Rank::Heard && behaviour.on_sound == Response::Investigate &&
                     track->sound->sense != Sound::Sense::Touch;
  if ((!reported && !heard) || dead_ends_.rules_out(choice, *track)) return std::nullopt;
  return reported ? SearchCause::Report : SearchCause::Sound;
}

bool Enemy::offer_leads(const Track& track, Episode& episode) const {
  const BehaviourSettings& behaviour = context_.preset.behaviour;
  bool taken = false;
  // Of two on one tick the first counts, and a report is the more exact.
  if (track.report && behaviour.on_report != Response::Ignore)
    taken = episode.take_lead({track.report->tick, track.report->at});
  if (track.sound && behaviour.on_sound != Response::Ignore)
    taken = episode.take_lead({track.sound->tick, track.sound->centre, track.sound->cell_m});
  return taken;
}

void Enemy::search(const Choice& choice, SearchCause cause) {
  responder_.let_go();
  Episode* episode = episode_for(choice.target.index);
  const bool reshaped = episode != nullptr && offer_leads(*memory_.find(choice.target.index), *episode);
  if (episode != nullptr && !reshaped && cause != SearchCause::Sight &&
      choice.observed > episode->record().origin.last_sight &&
      distance(choice.at, episode->record().origin.lead) > context_.preset.search.radius_m) {
    // Newer evidence puts the player elsewhere.
    std::exchange(episode, nullptr)->stop(StopReason::InvalidTarget);
    file_stopped_episodes();
  }
  if (episode == nullptr) {
    const Track& track = *memory_.find(choice.target.index);
    const SearchOrigin origin =
        cause == SearchCause::Sight
            ? origin_of_sighting(*track.sighting, track.trail.velocity(context_), body_.yaw_deg())
        : cause == SearchCause::Sound ? origin_of_sound(context_, *track.sound, body_)
                                      : origin_of_report(context_, *track.report, body_);
    body_.halt();
    episode = episodes_.emplace_back(Episode::make(context_, body_, origin)).get();
    episode->check_limits();
  }
  episode->steer(schedule_.sampled_now());
}

void Enemy::update_effects() {
  using enum Effect::Kind;
  std::erase_if(effects_, [&](const Effect& effect) { return context_.is_due(effect.until); });
  Condition& condition = context_.condition;
  condition = {.alerted = condition.alerted};
  for (const Effect& effect : effects_) {
    if (effect.kind == Sight) condition.senses.sight *= effect.factor;
    if (effect.kind == Hearing) condition.senses.hearing *= effect.factor;
    if (effect.kind == Touch) condition.senses.touch *= effect.factor;
    if (effect.kind == Slow) condition.speed_factor *= effect.factor;
    if (effect.kind == Stun) condition.stunned = true;
    if (effect.kind == Stun || effect.kind == Root) condition.rooted = true;
  }
}

void Enemy::add_effect(const Effect& effect) {
  const auto until = effect.until < kNever ? std::optional(Moment{effect.until}) : std::nullopt;
  if (effect.kind == Effect::Kind::Root) {
    context_.note(event::Root{until});
  } else if (effect.kind == Effect::Kind::Stun) {
    context_.note(event::Stun{until});
  } else if (effect.kind == Effect::Kind::Slow) {
    context_.note(event::Slow{effect.factor, until});
  } else {
    context_.note(event::Modifier{name_of(effect.kind), effect.factor, until,
                                  effect.id.empty() ? std::nullopt : std::optional(effect.id)});
  }
  effects_.push_back(effect);
}

void Enemy::end_effects(std::string_view id) {
  const auto in_force = [&](const Effect& effect) { return effect.id == id && effect.until > context_.now(); };
  if (std::erase_if(effects_, in_force) > 0) context_.note(event::ModifierEnded{id});
}

void Enemy::seize(int player, Vec3 at) {
  context_.decision(event::Caught{player_actor(player), at});
  if (Episode* episode = episode_for(player)) episode->stop(StopReason::Reacquired);
  memory_.note_catch(player);
}

void Enemy::end_lifetime_of(int player) {
  if (Episode* episode = episode_for(player)) episode->stop(StopReason::InvalidTarget);
  memory_.note_end(player);
  memory_.forget(player);
  tracer_.drop_target(player);
}

void Enemy::forget() {
  stop_all(StopReason::InvalidTarget);
  memory_.forget_all();
  dead_ends_.clear();
  context_.condition.alerted = false;
  // Drops the target, whose hold must not outlast it.
  chooser_.choose(memory_, body_.feet());
  tracer_.drop_target();
}

void Enemy::despawn() {
  forget();
  responder_.let_go();
  body_.halt();
}

void Enemy::spawn() {
  post_.recorded ? body_.replay(*post_.recorded) : body_.place(post_.at, post_.yaw_deg);
  responder_.restart();
  schedule_.restart();
}

std::vector<Encounter> Enemy::finish() {
  stop_all(StopReason::RunEnded);
  for (const Track& track : memory_.tracks()) memory_.note_end(track.target.index);
  memory_.forget_all();
  return memory_.take_encounters();
}

void Enemy::stop_all(StopReason reason) {
  for (const auto& episode : episodes_) episode->stop(reason);
  file_stopped_episodes();
}

void Enemy::file_stopped_episodes() {
  if (episodes_.empty()) return;
  for (const auto& episode : episodes_) {
    if (!episode->stopped()) continue;
    responder_.after_search();
    dead_ends_.note(episode->record());
    memory_.remember_search(episode->take_record());
  }
  std::erase_if(episodes_, [](const auto& episode) { return episode->stopped(); });
}

Episode* Enemy::episode_for(int player) {
  for (const auto& episode : episodes_) {
    if (episode->record().origin.target.index == player) return episode.get();
  }
  return nullptr;
}

}  // namespace lastseen
