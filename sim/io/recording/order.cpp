#include "io/recording/order.h"

#include <fmt/format.h>

#include <map>
#include <set>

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

std::string how_to_part(const RecordingTable& table, size_t column, size_t row, const RecordingOptions& options) {
  const std::string key = table.names[column].empty() ? std::to_string(column + 1) : table.names[column];
  const std::string select = fmt::format("'select: {{{}: {}}}'", key, table.cell(row, column));
  return options.split_by ? fmt::format("keep 'split_by' and add {}", select)
                          : fmt::format("set 'split_by: {}' or {}", key, select);
}

/// The samples whose row is in another part than the one before.
template <typename PartOfRow>
std::vector<size_t> seams_of(std::span<const RecordedSample> samples, const PartOfRow& part_of) {
  std::vector<size_t> seams;
  for (size_t index = 1; index < samples.size(); ++index) {
    if (part_of(samples[index].row) != part_of(samples[index - 1].row)) seams.push_back(index);
  }
  return seams;
}

/// The first seam at which the player leaps, if that happens at half of them or more. One walk that was saved in
/// pieces, or a frame at a time, runs on smoothly.
std::optional<size_t> leap_among(std::span<const size_t> seams, std::span<const RecordedSample> samples) {
  if (seams.size() * 2 >= samples.size()) return std::nullopt;
  const auto step_m = [&](size_t to) {
    return to > 0 && to < samples.size() ? distance(samples[to - 1].at, samples[to].at) : 0;
  };
  const auto leaps = [&](size_t to) {
    return samples[to - 1].alive && step_m(to) > std::max({kSamePlaceM, 2 * step_m(to - 1), 2 * step_m(to + 1)});
  };
  if (seams.empty() || std::ranges::count_if(seams, leaps) * 2 < std::ssize(seams)) return std::nullopt;
  return *std::ranges::find_if(seams, leaps);
}

/// Where rows are only counted, no time starts over to show that another session began.
void check_one_session(std::span<const RecordedSample> samples, const RecordingTable& table, const ColumnRoles& roles,
                       const RecordingOptions& options) {
  const auto seams_in = [&](size_t column) {
    return seams_of(samples, [&](size_t row) { return table.cell(row, column); });
  };
  const auto check = [&](const std::vector<size_t>& seams) {
    const std::optional<size_t> leap = leap_among(seams, samples);
    if (!leap) return;
    std::string fix = "no column tells them apart, so add one for 'split_by', or part them into files";
    size_t most_values = 0;
    for (size_t column = 0; column < table.columns(); ++column) {
      if (roles.uses(column) || seams_in(column) != seams) continue;
      std::set values{table.cell(samples.front().row, column)};
      for (const size_t seam : seams) values.insert(table.cell(samples[seam].row, column));
      if (values.size() <= most_values || values.contains("")) continue;
      most_values = values.size();
      fix = how_to_part(table, column, samples.front().row, options);
    }
    throw InputError(table.place_of(samples[*leap].row, *roles[roles.position()]),
                     "the position leaps here, as if another player or session began; " + fix);
  };
  for (const std::vector<std::uint32_t>& starts : table.part_starts) {
    check(seams_of(samples, [&](size_t row) { return std::ranges::upper_bound(starts, row); }));
  }
  for (size_t column = 0; column < table.columns(); ++column) {
    if (!roles.uses(column) && names_a_player(table.names[column])) check(seams_in(column));
  }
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
                  const RecordingOptions& options, Diagnostics& diagnostics) {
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
    throw InputError(options.place, "{} mixes the rows of several players or sessions; {}", file,
                     how_to_part(table, *column, samples.front().row, options));
  }
  if (!roles[Role::T]) check_one_session(samples, table, roles, options);
  if (sorting_lengthens) {
    throw InputError(table.place_of(*fall_row, *roles[Role::T]),
                     "the time goes back here, as if another session began; part them with 'split_by' or 'select', "
                     "or into files");
  }
  if (clashing) {
    throw InputError(options.place,
                     "{} has rows with one time and far-apart positions; set 'split_by' or "
                     "'select' for several players, or t in 'columns' for a finer clock",
                     file);
  }
  if (fall_row) diagnostics.warn(table.file, "the rows are not in the order of their times, so they are sorted");
  if (corrections * 3 > samples.size()) {
    diagnostics.warn(table.file,
                     "many rows share a time but not a position, and only the last of each counts; 'columns: {t: "
                     "null}' with 'rate_hz' would use them all");
  }
}

}  // namespace lastseen
