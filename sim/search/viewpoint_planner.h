#pragma once

#include "search/best_look.h"
#include "search/context.h"
#include "search/search_record.h"

namespace lastseen {

struct Viewpoint {
  Vec3 at;
  double look_yaw_deg = 0;
  double gain = 0;
  double score = 0;
  double route_m = 0;
};

/// Chooses where to look from next (S8), as fast as the budgets allow.
class ViewpointPlanner {
 public:
  ViewpointPlanner(const Context& context, BudgetClient& client, SearchRecord& record)
      : context_(context), settings_(context.preset.search), client_(client), record_(record) {}

  /// Starts a plan for an enemy that stands at `feet` until it is done.
  void begin(Vec3 feet);
  /// True once the plan is done; false while it waits for a budget.
  bool advance();

  /// Of a finished plan; null if no candidate is eligible.
  const Viewpoint* winner() const { return winner_ ? &winner_->viewpoint : nullptr; }
  const Route& winning_route() const { return route_; }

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

  const Context& context_;
  const SearchSettings& settings_;
  BudgetClient& client_;
  SearchRecord& record_;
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
  Route route_;
};

}  // namespace lastseen
