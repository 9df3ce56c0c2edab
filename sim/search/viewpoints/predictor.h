#pragma once

#include "search/context.h"
#include "search/search_record.h"

namespace lastseen {

/// Proposes, admits and weighs an episode's predictions (S4 to S7), as fast as the budgets allow.
class Predictor {
 public:
  Predictor(const Context& context, BudgetClient& client, SearchRecord& record);

  /// True once all attempts are made; false while it waits for a budget.
  bool advance();

 private:
  enum class Step { Propose, Route, Weigh };

  bool attempts_left();
  /// False while it waits for a budget.
  bool propose();
  void propose_behind_wall(int ray);
  void consider(Vec3 point);
  void check_route();
  void weigh_and_admit();
  void reject(Vec3 point, std::string_view reason);

  const Context& context_;
  const SearchSettings& settings_;
  BudgetClient& client_;
  SearchRecord& record_;
  std::optional<Ground> anchor_ground_;
  /// Under the centre of the cover rays.
  Vec3 expected_at_;
  PredictionSource source_ = PredictionSource::Anchor;
  int attempted_ = 0;
  int wall_predictions_ = 0;
  Step step_ = Step::Propose;
  Ground candidate_;
};

}  // namespace lastseen
