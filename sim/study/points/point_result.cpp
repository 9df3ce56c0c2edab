#include "study/points/point_result.h"

#include <fmt/compile.h>
#include <fmt/format.h>

#include "io/text/hash.h"
#include "io/text/text.h"
#include "study/suite/summary_json.h"

namespace lastseen {
namespace {

bool is_standard(const Measure& measure) {
  return std::ranges::find(standard_measures(), measure.name, &Measure::name) != standard_measures().end();
}

std::string json_string(std::string_view text) {
  std::string quoted = "\"";
  for (const char letter : printable(text)) {
    if (letter == '"' || letter == '\\') quoted += '\\';
    quoted += letter;
  }
  return quoted + '"';
}

std::string estimate_json(std::string_view name, std::string_view value_name, const Estimate& estimate) {
  return fmt::format(FMT_COMPILE(R"("{}":{{"{}":{},"n":{},"interval":{}}})"), name, value_name,
                     output_figure(estimate.value, "null"), output_figure(estimate.n), interval_json(estimate));
}

std::string estimate_header(std::string_view name) { return fmt::format(",{0},{0}_n,{0}_low,{0}_high", name); }

std::string estimate_cells(const Estimate& estimate) {
  const std::string ends =
      estimate.interval ? output_figure(estimate.interval->low) + ',' + output_figure(estimate.interval->high) : ",";
  return ',' + output_figure(estimate.value) + ',' + output_figure(estimate.n) + ',' + ends;
}

std::string key_columns(std::span<const std::string> keys) {
  std::string text;
  for (const std::string& key : keys) text += ',' + key;
  return text;
}

}  // namespace

std::optional<PointDifference> DifferenceFromFirst::of(const PointResult& point) {
  if (!point.error.empty()) return std::nullopt;
  if (!first_) {
    first_ = point;
    return std::nullopt;
  }
  PointDifference difference{first_->point, jackknife_difference(first_->found, point.found),
                             jackknife_difference(first_->noticed, point.noticed)};
  for (Estimate* rate : {&difference.find_rate, &difference.detect_rate}) {
    if (rate->interval)
      rate->interval = Interval{std::max(-1.0, rate->interval->low), std::min(1.0, rate->interval->high)};
  }
  return difference;
}

std::uint64_t hash_rows(std::uint64_t hash, std::string_view rows) {
  while (!rows.empty()) {
    const size_t length = std::min(rows.find('\n'), rows.size() - 1) + 1;
    hash = hash_bytes(rows.substr(0, length), hash);
    rows.remove_prefix(length);
  }
  return hash;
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
    const auto value = std::ranges::find(point.values, key, &PointResult::Value::key);
    if (value != point.values.end()) cells += parse_number(value->text) ? value->text : csv_text(value->text);
  }
  return cells;
}

std::string runs_csv_header(std::span<const std::string> keys) {
  std::string header = "point,scenario,preset,seed" + key_columns(keys);
  for (const Metric& metric : metrics()) header += fmt::format(",{}", metric.name);
  return header + ",digest,error\n";
}

std::string summary_csv_header(std::span<const std::string> keys, std::span<const Measure> extra) {
  std::string header = "point,preset" + key_columns(keys) + ",runs" + estimate_header("find_rate") +
                       estimate_header("detect_rate") + estimate_header("find_rate_difference");
  for (const Measure& measure : extra) {
    if (!is_standard(measure)) header += estimate_header(measure.name);
  }
  for (const Measure& mean : standard_measures().subspan(2)) header += fmt::format(",{0}_mean,{0}_n", mean.name);
  return header + fmt::format(",{},{},error\n", fmt::join(kOutcomeNames, ","), fmt::join(kStopReasonNames, ","));
}

std::string summary_csv_row(const PointResult& point, const std::optional<PointDifference>& difference,
                            std::span<const std::string> keys, std::span<const Measure> extra) {
  std::string row =
      fmt::format("{},{}{},{}", point.point, csv_text(point.preset), csv_values(point, keys), point.runs) +
      estimate_cells(point.find_rate()) + estimate_cells(point.detect_rate()) +
      (difference ? estimate_cells(difference->find_rate) : ",,,,");
  for (size_t index = 0; index < extra.size(); ++index) {
    if (!is_standard(extra[index])) row += estimate_cells(point.measured[index]);
  }
  for (const Estimate& mean : std::span(point.standard).subspan(2))
    row += ',' + output_figure(mean.value) + ',' + output_figure(mean.n);
  for (const double count : point.outcomes) row += ',' + output_figure(count);
  for (const double count : point.stop_reasons) row += ',' + output_figure(count);
  return row + ',' + csv_text(point.error) + '\n';
}

std::string point_json_text(const PointResult& point, const std::optional<PointDifference>& difference,
                            std::span<const Measure> extra) {
  std::vector<std::string> values;
  values.reserve(point.values.size());
  for (const PointResult::Value& value : point.values) values.push_back(json_string(value.key) + ':' + value.json);
  std::vector<std::string> means;
  for (size_t index = 2; index < point.standard.size(); ++index)
    means.push_back(estimate_json(standard_measures()[index].name, "mean", point.standard[index]));
  std::vector<std::string> measures;
  for (size_t index = 0; index < extra.size(); ++index)
    measures.push_back(estimate_json(extra[index].name, "value", point.measured[index]));
  const std::string paired =
      difference ? difference_json(std::to_string(difference->from), difference->find_rate, difference->detect_rate)
                 : "null";
  return fmt::format(R"({{"point":{},"preset":{},"values":{{{}}},"error":{},"runs":{},{},{},"measures":{{{}}},)"
                     R"("outcomes":{},"stop_reasons":{},"miss_causes":{},"means":{{{}}},"difference":{}}})",
                     point.point, json_string(point.preset), fmt::join(values, ","),
                     point.error.empty() ? "null" : json_string(point.error), point.runs,
                     estimate_fields("find_rate", point.find_rate()),
                     estimate_fields("detect_rate", point.detect_rate()), fmt::join(measures, ","),
                     counts_json(kOutcomeNames, point.outcomes), counts_json(kStopReasonNames, point.stop_reasons),
                     counts_json(kMissCauseNames, point.miss_causes), fmt::join(means, ","), paired);
}

std::string values_text(const PointResult& point) {
  std::string text;
  for (const PointResult::Value& value : point.values) text += (text.empty() ? "" : " ") + value.key + '=' + value.text;
  return text;
}

}  // namespace lastseen
