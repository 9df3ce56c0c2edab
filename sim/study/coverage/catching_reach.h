#pragma once

#include <map>

#include "study/coverage/patrol_survey.h"

namespace lastseen {

/// Where the guards who can catch a player are able to get at one. It uses the simulator as a `Run` does.
class CatchingReach {
 public:
  CatchingReach(const PatrolSurvey& survey, Simulator& simulator);

  bool has_catchers() const { return !catchers_.empty(); }
  /// Whether any of them has a way to within its catch range of these feet.
  bool covers(Vec3 feet);

 private:
  struct Catcher {
    const Preset* preset = nullptr;
    std::shared_ptr<World> world;
    Ground post;
    /// By island, or where a door stays shut by patch.
    std::map<std::uint64_t, bool> reaches;
  };

  static bool can_get_to(Catcher& catcher, const Ground& ground);

  std::vector<Catcher> catchers_;
};

}  // namespace lastseen
