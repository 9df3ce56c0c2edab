#include "io/text/escape.h"

#include <catch2/catch.hpp>

#include "support/program.h"

using namespace lastseen;

TEST_CASE("Markup and Markdown keep text text") {
  CHECK(markup_escaped("<a href=\"x\">&'\n\x01") == "&#60;a href=&#34;x&#34;&#62;&#38;&#39;\n\\x01");
  CHECK(markup_escaped("\xEF\xBF\xBF") == "\xEF\xBF\xBD");
  CHECK(markdown_escaped("a|<b>*c*") == "a\\|\\<b\\>\\*c\\*");
}

TEST_CASE("A shell reads a word back as it was") {
  const std::string word = GENERATE("plain", "", "two words", "it's", "$(echo x) `echo y` *", "~", "a\nb");
  const test::TempFolder folder;
  CHECK(test::run_shell(folder, "printf '[%s]' " + shell_word(word)).out == "[" + word + "]");
}
