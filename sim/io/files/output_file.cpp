#include "io/files/output_file.h"

#include <fmt/format.h>

#include <cerrno>
#include <cstring>
#include <utility>

#include "io/files/platform.h"
#include "io/text/diagnostics.h"

namespace lastseen {

namespace fs = std::filesystem;

OutputFile::OutputFile(fs::path path) : path_(std::move(path)), target_(path_) {
  // These may lead to a file that the shell has opened, which must not be replaced.
  file_ = platform::open_standard_stream(path_);
  if (file_ != nullptr) return;
  std::error_code error;
  const fs::file_status status = fs::status(path_, error);
  if (fs::is_directory(status) || !path_.has_filename()) fail("it is a folder; name a file");
  if (fs::is_regular_file(status)) {
    // A move would replace even a read-only file, which is how version control marks one that is not checked out.
    std::FILE* existing = platform::open_file(path_, "ab");
    if (existing == nullptr) fail(std::strerror(errno));
    std::fclose(existing);
  }
  if (fs::is_regular_file(status) || !fs::exists(status)) {
    if (const fs::path resolved = fs::canonical(path_, error); !error) target_ = resolved;
    if (target_.has_parent_path() && !fs::create_directories(target_.parent_path(), error) && error)
      fail(error.message());
    temporary_ = target_.parent_path() / fmt::format(".lastseen-{}-{}.part", platform::process_id(), fmt::ptr(this));
  }
  file_ = platform::open_file(temporary_.empty() ? path_ : temporary_, "wb");
  if (file_ == nullptr) fail(std::strerror(errno));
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
  std::error_code error;
  fs::rename(temporary_, target_, error);
  if (error) fail(error.message());
  temporary_.clear();
}

void OutputFile::fail(std::string_view why) const {
  throw InputError(SourceLocation::of_file(path_), fmt::format("cannot write: {}", why));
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

bool same_file(const fs::path& a, const fs::path& b) {
  std::error_code error;
  if (fs::exists(a, error)) return fs::is_regular_file(a, error) && fs::equivalent(a, b, error);
  return fs::absolute(a, error).lexically_normal() == fs::absolute(b, error).lexically_normal();
}

}  // namespace lastseen
