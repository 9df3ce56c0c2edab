#pragma once

#include "io/files/platform.h"

namespace lastseen {

/// Keeps other lastseen commands from writing to a folder. Take it before reading what the folder holds.
class FolderLock {
 public:
  /// Makes the folder if it is missing, and clears it of the unfinished files of commands that were killed. Throws
  /// InputError if another command holds it.
  explicit FolderLock(std::filesystem::path folder);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  /// Removes a folder that it made and that is still empty.
  ~FolderLock();

 private:
  std::filesystem::path folder_;
  bool made_ = false;
  std::shared_ptr<void> claim_;
};

/// For a short edit of one file: waits until no other command writes to its folder, and keeps them out for as long as
/// the result lives. Throws InputError if that takes too long.
std::shared_ptr<void> wait_to_edit(const std::filesystem::path& file);

}  // namespace lastseen
