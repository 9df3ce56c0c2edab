#include "report/floor_plan/svg.h"

#include <fmt/format.h>

#include <map>

#include "core/angles.h"
#include "core/lists.h"
#include "io/files/embedded_files.h"
#include "io/level/markers.h"
#include "io/text/escape.h"
#include "report/floor_plan/panel.h"

namespace lastseen {
namespace {

constexpr std::array<std::string_view, 4> kWallStyles{"wall", "low", "glass", "leaves"};

std::string path(std::string_view style, std::string_view data) {
  return data.empty() ? "" : fmt::format("<path class=\"{}\" d=\"{}\"/>\n", style, data);
}

double gap(Pixel a, Pixel b) { return length({a.x - b.x, a.y - b.y, 0}); }

int largest_island(const FloorPlan& plan) {
  std::map<int, double> areas;
  for (const Storey& storey : plan.storeys) {
    for (const WalkablePolygon& polygon : storey.ground) areas[polygon.island] += polygon.area_m2;
  }
  const auto largest = std::ranges::max_element(areas, {}, [](const auto& entry) { return entry.second; });
  return largest == areas.end() ? 0 : largest->first;
}

/// Draws what lies on one storey.
struct Panel {
  const FloorPlan& plan;
  const Level& level;
  const PlanPage& page;
  size_t index;
  int main_island;
  double pixel_m = 1 / gap(page.pixel({}), page.pixel({1, 0, 0}));

  const Storey& storey() const { return plan.storeys[index]; }
  bool holds(Vec3 at) const { return plan.storey_at(at.y) == index; }

  std::string ground() const {
    Box span;
    for (const WalkablePolygon& polygon : storey().ground) {
      if (polygon.island == main_island) span.include(centre_of(polygon));
    }
    std::string below;
    for (size_t lower = 0; lower < index; ++lower) {
      for (const WalkablePolygon& polygon : plan.storeys[lower].ground) below += page.line(polygon.corners) + 'Z';
    }
    std::map<std::string, std::string> by_style;
    for (const WalkablePolygon& polygon : storey().ground) {
      const double share = (centre_of(polygon).y - span.min.y) / std::max(3.0, span.size().y);
      by_style[polygon.island == main_island ? fmt::format("ground{:.0f}", 5 * share) : "island"] +=
          page.line(polygon.corners) + 'Z';
    }
    std::array<std::string, 2> solids;
    for (const PlanSolid& solid : storey().solids) solids.at(solid.is_tall ? 1 : 0) += page.line(solid.outline) + 'Z';
    std::string svg = path("below", below) + path("block", solids[0]) + path("solid", solids[1]);
    for (const auto& [style, data] : by_style) svg += path(style, data);
    return svg;
  }

  std::string walls() const {
    std::array<std::string, kWallStyles.size()> data;
    for (const PlanWall& wall : storey().walls)
      data.at(static_cast<size_t>(wall.kind)) += page.line(std::array{wall.from, wall.to});
    std::string svg;
    for (const size_t kind : {1U, 2U, 3U, 0U}) svg += path(kWallStyles.at(kind), data.at(kind));
    return svg;
  }

  /// On the largest polygons; sparser where the height stays the same.
  std::string heights() const {
    auto polygons = mapped(storey().ground, [](const WalkablePolygon& polygon) { return &polygon; });
    std::ranges::stable_sort(polygons, std::greater(), &WalkablePolygon::area_m2);
    std::vector<std::pair<Pixel, std::string>> labels;
    std::string svg;
    for (const WalkablePolygon* polygon : polygons) {
      const std::optional<Vec3> floor = level.floor(centre_of(*polygon), 0.9, 2);
      if (!floor || polygon->area_m2 < 1) continue;
      const Pixel at = page.pixel(*floor);
      const std::string text = page.height_text(floor->y);
      if (std::ranges::any_of(
              labels, [&](const auto& other) { return gap(at, other.first) < (other.second == text ? 240 : 64); }))
        continue;
      labels.emplace_back(at, text);
      svg += PlanPage::label({at.x, at.y + 4}, text, "height");
    }
    return svg;
  }

  std::string named_box(const Box& box, std::string_view name, std::string_view style) const {
    const double floor_m = box.min.y + std::min(0.5, box.size().y / 2);
    const bool reaches_up = box.min.y < storey().height_m && box.max.y > storey().height_m + 0.5;
    if (plan.storey_at(floor_m) != index && !reaches_up) return "";
    const Pixel centre = page.pixel(box.centre());
    return path(style, page.outline(box)) + PlanPage::label({centre.x, centre.y - 8}, name, "name middle");
  }

  std::string named_boxes() const {
    std::string svg;
    for (const Area& area : level.geometry().areas)
      svg += named_box(area.box, area.name, area.visibility < 1 ? "area dark" : "area");
    for (const Volume& volume : level.geometry().volumes) svg += named_box(volume.box, volume.name, "volume");
    for (const Mover& mover : level.geometry().movers)
      svg += path("swept", page.outline(mover.swept)) + named_box(mover.box_at(0), mover.id, "mover");
    for (const Door& door : level.geometry().doors)
      svg += named_box(door.box, door.id, door.open ? "door" : "door shut");
    return svg;
  }

  std::string arrow_head(Vec3 from, Vec3 to) const {
    const Pixel start = page.pixel(from);
    const Pixel tip = page.pixel(to);
    // A ladder has no length from above.
    const Vec3 way =
        gap(start, tip) < 1 ? Vec3{0, to.y > from.y ? -1.0 : 1.0, 0} : Vec3{tip.x - start.x, tip.y - start.y, 0};
    const Vec3 back = normalized(way) * -6;
    return fmt::format("M{:.1f} {:.1f}L{:.1f} {:.1f} {:.1f} {:.1f}", tip.x + back.x + back.y, tip.y + back.y - back.x,
                       tip.x, tip.y, tip.x + back.x - back.y, tip.y + back.y + back.x);
  }

  std::string links() const {
    std::string svg;
    for (const Link& link : level.geometry().links) {
      if (!holds(link.from) && !holds(link.to)) continue;
      svg += path("link", page.line(std::array{link.from, link.to}) + arrow_head(link.from, link.to) +
                              (link.both_ways ? arrow_head(link.to, link.from) : ""));
      if (link.users == Link::Users::All) continue;
      const Pixel middle = page.pixel(lerp(link.from, link.to, 0.5));
      svg += PlanPage::label({middle.x, middle.y - 10},
                             fmt::format("{} only", Link::kUsersNames.at(static_cast<size_t>(link.users))), "middle");
    }
    return svg;
  }

  std::string mistakes(std::span<const Vec3> misplaced) const {
    std::string data;
    for (const Vec3& at : misplaced) {
      if (holds(at)) data += fmt::format("M{:.1f} {:.1f}m-10-10l20 20m-20 0l20-20", page.pixel(at).x, page.pixel(at).y);
    }
    return path("mistake", data);
  }

  /// The legs that start or end on this storey.
  std::string track(std::span<const Vec3> points, std::string_view style) const {
    std::string data;
    for (size_t first = 0; first + 1 < points.size(); ++first) {
      size_t last = first;
      while (last + 1 < points.size() && (holds(points[last]) || holds(points[last + 1]))) ++last;
      if (last > first) data += page.line(points.subspan(first, last - first + 1));
      first = last;
    }
    return path(style, data);
  }

  std::string dot(Vec3 at, double radius, std::string_view style, std::string_view name = {},
                  double name_below = 22) const {
    if (!holds(at)) return "";
    const Pixel centre = page.pixel(at);
    return fmt::format("<circle class=\"{}\" cx=\"{:.1f}\" cy=\"{:.1f}\" r=\"{}\"/>\n", style, centre.x, centre.y,
                       radius) +
           (name.empty() ? "" : PlanPage::label({centre.x, centre.y + name_below}, name, "name middle"));
  }

  std::string enemy(const EnemySetup& setup) const {
    const Post& post = setup.post;
    std::vector<Vec3> round{post.at};
    std::string svg;
    for (const PatrolPoint& point : post.patrol) {
      round.push_back(point.at);
      svg += dot(point.at, 4, "enemy");
    }
    for (size_t pose = 0; post.recorded && pose < post.recorded->poses.size(); ++pose) {
      if (const Vec3 at = post.recorded->poses[pose].at; distance(at, round.back()) > 0.2) round.push_back(at);
    }
    if (post.patrol.size() > 2 && post.patrol_order == PatrolOrder::Loop) round.push_back(post.patrol.front().at);
    if (holds(post.at)) {
      const auto out = [&](double turn_deg, double pixels) {
        return post.at + direction_of(post.yaw_deg + turn_deg) * (pixels * pixel_m);
      };
      svg += path("enemy", page.line(std::array{out(0, 22), out(90, 6), out(-90, 6)}) + 'Z');
      if (post.pan) {
        std::vector<Vec3> arc{post.at};
        for (int step = 0; step <= 36; ++step)
          arc.push_back(out(std::clamp(post.pan->sweep_deg, -360.0, 360.0) * step / 36, 34));
        svg += path("pan", page.line(arc) + 'Z');
      }
    }
    const bool faces_down_the_page = page.pixel(post.at + direction_of(post.yaw_deg)).y > page.pixel(post.at).y;
    return track(round, "patrol") + svg + dot(post.at, 7, "enemy", setup.id, faces_down_the_page ? -13 : 22);
  }

  /// Those that an actor of the scenario is drawn on keep only their diamonds, as do those that are crowded.
  std::string markers(std::span<const Marker> all, Frame frame, const Scenario* scenario) const {
    constexpr size_t kMostNames = 300;
    std::vector<Pixel> named;
    for (const EnemySetup& enemy : scenario != nullptr ? std::span(scenario->enemies) : std::span<const EnemySetup>())
      named.push_back(page.pixel(enemy.post.at));
    std::string shapes;
    std::string names;
    for (const Marker& marker : all) {
      const MeshNode& node = level.geometry().nodes[marker.node];
      if (!holds(node.at)) continue;
      const Pixel at = page.pixel(node.at);
      shapes += fmt::format("M{:.1f} {:.1f}m-6 0l6-6 6 6-6 6Z", at.x, at.y);
      if (marker.role == MarkerRole::Guard && scenario == nullptr) {
        const Vec3 tip = node.at + direction_of(facing_of_node(node, frame).yaw_deg) * (26 * pixel_m);
        names += path("facing", page.line(std::array{node.at, tip}) + arrow_head(node.at, tip));
      }
      const auto is_near = [&](Pixel other) { return std::abs(other.x - at.x) < 70 && std::abs(other.y - at.y) < 14; };
      if (named.size() >= kMostNames || std::ranges::any_of(named, is_near)) continue;
      named.push_back(at);
      names += PlanPage::label({at.x, at.y - 11}, node.name, "marked middle");
    }
    return path("marker", shapes) + names;
  }

  std::string actors(const Scenario& scenario) const {
    std::string svg;
    for (const PlayerSetup& player : scenario.players) {
      const std::vector<Vec3> points = mapped(player.path->waypoints, &Waypoint::at);
      if (points.empty()) continue;
      svg += track(points, "walk") + dot(points.back(), 3.5, "player") + dot(points.front(), 7, "player", player.id);
    }
    for (const EnemySetup& setup : scenario.enemies) svg += enemy(setup);
    return svg;
  }
};

/// Of the styles that `drawing` uses, in one row or more. Moves `top` past them.
std::string legend(std::string_view drawing, double left, double width, double& top) {
  struct Entry {
    std::string_view used;
    std::string_view style;
    std::string_view meaning;
    bool area;
  };
  std::string svg;
  double x = left;
  for (const Entry& entry : {Entry{"ground", "ground2", "walkable (darker is higher)", true},
                             {"island", "island", "walkable, but cut off from the largest island", true},
                             {"below", "below", "a lower storey", true},
                             {"solid", "solid", "solid", true},
                             {"block", "block", "solid, lower than the eye", true},
                             {"wall", "wall", "wall", false},
                             {"low", "low", "lower than the eye", false},
                             {"glass", "glass", "see-through", false},
                             {"leaves", "leaves", "walk-through", false},
                             {"link", "link", "link", false},
                             {"door\"", "door", "open door", true},
                             {"door shut", "door shut", "shut door", true},
                             {"mover", "mover", "mover", true},
                             {"swept", "swept", "ground that it covers", true},
                             {"volume", "volume", "volume", true},
                             {"area dark", "area dark", "shadow or hiding place", true},
                             {"area\"", "area", "other area", true},
                             {"marker", "marker", "marker", true},
                             {"enemy", "enemy", "enemy", true},
                             {"pan", "pan", "pan", false},
                             {"patrol", "patrol", "enemy's round", false},
                             {"walk", "walk", "player's path", false},
                             {"mistake", "mistake", "crossed out: off the ground or out of reach", false}}) {
    if (drawing.find(fmt::format("<path class=\"{}", entry.used)) == std::string_view::npos) continue;
    const double entry_width = 44 + 6.6 * static_cast<double>(entry.meaning.size());
    if (x + entry_width > left + width) {
      x = left;
      top += 20;
    }
    svg += path(entry.style,
                fmt::format("M{:.0f} {}", x, top - (entry.area ? 10 : 4)) + (entry.area ? "h20v12h-20Z" : "h20"));
    svg += fmt::format("<text x=\"{:.0f}\" y=\"{}\">{}</text>\n", x + 26, top, entry.meaning);
    x += entry_width;
  }
  return svg;
}

}  // namespace

std::string floor_plan_svg(const FloorPlan& plan, const Level& level, Frame frame, std::string_view title,
                           const ScenarioFile* file) {
  constexpr double kSide = 80;
  constexpr double kAbovePanel = 56;
  constexpr double kBelowPanel = 44;
  const PlanPage page(plan.bounds, frame);
  const double pitch = kAbovePanel + page.height + kBelowPanel;
  const int main_island = largest_island(plan);
  const std::vector<Marker> markers = find_markers(level.geometry().nodes);

  std::string panels;
  for (size_t index = 0; index < plan.storeys.size(); ++index) {
    const Panel panel{plan, level, page, index, main_island};
    panels += fmt::format(
        "<g transform=\"translate({0} {1})\">\n<text class=\"heading\" y=\"-28\">Storey {2} of {3}, mostly at "
        "{4}</text>\n"
        "<rect class=\"void\" width=\"{5}\" height=\"{6}\"/>\n{7}{8}<svg width=\"{5}\" "
        "height=\"{6}\">\n{9}</svg>\n</g>\n",
        kSide, kAbovePanel + pitch * static_cast<double>(index), index + 1, plan.storeys.size(),
        page.height_text(panel.storey().height_m), page.width, page.height,
        fmt::format("<svg width=\"{}\" height=\"{}\">\n{}</svg>\n", page.width, page.height, panel.ground()),
        page.grid(),
        panel.walls() + panel.heights() + panel.named_boxes() + panel.links() +
            panel.markers(markers, frame, file != nullptr ? &file->scenario : nullptr) +
            (file != nullptr ? panel.actors(file->scenario) + panel.mistakes(file->misplaced) : ""));
  }
  const double width = std::max(page.width, 560.0);
  double top = 76;
  const std::string key = legend(panels, kSide, width, top);
  return fmt::format(
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0}\" height=\"{1}\" viewBox=\"0 0 {0} {1}\">\n"
      "<title>{2}</title>\n<style>\n{3}</style>\n<rect class=\"paper\" width=\"{0}\" height=\"{1}\"/>\n"
      "<text class=\"title\" x=\"{4}\" y=\"30\">{2}</text>\n"
      "<text x=\"{4}\" y=\"52\">Seen from above, in the {5} frame, in {6}. The small numbers are the floor's "
      "height.</text>\n"
      "{7}<g transform=\"translate(0 {8})\">\n{9}</g>\n</svg>\n",
      width + 2 * kSide, top + pitch * static_cast<double>(plan.storeys.size()), markup_escaped(title),
      embedded_file("sim/report/assets/floor_plan.css").value_or(""), kSide, name_of(frame), page.unit(), key, top,
      panels);
}

}  // namespace lastseen
