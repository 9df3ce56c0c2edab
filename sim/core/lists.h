#pragma once

#include <algorithm>
#include <functional>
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

auto at_most(size_t count, auto& items) { return std::span(items).first(std::min(count, std::ranges::size(items))); }

/// Keeps only the better ones, if there are any.
void prefer(auto& items, const auto& is_better) {
  if (std::ranges::any_of(items, is_better)) std::erase_if(items, std::not_fn(is_better));
}

}  // namespace lastseen
