#include "enemy/responder.h"

#include "core/region.h"

namespace lastseen {

void Responder::respond(const Choice& choice, const Memory& memory) {
  const BehaviourSettings& behaviour = context_.preset.behaviour;
  const bool visible = choice.rank == Rank::Visible;
  if (visible && behaviour.on_sight == OnSight::Shoot) {
    take_up(choice, Response::Face);
    return gunner_.engage(*memory.find(choice.target.index)->sighting);
  }
  gunner_.stand_down();
  if (const Track* suspect = visible ? nullptr : memory.suspect()) {
    // A glimpse has no rank of its own.
    if (!take_up({suspect->target, Rank::Searched, suspect->last_seen_at}, Response::Face)) return;
    context_.decision(event::Face{suspect->last_seen_at});
    return body_.face_point(suspect->last_seen_at);
  }

  Response response = behaviour.on_sight == OnSight::Chase ? Response::Approach : Response::Face;
  if (!visible) response = choice.rank == Rank::Heard ? behaviour.on_sound : behaviour.on_report;
  if (choice.rank <= Rank::Searched || response == Response::Ignore) return idle();
  if (!take_up(choice, response)) {
    if (visible && body_.at_rest() && response == Response::Approach) body_.face_point(choice.at);
    return;
  }
  if (response == Response::Approach && approach(choice, memory)) return;
  if (!visible) context_.decision(event::Face{choice.at});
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

bool Responder::approach(const Choice& choice, const Memory& memory) {
  if (choice.rank == Rank::Visible) {
    return navigator_.walk_toward(choice.at, context_.preset.behaviour.stop_distance_m, "chase");
  }
  if (choice.rank == Rank::Reported) return navigator_.walk_toward(choice.at, 0, "approach");
  const Sound& sound = *memory.find(choice.target.index)->sound;
  return sound.sense != Sound::Sense::Touch && navigator_.walk_into(cube_about(sound.centre, sound.cell_m), "approach");
}

void Responder::idle() {
  if (answered_.rank != Rank::None) {
    body_.halt();
    staying_ = staying_ || (context_.preset.behaviour.after_search == AfterSearch::Stay && post_.patrol.empty());
    answered_ = {};
  }
  if (routine_.assigned()) staying_ = false;
  if (!staying_) routine_.steer();
}

Tick Responder::next_change() const {
  if (answered_.rank == Rank::None) return staying_ ? kNever : routine_.next_change();
  const bool chasing = answered_.rank == Rank::Visible && answer_ == Response::Approach;
  return chasing || gunner_.engaged() ? context_.now() + 1 : kNever;
}

void Responder::let_go() {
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

void Responder::assign(const Box& region, Tick until) {
  context_.note(event::Assigned{region.min, region.max});
  routine_.assign(region, until);
}

}  // namespace lastseen
