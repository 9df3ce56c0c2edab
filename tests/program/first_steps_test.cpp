#include <catch2/catch.hpp>
#include <filesystem>

#include "support/study_folder.h"

// What a new user meets first.
namespace lastseen::test {

using Catch::Contains;

TEST_CASE("The help and the README list every command under the same question") {
  const StudyFolder folder;
  const std::string help = folder.output_of("--help");
  const std::string readme = read_file(source_path("README.md"));
  int commands = 0;
  for (const auto& entry : std::filesystem::directory_iterator(source_path("cli"))) {
    const std::string file = entry.path().filename().string();
    if (!file.ends_with("_command.cpp")) continue;
    ++commands;
    const std::string name = file.substr(0, file.find('_'));
    CAPTURE(name);
    const size_t line = help.find("\n  " + name + ' ');
    REQUIRE(line != std::string::npos);
    const size_t start = help.rfind("\n\n", line) + 2;
    const size_t row = readme.find("| " + help.substr(start, help.find('\n', start) - start) + " |");
    REQUIRE(row != std::string::npos);
    CHECK_THAT(readme.substr(row, readme.find('\n', row) - row), Contains('`' + name + '`'));
  }
  CHECK(commands > 10);
  CHECK_THAT(folder.output_of("run --help"), !Contains("How do I"));
}

TEST_CASE("For a level without markers, init names commands that lead to a heist") {
  const StudyFolder folder;
  const std::string said = folder.output_of("init start");
  const size_t first = said.find("  lastseen generate");
  REQUIRE(first != std::string::npos);
  const ProgramOutput followed = run_shell(folder, "set -e; lastseen() { $LASTSEEN \"$@\"; }\n" + said.substr(first));
  CHECK(followed.exit_code == 0);
  CHECK(folder.has("routes.html"));
}

TEST_CASE("The starter's preset takes an import, and the next one, and keeps its name") {
  const StudyFolder folder;
  folder.output_of("init new");
  folder.write("map.yaml", "perception.sight_range_m: range\n");
  for (const std::string range : {"25", "12"}) {
    folder.write("guard.json", "{\"range\": " + range + "}");
    folder.output_of("import guard.json --map map.yaml --out new/presets/guard.yaml");
    CHECK_THAT(folder.read("new/presets/guard.yaml"),
               Contains("name: Guard\n") && Contains("sight_range_m: " + range + '\n'));
  }
}

TEST_CASE("A mistyped key gets a guess only if some key is like it") {
  const StudyFolder folder;
  CHECK_THAT(folder.run("preset ordinary --set search.radus=3").err, Contains("did you mean 'search.radius_m'"));
  CHECK_THAT(folder.run("preset ordinary --set qqqqqqqqq=3").err, Contains("qqqqqqqqq") && !Contains("did you mean"));
}

TEST_CASE("A switch in the environment that has no such value is named") {
  const StudyFolder folder;
  const std::string variable = GENERATE("LASTSEEN_SHARING", "LASTSEEN_VECTOR_BITS");
  const ProgramOutput output = run_shell(folder, variable + "=64 $LASTSEEN run suite/double-back.yaml");
  CHECK(output.exit_code == 2);
  CHECK_THAT(output.err, Contains(variable) && Contains("64"));
}

}  // namespace lastseen::test
