#include <catch2/catch.hpp>
#include <regex>

#include "io/json/json.h"
#include "support/study_folder.h"

// What users stored with a release opens whole in every later one.

namespace lastseen::test {
namespace {

using Catch::Contains;

const std::string kPresets = " --preset ordinary --preset wary.yaml";
const std::string kSweep = "sweep suite --vary search.max_time_s=1,3,6" + kPresets;
const std::string kTune =
    "tune suite --preset ordinary --vary search.max_time_s=1:6 --target search_s=0.5:1.2 --evaluations 4 --holdout 0.2";

struct Format1 : StudyFolder {
  Format1() : StudyFolder(source_path("tests/released/format-1"), "") {}

  /// What `report` prints, once it has made a page with a replay and warned of the older release.
  std::string findings_of(const std::string& result) const {
    const ProgramOutput output = run("report " + result + " --replays 1 --out page.html");
    CHECK_THAT(output.err, Contains("was made by an older release") && !Contains("Replays are left out"));
    CHECK(output.exit_code == 0);
    CHECK(read("page.html").find(R"("replays":[{)") != std::string::npos);
    return output.out;
  }

  /// The first half of the sweep, as an interruption leaves it.
  void leave_unfinished(const std::string& folder) const {
    write(folder + "/study.json", read("sweep/study.json"));
    for (const char* name : {"/points.journal", "/runs.csv"}) write(folder + name, read(std::string("shard-0") + name));
  }

  /// The same by this release, with `change` made to its study.json.
  void leave_own_unfinished(const std::string& folder, const std::function<void(Json&)>& change) const {
    output_of(kSweep + " --shard 0/2 --out " + folder);
    Json study = Json::parse(read(folder + "/study.json"));
    study.erase("shard");
    change(study);
    write(folder + "/study.json", dump(study));
  }
};

/// A faster release may cast fewer rays. The rest follows from the two corrected runs, and from corrected intervals.
bool may_differ(const std::string& path) {
  static const std::regex corrected(
      "/cost/|^/behaviour_version$|^/runs/1/digest$|^/runs/8/(players|encounters)/./outcome$|/find_rate|"
      "/outcomes/(held|escaped)$|^/summary/.*_interval");
  return std::regex_search(path, corrected);
}

}  // namespace

TEST_CASE_METHOD(Format1,
                 "A released baseline fails only on corrected results or a change, and can be accepted again") {
  const std::string check = "check suite --baseline baseline --fail-on digest" + kPresets;
  // A player whom both enemies lost was `held`, and a guard who was suspicious after its search did not look.
  CHECK_THAT(run(check).out, Contains("10 runs: 8 passed") &&
                                 Contains("outcome of sleeper: expected held, actual escaped") &&
                                 Contains("actual:   6.9167 s guard face") && Contains("from an older release") &&
                                 Contains("The find rate of Ordinary goes from 1.00 to 0.80"));
  const ProgramOutput changed = run(check + " --set search.max_time_s=1");
  CHECK(changed.exit_code == 1);
  CHECK_THAT(changed.out, Contains("search.max_time_s 6 -> 1") && Contains("first decision that differs"));
  output_of(check + " --accept");
  CHECK_THAT(output_of(check + " --accept"), Contains("0 written"));
}

// The figures are counted by hand from the stored files.
TEST_CASE_METHOD(Format1, "Released results are reported, with their replays") {
  CHECK_THAT(findings_of("run.json"), Contains("Ordinary finds 100% (4 of 4)") && Contains("Wary finds 75% (3 of 4)"));
  CHECK_THAT(findings_of("check.json"), Contains("4 of 5 runs did not pass"));
  CHECK_THAT(findings_of("sweep"), Contains("from 0% to 100%") && Contains("Ordinary, search.max_time_s=6"));
  CHECK_THAT(findings_of("tuning"), Contains("search.max_time_s from 6 to 1"));
}

TEST_CASE_METHOD(Format1, "A script finds each field of a released result, with its value") {
  const auto [name, command] = GENERATE(Catch::Generators::table<std::string, std::string>(
      {{"run.json", "run suite --seed 7" + kPresets},
       {"check.json", "check suite --baseline baseline --preset ordinary --set search.max_time_s=1"},
       {"sweep/summary.json", kSweep},
       {"tuning/summary.json", kTune}}));
  for (const Json& change : Json::diff(Json::parse(read(name)), Json::parse(run(command + " --json").out))) {
    CAPTURE(name, change);
    CHECK((change["op"] == "add" || (change["op"] == "replace" && may_differ(change["path"]))));
  }
}

TEST_CASE_METHOD(Format1, "A script that counts CSV columns finds each where it was released") {
  output_of(kSweep + " --out new/sweep");
  run(kTune + " --out new/tuning");
  for (const std::string name : {"sweep/runs.csv", "sweep/summary.csv", "tuning/runs.csv", "tuning/summary.csv"}) {
    const std::string released = read(name);
    CHECK_THAT(read("new/" + name), Catch::StartsWith(released.substr(0, released.find('\n')) + ','));
  }
}

TEST_CASE_METHOD(Format1, "Released shards merge into the sweep that the release wrote whole") {
  CHECK_THAT(run("merge shard-1 shard-0 --out merged").err, Contains("another release ran these shards"));
  CHECK(files_in("merged") == files_in("sweep"));
}

TEST_CASE_METHOD(Format1, "A released sweep is known as finished, and a tuned preset loads") {
  const auto before = files_in("sweep");
  CHECK_THAT(output_of(kSweep + " --out sweep --resume"), Contains("finished already"));
  CHECK(files_in("sweep") == before);
  CHECK(Json::parse(output_of("preset tuning/preset.yaml --json"))["search"]["max_time_s"] == 1);
}

TEST_CASE_METHOD(Format1,
                 "An unfinished sweep goes on, or starts again with a note if its release measured otherwise") {
  const std::string made_by = GENERATE("this", "the first", "one with fewer figures");
  const bool older = made_by != "this";
  output_of(kSweep + " --out whole");
  if (made_by == "the first") {
    leave_unfinished("half");
  } else {
    leave_own_unfinished("half", [&](Json& study) {
      if (!older) return;
      study["metrics"].erase(study["metrics"].size() - 1);
      study["presets"][0]["resolved"][0]["search"].erase("radius_m");
    });
  }
  const ProgramOutput output = run(kSweep + " --out half --resume");
  CHECK(output.exit_code == 0);
  CHECK((output.err.find("starts again") != std::string::npos) == older);
  CHECK(files_in("half") == files_in("whole"));
}

TEST_CASE_METHOD(Format1, "An older release's finished work, or another sweep, never starts again") {
  leave_unfinished("half");
  const auto [folder, options, exit_code, words] =
      GENERATE(Catch::Generators::table<std::string, std::string, int, std::string>(
          {{"sweep", " --resume", 0, "an older release"},
           {"sweep", "", 2, "an older release"},
           {"shard-0", " --resume --shard 0/2", 0, "an older release"},
           {"shard-0", " --shard 0/2", 2, "an older release"},
           {"half", " --resume --seed 1", 2, "holds another study"}}));
  const auto before = files_in(folder);
  const ProgramOutput output = run(kSweep + options + " --out " + folder);
  CHECK(output.exit_code == exit_code);
  CHECK_THAT(output.err, Contains(words));
  CHECK(files_in(folder) == before);
}

TEST_CASE_METHOD(Format1, "A newer release's unfinished sweep is left alone") {
  const char* where = GENERATE("/behaviour_version", "/metrics/0", "/rates/0", "/presets/0/resolved/0/search/new_key");
  leave_own_unfinished("half", [&](Json& study) { study[Json::json_pointer(where)] = 1000; });
  const auto before = files_in("half");
  CHECK(run(kSweep + " --resume --out half").exit_code == 2);
  CHECK(files_in("half") == before);
}

TEST_CASE_METHOD(Format1, "An older release's unfinished shard starts again") {
  output_of(kSweep + " --shard 0/2 --out anew");
  const std::string points = read("shard-0/points.journal");
  write("shard-0/points.journal", points.substr(0, points.size() - 1));
  CHECK_THAT(run(kSweep + " --shard 0/2 --out shard-0").err, Contains("starts again"));
  CHECK(files_in("shard-0") == files_in("anew"));
}

}  // namespace lastseen::test
