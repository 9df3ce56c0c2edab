#include "study/points/figures.h"

#include "core/lists.h"
#include "io/text/text.h"
#include "run/miss_cause.h"

namespace lastseen {
namespace {

/// runs.csv takes the metrics and the digest from these, summary.csv all else and the metrics' means, and both the
/// error. Scripts count columns, so a new one goes last.
constexpr std::string_view kCsvColumns =
    "find_rate detect_rate find_rate_difference measures first_sight_s detection_s outcome sight_losses searches "
    "stop_reason search_s predictions predictions_checked checked_weight attempts inspections travel_m suspicion_s "
    "in_sight_s first_shot_s shots hits target_switches budget_wait_s miss_cause found held undecided escaped "
    "unnoticed InvalidTarget Reacquired EvidenceExpired TimeLimit InspectionLimit AttemptLimit TravelLimit "
    "NoEligibleGround NoUsefulViewpoint RunEnded digest error reacquire_rate no_step_find_rate quick_give_up_rate "
    "catch_rate ghost_rate arrive_rate reacquisitions give_ups finds_without_step quick_give_ups travel_needed_m "
    "extra_time_needed_s fate caught_s catches arrival_s players_with_goals arrivals ghosts agreement mismatch "
    "strand_rate unseen_s heist_s stranded";

}  // namespace

std::span<const FigureTable> figure_tables() {
  static const std::array<FigureTable, 5> tables{
      {{"metrics", &Figures::metrics, mapped(metrics(), &Metric::name)},
       {"rates", &Figures::rates, mapped(rates(), &Rate::name), {"find_rate", "detect_rate"}},
       {"miss_causes", &Figures::miss_causes, mapped(kMissCauseNames, std::identity()),
        split("outside_radius unreachable never_predicted not_worth_the_walk out_of_time out_of_travel "
              "out_of_inspections claimed moved_into_checked overlooked out_of_range out_of_cone occluded too_brief",
              ' ')},
       {"outcomes", &Figures::outcomes, mapped(kOutcomeNames, std::identity()),
        split("found held undecided escaped unnoticed", ' ')},
       {"stop_reasons", &Figures::stop_reasons, mapped(kStopReasonNames, std::identity()),
        split("InvalidTarget Reacquired EvidenceExpired TimeLimit InspectionLimit AttemptLimit TravelLimit "
              "NoEligibleGround NoUsefulViewpoint RunEnded",
              ' ')}}};
  return tables;
}

Figures with_columns(Figures figures) {
  using Kind = CsvColumn::Kind;
  for (const size_t metric : figures.metrics) {
    if (const auto mean = index_of(mean_measures(), &metrics()[metric], &Measure::metric))
      figures.means.push_back(*mean);
  }
  std::vector<CsvColumn> of_runs{{Kind::Digest, "digest"}, {Kind::Error, "error"}};
  std::vector<CsvColumn> of_summary{
      {Kind::Difference, "find_rate_difference", kFindRate}, {Kind::Measures, "measures"}, {Kind::Error, "error"}};
  for (const size_t row : figures.metrics) of_runs.push_back({Kind::Metric, metrics()[row].name, row});
  for (const size_t row : figures.means) of_summary.push_back({Kind::Mean, mean_measures()[row].name, row});
  for (const size_t row : figures.rates) of_summary.push_back({Kind::Rate, rates()[row].name, row});
  for (const size_t row : figures.outcomes) of_summary.push_back({Kind::Outcome, kOutcomeNames[row], row});
  for (const size_t row : figures.stop_reasons) of_summary.push_back({Kind::StopReason, kStopReasonNames[row], row});
  for (const std::string_view name : split(kCsvColumns, ' ')) {
    const auto is_named = [&](const CsvColumn& column) { return column.name == name; };
    std::ranges::copy_if(of_runs, std::back_inserter(figures.run_columns), is_named);
    std::ranges::copy_if(of_summary, std::back_inserter(figures.summary_columns), is_named);
  }
  return figures;
}

const Figures& all_figures() {
  static const Figures all = [] {
    Figures figures;
    for (const FigureTable& table : figure_tables()) {
      for (size_t row = 0; row < table.names.size(); ++row) (figures.*table.rows).push_back(row);
    }
    return with_columns(std::move(figures));
  }();
  return all;
}

}  // namespace lastseen
