#include "io/files/overwrite_rule.h"

#include <fmt/format.h>

#include "io/files/input_file.h"
#include "io/files/platform.h"
#include "io/text/encoding.h"
#include "io/text/hash.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

constexpr std::string_view kChecksumStart = "# Checksum ";
constexpr std::string_view kSourceStart = ", made from ";
constexpr std::string_view kChecksumEnd = ". Once you edit this file, only --force replaces it.\n";

/// An editable output, taken apart.
struct Checksummed {
  /// Without the checksum's line.
  std::string text;
  /// Empty if it has none.
  std::string checksum;
  std::string source;
};

Checksummed split_off_checksum(std::string_view text) {
  const size_t start = text.find('\n') + 1;
  const size_t end = text.find('\n', start) + 1;
  std::string_view line = end > start ? text.substr(start, end - start) : "";
  if (!line.starts_with(kChecksumStart) || !line.ends_with(kChecksumEnd)) return {std::string(text)};
  line = line.substr(kChecksumStart.size(), line.size() - kChecksumStart.size() - kChecksumEnd.size());
  const size_t source = std::min(line.find(kSourceStart), line.size());
  return {fmt::format("{}{}", text.substr(0, start), text.substr(end)), std::string(line.substr(0, source)),
          std::string(line.substr(std::min(source + kSourceStart.size(), line.size())))};
}

bool is_of_kind(std::string_view text, const OutputKind& kind) {
  return !kind.start.empty() && text.starts_with(kind.start) && text.find(kind.mark) != std::string_view::npos &&
         (kind.other_mark.empty() || text.find(kind.other_mark) == std::string_view::npos);
}

/// Why an output of this kind is not just an earlier one from this source; empty if it is.
std::string what_it_has_become(std::string_view text, const OutputKind& kind, std::string_view source) {
  if (!kind.editable) return "";
  const Checksummed held = split_off_checksum(text);
  if (held.checksum.empty()) return fmt::format("this {} has no checksum, and so may have been edited", kind.name);
  if (held.checksum != digest_text(hash_bytes(held.text))) return fmt::format("this {} has been edited", kind.name);
  if (held.source != printable(source))
    return fmt::format("this {} was made from {}", kind.name, in_quotes(held.source));
  return "";
}

}  // namespace

std::string with_checksum(std::string text, std::string_view source) {
  const std::string line = fmt::format("{}{}{}{}{}", kChecksumStart, digest_text(hash_bytes(text)),
                                       source.empty() ? "" : kSourceStart, printable(source), kChecksumEnd);
  return text.insert(text.find('\n') + 1, line);
}

bool has_checksum(std::string_view text) { return !split_off_checksum(text).checksum.empty(); }

std::optional<std::string> text_in_the_way(const std::filesystem::path& path, const OutputKind& kind) {
  constexpr size_t kStartBytes = size_t{1} << 20U;
  constexpr size_t kWholeBytes = size_t{256} << 20U;
  if (std::error_code error; platform::standard_stream_named(path) || !std::filesystem::is_regular_file(path, error))
    return std::nullopt;
  const size_t most_bytes = kind.editable || kind.start.empty() ? kWholeBytes : kStartBytes;
  // Version control or an editor may have changed how it is saved, which is no edit.
  return with_plain_line_ends(decode(read_start(path, SourceLocation::of_file(path), most_bytes)).text);
}

bool is_earlier_output(std::string_view text, const OutputKind& kind) {
  return is_of_kind(text, kind) && what_it_has_become(text, kind, {}).empty();
}

void OverwriteRule::check(const std::filesystem::path& path, const OutputKind& kind, std::string_view text) const {
  refuse_input(path);
  const std::optional<std::string> held = force_ ? std::nullopt : text_in_the_way(path, kind);
  if (!held || trimmed(*held).empty() || *held == text) return;
  const Checksummed wanted = split_off_checksum(text);
  // Earlier releases wrote no checksum.
  if (*held == wanted.text) return;
  if (!is_of_kind(*held, kind)) return demand_force(path, fmt::format("this file is not an earlier {}", kind.name));
  if (const std::string what = what_it_has_become(*held, kind, wanted.source); !what.empty()) demand_force(path, what);
}

bool OverwriteRule::is_stale(const std::filesystem::path& path, const OutputKind& kind, std::string_view source) const {
  const std::optional<std::string> held = text_in_the_way(path, kind);
  if (!held || !is_of_kind(*held, kind)) return false;
  refuse_input(path);
  if (const std::string what = what_it_has_become(*held, kind, source); !what.empty())
    demand_force(path, what + ", and would be removed with the earlier ones", "remove it");
  return true;
}

void OverwriteRule::demand_force(const std::filesystem::path& path, std::string_view what,
                                 std::string_view deed) const {
  if (force_) return;
  throw InputError(SourceLocation::of_file(path), "{}; move it, write elsewhere, or {} with --force", what, deed);
}

void OverwriteRule::refuse_input(const std::filesystem::path& path) const {
  if (is_input_(path)) throw InputError(SourceLocation::of_file(path), "this would overwrite an input");
}

}  // namespace lastseen
