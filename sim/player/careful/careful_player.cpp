#include <algorithm>

#include <numeric>

#include "player/careful/cover.h"
#include "player/careful/forecast.h"
#include "player/path_follower.h"
#include "player/sneak/distractions.h"

namespace lastseen {
namespace {

constexpr double kLookIntervalS = 0.1;
/// For how long after it last saw an alarmed enemy it lies low.
constexpr double kLieLowS = 5;
/// It keeps to a plan unless that looks bad this far ahead.
constexpr double kWorryAheadS = 3.5;
constexpr double kSlightRisk = 0.05;
/// For how long it hopes that a throw may yet work.
constexpr double kDistractedS = 12;

class CarefulPlayer final : public PathFollower {
 public:
  CarefulPlayer(const PlayerSetup& player, World& world, Clock clock, const Temperament& temperament, Random random)
      : PathFollower(player, world, clock, &temperament),
        player_(player),
        temperament_(temperament),
        random_(random),
        progress_s_(player.start_s) {}

  Tick steer(Tick now, size_t goals_reached, PlayerSenses& senses) override {
    const double t = clock_.seconds(now);
    const Vec3 feet = feet_at(t);
    if (now >= next_look_) {
      look_about(t, feet, senses);
      next_look_ = now + clock_.interval(kLookIntervalS);
    }
    if (landing_s(t) > t) return std::min(next_look_, std::max(now + 1, clock_.ticks(landing_s(t))));
    if (notes_a_change(goals_reached, senses.doors())) act_at_ = now;
    level_changes_ = senses.level_changes();
    if (act_at_ == kNever && wants_a_new_plan(t, feet, goals_reached)) act_at_ = now + clock_.ticks(reaction_s());
    if (now >= act_at_) {
      act_at_ = kNever;
      if (graph_.start_at(feet)) act(t, goals_reached);
    }
    return std::min(next_look_, act_at_);
  }

  void halt(Tick now) override {
    PathFollower::halt(now);
    act_at_ = 0;
  }

 private:
  /// Of a door or a light, or that it is done at a goal.
  bool notes_a_change(size_t goals_reached, const DoorState& doors) {
    const bool door_moved = doors.shut != doors_.shut || doors.openable != doors_.openable;
    const bool light_changed = world_.lighting != lighting_;
    const size_t before = std::exchange(goals_reached_, goals_reached);
    if (door_moved) {
      doors_ = doors;
      been_near_door_ = false;
    }
    if (light_changed) {
      lighting_ = world_.lighting;
      graph_.weigh_exposure();
      nearest_to_go_s_ = kInfinity;
    }
    return door_moved || light_changed ||
           std::ranges::any_of(std::span(graph_.goals().all).subspan(before, goals_reached - before), &Goal::is_a_task);
  }

  double clumsiness() const { return 1 - player_.skill; }
  double reaction_s() { return 0.05 + clumsiness() * random_.between(0.3, 1.2); }
  double impatience(double t) const { return (t - progress_s_) / temperament_.patience_s; }
  Caution caution(double t) const { return {player_.skill * temperament_.caution, impatience(t), misjudged_s_}; }

  /// From its head, and from where it can lean to: ahead, and to each side of that.
  void look_about(double t, Vec3 feet, PlayerSenses& senses) {
    const double lean_m = 0.3 + 1.2 * player_.skill;
    size_t cursor = 0;
    const PlayerPath& way = *path();
    way.at(t, cursor);
    const auto ahead =
        std::find_if(way.waypoints.begin() + static_cast<std::ptrdiff_t>(cursor) + 1, way.waypoints.end(),
                     [&](const Waypoint& each) { return horizontal_distance(each.at, feet) > 0.3; });
    // While it waits, it keeps leaning to where it has been looking.
    if (ahead != way.waypoints.end() && (feet != looked_from_ || known_.empty()))
      heading_ = normalized(horizontal(ahead->at - feet));
    looked_from_ = feet;
    const Vec3 low_head = raised(feet, 0.9 * height_of(Stance::Crouch));
    const Vec3 high_head = raised(feet, 0.9 * height_of(Stance::Stand));
    const Vec3 head = world_.clear(low_head, high_head, Blocks::Walking) ? high_head : low_head;
    std::vector<Vec3> eyes{head};
    const Vec3 aside{heading_.z, 0, -heading_.x};
    for (const Vec3 direction : {heading_, normalized(heading_ * 0.5 + aside), normalized(heading_ * 0.5 - aside)}) {
      const std::optional<Hit> wall = world_.first_hit(head, head + direction * lean_m, Blocks::Walking);
      const double free_m = wall ? distance(head, wall->at) - 0.1 : lean_m;
      if (free_m > 0.25) eyes.push_back(head + direction * free_m);
    }
    for (const EnemyObservation& seen : senses.enemies_seen(player_, eyes, world_)) {
      auto known = std::ranges::find(known_, seen.enemy, [](const EnemyModel& each) { return each.last().enemy; });
      if (known == known_.end()) known = known_.emplace(known, seen, clock_.seconds(clock_.interval(kLookIntervalS)));
      known->see(seen, t, world_);
    }
    for (EnemyModel& enemy : known_) {
      constexpr double kPlainToSeeM = 25;
      const std::optional<Sensor> expected = t - enemy.last_seen_s() > 1 ? enemy.expected_at(t) : std::nullopt;
      if (expected && distance(head, expected->eye) < kPlainToSeeM && world_.clear(head, expected->eye, Blocks::Sight))
        enemy.miss();
    }
  }

  static bool is_alarmed(const EnemyModel& enemy, double t) {
    return enemy.last().sensor.alerted && t - enemy.last_seen_s() < kLieLowS;
  }

  bool must_hide(double t, size_t goals_reached) const {
    constexpr double kLastDashS = 3;
    if (goals_reached == graph_.goal_count()) return true;
    const bool nearly_there =
        !hiding_ && goals_reached + 1 == graph_.goal_count() && plan_ends_s_ > t && plan_ends_s_ - t < kLastDashS;
    return !nearly_there && sees_alarm(t) && !is_tired_of_hiding(t);
  }

  bool sees_alarm(double t) const {
    return std::ranges::any_of(known_, [&](const EnemyModel& each) { return is_alarmed(each, t); });
  }

  bool is_tired_of_hiding(double t) const {
    return hidden_for_s_ + (hiding_ ? t - planned_s_ : 0) > temperament_.patience_s / 2;
  }

  /// Where it takes the enemies to be. One who is alarmed is on the way here.
  std::vector<Threat> threats(double t) const {
    std::vector<Threat> found;
    for (const EnemyModel& enemy : known_) {
      const bool alarmed = is_alarmed(enemy, t);
      const std::optional<Sensor> sensor = alarmed ? enemy.last().sensor : enemy.expected_at(t);
      if (sensor) found.push_back({*sensor, enemy.last().preset, alarmed && !enemy.last().camera});
    }
    return found;
  }

  bool is_cover_spoilt(double t) {
    constexpr double kNearM = 4;
    const Vec3 cover = path()->waypoints.back().at;
    if (world_.visibility_at(cover) == 0) return false;
    for (const EnemyModel& enemy : known_) {
      const Sensor& sensor = enemy.last().sensor;
      if (!is_alarmed(enemy, t) || t - enemy.last_seen_s() > 2 * kLookIntervalS) continue;
      const bool nears = distance(sensor.feet, cover) < kNearM && dot(enemy.velocity(), cover - sensor.feet) > 0;
      if (nears || is_open_to({sensor, enemy.last().preset}, cover, world_)) return true;
    }
    return t >= plan_ends_s_ && risk_ahead(t, 0) > accepted_risk_ + 0.5;
  }

  double risk_ahead(double t, double margin) {
    if (known_.empty()) return 0;
    Caution weighed = caution(t);
    weighed.margin *= margin;
    const Forecast forecast(present_level(t), known_, t, kWorryAheadS, weighed);
    const double until_s = hiding_ ? t + kWorryAheadS : std::min(t + kWorryAheadS, std::max(plan_ends_s_, t + 1));
    return attention_drawn(forecast.patrols(), graph_.intruder(), world_, *path(), t, until_s);
  }

  bool wants_a_new_plan(double t, Vec3 feet, size_t goals_reached) {
    const double planned_ago_s = t - planned_s_;
    if (must_hide(t, goals_reached) != hiding_) return true;
    if (hiding_) return planned_ago_s > 0.8 && is_cover_spoilt(t);
    if (planned_ago_s < 0.25) return false;
    const std::vector<Throw>& throws = path()->throws;
    // It makes its throw, and sees what comes of it.
    if (!throws.empty() && throws.back().t + 1 > t) return risk_ahead(t, 1) > accepted_risk_ + 0.1;
    // While it waits, a gap may open sooner than it thought, or not when it thought.
    const bool waits = path()->at(t + 2 * kLookIntervalS).at == feet;
    const bool knows_all = std::ranges::all_of(known_, &EnemyModel::is_predictable);
    // It watches closely for the gap that it has made.
    if (waits && !throws.empty() && t - throws.back().t < kDistractedS && planned_ago_s > 0.5) return true;
    return (waits && planned_ago_s > (knows_all ? 5 : 1 + (t - progress_s_) / 20)) ||
           risk_ahead(t, 1) > accepted_risk_ + 0.1;
  }

  void act(double t, size_t goals_reached) {
    const bool hides = must_hide(t, goals_reached);
    if (std::exchange(hiding_, hides)) hidden_for_s_ += t - planned_s_;
    planned_s_ = t;
    misjudged_s_ = clumsiness() * random_.between(-1.5, 1.5);
    const Itinerary itinerary = hiding_ ? hide(t, goals_reached) : go_on(t, goals_reached);
    follow(itinerary);
    plan_ends_s_ = itinerary.arrive_s();
    accepted_risk_ = risk_ahead(t, hiding_ ? 0 : 1);
  }

  Itinerary hide(double t, size_t goals_reached) {
    nearest_to_go_s_ = kInfinity;
    const std::vector<Threat> all = threats(t);
    return all.empty() ? Itinerary{t} : run_to_cover(graph_, world_, all, t, goals_reached);
  }

  Itinerary go_on(double t, size_t goals_reached) {
    // With the alarm raised and no mind to hide, only speed is left.
    if (sees_alarm(t)) return plan(present_level(t), {t, goals_reached});
    if (const double to_go_s = graph_.seconds_to_go(graph_.start(), goals_reached); to_go_s < nearest_to_go_s_ - 1) {
      nearest_to_go_s_ = to_go_s;
      let_a_door_shut_ = false;
      progress_s_ = t;
    }
    // A throw gives it new hope.
    for (const Throw& each : path()->throws) progress_s_ = each.t <= t ? std::max(progress_s_, each.t) : progress_s_;
    // It does not go on waiting for a guard who may have left long ago, but goes to look.
    for (EnemyModel& enemy : known_) {
      if (enemy.may_have_left(t - std::max(progress_s_, enemy.last_seen_s()))) enemy.miss();
    }
    const Forecast forecast(present_level(t), known_, t, kInfinity, caution(t));
    // In the end it would rather take the best moment that it can foresee, however bad, than wait any longer.
    const double penalty_s = 80 / (1 + 3 * impatience(t) * impatience(t) * impatience(t));
    Itinerary itinerary =
        plan(forecast.patrols(),
             {.start_s = t, .goals_reached = goals_reached, .attention_penalty_s = penalty_s, .heuristic_weight = 1.3});
    if (std::exchange(had_a_way_, !itinerary.ends_at_a_door) && itinerary.ends_at_a_door && t > progress_s_)
      let_a_door_shut_ = level_changes_;
    if (itinerary.ends_at_a_door) return wait_for_a_door(std::move(itinerary), forecast, goals_reached);
    const double risk = risk_of(itinerary, forecast.patrols());
    if (auto to_throw = distract(t, goals_reached, forecast)) return std::move(*to_throw);
    if (auto dash = dash_past_meters(t, goals_reached, risk > kSlightRisk)) return std::move(*dash);
    wait_here_instead(itinerary, forecast.patrols(), risk + kSlightRisk);
    return itinerary;
  }

  /// The way to a throw, once it has waited long at a guard whom it has seen stand or go round.
  std::optional<Itinerary> distract(double t, size_t goals_reached, const Forecast& forecast) {
    constexpr double kLongWait = 0.3;
    constexpr double kNearbyS = 6;
    const std::vector<Throw>& throws = path()->throws;
    const auto made = std::ranges::count_if(throws, [&](const Throw& each) { return each.t <= t; });
    if (made >= player_.throws.count || impatience(t) < kLongWait ||
        (made > 0 && t - throws[static_cast<size_t>(made - 1)].t < kDistractedS) || t < next_throw_s_)
      return std::nullopt;
    next_throw_s_ = t + 3;

    Patrols heard = present_level(t);
    for (const EnemyModel& enemy : known_) {
      if (const std::optional<Sensor> sensor = enemy.last().camera ? std::nullopt : enemy.expected_at(t))
        heard.watchers.push_back({enemy.last().preset, {{*sensor}}, {{t - 1, t + 2 * kNearbyS, 0}}});
    }
    std::vector<size_t> all(heard.watchers.size());
    std::iota(all.begin(), all.end(), 0);
    WatchTable table(forecast.patrols(), graph_.intruder(), graph_.places());
    RoutePlanner planner(graph_, table, world_);
    RouteQuery query{.start_s = t, .goals_reached = goals_reached, .horizon_s = t + kNearbyS};
    query.until_goals = goals_reached + 1;
    query.lists_stays = true;
    if (planner.find(query, {})) return std::nullopt;

    std::vector stays(planner.stays().begin(), planner.stays().end());
    std::erase_if(stays, [&](const SafeStay& stay) {
      constexpr double kTooNearM = 3;
      return std::ranges::any_of(heard.watchers, [&](const Watcher& each) {
        return distance(each.looks.front().sensor.feet, graph_[stay.node].at()) < kTooNearM;
      });
    });
    query.until_goals = goals_reached;
    const std::vector<Distraction> found = find_distractions(graph_, world_, heard, stays, all, {});
    // People do not all pick the same spot, nor the best.
    if (found.empty()) return std::nullopt;
    query.distraction = found[random_.below(std::min<size_t>(found.size(), 2 + static_cast<size_t>(4 * clumsiness())))];
    std::optional<Itinerary> way = planner.find(query, {});
    return way && risk_of(*way, forecast.patrols()) <= kSlightRisk ? way : std::nullopt;
  }

  /// Once it has come to the door, it waits nearby, out of sight of wherever it has seen or expects a guard.
  Itinerary wait_for_a_door(Itinerary to_door, const Forecast& forecast, size_t goals_reached) {
    constexpr double kNearbyS = 0.5;
    const double t = to_door.start_s;
    // It is no loss of patience to wait for a door, but it is to let one shut again and again.
    if (!let_a_door_shut_) progress_s_ = t;
    been_near_door_ = been_near_door_ || to_door.arrive_s() - t < kNearbyS;
    if (!been_near_door_) return to_door;
    std::vector<Threat> watching;
    for (const EnemyModel& enemy : known_) {
      for (const Sensor& sensor : enemy.places_seen()) watching.push_back({sensor, enemy.last().preset});
      for (const double ahead_s : {2, 4, 6}) {
        if (const auto sensor = enemy.expected_at(t + ahead_s)) watching.push_back({*sensor, enemy.last().preset});
      }
    }
    const Itinerary to_cover = run_to_cover(graph_, world_, watching, t, goals_reached);
    const auto risk_soon = [&](const Itinerary& way) {
      return attention_drawn(forecast.patrols(), graph_.intruder(), world_, way.path(graph_), t, t + kWorryAheadS);
    };
    const std::array ways{to_cover, Itinerary{t}, std::move(to_door)};
    return *std::ranges::min_element(ways, {}, risk_soon);
  }

  /// A run that fills no meter, even if each guard turns to watch. That is safer than to linger, if it would be in
  /// view anyway, or if the end is near.
  std::optional<Itinerary> dash_past_meters(double t, size_t goals_reached, bool in_view_anyway) {
    constexpr double kNearEndS = 7;
    constexpr double kNearlyFull = 0.95;
    const auto is_slow = [](const EnemyModel& enemy) {
      const AwarenessSettings& meter = enemy.last().preset->awareness;
      return meter.enabled && meter.far_fill_s > 1;
    };
    if (std::ranges::none_of(known_, is_slow)) return std::nullopt;
    Itinerary dash = plan(present_level(t), {t, goals_reached});
    const auto would_detect = [&](const EnemyModel& enemy) {
      const Forecast forecast(present_level(t), {&enemy, 1}, t, kInfinity, {.margin = 0.5, .all_round = true});
      return risk_of(dash, forecast.patrols()) >= kNearlyFull;
    };
    if ((!in_view_anyway && dash.arrive_s() - t > kNearEndS) || std::ranges::any_of(known_, would_detect))
      return std::nullopt;
    return dash;
  }

  double risk_of(const Itinerary& way, const Patrols& expected) {
    return attention_drawn(expected, graph_.intruder(), world_, way.path(graph_), way.start_s, way.arrive_s());
  }

  /// A search edges forward as far as it can before each wait. A player would rather keep still where it is safe, and
  /// then go in one piece.
  void wait_here_instead(Itinerary& itinerary, const Patrols& expected, double most_risk) {
    const std::vector<Hop>& hops = itinerary.hops;
    for (size_t last = hops.size(); last-- > 1;) {
      if (hops[last].leave_s < hops[last - 1].arrive_s + kRounding) continue;
      Itinerary later = itinerary;
      for (size_t hop = last; hop-- > 0;) {
        later.hops[hop].arrive_s = later.hops[hop + 1].leave_s;
        later.hops[hop].leave_s = later.hops[hop].arrive_s - (hops[hop].arrive_s - hops[hop].leave_s);
      }
      if (risk_of(later, expected) > most_risk) continue;
      itinerary = std::move(later);
      return;
    }
  }

  const PlayerSetup& player_;
  Temperament temperament_;
  Random random_;
  std::vector<EnemyModel> known_;
  Lighting lighting_;
  size_t goals_reached_ = 0;
  Vec3 heading_{0, 0, 1};
  std::optional<Vec3> looked_from_;
  Tick next_look_ = 0;
  /// When it will have reacted to what it has seen.
  Tick act_at_ = 0;
  bool hiding_ = false;
  /// The one that bars its way.
  bool been_near_door_ = false;
  bool level_changes_ = false;
  bool had_a_way_ = false;
  /// Since it last came nearer to the end.
  bool let_a_door_shut_ = false;
  /// In all, before its present plan.
  double hidden_for_s_ = 0;
  double planned_s_ = 0;
  double plan_ends_s_ = 0;
  /// What its plan risked when it chose it.
  double accepted_risk_ = 0;
  double misjudged_s_ = 0;
  /// Before which it does not look for a throw again.
  double next_throw_s_ = 0;
  /// The nearest that it has come to the end since it last hid, and when.
  double nearest_to_go_s_ = kInfinity;
  double progress_s_;
};

}  // namespace

std::unique_ptr<Controller> make_careful_player(const PlayerSetup& player, World& world, Clock clock, Random random) {
  const Temperament temperament(random);
  return std::make_unique<CarefulPlayer>(player, world, clock, temperament, random);
}

}  // namespace lastseen
