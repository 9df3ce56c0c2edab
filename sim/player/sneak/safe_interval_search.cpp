#include "player/sneak/safe_interval_search.h"

#include <algorithm>
#include <queue>

#include "world/too_large.h"

namespace lastseen {
namespace {

/// Hazards are in single precision, so a departure clears one by this much.
constexpr double kJustAfterS = 2e-3;

/// What being at one place for a while comes to.
struct Stay {
  double cost = 0;
  /// The end of the last hazard that it meets.
  double clear_s = -kInfinity;
  double most_per_s = 0;
};

auto first_ending_after(const HazardList& hazards, double t) {
  return std::ranges::upper_bound(hazards, t, {}, [](const Hazard& each) { return static_cast<double>(each.to_s); });
}

Stay stay_among(const HazardList& hazards, double from_s, double to_s) {
  Stay stay;
  for (auto hazard = first_ending_after(hazards, from_s); hazard != hazards.end() && hazard->from_s <= to_s; ++hazard) {
    const double shared_s = std::min<double>(to_s, hazard->to_s) - std::max<double>(from_s, hazard->from_s);
    stay = {stay.cost + hazard->cost_per_s * std::max(shared_s, kRounding), hazard->to_s,
            std::max<double>(stay.most_per_s, hazard->cost_per_s)};
  }
  return stay;
}

class SafeIntervalSearch {
 public:
  SafeIntervalSearch(const RouteGraph& graph, const Patrols& patrols, Hazards& hazards, const RouteQuery& query)
      : graph_(graph),
        hazards_(hazards),
        query_(query),
        most_meter_(hazards.stealth().limit == Stealth::Limit::None ? std::numeric_limits<double>::max()
                                                                    : hazards.stealth().share),
        slack_s_(graph.seeks_cover() || query.attention_penalty_s > 0 || !query.penalties.empty() ? 2 : 0),
        first_labels_(graph.goal_count() + 1) {
    // One meter stands for all of them, so it falls as the slowest does.
    for (const Watcher& watcher : patrols.watchers) {
      if (watcher.looks.empty() || !watcher.preset->awareness.enabled) continue;
      sample_interval_s_ = std::max(sample_interval_s_, watcher.preset->perception.interval_s);
      hold_s_ = std::max(hold_s_, watcher.preset->awareness.remember_s);
      refund_per_s_ = std::min(refund_per_s_, hazards.stealth().refund_per_s(*watcher.preset));
    }
  }

  std::optional<Itinerary> run() {
    offer({.t = query_.start_s, .node = graph_.start(), .reached = static_cast<std::uint8_t>(query_.goals_reached)});
    while (!open_.empty()) {
      const int index = open_.top().second;
      open_.pop();
      const Label label = labels_[static_cast<size_t>(index)];
      if (label.dominated) continue;
      if (label.reached == graph_.goal_count()) return itinerary_to(index);
      for (const PlaceStep& step : graph_.steps_of(label.node)) {
        if (graph_.can_take(step)) try_gaits(label, index, step);
      }
    }
    return std::nullopt;
  }

 private:
  /// One way to have come to a node.
  struct Label {
    double t = 0;
    double leave_s = 0;
    const PlaceStep* step = nullptr;
    float penalty = 0;
    float meter = 0;
    float noticed_s = 0;
    int node = 0;
    /// Counts the node's hazards and the safe intervals between them.
    int interval = 0;
    int parent = -1;
    int next_of_node = -1;
    std::uint8_t reached = 0;
    std::uint8_t gait = 0;
    bool dominated = false;
  };

  double meter_at(const Label& label, double t) const {
    const double cooled_s = t - label.noticed_s - hold_s_;
    return label.meter == 0 || cooled_s <= 0 ? label.meter : std::max(0.0, label.meter - cooled_s * refund_per_s_);
  }

  bool dominates(const Label& a, const Label& b) const {
    constexpr double kMeterSlack = 0.1;
    return a.t + a.penalty <= b.t + b.penalty + 1e-6 && a.t <= b.t + slack_s_ + 1e-6 &&
           a.penalty <= b.penalty + slack_s_ &&
           (most_meter_ > 1 || meter_at(a, b.t) <= b.meter + kMeterSlack * most_meter_);
  }

  void offer(Label label) {
    constexpr size_t kMostLabels = 3'000'000;
    label.reached = static_cast<std::uint8_t>(graph_.goals_after(label.node, label.reached));
    const double to_go_s = graph_.seconds_to_go(label.node, label.reached);
    if (to_go_s == kInfinity || (!graph_.seeks_cover() && label.t + to_go_s > query_.horizon_s + kJustAfterS)) return;
    const HazardList& resting = hazards_.at(label.node, Gait::Wait);
    const auto ahead = first_ending_after(resting, label.t);
    label.interval =
        2 * static_cast<int>(ahead - resting.begin()) + (ahead != resting.end() && ahead->from_s <= label.t ? 1 : 0);
    std::vector<int>& firsts = first_labels_[label.reached];
    if (firsts.empty()) firsts.assign(static_cast<size_t>(graph_.size()), -1);
    int& first = firsts[static_cast<size_t>(label.node)];
    for (int* link = &first; *link >= 0;) {
      Label& known = labels_[static_cast<size_t>(*link)];
      if (known.interval == label.interval && dominates(known, label)) return;
      known.dominated = known.interval == label.interval && dominates(label, known);
      if (known.dominated) {
        *link = known.next_of_node;
      } else {
        link = &known.next_of_node;
      }
    }
    if (labels_.size() == kMostLabels) {
      throw TooLarge(
          "the search for a route has met more than the limit of 3,000,000 pairs of a place and a time; look less far "
          "ahead (duration_s or --horizon), or use a part of the level");
    }
    label.next_of_node = std::exchange(first, static_cast<int>(labels_.size()));
    labels_.push_back(label);
    open_.emplace(label.t + label.penalty + to_go_s * query_.heuristic_weight, first);
  }

  void try_gaits(const Label& from, int index, const PlaceStep& step) {
    const Intruder& intruder = graph_.intruder();
    if (step.low) {
      try_departures(from, index, step, Gait::Crouch);
    } else if (!try_departures(from, index, step, Gait::Run) || intruder.crouch_mps > intruder.run_mps) {
      if (hazards_.is_overheard(from.node) || hazards_.is_overheard(step.to))
        try_departures(from, index, step, Gait::Walk);
      try_departures(from, index, step, Gait::Crouch);
    }
  }

  /// Tries leaving now, and just as each hazard on the way ends. Returns whether none was in the way.
  bool try_departures(const Label& from, int index, const PlaceStep& step, Gait gait) {
    // On a long step, as over a link, each end stands for the first or last half metre alone.
    constexpr double kNearEndM = 0.55;
    const double takes_s = graph_.seconds_for(step, gait);
    const double end_s = takes_s * std::min(0.5, kNearEndM / std::max<double>(step.length_m, kRounding));
    const HazardList& waiting = hazards_.at(from.node, Gait::Wait);
    const HazardList& leaving = hazards_.at(from.node, gait);
    const HazardList& arriving = hazards_.at(step.to, gait);
    const HazardList& resting = hazards_.at(step.to, Gait::Wait);
    const HazardList* between = hazards_.along(from.node, step, gait);
    const double penalty_per_s =
        graph_.exposure_cost(step.to) +
        (step.to < std::ssize(query_.penalties) ? query_.penalties[static_cast<size_t>(step.to)] : 0);
    bool unhindered = true;
    bool offered = false;
    for (double leave_s = from.t; leave_s + takes_s <= query_.horizon_s && leave_s < kInfinity;) {
      const double wait_cost = leave_s > from.t ? stay_among(waiting, from.t, leave_s).cost : 0;
      if (wait_cost > 0 && (offered || from.meter + wait_cost > most_meter_)) break;
      const double arrive_s = leave_s + takes_s;
      const Stay first = stay_among(leaving, leave_s, leave_s + end_s);
      const Stay last = stay_among(arriving, arrive_s - end_s, arrive_s);
      const Stay all = between != nullptr ? stay_among(*between, leave_s, arrive_s) : Stay();
      double cost = wait_cost + std::max(first.cost + last.cost, all.cost);
      // However brief a glimpse is, a meter rises until the next sample.
      if (cost > 0 && most_meter_ <= 1 && (from.meter == 0 || leave_s > from.noticed_s + kJustAfterS))
        cost += std::max({first.most_per_s, last.most_per_s, all.most_per_s}) * sample_interval_s_ * 0.75;
      const double meter = meter_at(from, leave_s);
      if (meter + cost <= most_meter_) {
        offered = true;
        offer(
            {.t = arrive_s,
             .leave_s = leave_s,
             .step = &step,
             .penalty = static_cast<float>(from.penalty + takes_s * penalty_per_s + cost * query_.attention_penalty_s),
             .meter = cost > 0 ? static_cast<float>(meter + cost) : from.meter,
             .noticed_s = cost > 0 ? static_cast<float>(arrive_s) : from.noticed_s,
             .node = step.to,
             .parent = index,
             .reached = from.reached,
             .gait = static_cast<std::uint8_t>(gait)});
      }
      unhindered = unhindered && cost == 0;
      double next_s = std::max({first.clear_s, last.clear_s - takes_s + end_s, all.clear_s});
      if (next_s == -kInfinity) {
        const auto ahead = first_ending_after(resting, arrive_s);
        next_s = ahead == resting.end() ? kInfinity : ahead->to_s - takes_s + end_s;
      } else if (meter > 0 && cost <= most_meter_ && most_meter_ <= 1 && refund_per_s_ > 0) {
        next_s = std::min(next_s, from.noticed_s + hold_s_ + from.meter / refund_per_s_);
      }
      leave_s = std::max(next_s, leave_s) + kJustAfterS;
    }
    return unhindered;
  }

  Itinerary itinerary_to(int index) const {
    Itinerary itinerary{query_.start_s};
    for (const Label* label = &labels_[static_cast<size_t>(index)]; label->parent >= 0;) {
      const Label* parent = &labels_[static_cast<size_t>(label->parent)];
      itinerary.hops.push_back({label->node, label->leave_s, label->t, static_cast<Gait>(label->gait), *label->step,
                                label->reached > parent->reached});
      label = parent;
    }
    std::ranges::reverse(itinerary.hops);
    return itinerary;
  }

  const RouteGraph& graph_;
  Hazards& hazards_;
  const RouteQuery& query_;
  /// Huge without a limit.
  double most_meter_;
  /// With penalties, a label is dominated by one that is cheaper in all and no worse in either by more than this.
  double slack_s_;
  /// The longest between two samples of an enemy with a meter.
  double sample_interval_s_ = kRounding;
  double hold_s_ = 0;
  double refund_per_s_ = 1e9;
  std::deque<Label> labels_;
  /// By the number of goals reached, and by node.
  std::vector<std::vector<int>> first_labels_;
  std::priority_queue<std::pair<double, int>, std::vector<std::pair<double, int>>, std::greater<>> open_;
};

}  // namespace

std::optional<Itinerary> search_safe_intervals(const RouteGraph& graph, const Patrols& patrols, Hazards& hazards,
                                               const RouteQuery& query) {
  return SafeIntervalSearch(graph, patrols, hazards, query).run();
}

}  // namespace lastseen
