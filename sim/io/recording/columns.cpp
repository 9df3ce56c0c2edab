#include "io/recording/columns.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "io/recording/names.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

constexpr std::array kAxes{Role::X, Role::Y, Role::Z};
/// Enough rows to tell what a column holds.
constexpr size_t kRowsLookedAt = 2000;

template <typename Test>
std::vector<size_t> columns_where(const RecordingTable& table, const Test& test) {
  std::vector<size_t> found;
  for (size_t column = 0; column < table.columns(); ++column) {
    if (test(column)) found.push_back(column);
  }
  return found;
}

std::string labels_of(const RecordingTable& table, std::span<const size_t> columns) {
  constexpr size_t kMostListed = 24;
  const auto labels = mapped(at_most(kMostListed, columns), [&](size_t column) { return table.label(column); });
  return join(labels, ", ") + (columns.size() > kMostListed ? ", ..." : "");
}

std::vector<size_t> columns_called(const RecordingTable& table, const std::string& name) {
  std::vector<size_t> found = columns_where(table, [&](size_t column) { return table.names[column] == name; });
  const std::string plain = plain_name(name);
  if (!found.empty() || plain.empty()) return found;
  found = columns_where(table, [&](size_t column) { return plain_name(table.names[column]) == plain; });
  if (!found.empty()) return found;
  return columns_where(table, [&](size_t column) { return NameAndUnit(table.names[column]).name == plain; });
}

class RoleFinder {
 public:
  RoleFinder(const RecordingTable& table, const RecordingOptions& options, Diagnostics& diagnostics)
      : table_(table), options_(options), diagnostics_(diagnostics), errors_before_(diagnostics.error_count()) {}

  ColumnRoles find() {
    for (size_t role = 0; role < kRoleNames.size(); ++role) take_given(static_cast<Role>(role));
    if (failed()) return roles_;
    if (!has_position()) find_position();
    if (!has_position() && !failed()) go_without_height();
    find_time();
    if (!table_.has_header()) go_by_order();
    for (const Role role : {Role::Stance, Role::Alive, Role::Shot}) take_only(role, matching(role, Match::Usual));
    if (!roles_[Role::Stance] && !given(Role::Stance) && !failed()) find_stance_flag();
    if (options_.needs_yaw) take_only(Role::Yaw, matching(Role::Yaw, Match::Usual));
    find_detected();
    if (!failed()) check_complete();
    for (const Role role : {Role::At, Role::X, Role::Y, Role::Z}) {
      if (!failed() && roles_[role]) check_length_unit(*roles_[role]);
    }
    if (!failed() && guessed_) warn_of_guess();
    return roles_;
  }

 private:
  bool failed() const { return diagnostics_.error_count() > errors_before_; }
  const std::optional<ColumnName>& given(Role role) const { return options_.columns[static_cast<size_t>(role)]; }
  bool is_null(Role role) const { return given(role) && given(role)->text.empty(); }
  Role up_axis() const { return z_is_up(options_.frame) ? Role::Z : Role::Y; }
  bool is_settled(Role axis) const { return roles_[axis] || (roles_.flat && axis == up_axis()); }
  bool has_position() const {
    return roles_[Role::At] || std::ranges::all_of(kAxes, [&](Role axis) { return is_settled(axis); });
  }
  bool counts_rows() const { return options_.rate_hz && !options_.time_unit; }
  std::string file() const { return in_quotes(table_.file.text()); }

  std::string_view first_value(size_t column) const {
    for (size_t row = 0; row < table_.rows(); ++row) {
      if (!is_missing(table_.cell(row, column))) return table_.cell(row, column);
    }
    return {};
  }

  bool never_falls(size_t column) const {
    std::vector<double> values;
    for (size_t row = 0; row < std::min(table_.rows(), kRowsLookedAt); ++row)
      values.push_back(any_number(table_.cell(row, column)).value_or(0));
    return std::ranges::is_sorted(values) && values.front() < values.back();
  }

  bool is_constant(size_t column) const {
    for (size_t row = 1; row < table_.rows(); ++row) {
      if (table_.cell(row, column) != table_.cell(0, column)) return false;
    }
    return true;
  }

  void take_given(Role role) {
    const std::optional<ColumnName>& name = given(role);
    if (!name || name->text.empty()) return;
    if (role == Role::At && take_axes_of(plain_name(name->text))) return;
    const std::optional<size_t> column = find_column(table_, *name, diagnostics_);
    if (column && roles_.uses(*column)) {
      diagnostics_.error(name->place, "{} is in 'columns' twice", table_.label(*column));
    }
    roles_[role] = column;
  }

  /// `at: position` also stands for `position.x`, `position.y` and `position.z`.
  bool take_axes_of(const std::string& whole) {
    ColumnRoles with_axes = roles_;
    for (const Role axis : kAxes) {
      const std::vector<size_t> found =
          columns_where(table_, [&](size_t column) { return vector_name_of(table_.names[column], axis) == whole; });
      if (found.size() != 1) return false;
      with_axes[axis] = found.front();
    }
    roles_ = with_axes;
    return true;
  }

  /// None for a role that `columns` settles, if only as null.
  std::vector<size_t> matching(Role role, Match match) const {
    return columns_where(table_, [&](size_t column) {
      return !given(role) && !roles_.uses(column) && match_of(table_.names[column], role) == match &&
             (role != Role::At || is_vector(first_value(column)));
    });
  }

  void refuse_as_ambiguous(std::string_view what, Role role, std::span<const size_t> candidates) {
    diagnostics_.error(options_.place, "{} in {} could be any of {}; set 'columns', as {{{}: {}}}", what, file(),
                       labels_of(table_, candidates), name_of(role), candidates.front() + 1);
  }

  void take_only(Role role, const std::vector<size_t>& candidates) {
    if (candidates.size() == 1) roles_[role] = candidates.front();
    if (candidates.size() > 1) refuse_as_ambiguous(role == Role::T ? "the time" : name_of(role), role, candidates);
  }

  void find_position() {
    const bool by_axis = roles_[Role::X] || roles_[Role::Y] || roles_[Role::Z];
    for (const Match match : {Match::Usual, Match::Likely}) {
      std::vector<size_t> vectors = by_axis ? std::vector<size_t>() : matching(Role::At, match);
      const bool has_axes =
          std::ranges::all_of(kAxes, [&](Role axis) { return is_settled(axis) || !matching(axis, match).empty(); });
      if (!has_axes && vectors.empty()) continue;
      if (has_axes && !vectors.empty()) {
        vectors.push_back(matching(Role::X, match).front());
        return refuse_as_ambiguous("the position", Role::At, vectors);
      }
      take_only(Role::At, vectors);
      for (const Role axis : kAxes) {
        if (has_axes && !roles_[axis]) take_only(axis, matching(axis, match));
      }
      guessed_ = match == Match::Likely;
      return;
    }
  }

  void go_without_height() {
    roles_.flat = is_null(up_axis());
    if (roles_.flat && !has_position()) find_position();
  }

  void find_time() {
    std::vector<size_t> candidates = matching(Role::T, Match::Usual);
    const std::vector<size_t> likely = matching(Role::T, Match::Likely);
    const auto in_ticks = [&](size_t column) { return time_unit_in(table_.names[column]) == TimeUnit::Ticks; };
    // A session's start time may stand in every row.
    const auto varies = [&](size_t column) { return !is_constant(column); };
    const bool wants_ticks = options_.time_unit == TimeUnit::Ticks || counts_rows();
    if (std::ranges::none_of(candidates, varies) || (wants_ticks && std::ranges::any_of(likely, in_ticks))) {
      candidates.insert(candidates.end(), likely.begin(), likely.end());
    }
    prefer(candidates, varies);
    prefer(candidates, [&](size_t column) { return in_ticks(column) == wants_ticks; });
    take_only(Role::T, candidates);
  }

  bool is_ever_set(size_t column) const {
    for (size_t row = 0; row < table_.rows(); ++row) {
      const std::string_view cell = table_.cell(row, column);
      if (!is_missing(cell) && parse_truth(cell).value_or(parse_number(cell) != 0)) return true;
    }
    return false;
  }

  /// A flag that is never set says nothing, so it is no rival to another.
  void find_stance_flag() {
    const auto tells_stance = [&](size_t column) {
      return !roles_.uses(column) && stance_flag_in(table_.names[column]) && is_ever_set(column);
    };
    take_only(Role::Stance, columns_where(table_, tells_stance));
  }

  /// A log may use the name for anything, so a column that was not asked for counts only if it is plainly a flag.
  void find_detected() {
    const std::vector<size_t> found = matching(Role::Detected, Match::Usual);
    for (size_t row = 0; found.size() == 1 && row < table_.rows(); ++row) {
      const std::string_view cell = table_.cell(row, found.front());
      if (is_missing(cell) || parse_truth(cell)) continue;
      return diagnostics_.warn(
          table_.place_of(row, found.front()),
          "{} is not true, false, 1 or 0, so {} is not compared with; 'columns: {{detected: null}}' leaves it out",
          in_quotes(cell), table_.label(found.front()));
    }
    if (found.size() == 1) roles_[Role::Detected] = found.front();
  }

  /// Without a header: the only vector or the only three numbers are the position, and what is left is the time.
  void go_by_order() {
    const auto unused = [&](const auto& holds) {
      return columns_where(table_, [&](size_t column) { return !roles_.uses(column) && holds(first_value(column)); });
    };
    const auto is_time = [](std::string_view cell) { return is_number(cell) || parse_clock_time(cell); };
    const ColumnRoles before = roles_;
    const bool wants_time = !given(Role::T) && !counts_rows();
    if (!has_position() && !given(Role::X) && !given(Role::Y) && !given(Role::Z)) {
      if (!given(Role::At))
        take_only(Role::At, unused([](std::string_view cell) { return !is_number(cell) && is_vector(cell); }));
      std::vector<size_t> numbers = unused(is_number);
      const bool time_first = numbers.size() == 4 && wants_time && never_falls(numbers[0]);
      if (time_first) numbers.erase(numbers.begin());
      for (size_t axis = 0; axis < 3 && numbers.size() == 3 && !roles_[Role::At]; ++axis) {
        roles_[kAxes[axis]] = numbers[axis];
      }
    }
    if (wants_time && has_position()) take_only(Role::T, unused(is_time));
    guessed_ = roles_[Role::X] != before[Role::X] && roles_[Role::T] != before[Role::T];
  }

  void warn_of_guess() {
    diagnostics_.warn(options_.place, "reading {} as {}; set 'columns' to confirm or change that", file(),
                      roles_.describe(table_));
  }

  void check_complete() {
    const std::string known =
        table_.has_header()
            ? "its columns are " + labels_of(table_, columns_where(table_, [](size_t /*column*/) { return true; }))
            : fmt::format("it has {} columns and no header, so number them from 1", table_.columns());
    if (!has_position()) {
      diagnostics_.error(options_.place,
                         "found no position in {}; set x, y and z, or at, in 'columns', where only the "
                         "height may be null, which is {} in the frame {}; {}",
                         file(), name_of(up_axis()), name_of(options_.frame), known);
    } else if (!roles_[Role::T] && !counts_rows()) {
      diagnostics_.error(options_.place,
                         "found no time in {}; set t in 'columns', or 'rate_hz' (rows a second) without "
                         "'time_unit'; {}",
                         file(), known);
    } else if (options_.needs_yaw && !roles_[Role::Yaw]) {
      diagnostics_.error(options_.place,
                         "found no yaw in {}, and an enemy needs the way that it faces; set yaw in 'columns'; {}",
                         file(), known);
    }
  }

  void check_length_unit(size_t column) {
    const std::optional<double> named_m = length_unit_in(table_.names[column]);
    const double frame_m = length(to_native(options_.frame, {1, 0, 0}));
    if (options_.scale || !named_m || std::abs(*named_m - frame_m) < kRounding) return;
    diagnostics_.error(options_.place, "{} in {} is not in the unit of the frame {}; set 'frame', or 'scale: {:.6g}'",
                       table_.label(column), file(), name_of(options_.frame), *named_m / frame_m);
  }

  const RecordingTable& table_;
  const RecordingOptions& options_;
  Diagnostics& diagnostics_;
  size_t errors_before_;
  ColumnRoles roles_;
  bool guessed_ = false;
};

}  // namespace

std::string ColumnRoles::describe(const RecordingTable& table) const {
  std::vector<std::string> parts;
  for (size_t role = 0; role < columns.size(); ++role) {
    if (columns[role]) parts.push_back(fmt::format("{}: {}", kRoleNames[role], table.label(*columns[role])));
  }
  return fmt::format("{{{}}}", fmt::join(parts, ", "));
}

ColumnRoles find_roles(const RecordingTable& table, const RecordingOptions& options, Diagnostics& diagnostics) {
  return RoleFinder(table, options, diagnostics).find();
}

std::optional<size_t> find_column(const RecordingTable& table, const ColumnName& name, Diagnostics& diagnostics) {
  const std::vector<size_t> found = columns_called(table, name.text);
  if (found.size() == 1) return found.front();
  const double number = parse_number(name.text).value_or(0);
  if (number >= 1 && number <= static_cast<double>(table.columns()) && number == std::floor(number)) {
    return static_cast<size_t>(number) - 1;
  }
  const std::vector<std::string_view> names(table.names.begin(), table.names.end());
  const std::string numbers = fmt::format("; give its number, from 1 to {}", table.columns());
  diagnostics.error(name.place, "{} has {} column {}{}", in_quotes(table.file.text()),
                    found.empty() ? "no" : "more than one", in_quotes(name.text),
                    found.empty() && table.has_header() && number == 0 ? suggest(name.text, names) : numbers);
  return std::nullopt;
}

}  // namespace lastseen
