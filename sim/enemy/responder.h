#pragma once

#include "enemy/gunner.h"
#include "enemy/routine.h"
#include "enemy/target_choice.h"

namespace lastseen {

/// Steers the body whenever no search does: answers the chosen evidence, or keeps to the routine (P8).
class Responder {
 public:
  Responder(const Context& context, const Post& post, Body& body) : context_(context), post_(post), body_(body) {}

  void respond(const Choice& choice, const Memory& memory);
  /// A search takes the body, or the enemy is gone.
  void let_go();
  void after_search() { staying_ = context_.preset.behaviour.after_search == AfterSearch::Stay; }
  /// For a new lifetime.
  void restart();
  /// A door has changed the routes.
  void check_route();
  bool is_away() const { return routine_.is_interrupted() || (post_.patrol.empty() && routine_.is_walking()); }
  Routine& routine() { return routine_; }
  Gunner& gunner() { return gunner_; }

 private:
  /// Takes the body for `choice`. False if it already has it for that very evidence.
  bool take_up(const Choice& choice, Response response);
  void answer_sighting(const Choice& choice, const Track& track);
  /// `sound` is null for a report.
  void answer_lead(const Choice& choice, Response response, const Sound* sound);
  bool chase(const Track& track);
  /// On a runner's heels it goes on past where it saw them. To wait there for the next sample would let a slower player
  /// stay just out of reach for ever.
  bool run_ahead_of(const Track& track);
  void idle();

  const Context& context_;
  const Post& post_;
  Body& body_;
  Navigator navigator_{context_, body_};
  Routine routine_{context_, post_, body_, navigator_};
  Gunner gunner_{context_, body_, navigator_};
  /// The evidence that the body is answering; its rank is None while a search or the routine has the body.
  Choice answered_;
  Response answer_ = Response::Ignore;
  bool staying_ = false;
};

}  // namespace lastseen
