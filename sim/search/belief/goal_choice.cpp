#include "search/belief/goal_choice.h"

#include <algorithm>

namespace lastseen {

void GoalChoice::begin(Belief& belief, std::span<const Belief::Cluster> clusters, Vec3 feet,
                       std::span<const Vec3> allies, std::optional<int> but_cluster, double least_score) {
  // A cluster this near to an ally's goal is mostly left to the ally.
  constexpr double kAllysGroundM = 12;
  options_.clear();
  winner_.reset();
  least_score_ = least_score;
  for (int number = 0; number < std::ssize(clusters); ++number) {
    const Belief::Cluster& cluster = clusters[static_cast<size_t>(number)];
    if (cluster.heaviest < 0 || number == but_cluster) continue;
    const Vec3 at = belief.position_of(cluster.heaviest);
    double gain = cluster.weight / belief.first_weight();
    for (const Vec3& ally : allies) {
      const double apart = std::min(1.0, distance(ally, at) / kAllysGroundM);
      gain *= 0.05 + 0.95 * apart * apart;
    }
    if (const double bound = score_of(gain, distance(feet, at)); bound > least_score)
      options_.push_back({bound, number, cluster.heaviest, gain});
  }
  std::ranges::sort(options_, {}, [](const Option& each) { return std::pair(each.bound, each.cluster); });
}

bool GoalChoice::advance(Belief& belief, Vec3 feet) {
  const Traveller who = traveller();
  for (; !options_.empty() && options_.back().bound > least_score_; options_.pop_back()) {
    if (!pay(Service::PathQuery)) return false;
    const Option& option = options_.back();
    const std::optional<Ground> start = context_.level.ground_at(feet);
    const std::optional<Ground> end = context_.level.ground_at(belief.position_of(option.guess));
    if (!start || !end || context_.level.route_for(who, *start, *end, route_) != Answer::Yes) {
      belief.give_up_on(option.cluster, 0);
      ++unreachable_;
      continue;
    }
    const double score = score_of(option.gain, route_.cost_m(who.speed_mps));
    if (score <= least_score_) continue;
    // The next must be clearly better to be worth its route.
    least_score_ = score * 1.15;
    winner_ = {option.cluster, end->at, option.gain, score, route_};
  }
  return true;
}

}  // namespace lastseen
