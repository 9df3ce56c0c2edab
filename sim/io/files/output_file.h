#pragma once

#include <cstdio>
#include <filesystem>
#include <string_view>

#include "io/files/platform.h"

namespace lastseen {

/// A file that appears whole or not at all: it is written beside its path, and `commit` moves it there.
/// Missing folders are made. A device or a pipe is written directly. Every failure throws InputError.
class OutputFile {
 public:
  explicit OutputFile(std::filesystem::path path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  void write(std::string_view text);
  /// Writes the last bytes. With several outputs, finish all before committing any.
  void finish();
  void commit();

 private:
  [[noreturn]] void fail(std::string_view why) const;

  std::filesystem::path path_;
  /// What `path_` links to.
  std::filesystem::path target_;
  std::filesystem::path temporary_;
  std::optional<platform::RemovalOnInterrupt> cleanup_;
  std::FILE* file_ = nullptr;
};

void write_file(const std::filesystem::path& path, std::string_view text);
void remove_file(const std::filesystem::path& path);
/// Removes the unfinished files in and under a folder whose process was killed.
void remove_abandoned_files(const std::filesystem::path& folder);

/// Whether two paths name one file, which need not exist yet.
bool same_file(const std::filesystem::path& a, const std::filesystem::path& b);

}  // namespace lastseen
