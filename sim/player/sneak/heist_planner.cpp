#include "player/sneak/heist_planner.h"

#include "player/sneak/distractions.h"

namespace lastseen {
namespace {

/// Whether what it does stays so, so that it is never better done later.
bool is_lasting(const Action& action, const Geometry& geometry) {
  if (const auto* effect = std::get_if<EffectEvent>(&action))
    return !effect->for_s && effect->kind < Effect::Kind::Root;
  if (const auto* move = std::get_if<DoorEvent>(&action))
    return !move->open || !geometry.doors[move->door].closes_after_s;
  return std::holds_alternative<UnlockEvent>(action) || std::holds_alternative<AreaEvent>(action);
}

/// Ends it beyond the first door that the player opens. Returns the hop that opens it; unset if it opens none.
std::optional<Hop> end_after_first_door(Itinerary& part, const RouteGraph& graph, size_t goals_reached) {
  std::vector<Hop>& hops = part.hops;
  const auto first = std::ranges::find_if(hops, [](const Hop& hop) { return hop.opening_s.has_value(); });
  if (first == hops.end()) return std::nullopt;
  const auto last = std::find_if(first, hops.end(), [&](const Hop& hop) { return graph.doors_around(hop.to).empty(); });
  hops.erase(last + 1, hops.end());
  part.passed.erase(std::ranges::find(part.passed, hops.back().to) + 1, part.passed.end());
  part.goals_reached = graph.goals_after(part.first_node(graph), goals_reached);
  for (const Hop& hop : hops) {
    if (hop.reaches_goal) part.goals_reached = graph.goals_after(hop.to, part.goals_reached + 1);
  }
  return *first;
}

Itinerary joined(Itinerary before, const Itinerary& part) {
  before.hops.insert(before.hops.end(), part.hops.begin(), part.hops.end());
  before.passed.insert(before.passed.end(), part.passed.begin(), part.passed.end());
  before.goals_reached = part.goals_reached;
  return before;
}

}  // namespace

/// One call of `find`: a depth-first search over the stages.
class HeistPlanner::Attempt {
 public:
  Attempt(HeistPlanner& planner, const RouteQuery& query, const Stealth& stealth, double later_s)
      : planner_(planner), graph_(planner.graph_), query_(query), stealth_(stealth), later_s_(later_s) {}

  std::optional<Itinerary> run() {
    const Result result =
        extend({.start_s = query_.start_s, .goals_reached = query_.goals_reached}, planner_.first_, {});
    if (result.whole && !thrown_.empty()) planner_.distractions_ = thrown_;
    return result.whole;
  }

 private:
  enum class Failure {
    /// The stage found no way on, and no place to stay. Or a run did not bear it out.
    BadMoment,
    /// An enemy whom the search had not heeded sees the player open a door.
    Unheeded,
    /// It found no way on, however long it waited.
    NoWay,
    /// It was a later stage that failed.
    Later
  };
  struct Result {
    std::optional<Itinerary> whole;
    Failure failure = Failure::NoWay;
  };

  /// From the end of `so_far`, against the patrols of `stage`, and first to make the `pending` throw.
  Result extend(const Itinerary& so_far, RoutePlanner& stage, const std::optional<Distraction>& pending) {
    std::vector opens_after_s(graph_.geometry().doors.size(), 0.0);
    RouteQuery query = query_;
    query.start_s = so_far.arrive_s();
    if (!so_far.hops.empty()) query.from = so_far.hops.back().to;
    query.goals_reached = so_far.goals_reached;
    query.until_goals =
        pending ? pending->goals_reached : graph_.goals().up_to_next(so_far.goals_reached, &Goal::has_actions);
    query.distraction = pending;
    query.opens_after_s = opens_after_s;
    query.lists_stays = so_far.has_stages || can_throw();

    for (int tries = 0;; ++tries) {
      std::optional<Itinerary> part = stage.find(query, stealth_, later_s_);
      // Where it can stand for a throw depends on every enemy.
      if (!part && tries == 0 && !pending && can_throw() && stage.heed_all())
        part = stage.find(query, stealth_, later_s_);
      if (!part && tries > 0) return {{}, Failure::Later};
      if (!part) return pending ? Result{} : distract(so_far, stage, query);
      const auto opens = [](const Hop& hop) { return hop.opening_s.has_value(); };
      const bool is_last =
          !pending && part->goals_reached == graph_.goal_count() && std::ranges::none_of(part->hops, opens);
      if (!planner_.record_ || (is_last && !so_far.has_stages)) return {std::move(part)};

      stage.straighten(*part, stealth_, later_s_);
      const std::optional<Hop> door = end_after_first_door(*part, graph_, query.goals_reached);
      Itinerary longer = joined(so_far, *part);
      longer.has_stages = true;
      if (is_last) return finish(std::move(longer));
      Result result = go_on(longer, *part, stage, door ? pending : std::nullopt, door.has_value());
      if (result.failure == Failure::Unheeded) return extend(so_far, stage, pending);
      if (result.whole || retries_left_ == 0 || (pending && !door)) return {std::move(result.whole), Failure::Later};

      // A little later at first, and then across a patrol's round.
      constexpr int kMostTries = 12;
      const double later_s = std::min(3, tries + 1);
      const bool may_help = result.failure == Failure::BadMoment || (door ? is_heard(*door) : is_timed(longer));
      if (door && (may_help || result.failure == Failure::NoWay)) {
        for (const size_t each : graph_.doors_of(door->step.value()))
          opens_after_s[each] = may_help && tries < kMostTries ? door->leave_s + *door->opening_s + later_s : kInfinity;
      } else if (may_help && tries < kMostTries) {
        query.not_before_s = longer.arrive_s() - graph_.goals().all[*query.until_goals - 1].wait_s + later_s;
      } else {
        return {{}, Failure::Later};
      }
      --retries_left_;
    }
  }

  bool is_heard(const Hop& opening) const {
    return stealth_.limit != Stealth::Limit::Undisturbed &&
           graph_.geometry().doors[graph_.doors_of(opening.step.value()).front()].loudness > 0;
  }

  bool is_timed(const Itinerary& to_goal) const {
    return !std::ranges::all_of(graph_.goals().all[to_goal.goals_reached - 1].then,
                                [&](const Action& action) { return is_lasting(action, graph_.geometry()); });
  }

  Result finish(Itinerary whole) {
    if (stealth_.is_limited() && !planner_.rehearse_(whole.path(graph_))) return {{}, Failure::BadMoment};
    return {std::move(whole)};
  }

  /// `so_far` ends with `part`, which was planned against `before`.
  Result go_on(const Itinerary& so_far, const Itinerary& part, RoutePlanner& before,
               const std::optional<Distraction>& pending, bool has_opened_a_door) {
    const Patrols patrols = planner_.record_(so_far.path(graph_));
    WatchTable table(patrols, graph_.intruder(), graph_.places(), planner_.table_.margin);
    RoutePlanner stage(graph_, table, planner_.world_, {before.lessons().heeded});
    // It has gone through the doorway as if nobody could see through that.
    if (has_opened_a_door && stealth_.is_limited()) {
      const auto opening = std::ranges::find_if(part.hops, [](const Hop& hop) { return hop.opening_s.has_value(); });
      const Itinerary through{opening->leave_s + *opening->opening_s,
                              {opening, part.hops.end()},
                              opening == part.hops.begin() ? part.first_node(graph_) : std::prev(opening)->to};
      const std::vector<Violation> seen = stage.check().violations(without_opening(through).path(graph_), stealth_);
      if (!seen.empty()) return {{}, before.heed(seen) ? Failure::Unheeded : Failure::BadMoment};
    }
    Result result = so_far.goals_reached == graph_.goal_count() ? finish(so_far) : extend(so_far, stage, pending);
    for (const size_t enemy : stage.lessons().heeded) add_once(planner_.heeded_, enemy);
    return result;
  }

  static Itinerary without_opening(Itinerary through) {
    through.hops.front().leave_s = through.start_s;
    through.hops.front().opening_s = 0;
    return through;
  }

  bool can_throw() const {
    return planner_.may_throw_ && !query_.thorough && planner_.record_ && stealth_.is_limited() &&
           std::ssize(thrown_) < graph_.throws().count;
  }

  /// Those that it knows of, or else new ones: the best few also at later moments, if anyone moves.
  std::vector<Distraction> distractions_for(const RoutePlanner& stage, std::span<const SafeStay> stays) const {
    if (const std::vector<Distraction>& known = planner_.distractions_; !known.empty())
      return thrown_.size() < known.size() ? std::vector{known[thrown_.size()]} : std::vector<Distraction>();
    std::vector<size_t> suspects = stage.lessons().heeded;
    std::erase_if(suspects, [&](size_t enemy) { return !stealth_.must_avoid(enemy); });
    std::vector<Distraction> all = find_distractions(graph_, planner_.world_, stage.patrols(), stays, suspects,
                                                     planner_.table_.margin.value_or(Margin{}));
    if (std::ranges::all_of(planner_.patrols().watchers, [](const Watcher& each) { return each.looks.size() < 2; }))
      return all;
    constexpr size_t kFirstFew = 4;
    std::vector<Distraction> delayed;
    for (const double later_s : {5, 10, 15, 20, 25}) {
      for (const Distraction& each : at_most(kFirstFew, all)) delayed.emplace_back(each).t += later_s;
    }
    all.insert(all.begin() + static_cast<std::ptrdiff_t>(std::min(2 * kFirstFew, all.size())), delayed.begin(),
               delayed.end());
    return all;
  }

  /// For a stage whose search has just failed.
  Result distract(const Itinerary& so_far, RoutePlanner& stage, const RouteQuery& query) {
    const std::vector stays(stage.stays().begin(), stage.stays().end());
    const bool can_stay =
        std::ranges::any_of(stays, [&](const SafeStay& stay) { return stay.times.max >= query_.horizon_s - later_s_; });
    Result failed{{}, can_stay ? Failure::NoWay : Failure::BadMoment};
    if (!can_throw()) return failed;

    // Another throw is for another guard, farther on.
    constexpr double kProgressS = 1.5;
    double to_go_s = kInfinity;
    const RouteGraph::CostsToGo costs = graph_.costs_to_go({}, stage.patrols().always_locked());
    for (const SafeStay& stay : stays)
      to_go_s = std::min<double>(to_go_s, costs[stay.goals_reached][static_cast<size_t>(stay.node)]);
    if (to_go_s > stopped_at_s_ - kProgressS) return failed;
    // No throw helps against a camera or a locked door.
    Stealth past_the_deaf = stealth_;
    for (size_t enemy = 0; enemy < stage.patrols().watchers.size(); ++enemy) {
      if (stage.patrols().watchers[enemy].minds_sounds()) add_once(past_the_deaf.excused, enemy);
    }
    if (!stage.find(query, past_the_deaf, later_s_)) return failed;
    const double before_s = std::exchange(stopped_at_s_, to_go_s);
    const std::vector<Distraction> distractions = distractions_for(stage, stays);
    for (const Distraction& distraction : at_most(throws_for_each_guard_, distractions)) {
      if (throws_to_try_ == 0) break;
      --throws_to_try_;
      thrown_.push_back(distraction);
      if (Result result = extend(so_far, stage, distraction); result.whole) return result;
      thrown_.pop_back();
    }
    stopped_at_s_ = before_s;
    return failed;
  }

  HeistPlanner& planner_;
  const RouteGraph& graph_;
  const RouteQuery& query_;
  const Stealth& stealth_;
  double later_s_;
  size_t retries_left_ = std::max<size_t>(6, affordable(24, graph_));
  /// A longer horizon makes each try dearer.
  size_t throws_for_each_guard_ = std::max<size_t>(
      8, static_cast<size_t>(static_cast<double>(affordable(40, graph_)) * std::min(1.0, 120 / query_.horizon_s)));
  /// One guard's throws must not multiply with the next one's.
  size_t throws_to_try_ = throws_for_each_guard_ * static_cast<size_t>(std::min(3, graph_.throws().count));
  std::vector<Distraction> thrown_;
  /// How far from the end the player was stopped before its last throw.
  double stopped_at_s_ = kInfinity;
};

HeistPlanner::HeistPlanner(const RouteGraph& graph, WatchTable& table, World& world, PatrolRecorder record,
                           Rehearsal rehearse, Lessons known)
    : graph_(graph),
      table_(table),
      world_(world),
      record_(std::move(record)),
      rehearse_(std::move(rehearse)),
      first_(graph, table, world, known),
      distractions_(std::move(known.distractions)),
      may_throw_(!distractions_.empty()) {}

std::optional<Itinerary> HeistPlanner::find(const RouteQuery& query, const Stealth& stealth, double later_s) {
  return Attempt(*this, query, stealth, later_s).run();
}

void HeistPlanner::straighten(Itinerary& itinerary, const Stealth& stealth, double later_s) {
  if (!itinerary.has_stages) first_.straighten(itinerary, stealth, later_s);
}

HeistPlanner::Lessons HeistPlanner::lessons() const {
  Lessons all{first_.lessons(), distractions_};
  for (const size_t enemy : heeded_) add_once(all.heeded, enemy);
  return all;
}

std::vector<Violation> HeistPlanner::violations(const PlayerPath& path, const Stealth& stealth, double from_s,
                                                double to_s) {
  const bool acts = !path.throws.empty() || std::ranges::any_of(graph_.goals().all, &Goal::has_actions) ||
                    !patrols().doors.back().openable.empty();
  if (!acts) return first_.check().violations(path, stealth, from_s, to_s);
  const Patrols after = record_(path);
  return RouteCheck(after, graph_.intruder(), table_.margin.value_or(Margin{}), world_)
      .violations(path, stealth, from_s, to_s);
}

}  // namespace lastseen
