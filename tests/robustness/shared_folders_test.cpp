// Commands that share a folder, or are stopped while they write one.

#include <fmt/format.h>

#include <catch2/catch.hpp>

#include "io/files/folder_lock.h"
#include "support/study_folder.h"

namespace lastseen::test {
namespace {

const std::string kGenerates = "generate suite/levels/keep.yaml --out out --count ";
const std::string kTunes = "tune suite/run-right.yaml --vary search.radius_m=3:4 --target detect_rate=0.5: --out out";

size_t count_unfinished(const std::map<std::string, std::string>& files) {
  return static_cast<size_t>(
      std::ranges::count_if(files, [](const auto& file) { return file.first.ends_with(".part"); }));
}

/// Starts the command, sends it SIGTERM once `condition` holds or it has ended, and prints its status.
std::string stopped_when(const std::string& command, const std::string& condition) {
  return fmt::format(
      "$LASTSEEN {} >/dev/null & while kill -0 $! 2>/dev/null && ! {}; do :; done; kill $! 2>/dev/null; wait $!; echo "
      "$?",
      command, condition);
}

}  // namespace

TEST_CASE("A folder takes one writing command at a time, which clears what a killed one left") {
  const StudyFolder folder;
  const std::string command =
      GENERATE(values<std::string>({kGenerates + "2", kTunes, "check suite/run-right.yaml --baseline out --accept",
                                    "sweep suite/run-right.yaml --vary search.radius_m=3,4 --out out"}));
  CAPTURE(command);
  {
    const FolderLock other(folder.path() / "out");
    const ProgramOutput refused = folder.run(command);
    CHECK(refused.exit_code == 2);
    CHECK_THAT(refused.err, Catch::Contains("another lastseen command is writing to this folder"));
    CHECK(folder.files_in("out").empty());
  }
  // Linux gives no process an id above 2^22, and this test's own is running.
  folder.write("out/.lastseen-99999999-0x1.part", "dead");
  const std::string living = fmt::format("out/.lastseen-{}-0x1.part", platform::process_id());
  folder.write(living, "living");
  folder.output_of(command);
  CHECK(count_unfinished(folder.files_in("out")) == 1);
  CHECK(folder.has(living));
}

TEST_CASE("An interruption leaves a folder as it was, or as it would have been") {
  const StudyFolder folder;
  folder.output_of(kGenerates + "300 --seed 1");
  const auto after = folder.files_in("out");
  folder.output_of(kGenerates + "300 --force");
  const auto before = folder.files_in("out");
  // While it writes the files beside their places, and once it has begun to move them.
  const std::string condition =
      GENERATE("test -e \"$(set -- out/.lastseen-*.part; echo \"$1\")\"", "grep -q 'seed 1' out/00001-*");
  run_shell(folder, stopped_when(kGenerates + "300 --force --seed 1", condition));
  const auto left = folder.files_in("out");
  CHECK(count_unfinished(left) == 0);
  CHECK((left == before || left == after));
}

TEST_CASE("An interruption removes the file that a command was still writing") {
  const StudyFolder folder;
  const std::string endless =
      "tune suite --preset weak --vary search.radius_m=2:9 --target search_s=500 --evaluations 100000 --out out";
  CHECK(run_shell(folder, stopped_when(endless, "ls out/.lastseen-*.part >/dev/null 2>&1")).out == "143\n");
  CHECK(folder.files_in("out").empty());
}

}  // namespace lastseen::test
