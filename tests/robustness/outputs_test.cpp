// Every command that writes, where writing fails.

#include <fmt/format.h>

#include <catch2/catch.hpp>
#include <map>

#include "support/program.h"

namespace lastseen::test {
namespace {

using Catch::Contains;

/// Each writes more than 512 bytes under the folder "$OUT", the first ones over the `file` that is there.
const std::vector<std::string> kFileWriters{
    R"(run "$IN"/suite --out "$OUT"/file)",
    R"(run "$IN"/suite --trace "$OUT"/file)",
    R"(check "$IN"/suite --out "$OUT"/file)",
    R"(check "$IN"/suite --junit "$OUT"/file --preset weak --preset ordinary --preset persistent)",
    R"(check "$IN"/suite --markdown "$OUT"/file --baseline "$IN"/baseline --set search.radius_m=1 --set search.dwell_s=0)",
    R"(level "$IN"/yard.yaml --out "$OUT"/file)",
    R"(explain "$IN"/suite/a.yaml --changes 0 --out "$OUT"/file)",
    R"(report "$IN"/run.json --out "$OUT"/file)",
    R"(report "$IN"/run.json --markdown "$OUT"/file)",
    R"(export weak --map "$IN"/map.yaml --into "$IN"/asset --out "$OUT"/file)"};
const std::vector<std::string> kFolderWriters{
    R"(init "$OUT" --level "$IN"/yard.yaml)",
    R"(generate "$IN"/yard.yaml --count 2 --template "$IN"/suite/a.yaml --out "$OUT")",
    R"(check "$IN"/suite --baseline "$OUT" --accept)",
    R"(sweep "$IN"/suite --vary search.radius_m=3,4 --out "$OUT")",
    R"(merge "$IN"/shard --out "$OUT")",
    R"(tune "$IN"/suite --vary search.radius_m=3:4 --target detect_rate=0.5: --evaluations 2 --out "$OUT")"};

std::vector<std::string> all_writers() {
  std::vector<std::string> all = kFolderWriters;
  for (const std::string& command : kFileWriters) all.push_back(command + " --force");
  return all;
}

/// Inputs for every command in one folder, and beside it another for outputs, which holds an older `file`.
class Workplace : public TempFolder {
 public:
  explicit Workplace(std::string inputs = "in", std::string outputs = "out")
      : in_(std::move(inputs)), out_(std::move(outputs)) {
    write(in_ + "/yard.yaml", "boxes: [{min: [-6, -1, -2], max: [12, 0, 14]}, {min: [2, 0, 8], max: [10, 3, 8.5]}]");
    for (const char* name : {"a", "b"}) {
      write(fmt::format("{}/suite/{}.yaml", in_, name),
            fmt::format("level: ../yard.yaml\nduration_s: 9\nenemies: [{{id: {}, at: [0, 0, 0]}}]\n"
                        "players: [{{path: [{{at: [-1, 0, 10]}}, {{at: [6, 0, 10], t: 1.4}}]}}]",
                        std::string(400, 'g')));
    }
    write(in_ + "/map.yaml", "body.speed_mps: Speed");
    write(in_ + "/asset", "Speed: 1\n# " + std::string(600, '-'));
    reset();
    require_done(run(R"(run "$IN"/suite --preset weak --preset ordinary --out "$IN"/run.json)"));
    require_done(run(R"(check "$IN"/suite --baseline "$IN"/baseline --accept)"));
    require_done(run(R"(sweep "$IN"/suite --shard 0/1 --out "$IN"/shard)"));
  }

  /// `before` is shell text that goes before the program.
  ProgramOutput run(const std::string& arguments, const std::string& before = "") const {
    return run_shell(*this, fmt::format("IN='{}' OUT='{}'; {} \"$LASTSEEN\" {}", in_, out_, before, arguments));
  }

  /// Root may write anywhere, so it gives way to another user, who needs a copy of the program that it can reach.
  ProgramOutput run_unprivileged(const std::string& arguments, const std::string& read_only) const {
    const ProgramOutput output =
        run(arguments, fmt::format(R"sh([ -e program ] || cp "$LASTSEEN" program; LASTSEEN=./program
          chmod -R a+rwX . && chmod a-w {}
          $([ "$(id -u)" != 0 ] || echo setpriv --reuid=65534 --regid=65534 --clear-groups))sh",
                                   read_only));
    run_shell(*this, "chmod -R u+w .");
    return output;
  }

  /// Hidden files too.
  std::map<std::string, std::string> outputs() const {
    std::map<std::string, std::string> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(path() / out_)) {
      if (entry.is_regular_file()) files[entry.path().lexically_relative(path() / out_)] = read_file(entry.path());
    }
    return files;
  }

  void reset() const {
    std::filesystem::remove_all(path() / out_);
    write(out_ + "/file", "older");
  }

  /// A check that fails has done its work too.
  static void require_done(const ProgramOutput& output) {
    INFO(output.err);
    REQUIRE((output.exit_code == 0 || output.exit_code == 1));
  }

 private:
  std::string in_;
  std::string out_;
};

const std::map<std::string, std::string> kUntouched{{"file", "older"}};

void check_cannot_write(const ProgramOutput& output, const std::string& cause) {
  CHECK(output.exit_code == 2);
  CHECK_THAT(output.err, Contains("cannot write: " + cause));
}

}  // namespace

TEST_CASE("When the disk fills, the older output stays and no part of the new one") {
  const Workplace place;
  for (const std::string& command : all_writers()) {
    CAPTURE(command);
    check_cannot_write(place.run(command, "ulimit -f 1;"), "File too large");
    CHECK(place.outputs() == kUntouched);
    place.reset();
  }
  for (const std::string& command : kFileWriters) {
    CAPTURE(command);
    check_cannot_write(place.run(command, R"(ln -sf /dev/full "$OUT"/file;)"), "No space left on device");
  }
}

TEST_CASE("A read-only folder or file is told, and stays as it is") {
  const Workplace place;
  for (const std::string& command : all_writers()) {
    CAPTURE(command);
    check_cannot_write(place.run_unprivileged(command, "out"), "Permission denied");
    CHECK(place.outputs() == kUntouched);
  }
  const std::string asset = place.read("in/asset");
  check_cannot_write(place.run_unprivileged("export weak --map in/map.yaml --into in/asset", "in/asset"),
                     "Permission denied");
  CHECK(place.read("in/asset") == asset);
}

TEST_CASE("If one of a command's outputs cannot be written, none is") {
  const Workplace place;
  for (const char* command :
       {"run in/suite --out out/file --trace /dev/full", "run in/suite --trace out/file --out /dev/full",
        "report in/run.json --out out/file --markdown /dev/full",
        "report in/run.json --markdown out/file --out /dev/full",
        "check in/suite --baseline out --accept --junit out/file --out /dev/full"}) {
    CAPTURE(command);
    check_cannot_write(place.run(command + std::string(" --force")), "No space left on device");
    CHECK(place.outputs() == kUntouched);
  }
  for (const auto& [command, change, last_file] : std::vector<std::array<std::string, 3>>{
           {"check in/suite --baseline out --accept", " --set search.radius_m=1", "out/b.baseline.yaml"},
           {"generate in/yard.yaml --count 2 --player hide --out out", " --seed 1", "out/00002-hide.yaml"}}) {
    CAPTURE(command);
    place.reset();
    Workplace::require_done(place.run(command));
    const auto before = place.outputs();
    check_cannot_write(place.run_unprivileged(command + change, last_file), "Permission denied");
    CHECK(place.outputs() == before);
  }
}

TEST_CASE("A closed or full standard output is told, and the files are whole all the same") {
  const Workplace place;
  const std::string closed_pipe = "[ -e pipe ] || mkfifo pipe; exec 3<>pipe >pipe 3<&-;";
  for (const std::string& command : all_writers()) {
    CAPTURE(command);
    place.reset();
    Workplace::require_done(place.run(command));
    const auto whole = place.outputs();
    place.reset();
    check_cannot_write(place.run(command, closed_pipe), "Broken pipe");
    CHECK(place.outputs() == whole);
  }
  for (const char* command : {"--help", "--version", "run --help", "preset weak", "schema level", "validate in/suite",
                              "run in/suite --json", "sweep in/suite --json", "run in/suite --trace /dev/stdout"}) {
    CAPTURE(command);
    check_cannot_write(place.run(command, closed_pipe), "Broken pipe");
    check_cannot_write(place.run(command, "exec >/dev/full;"), "No space left on device");
  }
  CHECK(place.run("no-such-command", "exec 2>/dev/full;").exit_code == 2);
}

TEST_CASE("An output to /dev/stdout adds to the file that the shell opened") {
  const Workplace place;
  const std::string table = place.run("run in/suite --trace trace").out;
  Workplace::require_done(place.run("run in/suite --trace /dev/stdout >>out/file"));
  CHECK(place.read("out/file") == "older" + place.read("trace") + table);
}

TEST_CASE("Paths may have spaces, other scripts, and bytes that are no UTF-8") {
  const Workplace plain;
  const Workplace odd(GENERATE("моя игра #1: 関卡 & (é) 🎮", "caf\xE9 100% {x}"), "نتائج, \"ü\" $x");
  for (const std::string& command : all_writers()) {
    CAPTURE(command);
    for (const Workplace* place : {&plain, &odd}) {
      place->reset();
      Workplace::require_done(place->run(command));
    }
    CHECK(odd.outputs() != kUntouched);
    CHECK(odd.outputs().size() == plain.outputs().size());
    CHECK(odd.outputs()["runs.csv"] == plain.outputs()["runs.csv"]);
  }
}

TEST_CASE("Paths in other scripts that a command writes into its files lead back to the inputs") {
  const Workplace place("моя игра #1: 関卡 & (é) 🎮", "نتائج, \"ü\" $x");
  for (
      const char* command :
      {R"(init "$OUT"/new --level "$IN"/yard.yaml)", R"(run "$OUT"/new/scenarios)",
       R"(generate "$IN"/yard.yaml --count 1 --out "$OUT"/made)", R"(run "$OUT"/made)",
       R"(preset weak --json >"$IN"/guard.yaml)",
       R"(tune "$IN"/suite --preset "$IN"/guard.yaml --vary search.radius_m=3:4 --target detect_rate=0.5: --out "$OUT"/t)",
       R"(preset "$OUT"/t/preset.yaml)", R"(merge "$IN"/shard --out "$OUT"/whole)"}) {
    CAPTURE(command);
    Workplace::require_done(place.run(command));
  }
  const ProgramOutput report = place.run(R"(report "$IN"/run.json "$OUT"/whole --replays 1 --out "$OUT"/page.html)");
  CHECK(report.exit_code == 0);
  CHECK_THAT(report.err, !Catch::Contains("Replays are left out"));
}

}  // namespace lastseen::test
