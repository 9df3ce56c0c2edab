#include "io/files/folder_lock.h"

#include <thread>

#include "io/files/output_file.h"
#include "io/text/diagnostics.h"

namespace lastseen {

namespace fs = std::filesystem;

FolderLock::FolderLock(fs::path folder) : folder_(std::move(folder)) {
  const SourceLocation place = SourceLocation::of_file(folder_);
  if (const std::string flaw = platform::flaw_in_path(folder_); !flaw.empty())
    throw InputError(place, "cannot write: " + flaw);
  std::error_code error;
  if (fs::exists(folder_, error) && !fs::is_directory(folder_, error))
    throw InputError(place, "this is a file; --out names a folder");
  made_ = fs::create_directories(folder_, error);
  if (error) throw InputError(place, "cannot write: " + error.message());
  claim_ = platform::claim_folder(folder_);
  if (!claim_) throw InputError(place, "another lastseen command is writing to this folder; wait until it has ended");
  remove_abandoned_files(folder_);
}

FolderLock::~FolderLock() {
  // On Windows the claim is a file in the folder.
  claim_.reset();
  std::error_code ignored;
  if (made_) fs::remove(folder_, ignored);
}

std::shared_ptr<void> wait_to_edit(const fs::path& file) {
  using namespace std::chrono_literals;
  // The file itself cannot hold the claim, as each edit puts a new one in its place.
  const fs::path folder = platform::real_path(file).parent_path();
  for (const auto end = std::chrono::steady_clock::now() + 30s; std::chrono::steady_clock::now() < end;) {
    if (std::shared_ptr<void> claim = platform::claim_folder(folder)) return claim;
    std::this_thread::sleep_for(10ms);
  }
  throw InputError(SourceLocation::of_file(file),
                   "another lastseen command is writing to its folder; wait until it has ended");
}

}  // namespace lastseen
