#include <catch2/catch.hpp>
#include <map>
#include <numbers>
#include <set>

#include "io/scenario/result_json.h"
#include "run/run.h"
#include "support/random_runs.h"

// Each test also counts what it has met, so that a change to the generator cannot leave it with nothing to check.
namespace lastseen::test {
namespace {

std::string enemy_id(int index) { return "e" + std::to_string(index); }

bool is_about_first_player(const TraceEvent& event) { return find_field<Actor>(event, "target") == player_actor(0); }

/// Whether an enemy has lost or heard the first player before `tick`, and none has it in sight.
bool hidden_at(const Played& played, Tick tick) {
  std::set<int> watchers;
  bool lost = false;
  for (const TraceEvent& event : played.result.events) {
    if (event.tick > tick || !is_about_first_player(event)) continue;
    if (event.name() == "seen") watchers.insert(event.actor.index);
    if (event.name() == "lost") lost = watchers.erase(event.actor.index) > 0;
    if (event.name() == "heard" || event.name() == "reported") lost = true;
  }
  return lost && watchers.empty();
}

/// At each point at which the player is hidden, another way on: by turns, about the level or far under it.
auto forks_of(const std::vector<TimedPoint>& path, const auto& is_hidden) {
  std::vector<std::pair<std::vector<TimedPoint>::const_iterator, bool>> forks;
  for (auto point = path.begin(); point != path.end(); ++point) {
    if (!is_hidden(*point)) continue;
    if (forks.empty()) forks.emplace_back(point, true);
    forks.emplace_back(point, forks.size() % 2 == 0);
  }
  return forks;
}

Tick next_evidence(const Played& played, Tick from) {
  const std::set<std::string_view> evidence{"seen", "heard", "touched", "damaged", "caught"};
  for (const TraceEvent& event : played.result.events) {
    // Every enemy is told when a player leaves the level.
    const bool leaves = event.name() == "arrived" && event.actor == player_actor(0);
    // A door that a player has opened shows that someone was there.
    if (event.tick >= from &&
        (leaves || event.name() == "noticed" || (evidence.contains(event.name()) && is_about_first_player(event))))
      return event.tick;
  }
  return std::numeric_limits<Tick>::max();
}

/// All that the enemies knew and did, poses included.
std::string enemy_trace(const Played& played, Tick from, Tick before) {
  RunResult part{played.result.clock};
  for (const TraceEvent& event : played.result.events) {
    if (event.actor.kind == Actor::Kind::Enemy && event.tick >= from && event.tick < before)
      part.events.push_back(event);
  }
  return trace_text(played.file, 0, part);
}

/// The slab test. A segment that only grazes the box has no length in it.
double length_in(const Box& box, Vec3 from, Vec3 to) {
  constexpr double kGrazeM = 1e-6;
  double enter = 0;
  double leave = 1;
  for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
    const double low = box.min.*axis + kGrazeM - from.*axis;
    const double high = box.max.*axis - kGrazeM - from.*axis;
    const double run = to.*axis - from.*axis;
    if (run == 0 && (low > 0 || high < 0)) return 0;
    if (run == 0) continue;
    enter = std::max(enter, std::min(low / run, high / run));
    leave = std::min(leave, std::max(low / run, high / run));
  }
  return std::max(0.0, leave - enter) * distance(from, to);
}

/// Along the traced poses, which cut corners and so never give too much.
double traced_walk_m(const Played& played, int enemy, Tick from, Tick to) {
  double metres = 0;
  std::optional<Vec3> last;
  for (const TraceEvent& pose : played.result.events) {
    if (pose.name() != "pose" || pose.actor != enemy_actor(enemy) || pose.tick < from || pose.tick > to) continue;
    const Vec3 at = field<Vec3>(pose, "at");
    metres += horizontal_distance(last.value_or(at), at);
    last = at;
  }
  return metres;
}

void check_limits(const Played& played, int enemy, const SearchRecord& search) {
  const Preset& preset = played.presets.at(static_cast<size_t>(enemy));
  const SearchSettings& limits = preset.search;
  const double tick_s = played.result.clock.seconds(1);
  CAPTURE(enemy, played.seconds(search.start));
  if (search.end > search.start) {
    CHECK(played.result.clock.seconds(search.end - search.origin.last_sight) <
          std::min(preset.perception.retention_s, limits.max_time_s) + tick_s);
  }
  // A walk after another target is not cut short, so it may pass the limit within its last tick (X2).
  const double fastest_mps = std::max({preset.body.speed_at(Pace::Patrol), preset.body.speed_at(Pace::Search),
                                       preset.body.speed_at(Pace::Chase), preset.body.speed_at(Pace::Investigate)});
  const double slack_m = search.stop_reason == StopReason::TravelLimit ? fastest_mps * tick_s : 0;
  CHECK(traced_walk_m(played, enemy, search.start, search.end) <= search.travel_m + slack_m + 1e-6);
  CHECK(search.travel_m <= limits.max_travel_m);
  CHECK(std::ranges::all_of(search.predictions,
                            [&](const Prediction& each) { return each.checked.value_or(search.end) <= search.end; }));
  if (limits.strategy == Strategy::Belief) return;
  CHECK(search.attempts <= limits.max_attempts);
  CHECK(search.inspections <= std::min(search.attempts, limits.max_inspections));
  CHECK(std::ssize(search.predictions) <= limits.max_predictions);
  const bool plain = limits.strategy == Strategy::LastKnown;
  if (search.stop_reason == StopReason::TravelLimit && !plain) {
    // Its first routes fit, and none of a random level fits exactly.
    CHECK(std::ranges::any_of(played.result.events, [&](const TraceEvent& event) {
      return (event.name() == "search_suspended" || event.name() == "walk") && event.actor == enemy_actor(enemy) &&
             event.tick >= search.start && event.tick <= search.end;
    }));
  }
  for (const Prediction& prediction : search.predictions) {
    CHECK((plain || horizontal_distance(prediction.at, search.origin.anchor) <= limits.radius_m + 0.001));
    CHECK(std::abs(prediction.at.y - search.origin.anchor.y) <= limits.vertical_allowance_m + 0.001);
  }
}

/// The level's boxes, and the doors that are shut on `tick`.
std::vector<Box> solids_at(const RandomScenario& scenario, const std::vector<TraceEvent>& door_events, Tick tick) {
  std::vector<Box> solids = scenario.boxes;
  for (size_t door = 0; door < scenario.doors.size(); ++door) {
    bool open = true;
    for (const TraceEvent& event : door_events) {
      if (event.tick <= tick && field<std::string_view>(event, "id") == "d" + std::to_string(door))
        open = field<bool>(event, "open");
    }
    if (!open) solids.push_back(scenario.doors[door]);
  }
  return solids;
}

Box box_at(const RandomMover& mover, double t) {
  const double legs = std::fmod(t * kMoverMps / length(mover.offset), 2);
  return mover.box.moved(mover.offset * std::min(legs, 2 - legs));
}

bool alerted_at(const Played& played, int enemy, Tick tick) {
  std::set<int> detected;
  for (const TraceEvent& event : played.result.events) {
    if (event.tick > tick) break;
    if (event.name() == "caught") detected.erase(field<Actor>(event, "target").index);
    if ((event.name() == "despawned" || event.name() == "arrived") && event.actor.kind == Actor::Kind::Player)
      detected.erase(event.actor.index);
    if (event.actor != enemy_actor(enemy)) continue;
    if (event.name() == "detected") detected.insert(field<Actor>(event, "target").index);
    if (event.name() == "forgot") detected.erase(field<Actor>(event, "target").index);
    if (event.name() == "forget" || event.name() == "despawned") detected.clear();
  }
  return !detected.empty();
}

Vec3 direction(double yaw_deg) {
  return {std::sin(yaw_deg * std::numbers::pi / 180), 0, std::cos(yaw_deg * std::numbers::pi / 180)};
}

struct View {
  int enemy = 0;
  Tick tick = 0;
  Vec3 eye;
  Vec3 facing;
  double pitch_deg = 0;
  bool alerted = false;
};

/// Of one who stands for a look, from the trace.
View traced_view(const Played& played, int enemy, Tick tick) {
  const PerceptionSettings& senses = played.presets.at(static_cast<size_t>(enemy)).perception;
  const Vec3 feet = played.position(enemy_id(enemy), played.seconds(tick));
  const double yaw_deg = played.yaw(enemy_id(enemy), played.seconds(tick));
  const bool alerted = alerted_at(played, enemy, tick);
  const bool at_muzzle = senses.sensor_at_muzzle && alerted;
  View view{enemy,
            tick,
            at_muzzle ? raised(feet, 1.4) + direction(yaw_deg - 90) * 0.2 : raised(feet, 1.7),
            direction(yaw_deg),
            0,
            alerted};
  for (const TraceEvent& event : played.events("inspected", enemy_id(enemy))) {
    if (event.tick != tick) continue;
    if (senses.sensor_lag_s > 0) view.facing = direction(field<Yaw>(event, "yaw_deg").degrees);
    view.pitch_deg = field<double>(event, "pitch_deg");
  }
  CHECK(std::abs(view.pitch_deg - senses.pitch_deg.value_or(0)) <= senses.max_tilt_deg + 1e-6);
  return view;
}

/// Whether the view takes in the point `height_m` above `feet`. `factor` is the stance's.
bool shows(const RandomScenario& scenario, const Played& played, const View& view, Vec3 feet, double height_m,
           double factor = 1) {
  const PerceptionSettings& senses = played.presets.at(static_cast<size_t>(view.enemy)).perception;
  for (const TraceEvent& event : played.events("modifier", enemy_id(view.enemy))) {
    Tick until = field<Moment>(event, "until_s").tick;
    for (const TraceEvent& end : played.events("modifier_ended", enemy_id(view.enemy))) {
      if (find_field<std::string_view>(event, "id") == field<std::string_view>(end, "id")) until = end.tick;
    }
    if (event.tick <= view.tick && view.tick < until) factor *= field<double>(event, "factor");
  }
  for (const Area& area : scenario.areas) {
    // It may not have seen the light change.
    const double switched = &area == scenario.areas.data() ? scenario.switched_visibility.value_or(0) : 0;
    factor *= area.box.contains(raised(feet, 0.01)) ? std::max(area.visibility, switched) : 1;
  }
  const Vec3 eye = view.eye;
  const Vec3 point = raised(feet, height_m);
  if (senses.zones.empty() || horizontal_distance(eye, point) > senses.zones[0].range_m * factor + 1e-6) {
    const Vec3 toward = normalized(point - eye);
    const Vec3 tilt = direction(view.pitch_deg);
    const double least_cosine = direction(senses.fov_deg / 2).z - 1e-6;
    const bool in_cone = senses.vertical_fov_deg == 0
                             ? dot(toward, raised(view.facing * tilt.z, tilt.x)) >= least_cosine
                             : dot(toward, view.facing) >= least_cosine * length(horizontal(toward)) - 1e-6 &&
                                   std::abs(std::asin(toward.y) * 180 / std::numbers::pi - view.pitch_deg) <=
                                       senses.vertical_fov_deg / 2 + 1e-4;
    if (!in_cone || distance(eye, point) > senses.sight_range_m * factor + 1e-6) return false;
  }
  const auto blocks = [&](const Box& box) {
    return length_in(box, eye, point) > 0 && !(box.contains(eye) && box.contains(point));
  };
  const auto hides = [&](const RandomSmoke& smoke) {
    return smoke.when != (view.alerted ? "calm" : "alerted") && length_in(smoke.box, eye, point) > kSmokeDepthM;
  };
  const auto is_between = [&](const RandomMover& mover) {
    const Box box = box_at(mover, played.result.clock.seconds(view.tick));
    return length_in(box, eye, point) > 0 && !box.contains(eye) && !box.contains(point);
  };
  return std::ranges::none_of(solids_at(scenario, played.events("door"), view.tick), blocks) &&
         std::ranges::none_of(scenario.movers, is_between) && std::ranges::none_of(scenario.smoke, hides);
}

/// Calls `check` with each checked prediction of the enemies who search by belief, or of the others.
void for_checked(const Played& played, bool belief, const auto& check) {
  for (const Encounter& encounter : played.result.encounters) {
    if ((played.presets.at(static_cast<size_t>(encounter.enemy)).search.strategy == Strategy::Belief) != belief)
      continue;
    for (const SearchRecord& search : encounter.searches) {
      for (const Prediction& prediction : search.predictions) {
        if (prediction.checked) check(encounter.enemy, prediction.at, *prediction.checked);
      }
    }
  }
}

}  // namespace

TEST_CASE("Changing the hidden path changes nothing that an enemy does, until there is new evidence") {
  int inspections_compared = 0;
  int investigations_compared = 0;
  for_random_runs([&](const RandomScenario& scenario, const Played& played) {
    const std::vector<TimedPoint>& path = scenario.paths[0];
    const auto tick_of = [&](const TimedPoint& point) {
      return static_cast<Tick>(point.t * played.result.clock.tick_hz);
    };
    // On the fork's own tick the player already has the next leg's stance.
    const auto is_hidden = [&](const TimedPoint& point) { return hidden_at(played, tick_of(point) - 1); };
    for (const auto& [fork, underground] : forks_of(path, is_hidden)) {
      RandomScenario other = scenario;
      other.paths[0].assign(path.begin(), fork + 1);
      Random random{scenario.seed};
      if (underground) {
        other.paths[0].push_back({{0, -50, 0}, fork->t + 0.001});
      } else {
        wander(other.paths[0], random);
      }
      INFO(other.text());
      const Played replayed = play(other.text());
      const Tick from = tick_of(*fork);
      const Tick before = std::min(next_evidence(played, from), next_evidence(replayed, from));
      REQUIRE(enemy_trace(played, from, before) == enemy_trace(replayed, from, before));
      for (const TraceEvent& event : played.events("inspected")) {
        inspections_compared += event.tick > from && event.tick < before ? 1 : 0;
      }
      for (const TraceEvent& walk : played.events("walk")) {
        const bool investigates = field<std::string_view>(walk, "purpose") == "investigate";
        investigations_compared += investigates && walk.tick > from && walk.tick < before ? 1 : 0;
      }
    }
  });
  CHECK(investigations_compared >= 3);
  CHECK(inspections_compared >= least_cases(30));
}

TEST_CASE("No search overruns a clock or a limit") {
  std::set<StopReason> reasons;
  for_random_runs([&](const RandomScenario&, const Played& played) {
    for (const Encounter& encounter : played.result.encounters) {
      for (const SearchRecord& search : encounter.searches) {
        check_limits(played, encounter.enemy, search);
        reasons.insert(search.stop_reason);
      }
    }
  });
  CHECK(reasons.size() >= 9);
}

TEST_CASE("A checked prediction was really visible") {
  int checked = 0;
  for_random_runs([&](const RandomScenario& scenario, const Played& played) {
    for_checked(played, false, [&](int enemy, Vec3 at, Tick tick) {
      CAPTURE(enemy, at, tick);
      const double height_m = played.presets.at(static_cast<size_t>(enemy)).search.probe_height_m;
      CHECK(shows(scenario, played, traced_view(played, enemy, tick), at, height_m));
      ++checked;
    });
  });
  CHECK(checked >= least_cases(400));
}

TEST_CASE("Where a belief search rules out a place, it or an ally would have seen a player who hid there") {
  int seen = 0;
  int told = 0;
  int met = 0;
  int only_as_it_was = 0;
  for_random_runs([&](const RandomScenario& scenario, const Played& played) {
    // It looks on the move, so the trace's poses are too old.
    std::map<std::pair<Tick, int>, View> views;
    Run run(shared_simulator(), played.file.scenario, played.presets, 0, Detail::Metrics);
    run.follow_sensors({}, [&](int enemy, const Sensor& sensor) {
      views[{run.now(), enemy}] = {enemy, run.now(), sensor.eye, sensor.facing, sensor.pitch.degrees};
    });
    run.finish();
    for_checked(played, true, [&](int enemy, Vec3 at, Tick tick) {
      // There are hundreds of thousands.
      if (++met % 7 != 0) return;
      const auto would_see = [&](View view, bool as_it_was) {
        view.alerted = alerted_at(played, view.enemy, tick) == as_it_was;
        const PerceptionSettings& senses = played.presets.at(static_cast<size_t>(view.enemy)).perception;
        const double share = std::ranges::max(senses.sight_points);
        return (view.enemy == enemy || senses.report_range_m > 0) &&
               (shows(scenario, played, view, at, 1.1 * share, senses.crouch_visibility) ||
                shows(scenario, played, view, at, 0.4 * share, senses.prone_visibility));
      };
      const auto was_seen_by = [&](const auto& entry) { return would_see(entry.second, true); };
      const auto own = views.find({tick, enemy});
      const bool itself = own != views.end() && was_seen_by(*own);
      CAPTURE(enemy, at, tick);
      REQUIRE((itself || std::any_of(views.lower_bound({tick, 0}), views.lower_bound({tick + 1, 0}), was_seen_by)));
      ++(itself ? seen : told);
      if (itself && !scenario.smoke.empty() && !would_see(own->second, false)) ++only_as_it_was;
    });
  });
  CHECK(seen >= least_cases(2000));
  CHECK(told >= least_cases(20));
  // Through smoke that hinders only calm enemies, or only alerted ones.
  CHECK(only_as_it_was >= least_rare_cases(10));
}

TEST_CASE("No enemy walks through a wall or a shut door, or moves while it is held") {
  int steps = 0;
  for_random_runs([&](const RandomScenario& scenario, const Played& played) {
    const std::vector<TraceEvent> door_events = played.events("door");
    std::map<int, TraceEvent> last_poses;
    std::map<int, std::pair<Tick, Tick>> holds;
    for (const TraceEvent& event : played.result.events) {
      if (event.actor.kind != Actor::Kind::Enemy) continue;
      if (event.name() == "spawned") last_poses.erase(event.actor.index);
      if (event.name() == "root") holds[event.actor.index] = {event.tick, field<Moment>(event, "until_s").tick};
      if (event.name() != "pose") continue;
      const TraceEvent last = std::exchange(last_poses.try_emplace(event.actor.index, event).first->second, event);
      const Vec3 from = raised(field<Vec3>(last, "at"), 0.8);
      const Vec3 to = raised(field<Vec3>(event, "at"), 0.8);
      if (from == to) continue;
      ++steps;
      CAPTURE(event.actor.index, played.seconds(event.tick), from, to);
      REQUIRE((last.tick < holds[event.actor.index].first || event.tick > holds[event.actor.index].second));
      const std::vector<Box> still_solid = solids_at(scenario, door_events, event.tick);
      for (const Box& box : solids_at(scenario, door_events, last.tick)) {
        // A door may have opened since the last pose, or have shut on the enemy.
        if (std::ranges::find(still_solid, box.min, &Box::min) == still_solid.end() || box.contains(from)) continue;
        // One that it can open bars no route, so it walks on out of the doorway.
        if (!scenario.door_keys.empty() && box.size().y == 3 && distance(box.nearest_to(from), from) < 0.2) continue;
        REQUIRE(length_in(box, from, to) == 0);
      }
    }
  });
  CHECK(steps >= least_cases(5000));
}

TEST_CASE(
    "A player with a style starts on time, and never outruns its speed or passes a wall, a shut door or a mover") {
  std::map<std::string_view, int> steps;
  for (std::uint64_t seed = 0; seed < seed_count(); ++seed) {
    const RandomScenario scenario = random_scenario(seed);
    if (!scenario.styled) continue;
    INFO(scenario.text());
    const Played played = play(scenario.text());
    const History& history = played.result.history;
    const Clock& clock = played.result.clock;
    const std::vector<TraceEvent> door_events = played.events("door");
    const int player = static_cast<int>(scenario.paths.size());
    const Tick start = clock.ticks(scenario.styled->start_s);
    CHECK((start == 0 || !history.present(player_actor(player), start - 1)));
    CHECK(near(history.player_at(player, start).at, scenario.styled->at, 0.01));
    for (Tick tick = start + 1; tick <= played.result.last_tick && history.present(player_actor(player), tick);
         ++tick) {
      const Vec3 from = raised(history.player_at(player, tick - 1).at, 0.8);
      const Vec3 to = raised(history.player_at(player, tick).at, 0.8);
      if (from == to) continue;
      ++steps[scenario.styled->style];
      CAPTURE(played.seconds(tick), from, to);
      REQUIRE(horizontal_distance(from, to) <= 5 * clock.seconds(1) + 1e-3);
      for (const Box& box : solids_at(scenario, door_events, tick - 1)) {
        // A door may have shut on the player.
        if (!box.contains(from)) REQUIRE(length_in(box, from, to) == 0);
      }
      for (const RandomMover& mover : scenario.movers) {
        const Box box = box_at(mover, clock.seconds(tick - 1));
        REQUIRE((box.contains(from) || !box.contains(to)));
      }
    }
  }
  for (const std::string_view style : {"rush", "careful", "ghost"}) CHECK(steps[style] >= least_rare_cases(300));
}

TEST_CASE("Every search stops once, does nothing afterwards, and has evidence of its own") {
  size_t searches = 0;
  for_random_runs([&](const RandomScenario&, const Played& played) {
    const std::set<std::string_view> within_search{
        "prediction",       "viewpoint",   "inspected", "checked", "search_stopped", "search_resumed",
        "search_suspended", "walk_failed", "belief",    "swept",   "looking"};
    std::set<std::pair<int, int>> running;
    std::set<std::tuple<int, int, Tick, std::string_view>> sightings;
    for (const TraceEvent& event : played.result.events) {
      if (event.name() != "search_started" && !within_search.contains(event.name())) continue;
      const std::pair pair{event.actor.index, field<Actor>(event, "target").index};
      CAPTURE(event.name(), event.tick, pair.first, pair.second);
      if (event.name() == "search_started") {
        REQUIRE(running.insert(pair).second);
        REQUIRE(sightings
                    .emplace(pair.first, pair.second, field<Moment>(event, "last_sight_s").tick,
                             field<std::string_view>(event, "cause"))
                    .second);
      }
      REQUIRE(running.contains(pair));
      if (event.name() == "search_stopped") running.erase(pair);
    }
    CHECK(running.empty());
    CHECK(played.number("searches") == static_cast<double>(sightings.size()));
    searches += sightings.size();
  });
  CHECK(std::cmp_greater_equal(searches, least_cases(300)));
}

TEST_CASE("Only a detected player in reach is caught, and nothing more is known of them") {
  size_t catches = 0;
  for_random_runs([&](const RandomScenario&, const Played& played) {
    std::set<std::pair<int, int>> detected;
    std::map<int, Tick> caught;
    for (const TraceEvent& event : played.result.events) {
      const std::optional<Actor> target = find_field<Actor>(event, "target");
      const Actor about = target.value_or(event.actor);
      if (about.kind != Actor::Kind::Player || event.name() == "aim_cancelled") continue;
      CAPTURE(event.name(), event.tick);
      REQUIRE((!caught.contains(about.index) || caught[about.index] == event.tick));
      const std::pair pair{event.actor.index, about.index};
      if (event.name() == "detected") detected.insert(pair);
      if (event.name() == "forgot") detected.erase(pair);
      if (event.name() != "caught") continue;
      REQUIRE(detected.contains(pair));
      caught[about.index] = event.tick;
      // The enemy's last pose is up to 0.1 s old, and the two may have passed within the tick.
      const double slack_m = 7 * 0.1 + (7 + 9) * played.result.clock.seconds(1);
      CHECK(distance(played.position(enemy_id(pair.first), played.seconds(event.tick)), field<Vec3>(event, "at")) <=
            played.presets[static_cast<size_t>(pair.first)].behaviour.catch_range_m + slack_m);
    }
    CHECK(played.number("catches") == static_cast<double>(caught.size()));
    catches += caught.size();
  });
  CHECK(std::cmp_greater_equal(catches, least_cases(10)));
}

TEST_CASE("Where a run pauses changes nothing in its result") {
  int pauses = 0;
  for_random_runs([&](const RandomScenario& scenario, const Played& played) {
    Random random{scenario.seed};
    Run run(shared_simulator(), played.file.scenario, played.presets, 0, Detail::Searches);
    const Tick last = played.result.last_tick;
    for (; run.now() < last; ++pauses) run.advance_to(run.now() + static_cast<Tick>(random.between(1, 40)));
    CHECK(written_run(played.file, "", 0, run.finish()).text == written_run(played.file, "", 0, played.result).text);
  });
  CHECK(pauses > 1000);
}

}  // namespace lastseen::test
