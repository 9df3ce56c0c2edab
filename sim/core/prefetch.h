#pragma once

#include <cstddef>
#include <span>

namespace lastseen {

/// Has the processor fetch these into its cache while it works on others. A crowd does not fit there.
template <typename Item>
void prefetch([[maybe_unused]] std::span<const Item> items) {
#ifdef __GNUC__
  constexpr size_t kCacheLine = 64;
  // The first level can wait for only a few lines at a time.
  constexpr int kSecondLevel = 2;
  const auto bytes = std::as_bytes(items);
  for (size_t at = 0; at < bytes.size(); at += kCacheLine) __builtin_prefetch(&bytes[at], 0, kSecondLevel);
  // g++ drops the call of a function that does nothing else.
  __asm__ volatile("");
#endif
}

template <typename Item>
void prefetch(const Item* item) {
  prefetch(std::span(item, 1));
}

}  // namespace lastseen
