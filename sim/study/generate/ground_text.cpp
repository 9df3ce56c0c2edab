#include "study/generate/ground_text.h"

#include <fmt/format.h>

#include "core/rounding.h"
#include "io/json/json.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

/// In the frame, and wide enough to serve as `--region`.
Box region_of(const PlayArea& area, Frame frame) {
  // The navmesh floats a little above the floor.
  const Box native = area.bounds();
  const Box there = box_from_native(frame, {raised(native.min, -0.1), native.max});
  const auto outward = [](Vec3 at, double sign) {
    const auto whole = [&](double value) { return sign * std::ceil(sign * value) + 0.0; };
    return Vec3{whole(at.x), whole(at.y), whole(at.z)};
  };
  return {outward(there.min, -1), outward(there.max, 1)};
}

std::string ground_line(std::string_view verb, const JudgedGround& ground, Frame frame) {
  constexpr std::array<std::string_view, kGroundReasonNames.size()> kReasons{"which has the most floor near walls",
                                                                             "which walls enclose",
                                                                             "where the template's enemies are",
                                                                             "a roof",
                                                                             "the open top of those walls",
                                                                             "which has less floor near walls",
                                                                             "where the template has no enemy",
                                                                             "where the start marker is",
                                                                             "which the start marker is not on",
                                                                             "the large open floor",
                                                                             "a side room"};
  const Box native = ground.area.bounds();
  const auto height = [&](double navmesh_m) {
    const Vec3 there = from_native(frame, {0, std::floor(navmesh_m * 10) / 10, 0});
    return format_number(round_to_parts(z_is_up(frame) ? there.z : there.y, 10));
  };
  const auto [min, max] = region_of(ground.area, frame);
  return fmt::format("{} {} m² at {} {}{}, {} (--region={},{},{}:{},{},{}).\n", verb, grouped(ground.area.area_m2()),
                     z_is_up(frame) ? 'z' : 'y', height(native.min.y),
                     native.size().y > 0.5 ? " to " + height(native.max.y) : "",
                     kReasons.at(static_cast<size_t>(ground.reason)), min.x, min.y, min.z, max.x, max.y, max.z);
}

Json pieces_json(std::span<const JudgedGround> pieces, Frame frame) {
  return list_of(pieces, [&](const JudgedGround& piece) {
    const Box region = region_of(piece.area, frame);
    return Json{{"area_m2", number_json(piece.area.area_m2())},
                {"min", position_json(region.min, Frame::Native)},
                {"max", position_json(region.max, Frame::Native)},
                {"reason", kGroundReasonNames.at(static_cast<size_t>(piece.reason))}};
  });
}

}  // namespace

std::string ground_text(const PlayedGround& ground, Frame frame) {
  std::string text;
  for (const JudgedGround& piece : ground.taken) text += ground_line("Used the ground of", piece, frame);
  for (const JudgedGround& piece : ground.passed_over) text += ground_line("Passed over", piece, frame);
  return text;
}

std::string generated_json_text(int scenarios, int with_search, const PlayedGround& ground, Frame frame) {
  const Json json{{"format", kFormatVersion},
                  {"kind", "generate"},
                  {"scenarios", scenarios},
                  {"with_search", with_search},
                  {"ground", pieces_json(ground.taken, frame)},
                  {"passed_over", pieces_json(ground.passed_over, frame)}};
  return dump(json) + '\n';
}

}  // namespace lastseen
