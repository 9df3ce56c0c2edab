// Every command that writes, against files that it must not lose.

#include <fmt/format.h>

#include <catch2/catch.hpp>
#include <regex>
#include <set>

#include "support/study_folder.h"

namespace lastseen::test {
namespace {

using Catch::Contains;

struct Writer {
  std::string command;
  /// One of those that it writes.
  std::string file;
  /// More options, with which that file is another.
  std::string change;
  bool is_edited_by_users = false;
};

const std::string kSweepsTwo = "sweep suite/rush-1.yaml --vary search.radius_m=3,4";
const std::string kTunesRush =
    "tune suite/rush-1.yaml --vary search.radius_m=3:4 --target detect_rate=0.5: --evaluations 2";
const std::string kSlower = " --set body.patrol_speed_mps=1.7";

const std::vector<Writer> kWriters{
    {"run suite/rush-1.yaml --out out/f", "out/f", kSlower},
    {"run suite/rush-1.yaml --trace out/f", "out/f", kSlower},
    {"check suite/rush-1.yaml --out out/f", "out/f", kSlower},
    {"check suite/rush-1.yaml --junit out/f", "out/f", " --preset weak"},
    {"check suite/rush-1.yaml --markdown out/f", "out/f", " --require ghost_rate=:1"},
    {"check suite/rush-1.yaml --baseline out --accept", "out/rush-1.baseline.yaml", kSlower},
    {"level yard.yaml --out out/f", "out/f", " --frame unreal"},
    {"explain suite/rush-1.yaml --changes 0 --out out/f", "out/f", kSlower},
    {"coverage suite/rush-1.yaml --out out/f", "out/f", kSlower},
    {"infiltrate suite/rush-1.yaml --out out/f", "out/f", kSlower},
    {"infiltrate suite/rush-1.yaml --routes out", "out/fastest.yaml", kSlower, true},
    {"report heists.json --out out/f", "out/f", " check.json"},
    {"report heists.json --markdown out/f", "out/f", " check.json"},
    {"export weak --map map.yaml --into guard.asset --out out/f", "out/f", " --set body.speed_mps=9", true},
    {"import guard.asset --map map.yaml --out out/f", "out/f", " --extends weak", true},
    {"generate yard.yaml --count 2 --player hide --out out", "out/00002-hide.yaml", " --seed 1", true},
    {"cut playtest.yaml --out out", "out/playtest-1.yaml", " --every 4", true},
    {"cut playtest.yaml --out out", "out/logs/playtest-1.csv", " --every 4", true},
    {"calibrate posted.yaml --out out/f --log log.csv", "out/f", ".turned", true},
    {"init out --level yard.yaml", "out/presets/guard.yaml", "", true},
    {kSweepsTwo + " --out out", "out/study.json"},
    {kSweepsTwo + " --out out", "out/summary.csv"},
    {kSweepsTwo + " --shard 0/2 --out out", "out/points.journal"},
    {"merge shard-0 shard-1 --out out", "out/runs.csv"},
    {kTunesRush + " --out out", "out/summary.json"},
    {kTunesRush + " --out out", "out/preset.yaml", "", true}};

/// The heists of a release, and inputs for the other commands.
struct Project : StudyFolder {
  Project() : StudyFolder(source_path("tests/released/format-1-behaviour-2"), "") {
    write("map.yaml", "body.speed_mps: Speed");
    write("guard.asset", "Speed: 1\n");
    std::string log = "t,who,x,y,z,yaw\n";
    for (int t = 0; t < 10; ++t) log += fmt::format("{0},g,20,0,2,0\n{0},p,1,0,{1},0\n", t, 1 + t);
    write("log.csv", log);
    write("log.csv.turned", std::regex_replace(log, std::regex("20,0,2,0"), "20,0,2,90"));
    write("posted.yaml", "level: yard.yaml\nenemies: [{id: g, at: [20, 0, 2]}]\n");
    write("playtest.yaml",
          "level: yard.yaml\nenemies: [{recording: {file: log.csv, select: {who: g}}}]\n"
          "players: [{recording: {file: log.csv, select: {who: p}}}]\n");
  }

  void clear() const { std::filesystem::remove_all(path() / "out"); }
  /// Every file's checksum.
  std::string state() const { return run_shell(*this, "find out -type f | sort | xargs cksum").out; }

  void check_done(const std::string& command) const {
    const ProgramOutput output = run(command);
    INFO(output.err);
    CHECK(output.exit_code < 2);
  }

  void check_refused(const std::string& command, const std::string& words = "with --force") const {
    const std::string before = state();
    const ProgramOutput output = run(command);
    CHECK(output.exit_code == 2);
    CHECK_THAT(output.err, Contains(words));
    CHECK(state() == before);
  }
};

}  // namespace

TEST_CASE_METHOD(Project, "The table of writers has every command that takes a file or a folder to write") {
  const std::string help = output_of("--help");
  const std::regex listed("\n  ([a-z]+) +[A-Z]");
  int commands = 0;
  for (std::sregex_iterator each(help.begin(), help.end(), listed), end; each != end; ++each, ++commands) {
    const std::string name = (*each)[1];
    const std::string own_help = output_of(name + " --help");
    const bool writes = own_help.find("--out") != std::string::npos || own_help.find("DIR") != std::string::npos;
    CAPTURE(name);
    CHECK(std::ranges::any_of(kWriters, [&](const Writer& writer) { return writer.command.starts_with(name); }) ==
          writes);
  }
  CHECK(commands >= 18);
}

TEST_CASE_METHOD(Project, "No command replaces a foreign file without --force, and each takes an empty one") {
  const std::string scenario = read("suite/rush-1.yaml");
  for (const Writer& writer : kWriters) {
    CAPTURE(writer.command, writer.file);
    clear();
    write(writer.file, scenario);
    check_refused(writer.command);
    check_done(writer.command + " --force");
    const std::string forced = read(writer.file);
    CHECK(forced != scenario);
    clear();
    write(writer.file, "");
    check_done(writer.command);
    CHECK(read(writer.file).size() > 4);
  }
}

TEST_CASE_METHOD(Project, "Each command replaces its own earlier output, but not once that is edited") {
  for (const Writer& writer : kWriters) {
    CAPTURE(writer.command, writer.file);
    clear();
    check_done(writer.command);
    const std::string first = read(writer.file);
    check_done(writer.command + writer.change);
    CHECK((read(writer.file) == first) == writer.change.empty());
    if (!writer.is_edited_by_users) continue;
    write(writer.file, read(writer.file) + "# mine\n");
    check_refused(writer.command);
  }
}

TEST_CASE_METHOD(Project, "One kind of output does not take the place of another, nor any that of an input") {
  for (const auto& [first, second] :
       {std::pair(0U, 2U), {2U, 0U}, {4U, 12U}, {12U, 4U}, {7U, 8U}, {8U, 9U}, {9U, 11U}}) {
    clear();
    check_done(kWriters[first].command);
    check_refused(kWriters[second].command);
  }
  clear();
  check_done(kTunesRush + " --out out");
  check_refused(kTunesRush + " --preset out/preset.yaml --out out --force", "overwrite an input");
  check_refused("merge shard-0 shard-1 --out shard-0 --force", "overwrite an input");
  check_refused("run suite --out yard.yaml --force", "overwrite an input");
}

TEST_CASE_METHOD(Project, "The result of run does not take the place of a saved explanation") {
  write("out/f", output_of("explain suite/rush-1.yaml --changes 0 --json"));
  check_refused(kWriters[0].command);
}

TEST_CASE_METHOD(Project, "A piece that the user has copied keeps its log") {
  check_done("cut playtest.yaml --every 3 --out out");
  write("out/keep.yaml", read("out/playtest-2.yaml"));
  check_done("cut playtest.yaml --every 3 --out out");
  check_refused("cut playtest.yaml --every 4 --out out", "'keep.yaml' replays this log");
  check_refused("cut playtest.yaml --every 30 --out out", "'keep.yaml' replays this log");
}

TEST_CASE_METHOD(Project, "Export names the values that an earlier copy had") {
  write("out/elite.asset", "Speed: 77\n");
  CHECK_THAT(output_of("export ordinary --into guard.asset --map map.yaml --out out/elite.asset"),
             Contains("Before, that copy had Speed 77."));
}

TEST_CASE_METHOD(Project, "An earlier copy is still one with other line ends, or after the export of other keys") {
  write("two.asset", "Speed: 1\nRange: 2\n");
  write("two.yaml", "body.speed_mps: Speed\nperception.sight_range_m: Range\n");
  write("far.yaml", "perception.sight_range_m: 30\n");
  write("out/copy.asset", "Speed: 5\r\nRange: 2\r\n");
  check_done("export far.yaml --into two.asset --map two.yaml --out out/copy.asset");
  CHECK(read("out/copy.asset") == "Speed: 1\nRange: 30\n");
}

TEST_CASE_METHOD(Project, "A generated scenario that is renamed stays, though it keeps its number") {
  check_done("generate yard.yaml --player rush --count 2 --out out");
  std::filesystem::rename(path() / "out/00002-heist.yaml", path() / "out/00002-good-one.yaml");
  check_done("generate yard.yaml --player rush --count 1 --out out");
  CHECK(has("out/00002-good-one.yaml"));
}

TEST_CASE_METHOD(Project, "Import leaves a preset's encoding, line ends and other values as they are") {
  const std::string import = "import guard.asset --map map.yaml --out out/p.yaml";
  write("out/p.yaml", "# Caf\xe9\r\nname: Mine\r\n");
  check_done(import);
  CHECK(read("out/p.yaml") == "# Caf\xe9\r\nname: Mine\r\nbody.speed_mps: 1\r\n");
  write("out/p.yaml", "body.speed_mps: &both 3\nsearch.radius_m: *both\n");
  check_refused(import, "cannot be put into this preset");
}

TEST_CASE_METHOD(Project, "Another study goes only with --force, and then leaves nothing of itself") {
  check_done(kSweepsTwo + " --out out");
  const std::string other = "sweep suite/rush-1.yaml --vary search.radius_m=5,6 --keep summary --out ";
  check_refused(other + "out", "holds another study");
  check_done(other + "out --force");
  check_done(other + "anew");
  CHECK(files_in("out") == files_in("anew"));
}

TEST_CASE_METHOD(Project, "A search that finds no route removes its own earlier ones, and nothing else") {
  const std::string search = "infiltrate suite/rush-1.yaml --routes out";
  const std::string hopeless = " --set perception.fov_deg=360 --set perception.sight_range_m=99 --horizon 3";
  check_done(search);
  const std::string route = read("out/fastest.yaml");
  check_refused("infiltrate suite/rush-6.yaml --routes out" + hopeless, "was made from '../suite/rush-1.yaml'");
  check_refused("infiltrate suite/rush-6.yaml --routes out", "was made from");
  write("out/fastest.yaml", route + "# mine\n");
  check_refused(search + hopeless, "has been edited");

  // As Git checks it out on Windows.
  write("out/fastest.yaml", std::regex_replace(route, std::regex("\n"), "\r\n"));
  write("out/favourite.yaml", route);
  write("out/other-3.yaml", "# mine\n");
  check_done(search + hopeless);
  CHECK(files_in("out") == std::map<std::string, std::string>{{"favourite.yaml", route}, {"other-3.yaml", "# mine\n"}});
}

TEST_CASE_METHOD(Project, "A smaller suite takes the place of a larger one, unless it is for another level") {
  check_done("generate yard.yaml --count 3 --player hide --out out");
  write("other.yaml", read("yard.yaml"));
  check_refused("generate other.yaml --count 1 --player flee --out out", "was made from '../yard.yaml'");
  write("out/mine.yaml", read("out/00003-hide.yaml"));
  check_done("generate yard.yaml --count 1 --player flee --out out");
  CHECK(files_in("out").size() == 2);
  CHECK((has("out/mine.yaml") && has("out/00001-flee.yaml")));
}

TEST_CASE_METHOD(Project, "--prune removes no file that is not a baseline") {
  write("out/notes.baseline.yaml", "mine: true\n");
  check_refused("check suite/rush-1.yaml --baseline out --accept --prune");
}

TEST_CASE_METHOD(Project, "A cut that fails leaves nothing that blocks the next") {
  CHECK(run_shell(*this, "ulimit -f 0; \"$LASTSEEN\" cut playtest.yaml --out out").exit_code == 2);
  std::filesystem::create_directories(path() / "out/logs");
  check_done("cut playtest.yaml --out out");
}

}  // namespace lastseen::test
