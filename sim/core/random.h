#pragma once

#include <cstdint>
#include <initializer_list>

namespace lastseen {

/// Folds a word into a hash with the SplitMix64 finaliser.
constexpr std::uint64_t mix(std::uint64_t hash, std::uint64_t word) {
  std::uint64_t bits = (hash ^ word) + 0x9e3779b97f4a7c15U;
  bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
  return bits ^ (bits >> 31U);
}

/// A stream that depends on its keys alone. The standard distributions differ between standard libraries.
class Random {
 public:
  Random(std::initializer_list<std::uint64_t> keys) {
    for (const std::uint64_t key : keys) key_ = mix(key_, key);
  }

  std::uint64_t bits() { return mix(key_, drawn_++); }
  /// From 0 to below 1.
  double unit() { return static_cast<double>(bits() >> 11U) * 0x1p-53; }
  double between(double low, double high) { return low + (high - low) * unit(); }
  /// From 0 to `count` - 1.
  std::uint64_t below(std::uint64_t count) { return bits() % count; }

 private:
  std::uint64_t key_ = 0;
  std::uint64_t drawn_ = 0;
};

}  // namespace lastseen
