#include "player/sneak/safe_interval_search.h"

#include <algorithm>
#include <queue>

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
  SafeIntervalSearch(const RouteGraph& graph, Hazards& hazards, const Stealth& stealth, const RouteQuery& query)
      : graph_(graph),
        hazards_(hazards),
        query_(query),
        limited_(stealth.is_limited()),
        most_meter_(limited_ ? stealth.share : std::numeric_limits<double>::max()),
        slack_s_(graph.seeks_cover() || query.attention_penalty_s > 0 || !query.penalties.empty() ? 2 : 0),
        first_labels_(graph.goal_count() + 1) {
    // One meter stands for all of them, so it falls as the slowest does.
    for (const Watcher& watcher : hazards.patrols().watchers) {
      if (watcher.looks.empty() || !watcher.preset->awareness.enabled) continue;
      sample_interval_s_ = std::max(sample_interval_s_, watcher.interval_s);
      hold_s_ = std::max(hold_s_, watcher.preset->awareness.remember_s);
      refund_per_s_ = std::min(refund_per_s_, stealth.refund_per_s(watcher));
    }
    constexpr double kMostDepartures = 60;
    if (query.thorough) departure_step_s_ = std::max(0.5, (query.horizon_s - query.start_s) / kMostDepartures);
  }

  /// Unset if it has not ended within so many labels.
  std::optional<SearchResult> run(size_t most_labels) {
    offer({.t = query_.start_s, .node = graph_.start(), .reached = static_cast<std::uint8_t>(query_.goals_reached)});
    while (!open_.empty()) {
      if (labels_.size() > most_labels) return std::nullopt;
      const int index = open_.top().second;
      open_.pop();
      const Label label = labels_[static_cast<size_t>(index)];
      if (label.dominated) continue;
      if (label.reached == graph_.goal_count()) return result_at(index);
      for (const PlaceStep& step : graph_.steps_of(label.node)) {
        if (graph_.can_take(step)) try_gaits(label, index, step);
      }
    }
    return SearchResult{.cut_short = is_full()};
  }

 private:
  /// From then on each node takes only its first label, which bounds the time and the memory.
  bool is_full() const {
    constexpr size_t kMostLabels = 2'500'000;
    return labels_.size() >= kMostLabels;
  }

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
           a.penalty <= b.penalty + slack_s_ && (!limited_ || meter_at(a, b.t) <= b.meter + kMeterSlack * most_meter_);
  }

  void offer(Label label) {
    label.reached = static_cast<std::uint8_t>(graph_.goals_after(label.node, label.reached));
    const double to_go_s = graph_.seconds_to_go(label.node, label.reached);
    if (to_go_s == kInfinity || (!graph_.seeks_cover() && label.t + to_go_s > query_.horizon_s + kJustAfterS)) return;
    const HazardList& resting = hazards_.at(label.node, Gait::Wait);
    const auto ahead = first_ending_after(resting, label.t);
    label.interval =
        2 * static_cast<int>(ahead - resting.begin()) + (ahead != resting.end() && ahead->from_s <= label.t ? 1 : 0);
    // One who is in view cannot wait, so there a later arrival is another case.
    if (query_.thorough && label.interval % 2 == 1) label.interval = -1 - static_cast<int>(label.t / departure_step_s_);
    std::vector<int>& firsts = first_labels_[label.reached];
    if (firsts.empty()) firsts.assign(static_cast<size_t>(graph_.size()), -1);
    int& first = firsts[static_cast<size_t>(label.node)];
    if (first >= 0 && is_full()) return;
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
    label.next_of_node = std::exchange(first, static_cast<int>(labels_.size()));
    labels_.push_back(label);
    const double cost_to_go =
        query_.costs_to_go != nullptr ? (*query_.costs_to_go)[label.reached][static_cast<size_t>(label.node)] : to_go_s;
    open_.emplace(label.t + label.penalty + cost_to_go * query_.heuristic_weight, first);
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
    // Each end stands for half a metre or so of the step, and with a margin for a whole step of the grid.
    const double ends = hazards_.has_margin() ? 2 : 1;
    const double takes_s = graph_.seconds_for(step, gait);
    const double end_s = ends * takes_s * std::min(0.5, 0.55 / std::max<double>(step.length_m, kRounding));
    const HazardList& waiting = hazards_.at(from.node, Gait::Wait);
    const HazardList& leaving = hazards_.at(from.node, gait);
    const HazardList& arriving = hazards_.at(step.to, gait);
    const HazardList& resting = hazards_.at(step.to, Gait::Wait);
    const HazardList* between = hazards_.along(from.node, step.to, gait);
    const HazardList* doors = step.gate < 0 ? nullptr : &hazards_.of_doors(step);
    const Range doorway = doors == nullptr ? Range{} : graph_.doorway_of(from.node, step);
    const double penalty_per_s =
        graph_.exposure_cost(step.to) +
        (step.to < std::ssize(query_.penalties) ? query_.penalties[static_cast<size_t>(step.to)] : 0);
    if (penalty_per_s == kInfinity) return true;
    bool unhindered = true;
    bool offered = false;
    for (double leave_s = from.t; leave_s + takes_s <= query_.horizon_s && leave_s < kInfinity;) {
      const double wait_cost = leave_s > from.t ? stay_among(waiting, from.t, leave_s).cost : 0;
      if (wait_cost > 0 && (offered || from.meter + wait_cost > most_meter_)) break;
      const double arrive_s = leave_s + takes_s;
      const Stay first = stay_among(leaving, leave_s, leave_s + end_s);
      const Stay last = stay_among(arriving, arrive_s - end_s, arrive_s);
      const Stay all = between != nullptr ? stay_among(*between, leave_s, arrive_s) : Stay();
      const Stay shut = doors != nullptr
                            ? stay_among(*doors, leave_s + doorway.min * takes_s, leave_s + doorway.max * takes_s)
                            : Stay();
      const double ends_cost = (first.cost + last.cost) * std::min(1.0, takes_s / std::max(2 * end_s, kRounding));
      double cost = wait_cost + std::max(ends_cost, all.cost) + shut.cost;
      // However brief a glimpse is, a meter rises until the next sample.
      if (cost > 0 && limited_ && (from.meter == 0 || leave_s > from.noticed_s + kJustAfterS))
        cost += std::max({first.most_per_s, last.most_per_s, all.most_per_s}) * sample_interval_s_;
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
      double next_s =
          std::max({first.clear_s, last.clear_s - takes_s + end_s, all.clear_s, shut.clear_s - doorway.min * takes_s});
      if (next_s == -kInfinity) {
        const auto ahead = first_ending_after(resting, arrive_s);
        next_s = ahead == resting.end() ? kInfinity : ahead->to_s - takes_s + end_s;
      } else if (meter > 0 && cost <= most_meter_ && limited_ && refund_per_s_ > 0) {
        next_s = std::min(next_s, from.noticed_s + hold_s_ + from.meter / refund_per_s_);
      }
      if (query_.thorough && cost > 0 && cost <= most_meter_) next_s = std::min(next_s, leave_s + departure_step_s_);
      leave_s = std::max(next_s, leave_s) + kJustAfterS;
    }
    return unhindered;
  }

  SearchResult result_at(int index) const {
    Itinerary itinerary{query_.start_s};
    double peak = 0;
    for (const Label* label = &labels_[static_cast<size_t>(index)]; label->parent >= 0;) {
      const Label* parent = &labels_[static_cast<size_t>(label->parent)];
      itinerary.hops.push_back({label->node, label->leave_s, label->t, static_cast<Gait>(label->gait), *label->step,
                                label->reached > parent->reached});
      if (label->step->gate >= 0) itinerary.hops.back().doorway = graph_.doorway_of(parent->node, *label->step);
      peak = std::max<double>(peak, label->meter);
      label = parent;
    }
    std::ranges::reverse(itinerary.hops);
    return {std::move(itinerary), peak, is_full()};
  }

  const RouteGraph& graph_;
  Hazards& hazards_;
  const RouteQuery& query_;
  bool limited_;
  /// Huge without a limit.
  double most_meter_;
  /// With penalties, a label is dominated by one that is cheaper in all and no worse in either by more than this.
  double slack_s_;
  /// The longest between two samples of an enemy with a meter.
  double sample_interval_s_ = kRounding;
  double departure_step_s_ = 0;
  double hold_s_ = 0;
  double refund_per_s_ = 1e9;
  std::deque<Label> labels_;
  /// By the number of goals reached, and by node.
  std::vector<std::vector<int>> first_labels_;
  std::priority_queue<std::pair<double, int>, std::vector<std::pair<double, int>>, std::greater<>> open_;
};

}  // namespace

SearchResult search_safe_intervals(const RouteGraph& graph, Hazards& hazards, const Stealth& stealth,
                                   const RouteQuery& query) {
  // A greedy search soon finds a route if there is one. If there is none, it goes over the same ground many times.
  RouteQuery tried = query;
  if (query.any) tried.heuristic_weight = 2;
  const bool is_greedy = tried.heuristic_weight > 1.1 && stealth.is_limited();
  const size_t most_labels = is_greedy ? static_cast<size_t>(graph.size()) + 2000 : SIZE_MAX;
  if (std::optional<SearchResult> result = SafeIntervalSearch(graph, hazards, stealth, tried).run(most_labels))
    return std::move(*result);
  tried.heuristic_weight = RouteQuery{}.heuristic_weight;
  return SafeIntervalSearch(graph, hazards, stealth, tried).run(SIZE_MAX).value();
}

}  // namespace lastseen
