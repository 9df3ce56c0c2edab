#pragma once

#include "io/recording/tracks.h"

// Which column of a recording holds what.
namespace lastseen {

struct ColumnRoles {
  std::array<std::optional<size_t>, kRoleNames.size()> columns;
  /// The axis that points up has no column.
  bool flat = false;

  std::optional<size_t>& operator[](Role role) { return columns[static_cast<size_t>(role)]; }
  std::optional<size_t> operator[](Role role) const { return columns[static_cast<size_t>(role)]; }
  bool uses(size_t column) const { return contains(columns, column); }
  /// The role whose cell stands for the position in a message.
  Role position() const { return (*this)[Role::At] ? Role::At : Role::X; }
  std::string describe(const RecordingTable& table) const;
};

/// Unless there is a mistake, the roles include `at`, or `x`, `y` and `z` (two of them if `flat`); and `t`,
/// unless rows have a rate.
ColumnRoles find_roles(const RecordingTable& table, const RecordingOptions& options, Diagnostics& diagnostics);
/// None, with a message, if no column or several have the name.
std::optional<size_t> find_column(const RecordingTable& table, const ColumnName& name, Diagnostics& diagnostics);

}  // namespace lastseen
