#include <fmt/format.h>

#include <catch2/catch.hpp>
#include <set>

#include "core/random.h"
#include "io/json/json.h"
#include "support/study_folder.h"

namespace lastseen::test {

TEST_CASE("A check's exit code, its text, its JUnit, its JSON and its reports give one verdict") {
  std::set<std::string> mixes;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    Random random{seed, 30};
    const StudyFolder folder(source_path("presets"), "presets");
    const auto one_in = [&](std::uint64_t count) { return random.below(count) == 0; };
    // Each player stands in plain sight, and so is detected after the reaction time, 0.25 s.
    const auto scenario = [](std::string_view at, std::string_view more) {
      return fmt::format(
          "level: {{boxes: [{{min: [-9, -1, -9], max: [9, 0, 9]}}]}}\nduration_s: 1\n"
          "enemies: [{{at: {}}}]\nplayers: [{{at: [0, 0, 5]}}]\n{}",
          at, more);
    };
    for (const char* name : {"a", "b"}) folder.write(fmt::format("suite/{}.yaml", name), scenario("[0, 0, 0]", ""));
    folder.output_of("check suite --baseline baseline --accept");

    const bool misses_expectation = one_in(5);
    const bool has_mistake = one_in(5);
    const bool misses_requirement = one_in(3);
    const bool changes = one_in(3);
    const bool accepts = one_in(3);
    if (misses_expectation) folder.write("suite/a.yaml", scenario("[0, 0, 0]", "expect: {outcome: escaped}"));
    if (has_mistake) folder.write("suite/b.yaml", scenario("[99, 0, 0]", ""));
    const std::string options =
        fmt::format("{}{}{}{}", one_in(2) ? " --require detect_rate=0.5:" : "",
                    misses_requirement ? (one_in(2) ? " --require detect_rate=:0.5" : " --require ghost_rate=0:1") : "",
                    changes ? " --set perception.reaction_s=0.5" : "", accepts ? " --accept" : "");
    const bool fails_a_run = misses_expectation || (changes && !accepts);
    const bool passes = !fails_a_run && !has_mistake && !misses_requirement;
    mixes.insert(fmt::format("{} {} {}", fails_a_run, has_mistake, misses_requirement));

    const ProgramOutput check =
        folder.run("check suite --baseline baseline --junit j.xml --markdown c.md --out c.json" + options);
    CAPTURE(seed, options, check.out);
    const std::string words = passes ? "The check passed" : "The check failed";
    const auto says_so = [&](const std::string& text) {
      return text.find(words) != std::string::npos &&
             text.find(passes ? "The check failed" : "The check passed") == std::string::npos;
    };
    CHECK(check.exit_code == (has_mistake ? 2 : passes ? 0 : 1));
    CHECK(says_so(check.out));
    const std::string junit = folder.read("j.xml");
    CHECK((junit.find(R"(failures="0" errors="0")") != std::string::npos) == passes);
    CHECK((junit.find("<failure") == std::string::npos && junit.find("<error") == std::string::npos) == passes);
    CHECK_THAT(folder.read("c.md"),
               Catch::StartsWith(passes ? "## lastseen check: passed" : "## lastseen check: failed"));
    CHECK(Json::parse(folder.read("c.json"))["status"] == (has_mistake ? "error" : passes ? "passed" : "failed"));
    const std::string findings = folder.output_of("report c.json --out r.html --markdown r.md");
    CHECK_THAT(check.out, Catch::Contains(findings.substr(0, findings.find('\n'))));
    CHECK_THAT(findings, Catch::StartsWith(words));
    CHECK(says_so(folder.read("r.html")));
    CHECK(says_so(folder.read("r.md")));
  }
  // Each cause came alone, and so did none.
  for (const char* mix : {"false false false", "true false false", "false true false", "false false true"})
    CHECK(mixes.contains(mix));
}

}  // namespace lastseen::test
