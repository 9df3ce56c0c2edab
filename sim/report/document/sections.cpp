#include "report/document/sections.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "study/explain/words.h"

namespace lastseen::report {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 19> kMeanings{{
    {"ghosted", "reached the last goal, never detected"},
    {"arrived", "reached the last goal, detected on the way"},
    {"caught", "caught by an enemy"},
    {"stranded", "short of the last goal when the run ended"},
    {"found", "in sight at the end, after a search"},
    {"held", "in sight at the end, and never searched for"},
    {"undecided", "out of sight, with the last search cut short"},
    {"escaped", "detected, but out of sight at the end"},
    {"unnoticed", "never detected"},
    {"InvalidTarget", "one of the two left the level"},
    {"Reacquired", "it saw the player again"},
    {"EvidenceExpired", "perception.retention_s ran out"},
    {"TimeLimit", "search.max_time_s ran out"},
    {"InspectionLimit", "search.max_inspections was reached"},
    {"AttemptLimit", "search.max_attempts was reached"},
    {"TravelLimit", "search.max_travel_m was spent"},
    {"NoEligibleGround", "no guess was admitted"},
    {"NoUsefulViewpoint", "no viewpoint was eligible"},
    {"RunEnded", "the run ended first"},
}};

std::string extent_of(const Results& study) {
  double runs = 0;
  for (const PointRow& point : study.points) runs += point.runs;
  const bool sweep = study.kind == Results::Kind::Sweep;
  return fmt::format("{} of {} on {}{}", sweep ? "A sweep" : "A tuning",
                     counted(study.points.size(), sweep ? "point" : "evaluation"),
                     counted(study.scenario_count, "scenario"), runs > 0 ? ": " + counted(runs, "run") : "");
}

std::string extent_of(std::span<const RunRow> runs) {
  std::set<std::string_view> scenarios;
  std::set<std::string_view> presets;
  for (const RunRow& run : runs) {
    scenarios.insert(run.scenario);
    presets.insert(run.preset);
  }
  return fmt::format("{} on {}: {}", counted(presets.size(), "preset"), counted(scenarios.size(), "scenario"),
                     counted(runs.size(), "run"));
}

/// Calls `add`, and puts the results' name on all that it adds.
void add_named(const Results& results, void (*add)(const Results&, Document&), Document& document) {
  Document part;
  add(results, part);
  for (const std::string& text : part.findings) document.findings.push_back(results.name + ": " + text);
  for (const std::string& text : part.warnings) document.warnings.push_back(results.name + ": " + text);
  for (Section& section : part.sections)
    document.sections.emplace_back(std::move(section)).title += " (" + results.name + ')';
}

}  // namespace

std::string meaning_of(std::string_view name) {
  for (const auto& [known, meaning] : kMeanings) {
    if (known == name) return std::string(meaning);
  }
  const auto* cause = std::ranges::find(kMissCauseNames, name);
  return cause == kMissCauseNames.end()
             ? ""
             : std::string(cause_words(static_cast<MissCause>(cause - kMissCauseNames.begin())));
}

std::vector<RunRow> merged_runs(std::span<const Results> all) {
  std::set<std::pair<std::string_view, std::string_view>> met;
  std::set<std::string_view> repeated;
  for (const Results& results : all) {
    for (const RunRow& run : results.runs) {
      if (!met.emplace(run.scenario, run.preset).second) repeated.insert(run.preset);
    }
  }
  std::vector<RunRow> runs;
  for (const Results& results : all) {
    for (const RunRow& run : results.runs) {
      runs.push_back(run);
      if (repeated.contains(run.preset)) runs.back().preset += " (" + results.name + ')';
    }
  }
  return runs;
}

Document make_document(std::span<const Results> all) {
  Document document;
  std::vector<std::string> names;
  std::vector<std::string> extents;
  const auto add = [&](const Results& results, void (*adder)(const Results&, Document&)) {
    all.size() > 1 ? add_named(results, adder, document) : adder(results, document);
  };
  for (const Results& results : all) {
    names.push_back(results.name);
    if (results.kind == Results::Kind::Check) add(results, add_check);
    if (results.behaviour_version != kBehaviourVersion) {
      document.warnings.push_back(fmt::format(
          "{} was made by {} release, which decides and judges some runs differently. Run it again before you compare "
          "its figures with this release's.",
          results.name, results.behaviour_version < kBehaviourVersion ? "an older" : "a newer"));
    }
  }
  if (const std::vector<RunRow> runs = merged_runs(all); !runs.empty()) {
    add_runs(runs, document);
    extents.push_back(extent_of(runs));
  }
  for (const Results& results : all) {
    if (!results.is_study()) continue;
    add(results, results.kind == Results::Kind::Sweep ? add_sweep : add_tuning);
    extents.push_back(extent_of(results));
  }
  document.title = listed(names);
  document.subtitle = extents.empty() ? "No runs." : fmt::format("{}.", fmt::join(extents, ". "));
  return document;
}

}  // namespace lastseen::report
