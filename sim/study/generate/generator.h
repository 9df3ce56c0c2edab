#pragma once

#include "io/scenario/scenario_file.h"
#include "study/generate/played_ground.h"
#include "study/generate/scenario_template.h"

namespace lastseen {

/// Makes the scenarios of one level and template. Each depends only on its number.
class Generator {
 public:
  struct Source {
    std::shared_ptr<const Level> level;
    SourceLocation level_place;
    /// A file in the folder that the template's paths are from.
    std::filesystem::path beside;
    SourceLocation template_place;
    /// Whether the user chose the request's region.
    bool has_region = false;
  };
  struct Generated {
    ScenarioSpec spec;
    PlayerKind kind = PlayerKind::Hide;
  };

  /// `shared` names the level. `request` needs only its kinds, region and seed. Null after a mistake in the template or
  /// the level. Throws InputError.
  static std::unique_ptr<Generator> make(Source source, ScenarioTemplate shared, GenerateRequest request,
                                         Loader& loader, Diagnostics& diagnostics);

  const PlayedGround& ground() const { return ground_; }
  /// Any thread may call it. Throws InputError if the level has no room for it.
  Generated scenario(Simulator& simulator, size_t index) const;

 private:
  /// Tells where the template's enemies look, and when. False after a mistake.
  bool play_template(Loader& loader, Diagnostics& diagnostics);
  InputError lack_of_room() const;

  Source source_;
  ScenarioTemplate shared_;
  GenerateRequest request_;
  PlayedGround ground_;
  // The request points into these.
  ScenarioFile played_;
  std::vector<Preset> presets_;
  Patrols patrols_;
};

}  // namespace lastseen
