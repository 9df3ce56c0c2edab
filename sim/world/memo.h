#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "core/vec3.h"

namespace lastseen {

/// The latest answers to one kind of question about two points. A sweep asks most of its questions again at each value.
template <typename Answer>
class Memo {
 public:
  /// Unless it is `in_use` it keeps nothing.
  explicit Memo(bool in_use) : entries_(in_use ? kEntries : 0) {}

  /// `work_out` must give the same answer whenever the other arguments have the same bits.
  Answer get(Vec3 a, Vec3 b, std::uint64_t variant, const auto& work_out) {
    if (entries_.empty()) return work_out();
    const auto bits = [](double axis) { return std::bit_cast<std::uint64_t>(axis); };
    const Question question{bits(a.x), bits(a.y), bits(a.z), bits(b.x), bits(b.y), bits(b.z), ~variant};
    const std::uint64_t folded = question[0] + 3 * question[1] + 5 * question[2] +
                                 std::rotl(question[3] + 3 * question[4] + 5 * question[5], 27);
    Entry& entry = entries_[(folded ^ folded >> 32U) * 0x9e3779b97f4a7c15U >> (64 - kEntryBits)];
    std::uint64_t differs = 0;
    for (size_t word = 0; word < question.size(); ++word) differs |= entry.question[word] ^ question[word];
    if (differs != 0) entry = {question, work_out()};
    return entry.answer;
  }

 private:
  /// Enough for the questions of a few runs, and few enough for the processor's cache.
  static constexpr unsigned kEntryBits = 10;
  static constexpr size_t kEntries = size_t{1} << kEntryBits;

  /// The variant is inverted, so that no question is that of an unused entry.
  using Question = std::array<std::uint64_t, 7>;
  struct Entry {
    Question question{};
    Answer answer{};
  };

  std::vector<Entry> entries_;
};

}  // namespace lastseen
