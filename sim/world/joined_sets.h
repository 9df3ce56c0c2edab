#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

namespace lastseen {

/// Which of some numbered things have been joined, directly or through others.
class JoinedSets {
 public:
  explicit JoinedSets(int count) : parents_(static_cast<size_t>(count)) {
    std::iota(parents_.begin(), parents_.end(), 0);
  }

  /// The lowest number in its set.
  int first_of(int member) {
    while (parent(member) != member) member = parent(member) = parent(parent(member));
    return member;
  }
  void join(int one, int other) {
    const auto [low, high] = std::minmax({first_of(one), first_of(other)});
    parent(high) = low;
  }

 private:
  int& parent(int member) { return parents_[static_cast<size_t>(member)]; }

  std::vector<int> parents_;
};

}  // namespace lastseen
