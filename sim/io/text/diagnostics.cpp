#include "io/text/diagnostics.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "io/text/invisible.h"
#include "io/text/text.h"

namespace lastseen {

size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<size_t> row(b.size());
  std::iota(row.begin(), row.end(), 1);
  size_t letters_done = 0;
  for (const char letter : a) {
    size_t diagonal = letters_done++;
    size_t left = letters_done;
    auto other = b.begin();
    for (size_t& cell : row) {
      const size_t replaced = diagonal + (letter == *other++ ? 0 : 1);
      const size_t added_or_dropped = 1 + (cell < left ? cell : left);
      diagonal = cell;
      left = cell = replaced < added_or_dropped ? replaced : added_or_dropped;
    }
  }
  return row.empty() ? a.size() : row.back();
}

SourceLocation SourceLocation::at(int other_line, int other_column) const {
  SourceLocation place = *this;
  place.line = other_line;
  place.column = other_column;
  return place;
}

std::string SourceLocation::text() const {
  const std::string name = source ? *source : "lastseen";
  return line > 0 ? fmt::format("{}:{}:{}", name, line, column) : name;
}

std::string Diagnostic::text() const {
  return printable(fmt::format("{}: {}{}", place.text(), warning ? "warning: " : "", message));
}

void Diagnostics::add(Diagnostic diagnostic) {
  if (!diagnostic.warning) ++error_count_;
  if (seen_.insert(diagnostic.text()).second) all_.push_back(std::move(diagnostic));
}

void Diagnostics::merge(const Diagnostics& other) {
  for (const Diagnostic& diagnostic : other.all_) add(diagnostic);
}

std::vector<Diagnostic> Diagnostics::sorted() const {
  std::map<std::string, size_t> file_order;
  // The file, the line, the column and the index.
  std::vector<std::tuple<size_t, int, int, size_t>> order;
  for (const Diagnostic& diagnostic : all_) {
    const SourceLocation& place = diagnostic.place;
    const size_t file = file_order.try_emplace(place.at(0, 0).text(), file_order.size()).first->second;
    order.emplace_back(file, place.line, place.column, order.size());
  }
  std::ranges::sort(order);
  return mapped(order, [&](const auto& entry) { return all_[std::get<3>(entry)]; });
}

std::vector<Diagnostic> with_shared_warnings_once(std::vector<Diagnostic> all) {
  constexpr size_t kSeveral = 3;
  std::map<std::string, std::set<std::string>> files_by_warning;
  for (const Diagnostic& each : all) {
    if (each.warning) files_by_warning[each.message].insert(each.place.at(0, 0).text());
  }
  std::vector<Diagnostic> kept;
  std::set<std::string> told;
  for (Diagnostic& each : all) {
    if (const size_t files = each.warning ? files_by_warning[each.message].size() : 0; files >= kSeveral) {
      if (!told.insert(each.message).second) continue;
      each.message += fmt::format(" (in {}, of which this is the first)", counted(files, "file"));
    }
    kept.push_back(std::move(each));
  }
  return kept;
}

std::string suggest(std::string_view word, std::span<const std::string_view> known) {
  constexpr size_t kLongestWord = 80;
  constexpr size_t kMostListed = 20;
  if (known.empty()) return "; there are none";
  const std::string wanted = lower_case(word.substr(0, kLongestWord));
  const auto remoteness = [&](std::string_view option) {
    const std::string lower = lower_case(option);
    // A key typed without its unit or its group.
    const bool part = lower.starts_with(wanted + "_") || lower.ends_with("." + wanted) || lower.ends_with("_" + wanted);
    return part ? 1 : edit_distance(wanted, lower);
  };
  const std::vector<size_t> distances = mapped(known, remoteness);
  const auto least = std::ranges::min_element(distances);
  const std::string_view nearest = known[static_cast<size_t>(least - distances.begin())];
  // Where there are too many to list, a farther guess is worth making, but not a word with next to nothing in common.
  const bool listable = known.size() <= kMostListed;
  if (*least <= std::max<size_t>(2, listable ? wanted.size() / 3 : std::max(wanted.size(), nearest.size()) * 3 / 4))
    return fmt::format("; did you mean {}?", in_quotes(nearest));
  if (!listable) return "";
  return fmt::format("; expected one of {}", fmt::join(known, ", "));
}

std::string in_quotes(std::string_view text) {
  constexpr size_t kLongest = 200;
  std::string shown;
  std::string_view rest = text.substr(0, kLongest);
  while (const std::optional<Invisible> found = find_invisible(rest)) {
    shown += fmt::format("{}<{}>", rest.substr(0, found->offset), found->name);
    rest.remove_prefix(found->offset + found->size);
  }
  return fmt::format("'{}{}{}'", shown, rest, text.size() > kLongest ? "..." : "");
}

}  // namespace lastseen
