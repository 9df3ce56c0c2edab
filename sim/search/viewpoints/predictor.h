#pragma once

#include "search/origin.h"
#include "search/search_part.h"

namespace lastseen {

/// Proposes, admits and weighs an episode's predictions (S4 to S7), as fast as the budgets allow.
class Predictor : SearchPart {
 public:
  explicit Predictor(const SearchPart& search) : SearchPart(search) {
    record_.predictions.reserve(static_cast<size_t>(settings_.max_predictions));
  }

  /// True once all attempts are made; false while it waits for a budget.
  bool advance();

 private:
  bool attempts_left();
  /// False while it waits for a budget.
  bool propose();
  void propose_behind_wall(int ray);
  void consider(Vec3 point);
  void check_route();
  void weigh_and_admit(Vec3 at);
  void reject(Vec3 point, std::string_view reason);

  std::optional<Ground> anchor_ground_ = context_.level.project(record_.origin.anchor, settings_.vertical_allowance_m);
  /// Under the centre of the cover rays.
  Vec3 expected_at_ = extrapolate(record_.origin, settings_);
  PredictionSource source_ = PredictionSource::Anchor;
  int attempted_ = 0;
  int wall_predictions_ = 0;
  /// Proposed, and neither admitted nor rejected yet.
  std::optional<Ground> candidate_;
  bool has_route_ = false;
};

}  // namespace lastseen
