#pragma once

#include <optional>
#include <string_view>

namespace lastseen {

/// A character that looks like a space or like nothing, as text copied from a web page or a chat has them.
struct Invisible {
  size_t offset = 0;
  size_t size = 0;
  std::string_view name;
};

/// The first one in a UTF-8 text.
std::optional<Invisible> find_invisible(std::string_view text);

}  // namespace lastseen
