#include "report/floor_plan/sections.h"

#include <set>

namespace lastseen {
namespace {

bool is_straight(Vec3 from, Vec3 over, Vec3 to) {
  return distance(normalized(over - from), normalized(to - over)) < 1e-6;
}

/// Twice over. Positive round a solid.
double area_of_outline(std::span<const Vec3> outline) {
  double area = 0;
  for (size_t last = 2; last < outline.size(); ++last)
    area += cross(outline[last - 1] - outline[0], outline[last] - outline[0]).y;
  return area;
}

}  // namespace

std::vector<PlanSolid> solids_within(std::span<const FaceCut> cuts) {
  std::set<std::tuple<double, double, size_t>> unused;
  for (size_t cut = 0; cut < cuts.size(); ++cut) unused.emplace(cuts[cut].from.x, cuts[cut].from.z, cut);
  std::vector<PlanSolid> solids;
  std::vector<PlanSolid> holes;
  std::vector<Box> bounds;
  for (size_t first = 0; first < cuts.size(); ++first) {
    PlanSolid loop{.is_tall = false};
    bool is_drawn = false;
    Vec3 end = cuts[first].from;
    // Where solids touch, the earliest cut is the same solid's.
    for (auto next = unused.find({end.x, end.z, first});
         next != unused.end() && std::get<0>(*next) == end.x && std::get<1>(*next) == end.z;) {
      const FaceCut& cut = cuts[std::get<2>(*next)];
      unused.erase(next);
      if (loop.outline.empty() || !is_straight(loop.outline.back(), cut.from, cut.to)) loop.outline.push_back(cut.from);
      is_drawn = is_drawn || cut.kind.has_value();
      loop.is_tall = loop.is_tall || cut.kind == PlanWall::Kind::Tall;
      end = cut.to;
      next = horizontal(end) == horizontal(cuts[first].from) ? unused.end() : unused.lower_bound({end.x, end.z, 0});
    }
    if (!is_drawn || loop.outline.size() < 3 || horizontal(end) != horizontal(cuts[first].from)) continue;
    if (is_straight(loop.outline.back(), loop.outline[0], loop.outline[1])) loop.outline.erase(loop.outline.begin());
    const bool is_a_hole = area_of_outline(loop.outline) <= 0;
    if (!is_a_hole) bounds.push_back(Box().include_all(loop.outline));
    (is_a_hole ? holes : solids).push_back(std::move(loop));
  }
  for (PlanSolid& hole : holes) {
    const Box own = Box().include_all(hole.outline);
    const auto surrounds = [&](const Box& box) { return box.contains(own.min) && box.contains(own.max); };
    if (std::ranges::any_of(bounds, surrounds)) solids.push_back(std::move(hole));
  }
  return solids;
}

}  // namespace lastseen
