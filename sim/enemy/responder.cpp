#include "enemy/responder.h"

#include "core/region.h"
#include "search/origin.h"

namespace lastseen {

void Responder::respond(const Choice& choice, const Memory& memory) {
  constexpr Lifetime kNoPlayer{-1};
  const BehaviourSettings& behaviour = context_.preset.behaviour;
  if (choice.rank == Rank::Visible) return answer_sighting(choice, *memory.find(choice.target.index));
  gunner_.stand_down();
  if (const Track* suspect = memory.suspect()) {
    // A glimpse has no rank of its own.
    if (!take_up({suspect->target, Rank::Searched, suspect->last_seen_at}, Response::Face)) return;
    context_.decision(event::Face{suspect->last_seen_at});
    body_.keep_in_view(context_.figure_at(suspect->last_seen_at));
    return body_.face_point(suspect->last_seen_at);
  }
  if (choice.rank == Rank::Reported) return answer_lead(choice, behaviour.on_report, nullptr);
  if (choice.rank == Rank::Heard)
    return answer_lead(choice, behaviour.on_sound, &*memory.find(choice.target.index)->sound);
  if (const std::optional<Sound>& commotion = memory.commotion())
    return answer_lead({kNoPlayer, Rank::Heard, commotion->centre}, behaviour.on_sound, &*commotion);
  idle();
}

void Responder::answer_sighting(const Choice& choice, const Track& track) {
  const OnSight on_sight = context_.preset.behaviour.on_sight;
  const bool chases = on_sight == OnSight::Chase;
  const bool news = take_up(choice, chases ? Response::Approach : Response::Face);
  body_.keep_in_view(Figure::standing_at(choice.at, track.sighting->height_m));
  if (on_sight != OnSight::Watch) context_.stay_awake();
  if (on_sight == OnSight::Shoot) return gunner_.engage(*track.sighting);
  if (news && chases && chase(track)) return;
  if (news || (chases && body_.at_rest())) body_.face_point(choice.at);
}

bool Responder::chase(const Track& track) {
  const BehaviourSettings& behaviour = context_.preset.behaviour;
  const bool catches = behaviour.catch_range_m > 0;
  const Vec3 seen_at = track.sighting->feet;
  if (catches && run_ahead_of(track)) return true;
  if (navigator_.walk_toward(seen_at, catches ? 0 : behaviour.stop_distance_m, kChasing)) return true;
  if (navigator_.had_route()) return false;
  context_.note(event::NoRoute{seen_at});
  return catches && navigator_.walk_near(seen_at, behaviour.catch_range_m, kChasing);
}

bool Responder::run_ahead_of(const Track& track) {
  const PerceptionSettings& perception = context_.preset.perception;
  const Clock& clock = context_.squad.clock;
  const double until_next_sample_s =
      std::max(track.trail.latest_gap_s(clock),
               clock.seconds(clock.interval(perception.interval_s + perception.interval_jitter_s)));
  const Vec3 seen_at = track.sighting->feet;
  const Vec3 step = track.trail.latest_velocity(clock) * until_next_sample_s;
  const Vec3 middle = raised(seen_at, track.sighting->height_m / 2);
  return distance(body_.feet(), seen_at) <= context_.preset.body.speed_at(Pace::Chase) * until_next_sample_s &&
         dot(step, seen_at - body_.feet()) > 0 && !context_.first_hit(middle, middle + step) &&
         navigator_.walk_toward(seen_at + step, 0, kChasing);
}

void Responder::answer_lead(const Choice& choice, Response response, const Sound* sound) {
  if (response == Response::Ignore) return idle();
  // What comes here gives nothing to search for: a touch, another enemy's doing, or a dead end.
  const bool investigates = response == Response::Investigate;
  if (investigates) response = Response::Approach;
  if (!take_up(choice, response)) return;
  const bool touch = sound != nullptr && sound->sense == Sound::Sense::Touch;
  // A cell says nothing of a height.
  std::optional<Figure> figure;
  if (sound == nullptr) figure = context_.figure_at(choice.at);
  if (touch) figure = Figure{choice.at};
  body_.keep_in_view(figure);
  if (response == Response::Approach && !touch) {
    const bool set_off = sound == nullptr
                             ? navigator_.walk_toward(choice.at, 0, kApproaching)
                             : navigator_.walk_into(cube_about(sound->centre, sound->cell_m), kApproaching);
    if (set_off) return;
    if (!navigator_.had_route()) {
      context_.note(event::NoRoute{choice.at});
      const Vec3 place = sound == nullptr ? choice.at : origin_of_sound(context_, *sound, body_).anchor;
      if (investigates && navigator_.walk_to_shut_door(place, kApproaching)) return;
    }
  }
  context_.decision(event::Face{choice.at});
  body_.face_point(choice.at);
}

bool Responder::take_up(const Choice& choice, Response response) {
  if (choice.rank == answered_.rank && choice.target == answered_.target && choice.at == answered_.at &&
      response == answer_) {
    return false;
  }
  answered_ = choice;
  answer_ = response;
  routine_.interrupt();
  return true;
}

void Responder::idle() {
  if (answered_.rank != Rank::None) {
    body_.halt();
    body_.keep_in_view(std::nullopt);
    staying_ = staying_ || (context_.preset.behaviour.after_search == AfterSearch::Stay && post_.patrol.empty());
    answered_ = {};
  }
  if (routine_.assigned() || (post_.pan && body_.feet() == post_.at)) staying_ = false;
  if (!staying_) routine_.steer();
}

void Responder::let_go() {
  if (answered_.rank != Rank::None) body_.keep_in_view(std::nullopt);
  answered_ = {};
  gunner_.stand_down();
  routine_.interrupt();
}

void Responder::restart() {
  routine_.restart();
  staying_ = false;
}

void Responder::check_route() {
  routine_.check_route();
  // The same evidence then counts as news.
  if (answer_ == Response::Approach) answer_ = Response::Ignore;
}

}  // namespace lastseen
