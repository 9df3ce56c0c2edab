#pragma once

#include <catch2/catch.hpp>
#include <string>

namespace lastseen::test {

/// Only the first, which must be there.
inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
  REQUIRE_THAT(text, Catch::Contains(from));
  return text.replace(text.find(from), from.size(), to);
}

}  // namespace lastseen::test
