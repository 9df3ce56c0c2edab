// Every row of docs/limits.md, with the real program under a cap on memory and time.

#include <fmt/format.h>

#include <algorithm>
#include <catch2/catch.hpp>

#include "support/program.h"

namespace lastseen::test {
namespace {

/// Seconds of processor time, each at least ten times what its tests take.
enum Cap {
  kAtOnce = 15,
  /// For what shows only after megabytes of YAML are parsed, or a million pairs have met.
  kAfterWork = 40
};

std::string caps_of([[maybe_unused]] Cap cap) {
#ifdef LASTSEEN_SANITIZED
  // A sanitizer reserves terabytes of addresses, and is several times slower.
  return "ulimit -t 200";
#else
  return fmt::format("ulimit -t {}; ulimit -v 2500000; export MALLOC_ARENA_MAX=2", static_cast<int>(cap));
#endif
}

constexpr std::string_view kLimitTools = R"(
repeat() { yes -- "$2" | head -n "$1" | tr -d '\n'; }
yard='level: {boxes: [{min: [-9, -1, -9], max: [9, 0, 9]}]}'
guard='enemies: [{at: [0, 0, 0]}]'
scenario() { printf '%s\n' "$yard" "$@" >s.yaml; }
recorded() { scenario "$guard" "players: [{recording: {file: log, $1}}]"; }
scenario "$guard"
echo 'body.speed_mps: Speed' >map.yaml
)";

/// `setup` is a shell command, with the tools above.
ProgramOutput run_capped(const std::string& setup, const std::string& arguments, Cap cap) {
  const TempFolder folder;
  const ProgramOutput made = run_shell(folder, fmt::format("{}{}", kLimitTools, setup));
  REQUIRE(made.err.empty());
  const ProgramOutput output =
      run_shell(folder, fmt::format("{}; timeout 600 \"$LASTSEEN\" {}", caps_of(cap), arguments));
  CHECK((output.exit_code == 0 || !folder.has("out")));
  return output;
}

void check_limit(const std::string& setup, const std::string& arguments, const std::string& cause, Cap cap = kAtOnce) {
  CAPTURE(setup, arguments);
  const ProgramOutput output = run_capped(setup, arguments, cap);
  CHECK(output.exit_code == 2);
  CHECK_THAT(output.err.substr(0, 1000), Catch::Contains(cause));
}

void check_within(const std::string& setup, const std::string& arguments, Cap cap = kAtOnce) {
  const ProgramOutput output = run_capped(setup, arguments, cap);
  CAPTURE(setup, arguments, output.err.substr(0, 1000));
  CHECK(output.exit_code == 0);
}

/// The file has no blocks, so it costs neither time nor room.
std::string above_mib(int mib, std::string_view name) {
  return fmt::format("truncate -s {} {}", (std::int64_t{mib} << 20U) + 1, name);
}

}  // namespace

TEST_CASE("The limits of a YAML file") {
  check_limit(above_mib(32, "s.yaml"), "run s.yaml --out out", "limit of 32 MiB");
  check_limit("", "run /dev/zero", "limit of 32 MiB");
  check_limit("(repeat 65 [; repeat 65 ]) >s.yaml", "run s.yaml", "s.yaml:1:65: values are nested more than 64 deep");
  check_limit("repeat 30000000 [ >s.yaml", "run s.yaml", "more than 64 deep");
  check_limit("repeat 100000 '- ' >s.yaml", "run s.yaml", "more than 64 deep");
  check_limit("(echo [; repeat 15000000 1,; echo ]) >s.yaml", "run s.yaml", "more than 2000000 values");
  check_limit(R"sh(echo 'a0: &a0 1' >s.yaml; for n in $(seq 30); do
                     echo "a$n: &a$n [$(repeat 9 "*a$((n - 1)), ")]" >>s.yaml; done)sh",
              "run s.yaml", "more than 2000000 values, aliases included");
  check_limit("echo 'a: &a [*a]' >s.yaml", "run s.yaml", "this alias is inside the value that it names");
  check_within(R"sh((repeat 5000000 "$(printf '\357\273\277')"; echo 'name: marked') >p.yaml)sh", "preset p.yaml");
}

TEST_CASE("The limits of a preset") {
  const std::string chain =
      "echo 'name: base' >1.yaml; for n in $(seq 32); do echo extends: $n.yaml >$((n + 1)).yaml; done";
  check_within(chain, "preset 32.yaml");
  check_limit(chain, "preset 33.yaml", "more than 32 presets extend one another");
  check_limit(R"sh(echo "perception.sight_points: [$(repeat 65 1,)]" >p.yaml)sh", "preset p.yaml", "1 to 64 numbers");
  check_limit(R"sh(echo "perception.zones: [$(repeat 65 '{shape: sphere, range_m: 5},')]" >p.yaml)sh", "preset p.yaml",
              "at most 64 zones");
  check_limit(R"sh(scenario "enemies: [$(repeat 30 '{at: [0, 0, 0]},')]")sh",
              "run s.yaml $(seq -f '--preset enemy%g=weak' 30) $(seq -f '--preset enemy%g=ordinary' 30)",
              "1073741824 combinations, and the limit is 1000");
}

TEST_CASE("The limits of a scenario") {
  const auto crowd = [](int enemies, const std::string& keys) {
    return fmt::format(R"sh(scenario "enemies: [$(repeat {} '{{at: [0, 0, 0]}},')]" {})sh", enemies, keys);
  };
  check_limit(crowd(1, "'duration_s: 86401'"), "run s.yaml", "from 0 to 86400");
  check_limit(crowd(1, "'players: [{path: [{at: [0, 0, 1]}, {wait_s: 86400}, {wait_s: 86400}]}]'"), "run s.yaml",
              "the paths last 172830 s");
  check_limit(crowd(1, "'tick_hz: 1001'"), "run s.yaml", "from 1 to 1000");
  check_limit(crowd(20001, ""), "run s.yaml", "at most 20000");
  check_limit(crowd(1, R"sh("players: [$(repeat 20001 '{},')]")sh"), "run s.yaml", "at most 20000");
  check_limit(
      "(echo t,id,x,y,z; seq -f 0,%g,1,0,5 7000) >log;" +
          crowd(1, R"sh("players: [$(seq -f '{id: p%g, recording: {file: log, split_by: id}},' 9999 | xargs)]")sh"),
      "run s.yaml", "more than 20,000 players");
  const std::string log = R"sh((echo t,x,y,z; seq 100000 | awk '{ print $1 / 100 "," $1 % 2 / 100 ",0,5" }') >log;)sh";
  const auto parts = [&](const std::string& keys, int count) {
    return log + crowd(1, fmt::format(R"sh("players: [$(seq -f '{{recording: {{file: log, {}}}}},' {} | xargs)]")sh",
                                      keys, count));
  };
  check_limit(log + crowd(1, R"sh("players: [$(repeat 10000 '{recording: log},')]")sh"), "run s.yaml",
              "more than 20,000,000 points");
  for (const char* keys : {"from_s: %g", "scale: 1.%g"})
    check_limit(parts(keys, 500), "run s.yaml", "more than 20,000,000 points");
  // Only the part that is replayed counts.
  check_within(parts("until_s: %g", 5), "run s.yaml");
  check_limit(R"sh(scenario "enemies: [$(seq -f '{at: [0, 0, 0], team: t%g},' 257 | xargs)]")sh", "run s.yaml",
              "at most 256 teams");

  check_within(crowd(100, "'duration_s: 10000' 'tick_hz: 1000'"), "validate s.yaml");
  check_limit(crowd(101, "'duration_s: 10000' 'tick_hz: 1000'"), "run s.yaml",
              "s.yaml:3:13: 101 actors for 10,000,000 ticks is more than the limit of 1,000,000,000 actor-ticks");
  check_within(crowd(10, "'duration_s: 50000' 'tick_hz: 1'"), "run s.yaml --trace out");
  for (const char* arguments : {"run s.yaml --trace out", "explain s.yaml"})
    check_limit(crowd(10, "'duration_s: 50001' 'tick_hz: 1'"), arguments, "limit of 500,000 actor-seconds");
}

TEST_CASE("The limits of what happens in a run") {
  // Every enemy sees every player. Those named `gone` leave before the others come.
  const auto meeting = [](int enemies, int gone, int players) {
    return fmt::format(R"sh(each() {{ seq -f "$@" | xargs; }}; path='path: [{{at: [0, 0, 5]}}]'
        scenario 'duration_s: 0.15' "enemies: [$(repeat {0} '{{at: [0, 0, 0]}},')]" \
          "players: [$(each "{{id: gone%g, $path}}," {1}) $(each "{{id: new%g, $path}}," {2})]" \
          "events: [$(each '{{t: 0.1, despawn: gone%g}},' {1} -1 1) $(each '{{t: 0.1, spawn: new%g}},' {2})]")sh",
                       enemies, gone, players);
  };
  check_within(meeting(1000, 0, 1000), "run s.yaml", kAfterWork);
  check_limit(meeting(1000, 0, 1001), "run s.yaml --out out", "s.yaml: more than the limit of 1,000,000 pairs",
              kAfterWork);
  check_limit(meeting(20000, 0, 20000), "check s.yaml", "1,000,000 pairs", kAfterWork);
  check_limit(meeting(1000, 501, 500), "run s.yaml --out out", "limit of 1,000,000 encounters and searches",
              kAfterWork);
#ifndef LASTSEEN_SANITIZED
  const TempFolder folder;
  const ProgramOutput starved =
      run_shell(folder, fmt::format("{}{}; ulimit -v 600000; \"$LASTSEEN\" run s.yaml --jobs 1 --trace out",
                                    kLimitTools, meeting(1000, 0, 1000)));
  CHECK(starved.exit_code == 3);
  CHECK_THAT(starved.err, Catch::Contains("out of memory"));
  CHECK_FALSE(folder.has("out"));
#endif
}

TEST_CASE("A flood of mistakes is cut short") {
  for (const auto& [setup, arguments] : std::vector<std::pair<std::string, std::string>>{
           {"seq -f 'a_key_that_is_unknown_%g: 1' 200000 >p.yaml", "preset p.yaml"},
           {R"sh(scenario "enemies: [$(repeat 2000 '{at: [0, 0, 0]},')]" \
                          "events: [$(repeat 100000 '{t: 1, forget: nobody},')]")sh",
            "run s.yaml"}}) {
    const ProgramOutput output = run_capped(setup, arguments, kAfterWork);
    CHECK(output.exit_code == 2);
    REQUIRE(std::ranges::count(output.err, '\n') == 1001);
    CHECK(output.err.ends_with("only the first 1,000 mistakes are shown\n"));
  }
}

TEST_CASE("The limits of a level") {
  const std::string mesh = "(echo v 0 0 0; echo v 0 0 1; echo v 1 0 0; yes f 1 2 3 | head -n 10000) >m.obj;";
  const auto gltf = [](const std::string& keys) {
    return fmt::format(R"sh(echo "{{'asset': {{'version': '2.0'}}, {}}}" | tr "'" '"' >m.gltf;)sh", keys);
  };
  const auto box = [](const std::string& corner) {
    return fmt::format("echo 'boxes: [{{min: [0, -1, 0], max: [{}]}}]' >l.yaml", corner);
  };
  check_limit(above_mib(1024, "m.glb"), "level m.glb --out out", "limit of 1024 MiB");
  check_limit(gltf("'buffers': [{'uri': 'm.bin', 'byteLength': 9}]") + above_mib(1024, "m.bin"), "level m.gltf",
              "limit of 1024 MiB");
  check_limit(gltf("'scene': 0, 'scenes': [{'nodes': [0]}], 'nodes': [$(seq -f \"{'children': [%g]},\" 1002) {}]"),
              "level m.gltf", "nested more than 1000 deep");
  check_limit(mesh + R"sh(echo "mesh: [$(repeat 1001 m.obj,)]" >l.yaml)sh", "level l.yaml",
              "limit of 10000000 triangles");
  check_limit(mesh + "echo 'mesh: {file: m.obj, at: [10000001, 0, 0]}' >l.yaml", "level l.yaml", "10,000 km");
  check_limit(box("2240, 0, 2240"), "generate l.yaml --out out", "5 km² of ground");
  check_limit(box("20001, 0, 5"), "init out --level l.yaml", "20 km across");
  check_limit(above_mib(64, "g.map"), "level g.map", "limit of 64 MiB");
  check_limit("printf 'height 4097\\nwidth 1\\nmap\\n' >g.map", "level g.map", "from 1 to 4096");
  check_limit(R"sh((printf 'height 4096\nwidth 4096\nmap\n'
                    yes "$(repeat 2048 .@; echo; repeat 2048 @.)" | head -n 4096) >g.map)sh",
              "level g.map", "limit of 10000000 triangles");
}

TEST_CASE("The limits of a recording") {
  const auto check_log = [](const std::string& write, const std::string& cause, const std::string& keys = "") {
    check_limit(fmt::format("({}) >log; recorded '{}'", write, keys), "run s.yaml --out out", cause);
  };
  check_limit("recorded;" + above_mib(1024, "log"), "run s.yaml", "limit of 1024 MiB");
  check_log("yes 1 2 3 | head -n 10000001", "rows; the limit is 10000000");
  check_log("repeat 10000 1,; echo 1", "10001 columns; the limit is 10000");
  check_log(R"(echo {; seq -f '"%g": 1,' 10001; echo })", "10000 different keys");
  check_log("repeat 5000 1,; echo 1; yes 1,2,3 | head -n 50000", "cells; the limit is 200000000");
  check_log("repeat 1000000 [", "64 deep");
  check_log("echo t,id,x,y,z; seq -f 0,%g,1,0,5 10001", "more than 10000 values", "split_by: id");
}

TEST_CASE("The limits of a study") {
  const auto check_sweep = [](const std::string& options, const std::string& cause, const std::string& setup = "") {
    check_limit(setup, "sweep s.yaml --out out " + options, cause);
  };
  check_sweep("--vary search.radius_m=1:1000:1e-9", "more than 100000 values");
  check_sweep("--vary search.radius_m=1:1000:0.02 --vary search.dwell_s=0:9999:1", "more than 10000000 points");
  check_sweep("--vary search.radius_m=2:9 --samples 1000001 --seeds 10000", "more than 10000000000 runs");
  check_sweep("--vary search.radius_m=2:9 --samples 1048577", "from 1 to 1048576");
  check_sweep("--seeds 10001", "from 1 to 10000");
  check_sweep("--shard 0/100001", "at most 100000");
  check_sweep("--points points", "more than 1000000 lines", "yes {} | head -n 1000001 >points");
  check_sweep("--points points", "limit of 256 MiB", above_mib(256, "points"));
  check_sweep("--points - </dev/zero", "longer than 1 MiB");
  const std::string tune = "tune s.yaml --out out --vary search.radius_m=2:9 ";
  check_limit("", tune + "--target find_rate=0.5 --evaluations 100001", "from 1 to 100000");
  check_limit("", tune + "--ladder search_s=$(seq -s , 21)", "2 to 20 tiers");
  check_limit("", "generate s.yaml --out out --count 100001", "from 1 to 100000");
  check_limit("", "run s.yaml --jobs 1025", "from 1 to 1024");
}

TEST_CASE("The limits of what is read back or written into") {
  check_limit(above_mib(64, "s.baseline.yaml"), "check s.yaml --baseline .", "limit of 64 MiB");
  check_limit(above_mib(1024, "study.json"), "merge . --out out", "limit of 1024 MiB");
  for (const char* change : {"/point_count/s/1/1e300/", R"(s/"index": *0/"index": 0.5/)"}) {
    check_limit(
        fmt::format(R"("$LASTSEEN" sweep s.yaml --shard 0/1 --out part 2>&1 && sed -i '{}' part/study.json)", change),
        "merge part --out out", "is not a study.json that lastseen wrote");
  }
  check_limit(above_mib(2048, "run.json"), "report run.json --out out", "limit of 2048 MiB");
  check_limit("repeat 10000000 [ >run.json", "report run.json --out out", "nested too deeply");
  check_limit(R"sh((echo '{"runs": ['; for n in $(seq 1001); do
                      echo '{"scenario": "s", "preset": "'$n'", "seed": 0, "digest": "", "players": [],
                             "metrics": {"outcome": "unnoticed"}},'; done) >run.json)sh",
              "report run.json --out out", "more than 1000 presets");
  const std::string into = "export weak --map map.yaml --into asset --out out";
  check_limit(above_mib(64, "asset"), into, "limit of 64 MiB");
  check_limit("repeat 60000000 [ >asset", into, "more than 200 deep");
  check_limit("(repeat 201 [; repeat 201 ]) >asset", into, "more than 200 deep");
  check_limit("(echo [; repeat 30000000 1,; echo ]) >asset", into, "more than 5000000 values");
}

}  // namespace lastseen::test
