#include "io/files/output_batch.h"

#include "io/files/platform.h"

namespace lastseen {

void OutputBatch::commit() {
  const platform::InterruptsHeld held;
  // Declared after `held`, so that what was not moved is removed before an interruption ends the process.
  std::deque<Entry> entries = std::move(entries_);
  for (Entry& entry : entries) {
    if (platform::InterruptsHeld::one_is_waiting()) return;
    if (!entry.file) entry.file.emplace(entry.path).write(entry.text);
    // Closed at once, so that there can be more files than a process may have open.
    entry.file->finish();
  }
  for (Entry& entry : entries) entry.file->commit();
  for (const std::filesystem::path& path : removed_) remove_file(path);
}

}  // namespace lastseen
