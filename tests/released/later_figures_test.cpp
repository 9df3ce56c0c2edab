#include <catch2/catch.hpp>

#include "io/json/json.h"
#include "study/sweep/checkpoint.h"
#include "support/study_folder.h"

// To a later release that has added a figure, what this one stores is a study that lacks it.

namespace lastseen::test {
namespace {

const std::string kTimeSweep = "sweep suite --vary search.max_time_s=1,3,6 --keep summary";

struct FewerFigures : StudyFolder {
  FewerFigures() : StudyFolder(source_path("tests/released/format-1"), "") {}

  /// Makes a shard what a release without the figure would have written.
  void take_out(const std::string& shard, const FigureTable& table, const std::string& name) const {
    const Manifest before = read_manifest(path() / shard);
    std::vector<std::string_view> names = table.names;
    REQUIRE(std::erase(names, name) == 1);
    Json study = Json::parse(read(shard + "/study.json"));
    study[table.key] = names;
    write(shard + "/study.json", dump(study));
    const Manifest after = read_manifest(path() / shard);
    CheckpointReader records(path() / shard, before);
    std::string bytes;
    for (size_t point = before.shard->first(before.points); point < before.shard->end(before.points); ++point)
      bytes += checkpoint_record(records.read_point(point).value(), after);
    bytes += checkpoint_record(records.read_end().value(), after);
    REQUIRE(bytes.size() < read(shard + "/points.journal").size());
    write(shard + "/points.journal", bytes);
  }
};

}  // namespace

TEST_CASE_METHOD(FewerFigures, "Shards outlive a release that adds a figure, wherever in its table that goes") {
  const auto [key, name] =
      GENERATE(Catch::Generators::table<std::string, std::string>({{"outcomes", "held"},
                                                                   {"stop_reasons", "InvalidTarget"},
                                                                   {"metrics", "first_sight_s"},
                                                                   {"rates", "reacquire_rate"},
                                                                   {"miss_causes", "outside_radius"}}));
  CAPTURE(key);
  const FigureTable& figures = *std::ranges::find(figure_tables(), key, &FigureTable::key);
  output_of(kTimeSweep + " --out whole");
  for (const std::string index : {"0", "1"}) {
    output_of(kTimeSweep + " --shard " + index + "/2 --out part-" + index);
    take_out("part-" + index, figures, name);
  }
  output_of("merge part-0 part-1 --out merged");
  output_of("report merged --out page.html");

  // All else is as in the whole sweep, under the same names.
  const Json changes = Json::diff(Json::parse(read("whole/summary.json")), Json::parse(read("merged/summary.json")));
  CHECK(changes.size() >= 3);
  for (const Json& change : changes) {
    CAPTURE(change);
    CHECK(change["op"] == "remove");
    CHECK_THAT(change["path"].get<std::string>(), Catch::Contains('/' + name));
  }
  auto rows = table("whole/summary.csv");
  for (auto& row : rows) std::erase_if(row, [&gone = name](const auto& cell) { return cell.first.starts_with(gone); });
  CHECK(table("merged/summary.csv") == rows);

  // A finished shard is kept. One that was interrupted cannot get the new figure, and so starts again.
  const auto finished = files_in("part-0");
  output_of(kTimeSweep + " --shard 0/2 --out part-0 --resume");
  CHECK(files_in("part-0") == finished);
  write("part-0/points.journal", "");
  CHECK_THAT(output_of(kTimeSweep + " --shard 0/2 --out part-0 --resume"), Catch::Contains("is done"));
  output_of(kTimeSweep + " --shard 0/2 --out anew");
  CHECK(files_in("part-0") == files_in("anew"));
}

TEST_CASE("Each figure but the miss causes has its place in the list of CSV columns") {
  const Figures& all = all_figures();
  // With the digest and the error.
  CHECK(all.run_columns.size() == metrics().size() + 2);
  // With the difference, the measures and the error.
  CHECK(all.summary_columns.size() ==
        rates().size() + mean_measures().size() + kOutcomeNames.size() + kStopReasonNames.size() + 3);
}

}  // namespace lastseen::test
