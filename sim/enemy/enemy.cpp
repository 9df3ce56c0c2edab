#include "enemy/enemy.h"

#include "search/capture.h"

namespace lastseen {

Enemy::Enemy(int index, const Preset& preset, const Post& post, LevelQueries& level, Squad& squad)
    : context_{index, preset, level, squad},
      post_(post),
      body_(context_, post.at, post.yaw_deg),
      navigator_(context_, body_),
      routine_(context_, post, body_, navigator_),
      memory_(context_),
      chooser_(context_),
      sample_interval_(squad.clock.interval(preset.perception.interval_s)) {}

void Enemy::perceive(const Sample& sample) {
  last_sample_ = context_.now();
  next_sample_ = last_sample_ + sample_interval_;
  memory_.take_in(sample);
  for (const Sighting& sighting : sample.sightings) {
    if (Episode* episode = episode_for(sighting.target.index)) episode->stop(StopReason::Reacquired);
  }
}

void Enemy::end_lifetime_of(int player) {
  if (Episode* episode = episode_for(player)) episode->stop(StopReason::InvalidTarget);
  memory_.forget(player);
}

void Enemy::decide() {
  for (const auto& episode : episodes_) episode->check_limits();
  file_stopped_episodes();
  memory_.update();
  act_on(chooser_.choose(memory_, body_.feet()));
}

void Enemy::act_on(const Choice& choice) {
  for (const auto& episode : episodes_) {
    if (choice.rank != Rank::Remembered || episode->record().capture.target != choice.target) episode->suspend();
  }
  if (choice.rank == Rank::Remembered) return search(*memory_.find(choice.target.index));
  if (choice.rank <= Rank::Searched) return idle();
  respond(choice);
}

void Enemy::search(const Track& track) {
  answered_ = {};
  routine_.interrupt();
  Episode* episode = episode_for(track.target.index);
  if (episode == nullptr) {
    const Capture capture = capture_sighting(context_, *track.sighting, track.previous, body_.yaw_deg());
    body_.halt();
    episode = episodes_.emplace_back(std::make_unique<Episode>(context_, body_, capture)).get();
    episode->check_limits();
  }
  episode->steer(last_sample_ == context_.now());
}

void Enemy::respond(const Choice& choice) {
  const BehaviourSettings& behaviour = context_.preset.behaviour;
  Response response = behaviour.on_sight == OnSight::Chase ? Response::Approach : Response::Face;
  if (choice.rank != Rank::Visible) response = choice.rank == Rank::Heard ? behaviour.on_sound : behaviour.on_report;
  if (response == Response::Ignore) return idle();

  const bool news = choice.rank != answered_.rank || choice.target != answered_.target || choice.at != answered_.at;
  answered_ = choice;
  if (!news) {
    if (choice.rank == Rank::Visible && body_.at_rest() && response == Response::Approach) body_.face_point(choice.at);
    return;
  }
  routine_.interrupt();
  if (response == Response::Approach) {
    if (choice.rank == Rank::Heard) {
      const double half_m = memory_.find(choice.target.index)->sound->cell_m / 2;
      const Vec3 half{half_m, half_m, half_m};
      if (navigator_.walk_into({choice.at - half, choice.at + half}, "approach")) return;
    } else {
      const bool chases = choice.rank == Rank::Visible;
      if (navigator_.walk_toward(choice.at, chases ? behaviour.stop_distance_m : 0, chases ? "chase" : "approach"))
        return;
    }
  }
  if (choice.rank != Rank::Visible) context_.decision("face", {{"at", choice.at}});
  body_.face_point(choice.at);
}

void Enemy::idle() {
  const bool stays = context_.preset.behaviour.after_search == AfterSearch::Stay;
  if (answered_.rank != Rank::None) {
    body_.halt();
    staying_ = staying_ || (stays && post_.patrol.empty());
  }
  answered_ = {};
  if (!staying_) routine_.steer();
}

void Enemy::despawn() {
  stop_all(StopReason::InvalidTarget);
  memory_.forget_all();
  // Drops the target, whose hold must not reach into the next lifetime.
  chooser_.choose(memory_, body_.feet());
  body_.halt();
}

void Enemy::spawn() {
  body_.place(post_.at, post_.yaw_deg);
  routine_.restart();
  answered_ = {};
  staying_ = false;
  next_sample_ = (context_.now() + sample_interval_ - 1) / sample_interval_ * sample_interval_;
}

std::vector<Encounter> Enemy::finish() {
  stop_all(StopReason::RunEnded);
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
    staying_ = context_.preset.behaviour.after_search == AfterSearch::Stay;
    memory_.remember_search(episode->take_record());
  }
  std::erase_if(episodes_, [](const auto& episode) { return episode->stopped(); });
}

Episode* Enemy::episode_for(int player) {
  for (const auto& episode : episodes_) {
    if (episode->record().capture.target.index == player) return episode.get();
  }
  return nullptr;
}

}  // namespace lastseen
