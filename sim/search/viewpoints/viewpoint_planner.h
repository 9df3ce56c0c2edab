#pragma once

#include "search/viewpoints/best_look.h"
#include "search/viewpoints/planner.h"
#include "search/viewpoints/predictor.h"

namespace lastseen {

/// Chooses where to look from next by information gain (S8). Every candidate pays for its queries in turn, but unless
/// rejections are counted, its probes, its look and its route are worked out only while it can still win.
class ViewpointPlanner final : public Planner {
 public:
  using Planner::Planner;

  bool predict() override { return predictor_.advance(); }
  void begin(Vec3 feet) override;
  bool advance() override;
  const Viewpoint* winner() const override { return winner_ ? &winner_->viewpoint : nullptr; }
  void forget_views() override {
    candidates_.clear();
    winner_ = nullptr;
  }

 private:
  /// What a candidate sees of a prediction. Later plans of the episode pay for it again but need not ask again.
  struct ProbeResult {
    /// Whether some yaw would put it in the sight shape.
    std::optional<bool> in_shape;
    /// Unset until its ray is cast.
    std::optional<bool> clear;
  };
  /// What a candidate had to fit when its route was paid for.
  struct Limits {
    bool claimed = false;
    double travel_m = 0;
    double in_time_m = 0;
  };
  struct Candidate {
    Viewpoint viewpoint;
    std::optional<Ground> ground;
    /// The predictions before this one have been probed.
    size_t next_probe = 0;
    /// Until then, the gain is the most that it can still be.
    bool has_look = false;
    bool eligible = false;
    /// Set while its route is paid for, but not yet found.
    std::optional<Limits> deferred;
    Route route;
  };
  enum class Step { Cover, Route };

  void lay_out_alternatives();
  bool score_and_choose();
  bool cover(Candidate& candidate);
  bool gains_enough(Candidate& candidate);
  void find_look(Candidate& candidate);
  /// With it, the heaviest guess to which the line is clear, but which no yaw shows at that pitch; null if none.
  std::pair<WeightedYaw, const Prediction*> look_at_pitch(const Candidate& candidate, const Pitch& pitch);
  double range_factor(const Prediction& guess) const { return context_.condition.senses.sight * guess.visibility; }
  /// Makes one probe that has been paid for. Returns the weight that it saw; unset if none was left.
  std::optional<double> probe_next(Candidate& candidate);
  ProbeResult& result_of(const Candidate& candidate, size_t prediction);
  Limits limits_now(const Candidate& candidate) const;
  void find_route(Candidate& candidate);
  void score_those_that_can_win();
  bool passes(Candidate& candidate, const Limits& limits);
  double score_of(const Candidate& candidate, double route_m) const;
  Candidate* best_eligible();
  /// `left_m` is the limit that its route passed.
  void reject(Candidate& candidate, Rejection why, std::optional<double> left_m = {});
  bool is_current_position(const Candidate& candidate) const { return &candidate == candidates_.data(); }

  /// Without it, a plan that has a winner may leave `SearchRecord::rejected` short, and so saves many of its queries.
  bool counts_rejections_ = context_.squad.journal.detail() > Detail::Metrics;
  Predictor predictor_{*this};
  /// The first is the current position.
  std::vector<Candidate> candidates_;
  /// A row for each candidate, a column for each prediction.
  std::vector<ProbeResult> probe_results_;
  std::vector<WeightedArc> visible_;
  double total_weight_ = 0;
  double unchecked_share_ = 0;
  Step step_ = Step::Cover;
  size_t candidate_index_ = 0;
  size_t prediction_index_ = 0;
  /// An investigation has walked here to look round, so it weighs no other place unless this one shows too little (G6).
  bool looks_here_first_ = record_.origin.cause != SearchCause::Sight;
  Candidate* winner_ = nullptr;
};

}  // namespace lastseen
