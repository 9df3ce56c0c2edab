#pragma once

#include <memory>

#include "search/inspection.h"
#include "search/planner.h"
#include "search/walker.h"

namespace lastseen {

/// One bounded search for one sighting (part S): predict, then plan, travel and inspect until a limit stops it.
/// An investigation walks to its sound or report before the first plan (G6).
class Episode final : private BudgetClient {
 public:
  /// Starts suspended; the first `steer` sets it going.
  Episode(const Context& context, Walker& walker, const Capture& capture);
  Episode(const Episode&) = delete;
  Episode& operator=(const Episode&) = delete;
  ~Episode() override;

  /// Call also while suspended: stops the episode if a clock or a limit has run out.
  void check_limits();
  /// Call while the episode's target is the chosen one.
  void steer(bool sampled);
  /// Gives up the body and the current attempt. The clocks run on (X2).
  void suspend();
  void stop(StopReason reason);
  /// A door or a modifier has changed what can be seen: coverage that is not done yet is void (X3).
  void void_coverage();
  /// A door has changed the routes: a walk needs a new one, or fails (X3).
  void check_route();

  /// The next tick on which `check_limits` or `steer` may do something, unless a sample comes or the walk ends.
  Tick next_change() const;
  bool stopped() const { return phase_ == Phase::Stopped; }
  const SearchRecord& record() const { return record_; }
  SearchRecord take_record() { return std::move(record_); }

 private:
  enum class Phase { Suspended, Predicting, Planning, Travelling, Rerouting, Inspecting, Stopped };

  void resume() override;
  void head_for_lead();
  void begin_plan();
  void admit(const Viewpoint& viewpoint);
  void set_off(const Route& route);
  void reroute();
  void end_attempt();
  void let_go();
  Traveller traveller() const { return context_.traveller(record_.capture.pace()); }
  Actor target() const { return player_actor(record_.capture.target.index); }

  const Context& context_;
  Walker& walker_;
  SearchRecord record_;
  double walked_at_start_m_;
  std::unique_ptr<Planner> planner_;
  Inspection inspection_;
  Phase phase_ = Phase::Suspended;
  bool ever_steered_ = false;
  /// Until an investigation has got there, or found that it cannot.
  bool bound_for_lead_;
  Viewpoint viewpoint_;
};

}  // namespace lastseen
