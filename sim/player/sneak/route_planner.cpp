#include "player/sneak/route_planner.h"

#include <algorithm>

namespace lastseen {

std::optional<Itinerary> RoutePlanner::find(const RouteQuery& query, Stealth stealth, double later_s) {
  constexpr int kMostRepairs = 60;
  RouteQuery in_time = query;
  in_time.horizon_s -= later_s;
  std::optional<Hazards> hazards;
  for (int repairs = 0; repairs <= kMostRepairs;) {
    if (!hazards) hazards.emplace(hazards_for(stealth, later_s));
    SearchResult result = search_safe_intervals(graph_, *hazards, stealth, in_time);
    cut_short_ = cut_short_ || (result.cut_short && !result.itinerary);
    stays_ = std::move(result.stays);
    if (!result.itinerary) return std::nullopt;
    const std::vector<Violation> violations = violations_of(*result.itinerary, stealth, later_s);
    if (violations.empty()) return std::move(result.itinerary);
    if (heed(violations, query.any)) {
      hazards.reset();
      continue;
    }
    ++repairs;
    learn(*result.itinerary, violations, *hazards);
    // The search's meter is only an estimate.
    constexpr double kLeastShare = 0.2;
    if (result.peak > kLeastShare && std::ranges::any_of(violations, &Violation::gradual))
      stealth.share = 0.85 * std::min(stealth.share, result.peak);
  }
  return std::nullopt;
}

Hazards RoutePlanner::hazards_for(const Stealth& stealth, double later_s) {
  std::vector<size_t> heeded;
  for (size_t enemy = 0; enemy < table_.patrols.watchers.size(); ++enemy) {
    if (stealth.must_avoid(enemy) ? contains(lessons_.heeded, enemy) : !stealth.is_limited()) heeded.push_back(enemy);
  }
  Hazards hazards(graph_, table_, finder_, stealth, std::move(heeded), later_s);
  for (const Finding& finding : lessons_.findings) hazards.add(finding);
  return hazards;
}

bool RoutePlanner::heed(std::span<const Violation> violations, bool worst_only) {
  std::map<size_t, int> counts;
  for (const Violation& violation : violations) {
    if (!contains(lessons_.heeded, violation.enemy)) ++counts[violation.enemy];
  }
  if (counts.empty()) return false;
  if (worst_only) counts = {*std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; })};
  for (const auto& [enemy, count] : counts) lessons_.heeded.push_back(enemy);
  return true;
}

bool RoutePlanner::heed_all() {
  const size_t before = lessons_.heeded.size();
  for (size_t enemy = 0; enemy < table_.patrols.watchers.size(); ++enemy) add_once(lessons_.heeded, enemy);
  return lessons_.heeded.size() > before;
}

void RoutePlanner::learn(const Itinerary& itinerary, std::span<const Violation> violations, Hazards& hazards) {
  std::vector<std::pair<int, int>> mended;
  for (const Violation& violation : violations) {
    const auto hop = std::ranges::lower_bound(itinerary.hops, violation.t - kRounding, {}, &Hop::arrive_s);
    if (hop == itinerary.hops.end()) continue;
    const int from = hop == itinerary.hops.begin() ? itinerary.first_node(graph_) : std::prev(hop)->to;
    const bool waits = violation.at == graph_[from].at();
    const std::pair<int, int> nodes = std::minmax(from, waits ? from : hop->to);
    if (contains(mended, nodes)) continue;
    mended.push_back(nodes);
    const std::span<const WatchInterval> intervals =
        check_.finder().at({{violation.at}, waits || !hop->step ? graph_[from].low : hop->step->low}, violation.enemy);
    const auto is_known = [&](const Finding& each) { return each.nodes == nodes && each.enemy == violation.enemy; };
    if (std::ranges::any_of(lessons_.findings, is_known)) hazards.ban(nodes, violation.t);
    hazards.add(lessons_.findings.emplace_back(Finding{nodes, violation.enemy, {intervals.begin(), intervals.end()}}));
  }
}

std::vector<Violation> RoutePlanner::violations_of(const Itinerary& itinerary, const Stealth& stealth, double later_s) {
  if (stealth.is_limited()) return check_.violations(itinerary.path(graph_), stealth, 0, later_s);
  if (stealth.excused.empty()) return {};
  return check_.violations(itinerary.path(graph_), {.excused = stealth.excused}, 0, later_s);
}

void RoutePlanner::straighten(Itinerary& itinerary, const Stealth& stealth, double later_s) {
  const auto attention_of = [&](const Itinerary& route) {
    return stealth.is_limited() ? 0
                                : attention_drawn(table_.patrols, table_.intruder, world_, route.path(graph_),
                                                  route.start_s, route.arrive_s());
  };
  const double most_attention = attention_of(itinerary) + kRounding;
  const double early_s = table_.patrols.level_changes ? table_.margin.value_or(Margin{}).timing_s() : 0;
  lastseen::straighten(itinerary, graph_, world_, [&](const Itinerary& changed) {
    return is_in_time_for_doors(changed.hops, graph_, table_.patrols.doors, -early_s, later_s + early_s) &&
           (graph_.geometry().movers.empty() ||
            is_clear_of_movers(changed.path(graph_), graph_, table_.patrols.movers_s, later_s)) &&
           attention_of(changed) <= most_attention && violations_of(changed, stealth, later_s).empty();
  });
}

}  // namespace lastseen
