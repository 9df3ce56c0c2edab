#pragma once

#include "io/scenario/suite.h"

// Checking files without running them.
namespace lastseen {

struct Validation {
  std::filesystem::path path;
  /// A `FileKind`'s name, or `export_map`.
  std::string_view kind = name_of(FileKind::Scenario);
  /// Its own and those of the files that it names.
  Diagnostics diagnostics;
  std::vector<RecordingFigures> recordings;
};

/// Every file that the arguments name, as whatever it plainly is. `diagnostics` gets the arguments' own mistakes.
std::vector<Validation> validate_files(std::span<const std::string> arguments, Loader& loader,
                                       Diagnostics& diagnostics);

std::string validation_text(std::span<const Validation> files);
/// `diagnostics` are the arguments' own.
std::string validation_json_text(std::span<const Validation> files, const Diagnostics& diagnostics);

}  // namespace lastseen
