#pragma once

#include "io/json/json.h"
#include "io/scenario/result_json.h"
#include "report/replay/replay_plan.h"

namespace lastseen {

// What every page with a plan has, in native coordinates. page_data.d.ts is the page's side of this.

Json centimetres_json(double metres);
Json point_json(Vec3 at);
/// x, z, x, z, ...
Json line_json(std::span<const Vec3> points);
/// The native axes, in `frame`.
Json axes_json(Frame frame);
Json plan_json(const ReplayPlan& plan, const Geometry& geometry);
/// Adds their presets to `presets`, each once.
Json actors_json(const TracedRun& run, Json& presets);

}  // namespace lastseen
