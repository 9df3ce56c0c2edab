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
  for (const GroundPatch& patch : at_most(kMostNamed, patches)) {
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

}  // namespace

std::vector<std::string> coverage_findings(const Coverage& coverage, const ScenarioFile& file) {
  constexpr std::array kStanceWords{"standing", "crouching", "prone"};
  std::vector<std::string> findings{fmt::format(
      "Over {} s{}, a {} player would never be seen on {} of the {} m² of ground. {}",
      output_figure(coverage.horizon_s), coverage.seeds > 1 ? fmt::format(" on each of {} seeds", coverage.seeds) : "",
      kStanceWords[static_cast<size_t>(coverage.stance)], ground_share_words(coverage.never_watched_share),
      grouped(std::round(coverage.area_m2())),
      coverage.no_gap_share == 0 ? "No place is watched all the time."
                                 : fmt::format("On {} there is never a gap of {} s.",
                                               ground_share_words(coverage.no_gap_share), kUsableGapS))};
  if (!coverage.dead_spots.empty())
    findings.push_back(
        fmt::format("Dead spots, which nobody ever watches: {}.", largest_patches(coverage.dead_spots, file.frame)));
  if (!coverage.no_gap.empty())
    findings.push_back(fmt::format("Watched with no gap: {}.", largest_patches(coverage.no_gap, file.frame)));
  if (!coverage.never_caught.empty()) {
    findings.push_back(fmt::format("A player can be seen but never caught, as no guard can get there, on {}.",
                                   largest_patches(coverage.never_caught, file.frame)));
  }
  const size_t before = findings.size();
  std::vector<std::string> spare;
  for (size_t enemy = 0; enemy < coverage.enemies.size(); ++enemy) {
    const EnemyCoverage& own = coverage.enemies[enemy];
    const std::string& id = file.scenario.enemies[enemy].id;
    if (file.scenario.enemies[enemy].is_held_back) {
      findings.push_back(id + " is not on this map, as it is absent until a goal spawns it.");
    } else if (own.adds_nothing()) {
      spare.push_back(id);
    } else if (own.adds) {
      findings.push_back(
          fmt::format("{} adds little{}. By any sense and in any stance, it notices what no other enemy does on {:.0f} "
                      "m², which is "
                      "{} of all that it notices.",
                      id, own.adds->share < kLittleShare ? "" : " to this map, but more in other ways",
                      std::max(1.0, own.adds->area_m2), ground_share_words(own.adds->share)));
    }
  }
  if (!spare.empty()) {
    findings.push_back(fmt::format(
        "{} {}: whatever {} would notice, by any sense and in any stance, another enemy notices at the same time.",
        listed(spare), spare.size() == 1 ? "adds nothing" : "each add nothing while the others are there",
        spare.size() == 1 ? "it" : "one"));
  }
  if (findings.size() == before && coverage.enemies.size() > 1)
    findings.emplace_back(
        "Every enemy adds something: ground, a time or a stance in which no other would notice a player.");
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
  Json enemies = Json::array();
  for (const EnemyCoverage& own : coverage.enemies) {
    enemies.push_back({{"id", file.scenario.enemies[enemies.size()].id},
                       {"watched_m2", number_json(own.watched_m2)},
                       {"only_m2", number_json(own.only_m2)},
                       {"alone_share", number_json(own.alone_share)},
                       {"adds_nothing", own.adds_nothing()},
                       {"adds_m2", own.adds ? number_json(own.adds->area_m2) : Json()},
                       {"adds_share", own.adds ? number_json(own.adds->share) : Json()}});
  }
  const auto patch_json = [&](const GroundPatch& patch) -> Json {
    return {{"at", position_json(patch.at, file.frame)},
            {"area_m2", number_json(patch.area_m2)},
            {"area", text_or_null(patch.area)}};
  };
  // These are most of the file, and trees would be several times slower.
  const auto write_place = [&](const PlaceCoverage& place) -> WrittenJson {
    const Vec3 at = from_native(file.frame, place.at);
    return {fmt::format(R"({{"at":[{},{},{}],"watched":{},"longest_gap_s":{}}})", output_figure(at.x),
                        output_figure(at.y), output_figure(at.z), output_figure(place.watched),
                        output_figure(place.longest_gap_s))};
  };
  const JsonMembers result{{"format", kFormatVersion},
                           {"kind", "coverage"},
                           {"scenario", file.id},
                           {"preset", survey.spec.label},
                           {"seed", survey.seed},
                           {"seeds", coverage.seeds},
                           {"stance", kStanceNames[static_cast<size_t>(coverage.stance)]},
                           {"horizon_s", number_json(coverage.horizon_s)},
                           {"cell_m", number_json(coverage.cell_m)},
                           {"area_m2", number_json(coverage.area_m2())},
                           {"never_watched_share", number_json(coverage.never_watched_share)},
                           {"no_gap_share", number_json(coverage.no_gap_share)},
                           {"enemies", by_line(enemies)},
                           {"dead_spots", by_line(list_of(coverage.dead_spots, patch_json))},
                           {"no_gap", by_line(list_of(coverage.no_gap, patch_json))},
                           {"never_caught", by_line(list_of(coverage.never_caught, patch_json))},
                           {"places", by_line(mapped(coverage.places, write_place))}};
  return joined_object(result).text + '\n';
}

}  // namespace lastseen
