#pragma once

#include <deque>
#include <vector>

#include "io/files/output_file.h"

namespace lastseen {

/// Files that belong together: none appears, changes or goes until all are written. Every failure throws InputError.
class OutputBatch {
 public:
  /// For a file whose text comes later.
  OutputFile& open(const std::filesystem::path& path) { return files_.emplace_back(path); }

  /// It is closed at once, so that there can be more files than a process may have open.
  void add(const std::filesystem::path& path, std::string_view text) {
    OutputFile& file = open(path);
    file.write(text);
    file.finish();
  }

  void remove(const std::filesystem::path& path) { removed_.push_back(path); }

  void commit() {
    for (OutputFile& file : files_) file.finish();
    for (OutputFile& file : files_) file.commit();
    for (const std::filesystem::path& path : removed_) remove_file(path);
  }

 private:
  std::deque<OutputFile> files_;
  std::vector<std::filesystem::path> removed_;
};

}  // namespace lastseen
