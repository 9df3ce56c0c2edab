#pragma once

#include "search/episode.h"
#include "search/viewpoints/inspection.h"
#include "search/viewpoints/planner.h"

namespace lastseen {

/// A search that makes a few guesses, and then plans, travels and inspects until a limit stops it. An investigation
/// walks to its sound or report before the first plan (G6).
class ViewpointEpisode final : public Episode {
 public:
  ViewpointEpisode(const Context& context, Body& body, const SearchOrigin& origin);

  void steer(bool sampled) override;
  void void_coverage() override;
  void check_route() override;

 private:
  enum class Phase { Suspended, Predicting, Planning, Travelling, Rerouting, Inspecting };

  void resume() override;
  std::optional<StopReason> spent_effort() const override;
  bool only_waits() const override;
  bool is_suspended() const override { return phase_ == Phase::Suspended; }
  void drop_work() override { phase_ = Phase::Suspended; }

  void head_for_lead();
  void begin_plan();
  void admit(const Viewpoint& viewpoint);
  void set_off(const Route& route);
  void reroute();
  /// Where there is no way round one, the walk to a lead ends in front of it.
  void stop_at_shut_door(const Ground& start);
  void end_attempt();

  std::unique_ptr<Planner> planner_;
  Inspection inspection_{*this};
  Phase phase_ = Phase::Suspended;
  /// Until an investigation has got there, or found that it cannot.
  bool bound_for_lead_ = record_.origin.cause != SearchCause::Sight;
  Viewpoint viewpoint_;
};

}  // namespace lastseen
