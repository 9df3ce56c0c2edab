#include "io/text/invisible.h"

#include <array>

namespace lastseen {

std::optional<Invisible> find_invisible(std::string_view text) {
  struct Characters {
    std::string_view first;
    std::string_view last;
    std::string_view name;
  };
  constexpr std::array<Characters, 10> kInvisible{{{"\u00A0", "\u00A0", "no-break space"},
                                                   {"\u00AD", "\u00AD", "soft hyphen"},
                                                   {"\u2000", "\u200A", "typographic space"},
                                                   {"\u200B", "\u200B", "zero-width space"},
                                                   {"\u200E", "\u200F", "text direction mark"},
                                                   {"\u2028", "\u2029", "Unicode line separator"},
                                                   {"\u202F", "\u202F", "no-break space"},
                                                   {"\u2060", "\u2060", "word joiner"},
                                                   {"\u3000", "\u3000", "full-width space"},
                                                   {"\uFEFF", "\uFEFF", "byte order mark"}}};
  for (size_t at = 0; at < text.size(); ++at) {
    if (static_cast<unsigned char>(text[at]) < 0x80) continue;
    for (const auto& [first, last, name] : kInvisible) {
      const std::string_view character = text.substr(at, first.size());
      if (character >= first && character <= last) return Invisible{at, character.size(), name};
    }
  }
  return std::nullopt;
}

}  // namespace lastseen
