#pragma once

#include "search/best_look.h"
#include "search/planner.h"
#include "search/predictor.h"

namespace lastseen {

/// Chooses where to look from next by information gain (S8).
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
  struct Glimpse {
    std::optional<YawArc> arc;
    Answer clear = Answer::Unknown;
    bool measured = false;
  };
  struct Candidate {
    Viewpoint viewpoint;
    std::optional<Ground> ground;
    bool eligible = false;
  };
  enum class Step { Cover, Route };

  void lay_out_alternatives();
  bool score_and_choose();
  bool cover(Candidate& candidate);
  void find_route(Candidate& candidate);
  bool passes_limits(Candidate& candidate);
  Candidate* best_eligible();
  void reject(Candidate& candidate, Rejection why);
  bool is_current_position(const Candidate& candidate) const { return &candidate == candidates_.data(); }

  Predictor predictor_{context_, client_, record_};
  /// The first is the current position.
  std::vector<Candidate> candidates_;
  /// A row for each candidate, a column for each prediction.
  std::vector<Glimpse> glimpses_;
  std::vector<WeightedArc> visible_;
  Step step_ = Step::Cover;
  size_t candidate_index_ = 0;
  size_t prediction_index_ = 0;
  bool coverage_unknown_ = false;
  Candidate* winner_ = nullptr;
};

}  // namespace lastseen
