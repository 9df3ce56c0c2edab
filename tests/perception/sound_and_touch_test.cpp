#include <catch2/catch.hpp>

#include "search/scenes.h"
#include "support/program.h"

namespace lastseen::test {
namespace {

Played blind_guard_hears(const std::string& level, const std::string& at, std::vector<std::string> settings) {
  settings.insert(settings.begin(), {"perception.sight_range_m=0", "perception.hearing_from=source"});
  return play(level + kGuard + player_who("{at: " + at + '}') + "events: [{t: 0, shot: player}]\nduration_s: 1",
              settings);
}

const std::string kAllies = "enemies: [{id: guard, at: [0, 0, 0]}, {id: ally, at: [5.25, 0, 0.25]}]\n";

}  // namespace

TEST_CASE("With hearing_from source the range is measured to the sound, and the evidence is still its cell") {
  // 1.7 m below the ear, 8 m is reached at 7.817 m.
  const Played near_enough = blind_guard_hears(floor_with(), "[0, 0, 7.81]", {"perception.hearing_range_m=8"});
  CHECK(field<Vec3>(near_enough.events("heard").at(0), "centre") == Vec3{6, 6, 6});
  CHECK(near_enough.warnings.empty());
  CHECK(blind_guard_hears(floor_with(), "[0, 0, 7.82]", {"perception.hearing_range_m=8"}).events("heard").empty());
  const Played by_cell =
      blind_guard_hears(floor_with(), "[0, 0, 1]", {"perception.hearing_range_m=8", "perception.hearing_from=cell"});
  CHECK(by_cell.events("heard").empty());
  CHECK_THAT(by_cell.warnings, Catch::Contains("hearing_from: source"));
}

TEST_CASE("A wall, glass or a shut door multiplies the hearing range once; a kerb or leaves do not") {
  const auto heard = [](const std::string& keys, const std::string& boxes, const std::string& factor) {
    const std::string level = "level: {" + keys + "boxes: [{min: [-20, -1, -20], max: [20, 0, 20]}, " + boxes + "]}\n";
    return !blind_guard_hears(level, "[0, 0, 10]",
                              {"perception.hearing_range_m=20", "perception.hearing_wall_factor=" + factor})
                .events("heard")
                .empty();
  };
  // The shot is 10.14 m from the ear.
  const std::string wall = "{name: it, min: [-9, 0, 5], max: [9, 3, 5.2]}";
  CHECK_FALSE(heard("", wall, "0.5"));
  CHECK(heard("", wall, "0.51"));
  CHECK(heard("", wall + ", {min: [-9, 0, 7], max: [9, 3, 7.2]}", "0.51"));
  CHECK_FALSE(heard("see_through: it, ", wall, "0.5"));
  CHECK_FALSE(heard("doors: [{id: d, open: false, min: [-9, 0, 5], max: [9, 3, 5.2]}], ", "", "0.5"));
  CHECK(heard("walk_through: it, ", wall, "0"));
  CHECK(heard("", "{min: [-9, 0, 9.3], max: [9, 0.3, 9.5]}", "0"));
}

TEST_CASE("A routed sound from the storey below takes the stairs, or else gets a warning") {
  // The only way down is a ladder 15 m along, so the route is 15 + 4.47 + 17 m.
  const std::string storeys = R"(level:
  boxes: [{min: [-3, -0.2, -3], max: [20, 0, 3]}, {min: [-3, 3.8, -3], max: [15.5, 4, 3]}]
  links: [{from: [15, 4, 0], to: [17, 0, 0]}]
enemies: [{at: [0, 4, 0]}]
players: [{id: player, path: [{at: [0, 0, 0]}]}]
events: [{t: 0, shot: player}]
)";
  const auto with = [&](const std::string& from, const std::string& range) {
    return play(storeys, {"perception.routed_hearing=true", "perception.hearing_from=" + from,
                          "perception.hearing_range_m=" + range});
  };
  CHECK(with("source", "36").events("heard").empty());
  CHECK(with("source", "37").events("heard").size() == 1);
  CHECK(with("source", "37").warnings.empty());
  CHECK_THAT(with("cell", "36").warnings, Catch::Contains("a cell spans storeys"));
  CHECK(play(storeys, {"perception.routed_hearing=true", "perception.hearing_cell_m=3"}).warnings.empty());
  CHECK(
      play(floor_with() + kGuard + player_who("{at: [0, 0, 9]}"), {"perception.routed_hearing=true"}).warnings.empty());
}

TEST_CASE("A player who brushes past between two samples, or two ticks, is felt at the next sample") {
  const auto touches = [](const std::string& aside, const std::string& more) {
    return play(floor_with() + kGuard + more +
                    player_who("{at: [-5.4, 0, " + aside + "]}, {at: [10.6, 0, " + aside + "], t: 2}"),
                {"perception.touch_range_m=0.8", "perception.sight_range_m=0"})
        .times("touched");
  };
  // At 8 m/s they pass at 0.675 s, and are 0.6 m before and after the guard at the samples.
  CHECK(touches("0.7", "") == std::vector<double>{0.75});
  CHECK(touches("0.7999", "") == std::vector<double>{0.75});
  CHECK(touches("0.81", "").empty());
  CHECK(touches("0.7", "tick_hz: 2\n") == std::vector<double>{1});
}

TEST_CASE("A recording's jump over an enemy touches nothing") {
  const TempFolder folder;
  const std::string file =
      folder.write("jump.csv", "t,x,y,z\n0,-9,0,0\n0.5,-9,0,0\n0.6,9,0,0\n1,9,0,0\n").generic_string();
  const auto touches = [&](const std::string& most_mps) {
    return play(floor_with() + kGuard + "players: [{recording: {file: '" + file + "', max_speed_mps: " + most_mps +
                    "}}]",
                {"perception.touch_range_m=0.8"})
        .events("touched")
        .size();
  };
  CHECK(touches("30") == 0);
  CHECK(touches("300") == 1);
}

TEST_CASE("An ally's shot, noise or blow is answered as a sound, and makes no target") {
  const std::string action = GENERATE("shot: ally", "noise: {by: ally}", "damage: {enemy: guard, by: ally}");
  const auto answered = [&](const std::string& response) {
    return play(floor_with() + kAllies + "events: [{t: 1, " + action + "}]",
                {"perception.hearing_cell_m=0.5", "behaviour.on_sound=" + response});
  };
  const Played faced = answered("face");
  const std::vector<TraceEvent> noticed = faced.events(action.starts_with("damage") ? "damaged" : "heard");
  REQUIRE(noticed.size() == 1);
  CHECK(noticed[0].actor == enemy_actor(0));
  CHECK(field<Actor>(noticed[0], "target") == enemy_actor(1));
  CHECK(faced.yaw("guard", 6.9) == Approx(87.27).margin(0.01));
  CHECK(faced.yaw("guard", 7.5) == 0);
  CHECK(faced.events("target").empty());
  const Played investigated = answered("investigate");
  CHECK(near(investigated.position("guard", 6), {5.25, 0, 0.25}));
  CHECK(investigated.number("searches") == 0);
  CHECK(answered("ignore").events("face").empty());
}

TEST_CASE("A player comes before an ally, and an enemy's own fire is heard only with shot_loudness") {
  const std::string seen = floor_with() + kAllies + player_who("{at: [0, 0, 10]}");
  CHECK(play(seen + "events: [{t: 1, shot: ally}]").yaw("guard", 3) == 0);
  CHECK(play(seen, {"behaviour.on_sight=shoot"}).events("heard").empty());
  const Played loud = play(seen + "duration_s: 1", {"behaviour.on_sight=shoot", "weapon.shot_loudness=1"});
  // The guard fires at 0.65 s.
  CHECK(loud.times("heard", "ally") == std::vector<double>{0.75});
  CHECK_THAT(mistakes_in(seen + "events: [{t: 1, damage: {enemy: ally, by: ally}}]"),
             Catch::Contains("its own attacker"));
}

TEST_CASE("An event ends a modifier by its id, and leaves the others") {
  const auto scene = [](const std::string& events) {
    return floor_with() + player_who("{at: [0, 0, 15]}") + R"(
enemies: [{id: a, at: [0, 0, 0], modifiers: [{id: asleep, factor: 0}]}, {id: b, at: [1, 0, 0]}]
events: [{t: 0, modifier: {id: fog, factor: 0.25}}, )" +
           events + ']';
  };
  const Played both = play(scene("{t: 3, end_modifier: fog}, {t: 6, end_modifier: asleep}"));
  CHECK(both.times("seen", "a") == std::vector<double>{6});
  CHECK(both.times("seen", "b") == std::vector<double>{3});
  CHECK(both.times("modifier_ended", "b") == std::vector<double>{3});
  CHECK(play(scene("{t: 3, end_modifier: {id: fog, enemy: a}}")).events("seen").empty());
  CHECK_THAT(mistakes_in(scene("{t: 3, end_modifier: fogg}")), Catch::Contains("did you mean 'fog'"));
  CHECK_THAT(mistakes_in(scene("{t: 3, end_modifier: {id: asleep, enemy: b}}")), Catch::Contains("has not begun"));
  CHECK_THAT(mistakes_in(scene("{t: 3, end_modifier: smoke}, {t: 4, modifier: {id: smoke, factor: 0}}")),
             Catch::Contains("has not begun"));
}

TEST_CASE("The blackboard lists all that is perceived, with sense, age, last velocity and distance") {
  const Played played = play(floor_with() + kGuard + R"(
players: [{id: runner, path: [)" +
                                 kRuns + R"(]}, {id: shooter, path: [{at: [3.5, 0, -3.5]}]}]
events: [{t: 0.2, shot: shooter}]
duration_s: 0.9
)",
                             {"perception.hearing_cell_m=1", "body.turn_rate_dps=0"});
  const std::vector<TraceEvent> boards = played.events("blackboard");
  const std::vector<Percept>& known = boards.back().as<event::Blackboard>()->known.value();
  REQUIRE(known.size() == 2);
  CHECK(known[0].target == player_actor(0));
  CHECK(known[0].sense == "sight");
  CHECK(known[0].age_s == Approx(0.3));
  CHECK(near(known[0].velocity.value().mps, {5, 0, 0}));
  CHECK(known[0].distance_m == Approx(10));
  CHECK(known[0].seen_distance_m.value() == Approx(std::hypot(10, 0.71)));
  CHECK(known[1].sense == "hearing");
  CHECK(known[1].age_s == Approx(0.7));
  CHECK(known[1].distance_m == Approx(std::hypot(3.5, 0.5, 3.5)));
  CHECK_FALSE(known[1].velocity);
}

}  // namespace lastseen::test
