#pragma once

#include "enemy/target_choice.h"
#include "search/body.h"

namespace lastseen {

/// The investigations that led nowhere. While more of the same evidence keeps coming, it starts no new one (G6).
class DeadEnds {
 public:
  DeadEnds(const Context& context, const Body& body) : context_(context), body_(body) {}

  /// Call for each search that has ended.
  void note(const SearchRecord& search);
  /// Whether the chosen sound or report would lead into one again. `track` is its target's.
  bool rules_out(const Choice& choice, const Track& track);
  void clear() { all_.clear(); }

 private:
  struct DeadEnd {
    Lifetime target;
    Vec3 lead;
    /// Or else it got there, and looked in vain.
    bool out_of_reach = false;
    /// The search's end, or the time of any evidence since.
    Tick latest = 0;
    int geometry_version = 0;
    /// When the evidence that it last ruled out was observed.
    std::optional<Tick> ruled_out;
  };

  bool can_reach(Vec3 place) const;
  bool is_repeated_by(const DeadEnd& known, const Choice& choice, const Track& track) const;

  const Context& context_;
  const Body& body_;
  std::vector<DeadEnd> all_;
};

}  // namespace lastseen
