#pragma once

#include <functional>
#include <vector>

namespace lastseen {

/// What `convert` makes of each item. C++23 has `std::ranges::to` for this.
auto mapped(const auto& items, const auto& convert) {
  std::vector<std::decay_t<decltype(std::invoke(convert, *std::begin(items)))>> all;
  all.reserve(std::size(items));
  for (const auto& item : items) all.push_back(std::invoke(convert, item));
  return all;
}

}  // namespace lastseen
