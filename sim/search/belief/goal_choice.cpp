#include "search/belief/goal_choice.h"

#include <algorithm>

namespace lastseen {

void GoalChoice::begin(Belief& belief, std::span<const Belief::Pocket> pockets, Vec3 feet, std::span<const Vec3> allies,
                       std::optional<int> but_pocket, double least_score) {
  // A pocket this near to an ally's goal is mostly left to the ally.
  constexpr double kAllysGroundM = 12;
  options_.clear();
  winner_.reset();
  least_score_ = least_score;
  for (int number = 0; number < std::ssize(pockets); ++number) {
    const Belief::Pocket& pocket = pockets[static_cast<size_t>(number)];
    if (pocket.heaviest < 0 || number == but_pocket) continue;
    const Vec3 at = belief.position_of(pocket.heaviest);
    double gain = pocket.weight / belief.first_weight();
    for (const Vec3& ally : allies) {
      const double apart = std::min(1.0, distance(ally, at) / kAllysGroundM);
      gain *= 0.05 + 0.95 * apart * apart;
    }
    if (const double hope = score_of(gain, distance(feet, at)); hope > least_score)
      options_.push_back({hope, number, pocket.heaviest, gain});
  }
  std::ranges::sort(options_, {}, [](const Option& each) { return std::pair(each.hope, each.pocket); });
}

bool GoalChoice::advance(Belief& belief, Vec3 feet) {
  const Traveller who = context_.traveller(pace_);
  for (; !options_.empty() && options_.back().hope > least_score_; options_.pop_back()) {
    if (!context_.squad.budgets.take(Service::PathQuery, client_)) return false;
    const Option& option = options_.back();
    const std::optional<Ground> start = context_.level.ground_at(feet);
    const std::optional<Ground> end = context_.level.ground_at(belief.position_of(option.guess));
    if (!start || !end || context_.level.route_for(who, *start, *end, route_) != Answer::Yes) {
      belief.give_up_on(option.pocket, 0);
      ++unreachable_;
      continue;
    }
    const double score = score_of(option.gain, route_.cost_m(who.speed_mps));
    if (score <= least_score_) continue;
    // The next must be clearly better to be worth its route.
    least_score_ = score * 1.15;
    winner_ = {option.pocket, end->at, option.gain, score, route_};
  }
  return true;
}

}  // namespace lastseen
