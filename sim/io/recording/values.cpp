#include "io/recording/values.h"

#include <fmt/format.h>

#include <cstdlib>
#include <numbers>
#include <utility>

#include "core/rounding.h"
#include "io/recording/names.h"
#include "io/text/text.h"

namespace lastseen {

RecordingValues::RecordingValues(const RecordingTable& table, const RecordingOptions& options, const ColumnRoles& roles,
                                 Diagnostics& diagnostics)
    : table_(table), options_(options), roles_(roles), diagnostics_(diagnostics) {
  if (roles[Role::Stance]) flagged_stance_ = stance_flag_in(table.names[*roles[Role::Stance]]);
}

void RecordingValues::refuse(size_t row, Role role, std::string_view why) {
  constexpr int kMostListed = 10;
  const size_t column = *roles_[role];
  if (++mistakes_ > kMostListed) throw InputError(table_.place_of(row, column), "more mistakes follow from here");
  diagnostics_.error(table_.place_of(row, column), "{} in {} {}",
                     cell(row, role).empty() ? "the empty cell" : in_quotes(cell(row, role)), table_.label(column),
                     why);
}

void RecordingValues::Marks::add(std::string_view number) {
  dotted = dotted || number.find('.') != std::string_view::npos;
  const std::optional<DecimalMark> mark = decimal_mark_of(number);
  if (!mark) return;
  bool& seen = mark == DecimalMark::Point ? point : comma;
  seen = seen || is_number(number);
  groups = groups || (seen && number.find(mark == DecimalMark::Point ? ',' : '.') != std::string_view::npos);
}

void RecordingValues::survey_marks() {
  marks_.resize(kRoleNames.size());
  for (const Role role : {Role::T, Role::X, Role::Y, Role::Z, Role::At, Role::Yaw}) {
    Marks& marks = marks_[static_cast<size_t>(role)];
    for (size_t row = 0; roles_[role] && row < table_.rows(); ++row) {
      if (role != Role::At) {
        marks.add(cell(row, role));
      } else if (const std::optional<AxisTexts> axes = split_vector(cell(row, role))) {
        for (const std::string_view axis : *axes) marks.add(axis);
      }
    }
  }
}

std::optional<DecimalMark> RecordingValues::settle_mark(Role role, char written) {
  if (options_.decimal) return options_.decimal;
  if (marks_.empty()) survey_marks();
  const Marks own = marks_[static_cast<size_t>(role)];
  if (own.point != own.comma) return own.point ? DecimalMark::Point : DecimalMark::Comma;
  // One program may write both kinds of decimal mark, so thousands need the proof of a number with both.
  const bool any_point = std::ranges::any_of(marks_, &Marks::point);
  const bool any_comma = std::ranges::any_of(marks_, &Marks::comma);
  if (any_point != any_comma && std::ranges::any_of(marks_, &Marks::groups)) {
    return any_point ? DecimalMark::Point : DecimalMark::Comma;
  }
  if (written == '.' && !any_comma) return DecimalMark::Point;
  if (written == ',' && !any_point && !own.dotted && (any_comma || table_.delimiter == ';')) return DecimalMark::Comma;
  return std::nullopt;
}

std::string_view RecordingValues::number_text(std::string_view text, size_t row, Role role) {
  DecimalMark mark = DecimalMark::Point;
  if (is_ambiguous_number(text)) {
    const std::optional<DecimalMark> settled = settle_mark(role, text[text.size() - 4]);
    if (!settled && !std::exchange(asked_for_mark_, true))
      refuse(row, role, "could have decimals or thousands; set 'decimal' to point or comma");
    mark = settled.value_or(mark);
  }
  const auto is_plain = [](char letter) { return is_digit(letter) || letter == '.' || letter == '-'; };
  if (mark == DecimalMark::Point && std::ranges::all_of(text, is_plain) && text.find('.') == text.rfind('.'))
    return text;
  return plain_ = plain_number(text, mark);
}

std::optional<double> RecordingValues::coordinate(size_t row, Role axis) {
  if (!roles_[axis]) return 0;
  if (is_missing(cell(row, axis))) return std::nullopt;
  const std::optional<double> value = parse_number(number_text(cell(row, axis), row, axis));
  if (!value) refuse(row, axis, "is not a number");
  return value;
}

std::optional<Vec3> RecordingValues::vector(size_t row) {
  if (is_missing(cell(row, Role::At))) return std::nullopt;
  const std::optional<AxisTexts> axes = split_vector(cell(row, Role::At));
  if (axes) {
    const auto value = [&](size_t axis) { return parse_number(number_text((*axes)[axis], row, Role::At)); };
    const std::array values{value(0), value(1), value(2)};
    if (values[0] && values[1] && values[2]) return Vec3{*values[0], *values[1], *values[2]};
  }
  if (!is_vector(cell(row, Role::At))) refuse(row, Role::At, "is not a position such as (x, y, z) or X=1 Y=2 Z=3");
  return std::nullopt;
}

std::optional<Vec3> RecordingValues::position(size_t row) {
  constexpr double kFarthestM = 1e6;
  std::optional<Vec3> there;
  if (roles_[Role::At]) {
    there = vector(row);
  } else {
    const std::array axes{coordinate(row, Role::X), coordinate(row, Role::Y), coordinate(row, Role::Z)};
    if (axes[0] && axes[1] && axes[2]) there = Vec3{*axes[0], *axes[1], *axes[2]};
  }
  if (!there) return std::nullopt;
  const Vec3 at = to_native(options_.frame, *there * options_.scale.value_or(1));
  if (!(length(at) <= kFarthestM)) {
    refuse(row, roles_.position(), "starts a position more than 1,000 km away; check 'scale'");
    return std::nullopt;
  }
  // To a micrometre, so that one path gives the same bits in every frame and unit.
  const auto rounded = [](double metres) { return round_to_parts(metres, 1e6); };
  return Vec3{rounded(at.x), rounded(at.y), rounded(at.z)};
}

std::optional<Stance> RecordingValues::stance(size_t row) {
  if (is_missing(cell(row, Role::Stance))) return std::nullopt;
  if (flagged_stance_ && parse_truth(cell(row, Role::Stance)).value_or(false)) return flagged_stance_;
  const std::optional<Stance> value = parse_stance(cell(row, Role::Stance));
  if (!value) refuse(row, Role::Stance, "is not stand, crouch or prone; 'columns: {stance: null}' leaves it out");
  return value;
}

std::optional<bool> RecordingValues::alive(size_t row) {
  const std::string_view text = cell(row, Role::Alive);
  if (is_missing(text)) return std::nullopt;
  if (const std::optional<bool> value = parse_truth(text)) return value;
  if (const std::optional<double> health = any_number(text)) return *health > 0;
  refuse(row, Role::Alive, "is not true, false or a number; 'columns: {alive: null}' leaves it out");
  return std::nullopt;
}

std::optional<bool> RecordingValues::flag(size_t row, Role role) {
  if (is_missing(cell(row, role))) return std::nullopt;
  const std::optional<bool> value = parse_truth(cell(row, role));
  if (!value)
    refuse(row, role, fmt::format("is not true, false, 1 or 0; 'columns: {{{}: null}}' leaves it out", name_of(role)));
  return value;
}

std::optional<double> RecordingValues::yaw_deg(size_t row) {
  constexpr double kDegreesInRadian = 180 / std::numbers::pi;
  constexpr double kLargestYaw = 1e9;
  const std::optional<double> yaw = roles_[Role::Yaw] ? coordinate(row, Role::Yaw) : std::nullopt;
  if (!yaw) return std::nullopt;
  if (std::abs(*yaw) <= kLargestYaw)
    return yaw_to_native(options_.frame, *yaw * (options_.yaw_unit == YawUnit::Radians ? kDegreesInRadian : 1));
  refuse(row, Role::Yaw, "is too large for an angle");
  return std::nullopt;
}

std::optional<Instant> RecordingValues::clock_time(size_t row, bool needed) {
  constexpr std::int64_t kDayS = 86400;
  const std::optional<ClockTime> time = parse_clock_time(cell(row, Role::T));
  if (!time || has_number_times_) {
    if (needed) refuse(row, Role::T, time ? "is a clock time among numbers" : "is not a time");
    return std::nullopt;
  }
  if (last_clock_ && (time->unread_date != last_clock_->unread_date || time->dated != last_clock_->dated)) {
    refuse(row, Role::T, "has another date than the row before; write dates as 2024-01-31");
  }
  // The day nearest to the row before, since rows that are not in order cross midnight both ways.
  const std::int64_t step_s = last_clock_ && !time->dated ? time->instant.whole - last_clock_->instant.whole : 0;
  if (std::abs(step_s) > kDayS / 2) midnights_ += step_s < 0 ? 1 : -1;
  last_clock_ = time;
  return Instant{time->instant.whole + midnights_ * kDayS, time->instant.fraction};
}

std::optional<Instant> RecordingValues::time(size_t row, bool needed) {
  const std::optional<Instant> instant = parse_instant(number_text(cell(row, Role::T), row, Role::T));
  if (!instant) return clock_time(row, needed);
  if (last_clock_) {
    if (needed) refuse(row, Role::T, "is a number among clock times");
    return std::nullopt;
  }
  has_number_times_ = true;
  return instant;
}

}  // namespace lastseen
