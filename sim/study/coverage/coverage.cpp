#include "study/coverage/coverage.h"

#include <algorithm>

namespace lastseen {
namespace {

/// Square metres and seconds together.
struct WatchTime {
  double all = 0;
  double alone = 0;
};

/// Goes through one place's intervals in the order of their starts and ends.
PlaceCoverage cover_place(const PatrolSurvey& survey, int place, Gait gait, std::vector<WatchTime>& times,
                          std::vector<size_t>& watchers) {
  struct Edge {
    double t = 0;
    bool ends = false;
    size_t enemy = 0;

    auto operator<=>(const Edge&) const = default;
  };
  const double horizon_s = survey.patrols.horizon_s;
  std::vector<Edge> edges;
  for (const WatchInterval& interval : survey.table().known_intervals_at(place)) {
    if (interval.sense != WatchInterval::Sense::Sight || !interval.holds_for(gait)) continue;
    const double from_s = std::clamp<double>(interval.from_s, 0, horizon_s);
    const double to_s = std::clamp<double>(interval.to_s, 0, horizon_s);
    edges.insert(edges.end(), {{from_s, false, interval.enemy}, {to_s, true, interval.enemy}});
    times[interval.enemy].all += to_s - from_s;
    if (watchers.empty() || watchers.back() != interval.enemy) watchers.push_back(interval.enemy);
  }
  std::ranges::sort(edges);
  PlaceCoverage covered{place, survey.places()[place].at()};
  std::vector<size_t> watching;
  double since_s = 0;
  for (const Edge& edge : edges) {
    if (watching.size() == 1) times[watching.front()].alone += edge.t - since_s;
    if (watching.empty()) {
      covered.longest_gap_s = std::max(covered.longest_gap_s, edge.t - since_s);
      covered.spans.emplace_back(edge.t, edge.t);
    } else {
      covered.watched += (edge.t - since_s) / std::max(horizon_s, kRounding);
    }
    covered.spans.back().second = since_s = edge.t;
    if (edge.ends) {
      watching.erase(std::ranges::find(watching, edge.enemy));
    } else {
      watching.push_back(edge.enemy);
    }
  }
  covered.longest_gap_s = std::max(covered.longest_gap_s, horizon_s - since_s);
  return covered;
}

GroundPatch patch_of(std::span<const int> members, const PatrolSurvey& survey) {
  const Places& places = survey.places();
  const auto count = static_cast<double>(members.size());
  Vec3 middle;
  for (const int place : members) middle = middle + places[place].at() / count;
  const int nearest = std::ranges::min(members, {}, [&](int place) { return distance(places[place].at(), middle); });
  GroundPatch patch{places[nearest].at(), count * places.cell_m * places.cell_m};
  for (const Area& area : survey.scenario().level->geometry().areas) {
    const auto inside = std::ranges::count_if(members, [&](int place) { return area.holds(places[place].at()); });
    if (patch.area.empty() && 2 * static_cast<double>(inside) > count) patch.area = area.name;
  }
  return patch;
}

/// Those that are large enough to be worth a word.
std::vector<GroundPatch> patches_where(const Coverage& coverage, const PatrolSurvey& survey,
                                       bool (*holds)(const PlaceCoverage&)) {
  constexpr size_t kLeastPlaces = 3;
  const Places& places = survey.places();
  std::vector<bool> left(places.all.size());
  for (const PlaceCoverage& each : coverage.places) left[static_cast<size_t>(each.place)] = holds(each);
  std::vector<GroundPatch> patches;
  for (const PlaceCoverage& first : coverage.places) {
    std::vector<int> members;
    const auto take = [&](int place) {
      if (left[static_cast<size_t>(place)]) members.push_back(place);
      left[static_cast<size_t>(place)] = false;
    };
    take(first.place);
    for (size_t next = 0; next < members.size();) {
      for (const PlaceStep& step : places.steps_of(members[next++])) take(step.to);
    }
    if (members.size() >= kLeastPlaces) patches.push_back(patch_of(members, survey));
  }
  std::ranges::stable_sort(patches, std::greater(), &GroundPatch::area_m2);
  return patches;
}

bool is_never_watched(const PlaceCoverage& place) { return place.spans.empty(); }
bool has_no_gap(const PlaceCoverage& place) { return !place.spans.empty() && place.longest_gap_s < kUsableGapS; }

}  // namespace

Coverage measure_coverage(const PatrolSurvey& survey, Gait gait, Stance stance) {
  const size_t enemies = survey.patrols.watchers.size();
  Coverage coverage{stance, survey.places().cell_m, survey.patrols.horizon_s, {}, std::vector<EnemyCoverage>(enemies)};
  const double cell_m2 = coverage.cell_m * coverage.cell_m;
  std::vector<WatchTime> times(enemies);
  for (const int place : survey.ground()) {
    std::vector<size_t> watchers;
    coverage.places.push_back(cover_place(survey, place, gait, times, watchers));
    for (const size_t enemy : watchers) coverage.enemies[enemy].watched_m2 += cell_m2;
    if (watchers.size() == 1) coverage.enemies[watchers.front()].only_m2 += cell_m2;
  }
  for (size_t enemy = 0; enemy < enemies; ++enemy)
    coverage.enemies[enemy].alone_share = times[enemy].alone / std::max(times[enemy].all, kRounding);
  const auto share_where = [&](bool (*holds)(const PlaceCoverage&)) {
    return static_cast<double>(std::ranges::count_if(coverage.places, holds)) /
           static_cast<double>(std::max<size_t>(1, coverage.places.size()));
  };
  coverage.never_watched_share = share_where(is_never_watched);
  coverage.no_gap_share = share_where(has_no_gap);
  coverage.dead_spots = patches_where(coverage, survey, is_never_watched);
  coverage.no_gap = patches_where(coverage, survey, has_no_gap);
  return coverage;
}

}  // namespace lastseen
