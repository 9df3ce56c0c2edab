#include <catch2/catch.hpp>

#include "io/files/input_file.h"

namespace lastseen::test {

using namespace std::string_literals;

TEST_CASE("Each way of saving a text gives the same UTF-8") {
  // "aé€", a line end, and for the Unicode forms U+1F601.
  const std::string text = "a\xC3\xA9\xE2\x82\xAC\n";
  const std::string face = "\xF0\x9F\x98\x81";
  const std::string little = "a\0\xE9\0\xAC\x20\r\0\n\0\x3D\xD8\x01\xDE"s;
  const std::string big = "\0a\0\xE9\x20\xAC\0\r\xD8\x3D\xDE\x01"s;
  for (const std::string& bytes :
       {text + face, "\xEF\xBB\xBF\xEF\xBB\xBF" + text + face, little, "\xFF\xFE" + little, big, "\xFE\xFF" + big})
    CHECK(decode_text(bytes, {}) == text + face);
  CHECK(decode_text("a\xE9\x80\r\n", {}) == text);
}

TEST_CASE("Bytes that only look like UTF-8 are Windows-1252") {
  // Too long a form of '/', half of a pair, and a character that is cut short.
  CHECK(decode_text("\xC0\xAF", {}) == "À¯");
  CHECK(decode_text("\xED\xA1\xBF", {}) == "í¡¿");
  CHECK(decode_text("a\xE2\x82", {}) == "aâ‚");
  CHECK(decode_text("\x81", {}) == "\xEF\xBF\xBD");
}

TEST_CASE("Broken UTF-16 and binary data are refused by name") {
  CHECK_THROWS_WITH(decode_text("\xFF\xFEx\0y"s, {}), "the UTF-16 text is cut short");
  CHECK_THROWS_WITH(decode_text("\xFF\xFE\x3D\xD8x\0"s, {}), "is not valid UTF-16 text");
  CHECK_THROWS_WITH(decode_text("text\0"s, {}), Catch::Contains("zero byte"));
}

}  // namespace lastseen::test
