#pragma once

#include "io/json/writer.h"
#include "io/text/frame.h"
#include "study/generate/played_ground.h"

namespace lastseen {

/// A line for each piece of ground that was taken or passed over.
std::string ground_text(const PlayedGround& ground, Frame frame);
/// The keys `ground` and `passed_over`, into an open object.
void write_ground(JsonWriter& json, const PlayedGround& ground, Frame frame);

}  // namespace lastseen
