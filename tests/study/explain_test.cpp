#include <fmt/format.h>

#include <catch2/catch.hpp>

#include "io/text/text.h"
#include "search/scenes.h"
#include "study/explain/explained_run.h"

namespace lastseen::test {
namespace {

/// A scenario, run once as any run is and once to be explained.
struct Explained {
  explicit Explained(const std::string& yaml, const std::vector<std::string>& settings = {},
                     const ExplainOptions& options = {.suggestions = {.most = 0}})
      : played(play(yaml, settings)) {
    static NavMeshCache navmeshes(1);
    static Simulator simulator(navmeshes);
    static Workers workers(navmeshes, 2);
    Diagnostics diagnostics;
    RunSpec spec = plan_runs(played.file, {}, diagnostics).front();
    spec.presets = played.presets;
    all = explain_runs({&spec, 1}, options, simulator, workers).front();
  }

  Played played;
  ExplainedRun all;
};

// The guard at the origin loses a player who runs along z = 10 when they pass x = 1.2, behind this wall. It guesses the
// anchor, near x = 0.75, and the place 0.75 s further on, near x = 4.5.
const std::string kWall = "{name: garden wall, min: [1, 0, 8], max: [19, 3, 8.5]}";
const std::string kRunsBehind = "{at: [-3, 0, 10]}, {at: [4.5, 0, 10], t: 1.5}";
const std::string kHides = floor_with(kWall) + kGuard + player_who(kRunsBehind);
const std::string kPen =
    ", {min: [3, 0, 8.5], max: [3.2, 3, 12]}, {min: [6, 0, 8.5], max: [6.2, 3, 12]}, {min: [3, 0, 12], max: [6.2, 3, "
    "12.2]}";

std::string stands_at(const std::string& at) { return "duration_s: 3\n" + kGuard + player_who("{at: " + at + '}'); }

/// The player drops flat behind a wall 0.9 m high, over which the guard checks the anchor from its post at 1.35 s.
std::string lies_low(const std::string& then) {
  return floor_with("{name: kerb, min: [-8, 0, 9], max: [8, 0.9, 9.2]}") + kGuard +
         player_who("{at: [0, 0, 10]}, {at: [0, 0, 10], t: 0.61}, " + then);
}

struct MissScene {
  std::string cause;
  std::string yaml;
  std::vector<std::string> settings;
  /// A part of the explanation.
  std::string says;
};

const std::string kStaysPut = "search.viewpoint_candidates=1";

std::vector<MissScene> miss_scenes() {
  return {
      {"outside_radius", kHides, {"search.radius_m=1", kStaysPut}, "the search radius is 1 m"},
      {"outside_radius",
       floor_with(kWall + ", {min: [2, 0, 9], max: [7, 0.4, 12]}") + kGuard +
           player_who("{at: [-3, 0, 10]}, {at: [1.5, 0, 10], t: 0.9}, {at: [4.5, 0.4, 10], t: 1}"),
       {"search.vertical_allowance_m=0.1", kStaysPut},
       "0.4 m above"},
      {"unreachable", floor_with(kWall + kPen) + kGuard + player_who(kRunsBehind), {}, "No route leads there"},
      {"never_predicted",
       kHides,
       {"search.max_predictions=1", kStaysPut},
       "the nearest guess, number 1, lay 3.8 m away"},
      {"not_worth_the_walk", kHides, {"search.min_gain=1", kStaysPut}, "no viewpoint showed enough"},
      {"out_of_time", kHides, {"search.max_time_s=1"}, "time"},
      {"out_of_time", kHides, {"search.max_time_s=0.6", "search.dwell_s=5", kStaysPut, "search.min_gain=0"}, "s"},
      {"out_of_travel", kHides, {"search.max_travel_m=1"}, "and 1.0 m of travel were left"},
      {"out_of_inspections",
       kHides,
       {"search.max_inspections=1", "search.travel_weight=1000", "search.min_gain=0"},
       "it has had its 1 inspection"},
      {"claimed",
       floor_with(kWall) +
           "enemies: [{id: guard, at: [0, 0, 0]}, {id: blind, at: [0.5, 0, 0], set: {perception.sight_range_m: 0}}]\n"
           "events: [{t: 0, assign: {enemy: blind, min: [0.4, 0, -0.1], max: [0.6, 1, 0.1]}}]\n" +
           player_who(kRunsBehind),
       {kStaysPut, "search.min_gain=0"},
       "claimed"},
      {"overlooked", lies_low("{wait_s: 1, stance: prone}"), {"search.max_predictions=1", kStaysPut}, "behind 'kerb'"},
      {"moved_into_checked",
       lies_low("{at: [4, 0, 10], t: 0.7, stance: prone}, {at: [4, 0, 10], t: 1.5}, {at: [0, 0, 10], t: 1.8}"),
       {"search.max_predictions=4", "search.cover_rays=0", "perception.fov_deg=20", "search.min_gain=0", kStaysPut},
       "before the player got there"},
      {"not_searched", kHides + "events: [{t: 0.8, forget: guard}]", {}, "It was made to forget them"},
      {"out_of_range", floor_with() + stands_at("[0, 0, 15]"), {"perception.sight_range_m=10"}, "than 15.0 m"},
      {"out_of_cone", floor_with() + stands_at("[10, 0, 0]"), {"perception.fov_deg=90"}, "at best 90 degrees"},
      {"occluded", floor_with(kWall) + stands_at("[5, 0, 10]"), {}, "behind 'garden wall' for 3.0 s"},
      {"too_brief",
       kHides,
       {"awareness.enabled=true", "awareness.far_fill_s=30"},
       "saw player at 0.00 s, but its awareness meter filled only to"},
  };
}

}  // namespace

TEST_CASE("Each miss cause has a scene, in which the metric and the explanation agree") {
  std::set<std::string> met;
  for (const MissScene& scene : miss_scenes()) {
    const Explained explained(scene.yaml, scene.settings);
    INFO(scene.cause << '\n' << explained_text(explained.all));
    CHECK(explained.played.name("miss_cause") == scene.cause);
    CHECK(explained.all.explanation.misses.size() == 1);
    for (const Miss& miss : explained.all.explanation.misses) {
      CHECK(name_of(miss.cause) == scene.cause);
      CHECK_THAT(miss.text, Catch::Contains(scene.says));
    }
    met.insert(scene.cause);
  }
  CHECK(met.size() == kMissCauseNames.size());
}

TEST_CASE("A run that finds or holds its player has no miss") {
  for (const std::string& yaml : {kHides, floor_with() + stands_at("[0, 0, 5]")}) {
    const Explained explained(yaml);
    CHECK(explained.played.result.outcome() <= Outcome::Held);
    CHECK(explained.played.name("miss_cause").empty());
    CHECK(explained.all.explanation.misses.empty());
  }
}

TEST_CASE("A door is named as what hid the player only for as long as it was shut") {
  const Explained explained(
      "level: {boxes: [{min: [-20, -1, -20], max: [20, 0, 20]}], doors: [{id: gate, min: [-2, 0, 5], max: [2, 3, 5.2], "
      "open: false}]}\n" +
      stands_at("[0, 0, 10]") + "events: [{t: 1.5, despawn: player}, {t: 2, door: {id: gate, open: true}}]\n");
  REQUIRE(explained.all.explanation.misses.size() == 1);
  CHECK(explained.all.explanation.misses[0].object == "gate");
  CHECK_THAT(explained.all.explanation.misses[0].text, Catch::Contains("for 1.5 s"));
}

TEST_CASE("A player whom a modifier keeps unseen is not said to be hidden") {
  const Explained explained(floor_with(kWall) + stands_at("[5, 0, 10]") +
                            "events: [{t: 0, modifier: {factor: 0.1}}]\n");
  CHECK(explained.played.name("miss_cause") == "out_of_range");
  CHECK(explained.all.explanation.misses.at(0).cause == MissCause::OutOfRange);
}

TEST_CASE("A modifier counts for as long as it lasts, also for a second player") {
  const Explained explained(
      floor_with() + kGuard +
      "duration_s: 4\nplayers: [{id: near, path: [{at: [0, 0, 3]}]}, {id: far, path: [{at: [0, 0, 15]}]}]\n"
      "events: [{t: 0, modifier: {factor: 0.25}}, {t: 0, modifier: {factor: 0, for_s: 1}}]\n");
  const std::string text = explained_text(explained.all);
  for (const char* part :
       {"never searched for them. far went unnoticed.", "guard has its sight cut to 0% until 1.00 s.",
        "out_of_range: far was 15.0 m from guard at 1.05 s", "from 40 m to 10 m"}) {
    CHECK_THAT(text, Catch::Contains(part));
  }
}

TEST_CASE("E3: a miss is explained with the eyes that the guard had then, calm or alerted") {
  // The guard detects `decoy` at 0.25 s, who is behind the wall from 1.05 s. `late` appears at 4 s behind grass that
  // only calm enemies cannot see through, and smoke that only alerted ones cannot. Whichever hides them is named.
  const auto [retention, more_events, hidden_by] =
      GENERATE(table<std::string, std::string, std::string>({{"60", "", "smoke"},
                                                             {"1", "", "grass"},
                                                             {"60", ", {t: 3, forget: guard}", "grass"},
                                                             {"60", ", {t: 3, despawn: decoy}", "grass"}}));
  const Explained explained(R"(duration_s: 6
level:
  boxes: [{min: [-20, -1, -20], max: [20, 0, 20]}, {name: wall, min: [-9, 0, 4], max: [-2, 3, 4.5]}]
  volumes:
    - {name: grass, min: [2, 0, 4], max: [9, 3, 5], when: calm}
    - {name: smoke, min: [2, 0, 6], max: [9, 3, 7], when: alerted}
enemies: [{id: guard, at: [0, 0, 0], set: {body.speed_mps: 0, perception.fov_deg: 360}}]
players:
  - {id: decoy, path: [{at: [0, 0, 8]}, {at: [0, 0, 8], t: 0.5}, {at: [-8, 0, 8], t: 1.5}]}
  - {id: late, at: [8, 0, 8]}
events: [{t: 4, spawn: late})" + more_events +
                                "]\n",
                            {"perception.retention_s=" + retention});
  CAPTURE(retention, more_events);
  const std::vector<Miss>& misses = explained.all.explanation.misses;
  const auto miss = std::ranges::find(misses, 1, &Miss::player);
  REQUIRE(miss != misses.end());
  CHECK(miss->object == hidden_by);
}

TEST_CASE("E3: a guard who has forgotten a player loses them again with calm eyes") {
  // Forgotten by 3 s. From 4 s the player is in the open, and in the grass before the reaction time has passed.
  const Explained explained(R"(duration_s: 7
level:
  boxes: [{min: [-20, -1, -20], max: [20, 0, 20]}, {name: wall, min: [-9, 0, 4], max: [-2, 3, 4.5]}]
  volumes: [{name: grass, min: [2, 0, 4], max: [9, 3, 5], when: calm}]
enemies: [{id: guard, at: [0, 0, 0], set: {body.speed_mps: 0, perception.fov_deg: 360}}]
players:
  - path: [{at: [0, 0, 8]}, {at: [0, 0, 8], t: 1.2}, {at: [-8, 0, 8], t: 1.5}, {at: [-8, 0, 8], t: 4}, {at: [8, 0, 8], t: 5}]
)",
                            {"perception.retention_s=1.1", "perception.reaction_s=1"});
  REQUIRE(explained.played.times("detected").at(0) < 2);
  REQUIRE(explained.played.times("forgot").at(0) < 3);
  std::vector<StoryLine> lost = explained.all.explanation.story;
  std::erase_if(lost, [](const StoryLine& line) { return line.event != "lost"; });
  REQUIRE(lost.size() == 2);
  CHECK_THAT(lost[1].text, Catch::Contains("behind 'grass'"));
}

TEST_CASE("The verdict names the enemy that was first") {
  const Explained explained(
      floor_with() + "duration_s: 3\n" + player_who("{at: [0, 0, 5]}") +
      "enemies: [{id: slow, at: [0, 0, 0], set: {perception.reaction_s: 1}}, {id: quick, at: [2, 0, 0]}]\n");
  CHECK_THAT(explained.all.explanation.verdict, Catch::StartsWith("quick detected player at 0.25 s"));
}

TEST_CASE("A miss tells the right guess's own hindrance, where that is not what ended the search") {
  const auto miss_text = [](const std::vector<std::string>& settings) {
    return Explained(kHides, settings).all.explanation.misses.at(0).text;
  };
  CHECK_THAT(miss_text({kStaysPut}), Catch::Contains("of its own: none of the viewpoints that were weighed"));
  CHECK_THAT(miss_text({"search.max_travel_m=1"}), !Catch::Contains("of its own"));
}

TEST_CASE("A series of reports is one line of the story") {
  std::string events = "events:\n";
  for (const std::string t : {"1", "1.5", "2", "5"}) {
    events +=
        "  - {t: " + t + ", report: {to: guard, observer: scout, target: player, at: [5, 0, 10], seen_s: " + t + "}}\n";
  }
  const Explained explained(floor_with(kWall) + "enemies: [{id: guard, at: [0, 0, 0]}, {id: scout, at: [6, 0, 0]}]\n" +
                            player_who("{at: [5, 0, 10]}") + events);
  std::vector<StoryLine> told = explained.all.explanation.story;
  std::erase_if(told, [](const StoryLine& line) { return line.event != "reported"; });
  REQUIRE(told.size() == 2);
  CHECK_THAT(told[0].text, Catch::EndsWith("That happens 2 more times by 2.00 s."));
  CHECK_THAT(told[1].text, Catch::EndsWith("(5, 0, 10)."));
}

TEST_CASE("Every suggested change turns the outcome when it is typed back") {
  size_t suggested = 0;
  for (const MissScene& scene : miss_scenes()) {
    const Explained explained(scene.yaml, scene.settings, {.suggestions = {.most = 1000}});
    const Outcome before = explained.played.result.outcome();
    const std::vector<Change>& changes = explained.all.explanation.suggestions->changes;
    CHECK(std::ranges::is_sorted(changes, {}, &Change::size));
    for (const Change& change : changes) {
      std::vector<std::string> settings = scene.settings;
      const std::string options = change.options();
      for (const std::string_view word : split(options, ' ')) {
        if (word != "--set") settings.emplace_back(word);
      }
      INFO(scene.cause << ' ' << options);
      const Outcome after = play(scene.yaml, settings).result.outcome();
      CHECK(after == change.outcome);
      CHECK_THAT(options, !Catch::Contains("jitter"));
      CHECK((before == Outcome::Unnoticed ? after != before : after <= Outcome::Held));
      ++suggested;
    }
  }
  CHECK(suggested >= 10);
}

TEST_CASE("The suggested value is the nearest of two digits that does it") {
  // The nearest sight point is the head: 15.0002 m from the eye.
  const Explained far(floor_with() + stands_at("[0, 0, 15]"), {"perception.sight_range_m=10"}, {});
  CHECK(far.all.explanation.suggestions->changes.at(0).options() == "--set perception.sight_range_m=16");
  const Explained aside(floor_with() + stands_at("[10, 0, 0]"), {"perception.fov_deg=90"}, {});
  // From 180 on, and so 3% less must still be that much.
  CHECK(aside.all.explanation.suggestions->changes.at(0).options() == "--set perception.fov_deg=186");
}

TEST_CASE("A change starts from the value of the enemy that it is for, and names that enemy") {
  // The player is 45 degrees off the camera's axis, and behind the guard.
  const Explained explained(
      floor_with() +
          "duration_s: 3\nenemies: [{id: guard, at: [5, 0, 12], set: {perception.fov_deg: 80}}, {id: cam, "
          "camera: true, at: [0, 1, 0], set: {perception.fov_deg: 30}}]\nplayers: [{at: [5, 0, 5]}]",
      {}, {});
  const Change& change = explained.all.explanation.suggestions->changes.at(0);
  CHECK(change.options() == "--set perception.fov_deg=93 --enemies cam");
  CHECK(std::get<double>(change.steps.at(0).from) == 30);
}

TEST_CASE(
    "A run that another start turns is called a close thing, and no change is offered that only shifts the timing") {
  // Once a second the guard takes a sample, and the player is in its narrow view from 0.9 s to 1.1 s.
  const std::vector<std::string> blinking{"perception.interval_s=1", "perception.fov_deg=11.5"};
  const auto crossing = [](double later_s) {
    return floor_with() + "duration_s: 5\n" + kGuard +
           player_who(fmt::format("{{at: [-10, 0, 10], t: {}}}, {{at: [10, 0, 10], t: {}}}", later_s, 2 + later_s));
  };
  const Explained seen(crossing(0), blinking, {.suggestions = {.most = 1000}});
  REQUIRE(seen.played.number("detection_s"));
  CHECK_THAT(explained_text(seen.all),
             Catch::Contains("a close thing: with a start 0.2 s later, it ends as 'unnoticed'"));

  // Samples 0.75 s apart would catch this one at 1.5 s, and those 0.5 s apart too, but not if it came a little later.
  const Explained missed(crossing(0.5), blinking, {.suggestions = {.most = 1000}});
  REQUIRE_FALSE(missed.played.number("detection_s"));
  REQUIRE(play(crossing(0.5), {"perception.interval_s=0.75", blinking[1]}).number("detection_s"));
  const std::vector<Change>& changes = missed.all.explanation.suggestions->changes;
  const auto interval = std::ranges::find(changes, "perception.interval_s",
                                          [](const Change& each) { return each.steps[0].parameter->key; });
  REQUIRE(interval != changes.end());
  CHECK(std::get<double>(interval->steps[0].to) < 0.4);
}

TEST_CASE("A search that a shut door ends is told so, with no advice that was not tried") {
  const Explained slammed(
      "level:\n  boxes: [{min: [-9, -1, -12], max: [9, 0, 12]}, {min: [-9, 0, 5], max: [-1, 3, 5.3]}, {min: [1, 0, 5], "
      "max: [9, 3, 5.3]}]\n"
      "  doors: [{id: cellar, min: [-1, 0, 5], max: [1, 3, 5.3]}]\n" +
      kGuard + player_who("{at: [0, 0, 8]}") + "events: [{t: 1, door: {id: cellar, open: false}}]");
  CHECK_THAT(explained_text(slammed.all), Catch::Contains("because the door 'cellar' was shut") &&
                                              Catch::Contains("The shut door 'cellar' ended the search") &&
                                              !Catch::Contains("search.min_gain"));
}

TEST_CASE("A limit that another caps is raised together with it") {
  const Explained explained(kHides, {"search.max_time_s=1.5", "perception.retention_s=1.5"},
                            {.suggestions = {.most = 1000}});
  const std::vector<Change>& changes = explained.all.explanation.suggestions->changes;
  const auto both = std::ranges::find(changes, size_t{2}, [](const Change& change) { return change.steps.size(); });
  REQUIRE(both != changes.end());
  CHECK(both->steps[0].parameter->key == "search.max_time_s");
  CHECK(both->steps[1].parameter->key == "perception.retention_s");
}

TEST_CASE("A pair of limits is not suggested where the cap alone does it") {
  const Explained explained(kHides, {"search.max_time_s=3.5", "perception.retention_s=1.5"},
                            {.suggestions = {.most = 1000}});
  for (const Change& change : explained.all.explanation.suggestions->changes) CHECK(change.steps.size() == 1);
}

TEST_CASE("Each guess that stayed unchecked has its own reason") {
  const auto [settings, reason] = GENERATE(table<std::vector<std::string>, std::string>({
      {std::vector<std::string>(), "search_ended"},
      {{kStaysPut}, "no_view"},
      {{"search.max_travel_m=1"}, "out_of_travel"},
      {{"search.max_time_s=1"}, "out_of_time"},
      {{"search.min_gain=1", "perception.fov_deg=40", "search.stand_off_m=0", "search.radius_m=12"},
       "not_worth_the_walk"},
      {{"search.max_inspections=1", "search.travel_weight=1000", "search.min_gain=0"}, "out_of_inspections"},
  }));
  const Explained explained(kHides, settings);
  INFO(explained_text(explained.all));
  const SearchRecord& search = explained.played.search();
  const std::vector<UncheckedGuess>& unchecked = explained.all.explanation.unchecked;
  CHECK(std::ssize(unchecked) == std::ssize(search.predictions) - search.checked_count());
  const auto behind_the_wall = std::ranges::find(unchecked, size_t{1}, &UncheckedGuess::guess);
  REQUIRE(behind_the_wall != unchecked.end());
  CHECK(behind_the_wall->reason == reason);
}

TEST_CASE("The story tells when, where and why") {
  const std::string text = explained_text(Explained(kHides, {"search.max_time_s=0.1"}).all);
  for (const char* line : {"0.00 s  guard sees player at (-3, 0, 10), 10.4 m away.", "0.25 s  guard detects player.",
                           "0.90 s  guard loses player behind 'garden wall', last seen at (0.8, 0, 10).",
                           "who was moving at 5.0 m/s", "stops with TimeLimit: its 0.1 s are up"}) {
    CHECK_THAT(text, Catch::Contains(line));
  }
}

TEST_CASE("A hide map is safe in the wall's shadow of a guard that never moves, and nowhere else") {
  const Explained explained(floor_with(kWall + kPen) + kGuard + player_who(kRunsBehind),
                            {kStaysPut, "perception.fov_deg=360"}, {.suggestions = {.most = 0}, .hide_map = true});
  const HideMap& map = explained.all.hide_map.value();
  CHECK(near(map.start, {0.75, 0, 10}));
  CHECK(map.safe_count() > 100);
  CHECK(map.safe_count() < map.spots.size() / 2);
  for (const auto& [at, outcome] : map.spots) {
    INFO(at);
    CHECK_FALSE((at.x > 3 && at.x < 6.2 && at.z > 8 && at.z < 12.2));
    // The shadow's edge is the ray from the origin past the wall's corner at (1, 8.5).
    if (at.z > 8.5 && at.x > at.z / 8.5 + 0.1 && at.x < 2.5) CHECK(outcome == Outcome::Escaped);
    if (at.z < 8 || at.x < at.z / 8.5 - 0.1) CHECK(outcome <= Outcome::Held);
  }
  CHECK_FALSE(Explained(floor_with() + stands_at("[0, 0, 5]"), {}, {.suggestions = {.most = 0}, .hide_map = true})
                  .all.hide_map);
}

TEST_CASE("A quick give-up is told, with the walk that was needed") {
  const Explained idle(kHides, {"search.max_travel_m=1"});
  const Explanation& explanation = idle.all.explanation;
  CHECK_THAT(explanation.verdict, Catch::Contains("and may walk 1 m") && Catch::Contains("without a step"));
  CHECK_THAT(explanation.misses.at(0).text, Catch::Contains("and 1.0 m of travel were left"));
  CHECK_THAT(explanation.misses.at(0).quick_give_up, Catch::Contains("and search.max_travel_m is 1"));
  // The view of the player's own guess is no nearer than the nearest useful one.
  CHECK(explanation.misses.at(0).travel_needed_m.value() >= idle.played.number("travel_needed_m").value() - 1e-4);
  CHECK(Explained(kHides, {"search.max_travel_m=1", "search.dwell_s=1"})
            .all.explanation.misses.at(0)
            .quick_give_up.empty());
}

TEST_CASE("An enemy that cannot move is not said to set off, and its miss says for how long it was held") {
  // The spells overlap, and outlast the search.
  const Explained held(kHides +
                       "events: [{t: 0, root: {enemy: guard, for_s: 4}}, {t: 0, root: {enemy: guard, for_s: 60}}]\n");
  std::string story;
  for (const StoryLine& line : held.all.explanation.story) story += line.text;
  CHECK_THAT(story, Catch::Contains("cannot move, but means to go to") && !Catch::Contains("sets off"));
  CHECK_THAT(held.all.explanation.misses.at(0).text,
             Catch::Contains(fmt::format("For {:.2f} s of that search", held.played.number("search_s").value())));
}

TEST_CASE("A miss without a search says what kept the enemy from it") {
  const auto [enemy, more, words] = GENERATE(table<std::string, std::string, std::string>(
      {{"camera: true, at: [0, 1.7, 0]", "]", "A camera never searches"},
       {"at: [0, 0, 0]", ", {id: decoy, path: [{at: [0, 0, 3]}]}]", "It was busy with decoy"},
       {"at: [0, 0, 0]", "]\nevents: [{t: 0.5, despawn: guard}]", "It left the level"}}));
  const Explained explained(floor_with(kWall) + "enemies: [{id: guard, " + enemy +
                            "}]\nplayers: [{id: player, path: [" + kRunsBehind + "]}" + more);
  const Miss& miss = explained.all.explanation.misses.at(0);
  CHECK(miss.cause == MissCause::NotSearched);
  CHECK_THAT(miss.text, Catch::Contains(words));
}

TEST_CASE("Suggestions stop when their work is spent, and say what they left untried") {
  size_t updates = 0;
  const auto suggestions_with = [&](double most_work) {
    const ExplainOptions options{
        .suggestions = {.most_work = most_work, .on_progress = [&](size_t /*done*/, size_t /*total*/) { ++updates; }}};
    return Explained(kHides, {}, options).all.explanation.suggestions.value();
  };
  const Suggestions some = suggestions_with(1e5);
  CHECK(updates > 1);
  CHECK(some.coarse);
  CHECK_FALSE(some.changes.empty());
  CHECK_THAT(some.untried, Catch::VectorContains<std::string>("behaviour.after_search") &&
                               !Catch::VectorContains<std::string>("search.max_time_s"));
  CHECK_THAT(changes_note(some), Catch::Contains("Left untried: ") && Catch::Contains("--thorough"));
  CHECK(suggestions_with(1).changes.empty());
  CHECK(changes_note(suggestions_with(SuggestionOptions().most_work)).empty());
}

}  // namespace lastseen::test
