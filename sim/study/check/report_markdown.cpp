#include <fmt/format.h>

#include "io/text/escape.h"
#include "io/text/text.h"
#include "study/check/report.h"
#include "study/suite/summary_text.h"

namespace lastseen {
namespace {

/// Leaves room for the lines that say what was left out.
constexpr size_t kMostBytes = 58000;
constexpr size_t kLongestLine = 600;
constexpr size_t kMostProblemLines = 12;

struct Group {
  std::string heading;
  std::vector<ScenarioRun> entries;
};

/// `text` is valid UTF-8, and so is the result.
std::string shortened(std::string text) {
  if (text.size() <= kLongestLine) return text;
  size_t end = kLongestLine;
  while ((static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80U) --end;
  return text.substr(0, end) + "...";
}

std::string prose(std::string_view text) { return markdown_escaped(shortened(printable(text))); }

/// Between more backticks than it holds.
std::string code(std::string_view text) {
  const std::string inside = shortened(printable(text));
  std::string fence = "`";
  while (inside.find(fence) != std::string::npos) fence += '`';
  return fence.size() == 1 ? fence + inside + fence : fmt::format("{0} {1} {0}", fence, inside);
}

std::string heading_of(const CheckedScenario& scenario, const CheckedRun& run) {
  if (run.status == CheckStatus::Error) return "Could not run";
  if (const std::string changed = changed_inputs_text(scenario, run); !changed.empty())
    return "Changed: " + code(changed);
  if (run.before) return "No input changed";
  return run.comparison.failures.front().place ? "Missed expectations" : "Not in the baseline";
}

/// Errors, then the largest groups. Within one, a changed outcome comes before changed figures.
std::vector<Group> groups_of(const CheckReport& report) {
  const auto is_outcome = [](const Difference& failure) { return failure.what.starts_with("outcome"); };
  std::map<std::string, std::vector<ScenarioRun>> by_heading;
  for (const bool outcomes : {true, false}) {
    for (const auto& [scenario, run] : report.runs()) {
      if (run.status != CheckStatus::Passed && std::ranges::any_of(run.comparison.failures, is_outcome) == outcomes)
        by_heading[heading_of(scenario, run)].push_back({scenario, run});
    }
  }
  std::vector<Group> groups = mapped(by_heading, [](const auto& each) { return Group{each.first, each.second}; });
  std::ranges::stable_sort(groups, std::greater(), [](const Group& group) {
    return std::pair(group.entries.front().run.status == CheckStatus::Error, group.entries.size());
  });
  return groups;
}

std::string entry_text(const ScenarioRun& entry) {
  std::string text = fmt::format("- **{}**\n", code(run_name(entry.scenario, entry.run)));
  const std::vector<std::string> problems = problem_lines(entry.scenario, entry.run);
  for (const std::string& line : at_most(kMostProblemLines, problems)) text += fmt::format("  - {}\n", code(line));
  if (problems.size() > kMostProblemLines)
    text += fmt::format("  - and {} more\n", problems.size() - kMostProblemLines);
  for (const std::string& line : decision_lines(entry.run))
    text += line.starts_with(' ') ? fmt::format("    - {}\n", code(trimmed(line))) : fmt::format("  - {}\n", line);
  return text + fmt::format("  - rerun: {}\n", code(entry.scenario.rerun));
}

/// As many entries as fit in `share` bytes, and at least one.
std::string group_text(const Group& group, size_t share) {
  const size_t count = group.entries.size();
  std::string text = fmt::format("\n### {} ({})\n\n", group.heading, counted(count, "run"));
  for (size_t index = 0; index < count; ++index) {
    const std::string entry = entry_text(group.entries[index]);
    if (index > 0 && text.size() + entry.size() + 100 > share)
      return text + fmt::format("- and {} more, which the JUnit and JSON reports list\n", count - index);
    text += entry;
  }
  return text;
}

/// As many of the lines as fit in a sixth of the room, so that the failures have at least half.
std::string part_text(std::string_view start, std::span<const std::string> lines) {
  std::string text(lines.empty() ? "" : start);
  for (size_t line = 0; line < lines.size(); ++line) {
    if (text.size() + lines[line].size() > kMostBytes / 6)
      return text + fmt::format("\nAnd {} more, which the JSON report lists.\n", lines.size() - line);
    text += lines[line] + '\n';
  }
  return text;
}

std::string rates_part(const CheckReport& report) {
  std::vector<std::string> rows;
  for (const RateChange& change : report.rate_changes()) {
    rows.push_back(fmt::format("| {} | {} | {} | {} | {} |", prose(change.preset), change.rate->words,
                               format_estimate(change.before), format_estimate(change.after),
                               format_estimate(change.difference, true)));
  }
  return part_text(
      "\n### The suite's rates, with 95% intervals\n\n| Preset | Rate | Baseline | Now | Difference "
      "|\n|---|---|---|---|---|\n",
      rows);
}

std::string levels_part(const CheckReport& report) {
  std::vector<std::string> lines;
  for (const auto& [level, change] : report.changed_objects)
    lines.push_back(fmt::format("- {}{}", level.empty() ? "" : code(level) + ": ", prose(change.text())));
  return part_text("\n### What changed in the level\n\n", lines);
}

std::string tolerated_part(const CheckReport& report) {
  std::vector<std::string> lines;
  for (const auto& [scenario, run] : report.runs()) {
    const std::vector<Difference>& tolerated = run.comparison.tolerated;
    if (run.status != CheckStatus::Passed || tolerated.empty()) continue;
    lines.push_back(fmt::format("- {}: {}", code(run_name(scenario, run)), code(difference_text(tolerated.front()))));
    if (tolerated.size() > 1) lines.back() += fmt::format(" and {} more", tolerated.size() - 1);
  }
  return part_text("\n### Changed, and passed\n\n", lines);
}

}  // namespace

std::string check_markdown(const CheckReport& report) {
  const std::vector<Group> groups = groups_of(report);
  std::string text =
      fmt::format("## lastseen check: {}\n\n{}\n", report.verdict().passed() ? "passed" : "failed", report.headline());
  for (const Requirement& each : report.requirements)
    text += fmt::format("\n{} {}.\n", each.met() ? "Met:" : "**Not met:**", prose(each.text()));
  for (const std::string& note : report.notes()) text += fmt::format("\n{}\n", prose(note));
  text += rates_part(report) + levels_part(report);
  const std::string end = tolerated_part(report);
  const size_t room = kMostBytes - end.size();
  for (size_t index = 0; index < groups.size(); ++index) {
    const std::string more = group_text(groups[index], (room - text.size()) / (groups.size() - index));
    if (text.size() + more.size() > room) {
      text += fmt::format("\nAnd {} more groups, which the JUnit and JSON reports list.\n", groups.size() - index);
      break;
    }
    text += more;
  }
  return text + end;
}

}  // namespace lastseen
