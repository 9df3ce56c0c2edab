#include <fmt/format.h>

#include "io/json/json.h"
#include "io/text/table.h"
#include "io/text/text.h"
#include "study/validate/validation.h"

namespace lastseen {
namespace {

std::string verdict_of(const Diagnostics& diagnostics) {
  const std::vector<Diagnostic> all = diagnostics.sorted();
  const std::ptrdiff_t warnings = std::ranges::count_if(all, &Diagnostic::warning);
  return (diagnostics.failed() ? counted(std::ssize(all) - warnings, "mistake") : "ok") +
         (warnings > 0 ? ", " + counted(warnings, "warning") : "");
}

std::string recordings_text(const Validation& file) {
  const auto decimals = [](std::optional<double> value) { return value ? fmt::format("{:.2f}", *value) : "-"; };
  std::string text;
  for (auto first = file.recordings.begin(); first != file.recordings.end();) {
    TextTable table({"player", "samples", "duration_s", "median_mps", "p95_mps", "max_mps", "off_floor", "jumps",
                     "despawns", "shots"});
    auto each = first;
    for (; each != file.recordings.end() && each->file == first->file && each->columns == first->columns; ++each) {
      table.add({each->player, std::to_string(each->samples), decimals(each->duration_s),
                 decimals(each->median_speed_mps), decimals(each->p95_speed_mps), decimals(each->max_speed_mps),
                 each->off_floor ? fmt::format("{:.1f}%", *each->off_floor * 100) : "-", std::to_string(each->jumps),
                 std::to_string(each->despawns), std::to_string(each->shots)});
    }
    text += fmt::format(
        "\n{}\n{}",
        printable(fmt::format("{}: {} read as {}", file.path.generic_string(), first->file, first->columns)),
        table.text());
    first = each;
  }
  return text;
}

Json messages_json(const Diagnostics& diagnostics, bool warnings) {
  Json list = Json::array();
  for (const Diagnostic& each : diagnostics.sorted()) {
    if (each.warning != warnings) continue;
    const bool has_line = each.place.line > 0;
    list.push_back({{"file", each.place.at(0, 0).text()},
                    {"line", has_line ? Json(each.place.line) : Json()},
                    {"column", has_line ? Json(each.place.column) : Json()},
                    {"message", each.message}});
  }
  return list;
}

Json recording_json(const RecordingFigures& figures) {
  return {{"player", figures.player},
          {"file", figures.file},
          {"samples", figures.samples},
          {"duration_s", number_json(figures.duration_s)},
          {"median_speed_mps", number_json(figures.median_speed_mps)},
          {"p95_speed_mps", number_json(figures.p95_speed_mps)},
          {"max_speed_mps", number_json(figures.max_speed_mps)},
          {"off_floor", number_json(figures.off_floor)},
          {"jumps", figures.jumps},
          {"despawns", figures.despawns},
          {"shots", figures.shots}};
}

Json file_json(const Validation& file) {
  return {{"file", file.path.generic_string()},
          {"kind", file.kind},
          {"valid", !file.diagnostics.failed()},
          {"errors", messages_json(file.diagnostics, false)},
          {"warnings", messages_json(file.diagnostics, true)},
          {"recordings", list_of(file.recordings, recording_json)}};
}

}  // namespace

std::string validation_text(std::span<const Validation> files) {
  TextTable table({"file", "kind", "result"});
  std::string recordings;
  constexpr size_t kMostListed = 40;
  size_t unlisted = 0;
  for (const Validation& file : files) {
    std::string verdict = verdict_of(file.diagnostics);
    if (files.size() > kMostListed && verdict == "ok") {
      ++unlisted;
    } else {
      table.add({file.path.generic_string(), std::string(file.kind), std::move(verdict)});
    }
    recordings += recordings_text(file);
  }
  if (files.empty()) return "";
  if (unlisted == files.size()) return fmt::format("All {} files are ok.\n{}", unlisted, recordings);
  if (unlisted > 0) table.add({counted(unlisted, "other"), "", "ok"});
  return table.text() + recordings;
}

std::string validation_json_text(std::span<const Validation> files, const Diagnostics& diagnostics) {
  const auto is_valid = [](const Validation& file) { return !file.diagnostics.failed(); };
  const Json json{{"format", kFormatVersion},
                  {"valid", !diagnostics.failed() && std::ranges::all_of(files, is_valid)},
                  {"errors", messages_json(diagnostics, false)},
                  {"files", list_of(files, file_json)}};
  return dump(json, 2) + '\n';
}

}  // namespace lastseen
