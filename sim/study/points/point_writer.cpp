#include "study/points/point_writer.h"

#include <fmt/compile.h>
#include <fmt/format.h>

#include "io/text/text.h"
#include "study/suite/summary_json.h"

namespace lastseen {
namespace {

using ColumnKind = CsvColumn::Kind;

WrittenJson written_counts(const Figures::Rows& rows, std::span<const std::string_view> names,
                           std::span<const double> counts) {
  std::string text = "{";
  for (const size_t row : rows)
    text.append(text.size() > 1 ? ",\"" : "\"").append(names[row]).append("\":").append(output_figure(counts[row]));
  return {text + '}'};
}

bool has_own_column(const Measure& measure) {
  return measure.kind != Measure::Kind::Rate && measure.kind != Measure::Kind::Mean;
}

std::string estimate_header(std::string_view name) { return fmt::format(",{0},{0}_n,{0}_low,{0}_high", name); }

std::string estimate_cells(const Estimate& estimate) {
  const std::string ends =
      estimate.interval ? output_figure(estimate.interval->low) + ',' + output_figure(estimate.interval->high) : ",";
  return ',' + output_figure(estimate.value) + ',' + output_figure(estimate.n) + ',' + ends;
}

void append_number(fmt::memory_buffer& cells, double number) {
  // Most figures are small counts, which are far quicker to write as such.
  if (!std::signbit(number) && number < 10 && number == std::floor(number))
    return cells.push_back(static_cast<char>('0' + static_cast<int>(number)));
  fmt::format_to(fmt::appender(cells), FMT_COMPILE("{}"), number);
}

}  // namespace

WrittenJson written_point(const PointResult& point, std::span<const Measure> extra, const Figures& figures,
                          bool numbered) {
  JsonMembers values;
  for (const PointResult::Value& value : point.values) values.emplace_back(value.key, value.json);
  JsonMembers members{{"point", numbered ? Json(point.point) : Json()},
                      {"preset", printable(point.preset)},
                      {"values", joined_object(values)},
                      {"error", text_or_null(printable(point.error))},
                      {"runs", point.runs}};
  members.reserve(3 * figures.rates.size() + 11);
  for (const size_t rate : figures.rates) put_estimate(members, rates()[rate].name, point.rates[rate]);
  JsonMembers measures;
  for (size_t index = 0; index < extra.size(); ++index)
    measures.emplace_back(extra[index].name, written_estimate(point.measured[index]));
  members.emplace_back("measures", joined_object(measures));
  members.emplace_back("outcomes", written_counts(figures.outcomes, kOutcomeNames, point.outcomes));
  members.emplace_back("stop_reasons", written_counts(figures.stop_reasons, kStopReasonNames, point.stop_reasons));
  members.emplace_back("miss_causes", written_counts(figures.miss_causes, kMissCauseNames, point.miss_causes));
  JsonMembers means;
  means.reserve(figures.means.size());
  for (const size_t mean : figures.means)
    means.emplace_back(mean_measures()[mean].name, written_estimate(point.means[mean], "mean"));
  members.emplace_back("means", joined_object(means));
  members.emplace_back("difference", WrittenJson());
  if (const auto& difference = point.difference) {
    JsonMembers differences{{"from", difference->from}};
    differences.reserve(3 * figures.rates.size() + 1);
    for (const size_t rate : figures.rates) put_estimate(differences, rates()[rate].name, difference->rates[rate]);
    members.back().value = joined_object(differences);
  }
  if (contains(figures.rates, kStrandRate)) members.emplace_back("by_enemy", by_enemy_json(point.by_enemy));
  return joined_object(members);
}

std::string csv_text(std::string_view text) {
  std::string cell = printable(text);
  if (const std::string_view start = trimmed(cell);
      !start.empty() && std::string_view("=+-@").find(start.front()) != std::string_view::npos)
    cell.insert(0, 1, '\'');
  // Where the list separator is a semicolon, a spreadsheet would start a new cell at one.
  if (cell.find_first_of(",\";") == std::string::npos) return cell;
  std::string quoted = "\"";
  for (const char letter : cell) quoted.append(letter == '"' ? 2 : 1, letter);
  return quoted + '"';
}

std::string csv_values(const PointResult& point, std::span<const std::string> keys) {
  std::string cells;
  for (const std::string& key : keys) {
    cells += ',';
    if (const auto* value = find_item(point.values, key, &PointResult::Value::key))
      cells += parse_number(value->text) ? value->text : csv_text(value->text);
  }
  return cells;
}

std::string runs_csv_header(std::span<const std::string> keys, const Figures& figures) {
  std::vector<std::string_view> names{"point", "scenario", "preset", "seed"};
  names.insert(names.end(), keys.begin(), keys.end());
  for (const CsvColumn& column : figures.run_columns) names.push_back(column.name);
  return join(names, ",") + '\n';
}

std::string runs_csv_row_end(const RunFigures* run, std::uint64_t digest, std::string_view error) {
  fmt::memory_buffer cells;
  for (const CsvColumn& column : all_figures().run_columns) {
    cells.push_back(',');
    if (run == nullptr) {
      if (column.kind == ColumnKind::Error) cells.append(csv_text(error));
    } else if (column.kind == ColumnKind::Metric) {
      if (const auto* number = std::get_if<double>(&run->values[column.row])) append_number(cells, *number);
      if (const auto* name = std::get_if<std::string_view>(&run->values[column.row])) cells.append(*name);
    } else if (column.kind == ColumnKind::Digest) {
      fmt::format_to(fmt::appender(cells), FMT_COMPILE("{:016x}"), digest);
    }
  }
  cells.push_back('\n');
  return fmt::to_string(cells);
}

std::string summary_csv_header(std::span<const std::string> keys, std::span<const Measure> extra,
                               const Figures& figures) {
  std::string header = "point,preset,";
  for (const std::string& key : keys) header += key + ',';
  header += "runs";
  for (const auto& [kind, name, row] : figures.summary_columns) {
    if (kind == ColumnKind::Measures) {
      for (const Measure& measure : extra) header += has_own_column(measure) ? estimate_header(measure.name) : "";
    } else if (kind == ColumnKind::Rate || kind == ColumnKind::Difference) {
      header += estimate_header(name);
    } else {
      header += kind == ColumnKind::Mean ? fmt::format(",{0}_mean,{0}_n", name) : fmt::format(",{}", name);
    }
  }
  return header + '\n';
}

std::string summary_csv_row(const PointResult& point, std::span<const std::string> keys, std::span<const Measure> extra,
                            const Figures& figures) {
  std::string cells =
      fmt::format("{},{}{},{}", point.point, csv_text(point.preset), csv_values(point, keys), point.runs);
  for (const auto& [kind, name, row] : figures.summary_columns) {
    if (kind == ColumnKind::Rate) cells += estimate_cells(point.rates[row]);
    if (kind == ColumnKind::Difference)
      cells += point.difference ? estimate_cells(point.difference->rates[row]) : ",,,,";
    if (kind == ColumnKind::Mean)
      cells += ',' + output_figure(point.means[row].value) + ',' + output_figure(point.means[row].n);
    if (kind == ColumnKind::Outcome) cells += ',' + output_figure(point.outcomes[row]);
    if (kind == ColumnKind::StopReason) cells += ',' + output_figure(point.stop_reasons[row]);
    if (kind == ColumnKind::Error) cells += ',' + csv_text(point.error);
    for (size_t index = 0; kind == ColumnKind::Measures && index < extra.size(); ++index)
      cells += has_own_column(extra[index]) ? estimate_cells(point.measured[index]) : "";
  }
  return cells + '\n';
}

}  // namespace lastseen
