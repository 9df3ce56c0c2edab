#pragma once

#include <memory>

#include "search/search_part.h"

namespace lastseen {

/// A sound's cell, or a reported place.
struct Lead {
  Tick tick = 0;
  Vec3 at;
  /// 0 for a point.
  double cell_m = 0;
};

/// One bounded search for one sighting, sound or report (part S). This holds the clocks, the travel limit and the
/// record; each strategy derives from it to guess and to steer.
class Episode : protected BudgetClient, protected SearchPart {
 public:
  /// Of the preset's strategy. It starts suspended; the first `steer` sets it going.
  static std::unique_ptr<Episode> make(const Context& context, Body& body, const SearchOrigin& origin);
  Episode(const Episode&) = delete;
  Episode& operator=(const Episode&) = delete;
  ~Episode() override;

  /// Call also while suspended: stops the episode if a clock or a limit has run out.
  void check_limits();
  /// Call while the episode's target is the chosen one.
  virtual void steer(bool sampled) = 0;
  /// Gives up the body and the current attempt. The clocks run on (X2).
  void suspend();
  void stop(StopReason reason);
  /// Other evidence of its target. Returns whether the strategy takes such evidence in.
  virtual bool take_lead(const Lead& /*lead*/) { return false; }
  /// A door or a modifier has changed what can be seen: coverage that is not done yet is void (X3).
  virtual void void_coverage() = 0;
  /// A door has changed the routes: a walk needs a new one, or fails (X3).
  virtual void check_route() = 0;
  /// Call at the end of each decision.
  void set_timers() const;

  bool stopped() const { return stopped_; }
  const SearchRecord& record() const { return record_; }
  SearchRecord take_record() { return std::move(record_); }

 protected:
  Episode(const Context& context, Body& body, const SearchOrigin& origin);

  /// A limit of the strategy's own that has been reached.
  virtual std::optional<StopReason> spent_effort() const { return std::nullopt; }
  virtual bool is_suspended() const = 0;
  /// Whether it has nothing to do before a timer, a sample or the end of its walk.
  virtual bool only_waits() const = 0;
  /// Leaves it suspended.
  virtual void drop_work() = 0;

  /// For the end of a suspension. False if it must wait for the body.
  bool take_over();
  void let_go();
  double travel_left_m() const { return settings_.max_travel_m - record_.travel_m + kRounding; }

 private:
  SearchRecord own_record_;
  double walked_at_start_m_ = body_.walked_m();
  bool ever_steered_ = false;
  bool stopped_ = false;
};

}  // namespace lastseen
