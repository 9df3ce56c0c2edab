#pragma once

#include "search/belief/goal_choice.h"
#include "search/belief/sweeper.h"
#include "search/dwell.h"
#include "search/episode.h"

namespace lastseen {

/// The belief search: it keeps track of everywhere that the player could have got to, rules out what it sees on the
/// move, and walks to where most is left. Only the clocks and the travel limit it.
class BeliefEpisode final : public Episode {
 public:
  BeliefEpisode(const Context& context, Body& body, const SearchOrigin& origin) : Episode(context, body, origin) {}

  void steer(bool sampled) override;
  bool take_lead(const Lead& lead) override;
  void void_coverage() override;
  void check_route() override;

 private:
  enum class Phase { Suspended, Choosing, Walking, Looking };

  void resume() override;
  void drop_work() override;
  bool only_waits() const override;
  bool is_suspended() const override { return phase_ == Phase::Suspended; }

  void take_in(const Lead& lead);
  /// From `source_`.
  void form_belief();
  /// A door that stopped the belief has opened. What was ruled out stays so.
  void spread_further();
  /// Of those who can move.
  std::vector<Vec3> allies_goals();
  void begin_choice();
  void end_choice();
  void set_off(SearchGoal goal);
  void begin_look(std::optional<Vec3> toward);
  /// Returns whether the look is over.
  bool look(bool sampled);
  /// The heaviest of the places that are left to see close by; unset if there is none.
  std::optional<Vec3> left_to_see();

  const Places& places_ = context_.level.places();
  Sweeper sweeper_{*this, places_};
  GoalChoice choice_{*this};
  Dwell dwell_{*this};
  std::optional<BeliefSource> source_;
  std::optional<Belief> belief_;
  bool door_opened_ = false;
  /// What the belief was formed from, and anything newer that it has yet to take in.
  Tick lead_tick_ = record_.origin.last_sight;
  std::optional<Lead> new_lead_;
  Tick formed_ = 0;
  /// Path queries, for spreading the belief.
  int unpaid_queries_ = 0;
  Phase phase_ = Phase::Suspended;
  bool choosing_ = false;
  /// Whether a request of its own is in a budget's queue.
  bool waiting_ = false;
  // As they were when the choice under way began.
  bool goal_is_spent_ = false;
  size_t allies_at_choice_ = 0;
  std::optional<SearchGoal> goal_;
  /// The body's count of metres at which the goal is reached.
  double goal_walked_m_ = 0;
  Tick chosen_ = 0;
  bool arrived_ = false;
  int checked_before_look_ = 0;
};

}  // namespace lastseen
