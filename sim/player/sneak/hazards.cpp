#include "player/sneak/hazards.h"

#include <algorithm>

#include "player/sneak/route_check.h"

namespace lastseen {
namespace {

/// Where hazards overlap, the dearest counts.
void flatten_hazards(HazardList& hazards) {
  if (hazards.size() < 2) return;
  std::ranges::sort(hazards, {}, [](const Hazard& each) { return std::tie(each.from_s, each.to_s, each.cost_per_s); });
  HazardList flat;
  HazardList open;
  float now = 0;
  for (auto next = hazards.begin(); next != hazards.end() || !open.empty();) {
    if (open.empty()) now = next->from_s;
    for (; next != hazards.end() && next->from_s <= now; ++next) open.push_back(*next);
    const Hazard dearest = std::ranges::max(open, {}, &Hazard::cost_per_s);
    const float until = next == hazards.end() ? dearest.to_s : std::min(dearest.to_s, next->from_s);
    if (!flat.empty() && flat.back().to_s == now && flat.back().cost_per_s == dearest.cost_per_s) {
      flat.back().to_s = until;
    } else if (until > now) {
      flat.push_back({now, until, dearest.cost_per_s});
    }
    now = until;
    std::erase_if(open, [&](const Hazard& each) { return each.to_s <= now; });
  }
  hazards = std::move(flat);
}

constexpr float kForever = std::numeric_limits<float>::infinity();

}  // namespace

Hazards::Hazards(const RouteGraph& graph, WatchTable& table, IntervalFinder& finder, const Stealth& stealth,
                 std::vector<size_t> heeded, double later_s)
    : graph_(graph),
      table_(table),
      finder_(finder),
      stealth_(stealth),
      heeded_(std::move(heeded)),
      later_s_(later_s),
      indices_(static_cast<size_t>(graph.size()), -1),
      has_steps_(indices_.size()) {}

const Hazards::ByGait& Hazards::by_gait(int node) {
  int& index = indices_[static_cast<size_t>(node)];
  if (index >= 0) return known_[static_cast<size_t>(index)];
  ByGait made;
  for (const size_t enemy : heeded_) {
    add_intervals(
        node < graph_.places().size() ? table_.intervals_at(node, enemy, finder_) : finder_.at(graph_[node], enemy),
        enemy, made);
  }
  // Nobody hides inside a shut door.
  for (const size_t door : graph_.doors_around(node)) add_door(door, made.lists[static_cast<size_t>(Gait::Wait)]);
  add_movers(node, made);
  if (std::ranges::all_of(made.lists, &HazardList::empty)) return known_[static_cast<size_t>(index = 0)];
  std::ranges::for_each(made.lists, flatten_hazards);
  index = static_cast<int>(known_.size());
  return known_.emplace_back(std::move(made));
}

const HazardList* Hazards::along(int from, int to, Gait gait) const {
  const auto found = has_steps_[static_cast<size_t>(from)] ? steps_.find(std::minmax(from, to)) : steps_.end();
  return found == steps_.end() ? nullptr : &found->second.lists[static_cast<size_t>(gait)];
}

const HazardList& Hazards::of_doors(const PlaceStep& step) {
  const auto [gate, is_new] = gates_.try_emplace(step.gate);
  if (is_new) {
    for (const size_t door : graph_.doors_of(step)) add_door(door, gate->second);
    flatten_hazards(gate->second);
  }
  return gate->second;
}

bool Hazards::can_open(const PlaceStep& step) {
  const auto [gate, is_new] = openings_.try_emplace(step.gate);
  Opening& opening = gate->second;
  const auto may_open = [&](const DoorState& state) { return graph_.is_barred(step, state.openable); };
  if (!is_new || std::ranges::none_of(patrols().doors, may_open) || of_doors(step).empty())
    return opening.finder != nullptr;
  opening.finder = std::make_unique<IntervalFinder>(table_.finder_in(finder_.world(), graph_.doors_of(step)));
  for (const size_t door : graph_.doors_of(step)) {
    const Door& its = graph_.geometry().doors[door];
    for (size_t enemy = 0; its.loudness > 0 && enemy < patrols().watchers.size(); ++enemy)
      add_intervals(finder_.of_noise(its.box.centre(), its.loudness, enemy), enemy, opening.anywhere);
    for (HazardList& list : opening.anywhere.lists) add_door(door, list, true);
  }
  return true;
}

const HazardList& Hazards::of_opening(int from, const PlaceStep& step, Gait gait) {
  if (!can_open(step)) return of_doors(step);
  Opening& opening = openings_.at(step.gate);
  const auto [known, is_new] = opening.by_step.try_emplace(&step, opening.anywhere);
  if (is_new) {
    const Range doorway = graph_.doorway_of(from, step);
    for (const double share : {0.0, (doorway.min + doorway.max) / 2}) {
      const Place point{{lerp(graph_[from].at(), graph_[step.to].at(), share)}, step.low};
      for (const size_t enemy : heeded_) add_intervals(opening.finder->at(point, enemy), enemy, known->second);
    }
    std::ranges::for_each(known->second.lists, flatten_hazards);
  }
  return known->second.lists[static_cast<size_t>(gait)];
}

Hazards::ByGait& Hazards::editable(std::pair<int, int> nodes) {
  const auto [first, second] = nodes;
  if (first != second) {
    has_steps_[static_cast<size_t>(first)] = has_steps_[static_cast<size_t>(second)] = true;
    return steps_[nodes];
  }
  ByGait& copy = known_.emplace_back(by_gait(first));
  indices_[static_cast<size_t>(first)] = static_cast<int>(known_.size()) - 1;
  return copy;
}

void Hazards::add(const Finding& finding) {
  ByGait& changed = editable(finding.nodes);
  add_intervals(finding.intervals, finding.enemy, changed);
  std::ranges::for_each(changed.lists, flatten_hazards);
}

void Hazards::ban(std::pair<int, int> nodes, double t) {
  constexpr double kEitherSideS = 0.1;
  for (HazardList& list : editable(nodes).lists) {
    list.push_back({static_cast<float>(t - kEitherSideS), static_cast<float>(t + kEitherSideS), kForever});
    flatten_hazards(list);
  }
}

void Hazards::add_intervals(std::span<const WatchInterval> intervals, size_t enemy, ByGait& into) const {
  const bool avoided = stealth_.must_avoid(enemy);
  if (intervals.empty() || (!avoided && stealth_.is_limited())) return;
  const Watcher& watcher = patrols().watchers[enemy];
  const auto either_s = static_cast<float>(table_.margin ? table_.margin->timing_s() + RouteCheck::kShiftStepS : 0);
  for (const WatchInterval& interval : intervals) {
    const double cost_per_s = stealth_.cost_per_s(watcher, interval.sense, interval.rise_per_s);
    if (cost_per_s == 0) continue;
    // What not even the briefest stay can afford is simply barred, which makes for fewer hazards.
    constexpr double kBriefestS = 0.05;
    const bool barred =
        avoided && (!stealth_.is_limited() || cost_per_s * (watcher.interval_s + kBriefestS) > stealth_.share);
    const Hazard hazard{interval.from_s - either_s - static_cast<float>(later_s_), interval.to_s + either_s,
                        barred ? kForever : static_cast<float>(cost_per_s)};
    into.overheard = into.overheard || interval.sense == Sense::Hearing;
    for (size_t gait = 0; gait < kGaitCount; ++gait) {
      if (!interval.holds_for(static_cast<Gait>(gait))) continue;
      HazardList& list = into.lists[gait];
      if (!list.empty() && list.back().cost_per_s == hazard.cost_per_s && list.back().from_s <= hazard.from_s &&
          hazard.from_s <= list.back().to_s) {
        list.back().to_s = std::max(list.back().to_s, hazard.to_s);
      } else {
        list.push_back(hazard);
      }
    }
  }
}

void Hazards::add_door(size_t door, HazardList& into, bool only_locked) const {
  const std::vector<DoorState>& states = patrols().doors;
  // An enemy who is early or late opens it so.
  const double either_s = table_.margin && graph_.geometry().doors[door].opens_for_enemies() && !only_locked
                              ? table_.margin->timing_s()
                              : 0;
  for (size_t state = 0; state < states.size(); ++state) {
    if (only_locked ? !states[state].is_locked(door) : !std::ranges::binary_search(states[state].shut, door)) continue;
    const float to_s = state + 1 < states.size() ? static_cast<float>(states[state + 1].from_s + either_s) : kForever;
    into.push_back({static_cast<float>(states[state].from_s - later_s_ - either_s), to_s, kForever});
  }
}

void Hazards::add_movers(int node, ByGait& into) const {
  const Vec3 feet = graph_[node].at();
  const bool is_start = node == graph_.start();
  // A step between two places may cut a corner by up to half a cell.
  const double radius_m = graph_.intruder().radius_m + (is_start ? 0 : graph_.places().cell_m / 2);
  for (const Mover& mover : graph_.geometry().movers) {
    // One who has been run over already can still walk out.
    double covered_s = is_start ? patrols().movers_s.min : -kInfinity;
    for (const Range& times : times_in_the_way(mover, radius_m, feet, feet, patrols().movers_s)) {
      if (times.min <= covered_s + kRounding) {
        covered_s = times.max;
        continue;
      }
      for (HazardList& list : into.lists)
        list.push_back({static_cast<float>(times.min - later_s_), static_cast<float>(times.max), kForever});
    }
  }
}

}  // namespace lastseen
