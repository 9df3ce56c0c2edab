#pragma once

#include <array>
#include <string_view>

namespace lastseen {

/// Names that an engine takes for something other than a wall that is seen. Some teams export such meshes on purpose,
/// so they earn a warning and change nothing.
struct EngineName {
  std::string_view pattern;
  std::string_view meaning;
  /// In the engine. If not, it is not there at all.
  bool blocks_walking = false;
};

// A name such as 'Wall-noimp.001' is a copy made in Blender.
inline constexpr std::array kEngineNames{
    EngineName{"UCX_*", "a collision hull", true},
    EngineName{"UBX_*", "a collision hull", true},
    EngineName{"UCP_*", "a collision hull", true},
    EngineName{"USP_*", "a collision hull", true},
    EngineName{"*colonly*", "only for collision", true},
    EngineName{"*-noimp*", "not to be imported"},
    EngineName{"*_noimp", "not to be imported"},
    EngineName{"*-occonly*", "an occluder"},
    EngineName{"*-navmesh*", "a navmesh"},
    EngineName{"*_LOD1*", "a lower level of detail"},
    EngineName{"*_LOD2*", "a lower level of detail"},
    EngineName{"*_LOD3*", "a lower level of detail"},
    EngineName{"*_LOD4*", "a lower level of detail"},
    EngineName{"*_LOD5*", "a lower level of detail"},
    EngineName{"*_LOD6*", "a lower level of detail"},
    EngineName{"*_LOD7*", "a lower level of detail"},
    EngineName{"*trigger*", "a trigger"},
};

}  // namespace lastseen
