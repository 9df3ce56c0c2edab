#include "io/asset/scanner.h"

#include "io/text/text.h"

namespace lastseen {

bool AssetScanner::take(std::string_view wanted) {
  if (done() || !text.substr(at).starts_with(wanted)) return false;
  at += wanted.size();
  return true;
}

std::string_view AssetScanner::take_until(std::string_view stops) {
  const size_t start = std::min(at, text.size());
  at = std::min(text.find_first_of(stops, start), text.size());
  const std::string_view taken = text.substr(start, at - start);
  return taken.substr(0, taken.find_last_not_of(" \t\r") + 1);
}

AssetObject& AssetScanner::open(std::vector<std::string> names) {
  if (++values_ > kAssetLimits.values) throw kAssetLimits.too_many(place_of(at));
  current = contents.objects.size();
  return contents.objects.emplace_back(AssetObject{std::move(names)});
}

void AssetScanner::add(std::string field, std::string_view value, bool plain) {
  const auto start = static_cast<size_t>(value.data() - text.data());
  std::string path = contents.objects[current].names.front();
  path.append(path.empty() ? "" : ".").append(field);
  // Each value keeps its whole path, so one with a long path counts for several.
  values_ += 1 + path.size() / 128;
  if (values_ > kAssetLimits.values) throw kAssetLimits.too_many(place_of(start));
  contents.values.push_back({.path = std::move(path),
                             .place = place_of(start),
                             .text = std::string(value),
                             .start = plain && !value.empty() ? std::optional(start) : std::nullopt,
                             .object = current,
                             .field = std::move(field)});
}

void AssetScanner::check_depth(size_t depth) {
  if (depth > kAssetLimits.depth) throw kAssetLimits.too_deep(place_of(at));
}

SourceLocation AssetScanner::place_of(size_t offset) {
  if (offset < counted_to_) std::tie(counted_to_, line_, column_) = std::tuple(0, 1, 1);
  for (; counted_to_ < std::min(offset, text.size()); ++counted_to_) {
    column_ += static_cast<int>(count_characters(text.substr(counted_to_, 1)));
    if (text[counted_to_] == '\n') std::tie(line_, column_) = std::pair(line_ + 1, 1);
  }
  return file_.at(line_, column_);
}

}  // namespace lastseen
