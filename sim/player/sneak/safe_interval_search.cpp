#include "player/sneak/safe_interval_search.h"

#include "player/sneak/doorways.h"

#include <algorithm>
#include <queue>

namespace lastseen {
namespace {

/// Hazards are in single precision, so a departure clears one by this much.
constexpr double kJustAfterS = 2e-3;
constexpr double kThrowS = 0.4;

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

/// One step at one gait, with its hazards.
struct Leg {
  double takes_s = 0;
  /// For how long each end stands for it.
  double end_s = 0;
  const HazardList* leaving = nullptr;
  const HazardList* arriving = nullptr;
  // Null for none.
  const HazardList* between = nullptr;
  const HazardList* doors = nullptr;
  Range doorway;

  /// Its `clear_s` is the departure that clears all that this one meets.
  Stay taken_at(double leave_s, double wait_cost) const {
    const double arrive_s = leave_s + takes_s;
    const Stay first = stay_among(*leaving, leave_s, leave_s + end_s);
    const Stay last = stay_among(*arriving, arrive_s - end_s, arrive_s);
    const Stay all = between != nullptr ? stay_among(*between, leave_s, arrive_s) : Stay();
    const Stay shut = doors != nullptr
                          ? stay_among(*doors, leave_s + doorway.min * takes_s, leave_s + doorway.max * takes_s)
                          : Stay();
    const double ends_cost = (first.cost + last.cost) * std::min(1.0, takes_s / std::max(2 * end_s, kRounding));
    return {
        wait_cost + std::max(ends_cost, all.cost) + shut.cost,
        std::max({first.clear_s, last.clear_s - takes_s + end_s, all.clear_s, shut.clear_s - doorway.min * takes_s}),
        std::max({first.most_per_s, last.most_per_s, all.most_per_s})};
  }
};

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
    offer({.t = query_.start_s,
           .node = query_.from.value_or(graph_.start()),
           .reached = static_cast<std::uint8_t>(query_.goals_reached)});
    while (!open_.empty()) {
      if (labels_.size() > most_labels) return std::nullopt;
      const int index = open_.top().second;
      open_.pop();
      const Label label = labels_[static_cast<size_t>(index)];
      if (label.dominated) continue;
      if (query_.distraction ? can_throw(label) : label.reached >= until_goals_) return result_at(index);
      if (label.reached < until_goals_ && graph_.goals().all[label.reached].wait_s > 0) try_goal(label, index);
      for (const PlaceStep& step : graph_.steps_of(label.node)) {
        if (!graph_.can_take(step)) continue;
        try_gaits(label, index, std::array{&step}, -1);
        if (step.gate >= 0 && hazards_.can_open(step)) try_opening(label, index, step);
      }
    }
    return SearchResult{.cut_short = is_full(), .stays = query_.lists_stays ? safe_stays() : std::vector<SafeStay>()};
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
    /// Null for the start, and for the time at a goal.
    const PlaceStep* step = nullptr;
    float penalty = 0;
    float meter = 0;
    float noticed_s = 0;
    int node = 0;
    /// Counts the node's hazards and the safe intervals between them.
    int interval = 0;
    int parent = -1;
    int next_of_node = -1;
    /// Into `doorways_`, if it has opened a door.
    int doorway = -1;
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
    // A throw was chosen for where the enemies are at about its time.
    constexpr double kLateForThrowS = 8;
    if (query_.distraction && (label.reached > until_goals_ || label.t > query_.distraction->t + kLateForThrowS))
      return;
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
        query_.distraction
            ? distance(graph_[label.node].at(), graph_[query_.distraction->node].at()) / graph_.intruder().run_mps
        : query_.costs_to_go != nullptr ? (*query_.costs_to_go)[label.reached][static_cast<size_t>(label.node)]
                                        : to_go_s;
    open_.emplace(label.t + label.penalty + cost_to_go * query_.heuristic_weight, first);
  }

  /// What is left of `seconds` that it must stand at its node.
  double left_to_stand_s(const Label& label, double seconds) const {
    constexpr double kSamePlaceM = 0.05;
    const bool has_not_moved = query_.stood_s > 0 && label.t < query_.start_s + kSamePlaceM &&
                               distance(graph_[label.node].at(), graph_[graph_.start()].at()) < kSamePlaceM;
    return has_not_moved ? std::max(0.0, seconds - query_.stood_s) : seconds;
  }

  double opening_s(const Label& from, const DoorwaySteps& steps) const {
    double seconds = 0;
    for (const PlaceStep* step : steps) {
      for (const size_t door : graph_.doors_of(*step))
        seconds = std::max(seconds, graph_.geometry().doors[door].open_s);
    }
    return left_to_stand_s(from, seconds);
  }

  bool can_throw(const Label& label) {
    const Distraction& wanted = *query_.distraction;
    return label.node == wanted.node && label.reached == until_goals_ &&
           stay_among(hazards_.at(label.node, Gait::Wait), label.t, std::max(label.t, wanted.t) + kThrowS).cost == 0;
  }

  void try_goal(const Label& from, int index) {
    if (!graph_.is_at_goal(from.node, from.reached)) return;
    // The run counts from the first tick there.
    const double end_s =
        from.t + left_to_stand_s(from, graph_.goals().all[from.reached].wait_s) + hazards_.patrols().clock.seconds(2);
    const Stay stay = stay_among(hazards_.at(from.node, Gait::Wait), from.t, end_s);
    const double cost = stay.cost + (limited_ && stay.cost > 0 ? stay.most_per_s * sample_interval_s_ : 0);
    const double meter = meter_at(from, from.t);
    if (meter + cost > most_meter_) return;
    offer({.t = end_s,
           .leave_s = from.t,
           .penalty = static_cast<float>(from.penalty + cost * query_.attention_penalty_s),
           .meter = cost > 0 ? static_cast<float>(meter + cost) : from.meter,
           .noticed_s = cost > 0 ? static_cast<float>(stay.clear_s) : from.noticed_s,
           .node = from.node,
           .parent = index,
           .reached = static_cast<std::uint8_t>(from.reached + 1),
           .gait = static_cast<std::uint8_t>(Gait::Wait)});
  }

  void try_opening(const Label& from, int index, const PlaceStep& first) {
    const auto [known, is_new] = doorways_by_step_.try_emplace(&first, doorways_.size(), doorways_.size());
    if (is_new && graph_.doors_around(from.node).empty()) {
      std::ranges::move(ways_through_doorway(graph_, from.node, first), std::back_inserter(doorways_));
      known->second.second = doorways_.size();
    }
    for (size_t way = known->second.first; way < known->second.second; ++way)
      try_gaits(from, index, doorways_[way], static_cast<int>(way));
  }

  void try_gaits(const Label& from, int index, const auto& steps, int doorway) {
    const Intruder& intruder = graph_.intruder();
    if (std::ranges::any_of(steps, &PlaceStep::low)) {
      try_departures(from, index, steps, doorway, Gait::Crouch);
    } else if (!try_departures(from, index, steps, doorway, Gait::Run) || intruder.crouch_mps > intruder.run_mps) {
      if (hazards_.is_overheard(from.node) || hazards_.is_overheard(steps.back()->to))
        try_departures(from, index, steps, doorway, Gait::Walk);
      try_departures(from, index, steps, doorway, Gait::Crouch);
    }
  }

  Leg leg_of(int from, const PlaceStep& step, Gait gait, bool opens) {
    // Each end stands for half a metre or so of the step, and with a margin for a whole step of the grid.
    const double ends = hazards_.has_margin() ? 2 : 1;
    const double takes_s = graph_.seconds_for(step, gait);
    const HazardList* doors = step.gate < 0 ? nullptr
                              : opens       ? &hazards_.of_opening(from, step, gait)
                                            : &hazards_.of_doors(step);
    return {takes_s,
            ends * takes_s * std::min(0.5, 0.55 / std::max<double>(step.length_m, kRounding)),
            &hazards_.at(from, gait),
            &hazards_.at(step.to, gait),
            hazards_.along(from, step.to, gait),
            doors,
            doors == nullptr ? Range{} : graph_.doorway_of(from, step)};
  }

  double earliest_departure_s(const Label& from, int to, int doorway, double takes_s) const {
    double leave_s = from.t;
    if (query_.not_before_s > 0 && from.reached + 1U == until_goals_ && graph_.is_at_goal(to, from.reached))
      leave_s = std::max(leave_s, query_.not_before_s - takes_s);
    if (doorway < 0) return leave_s;
    const DoorwaySteps& steps = doorways_[static_cast<size_t>(doorway)];
    for (const size_t door : graph_.doors_of(*steps.front())) {
      if (door < query_.opens_after_s.size()) leave_s = std::max(leave_s, query_.opens_after_s[door]);
    }
    return std::max(leave_s, from.t + opening_s(from, steps));
  }

  /// Tries leaving now, and just as each hazard on the way ends. Returns whether none was in the way.
  bool try_departures(const Label& from, int index, const auto& steps, int doorway, Gait gait) {
    const Leg first = leg_of(from.node, *steps.front(), gait, doorway >= 0);
    double takes_s = first.takes_s;
    std::vector<Leg> others;
    for (size_t step = 1; step < steps.size(); ++step)
      takes_s += others.emplace_back(leg_of(steps[step - 1]->to, *steps[step], gait, true)).takes_s;
    const int to = steps.back()->to;
    const double end_s = (others.empty() ? first : others.back()).end_s;
    const HazardList& waiting = hazards_.at(from.node, Gait::Wait);
    const HazardList& resting = hazards_.at(to, Gait::Wait);
    const double penalty_per_s =
        graph_.exposure_cost(to) + (to < std::ssize(query_.penalties) ? query_.penalties[static_cast<size_t>(to)] : 0);
    if (penalty_per_s == kInfinity) return true;

    bool unhindered = true;
    bool offered = false;
    for (double leave_s = earliest_departure_s(from, to, doorway, takes_s);
         leave_s + takes_s <= query_.horizon_s && leave_s < kInfinity;) {
      const double wait_cost = leave_s > from.t ? stay_among(waiting, from.t, leave_s).cost : 0;
      if (wait_cost > 0 && (offered || from.meter + wait_cost > most_meter_)) break;
      const double arrive_s = leave_s + takes_s;
      Stay way = first.taken_at(leave_s, wait_cost);
      for (double after_s = first.takes_s; const Leg& leg : others) {
        const Stay more = leg.taken_at(leave_s + after_s, way.cost);
        way = {more.cost, std::max(way.clear_s, more.clear_s - after_s), std::max(way.most_per_s, more.most_per_s)};
        after_s += leg.takes_s;
      }
      double cost = way.cost;
      // However brief a glimpse is, a meter rises until the next sample.
      if (cost > 0 && limited_ && (from.meter == 0 || leave_s > from.noticed_s + kJustAfterS))
        cost += way.most_per_s * sample_interval_s_;
      const double meter = meter_at(from, leave_s);
      if (meter + cost <= most_meter_) {
        offered = true;
        offer(
            {.t = arrive_s,
             .leave_s = leave_s,
             .step = steps.back(),
             .penalty = static_cast<float>(from.penalty + takes_s * penalty_per_s + cost * query_.attention_penalty_s),
             .meter = cost > 0 ? static_cast<float>(meter + cost) : from.meter,
             .noticed_s = cost > 0 ? static_cast<float>(arrive_s) : from.noticed_s,
             .node = to,
             .parent = index,
             .doorway = doorway,
             .reached = from.reached,
             .gait = static_cast<std::uint8_t>(gait)});
      }
      unhindered = unhindered && cost == 0;

      double next_s = way.clear_s;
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

  void add_hops(const Label& from, const Label& label, std::vector<Hop>& hops) const {
    const auto gait = static_cast<Gait>(label.gait);
    if (label.doorway >= 0) {
      const DoorwaySteps& steps = doorways_[static_cast<size_t>(label.doorway)];
      double stands_s = opening_s(from, steps);
      double t = label.leave_s;
      for (const PlaceStep* step : steps) {
        const double leave_s = t - stands_s;
        t += graph_.seconds_for(*step, gait);
        hops.emplace_back(Hop{step->to, leave_s, t, gait, *step}).opening_s = std::exchange(stands_s, 0);
      }
    } else {
      hops.push_back({label.node, label.leave_s, label.t, gait});
      if (label.step != nullptr) hops.back().step = *label.step;
      if (label.step != nullptr && label.step->gate >= 0)
        hops.back().doorway = graph_.doorway_of(from.node, *label.step);
    }
    hops.back().reaches_goal = label.reached > from.reached;
  }

  SearchResult result_at(int index) const {
    std::vector<const Label*> way;
    for (; index >= 0; index = way.back()->parent) way.push_back(&labels_[static_cast<size_t>(index)]);
    std::ranges::reverse(way);
    Itinerary itinerary{.start_s = query_.start_s, .from = query_.from, .goals_reached = way.back()->reached};
    double peak = 0;
    for (size_t next = 1; next < way.size(); ++next) {
      add_hops(*way[next - 1], *way[next], itinerary.hops);
      peak = std::max<double>(peak, way[next]->meter);
    }
    itinerary.passed = mapped(itinerary.hops, &Hop::to);
    if (const std::optional<Distraction>& wanted = query_.distraction) {
      const double t = std::max(way.back()->t, wanted->t);
      itinerary.hops.emplace_back(Hop{wanted->node, t, t + kThrowS, Gait::Wait}).throws_at = wanted->at;
    }
    return {std::move(itinerary), peak, is_full()};
  }

  std::vector<SafeStay> safe_stays() {
    std::vector<SafeStay> stays;
    for (const Label& label : labels_) {
      if (label.dominated || label.interval % 2 != 0 || label.interval < 0) continue;
      const HazardList& resting = hazards_.at(label.node, Gait::Wait);
      const auto ahead = first_ending_after(resting, label.t);
      stays.push_back({label.node, label.reached, {label.t, ahead == resting.end() ? kInfinity : ahead->from_s}});
    }
    return stays;
  }

  const RouteGraph& graph_;
  Hazards& hazards_;
  const RouteQuery& query_;
  bool limited_;
  size_t until_goals_ = query_.until_goals.value_or(graph_.goal_count());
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
  std::deque<DoorwaySteps> doorways_;
  /// By their first step, which of those.
  std::map<const PlaceStep*, std::pair<size_t, size_t>> doorways_by_step_;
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
