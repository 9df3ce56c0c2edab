#include <fmt/format.h>

#include "io/text/escape.h"
#include "io/text/text.h"
#include "study/check/report.h"

namespace lastseen {
namespace {

/// Leaves room for the lines that say what was left out.
constexpr size_t kMostBytes = 58000;
constexpr size_t kLongestLine = 600;
constexpr size_t kMostProblemLines = 12;

struct Entry {
  const CheckedScenario* scenario = nullptr;
  const CheckedRun* run = nullptr;
};

struct Group {
  std::string heading;
  std::vector<Entry> entries;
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
  if (run.compared) return "No input changed";
  return run.comparison.failures.front().place ? "Missed expectations" : "Not in the baseline";
}

/// Errors, then the largest groups. Within one, a changed outcome comes before changed figures.
std::vector<Group> groups_of(const CheckReport& report) {
  std::map<std::string, std::vector<Entry>> by_heading;
  for (const CheckedScenario& scenario : report.scenarios) {
    for (const CheckedRun& run : scenario.runs) {
      if (run.status != CheckStatus::Passed) by_heading[heading_of(scenario, run)].push_back({&scenario, &run});
    }
  }
  std::vector<Group> groups;
  for (auto& [heading, entries] : by_heading) {
    std::ranges::stable_partition(entries, [](const Entry& entry) {
      return std::ranges::any_of(entry.run->comparison.failures,
                                 [](const Difference& failure) { return failure.what.starts_with("outcome"); });
    });
    groups.push_back({heading, std::move(entries)});
  }
  std::ranges::stable_sort(groups, std::greater(), [](const Group& group) {
    return std::pair(group.entries.front().run->status == CheckStatus::Error, group.entries.size());
  });
  return groups;
}

std::string entry_text(const Entry& entry) {
  std::string text = fmt::format("- **{}**\n", code(run_name(*entry.scenario, *entry.run)));
  const std::vector<std::string> problems = problem_lines(*entry.scenario, *entry.run);
  for (size_t line = 0; line < std::min(kMostProblemLines, problems.size()); ++line)
    text += fmt::format("  - {}\n", code(problems[line]));
  if (problems.size() > kMostProblemLines)
    text += fmt::format("  - and {} more\n", problems.size() - kMostProblemLines);
  for (const std::string& line : decision_lines(*entry.run))
    text += line.starts_with(' ') ? fmt::format("    - {}\n", code(trimmed(line))) : fmt::format("  - {}\n", line);
  return text + fmt::format("  - rerun: {}\n", code(entry.scenario->rerun));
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

}  // namespace

std::string check_markdown(const CheckReport& report) {
  const std::vector<Group> groups = groups_of(report);
  std::string text =
      fmt::format("## lastseen check: {}\n\n{}\n", groups.empty() ? "passed" : "failed", report.headline());
  for (const std::string& note : report.notes()) text += fmt::format("\n{}\n", prose(note));
  for (size_t index = 0; index < groups.size(); ++index) {
    const std::string more = group_text(groups[index], (kMostBytes - text.size()) / (groups.size() - index));
    if (text.size() + more.size() > kMostBytes)
      return text +
             fmt::format("\nAnd {} more groups, which the JUnit and JSON reports list.\n", groups.size() - index);
    text += more;
  }
  return text;
}

}  // namespace lastseen
