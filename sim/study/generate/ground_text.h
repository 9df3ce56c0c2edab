#pragma once

#include "io/text/frame.h"
#include "study/generate/played_ground.h"

namespace lastseen {

/// A line for each piece of ground that was taken or passed over.
std::string ground_text(const PlayedGround& ground, Frame frame);
/// What `generate --json` prints.
std::string generated_json_text(int scenarios, int with_search, const PlayedGround& ground, Frame frame);

}  // namespace lastseen
