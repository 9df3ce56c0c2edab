#include "io/recording/order.h"

#include <fmt/format.h>

#include <map>

#include "io/recording/names.h"

namespace lastseen {
namespace {

double length_of(std::span<const RecordedSample> samples) {
  double metres = 0;
  for (size_t index = 1; index < samples.size(); ++index) metres += distance(samples[index - 1].at, samples[index].at);
  return metres;
}

/// Whether the samples keep changing between the column's values, and make far shorter paths when parted by them.
bool parts_players(std::span<const RecordedSample> samples, const RecordingTable& table, size_t column) {
  std::map<std::string_view, Vec3> last_at;
  std::string_view last_value;
  double parted_m = 0;
  size_t returns = 0;
  for (const RecordedSample& sample : samples) {
    const std::string_view value = table.cell(sample.row, column);
    const auto [entry, is_new] = last_at.try_emplace(value, sample.at);
    parted_m += distance(entry->second, sample.at);
    returns += !is_new && value != last_value ? 1 : 0;
    entry->second = sample.at;
    last_value = value;
  }
  return returns >= last_at.size() && parted_m < 0.5 * length_of(samples);
}

/// The column that tells players apart, if the samples are those of several.
std::optional<size_t> player_column(std::span<const RecordedSample> samples, const RecordingTable& table,
                                    const ColumnRoles& roles, bool by_any_name) {
  constexpr size_t kLookedAt = 2000;
  for (const bool any_name : {false, by_any_name}) {
    for (size_t column = 0; column < table.columns(); ++column) {
      if (roles.uses(column) || (!any_name && !names_a_player(table.names[column]))) continue;
      // A second player may join late.
      for (size_t from = 0; from < samples.size(); from += std::max(kLookedAt, samples.size() / 8)) {
        if (parts_players(samples.subspan(from, std::min(kLookedAt, samples.size() - from)), table, column))
          return column;
      }
    }
    if (!by_any_name) break;
  }
  return std::nullopt;
}

}  // namespace

double usual_step_s(std::span<const RecordedSample> samples) {
  std::vector<double> steps;
  for (size_t index = 1; index < samples.size(); ++index) {
    if (samples[index].t > samples[index - 1].t) steps.push_back(samples[index].t - samples[index - 1].t);
  }
  if (steps.empty()) return 0;
  const auto middle = steps.begin() + (std::ssize(steps) - 1) / 2;
  std::ranges::nth_element(steps, middle);
  return *middle;
}

void put_in_order(RecordedTrack& track, const RecordingTable& table, const ColumnRoles& roles,
                  const SourceLocation& recording, Diagnostics& diagnostics) {
  std::vector<RecordedSample>& samples = track.samples;
  const auto fall = std::ranges::is_sorted_until(samples, {}, &RecordedSample::t);
  std::optional<size_t> fall_row;
  bool sorting_lengthens = false;
  if (fall != samples.end()) {
    fall_row = fall->row;
    const double as_written_m = length_of(samples);
    std::ranges::sort(samples, {}, [](const RecordedSample& sample) { return std::pair(sample.t, sample.row); });
    sorting_lengthens = length_of(samples) > as_written_m * 1.05 + kSamePlaceM;
  }

  size_t clashes = 0;
  size_t corrections = 0;
  for (size_t index = 1; index < samples.size(); ++index) {
    if (samples[index].t != samples[index - 1].t || samples[index].at == samples[index - 1].at) continue;
    ++(distance(samples[index].at, samples[index - 1].at) > kSamePlaceM ? clashes : corrections);
  }
  const bool clashing = clashes >= 2 && clashes * 10 > samples.size();
  const std::string file = in_quotes(table.file.text());
  if (const std::optional<size_t> column = player_column(samples, table, roles, clashing || sorting_lengthens)) {
    const std::string key = table.names[*column].empty() ? std::to_string(*column + 1) : table.names[*column];
    throw InputError(recording,
                     fmt::format("{} mixes the rows of several players or sessions; set 'split_by: {}' or 'select: "
                                 "{{{}: {}}}'",
                                 file, key, key, table.cell(samples.front().row, *column)));
  }
  if (sorting_lengthens) {
    throw InputError(table.place_of(*fall_row, *roles[Role::T]),
                     "the time goes back here, as if another session began; part them with 'split_by' or 'select', "
                     "or into files");
  }
  if (clashing) {
    throw InputError(recording, fmt::format("{} has rows with one time and far-apart positions; set 'split_by' or "
                                            "'select' for several players, or t in 'columns' for a finer clock",
                                            file));
  }
  if (fall_row) diagnostics.warn(table.file, "the rows are not in the order of their times, so they are sorted");
  if (corrections * 3 > samples.size()) {
    diagnostics.warn(table.file,
                     "many rows share a time but not a position, and only the last of each counts; 'columns: {t: "
                     "null}' with 'rate_hz' would use them all");
  }
}

}  // namespace lastseen
