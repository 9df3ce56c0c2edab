#include "study/points/point_writer.h"

#include "io/text/text.h"
#include "study/suite/result_writer.h"

namespace lastseen {

void write_point_figures(JsonWriter& json, const PointResult& point, const std::optional<PointDifference>& difference,
                         std::span<const Measure> extra) {
  json.key("preset").text(printable(point.preset)).key("values").open_object();
  for (const PointResult::Value& value : point.values) json.key(value.key).value(value.json);
  json.close().key("error");
  point.error.empty() ? json.null() : json.text(printable(point.error));
  json.key("runs").count(point.runs);
  write_estimate(json, "find_rate", point.find_rate());
  write_estimate(json, "detect_rate", point.detect_rate());
  json.key("measures").open_object();
  for (size_t index = 0; index < extra.size(); ++index) write_measured(json, extra[index].name, point.measured[index]);
  json.close();
  write_counts(json, "outcomes", kOutcomeNames, point.outcomes);
  write_counts(json, "stop_reasons", kStopReasonNames, point.stop_reasons);
  write_counts(json, "miss_causes", kMissCauseNames, point.miss_causes);
  json.key("means").open_object();
  for (size_t index = 2; index < point.standard.size(); ++index)
    write_measured(json, standard_measures()[index].name, point.standard[index], "mean");
  json.close();
  if (difference) {
    write_difference(json, JsonWriter().count(difference->from).finish(), difference->find_rate,
                     difference->detect_rate);
  } else {
    json.key("difference").null();
  }
}

WrittenJson written_point(const PointResult& point, const std::optional<PointDifference>& difference,
                          std::span<const Measure> extra) {
  JsonWriter json;
  write_point_figures(json.open_object().key("point").count(point.point), point, difference, extra);
  return json.finish();
}

void write_measured(JsonWriter& json, std::string_view name, const Estimate& estimate, std::string_view value_key) {
  json.key(name).open_object().key(value_key).figure(estimate.value).key("n").figure(estimate.n);
  write_interval(json.key("interval"), estimate);
  json.close();
}

}  // namespace lastseen
