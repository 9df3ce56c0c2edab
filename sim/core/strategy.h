#pragma once

#include <array>
#include <string_view>

namespace lastseen {

enum class Strategy { Viewpoints, LastKnown, Belief };

/// All that the code outside a search may ask about its strategy.
struct StrategyTraits {
  /// It guesses within `radius_m`, and goes only where a look gains enough.
  bool weighs_gain = false;
  bool makes_one_guess = false;
  /// Its guesses are the level's places, hundreds of them, side by side.
  bool keeps_belief = false;
  /// What NoUsefulViewpoint means for it, as a clause.
  std::string_view why_it_gives_up;
  /// Why it would take no step, as a sentence. Empty if its rejected viewpoints tell.
  std::string_view why_it_stands;
};

/// By `Strategy`.
inline constexpr std::array<StrategyTraits, 3> kStrategyTraits{{
    {.weighs_gain = true, .why_it_gives_up = "no viewpoint within its limits shows enough that is new"},
    {.makes_one_guess = true,
     .why_it_gives_up = "it has looked all round, or finds no way to its guess",
     .why_it_stands = "It stood at its guess already, or had no way there."},
    {.keeps_belief = true,
     .why_it_gives_up = "it has ruled out all that it can see or reach",
     .why_it_stands = "It could see or could not reach all that it thought of."},
}};

}  // namespace lastseen
