#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "io/files/output_kinds.h"

namespace lastseen {

/// The text of an editable output, with a line after its first that holds its checksum. `source` names what it was
/// made from, where the outputs of another source must not take its place.
std::string with_checksum(std::string text, std::string_view source = {});

bool has_checksum(std::string_view text);

/// The text of a file that an output may replace, as far as it is needed to judge that. Unset if there is no file, or
/// a device or a pipe. Throws InputError.
std::optional<std::string> text_in_the_way(const std::filesystem::path& path, const OutputKind& kind);

/// Whether the text is of an output of this kind, and of no particular source, that nobody has edited.
bool is_earlier_output(std::string_view text, const OutputKind& kind);

/// The one rule by which every command replaces and removes files. It may do so with an empty file, and with an
/// earlier output of the same kind and source that nobody has edited. Anything else needs `--force`, and an input is
/// never touched. What breaks the rule throws InputError.
class OverwriteRule {
 public:
  using IsInput = std::function<bool(const std::filesystem::path&)>;

  OverwriteRule(bool force, IsInput is_input) : force_(force), is_input_(std::move(is_input)) {}

  bool forces() const { return force_; }
  /// `text` is the new file's, if that is known. A file that holds just this loses nothing.
  void check(const std::filesystem::path& path, const OutputKind& kind, std::string_view text = {}) const;
  /// For a file that the command has no new one for. True if it is an output of this kind, and must go lest it be taken
  /// for a part of the new ones. False if it is somebody else's, and stays.
  bool is_stale(const std::filesystem::path& path, const OutputKind& kind, std::string_view source = {}) const;
  /// For a file or a folder that the caller has found to be no earlier output. `what` says what it is instead.
  void demand_force(const std::filesystem::path& path, std::string_view what,
                    std::string_view deed = "replace it") const;
  /// For a file that the caller has found to be one.
  void refuse_input(const std::filesystem::path& path) const;

 private:
  bool force_;
  IsInput is_input_;
};

}  // namespace lastseen
