#include <fmt/format.h>

#include "io/json/json.h"
#include "io/text/table.h"
#include "io/text/text.h"
#include "study/coverage/coverage.h"

namespace lastseen {
namespace {

std::string largest_patches(std::span<const GroundPatch> patches, Frame frame) {
  constexpr size_t kMostNamed = 3;
  std::vector<std::string> named;
  for (const GroundPatch& patch : patches.first(std::min(patches.size(), kMostNamed))) {
    named.push_back(fmt::format("{:.0f} m² {}around {}", patch.area_m2,
                                patch.area.empty() ? "" : fmt::format("in {} ", in_quotes(patch.area)),
                                position_text(patch.at, frame)));
  }
  if (patches.size() > kMostNamed) named.push_back(counted(patches.size() - kMostNamed, "smaller one"));
  return listed(named);
}

/// Never 0% or 100% for a share that is neither.
std::string ground_share_words(double share) {
  if (share > 0 && share < 0.005) return "under 1%";
  return share < 1 && share >= 0.995 ? "over 99%" : fmt::format("{:.0f}%", 100 * share);
}

void write_patches(JsonWriter& json, std::string_view key, std::span<const GroundPatch> patches, Frame frame) {
  json.key(key).open_list(JsonWriter::Layout::Lines);
  for (const GroundPatch& patch : patches) {
    json.value(written({{"at", position_json(patch.at, frame)},
                        {"area_m2", number_json(patch.area_m2)},
                        {"area", patch.area.empty() ? Json() : Json(patch.area)}}));
  }
  json.close();
}

}  // namespace

std::vector<std::string> coverage_findings(const Coverage& coverage, const ScenarioFile& file) {
  constexpr std::array kStanceWords{"standing", "crouching", "prone"};
  std::vector<std::string> findings{
      fmt::format("Over {} s, a {} player would never be seen on {} of the {} m² of ground. {}",
                  output_figure(coverage.horizon_s), kStanceWords[static_cast<size_t>(coverage.stance)],
                  ground_share_words(coverage.never_watched_share), grouped(std::round(coverage.area_m2())),
                  coverage.no_gap_share == 0 ? "No place is watched all the time."
                                             : fmt::format("On {} there is never a gap of {} s.",
                                                           ground_share_words(coverage.no_gap_share), kUsableGapS))};
  if (!coverage.dead_spots.empty())
    findings.push_back(
        fmt::format("Dead spots, which nobody ever watches: {}.", largest_patches(coverage.dead_spots, file.frame)));
  if (!coverage.no_gap.empty())
    findings.push_back(fmt::format("Watched with no gap: {}.", largest_patches(coverage.no_gap, file.frame)));
  std::vector<std::string> blind;
  std::vector<std::string> spare;
  for (size_t enemy = 0; enemy < coverage.enemies.size(); ++enemy) {
    const EnemyCoverage& own = coverage.enemies[enemy];
    if (own.adds_nothing()) (own.watched_m2 == 0 ? blind : spare).push_back(file.scenario.enemies[enemy].id);
  }
  if (!blind.empty()) {
    findings.push_back(
        fmt::format("{} {} nothing, seeing none of the ground.", listed(blind), blind.size() == 1 ? "adds" : "add"));
  }
  if (!spare.empty()) {
    findings.push_back(spare.size() == 1
                           ? spare.front() + " adds nothing: whatever it sees, another enemy sees at the same time."
                           : fmt::format("{} each add nothing while the others are there: whatever one sees, another "
                                         "enemy sees at the same time.",
                                         listed(spare)));
  }
  if (blind.empty() && spare.empty() && coverage.enemies.size() > 1)
    findings.emplace_back("Every enemy adds something: ground of its own, or time in which nobody else is looking.");
  return findings;
}

std::string coverage_text(const Coverage& coverage, const RunSpec& run) {
  std::string text = printable(fmt::format("{} with {}", run.file->id, run.label)) + '\n';
  for (const std::string& finding : coverage_findings(coverage, *run.file)) text += printable(finding) + '\n';
  TextTable table({"enemy", "watched_m2", "only_m2", "watching alone"});
  for (size_t enemy = 0; enemy < coverage.enemies.size(); ++enemy) {
    const EnemyCoverage& own = coverage.enemies[enemy];
    table.add({run.file->scenario.enemies[enemy].id, fmt::format("{:.0f}", own.watched_m2),
               fmt::format("{:.0f}", own.only_m2), ground_share_words(own.alone_share)});
  }
  return text + '\n' + table.text();
}

std::string coverage_json_text(const Coverage& coverage, const PatrolSurvey& survey) {
  const ScenarioFile& file = *survey.spec.file;
  JsonWriter json;
  json.open_object().key("format").count(kFormatVersion).key("kind").text("coverage");
  json.key("scenario").text(file.id).key("preset").text(survey.spec.label).key("seed").count(survey.seed);
  json.key("stance")
      .text(kStanceNames[static_cast<size_t>(coverage.stance)])
      .key("horizon_s")
      .figure(coverage.horizon_s);
  json.key("cell_m").figure(coverage.cell_m).key("area_m2").figure(coverage.area_m2());
  json.key("never_watched_share")
      .figure(coverage.never_watched_share)
      .key("no_gap_share")
      .figure(coverage.no_gap_share);
  json.key("enemies").open_list(JsonWriter::Layout::Lines);
  for (size_t enemy = 0; enemy < coverage.enemies.size(); ++enemy) {
    const EnemyCoverage& own = coverage.enemies[enemy];
    json.open_object().key("id").text(file.scenario.enemies[enemy].id).key("watched_m2").figure(own.watched_m2);
    json.key("only_m2").figure(own.only_m2).key("alone_share").figure(own.alone_share);
    json.key("adds_nothing").flag(own.adds_nothing()).close();
  }
  write_patches(json.close(), "dead_spots", coverage.dead_spots, file.frame);
  write_patches(json, "no_gap", coverage.no_gap, file.frame);
  json.key("places").open_list(JsonWriter::Layout::Lines);
  for (const PlaceCoverage& place : coverage.places) {
    const Vec3 at = from_native(file.frame, place.at);
    json.open_object().key("at").open_list().figure(at.x).figure(at.y).figure(at.z).close();
    json.key("watched").figure(place.watched).key("longest_gap_s").figure(place.longest_gap_s).close();
  }
  return json.finish_line();
}

}  // namespace lastseen
