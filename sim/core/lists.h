#pragma once

#include <algorithm>
#include <functional>
#include <span>
#include <vector>

// Work on lists for which C++20 has no single call.
namespace lastseen {

template <typename Projection = std::identity>
bool contains(const auto& items, const auto& value, Projection projection = {}) {
  return std::ranges::find(items, value, projection) != std::ranges::end(items);
}

/// What `convert` makes of each item, in their order.
auto to_vector(const auto& items, const auto& convert) {
  std::vector<std::remove_cvref_t<decltype(std::invoke(convert, *std::ranges::begin(items)))>> converted;
  converted.reserve(std::ranges::size(items));
  for (const auto& item : items) converted.push_back(std::invoke(convert, item));
  return converted;
}

auto at_most(size_t count, auto& items) { return std::span(items).first(std::min(count, std::ranges::size(items))); }

/// Keeps only the better ones, if there are any.
void prefer(auto& items, const auto& is_better) {
  if (std::ranges::any_of(items, is_better)) std::erase_if(items, std::not_fn(is_better));
}

}  // namespace lastseen
