#include "player/path_follower.h"

namespace lastseen {
namespace {

/// The part of the patrols from one time to another, which is quicker to plan against.
Patrols between(const Patrols& patrols, double from_s, double to_s) {
  Patrols part = patrols;
  part.horizon_s = to_s;
  for (Watcher& watcher : part.watchers) {
    const double timing_s = Margin{kMostMargin}.timing_s();
    const std::span<const LookSpan> kept = watcher.spans_between(from_s - timing_s, to_s + timing_s);
    watcher.timeline = std::vector(kept.begin(), kept.end());
  }
  return part;
}

std::optional<Itinerary> quiet_route(HeistPlanner& planner, const RouteQuery& query, double skill) {
  // One who knows that its timing is not perfect leaves room for that, where there is any.
  constexpr double kRoomS = 1;
  constexpr double kRoomBeforeS = 0.4;
  if (std::optional<Itinerary> roomy = skill < 1 ? planner.find(query, {}, kRoomS) : std::nullopt) {
    planner.straighten(*roomy, {}, kRoomS);
    roomy->shift(kRoomBeforeS);
    return roomy;
  }
  std::optional<Itinerary> found = planner.find(query, {});
  if (found) planner.straighten(*found, {});
  return found;
}

/// One on which an enemy may turn round, so that only a run can tell how it ends.
std::optional<Itinerary> bold_route(HeistPlanner& planner, RouteQuery query, const RouteGraph& graph,
                                    const Rehearsal& rehearse) {
  query.attention_penalty_s = Stealth::kBoldPenaltyS;
  for (const double share : Stealth::kBoldShares) {
    const Stealth bold{Stealth::Limit::Undetected, share};
    const std::optional<Itinerary> found = planner.find(query, bold);
    if (!found) break;
    Itinerary straight = *found;
    planner.straighten(straight, bold);
    for (const Itinerary& each : {straight, *found}) {
      if (rehearse(each.path(graph))) return each;
    }
  }
  return std::nullopt;
}

/// It sets off early or late after each wait, and loses a little time on each stretch.
void add_timing_errors(Itinerary& itinerary, double clumsiness, Random& random) {
  constexpr double kMostEarlyS = 1;
  constexpr double kMostLateS = 2.5;
  constexpr double kMostSlower = 0.25;
  double planned_s = -kInfinity;
  double now_s = itinerary.start_s;
  double stretch = 1;
  for (Hop& hop : itinerary.hops) {
    if (hop.leave_s > planned_s + kRounding) {
      now_s = std::max(now_s, hop.leave_s + clumsiness * random.between(-kMostEarlyS, kMostLateS));
      stretch = 1 + clumsiness * random.between(0, kMostSlower);
    }
    const double takes_s = (hop.arrive_s - hop.leave_s) * stretch;
    planned_s = hop.arrive_s;
    hop.leave_s = now_s;
    hop.arrive_s = now_s += takes_s;
  }
}

/// Nobody is early at a door that is still shut, or slips through one that has closed.
void stop_at_doors(Itinerary& itinerary, const RouteGraph& graph, const Patrols& patrols) {
  for (size_t index = 0; index < itinerary.hops.size(); ++index) {
    const Hop hop = itinerary.hops[index];
    if (is_in_time_for_doors({&hop, 1}, graph, patrols.doors, 0, 0)) continue;
    const auto opening = std::ranges::find_if(patrols.doors, [&](const DoorState& state) {
      const double later_s = state.from_s - hop.leave_s + 1e-6;
      return state.from_s > hop.leave_s && is_in_time_for_doors({&hop, 1}, graph, patrols.doors, later_s, later_s);
    });
    if (opening == patrols.doors.end()) return itinerary.hops.resize(index);
    itinerary.shift(opening->from_s - hop.leave_s + 1e-6, index);
  }
}

class Ghost final : public PathFollower {
 public:
  Ghost(const PlayerSetup& player, World& world, std::shared_ptr<const Patrols> patrols, Random random,
        const PatrolRecorder& record, const Rehearsal& rehearse)
      : PathFollower(player, world, patrols->clock),
        skill_(player.skill),
        patrols_(std::move(patrols)),
        random_(random) {
    follow(with_errors(best_route({player.start_s}, record, rehearse)));
  }

  /// It keeps to its plan, unless it has been out of the level since.
  Tick steer(Tick now, size_t goals_reached, PlayerSenses& senses) override {
    const Tick next = halted_ ? PathFollower::steer(now, goals_reached, senses) : kNever;
    // Without a record of what it does to the level, it can plan only up to the next such thing.
    halted_ = next != kNever || (halted_ && patrols_->level_changes);
    return next;
  }

  void halt(Tick now) override {
    PathFollower::halt(now);
    halted_ = true;
  }

 private:
  /// A run that is under way cannot be rehearsed.
  Itinerary best_way(const RouteQuery& query) override {
    if (patrols_->level_changes) {
      Patrols expected = *patrols_;
      for (DoorState& state : expected.doors) state = {state.from_s, doors_.shut, doors_.openable};
      return with_errors(plan(expected, query));
    }
    return with_errors(best_route(query, {}, [](const PlayerPath& /*path*/) { return true; }));
  }

  Itinerary best_route(const RouteQuery& query, const PatrolRecorder& record, const Rehearsal& rehearse) {
    // Most routes wait only a little, so a short look ahead comes first.
    constexpr double kUsualWaitS = 20;
    const double end_s = patrols_->horizon_s;
    const double soon_s = query.start_s + graph_.seconds_to_go(graph_.start(), query.goals_reached) + kUsualWaitS;
    for (const auto& [until_s, margin] : {std::pair(soon_s, 1), {end_s, 1}, {end_s, 0}}) {
      if (until_s > end_s) continue;
      const Patrols part = between(*patrols_, std::min(query.start_s, until_s), until_s);
      WatchTable table(part, graph_.intruder(), graph_.places(), Margin{margin});
      HeistPlanner planner(graph_, table, world_, record, rehearse, {});
      RouteQuery in_time = query;
      in_time.horizon_s = until_s;
      std::optional<Itinerary> found = quiet_route(planner, in_time, skill_);
      if (!found && until_s == end_s && graph_.throws().count > 0) {
        planner.allow_throws();
        found = quiet_route(planner, in_time, skill_);
      }
      if (!found && margin > 0) continue;
      if (!found && part.may_be_disturbed()) found = bold_route(planner, in_time, graph_, rehearse);
      if (!found) found = least_seen(planner, in_time);
      if (!found) found = least_seen(planner, query);
      if (found) return std::move(*found);
    }
    return {query.start_s};
  }

  Itinerary with_errors(Itinerary itinerary) {
    if (skill_ < 1) {
      add_timing_errors(itinerary, 1 - skill_, random_);
      // In a changing level the run holds it up.
      if (!patrols_->level_changes) stop_at_doors(itinerary, graph_, *patrols_);
    }
    return itinerary;
  }

  double skill_;
  std::shared_ptr<const Patrols> patrols_;
  Random random_;
  bool halted_ = false;
};

}  // namespace

std::unique_ptr<Controller> make_ghost(const PlayerSetup& player, World& world, std::shared_ptr<const Patrols> patrols,
                                       Random random, const PatrolRecorder& record, const Rehearsal& rehearse) {
  return std::make_unique<Ghost>(player, world, std::move(patrols), random, record, rehearse);
}

}  // namespace lastseen
