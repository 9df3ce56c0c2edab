#include "study/coverage/coverage.h"

#include <algorithm>

#include "core/lists.h"
#include "study/coverage/catching_reach.h"

namespace lastseen {
namespace {

/// For how long one enemy watches one place.
struct WatchTime {
  size_t enemy = 0;
  double all_s = 0;
  double alone_s = 0;
};

/// On one seed. It goes through the place's intervals in the order of their starts and ends, and adds to `times`.
PlaceCoverage cover_place(const PatrolSurvey& survey, int place, Stance stance, IntervalFinder& finder,
                          std::vector<WatchTime>& times) {
  struct Edge {
    double t = 0;
    bool ends = false;
    /// Into `times`.
    size_t watcher = 0;

    auto operator<=>(const Edge&) const = default;
  };
  const double horizon_s = survey.patrols.horizon_s;
  const Place& here = survey.places()[place];
  if (here.low) stance = std::max(stance, Stance::Crouch);
  std::vector<Edge> edges;
  for (size_t enemy = 0; enemy < survey.patrols.watchers.size(); ++enemy) {
    for (const WatchInterval& interval : finder.sight_at(here.at(), stance, enemy)) {
      const double from_s = std::clamp<double>(interval.from_s, 0, horizon_s);
      const double to_s = std::clamp<double>(interval.to_s, 0, horizon_s);
      if (from_s == to_s) continue;
      const size_t watcher = index_of(times, enemy, &WatchTime::enemy).value_or(times.size());
      if (watcher == times.size()) times.push_back({enemy});
      edges.insert(edges.end(), {{from_s, false, watcher}, {to_s, true, watcher}});
      times[watcher].all_s += to_s - from_s;
    }
  }
  std::ranges::sort(edges);
  PlaceCoverage covered{place, here.at()};
  std::vector<size_t> watching;
  double since_s = 0;
  for (const Edge& edge : edges) {
    if (watching.size() == 1) times[watching.front()].alone_s += edge.t - since_s;
    if (watching.empty()) {
      covered.longest_gap_s = std::max(covered.longest_gap_s, edge.t - since_s);
      covered.spans.emplace_back(edge.t, edge.t);
    } else {
      covered.watched += (edge.t - since_s) / horizon_s;
    }
    since_s = edge.t;
    covered.spans.back().second = static_cast<float>(edge.t);
    if (edge.ends) {
      watching.erase(std::ranges::find(watching, edge.watcher));
    } else {
      watching.push_back(edge.watcher);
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

bool is_never_watched(const PlaceCoverage& place) { return place.watched == 0; }
bool has_no_gap(const PlaceCoverage& place) { return place.watched > 0 && place.longest_gap_s < kUsableGapS; }

std::vector<EnemyCoverage> by_enemy(std::span<const std::vector<WatchTime>> by_place, size_t enemies, double cell_m2) {
  std::vector<EnemyCoverage> all(enemies);
  std::vector<WatchTime> totals(enemies);
  for (const std::vector<WatchTime>& times : by_place) {
    if (times.size() == 1) all[times.front().enemy].only_m2 += cell_m2;
    for (const WatchTime& time : times) {
      all[time.enemy].watched_m2 += cell_m2;
      totals[time.enemy].all_s += time.all_s;
      totals[time.enemy].alone_s += time.alone_s;
    }
  }
  for (size_t enemy = 0; enemy < enemies; ++enemy)
    all[enemy].alone_share = totals[enemy].alone_s / std::max(totals[enemy].all_s, kRounding);
  return all;
}

}  // namespace

Coverage map_sight(std::span<const PatrolSurvey* const> surveys, Stance stance, Workers& workers) {
  const PatrolSurvey& first = *surveys.front();
  const std::vector<int> ground = first.ground();
  Coverage coverage{stance, first.places().cell_m, first.patrols.horizon_s, surveys.size()};
  coverage.places.resize(ground.size());
  std::vector<std::vector<WatchTime>> times(ground.size());
  const auto seeds = static_cast<double>(surveys.size());
  for (const PatrolSurvey* survey : surveys) {
    survey->for_each_place(ground, workers, [&](size_t index, IntervalFinder& finder) {
      PlaceCoverage on_seed = cover_place(*survey, ground[index], stance, finder, times[index]);
      PlaceCoverage& mean = coverage.places[index];
      if (survey == &first) mean = {on_seed.place, on_seed.at, 0, 0, std::move(on_seed.spans)};
      mean.watched += on_seed.watched / seeds;
      mean.longest_gap_s += on_seed.longest_gap_s / seeds;
    });
  }
  coverage.enemies = by_enemy(times, first.patrols.watchers.size(), coverage.cell_m * coverage.cell_m);
  const auto share_where = [&](bool (*holds)(const PlaceCoverage&)) {
    return static_cast<double>(std::ranges::count_if(coverage.places, holds)) /
           static_cast<double>(std::max<size_t>(1, coverage.places.size()));
  };
  coverage.never_watched_share = share_where(is_never_watched);
  coverage.no_gap_share = share_where(has_no_gap);
  coverage.dead_spots = patches_where(coverage, first, is_never_watched);
  coverage.no_gap = patches_where(coverage, first, has_no_gap);
  return coverage;
}

Coverage measure_coverage(const PatrolSurvey& survey, Stance stance, size_t seeds, Simulator& simulator,
                          Workers& workers) {
  std::deque<PatrolSurvey> others;
  std::vector surveys{&survey};
  while (surveys.size() < seeds && has_random_patrol(survey.scenario())) {
    surveys.push_back(&others.emplace_back(survey.spec, survey.seed + surveys.size(), survey.player,
                                           survey.patrols.horizon_s, simulator));
  }
  Coverage coverage = map_sight(surveys, stance, workers);
  const std::vector<int> ground = mapped(coverage.places, &PlaceCoverage::place);
  for (size_t enemy = 0; enemy < coverage.enemies.size(); ++enemy) {
    if (coverage.enemies[enemy].alone_share < kLittleShare && !survey.scenario().enemies[enemy].is_held_back)
      coverage.enemies[enemy].adds = contribution_of(enemy, surveys, ground, workers);
  }
  CatchingReach reach(survey, simulator);
  for (PlaceCoverage& place : coverage.places)
    place.never_caught = reach.has_catchers() && place.watched > 0 && !reach.covers(place.at);
  coverage.never_caught =
      patches_where(coverage, survey, [](const PlaceCoverage& place) { return place.never_caught; });
  return coverage;
}

}  // namespace lastseen
