#include "report/document/sections.h"
#include "study/suite/agreement.h"
#include "study/suite/summary_text.h"

namespace lastseen::report {
namespace {

Cell observed_cell(const MetricValue& value) {
  if (const auto* number = std::get_if<double>(&value)) return *number;
  return value == MetricValue() ? "none" : format_metric(value);
}

}  // namespace

Agreement agreement_of(std::span<const RunRow> runs) {
  Agreement agreement;
  for (const RunRow& run : runs) agreement.add(run.scenario, run.preset, run.figures.comparisons);
  return agreement;
}

void add_agreement(std::span<const RunRow> runs, Document& document) {
  constexpr size_t kMostRowsTold = 6;
  constexpr size_t kMostMissesListed = 2000;
  const Agreement agreement = agreement_of(runs);
  if (agreement.rows().empty()) return;

  Table totals{{"Agreement",
                "Runs, by how they compare with what was observed. A difference is lastseen's value less the game's."},
               {{"Preset"},
                {"Metric"},
                {"Runs"},
                {"Agree", Axis::Kind::Share},
                {"Only the game has one"},
                {"Only lastseen has one"},
                {"They differ"},
                {"Median difference"}}};
  const auto count = [](int runs_counted) { return Cell(static_cast<double>(runs_counted)); };
  for (const Agreement::Row& row : agreement.rows()) {
    if (totals.rows.size() < kMostRowsTold) document.findings.push_back(row.sentence());
    totals.rows.push_back({row.preset, std::string(row.metric->name), count(row.cases),
                           static_cast<double>(row.agreed) / row.cases, count(row.only_in_game), count(row.only_here),
                           count(row.differing), cell_of(row.median_difference())});
  }
  Table worst{{"Disagreements", "The worst first. Replays come in this order."},
              {{"Scenario"}, {"Preset"}, {"Metric"}, {"The game"}, {"lastseen"}, {"Difference"}}};
  for (const auto& [scenario, preset, each] : agreement.misses()) {
    if (worst.rows.size() == kMostMissesListed) break;
    worst.rows.push_back({scenario, preset, std::string(each.metric->name), observed_cell(each.game),
                          observed_cell(each.run), cell_of(each.difference())});
  }
  document.sections.emplace_back(Section{"Against the game", {totals}}).add(std::move(worst));
}

}  // namespace lastseen::report
