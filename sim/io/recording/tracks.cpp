#include "io/recording/tracks.h"

#include <fmt/format.h>

#include <map>

#include "core/rounding.h"
#include "io/recording/names.h"
#include "io/recording/order.h"
#include "io/recording/values.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

/// Exactly, or as another spelling of the number; where no cell matches exactly, in another letter case too.
void keep_matching(const RowFilter& filter, size_t column, const RecordingTable& table, std::vector<bool>& kept) {
  constexpr size_t kMostExactDigits = 15;
  std::map<std::string_view, bool> matches;
  for (size_t row = 0; row < table.rows(); ++row) matches.emplace(table.cell(row, column), false);
  for (const std::string& wanted : filter.one_of) {
    const bool exact = matches.contains(wanted);
    const std::optional<double> number = wanted.size() <= kMostExactDigits ? parse_number(wanted) : std::nullopt;
    bool found = false;
    std::vector<std::string_view> known;
    for (auto& [value, match] : matches) {
      const bool alike = value == wanted || (number && parse_number(value) == number) ||
                         (!exact && lower_case(value) == lower_case(wanted));
      match = match || alike;
      found = found || alike;
      known.push_back(value);
    }
    if (!found) {
      throw InputError(filter.column.place, "no row has {} in {}{}", in_quotes(wanted), table.label(column),
                       suggest(wanted, known));
    }
  }
  for (size_t row = 0; row < table.rows(); ++row) kept[row] = kept[row] && matches[table.cell(row, column)];
}

class TrackReader {
 public:
  TrackReader(const RecordingTable& table, const RecordingOptions& options, Diagnostics& diagnostics)
      : table_(table),
        options_(options),
        diagnostics_(diagnostics),
        errors_before_(diagnostics.error_count()),
        roles_(find_roles(table, options, diagnostics)),
        values_(table, options, roles_, diagnostics) {}

  std::optional<Recording> read() {
    const std::vector<bool> kept = selected_rows(table_, options_.select, diagnostics_);
    if (options_.split_by) split_column_ = find_column(table_, *options_.split_by, diagnostics_);
    if (options_.part_by) part_column_ = find_column(table_, *options_.part_by, diagnostics_);
    if (failed()) return std::nullopt;
    for (size_t row = 0; row < table_.rows(); ++row) kept[row] ? read_row(row) : pass_over(row);
    if (failed()) return std::nullopt;

    Recording recording{{}, 0, roles_.describe(table_), roles_.flat, has_detected_};
    if (options_.needs_yaw) check_yaw_unit();
    for (Reading& each : tracks_) {
      if (place_unplaced(each.track.samples)) recording.tracks.push_back(std::move(each.track));
    }
    if (recording.tracks.empty()) {
      throw InputError(options_.place, "no row of {} has a position{}", in_quotes(table_.file.text()),
                       options_.select.empty() ? "" : " and matches all of 'select'");
    }
    if (left_out_ > 0) {
      diagnostics_.warn(table_.place_of(first_left_out_, roles_[Role::T].value_or(0)),
                        "left out {} without a position{}, starting here", counted(left_out_, "row"),
                        split_column_ ? " or a player" : "");
    }
    set_times(recording);
    return recording;
  }

 private:
  struct Reading {
    RecordedTrack track;
    std::int64_t rows = 0;
    RecordedSample last;
  };

  bool failed() const { return diagnostics_.error_count() > errors_before_; }

  void leave_out(size_t row) {
    if (left_out_++ == 0) first_left_out_ = row;
  }

  void include(Instant time) {
    earliest_ = std::min(earliest_.value_or(time), time);
    latest_ = std::max(latest_.value_or(time), time);
  }

  /// A row of another player still counts for time zero, so that all players of a file share a clock.
  void pass_over(size_t row) {
    if (!roles_[Role::T] || is_missing(values_.cell(row, roles_.position()))) return;
    if (const std::optional<Instant> time = values_.time(row, false)) include(*time);
  }

  Reading& track_named(std::string_view name, std::string_view part) {
    const auto [entry, is_new] = track_indexes_.try_emplace({name, part}, tracks_.size());
    if (is_new && !part_column_ && tracks_.size() == kMostRecordedPlayers) {
      throw InputError(options_.split_by->place, "{} has more than {} values, the limit of players from one recording",
                       table_.label(*split_column_), kMostRecordedPlayers);
    }
    if (is_new) tracks_.push_back({{std::string(name), {}, std::string(part)}});
    return tracks_[entry->second];
  }

  void read_row(size_t row) {
    const std::string_view name = split_column_ ? table_.cell(row, *split_column_) : "";
    if (split_column_ && name.empty()) return leave_out(row);
    Reading& reading = track_named(name, part_column_ ? table_.cell(row, *part_column_) : "");
    const std::int64_t number = reading.rows++;
    const std::optional<Vec3> at = values_.position(row);
    const std::optional<Instant> time = roles_[Role::T] ? values_.time(row, at.has_value()) : Instant{number};
    if (!time) return leave_out(row);

    RecordedSample& sample = reading.last;
    const bool was_alive = sample.alive;
    const bool was_detected = sample.detected;
    const std::optional<bool> detected = values_.flag(row, Role::Detected);
    has_detected_ = has_detected_ || detected;
    const std::optional<double> yaw_deg = values_.yaw_deg(row);
    sample = {0,
              at.value_or(sample.at),
              static_cast<std::uint32_t>(row),
              values_.stance(row).value_or(sample.stance),
              values_.alive(row).value_or(sample.alive),
              values_.flag(row, Role::Shot).value_or(false),
              at.has_value(),
              detected.value_or(sample.detected),
              static_cast<float>(yaw_deg.value_or(sample.yaw_deg))};
    if (options_.needs_yaw && at && !yaw_deg && is_missing(values_.cell(row, Role::Yaw))) {
      reading.track.lacks_a_yaw = true;
      if (!options_.mixes_in_players) values_.refuse(row, Role::Yaw, "leaves the enemy without a way to face");
    }
    if (!at && !sample.shot && sample.alive && (!detected || sample.detected == was_detected))
      return was_alive ? leave_out(row) : void();
    include(*time);
    if (!origin_) origin_ = time;
    // In the file's unit, until that is known.
    sample.t = time->since(*origin_);
    whole_times_ = whole_times_ && time->fraction == 0;
    reading.track.samples.push_back(sample);
  }

  /// Gives the samples before the first position that position. False if there is none.
  static bool place_unplaced(std::vector<RecordedSample>& samples) {
    const auto first = std::ranges::find_if(samples, &RecordedSample::placed);
    if (first == samples.end()) return false;
    for (RecordedSample& sample : std::span(samples.begin(), first)) sample.at = first->at;
    return true;
  }

  /// Of all rows, as the chosen ones may be of a guard who hardly turns.
  void check_yaw_unit() const {
    constexpr double kFullTurnRad = 6.3;
    double most = 0;
    for (size_t row = 0; row < table_.rows() && !options_.yaw_unit && most <= kFullTurnRad; ++row)
      most = std::max(most, std::abs(any_number(values_.cell(row, Role::Yaw)).value_or(0)));
    if (most == 0 || most > kFullTurnRad) return;
    throw InputError(options_.place,
                     "{} in {} is never above {:.3g}, so it may be in radians; set 'yaw_unit' to rad or deg",
                     table_.label(*roles_[Role::Yaw]), in_quotes(table_.file.text()), most);
  }

  [[noreturn]] void refuse_time(std::string_view why) const {
    throw InputError(options_.place, "the time in {} of {} {}", table_.label(*roles_[Role::T]),
                     in_quotes(table_.file.text()), why);
  }

  /// Seconds are the default only where the name and the numbers look like seconds.
  void check_looks_like_seconds(const RecordedTrack& track) const {
    constexpr double kLatestEpochS = 1e11;
    constexpr double kLongestUsualStepS = 6;
    constexpr size_t kFewSamples = 20;
    if (names_a_long_time_unit(table_.names[*roles_[Role::T]])) {
      refuse_time(
          "seems to count minutes or hours; set 'time_unit: s' if it does not, or for minutes 'time_unit: tick' with "
          "'rate_hz: 0.0166667'");
    }
    const double step = usual_step_s(track.samples);
    if (static_cast<double>(latest_->whole) > kLatestEpochS ||
        (step > kLongestUsualStepS && (whole_times_ || track.samples.size() > kFewSamples))) {
      refuse_time(
          fmt::format("rises by {:.6g} a row, to {}, which does not look like seconds; set 'time_unit' to s, ms "
                      "or us, or to tick with 'rate_hz'",
                      step, latest_->whole));
    }
  }

  double units_per_second(const RecordedTrack& longest) const {
    if (!roles_[Role::T]) return *options_.rate_hz;
    const std::optional<TimeUnit> unit = options_.time_unit          ? options_.time_unit
                                         : values_.has_clock_times() ? TimeUnit::Seconds
                                                                     : time_unit_in(table_.names[*roles_[Role::T]]);
    if (values_.has_clock_times() && unit != TimeUnit::Seconds) refuse_time("is a clock's, so it takes no 'time_unit'");
    if (unit == TimeUnit::Ticks) {
      if (!options_.rate_hz) refuse_time("counts ticks; set 'rate_hz' to the ticks a second");
      return *options_.rate_hz;
    }
    if (options_.rate_hz) {
      refuse_time(
          "leaves 'rate_hz' without use; set 'time_unit: tick' if it counts ticks, or 'columns: {t: null}' to "
          "count rows");
    }
    if (!unit) check_looks_like_seconds(longest);
    constexpr std::array<double, 3> kPerSecond{1, 1e3, 1e6};
    return kPerSecond[static_cast<size_t>(unit.value_or(TimeUnit::Seconds))];
  }

  void set_times(Recording& recording) {
    for (RecordedTrack& track : recording.tracks) put_in_order(track, table_, roles_, options_, diagnostics_);
    const RecordedTrack& longest = *std::ranges::max_element(
        recording.tracks, {}, [](const RecordedTrack& track) { return track.samples.size(); });
    if (longest.samples.size() > 2 && earliest_ == latest_) refuse_time("never changes; set t in 'columns'");
    const double per_second = units_per_second(longest);
    const double shift = origin_->since(*earliest_);
    // To a nanosecond, so that one path gives the same bits in every unit and from every start.
    const auto seconds = [&](double units) { return round_to_parts(units / per_second, 1e9); };
    for (RecordedTrack& track : recording.tracks) {
      for (RecordedSample& sample : track.samples) sample.t = seconds(sample.t + shift);
    }
    recording.zero_s = earliest_->since({}) / per_second;
    recording.end_s = seconds(latest_->since(*earliest_));
  }

  const RecordingTable& table_;
  const RecordingOptions& options_;
  Diagnostics& diagnostics_;
  size_t errors_before_;
  ColumnRoles roles_;
  RecordingValues values_;
  std::optional<size_t> split_column_;
  std::optional<size_t> part_column_;
  std::vector<Reading> tracks_;
  std::map<std::pair<std::string_view, std::string_view>, size_t> track_indexes_;
  std::optional<Instant> origin_;
  std::optional<Instant> earliest_;
  std::optional<Instant> latest_;
  bool whole_times_ = true;
  bool has_detected_ = false;
  size_t left_out_ = 0;
  size_t first_left_out_ = 0;
};

}  // namespace

std::vector<bool> selected_rows(const RecordingTable& table, std::span<const RowFilter> select,
                                Diagnostics& diagnostics) {
  std::vector<bool> kept(table.rows(), true);
  for (const RowFilter& filter : select) {
    if (const auto column = find_column(table, filter.column, diagnostics)) keep_matching(filter, *column, table, kept);
  }
  return kept;
}

std::optional<Recording> read_recording(const RecordingTable& table, const RecordingOptions& options,
                                        Diagnostics& diagnostics) {
  for (const Diagnostic& warning : table.warnings) diagnostics.warn(warning.place, warning.message);
  try {
    return TrackReader(table, options, diagnostics).read();
  } catch (const InputError& error) {
    error.add_to(diagnostics);
    return std::nullopt;
  }
}

}  // namespace lastseen
