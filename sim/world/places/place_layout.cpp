#include "world/places/place_layout.h"

#include <algorithm>
#include <bit>
#include <map>

#include "core/angles.h"
#include "core/lists.h"

namespace lastseen {
namespace {

constexpr size_t kMostPlaces = 1'000'000;
/// Less than any body needs between two floors.
constexpr double kStoreyApartM = 1;
constexpr double kUnderHeadM = kUprightM - 0.05;

bool can_be_low(const World& world) { return world.navmesh().settings().height_m() < kUnderHeadM; }

/// After the first, they share out a quarter turn evenly, and the R2 sequence spreads their shifts over a cell.
Places::Grid grid_numbered(size_t number) {
  if (number == 0) return {};
  const auto step = static_cast<double>(number);
  const Vec3 across = direction_of(90 * (step - 0.5) / (kGridCount - 1));
  return {{across.z, 0, -across.x}, across, std::fmod(step * 0.7548776662, 1.0), std::fmod(step * 0.5698402910, 1.0)};
}

class PlaceLayout {
 public:
  PlaceLayout(World& world, const Places::Grid& grid) : world_(world), places_{.grid = grid} {}

  Places finish() {
    find_places();
    steps_.resize(places_.all.size());
    for (int place = 0; place < places_.grid_size(); ++place) join_to_neighbours(place);
    for (const Passage& passage : world_.passages()) add_link(passage);
    for (const std::vector<PlaceStep>& steps : steps_) {
      places_.first_steps.push_back(static_cast<unsigned>(places_.steps.size()));
      places_.steps.insert(places_.steps.end(), steps.begin(), steps.end());
    }
    places_.first_steps.push_back(static_cast<unsigned>(places_.steps.size()));
    // A level keeps many grids.
    places_.all.shrink_to_fit();
    places_.steps.shrink_to_fit();
    return std::move(places_);
  }

 private:
  /// A cell that a polygon may reach into, with the heights of that polygon.
  struct Column {
    Places::Cell cell;
    double low = 0;
    double high = 0;
  };

  std::vector<Column> columns() const {
    if (world_.navmesh().area_m2() > kMostPlaces * places_.cell_m * places_.cell_m) {
      throw TooLarge(
          "the level has more ground than the limit of 1,000,000 places (562,500 square metres) for maps and for "
          "players who find their own way; use a part of it");
    }
    std::vector<Column> found;
    for (const WalkablePolygon& polygon : world_.navmesh().polygons()) {
      const Box bounds = Box().include_all(polygon.corners);
      Places::Cell first = places_.cell_of(polygon.corners.front());
      Places::Cell last = first;
      for (const Vec3& corner : polygon.corners) {
        const auto [row, column] = places_.cell_of(corner);
        first = {std::min(first.row, row), std::min(first.column, column)};
        last = {std::max(last.row, row), std::max(last.column, column)};
      }
      for (int row = first.row; row <= last.row; ++row) {
        for (int column = first.column; column <= last.column; ++column)
          found.push_back({{row, column}, bounds.min.y, bounds.max.y});
      }
    }
    std::ranges::stable_sort(found, {}, &Column::cell);
    return found;
  }

  void find_places() {
    const std::vector<Column> all = columns();
    for (auto next = all.begin(); next != all.end();) {
      Column column = *next;
      for (; next != all.end() && next->cell == column.cell; ++next)
        column = {column.cell, std::min(column.low, next->low), std::max(column.high, next->high)};
      add_places_in(column);
    }
  }

  /// On each storey the ground nearest to the cell's middle, so that a passage narrower than a cell has places too.
  void add_places_in(const Column& column) {
    const Vec3 middle = places_.middle_of(column.cell, (column.low + column.high) / 2);
    std::vector<NearbyGround> options =
        world_.navmesh_near(middle, places_.cell_m * 0.71, (column.high - column.low) / 2 + kStoreyApartM);
    std::ranges::sort(options, {},
                      [](const NearbyGround& each) { return std::pair(each.sideways_m, each.ground.patch); });
    const auto first = std::ssize(places_.all);
    for (const NearbyGround& option : options) {
      const auto is_on_its_storey = [&](const Place& known) {
        return std::abs(known.at().y - option.ground.at.y) < kStoreyApartM &&
               world_.navmesh().island_of(known.ground.patch) == world_.navmesh().island_of(option.ground.patch);
      };
      if (places_.cell_of(option.ground.at) != column.cell ||
          std::any_of(places_.all.begin() + first, places_.all.end(), is_on_its_storey)) {
        continue;
      }
      if (const std::optional<Vec3> floor = world_.floor_under_navmesh(option.ground.at)) {
        places_.all.push_back({{*floor, option.ground.patch}, is_low(world_, *floor)});
        places_.cells.push_back(column.cell);
      }
    }
  }

  /// To those of lower numbers. A place in a narrow slanting passage may have none in the next cells.
  void join_to_neighbours(int place) {
    const Vec3 at = places_[place].at();
    const bool is_off_middle = horizontal_distance(at, places_.middle_of(places_.cell_of(at), 0)) > kRounding;
    const std::vector<int> next_door = places_.around(at, 1);
    for (const int other : next_door) {
      if (other < place) join(place, other);
    }
    if (!is_off_middle && place < places_.grid_size()) return;
    for (const int other : places_.around(at, 2)) {
      if (other != place && !std::ranges::binary_search(next_door, other) &&
          horizontal_distance(at, places_[other].at()) < 2 * places_.cell_m && !is_joined(place, other)) {
        join(place, other);
      }
    }
  }

  bool is_joined(int place, int other) const {
    return contains(steps_[static_cast<size_t>(place)], other, &PlaceStep::to);
  }

  void join(int place, int other) {
    const Ground& from = places_[place].ground;
    const Ground& to = places_[other].ground;
    const double longest_m = 3 * places_.cell_m;
    if (distance(from.at, to.at) > longest_m) return;
    std::vector<Vec3> corners{from.at, to.at};
    if (!world_.walks_straight(from, to)) {
      if (world_.walk(from, to, route_) != Answer::Yes || route_.length_m > longest_m) return route_.clear();
      corners = std::exchange(route_, {}).corners;
    }
    PlaceStep step = step_along(corners, other);
    step.low = places_[place].low || places_[other].low;
    for (size_t corner = 1; corner < corners.size(); ++corner)
      step.low = step.low || is_low_between(world_, corners[corner - 1], corners[corner]);
    PlaceStep back = step;
    back.to = place;
    if (corners.size() > 2) {
      step.way = add_way({{corners.begin() + 1, corners.end() - 1}});
      back.way = add_way({{corners.rbegin() + 1, corners.rend() - 1}});
    }
    steps_[static_cast<size_t>(place)].push_back(step);
    steps_[static_cast<size_t>(other)].push_back(back);
  }

  PlaceStep step_along(std::span<const Vec3> corners, int to) {
    double length_m = 0;
    for (size_t corner = 1; corner < corners.size(); ++corner)
      length_m += distance(corners[corner - 1], corners[corner]);
    PlaceStep step{to, static_cast<float>(length_m)};
    const std::vector<Door>& doors = world_.level().geometry().doors;
    std::vector<size_t> gate;
    for (size_t door = 0; door < doors.size(); ++door) {
      const auto is_barred = [&](Vec3 from, Vec3 next) { return bars(doors[door], from, next); };
      if (std::ranges::adjacent_find(corners, is_barred) != corners.end()) gate.push_back(door);
    }
    if (gate.empty()) return step;
    const auto [known, is_new] = gates_.try_emplace(gate, static_cast<int>(places_.gates.size()));
    if (is_new) places_.gates.push_back(gate);
    step.gate = known->second;
    return step;
  }

  int add_way(PlaceWay way) {
    places_.ways.push_back(std::move(way));
    return static_cast<int>(places_.ways.size()) - 1;
  }

  int add_link_end(const Ground& ground) {
    for (int place = places_.grid_size(); place < places_.size(); ++place) {
      if (places_[place].at() == ground.at) return place;
    }
    places_.all.push_back({ground, is_low(world_, ground.at)});
    steps_.emplace_back();
    join_to_neighbours(places_.size() - 1);
    return places_.size() - 1;
  }

  void add_link(const Passage& passage) {
    const int start = add_link_end(passage.start);
    const int end = add_link_end(passage.end);
    const RouteLink& link = passage.way;
    PlaceStep step = step_along(std::array{passage.start.at, link.from, link.bend, link.to, passage.end.at}, end);
    step.length_m = static_cast<float>(distance(passage.start.at, link.from) + distance(link.from, link.to) +
                                       distance(link.to, passage.end.at));
    step.way = add_way({{link.from, link.bend, link.to}, link, passage.users != Link::Users::Enemies});
    step.inward = false;
    steps_[static_cast<size_t>(start)].push_back(step);
    step.to = start;
    std::swap(step.inward, step.outward);
    steps_[static_cast<size_t>(end)].push_back(step);
  }

  World& world_;
  Places places_;
  /// By place.
  std::vector<std::vector<PlaceStep>> steps_;
  std::map<std::vector<size_t>, int> gates_;
  Route route_;
};

}  // namespace

Places lay_out_places(World& world, size_t grid) { return PlaceLayout(world, grid_numbered(grid)).finish(); }

size_t turned_grid(const World& world, double share) {
  // Each grid takes memory, so a large level makes do with fewer.
  constexpr double kMostOnAllGridsM2 = 1e6;
  constexpr size_t kTurned = kGridCount - 1;
  const size_t count = std::bit_floor(
      static_cast<size_t>(std::clamp<double>(kMostOnAllGridsM2 / world.navmesh().area_m2(), 2, kTurned)));
  return 1 + static_cast<size_t>(share * static_cast<double>(count)) * (kTurned / count);
}

bool is_low(const World& world, Vec3 feet) {
  if (!can_be_low(world)) return false;
  // Half a body's width, which keeps clear of the walls and of the next steps of a stair.
  const BakeSettings& settings = world.navmesh().settings();
  const double aside_m = settings.radius_cells * settings.cell_m / 2;
  return std::ranges::any_of(
      std::array<Vec3, 4>{{{aside_m, 0, 0}, {-aside_m, 0, 0}, {0, 0, aside_m}, {0, 0, -aside_m}}}, [&](Vec3 aside) {
        return world.level().blocked(raised(feet + aside, kStoreyApartM), raised(feet + aside, kUnderHeadM),
                                     Blocks::Walking);
      });
}

bool is_low_between(const World& world, Vec3 from, Vec3 to) {
  const auto is_blocked_at = [&](double height_m) {
    return world.level().blocked(raised(from, height_m), raised(to, height_m), Blocks::Walking);
  };
  return can_be_low(world) && std::ranges::any_of(std::array{1.25, 1.5, kUnderHeadM}, is_blocked_at);
}

}  // namespace lastseen
