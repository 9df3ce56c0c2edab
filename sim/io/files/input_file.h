#pragma once

#include "io/text/diagnostics.h"

// The readers throw InputError.
namespace lastseen {

/// `named_at` is where the path was written; a file that cannot be read is a mistake there.
std::string read_bytes(const std::filesystem::path& path, const SourceLocation& named_at, size_t most_bytes);
/// The same, but of a larger file it gives the first `most_bytes`.
std::string read_start(const std::filesystem::path& path, const SourceLocation& named_at, size_t most_bytes);

std::string with_plain_line_ends(std::string text);

/// UTF-8 with `\n` line ends, from UTF-8, UTF-16 or Windows-1252 with any line ends. Refuses binary data.
std::string decode_text(std::string bytes, const SourceLocation& file);

inline std::string read_text(const std::filesystem::path& path, const SourceLocation& named_at, size_t most_bytes) {
  return decode_text(read_bytes(path, named_at, most_bytes), SourceLocation::of_file(path));
}

/// The line and column of an offset in UTF-8 text. It counts lines, so it is for messages only.
SourceLocation place_in_text(std::string_view text, size_t offset, const SourceLocation& file);

/// A path written in a file in `folder`. Either kind of slash separates folders.
std::filesystem::path resolve_path(const std::filesystem::path& folder, std::string written);

/// How a file in `folder` names `path`.
std::string path_from(const std::filesystem::path& folder, const std::filesystem::path& path);

}  // namespace lastseen
