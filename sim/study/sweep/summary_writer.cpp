#include "study/sweep/summary_writer.h"

#include <fmt/format.h>

#include "io/text/table.h"
#include "io/text/text.h"
#include "study/points/point_writer.h"
#include "study/points/study_json.h"
#include "study/suite/summary_json.h"
#include "study/suite/summary_text.h"

namespace lastseen {
namespace {

constexpr size_t kMostRowsShown = 40;
constexpr size_t kExtremesShown = 5;
constexpr size_t kMostKeysShown = 6;

std::string index_text(const Estimate& index) {
  if (!index.interval) return format_figure(index.value);
  return fmt::format("{} ({} to {})", format_figure(index.value), format_figure(index.interval->low),
                     format_figure(index.interval->high));
}

std::string importance_table(std::span<const AxisImportance> importance, const Manifest& manifest) {
  const std::string& measure = manifest.request.measure.name;
  std::string text;
  for (; !importance.empty(); importance = importance.subspan(manifest.request.axes.size())) {
    const AxisImportance& first = importance.front();
    text +=
        first.indices.total.value
            ? fmt::format("{} matters most to the {} of {}.\n\n", first.axis, measure, printable(first.preset))
            : fmt::format("The {} of {} does not vary, so no key matters to it.\n\n", measure, printable(first.preset));
    TextTable table({"key", "total effect (95%)", "effect alone (95%)", "samples"});
    for (const AxisImportance& each : importance.first(manifest.request.axes.size()))
      table.add({each.axis, index_text(each.indices.total), index_text(each.indices.first_order),
                 format_number(each.indices.total.n)});
    text += table.text() + '\n';
  }
  return text;
}

WrittenJson written_importance(const AxisImportance& each) {
  JsonMembers members{{"preset", each.preset}, {"key", each.axis}};
  put_estimate(members, "first_order", each.indices.first_order);
  put_estimate(members, "total", each.indices.total);
  return joined_object(members);
}

}  // namespace

SummaryWriter::SummaryWriter(const Manifest& manifest, const std::filesystem::path& folder, JsonSink also_json)
    : manifest_(manifest), also_json_(std::move(also_json)), findings_(manifest) {
  if (!folder.empty()) {
    csv_.emplace(folder / kSummaryTableName)
        .write(summary_csv_header(manifest.keys, {&manifest.request.measure, 1}, *manifest.figures));
    json_.emplace(folder / kSummaryName);
  }
  Json head = summary_head_json(manifest);
  head.update({{"samples", manifest.request.samples}, {"measure", manifest.request.measure.name}});
  // The file stays open after these members, for the points and what follows them.
  const std::string start = study_file_text(study_members(head));
  write_json(start.substr(0, start.rfind('}')) + ",\n\"points\":[\n");
}

void SummaryWriter::write_json(std::string_view text) {
  if (json_) json_->write(text);
  if (also_json_) also_json_(text);
}

void SummaryWriter::add(PointResult point) {
  const std::span<const Measure> measures(&manifest_.request.measure, 1);
  differences_.set(point);
  findings_.add(point);
  if (csv_) csv_->write(summary_csv_row(point, manifest_.keys, measures, *manifest_.figures));
  if (json_ || also_json_)
    write_json(std::exchange(separator_, ",\n") + written_point(point, measures, *manifest_.figures).text);
  point.by_scenario.clear();
  keep_for_table(std::move(point));
}

void SummaryWriter::keep_for_table(PointResult point) {
  const auto value_of = [](const PointResult& each) { return *each.measured.front().value; };
  const auto rank = [&](std::vector<PointResult>& points, auto before) {
    const auto place = std::ranges::upper_bound(points, value_of(point), before, value_of);
    if (place - points.begin() < std::ssize(points) || points.size() < kExtremesShown) points.insert(place, point);
    if (points.size() > kExtremesShown) points.pop_back();
  };
  if (point.measured.front().value) {
    rank(highest_, std::greater());
    rank(lowest_, std::less());
  }
  if (manifest_.points <= kMostRowsShown) shown_.push_back(std::move(point));
}

std::string SummaryWriter::headline() const {
  const std::string& measure = manifest_.request.measure.name;
  if (highest_.empty()) return fmt::format("No point has a {}: no run gave one.\n", measure);
  const PointResult& low = lowest_.front();
  const PointResult& high = highest_.front();
  const auto where = [&](const PointResult& point) {
    std::string text = manifest_.preset_labels.size() > 1 ? printable(point.preset) : "";
    if (!point.values.empty() && point.values.size() <= kMostKeysShown)
      text += (text.empty() ? "" : " ") + values_text(point);
    return fmt::format("{} at point {}{}", format_figure(point.measured.front().value), point.point,
                       text.empty() ? "" : " (" + text + ')');
  };
  if (low.measured.front().value == high.measured.front().value)
    return fmt::format("{} is {} at every point that has one.\n", measure, format_figure(low.measured.front().value));
  return fmt::format("{} is highest, {},\nand lowest, {}.\n", measure, where(high), where(low));
}

std::string SummaryWriter::points_table() const {
  const std::string& measure = manifest_.request.measure.name;
  const std::span<const std::string> keys =
      std::span(manifest_.keys).first(manifest_.keys.size() <= kMostKeysShown ? manifest_.keys.size() : 0);
  const Measure& asked = manifest_.request.measure;
  const bool paired = asked.kind == Measure::Kind::Rate;
  std::vector<std::string> header{"point", "preset"};
  header.insert(header.end(), keys.begin(), keys.end());
  header.push_back(measure + " (95%)");
  if (paired) header.emplace_back("difference from first");
  std::vector<size_t> others;
  for (const size_t rate : manifest_.figures->rates) {
    if (!rates()[rate].stands_beside(paired && rates()[asked.rate].role == Rate::Role::Goal) ||
        rates()[rate].name == measure)
      continue;
    others.push_back(rate);
    header.emplace_back(rates()[rate].name);
  }
  TextTable table(header);
  const auto add = [&](const PointResult& point) {
    std::vector<std::string> cells{std::to_string(point.point), point.preset};
    for (const std::string& key : keys) {
      const auto value = std::ranges::find(point.values, key, &PointResult::Value::key);
      cells.push_back(value != point.values.end() ? value->text : "");
    }
    if (point.error.empty()) {
      cells.push_back(format_estimate(point.measured.front()));
      if (paired) cells.push_back(point.difference ? format_estimate(point.difference->rates[asked.rate], true) : "");
      for (const size_t rate : others) cells.push_back(format_figure(point.rates[rate].value));
    } else {
      cells.emplace_back("not a valid preset");
    }
    cells.resize(header.size());
    table.add(cells);
  };
  if (!shown_.empty()) {
    std::ranges::for_each(shown_, add);
    return table.text();
  }
  std::ranges::for_each(highest_, add);
  // Among equals, or where few points have a value, a point can be in both.
  std::for_each(lowest_.rbegin(), lowest_.rend(), [&](const PointResult& point) {
    if (!contains(highest_, point.point, &PointResult::point)) add(point);
  });
  return fmt::format("The highest and lowest of {} points:\n", manifest_.points) + table.text();
}

SweepAnswer SummaryWriter::finish(const CheckpointEnd& end) {
  const std::vector<AxisImportance> importance = findings_.importance();
  SweepAnswer answer{importance_table(importance, manifest_) + headline() + '\n' + points_table(),
                     findings_.warnings(end)};
  const JsonMembers last{
      {"importance", importance.empty() ? WrittenJson() : by_line(mapped(importance, written_importance))},
      {"warnings", answer.warnings}};
  write_json("\n],\n" + study_file_text(last).substr(1));
  if (csv_) csv_->finish();
  if (json_) json_->finish();
  return answer;
}

void SummaryWriter::commit() {
  if (csv_) csv_->commit();
  if (json_) json_->commit();
}

}  // namespace lastseen
