#pragma once

#include "enemy/memory.h"

namespace lastseen {

/// The best evidence about a target, from worst to best (P7).
enum class Rank { None, Searched, Heard, Reported, Remembered, Visible };
inline constexpr std::array<std::string_view, 6> kRankNames{"none",     "searched",   "heard",
                                                            "reported", "remembered", "visible"};

struct Choice {
  Lifetime target;
  Rank rank = Rank::None;
  /// Where and when the evidence places the target.
  Vec3 at;
  Tick observed = 0;
  double awareness = 0;
};

class TargetChooser {
 public:
  explicit TargetChooser(const Context& context) : context_(context) {}

  /// The rank is None with no target.
  const Choice& choose(const Memory& memory, Vec3 feet);

 private:
  const Context& context_;
  Choice choice_;
  Tick held_until_ = 0;
};

}  // namespace lastseen
