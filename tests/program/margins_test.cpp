#include "support/heist_folder.h"

using namespace lastseen::test;
using Catch::Contains;

namespace {

/// A wall along X with one opening, and a thief who has to get from one side to the other.
std::string gateway(double width_m, const std::string& enemies, const std::string& level = "",
                    const std::string& player = "") {
  return fmt::format(R"(level:
  boxes:
    - {{min: [-12, -1, -12], max: [12, 0, 12]}}
    - {{min: [-12, 0, -1], max: [{}, 3, 1]}}
    - {{min: [{}, 0, -1], max: [12, 3, 1]}}
{}
enemies: [{}]
players: [{{id: thief, at: [0, 0, -10], goal: [0, 0, 10], {}}}]
)",
                     -width_m / 2, width_m / 2, level, enemies, player);
}

constexpr double kReactionS = 0.25;
const std::string kBlindGuard = "{at: [10, 0, 10], set: {perception.sight_range_m: 0}}";

std::string fate_in(const HeistFolder& folder, const std::string& words) {
  return folder.json("run " + words)["runs"][0]["metrics"]["fate"];
}

}  // namespace

TEST_CASE("The margin is the largest whose wider body and timing fit into the gap") {
  const HeistFolder folder;
  // The crossing takes 0.82 s, and each step of margin takes 0.3 s more at each end. A shoulder that is in the
  // corridor's wall does not show.
  for (const auto& [gap_s, margin, words] : {std::tuple(1.4, 0, "only by exact timing"),
                                             {2.2, 1, "narrowly"},
                                             {3.0, 2, "with room to spare"},
                                             {5.0, 3, "with room to spare"}}) {
    CAPTURE(gap_s);
    const nlohmann::json found = folder.routes(with_shutter(10, 10 + gap_s));
    CHECK(found["margin"] == margin);
    CHECK(found["routes"][1]["margin"] == margin);
    CHECK(found["possible_share"] == 1);
    CHECK_THAT(found["findings"][0].get<std::string>(), Contains(words));
    CHECK(figure(found, 1, "window_s") <= gap_s - 0.82 - 0.6 * margin);
    CHECK(folder.lastseen("infiltrate heist.yaml --require margin=2:").exit_code == (margin >= 2 ? 0 : 1));
    CHECK(folder.json("infiltrate heist.yaml --margin 1")["possible"] == (margin >= 1));
  }
  CHECK(folder.lastseen("infiltrate heist.yaml --margin 0 --require margin=1:").exit_code == 2);
  CHECK_THAT(folder.lastseen("infiltrate heist.yaml --margin 4").err, Contains("--margin"));
  CHECK_THAT(folder.lastseen("infiltrate heist.yaml --require ghost_rate=1:").err, Contains("expected margin="));
}

TEST_CASE("Nobody gets through a guard's body, or past its ears between two footsteps") {
  const HeistFolder folder;
  const std::string doorman = "{id: doorman, at: [0, 0, 0], yaw_deg: 90, set: {perception.fov_deg: 20}}";
  const nlohmann::json blocked = folder.routes(gateway(1.4, doorman));
  CHECK(blocked["margin"].is_null());
  CHECK(blocked["blocked_at"][0]["sense"] == "touch");
  // Two bodies of 0.4 m meet here.
  CHECK(blocked["blocked_at"][0]["at"][2].get<double>() == Approx(-0.8).margin(0.25));
  folder.write("rush.yaml", gateway(1.4, doorman, "", "style: rush"));
  const nlohmann::json rusher = folder.json("run rush.yaml")["runs"][0]["players"][0];
  CHECK(rusher["detected_by"] == "doorman");
  CHECK(rusher["detection_s"].get<double>() == Approx(9.2 / 5 + kReactionS).margin(kTwoSamplesS / 2));

  // There is room behind its back, but it hears even a crouching walk from 3 m, and turns round at once.
  const std::string listener =
      "{at: [0.8, 0, 0], yaw_deg: 90, set: {perception: {fov_deg: 120, footstep_loudness: 1, hearing_range_m: 20, "
      "hearing_from: source, hearing_cell_m: 1}}}";
  CHECK(folder.routes(gateway(2.6, listener))["possible"] == false);
}

TEST_CASE("With no route, it names the fewest who must go, and stops at them") {
  const HeistFolder folder;
  std::string two = corridor();
  two.insert(two.find("{id: guard"),
             "{id: second, at: [31, 0, 1], yaw_deg: -90}, {id: idle, at: [29, 0, 1], yaw_deg: 90, "
             "set: {perception.fov_deg: 60}}, ");
  const nlohmann::json found = folder.routes(two);
  CHECK(found["blockers"].empty());
  REQUIRE(found["blocked_at"].size() == 2);
  CHECK(found["blocked_at"][0]["enemy"] == "second");
  CHECK(found["blocked_at"][1]["enemy"] == "guard");
  for (const nlohmann::json& stop : found["blocked_at"]) {
    CHECK(stop["sense"] == "sight");
    CHECK(std::abs(stop["at"][2].get<double>()) < 2.5);
  }
  CHECK_THAT(folder.lastseen("infiltrate heist.yaml").out, !Contains("The start itself"));
  folder.routes(gateway(4, "{id: porter, at: [5, 0, -10], yaw_deg: -90}"));
  CHECK_THAT(folder.lastseen("infiltrate heist.yaml").out, Contains("The start itself is in view of porter"));
}

TEST_CASE("infiltrate and run agree about a door that is open for a moment, and about one on a link") {
  const HeistFolder folder;
  const auto agree_on = [&](const std::string& scenario, bool possible) {
    CHECK(folder.routes(scenario)["possible"] == possible);
    CHECK((fate_in(folder, "heist.yaml") == "ghosted") == possible);
  };
  const std::string door = "  doors: [{id: d, min: [-1, 0, -0.1], max: [1, 3, 0.1], open: false}]";
  agree_on(gateway(2, kBlindGuard, door, "style: rush") +
               "events: [{t: 6, door: {id: d, open: true}}, {t: 6.3, door: {id: d, open: false}}]",
           true);
  const std::string hatch =
      "  links: [{from: [0, 0, -2], to: [0, 0, 2], time_s: 6}]\n  doors: [{id: d, min: [-1, 0, -1.2], max: [1, 3, "
      "1.2]}]";
  // The link's near end is 1.6 s away.
  for (const double shut_s : {1.0, 3.0}) {
    agree_on(gateway(0, kBlindGuard, hatch, "style: rush") +
                 fmt::format("events: [{{t: {}, door: {{id: d, open: false}}}}]", shut_s),
             shut_s > 1.6);
  }
}

TEST_CASE("A route that draws attention is proved on the guards' own navmesh, and a ghost takes it too") {
  const HeistFolder folder;
  // A wider guard would have no ground here, and the link no end.
  const std::string scenario = corridor("set: {awareness: {enabled: true, near_fill_s: 2.5, far_fill_s: 2.5}}",
                                        "  links: [{from: [0, 0, -11.3], to: [0.4, 0, -11], both_ways: true}]");
  CHECK(folder.routes(scenario)["margin"] >= 1);
  const ProgramOutput found = folder.lastseen("infiltrate heist.yaml");
  CHECK_THAT(found.out, Contains("grow suspicious"));
  CHECK(found.err.empty());
  folder.write("ghost.yaml", std::string(scenario).insert(scenario.find("goal:"), "style: ghost, "));
  CHECK(fate_in(folder, "ghost.yaml") == "ghosted");
}

TEST_CASE("A camera's ears hold nobody up") {
  const HeistFolder folder;
  const nlohmann::json found = folder.routes(gateway(4,
                                                     "{camera: true, at: [3, 3, 3], set: {perception: {sight_range_m: "
                                                     "1, footstep_loudness: 1, hearing_from: source}}}"));
  CHECK(figure(found, 0, "arrival_s") == Approx(19.0 / 5).margin(0.1));
}

TEST_CASE("A random patrol gives shares over seeds, which runs of the route's file bear out") {
  const HeistFolder folder;
  const nlohmann::json found = folder.routes(gateway(4,
                                                     "{at: [0, 0, 4], yaw_deg: 180, patrol_order: random, set: "
                                                     "{perception: {fov_deg: 90, sight_range_m: 7}}, patrol: "
                                                     "[{at: [0, 0, 4], wait_s: 4, yaw_deg: 180}, {at: [10, 0, 10], "
                                                     "wait_s: 4}, {at: [0, 0, 3], wait_s: 9, yaw_deg: 180}]}"),
                                             "--seed 7 --seeds 10");
  int held = 0;
  for (int seed = 7; seed < 17; ++seed)
    held += fate_in(folder, fmt::format("routes/fastest.yaml --seed {}", seed)) == "ghosted" ? 1 : 0;
  CHECK(figure(found, 0, "holds_share") == Approx(held / 10.0));
  CHECK(held < 10);
  int least = 3;
  for (int seed = 7; seed < 17; ++seed)
    least = std::min<int>(least, folder.json(fmt::format("infiltrate heist.yaml --seed {} --seeds 1", seed))["margin"]);
  CHECK(found["least_margin"] == least);
  CHECK(found["possible_share"].get<double>() >= held / 10.0);
  CHECK(folder.json("run routes/fastest.yaml")["runs"][0]["seed"] == 7);
  CHECK_THAT(folder.lastseen("infiltrate heist.yaml").out, Contains("of 20 seeds") && !Contains("needs no timing"));
  const auto unwatched = [&](int seeds) {
    return folder.json(fmt::format("coverage heist.yaml --horizon 8 --seeds {}", seeds))["never_watched_share"];
  };
  CHECK(unwatched(20) < unwatched(1));
}

TEST_CASE("The horizon holds a long round, and ends with a recorded guard's log") {
  const HeistFolder folder;
  const nlohmann::json found =
      folder.routes(gateway(2,
                            "{at: [0, 0, 3], yaw_deg: 180, set: {perception: {fov_deg: 90, sight_range_m: 5}}, patrol: "
                            "[{at: [0, 0, 3], wait_s: 140, yaw_deg: 180}, {at: [11, 0, 3], wait_s: 20}]}"));
  CHECK(figure(found, 0, "arrival_s") == Approx(145).margin(4));

  // After its log the guard would stand with its back turned for ever.
  folder.write("log.csv", "t,x,y,z,yaw\n0,0,0,3,180\n19.9,0,0,3,180\n20,8,0,3,90\n");
  const nlohmann::json recorded = folder.routes(
      gateway(2, "{recording: {file: log.csv, max_gap_s: 30}, set: {perception: {fov_deg: 90, sight_range_m: 5}}}"));
  CHECK(recorded["horizon_s"] == 20);
  CHECK(recorded["possible"] == false);
  CHECK_THAT(folder.lastseen("coverage heist.yaml").err, Contains("ends at 20 s"));
}

TEST_CASE("coverage says that a guard adds nothing only if that is so in each stance and by each sense") {
  const HeistFolder folder;
  const auto second_of = [&](const std::string& wall, const std::string& senses) {
    folder.write("yard.yaml", fmt::format(R"(duration_s: 5
level: {{boxes: [{{min: [-8, -1, -8], max: [8, 0, 8]}}{}]}}
enemies:
  - {{at: [0, 0, 7], set: {{perception: {{fov_deg: 360, sight_points: [0.9]}}}}}}
  - {{at: [0, 0, -6], set: {{perception: {{sight_range_m: 4, {}}}}}}}
)",
                                          wall, senses));
    const nlohmann::json enemy = folder.json("coverage yard.yaml")["enemies"][1];
    CHECK(enemy["only_m2"] == 0);
    return enemy;
  };
  CHECK(second_of("", "")["adds_nothing"] == true);
  const std::string wall = ", {min: [-8, 0, 0], max: [7, 1.4, 0.3]}";
  const nlohmann::json crouched = second_of(wall, "");
  CHECK(crouched["adds_nothing"] == false);
  CHECK(crouched["adds_m2"].get<double>() > 10);
  // Neither of them sees behind this.
  const std::string pillar = ", {min: [-8, 0, 2], max: [-5, 3, 2.3]}";
  CHECK(second_of(pillar, "")["adds_nothing"] == true);
  const nlohmann::json heard = second_of(pillar, "footstep_loudness: 1, hearing_from: source");
  CHECK(heard["adds_nothing"] == false);
}

TEST_CASE("coverage names a ledge on which a player is seen and never caught") {
  const HeistFolder folder;
  const auto never_caught = [&](const std::string& users) {
    folder.write("ledge.yaml", fmt::format(R"(duration_s: 5
level:
  boxes: [{{min: [-10, -1, -10], max: [10, 0, 10]}}, {{min: [4, 0, 4], max: [10, 2.5, 10]}}]
  links: [{{from: [3, 0, 7], to: [5, 2.5, 7], both_ways: true{}}}]
enemies: [{{at: [-9, 0, -9], yaw_deg: 45, set: {{behaviour: {{on_sight: chase, catch_range_m: 1}}}}}}]
players: [{{at: [-9, 0, 9], goal: [8, 2.5, 8]}}]
)",
                                           users));
    return folder.json("coverage ledge.yaml")["never_caught"];
  };
  CHECK(never_caught("").empty());
  const nlohmann::json safe = never_caught(", for: players");
  REQUIRE(safe.size() == 1);
  CHECK(safe[0]["at"][1] == 2.5);
  CHECK(safe[0]["area_m2"].get<double>() == Approx(5.2 * 5.2).margin(9));
}

TEST_CASE("A guard turns about through the side with more room, so a mirrored level gives the mirrored map") {
  const HeistFolder folder;
  for (const int side : {-1, 1}) {
    // It walks north along a wall, and the thief stands square to where it turns, in the open.
    folder.write("turn.yaml", fmt::format(R"(duration_s: 4
level: {{boxes: [{{min: [-9, -1, -9], max: [9, 0, 9]}}, {{min: [{}, 0, -9], max: [{}, 3, 9]}}]}}
enemies: [{{at: [0, 0, 0], patrol: [{{at: [0, 0, 4]}}, {{at: [0, 0, -8]}}], set: {{body.turn_rate_dps: 120, perception: {{fov_deg: 60, reaction_s: 0}}}}}}]
players: [{{at: [{}, 0, 2]}}]
)",
                                          side - 0.1, side + 0.1, -7 * side));
    CHECK(folder.json("run turn.yaml")["runs"][0]["metrics"]["first_sight_s"].is_number());
  }
}
