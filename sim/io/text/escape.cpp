#include "io/text/escape.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "io/text/text.h"

namespace lastseen {

std::string markup_escaped(std::string_view text) {
  std::string safe;
  for (const std::string_view line : split(text, '\n')) {
    for (const char letter : printable(line)) {
      if (std::string_view("&<>\"'").find(letter) == std::string_view::npos) {
        safe += letter;
      } else {
        safe += fmt::format("&#{};", static_cast<int>(letter));
      }
      // XML forbids U+FFFE and U+FFFF, so they become U+FFFD.
      if (safe.ends_with("\xEF\xBF\xBE") || safe.ends_with("\xEF\xBF\xBF")) safe.back() = '\xBD';
    }
    safe += '\n';
  }
  safe.pop_back();
  return safe;
}

std::string markdown_escaped(std::string_view text) {
  std::string safe;
  for (const char letter : printable(text)) {
    if (std::string_view("\\`*_[]<>|#~&!$@").find(letter) != std::string_view::npos) safe += '\\';
    safe += letter;
  }
  return safe;
}

std::string shell_word(std::string_view text) {
  constexpr std::string_view kPlain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,:/@";
  // To PowerShell a first @ names a variable.
  if (!text.empty() && text.front() != '@' && text.find_first_not_of(kPlain) == std::string_view::npos)
    return std::string(text);
  // Windows' cmd knows double quotes alone. They serve every shell, unless one would read on inside them.
  const bool stays_text = text.find_first_of("\"$`!") == std::string_view::npos &&
                          std::ranges::none_of(std::array{"\\\\", "\\\n", "“", "”", "„"}, [&](const char* part) {
                            return text.find(part) != std::string_view::npos;
                          });
  if (stays_text) return fmt::format("\"{}{}\"", text, text.ends_with('\\') ? "\\" : "");
  return fmt::format("'{}'", fmt::join(split(text, '\''), "'\\''"));
}

std::string shell_command(std::span<const std::string> words) { return join(mapped(words, shell_word), " "); }

}  // namespace lastseen
