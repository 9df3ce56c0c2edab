#pragma once

#include "io/diagnostics.h"

// These throw InputError.
namespace lastseen {

/// `named_at` is where the path was written; a file that cannot be read is a mistake there.
std::string read_bytes(const std::filesystem::path& path, const Place& named_at, size_t most_bytes);

/// UTF-8 with `\n` line ends, from UTF-8, UTF-16 or Windows-1252 with any line ends. Refuses binary data.
std::string decode_text(std::string bytes, const Place& file);

inline std::string read_text(const std::filesystem::path& path, const Place& named_at, size_t most_bytes) {
  return decode_text(read_bytes(path, named_at, most_bytes), Place::of_file(path));
}

/// A path written in a file in `folder`. Either kind of slash separates folders.
std::filesystem::path resolve_path(const std::filesystem::path& folder, std::string written);

}  // namespace lastseen
