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
  write_rates(json, point.rates);
  json.key("measures").open_object();
  for (size_t index = 0; index < extra.size(); ++index) write_measured(json, extra[index].name, point.measured[index]);
  json.close();
  write_counts(json, "outcomes", kOutcomeNames, point.outcomes);
  write_counts(json, "stop_reasons", kStopReasonNames, point.stop_reasons);
  write_counts(json, "miss_causes", kMissCauseNames, point.miss_causes);
  json.key("means").open_object();
  for (size_t index = 0; index < point.means.size(); ++index)
    write_measured(json, mean_measures()[index].name, point.means[index], "mean");
  json.close();
  if (difference) {
    write_difference(json, JsonWriter().count(difference->from).finish(), difference->rates);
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

}  // namespace lastseen
