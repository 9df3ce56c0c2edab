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

/// A route that disturbs nobody. With `last_resort` it settles for any.
std::optional<Itinerary> plan_for_ghost(const RouteGraph& graph, const Patrols& patrols, Margin margin, World& world,
                                        double skill, RouteQuery query, bool last_resort) {
  WatchTable table(patrols, graph.intruder(), graph.places(), margin);
  RoutePlanner planner(graph, table, world);
  query.horizon_s = patrols.horizon_s;
  // One who knows that its timing is not perfect leaves room for that, where there is any.
  constexpr double kRoomS = 1;
  constexpr double kRoomBeforeS = 0.4;
  if (std::optional<Itinerary> roomy = skill < 1 ? planner.find(query, {}, kRoomS) : std::nullopt) {
    planner.straighten(*roomy, {}, kRoomS);
    roomy->shift(kRoomBeforeS);
    return roomy;
  }
  for (const Stealth::Limit limit : {Stealth::Limit::Undisturbed, Stealth::Limit::Undetected}) {
    std::optional<Itinerary> found = planner.find(query, {limit});
    if (found) planner.straighten(*found, {limit});
    if (found || !last_resort) return found;
    if (!patrols.may_be_disturbed()) break;
  }
  const std::optional<Itinerary> in_time = planner.least_seen(query);
  return in_time ? in_time : planner.least_seen({query.start_s, query.goals_reached});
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
  Ghost(const PlayerSetup& player, World& world, std::shared_ptr<const Patrols> patrols, Random random)
      : PathFollower(player, world, patrols->clock),
        skill_(player.skill),
        patrols_(std::move(patrols)),
        random_(random) {
    follow(best_way({player.start_s}));
  }

  /// It keeps to its plan, unless it has been out of the level since.
  Tick steer(Tick now, size_t goals_reached, PlayerSenses& senses) override {
    const Tick next = halted_ ? PathFollower::steer(now, goals_reached, senses) : kNever;
    halted_ = next != kNever;
    return next;
  }

  void halt(Tick now) override {
    PathFollower::halt(now);
    halted_ = true;
  }

 private:
  Itinerary best_way(const RouteQuery& query) override {
    const auto best_until = [&](double until_s, Margin margin) {
      return plan_for_ghost(graph_, between(*patrols_, std::min(query.start_s, until_s), until_s), margin, world_,
                            skill_, query, margin.steps == 0);
    };
    // Most routes wait only a little, so a short look ahead comes first.
    constexpr double kUsualWaitS = 20;
    const double soon_s = query.start_s + graph_.seconds_to_go(graph_.start(), query.goals_reached) + kUsualWaitS;
    std::optional<Itinerary> found = soon_s < patrols_->horizon_s ? best_until(soon_s, {1}) : std::nullopt;
    if (!found) found = best_until(patrols_->horizon_s, {1});
    if (!found) found = best_until(patrols_->horizon_s, {0});
    Itinerary itinerary = found.value_or(Itinerary{query.start_s});
    if (skill_ < 1) {
      add_timing_errors(itinerary, 1 - skill_, random_);
      stop_at_doors(itinerary, graph_, *patrols_);
    }
    return itinerary;
  }

  double skill_;
  std::shared_ptr<const Patrols> patrols_;
  Random random_;
  bool halted_ = false;
};

}  // namespace

std::unique_ptr<Mover> make_ghost(const PlayerSetup& player, World& world, std::shared_ptr<const Patrols> patrols,
                                  Random random) {
  return std::make_unique<Ghost>(player, world, std::move(patrols), random);
}

}  // namespace lastseen
