#include "support/random_scenario.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace lastseen::test {
namespace {

constexpr double kHalfSideM = 14;
constexpr double kBusyS = 12;

/// In hundredths, so that the text holds the very number.
double between(Random& random, double low, double high) { return std::round(random.between(low, high) * 100) / 100; }

bool one_in(Random& random, std::uint64_t count) { return random.below(count) == 0; }

template <typename Value>
Value one_of(Random& random, std::initializer_list<Value> values) {
  return values.begin()[random.below(values.size())];
}

std::string text_of(Vec3 at) { return fmt::format("[{}, {}, {}]", at.x, at.y, at.z); }

Vec3 anywhere(Random& random) {
  return {between(random, 1 - kHalfSideM, kHalfSideM - 1), 0, between(random, 1 - kHalfSideM, kHalfSideM - 1)};
}

Vec3 open_place(const RandomScenario& scenario, Random& random) {
  while (true) {
    const Vec3 at = anywhere(random);
    const auto crowds = [&](const Box& box) {
      return box.max.y > 0 && at.x > box.min.x - 0.7 && at.x < box.max.x + 0.7 && at.z > box.min.z - 0.7 &&
             at.z < box.max.z + 0.7;
    };
    if (std::ranges::none_of(scenario.boxes, crowds)) return at;
  }
}

/// Whether no box comes near the rectangle that the two span.
bool is_open_between(const RandomScenario& scenario, Vec3 from, Vec3 to) {
  return std::ranges::none_of(scenario.boxes, [&](const Box& box) {
    return box.max.y > 0 && box.min.x - 0.7 < std::max(from.x, to.x) && box.max.x + 0.7 > std::min(from.x, to.x) &&
           box.min.z - 0.7 < std::max(from.z, to.z) && box.max.z + 0.7 > std::min(from.z, to.z);
  });
}

std::string goals_text(const std::vector<Vec3>& goals, const std::string& task = {}) {
  std::vector<std::string> texts(goals.size());
  std::ranges::transform(goals, texts.begin(), text_of);
  if (!task.empty()) texts.front() = fmt::format("{{at: {}, {}}}", texts.front(), task);
  return fmt::format("goals: [{}]", fmt::join(texts, ", "));
}

void add_level(RandomScenario& scenario, Random random) {
  scenario.boxes.push_back({{-kHalfSideM, -1, -kHalfSideM}, {kHalfSideM, 0, kHalfSideM}});
  for (std::uint64_t left = 6 + random.below(10); left > 0; --left) {
    const Vec3 corner = anywhere(random);
    // A step, low cover or a wall.
    Vec3 size{between(random, 1, 8), one_of(random, {0.3, 1.2, 3.0, 3.0, 3.0}), between(random, 0.1, 2)};
    if (one_in(random, 2)) std::swap(size.x, size.z);
    scenario.boxes.push_back({corner, corner + size});
  }
}

void add_doors_and_smoke(RandomScenario& scenario, Random random) {
  for (std::uint64_t left = 2 * random.below(4); left > 0; --left) {
    const Vec3 corner = anywhere(random);
    Vec3 size{between(random, 2, 12), 3, 0.2};
    if (one_in(random, 2)) std::swap(size.x, size.z);
    scenario.doors.push_back({corner, corner + size});
  }
  for (std::uint64_t left = random.below(3); left > 0; --left) {
    const Vec3 corner = anywhere(random);
    scenario.smoke.push_back({{corner, corner + Vec3{4, one_of(random, {1.2, 3.0}), 3}}});
  }
  for (RandomSmoke& smoke : scenario.smoke) smoke.when = one_of(random, {"always", "calm", "alerted"});
}

void add_areas(RandomScenario& scenario, Random random) {
  for (std::uint64_t left = random.below(4); left > 0; --left) {
    const Vec3 corner = anywhere(random);
    const double visibility = one_of(random, {0.0, 0.3, 0.3, 1.0, 1.5});
    scenario.areas.push_back({"", {corner, corner + Vec3{6, 2, 5}}, visibility, one_of(random, {0.0, 1.0, 3.0})});
  }
}

std::string random_settings(Random& random) {
  std::vector<std::string> settings;
  const auto maybe = [&](std::string_view key, auto value) {
    if (one_in(random, 4)) settings.push_back(fmt::format("{}: {}", key, value));
  };
  maybe("perception.interval_s", between(random, 0.02, 0.4));
  maybe("perception.fov_deg", between(random, 60, 360));
  maybe("perception.sight_range_m", between(random, 8, 30));
  maybe("search.max_time_s", between(random, 0.5, 8));
  maybe("search.max_travel_m", between(random, 1, 12));
  maybe("search.max_attempts", 1 + random.below(3));
  maybe("search.dwell_s", between(random, 0, 1));
  maybe("search.probe_height_m", between(random, 0.2, 1.8));
  maybe("search.facing_tolerance_deg", between(random, 0, 90));
  maybe("body.speed_mps", between(random, 0.5, 7));
  maybe("body.turn_rate_dps", between(random, 45, 720));
  maybe("behaviour.on_sight", one_of(random, {"chase", "shoot"}));
  settings.push_back(fmt::format("search.strategy: {}",
                                 one_of(random, {"viewpoints", "viewpoints", "last_known", "belief", "belief"})));
  maybe("search.belief_reach_m", between(random, 2, 40));
  maybe("search.assumed_speed_mps", between(random, 1, 9));
  maybe("awareness.enabled", true);
  maybe("perception.lose_sight_range_m", between(random, 8, 40));
  maybe("perception.zones", "[{shape: cylinder, range_m: 3, rate: 2}]");
  maybe("perception.sensor_lag_s", between(random, 0, 0.5));
  maybe("perception.follow_target", true);
  maybe("perception.sensor_at_muzzle", true);
  maybe("perception.hearing_cell_m", between(random, 1, 8));
  maybe("perception.routed_hearing", true);
  maybe("perception.footstep_loudness", between(random, 0, 0.2));
  maybe("perception.touch_range_m", between(random, 0.5, 2));
  maybe("perception.report_range_m", between(random, 5, 40));
  maybe("perception.interval_jitter_s", between(random, 0, 0.1));
  maybe("perception.band_far_stretch", between(random, 1, 4));
  for (const std::string_view key : {"behaviour.on_sound", "behaviour.on_report"})
    settings.push_back(
        fmt::format("{}: {}", key, one_of(random, {"face", "ignore", "approach", "investigate", "investigate"})));
  maybe("behaviour.after_search", "stay");
  maybe("behaviour.catch_range_m", between(random, 0.3, 2));
  for (const std::string_view state : {"patrol", "search", "chase", "investigate"})
    maybe(fmt::format("body.{}_speed_mps", state), one_in(random, 10) ? 0 : between(random, 0.5, 7));
  maybe("perception.pitch_deg", between(random, -40, 15));
  maybe("perception.vertical_fov_deg", between(random, 20, 120));
  maybe("perception.max_tilt_deg", between(random, 0, 40));
  maybe("perception.sight_width_m", between(random, 0.1, 0.5));
  maybe("perception.crouch_visibility", between(random, 0.2, 1));
  maybe("perception.prone_visibility", between(random, 0, 0.5));
  maybe("perception.hearing_from", "source");
  maybe("perception.hearing_wall_factor", between(random, 0, 1));
  maybe("search.motion_window_s", between(random, 0.1, 2));
  maybe("weapon.shot_loudness", between(random, 0.2, 1));
  return fmt::format("{{{}}}", fmt::join(settings, ", "));
}

std::string random_pan(Random& random) {
  const double from_deg = between(random, -180, 180);
  const double to_deg = from_deg + one_of(random, {-200, -60, 90, 400});
  const double speed_dps = between(random, 20, 200);
  return fmt::format("pan: {{from_deg: {}, to_deg: {}, speed_dps: {}, wait_s: {}}}", from_deg, to_deg, speed_dps,
                     one_of(random, {0.0, 0.7}));
}

/// A yaw, a pan or a patrol. The points of a patrol lie near `at`, where no wall parts them from it.
std::string random_duty(const RandomScenario& scenario, Vec3 at, Random& random) {
  if (one_in(random, 5)) return random_pan(random);
  std::string yaw = fmt::format("yaw_deg: {}", between(random, -180, 180));
  std::vector<std::string> points;
  for (int tries = one_in(random, 3) ? 40 : 0; tries > 0 && points.size() < 3; --tries) {
    const Vec3 point = open_place(scenario, random);
    if (is_open_between(scenario, at, point))
      points.push_back(fmt::format("{{at: {}, wait_s: {}}}", text_of(point), one_of(random, {0, 1})));
  }
  if (points.empty()) return yaw;
  const char* order = one_of(random, {"loop", "back_and_forth", "random"});
  return fmt::format("{}, patrol: [{}], patrol_order: {}, patrol_start: {}", yaw, fmt::join(points, ", "), order,
                     one_of(random, {"first", "nearest"}));
}

void add_enemies(RandomScenario& scenario, Random random) {
  for (std::uint64_t index = 0, count = one_of(random, {1U, 2U, 3U, 3U, 6U}); index < count; ++index) {
    // Named, because the order in which arguments are evaluated differs between compilers.
    const Vec3 at = open_place(scenario, random);
    const std::string duty = random_duty(scenario, at, random);
    const char* preset = one_of(random, {"weak", "ordinary", "persistent"});
    scenario.enemies.push_back(fmt::format("{{id: e{}, at: {}, {}, preset: {}, set: {}}}", index, text_of(at), duty,
                                           preset, random_settings(random)));
  }
  if (one_in(random, 6)) {
    const Vec3 at = raised(anywhere(random), 4);
    const std::string aim = one_in(random, 2) ? random_pan(random) : "look_at: " + text_of(anywhere(random));
    scenario.enemies.push_back(fmt::format(
        "{{id: e{}, camera: true, at: {}, {}, set: {{perception.report_range_m: 30, perception.fov_deg: {}}}}}",
        scenario.enemies.size(), text_of(at), aim, one_of(random, {70, 210})));
  }
}

void add_players(RandomScenario& scenario, Random random) {
  scenario.paths.resize(1 + random.below(2));
  for (std::vector<TimedPoint>& path : scenario.paths) {
    path.push_back({open_place(scenario, random), 0});
    wander(path, random);
  }
}

void add_goals(RandomScenario& scenario, Random random) {
  if (one_in(random, 6)) {
    for (const TimedPoint& point : scenario.paths.front()) {
      if (point.t > 3 && scenario.goals.size() < 2 && is_open_between(scenario, point.at, point.at))
        scenario.goals.push_back(point.at);
    }
  }
  // Few, as a player who plans takes longer than all the rest of a run.
  if (!one_in(random, 7)) return;
  StyledPlayer& player = scenario.styled.emplace(StyledPlayer{one_of(random, {"rush", "careful", "ghost"}),
                                                              open_place(scenario, random),
                                                              {},
                                                              one_of(random, {0.3, 1.0}),
                                                              one_of(random, {0.0, 1.5})});
  // Each ends a walk of open legs, so a route leads there, though seldom a straight one.
  Vec3 at = player.at;
  for (std::uint64_t left = 1 + random.below(2); left > 0; --left) {
    for (int tries = 0; tries < 60; ++tries) {
      const Vec3 next = open_place(scenario, random);
      if (is_open_between(scenario, at, next)) at = next;
    }
    player.goals.push_back(at);
  }
}

void add_events(RandomScenario& scenario, Random random) {
  const auto add = [&](double t, const std::string& action) {
    scenario.events.push_back(fmt::format("{{t: {:.2f}, {}}}", t, action));
  };
  if (one_in(random, 3)) add(between(random, 0, kBusyS), "shot: p0");
  if (scenario.enemies.size() > 1 && one_in(random, 3)) {
    const std::string at = text_of(anywhere(random));
    add(between(random, 0, kBusyS), "report: {to: e0, observer: e1, target: p0, at: " + at + "}");
  }
  const auto sometimes = [&](const std::string& action) {
    if (one_in(random, 4)) add(between(random, 0, kBusyS), action);
  };
  sometimes("root: {enemy: e0, for_s: 1}");
  sometimes("stun: {enemy: e0, for_s: 0.5}");
  sometimes("slow: {enemy: e0, factor: 0.4, for_s: 3}");
  sometimes("modifier: {factor: 0.3, for_s: 2}");
  if (one_in(random, 4)) {
    const double t = between(random, 0, kBusyS);
    add(t, "modifier: {id: fog, factor: 0.4, for_s: 9}");
    add(t + between(random, 0.1, 3), "end_modifier: fog");
  }
  sometimes("damage: {enemy: e0, by: p0}");
  sometimes("shot: e0");
  if (scenario.enemies.size() > 1) sometimes("damage: {enemy: e0, by: e1}");
  sometimes("forget: e0");
  sometimes(fmt::format("noise: {{by: p0, loudness: 0.5, at: {}}}", text_of(anywhere(random))));
  const Vec3 corner = anywhere(random);
  sometimes(fmt::format("assign: {{enemy: e0, min: {}, max: {}}}", text_of(corner), text_of(corner + Vec3{3, 1, 3})));
  for (size_t door = 0; door < scenario.doors.size(); ++door) {
    bool open = false;
    for (double t = between(random, 0, 4); t < kBusyS + 4; open = !open) {
      add(t, fmt::format("door: {{id: d{}, open: {}}}", door, open));
      t += between(random, 0.1, 5);
    }
  }
  for (const std::string actor : {"p0", "e0"}) {
    if (!one_in(random, 5)) continue;
    const double t = between(random, 1, kBusyS);
    add(t, "despawn: " + actor);
    add(t + between(random, 0.1, 3), "spawn: " + actor);
  }
}

void add_options(RandomScenario& scenario, Random random) {
  scenario.options.push_back(fmt::format("duration_s: {}", one_of(random, {10, 35, 35})));
  scenario.options.push_back(fmt::format("tick_hz: {}", one_of(random, {30, 60, 60, 100})));
  if (one_in(random, 3)) {
    const std::uint64_t paths = 1 + random.below(8);
    scenario.options.push_back(
        fmt::format("budgets: {{path_queries: {}, visibility_probes: {}}}", paths, 1 + random.below(32)));
  }
}

void add_changes_to_level(RandomScenario& scenario, Random random) {
  for (size_t door = 0; door < scenario.doors.size(); ++door) {
    const char* opener = one_of(random, {"nobody", "enemies", "players", "all", "all"});
    const double open_s = between(random, 0, 1.5);
    const char* more = one_of(random, {"", ", closes_after_s: 0", ", closes_after_s: 2, loudness: 0.3"});
    scenario.door_keys.push_back(fmt::format(", open: true, opened_by: {}, open_s: {}{}", opener, open_s, more));
  }
  for (std::uint64_t left = 1 + random.below(2); left > 0; --left) {
    const Vec3 corner = anywhere(random);
    scenario.movers.push_back({{corner, corner + Vec3{2, 2.5, 3}}, anywhere(random)});
  }
  if (!scenario.areas.empty()) scenario.switched_visibility = one_of(random, {0.2, 1.0});
}

void add_changes_to_run(RandomScenario& scenario, Random random) {
  const auto add = [&](const std::string& keys) {
    scenario.events.push_back(fmt::format("{{t: {}, {}}}", between(random, 0, kBusyS), keys));
  };
  const std::string light = fmt::format("area: {{name: a0, visibility: {}}}", scenario.switched_visibility.value_or(1));
  if (scenario.switched_visibility && one_in(random, 2)) add(light);
  if (one_in(random, 2)) add("every_s: 3.3, modifier: {enemy: e0, factor: 0.2, for_s: 1}");
  if (!scenario.doors.empty()) add(one_of(random, {"every_s: 4, door: {id: d0, open: false}", "unlock: d1"}));
  add(fmt::format("throw: {{by: p0, at: {}}}", text_of(open_place(scenario, random))));
  if (!scenario.styled) return;
  scenario.styled->task = fmt::format("wait_s: 1, then: [{{stun: {{enemy: e0, for_s: 1}}}}{}]",
                                      scenario.switched_visibility ? ", {" + light + "}" : "");
}

}  // namespace

void wander(std::vector<TimedPoint>& path, Random& random) {
  do {
    const TimedPoint last = path.back();
    const Vec3 goal = one_in(random, 4) ? last.at : anywhere(random);
    const double leg_s = std::max(1.0, distance(last.at, goal) / random.between(3, 9));
    path.push_back({goal, std::round((last.t + leg_s) * 100) / 100,
                    one_of(random, {"stand", "stand", "stand", "crouch", "prone"})});
  } while (path.back().t < kBusyS);
}

std::string RandomScenario::text() const {
  std::string yaml = fmt::format("# seed {}\n{}\nlevel:\n  boxes:\n", seed, fmt::join(options, "\n"));
  for (const Box& box : boxes) yaml += fmt::format("    - {{min: {}, max: {}}}\n", text_of(box.min), text_of(box.max));
  yaml += "  doors:\n";
  for (size_t index = 0; index < doors.size(); ++index) {
    yaml += fmt::format("    - {{id: d{}, min: {}, max: {}{}}}\n", index, text_of(doors[index].min),
                        text_of(doors[index].max), index < door_keys.size() ? door_keys[index] : "");
  }
  yaml += "  movers:\n";
  for (size_t index = 0; const auto& [box, offset] : movers) {
    yaml += fmt::format(
        "    - {{id: m{}, min: {}, max: {}, path: [{{offset: [0, 0, 0]}}, {{offset: {}, speed_mps: {}}}]}}\n", index++,
        text_of(box.min), text_of(box.max), text_of(offset), kMoverMps);
  }
  yaml += "  volumes:\n";
  for (const auto& [box, when] : smoke) {
    yaml += fmt::format("    - {{min: {}, max: {}, depth_m: {}, when: {}}}\n", text_of(box.min), text_of(box.max),
                        kSmokeDepthM, when);
  }
  yaml += "  areas:\n";
  for (const Area& area : areas) {
    yaml += fmt::format("    - {{name: a{}, min: {}, max: {}, visibility: {}, noise: {}}}\n", &area - areas.data(),
                        text_of(area.box.min), text_of(area.box.max), area.visibility, area.noise);
  }
  yaml += fmt::format("enemies:\n  - {}\nplayers:\n", fmt::join(enemies, "\n  - "));
  for (size_t index = 0; index < paths.size(); ++index) {
    yaml += fmt::format("  - id: p{}\n    path:\n", index);
    for (const TimedPoint& point : paths[index]) {
      yaml += fmt::format("      - {{at: {}, t: {}, stance: {}}}\n", text_of(point.at), point.t, point.stance);
    }
    if (index == 0 && !movers.empty()) yaml += "    throws: {count: 1}\n";
    if (index == 0 && !goals.empty()) yaml += "    " + goals_text(goals) + '\n';
  }
  if (styled) {
    yaml += fmt::format("  - {{id: p{}, style: {}, at: {}, {}, skill: {}, start_s: {}}}\n", paths.size(), styled->style,
                        text_of(styled->at),
                        goals_text(styled->goals, styled->task) + (styled->task.empty() ? "" : ", throws: {count: 2}"),
                        styled->skill, styled->start_s);
  }
  return yaml + fmt::format("events: [{}]\n", fmt::join(events, ", "));
}

RandomScenario random_scenario(std::uint64_t seed) {
  // Each part has a stream of its own, so a new part leaves the others as they are.
  RandomScenario scenario{seed};
  add_level(scenario, {0, seed / 8});
  add_doors_and_smoke(scenario, {5, seed / 8});
  add_areas(scenario, {6, seed / 8});
  add_enemies(scenario, {1, seed});
  add_players(scenario, {2, seed});
  add_goals(scenario, {7, seed});
  add_events(scenario, {3, seed});
  add_options(scenario, {4, seed});
  if (seed / 8 % 3 == 1) {
    add_changes_to_level(scenario, {8, seed / 8});
    add_changes_to_run(scenario, {9, seed});
  }
  return scenario;
}

}  // namespace lastseen::test
