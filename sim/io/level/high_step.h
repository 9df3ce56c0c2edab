#pragma once

#include "io/text/frame.h"
#include "run/simulator.h"

namespace lastseen {

/// Of a step that is a little too high for the body, and is all that parts two large pieces of ground. If there are
/// such pieces, it bakes the level again for a body that climbs higher.
std::optional<std::string> high_step_warning(const std::shared_ptr<const Level>& level, BodySettings body,
                                             Simulator& simulator, Frame frame);

}  // namespace lastseen
