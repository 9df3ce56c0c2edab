#include "io/files/output_file.h"

#include <fmt/format.h>

#include <cerrno>
#include <cstring>
#include <utility>

#include "io/text/diagnostics.h"
#include "io/text/text.h"

namespace lastseen {

namespace fs = std::filesystem;

namespace {

// An unfinished file's name has its process's id after the start.
constexpr std::string_view kUnfinishedStart = ".lastseen-";
constexpr std::string_view kUnfinishedEnd = ".part";

}  // namespace

OutputFile::OutputFile(fs::path path) : path_(std::move(path)), target_(path_) {
  // These may lead to a file that the shell has opened, which must not be replaced.
  file_ = platform::open_standard_stream(path_);
  if (file_ != nullptr) return;
  if (const std::string flaw = platform::flaw_in_path(path_); !flaw.empty()) fail(flaw);
  std::error_code error;
  const fs::file_status status = fs::status(path_, error);
  if (fs::is_directory(status) || !path_.has_filename()) fail("it is a folder; name a file");
  if (fs::is_regular_file(status)) {
    // A move would replace even a read-only file, which is how version control marks one that is not checked out.
    std::FILE* existing = platform::open_file(path_, "ab");
    if (existing == nullptr) fail(platform::cause_of_failure());
    std::fclose(existing);
  }
  if (fs::is_regular_file(status) || !fs::exists(status)) {
    target_ = platform::real_path(path_);
    if (target_.has_parent_path() && !fs::create_directories(target_.parent_path(), error) && error)
      fail(error.message());
    temporary_ = target_.parent_path() /
                 fmt::format("{}{}-{}{}", kUnfinishedStart, platform::process_id(), fmt::ptr(this), kUnfinishedEnd);
    cleanup_.emplace(temporary_);
  }
  file_ = platform::open_file(temporary_.empty() ? path_ : temporary_, "wb");
  if (file_ == nullptr) fail(platform::cause_of_failure());
  if (fs::is_regular_file(status)) fs::permissions(temporary_, status.permissions(), error);
}

OutputFile::~OutputFile() {
  if (file_ != nullptr) std::fclose(file_);
  std::error_code ignored;
  if (!temporary_.empty()) fs::remove(temporary_, ignored);
}

void OutputFile::write(std::string_view text) {
  if (!text.empty() && std::fwrite(text.data(), 1, text.size(), file_) != text.size()) fail(std::strerror(errno));
}

void OutputFile::finish() {
  if (file_ != nullptr && std::fclose(std::exchange(file_, nullptr)) != 0) fail(std::strerror(errno));
}

void OutputFile::commit() {
  finish();
  if (temporary_.empty()) return;
  if (!platform::replace_file(temporary_, target_)) fail(platform::cause_of_failure());
  temporary_.clear();
  cleanup_.reset();
}

void OutputFile::fail(std::string_view why) const {
  throw InputError(SourceLocation::of_file(path_), "cannot write: {}", why);
}

void write_file(const fs::path& path, std::string_view text) {
  OutputFile file(path);
  file.write(text);
  file.commit();
}

void remove_file(const fs::path& path) {
  if (std::error_code error; !fs::remove(path, error) && error)
    throw InputError(SourceLocation::of_file(path), "cannot remove: " + error.message());
}

void remove_abandoned_files(const fs::path& folder) {
  std::error_code error;
  std::vector<fs::path> abandoned;
  for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error), end;
       !error && entry != end; entry.increment(error)) {
    // A folder under this one may be another study's, written from another machine whose processes do not show here.
    if (std::error_code ignored; entry->is_directory(ignored) && fs::exists(entry->path() / "study.json", ignored))
      entry.disable_recursion_pending();
    const std::string name = entry->path().filename().string();
    if (!name.starts_with(kUnfinishedStart) || !name.ends_with(kUnfinishedEnd)) continue;
    long process = 0;
    if (!read_whole(split(name, '-')[1], process) || !platform::is_running(process)) abandoned.push_back(entry->path());
  }
  for (const fs::path& path : abandoned) fs::remove(path, error);
}

bool same_file(const fs::path& a, const fs::path& b) {
  std::error_code error;
  if (fs::exists(a, error)) return fs::is_regular_file(a, error) && platform::is_one_file(a, b);
  return platform::path_identity(a) == platform::path_identity(b);
}

}  // namespace lastseen
