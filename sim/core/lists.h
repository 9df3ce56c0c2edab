#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <span>
#include <vector>

// Work on lists for which C++20 has no single call.
namespace lastseen {

/// What `convert` makes of each item.
auto mapped(const auto& items, const auto& convert) {
  std::vector<std::decay_t<decltype(std::invoke(convert, *std::begin(items)))>> all;
  all.reserve(std::size(items));
  for (const auto& item : items) all.push_back(std::invoke(convert, item));
  return all;
}

template <typename Projection = std::identity>
bool contains(const auto& items, const auto& value, Projection projection = {}) {
  return std::ranges::find(items, value, projection) != std::ranges::end(items);
}

/// The first item that has `value`; null if none has.
template <typename Projection = std::identity>
auto* find_item(auto&& items, const auto& value, Projection projection = {}) {
  const auto found = std::ranges::find(items, value, projection);
  return found == std::ranges::end(items) ? nullptr : &*found;
}

template <typename Projection = std::identity>
std::optional<size_t> index_of(const auto& items, const auto& value, Projection projection = {}) {
  const auto* found = find_item(items, value, projection);
  return found == nullptr ? std::nullopt : std::optional<size_t>(found - std::ranges::data(items));
}

void add_once(auto& items, const auto& item) {
  if (!contains(items, item)) items.emplace_back(item);
}

/// Puts an item into a sorted list, or takes it out. Returns whether that changed the list.
bool set_member(auto& sorted, const auto& item, bool is_member) {
  const auto place = std::ranges::lower_bound(sorted, item);
  if (is_member == (place != sorted.end() && *place == item)) return false;
  is_member ? sorted.insert(place, item) : sorted.erase(place);
  return true;
}

auto at_most(size_t count, auto& items) { return std::span(items).first(std::min(count, std::ranges::size(items))); }

/// Keeps only the better ones, if there are any.
void prefer(auto& items, const auto& is_better) {
  if (std::ranges::any_of(items, is_better)) std::erase_if(items, std::not_fn(is_better));
}

}  // namespace lastseen
