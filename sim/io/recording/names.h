#pragma once

#include "io/recording/tracks.h"

// What the names in a recording's header usually mean.
namespace lastseen {

/// In lower case, without spaces and punctuation.
std::string plain_name(std::string_view name);

/// A plain name, parted from the unit that ends it, as in `time_ms`, `timeMs` or `x (cm)`.
struct NameAndUnit {
  explicit NameAndUnit(std::string_view written);

  std::string name;
  std::string unit;
};

/// Whether a cell in a row under the header could be a unit, as `s` or `[m]`.
bool is_unit(std::string_view cell);
/// What a time column's name says, as in `time_ms` or `tick`.
std::optional<TimeUnit> time_unit_in(std::string_view name);
/// Whether a time column's name ends in minutes or hours, which `time_unit` does not have.
bool names_a_long_time_unit(std::string_view name);
/// The metres in the unit that a position column's name ends in.
std::optional<double> length_unit_in(std::string_view name);

/// The stance that a column of true and false is named for, as `IsCrouching` or `prone`.
std::optional<Stance> stance_flag_in(std::string_view name);

/// `Likely` names, as `camPos-X` or `elapsed`, count only where there is no usual one.
enum class Match { None, Likely, Usual };
Match match_of(std::string_view name, Role role);
/// For the column of one axis, the plain name of the whole: `pos` for `Pos.X`.
std::optional<std::string> vector_name_of(std::string_view name, Role axis);
/// Whether these column names include those of a position.
bool names_a_position(std::span<const std::string> names);
/// Whether a column so named may tell players or sessions apart.
bool names_a_player(std::string_view name);

}  // namespace lastseen
