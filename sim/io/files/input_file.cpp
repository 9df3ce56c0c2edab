#include "io/files/input_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>

#include "io/files/platform.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

void append_utf8(std::string& text, unsigned code) {
  if (code < 0x80) return text.push_back(static_cast<char>(code));
  const unsigned continuations = 1 + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
  text.push_back(static_cast<char>((0xFF80U >> continuations) | (code >> (6 * continuations))));
  for (unsigned left = continuations; left > 0; --left) {
    text.push_back(static_cast<char>(0x80U | ((code >> (6 * (left - 1))) & 0x3FU)));
  }
}

std::string from_utf16(std::string_view bytes, bool big_endian, const SourceLocation& file) {
  const auto unit = [&](size_t at) -> unsigned {
    if (at + 1 >= bytes.size()) throw InputError(file, "the UTF-16 text is cut short");
    return static_cast<unsigned char>(bytes[at + (big_endian ? 0 : 1)]) * 256U +
           static_cast<unsigned char>(bytes[at + (big_endian ? 1 : 0)]);
  };
  std::string text;
  for (size_t at = 0; at < bytes.size(); at += 2) {
    unsigned code = unit(at);
    if (code >= 0xD800 && code < 0xE000) {
      const unsigned low = unit(at += 2);
      if (code >= 0xDC00 || low < 0xDC00 || low >= 0xE000) throw InputError(file, "is not valid UTF-16 text");
      code = 0x10000 + ((code - 0xD800) << 10U) + (low - 0xDC00);
    }
    append_utf8(text, code);
  }
  return text;
}

std::string from_windows_1252(std::string_view bytes) {
  constexpr std::u16string_view kFrom0x80 = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  std::string text;
  for (const char byte : bytes) {
    const unsigned code = static_cast<unsigned char>(byte);
    append_utf8(text, code >= 0x80 && code < 0xA0 ? kFrom0x80[code - 0x80] : code);
  }
  return text;
}

bool is_utf8(std::string_view text) {
  for (size_t at = 0; at < text.size();) {
    const size_t length = static_cast<unsigned char>(text[at]) < 0x80 ? 1 : utf8_length(text.substr(at));
    if (length == 0) return false;
    at += length;
  }
  return true;
}

void unify_line_ends(std::string& text) {
  size_t kept = std::min(text.size(), text.find('\r'));
  for (size_t at = kept; at < text.size(); ++at) {
    if (text[at] == '\r' && text[at + 1] == '\n') continue;
    text[kept++] = text[at] == '\r' ? '\n' : text[at];
  }
  text.resize(kept);
}

}  // namespace

std::string read_bytes(const std::filesystem::path& path, const SourceLocation& named_at, size_t most_bytes) {
  const auto refuse = [&](std::string_view why) {
    return InputError(named_at, fmt::format("cannot read {}: {}", in_quotes(path.generic_string()), why));
  };
  const auto too_large = [&] {
    return refuse(fmt::format("it is larger than the limit of {} MiB", most_bytes >> 20U));
  };
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(platform::open_file(path, "rb"), std::fclose);
  if (!file) throw refuse(std::strerror(errno));
  std::string bytes;
  std::error_code no_size;
  if (const auto size = std::filesystem::file_size(path, no_size); !no_size) {
    if (size > most_bytes) throw too_large();
    bytes.reserve(size);
  }
  std::array<char, 16384> block;
  while (std::feof(file.get()) == 0) {
    bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
    if (std::ferror(file.get()) != 0) throw refuse(std::strerror(errno));
    if (bytes.size() > most_bytes) throw too_large();
  }
  return bytes;
}

std::string decode_text(std::string bytes, const SourceLocation& file) {
  // Without a byte order mark, UTF-16 shows by the zero half of its first two characters.
  const bool long_enough = bytes.size() >= 4;
  if (bytes.starts_with("\xFF\xFE") || (long_enough && bytes[0] != 0 && bytes[1] == 0 && bytes[3] == 0)) {
    bytes = from_utf16(bytes, false, file);
  } else if (bytes.starts_with("\xFE\xFF") || (long_enough && bytes[0] == 0 && bytes[1] != 0 && bytes[2] == 0)) {
    bytes = from_utf16(bytes, true, file);
  }
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  size_t start = 0;
  while (std::string_view(bytes).substr(start).starts_with(kByteOrderMark)) start += kByteOrderMark.size();
  bytes.erase(0, start);
  if (const size_t zero = bytes.find('\0'); zero != std::string::npos)
    throw InputError(place_in_text(bytes, zero, file), "holds a zero byte, so it is not a text file");
  if (!is_utf8(bytes)) bytes = from_windows_1252(bytes);
  unify_line_ends(bytes);
  return bytes;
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
  return tidy == path || std::filesystem::equivalent(tidy, path, missing) || !std::filesystem::exists(path, missing)
             ? tidy
             : path;
}

std::string path_from(const std::filesystem::path& folder, const std::filesystem::path& path) {
  namespace fs = std::filesystem;
  std::error_code error;
  const auto real = [&](const fs::path& each) { return fs::weakly_canonical(fs::absolute(each, error), error); };
  const fs::path whole = real(path.has_parent_path() ? path.parent_path() : ".") / path.filename();
  return whole.lexically_proximate(real(folder)).generic_string();
}

}  // namespace lastseen
