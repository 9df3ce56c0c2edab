#include "io/files/input_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>

#include "io/files/platform.h"
#include "io/text/encoding.h"
#include "io/text/text.h"

namespace lastseen {

namespace {

InputError unreadable(const std::filesystem::path& path, const SourceLocation& named_at, std::string_view why) {
  return {named_at, fmt::format("cannot read {}: {}", in_quotes(path.generic_string()), why)};
}

}  // namespace

std::string read_start(const std::filesystem::path& path, const SourceLocation& named_at, size_t most_bytes) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(platform::open_file(path, "rb"), std::fclose);
  if (!file) throw unreadable(path, named_at, platform::cause_of_failure());
  std::string bytes;
  std::error_code no_size;
  if (const auto size = std::filesystem::file_size(path, no_size); !no_size)
    bytes.reserve(std::min<size_t>(size, most_bytes));
  std::array<char, 16384> block;
  while (std::feof(file.get()) == 0 && bytes.size() < most_bytes) {
    bytes.append(block.data(),
                 std::fread(block.data(), 1, std::min(block.size(), most_bytes - bytes.size()), file.get()));
    if (std::ferror(file.get()) != 0) throw unreadable(path, named_at, std::strerror(errno));
  }
  return bytes;
}

std::string read_bytes(const std::filesystem::path& path, const SourceLocation& named_at, size_t most_bytes) {
  std::error_code no_size;
  if (const auto size = std::filesystem::file_size(path, no_size); no_size || size <= most_bytes) {
    if (std::string bytes = read_start(path, named_at, most_bytes + 1); bytes.size() <= most_bytes) return bytes;
  }
  throw unreadable(path, named_at, fmt::format("it is larger than the limit of {} MiB", most_bytes >> 20U));
}

std::string with_plain_line_ends(std::string text) {
  size_t kept = std::min(text.size(), text.find('\r'));
  for (size_t at = kept; at < text.size(); ++at) {
    if (text[at] == '\r' && text[at + 1] == '\n') continue;
    text[kept++] = text[at] == '\r' ? '\n' : text[at];
  }
  text.resize(kept);
  return text;
}

std::string decode_text(std::string bytes, const SourceLocation& file) {
  DecodedText decoded = decode(std::move(bytes));
  if (!decoded.flaw.empty()) throw InputError(file, std::string(decoded.flaw));
  std::string text = std::move(decoded.text);
  if (const size_t zero = text.find('\0'); zero != std::string::npos)
    throw InputError(place_in_text(text, zero, file), "holds a zero byte, so it is not a text file");
  return with_plain_line_ends(std::move(text));
}

SourceLocation place_in_text(std::string_view text, size_t offset, const SourceLocation& file) {
  const std::string_view before = text.substr(0, offset);
  return file.at(1 + static_cast<int>(std::ranges::count(before, '\n')),
                 1 + static_cast<int>(count_characters(before.substr(before.rfind('\n') + 1))));
}

std::filesystem::path resolve_path(const std::filesystem::path& folder, std::string written) {
  std::ranges::replace(written, '\\', '/');
  const std::filesystem::path path = folder / written;
  // The tidy form reads better in messages, but names another file if the path leaves a linked folder by `..`.
  std::filesystem::path tidy = path.lexically_normal();
  std::error_code missing;
  return tidy == path || platform::is_one_file(tidy, path) || !std::filesystem::exists(path, missing) ? tidy : path;
}

std::string path_from(const std::filesystem::path& folder, const std::filesystem::path& path) {
  const std::filesystem::path whole =
      platform::real_path(path.has_parent_path() ? path.parent_path() : ".") / path.filename();
  return whole.lexically_proximate(platform::real_path(folder)).generic_string();
}

}  // namespace lastseen
