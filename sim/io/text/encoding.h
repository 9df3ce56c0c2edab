#pragma once

#include <string>
#include <string_view>

namespace lastseen {

enum class Encoding { Utf8, Utf16Little, Utf16Big, Windows1252 };

struct DecodedText {
  /// UTF-8, without byte order marks and with its line ends as they were.
  std::string text;
  Encoding encoding = Encoding::Utf8;
  /// The bytes before the text's first character.
  size_t mark_size = 0;
  /// What is wrong with UTF-16 that could be read only in part; otherwise empty.
  std::string_view flaw;
};

/// The one way from bytes to text. UTF-16 shows by its mark or its zeros, and what is not UTF-8 is Windows-1252.
DecodedText decode(std::string bytes);

/// How many bytes a part of a decoded text took.
size_t encoded_size(std::string_view text, Encoding encoding);
std::string encode_ascii(std::string_view ascii, Encoding encoding);

/// The length in bytes of the UTF-8 character that starts `text`; 0 if it is not valid.
size_t utf8_length(std::string_view text);

}  // namespace lastseen
