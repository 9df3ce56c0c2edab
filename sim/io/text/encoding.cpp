#include "io/text/encoding.h"

#include <algorithm>
#include <boost/locale/encoding_utf.hpp>

namespace lastseen {
namespace {

namespace conv = boost::locale::conv;
namespace utf = boost::locale::utf;

constexpr char16_t kReplacement = u'\uFFFD';

bool is_utf16(Encoding encoding) { return encoding == Encoding::Utf16Little || encoding == Encoding::Utf16Big; }

bool is_utf8(std::string_view text) {
  for (auto at = text.begin(); at != text.end();) {
    if (!utf::is_valid_codepoint(utf::utf_traits<char>::decode(at, text.end()))) return false;
  }
  return true;
}

/// Without a mark, UTF-16 shows by the zero half of its first character.
Encoding encoding_by_start(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return Encoding::Utf16Little;
  if (bytes.starts_with("\xFE\xFF")) return Encoding::Utf16Big;
  if (bytes.size() < 4) return Encoding::Utf8;
  if (bytes[0] != 0 && bytes[1] == 0 && (bytes[2] != 0 || bytes[3] == 0)) return Encoding::Utf16Little;
  return bytes[0] == 0 && bytes[1] != 0 && bytes[2] == 0 ? Encoding::Utf16Big : Encoding::Utf8;
}

void read_utf16(std::string_view bytes, DecodedText& decoded) {
  const size_t high = decoded.encoding == Encoding::Utf16Big ? 0 : 1;
  const auto byte = [&](size_t at) { return static_cast<unsigned char>(bytes[at]); };
  std::u16string units(bytes.size() / 2, 0);
  for (size_t at = 0; at < units.size(); ++at)
    units[at] = static_cast<char16_t>(byte(2 * at + high) * 256 + byte(2 * at + 1 - high));
  if (bytes.size() % 2 != 0) decoded.flaw = "the UTF-16 text is cut short";
  try {
    decoded.text = conv::utf_to_utf<char>(units, conv::stop);
  } catch (const conv::conversion_error&) {
    decoded.flaw = "is not valid UTF-16 text";
    std::ranges::replace_if(units, [](char16_t unit) { return !utf::is_valid_codepoint(unit); }, kReplacement);
    decoded.text = conv::utf_to_utf<char>(units);
  }
}

/// The code page is Latin-1 but for these 32. Libraries differ on the five that it leaves out.
std::string from_windows_1252(std::string_view bytes) {
  constexpr std::u16string_view kFrom0x80 = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  std::u16string units(bytes.size(), 0);
  std::ranges::transform(bytes, units.begin(), [&](unsigned char byte) -> char16_t {
    return byte >= 0x80 && byte < 0xA0 ? kFrom0x80[byte - 0x80] : byte;
  });
  return conv::utf_to_utf<char>(units);
}

}  // namespace

DecodedText decode(std::string bytes) {
  DecodedText decoded{.encoding = encoding_by_start(bytes)};
  if (is_utf16(decoded.encoding)) {
    read_utf16(bytes, decoded);
  } else {
    decoded.text = std::move(bytes);
  }
  constexpr std::string_view kMark = "\xEF\xBB\xBF";
  const std::string_view text = decoded.text;
  size_t start = 0;
  while (text.substr(start).starts_with(kMark)) start += kMark.size();
  decoded.mark_size = encoded_size(text.substr(0, start), decoded.encoding);
  decoded.text.erase(0, start);
  if (decoded.encoding == Encoding::Utf8 && !is_utf8(decoded.text)) {
    decoded.encoding = Encoding::Windows1252;
    decoded.text = from_windows_1252(decoded.text);
  }
  return decoded;
}

size_t encoded_size(std::string_view text, Encoding encoding) {
  if (encoding == Encoding::Utf8) return text.size();
  return conv::utf_to_utf<char16_t>(text.data(), text.data() + text.size()).size() * (is_utf16(encoding) ? 2 : 1);
}

std::string encode_ascii(std::string_view ascii, Encoding encoding) {
  std::string bytes;
  for (const char letter : ascii) {
    if (encoding == Encoding::Utf16Big) bytes += '\0';
    bytes += letter;
    if (encoding == Encoding::Utf16Little) bytes += '\0';
  }
  return bytes;
}

size_t utf8_length(std::string_view text) {
  auto end = text.begin();
  return utf::is_valid_codepoint(utf::utf_traits<char>::decode(end, text.end()))
             ? static_cast<size_t>(end - text.begin())
             : 0;
}

}  // namespace lastseen
