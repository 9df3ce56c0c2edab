#include <fmt/format.h>

#include "report/document/sections.h"
#include "study/explain/words.h"

namespace lastseen::report {
namespace {

constexpr size_t kMostTableRows = 20000;
constexpr size_t kMostPresetsTold = 4;
/// These count from the run's start, and so say little of heists that start at different times.
const std::initializer_list<std::string_view> kRunTimes{"arrival_s",     "detection_s", "caught_s",
                                                        "first_sight_s", "suspicion_s", "first_shot_s"};

/// The runs of each preset, beside its summary.
struct Presets {
  std::vector<PresetSummary> summaries;
  std::vector<std::vector<const RunRow*>> runs;
  std::vector<std::string> warnings;

  explicit Presets(std::span<const RunRow> all) {
    Summary summary;
    for (const RunRow& run : all) summary.add(run.scenario, run.preset, run.figures);
    summaries = summary.presets();
    warnings = summary.warnings();
    runs.resize(summaries.size());
    for (const RunRow& run : all) {
      runs[static_cast<size_t>(std::ranges::find(summaries, run.preset, &PresetSummary::preset) - summaries.begin())]
          .push_back(&run);
    }
  }
  size_t size() const { return summaries.size(); }
  bool have_goals() const { return std::ranges::any_of(summaries, &PresetSummary::has_goals); }
  /// Whether its times can count from each player's own start, which older results did not record.
  bool have_own_times() const {
    return std::ranges::any_of(summaries, [](const PresetSummary& each) { return each.rates[kStrandRate].n > 0; });
  }
};

/// Rows that count nothing are left out.
Shares shares_of(const Presets& presets, Heading heading, std::string_view metric) {
  Shares shares{std::move(heading), mapped(presets.summaries, &PresetSummary::preset)};
  const std::span<const std::string_view> names = find_metric(metric)->names;
  for (size_t name = 0; name < names.size(); ++name) {
    Shares::Row row{std::string(names[name]), meaning_of(names[name])};
    for (size_t preset = 0; preset < presets.size(); ++preset) {
      const auto has_it = [&](const RunRow* run) { return run->metric(metric) == MetricValue(names[name]); };
      row.counts.push_back(metric == "outcome"
                               ? presets.summaries[preset].outcomes[name]
                               : static_cast<double>(std::ranges::count_if(presets.runs[preset], has_it)));
    }
    if (std::ranges::max(row.counts) > 0) shares.rows.push_back(std::move(row));
  }
  return shares;
}

/// A bin's width: 1, 2 or 5 times a power of ten, from `least` up.
double bin_width(double extent, double least) {
  constexpr double kMostBins = 24;
  for (double power = least;; power *= 10) {
    for (const double factor : {1, 2, 5}) {
      if (extent < kMostBins * factor * power) return factor * power;
    }
  }
}

std::optional<Histograms> histograms_of(const Presets& presets, Heading heading, std::string_view metric) {
  std::vector<std::vector<double>> values(presets.size());
  std::optional<double> most;
  for (size_t preset = 0; preset < presets.size(); ++preset) {
    for (const RunRow* run : presets.runs[preset]) {
      const auto* number = std::get_if<double>(&run->metric(metric));
      if (number != nullptr) most = std::max(most.value_or(0), values[preset].emplace_back(*number));
    }
    std::ranges::sort(values[preset]);
  }
  if (!most) return std::nullopt;
  const Axis axis = axis_of(metric);
  const bool count = find_metric(metric)->type == MetricType::Count;
  const double step = bin_width(*most, count ? 1 : axis.kind == Axis::Kind::Share ? 0.1 : 0.01);
  // A count's bar stands over its number, and a whole share is in the last bar of the shares.
  Histograms block{std::move(heading), axis, count && step == 1 ? -0.5 : 0, step};
  const auto bin_of = [&](double value) {
    const double place = axis.kind == Axis::Kind::Share ? std::min(value, 0.9999) : value;
    return static_cast<size_t>(place / step + kRounding);
  };
  for (size_t preset = 0; preset < presets.size(); ++preset) {
    Histograms::Series series{presets.summaries[preset].preset,
                              std::vector<int>(std::max<size_t>(10, bin_of(*most) + 1))};
    for (const double value : values[preset]) ++series.counts[bin_of(value)];
    if (!values[preset].empty()) series.median = quantile_of(values[preset], 0.5);
    block.series.push_back(std::move(series));
  }
  return block;
}

Section rates_section(const Presets& presets) {
  const std::string paired =
      fmt::format("Less that of {}, on the same scenarios. An interval that holds zero shows no clear difference.",
                  presets.summaries.front().preset);
  Section section{"Rates"};
  for (const size_t index : rates_as_shown()) {
    const Rate& rate = rates()[index];
    std::string title = as_sentence(std::string(rate.words));
    title.pop_back();
    Intervals own{{title, fmt::format("{} Bars are 95% intervals.", rate.help)}, axis_of(rate.name)};
    Intervals more{{fmt::format("Paired difference in {}", rate.words), paired},
                   {std::string(rate.name), Axis::Kind::Points}};
    for (size_t preset = 0; preset < presets.size(); ++preset) {
      const PresetSummary& summary = presets.summaries[preset];
      own.rows.push_back({summary.preset, summary.rates[index], preset});
      if (preset > 0) more.rows.push_back({summary.preset, summary.differences[index], preset});
    }
    if (std::ranges::any_of(own.rows, [&](const Intervals::Row& row) { return rate.worth_showing(row.estimate); }))
      section.blocks.emplace_back(std::move(own));
    // Presets that differ only in their search detect the same players.
    const auto differs = [&](const Intervals::Row& row) {
      return index == kFindRate || row.estimate.value.value_or(0) != 0 ||
             (row.estimate.interval && row.estimate.interval->high != 0);
    };
    if (rate.role <= Rate::Role::Goal && std::ranges::any_of(more.rows, differs))
      section.blocks.emplace_back(std::move(more));
  }
  return section;
}

Section distributions_section(const Presets& presets) {
  constexpr std::array<std::array<const char*, 3>, 8> kShown{{
      {"heist_s", "Heist time", "From the player's own start to its last goal, or to its catch."},
      {"unseen_s", "Time unseen", "From the player's own start to its first detection."},
      {"arrival_s", "Arrival time", "From the run's start to the last goal."},
      {"detection_s", "Detection time", "From the run's start to the first detection."},
      {"caught_s", "Time to the catch", "From the run's start to the first catch."},
      {"search_s", "Search time", "The length of each run's last search."},
      {"predictions_checked", "Checked guesses",
       "By the last search. One that finds the player on its way checks none."},
      {"checked_weight", "Checked weight", "The checked guesses' share of the weight of all that it made."},
  }};
  Section section{"Distributions"};
  for (const auto& [metric, title, caption] : kShown) {
    if (presets.have_own_times() ? is_one_of(metric, kRunTimes) : is_one_of(metric, {"heist_s", "unseen_s"})) continue;
    if (auto block = histograms_of(presets, {title, caption}, metric)) section.blocks.emplace_back(std::move(*block));
  }
  return section;
}

Section runs_section(std::span<const RunRow> runs, const Presets& presets) {
  Table means{{"Means", "Each over the runs in which the metric has a value."}, {{"Metric"}}};
  for (const PresetSummary& summary : presets.summaries) means.columns.push_back({summary.preset});
  for (size_t metric = 0; metric < metrics().size(); ++metric) {
    if (std::ranges::all_of(presets.summaries,
                            [&](const PresetSummary& each) { return each.means[metric].sum == 0; }) ||
        (presets.have_own_times() && is_one_of(metrics()[metric].name, kRunTimes)))
      continue;
    means.rows.push_back({std::string(metrics()[metric].name)});
    for (const PresetSummary& summary : presets.summaries)
      means.rows.back().push_back(cell_of(summary.means[metric].mean()));
  }

  std::vector<std::string> columns{"outcome",  "stop_reason",         "miss_cause", "detection_s",
                                   "search_s", "predictions_checked", "travel_m"};
  if (presets.have_own_times()) {
    std::erase(columns, "detection_s");
    columns.insert(columns.begin(), {"fate", "heist_s", "unseen_s"});
  } else if (presets.have_goals()) {
    columns.insert(columns.begin(), {"fate", "arrival_s"});
  }
  Table table{{"Every run", "Click a heading to sort."}, {{"Scenario"}, {"Preset"}}};
  if (runs.size() > kMostTableRows)
    table.heading = {"Runs", fmt::format("The first {} of {}.", kMostTableRows, runs.size())};
  for (const std::string& metric : columns) table.columns.push_back({metric});
  for (const RunRow& run : at_most(kMostTableRows, runs)) {
    std::vector<Cell>& row = table.rows.emplace_back(std::vector<Cell>{run.scenario, run.preset});
    for (const std::string& metric : columns) {
      const MetricValue& value = run.metric(metric);
      const auto* name = std::get_if<std::string_view>(&value);
      const auto* number = std::get_if<double>(&value);
      row.push_back(name != nullptr ? Cell(std::string(*name)) : number != nullptr ? Cell(*number) : Cell());
    }
  }
  return {"Runs", {std::move(means), std::move(table)}, false};
}

double hits_of(const Estimate& rate) { return std::round(rate.value.value_or(0) * rate.n); }

std::string rate_finding(std::span<const PresetSummary> presets) {
  std::vector<std::string> parts;
  for (const PresetSummary& each : presets) {
    const Estimate& found = each.rates[kFindRate];
    if (found.n == 0) continue;
    parts.push_back(fmt::format("{} finds {} ({} of {})", each.preset, figure_text(found.value, axis_of("find_rate")),
                                hits_of(found), found.n));
  }
  if (parts.empty()) return "No player was found or escaped, so there is no find rate.";
  parts.resize(std::min(parts.size(), 2 * kMostPresetsTold));
  return fmt::format("Of the players who broke sight, {}.", listed(parts));
}

std::string heist_finding(const PresetSummary& summary) {
  const Estimate& ghosts = summary.rates[kGhostRate];
  const auto share = [&](RateIndex rate) {
    return figure_text(summary.rates[rate].value, axis_of(rates()[rate].name));
  };
  return fmt::format(
      "With {}, {} of the players with a goal get through undetected ({} of {}), and {} arrive at all{}{}.",
      summary.preset, share(kGhostRate), hits_of(ghosts), ghosts.n, share(kArriveRate),
      summary.rates[kCatchRate].value > 0 ? fmt::format("; {} of all players are caught", share(kCatchRate)) : "",
      summary.rates[kStrandRate].value > 0 ? fmt::format("; {} are stranded", share(kStrandRate)) : "");
}

/// What players would see that the find rate hides.
void add_symptoms(const PresetSummary& summary, std::span<const RunRow* const> runs, Document& document) {
  if (const Estimate& idle = summary.rates[kNoStepFindRate]; hits_of(idle) > 0) {
    document.add_finding(
        "{} took no step in {} of its finds ({} of {}): the player was seen again from where it stood.", summary.preset,
        figure_text(idle.value, axis_of(rates()[kNoStepFindRate].name)), hits_of(idle), figure_text(idle.n, {}));
  }
  std::vector<double> needed;
  std::vector<double> extra_s;
  for (const RunRow* run : runs) {
    if (const auto* seconds = std::get_if<double>(&run->metric("extra_time_needed_s"));
        seconds != nullptr && *seconds > 0)
      extra_s.push_back(*seconds);
    if (const auto* metres = std::get_if<double>(&run->metric("travel_needed_m"))) needed.push_back(*metres);
  }
  if (needed.empty()) return;
  std::ranges::sort(needed);
  document.add_finding(
      "In {} of {}, too little travel was left. To go on it needed a search.max_travel_m of {:.1f} m{}.",
      counted(needed.size(), "miss", "misses"), summary.preset, quantile_of(needed, 0.5),
      needed.size() > 1 ? fmt::format(" in the median, and {:.1f} m at most", needed.back()) : "");
  if (extra_s.empty()) return;
  document.findings.back() += fmt::format(
      " In {} the walk also needed up to {:.1f} s more, so raise search.max_time_s and perception.retention_s too.",
      counted(extra_s.size(), "miss", "misses"), std::ceil(10 * std::ranges::max(extra_s)) / 10);
}

std::string difference_finding(const std::string& first, const PresetSummary& other, RateIndex rate) {
  const Estimate& difference = other.differences[rate];
  const Axis points{"", Axis::Kind::Points};
  // Fewer scenarios all lean one way by chance more often than one time in twenty, and resampling them shows no spread.
  constexpr double kLeastScenarios = 6;
  const bool clear = difference.n >= kLeastScenarios && (difference.interval->low > 0 || difference.interval->high < 0);
  const std::string figures =
      fmt::format("{} points on the same scenarios (95% interval {} to {})", figure_text(difference.value, points),
                  figure_text(difference.interval->low, points), figure_text(difference.interval->high, points));
  if (!clear)
    return fmt::format("These runs show no clear difference between {} and {}: {}.", other.preset, first, figures);
  const std::string_view more = *difference.value > 0 ? "more" : "fewer";
  return rate == kFindRate
             ? fmt::format("{} finds {} than {}: {}.", other.preset, more, first, figures)
             : fmt::format("With {}, {} get through undetected than with {}: {}.", other.preset, more, first, figures);
}

void add_findings(const Presets& presets, const Shares& causes, Document& document) {
  const std::span<const PresetSummary> told = at_most(kMostPresetsTold, presets.summaries);
  const RateIndex lead = presets.have_goals() ? kGhostRate : kFindRate;
  for (const PresetSummary& each : told) {
    if (each.rates[kGhostRate].n > 0) document.findings.push_back(heist_finding(each));
  }
  if (lead == kFindRate) document.findings.push_back(rate_finding(presets.summaries));
  for (const PresetSummary& other : told.subspan(1)) {
    if (other.differences[lead].interval)
      document.findings.push_back(difference_finding(told.front().preset, other, lead));
  }
  if (lead != kFindRate &&
      std::ranges::any_of(told, [](const PresetSummary& each) { return each.rates[kFindRate].n > 0; }))
    document.findings.push_back(rate_finding(presets.summaries));
  for (size_t preset = 0; preset < told.size() && !causes.rows.empty() && lead == kFindRate; ++preset) {
    const auto count_of = [&](const Shares::Row& row) { return row.counts[preset]; };
    const Shares::Row& commonest = *std::ranges::max_element(causes.rows, {}, count_of);
    double misses = 0;
    for (const Shares::Row& row : causes.rows) misses += count_of(row);
    if (misses == 0) continue;
    document.add_finding("When {} misses, most often {} ({} of {}).", told[preset].preset, commonest.help,
                         count_of(commonest), counted(misses, "miss", "misses"));
  }
  for (size_t preset = 0; preset < told.size(); ++preset) add_symptoms(told[preset], presets.runs[preset], document);
  const auto give_ups = [](const PresetSummary& each) {
    return QuickGiveUps{each.preset, each.rates[kQuickGiveUpRate]};
  };
  add_quick_give_ups(mapped(told, give_ups), document);
  if (told.size() < presets.size()) {
    document.add_finding("These findings compare the first {} of {} presets; the charts have all.", told.size(),
                         presets.size());
  }

  std::ranges::transform(presets.warnings, std::back_inserter(document.warnings), as_sentence);
  constexpr double kFewPlayers = 30;
  double cut_short = 0;
  double most_players = 0;
  for (const PresetSummary& each : presets.summaries) {
    cut_short += each.stop_reasons[static_cast<size_t>(StopReason::RunEnded)];
    most_players = std::max(most_players, each.rates[lead].n);
  }
  if (cut_short > 0 && lead == kFindRate) {
    document.warnings.push_back(fmt::format(
        "{} ended during a search, and the find rate leaves out such a player if nobody sees them. Raise duration_s.",
        counted(cut_short, "run")));
  }
  if (most_players > 0 && most_players < kFewPlayers) {
    document.warnings.push_back(
        fmt::format("No {} rests on more than {}, so the intervals are wide. {}", rates()[lead].words,
                    counted(most_players, "player"),
                    lead == kFindRate ? "The generate command makes more scenarios." : "Play more with --heists."));
  }
}

}  // namespace

void add_runs(std::span<const RunRow> runs, Document& document) {
  const Presets presets(runs);
  const Shares causes = shares_of(presets, miss_causes_heading(), "miss_cause");
  add_agreement(runs, document);
  // Enemies that move as recorded never search, so there is nothing to find of their searches.
  const auto only_compares = [](const RunRow& run) {
    return !run.figures.comparisons.empty() && run.metric("searches") == MetricValue(0.0);
  };
  if (presets.have_goals() || !std::ranges::all_of(runs, only_compares)) add_findings(presets, causes, document);
  Section why{"Stops and misses"};
  if (presets.have_goals())
    why.blocks.emplace_back(shares_of(presets, {"Fates", "Runs, by what became of their players."}, "fate"));
  why.add(shares_of(presets, stop_reasons_heading(), "stop_reason"));
  why.add(causes);
  why.add(shares_of(presets, {"Outcomes", "Players, by how their run ended."}, "outcome"));
  for (const Section& section :
       {rates_section(presets), distributions_section(presets), why, runs_section(runs, presets)})
    document.add(section);
}

}  // namespace lastseen::report
