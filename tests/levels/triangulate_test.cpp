#include "io/mesh/triangulate.h"

#include <map>

#include "core/angles.h"
#include "core/random.h"
#include "levels/loading.h"

namespace lastseen::test {
namespace {

using GridPoint = std::pair<int, int>;
using Outline = std::vector<GridPoint>;

struct GridFace {
  std::set<GridPoint> cells;
  Outline outline;
};

/// Grows cell by cell. Where it meets itself it has a cut, so it also has holes and corners that touch.
GridFace grow_face(Random& random) {
  GridFace face{{{0, 0}}, {{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
  for (std::uint64_t tries = random.below(120); tries > 0; --tries) {
    const size_t edge = random.below(face.outline.size());
    const auto [x, y] = face.outline[edge];
    const auto [next_x, next_y] = face.outline[(edge + 1) % face.outline.size()];
    const GridPoint first{x + next_y - y, y - next_x + x};
    const GridPoint second{next_x + next_y - y, next_y - next_x + x};
    if (face.cells.emplace(std::min(x, second.first), std::min(y, second.second)).second)
      face.outline.insert(face.outline.begin() + static_cast<std::ptrdiff_t>(edge) + 1, {first, second});
  }
  return face;
}

/// Leaves out `share` of the corners that lie in a line, which also closes cuts that lead nowhere.
void thin_out(Outline& outline, double share, Random& random) {
  for (size_t corner = outline.size(); corner-- > 0;) {
    const auto [ax, ay] = outline[(corner + outline.size() - 1) % outline.size()];
    const auto [bx, by] = outline[corner];
    const auto [cx, cy] = outline[(corner + 1) % outline.size()];
    if ((bx - ax) * (cy - ay) == (by - ay) * (cx - ax) && random.unit() < share)
      outline.erase(outline.begin() + static_cast<std::ptrdiff_t>(corner));
  }
}

Vec3 any_direction(Random& random) {
  return normalized({random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)});
}

/// As a mesh file stores it.
Vec3 in_floats(Vec3 at) {
  const auto narrow = [](double value) -> double {
    const volatile auto stored = static_cast<float>(value);
    return stored;
  };
  return {narrow(at.x), narrow(at.y), narrow(at.z)};
}

double area_of(std::span<const Vec3> corners, std::span<const CornerTriple> triples) {
  double area = 0;
  for (const auto& [a, b, c] : triples) area += length(Triangle{{corners[a], corners[b], corners[c]}}.normal()) / 2;
  return area;
}

/// Triangles that face the other way count as -1.
int times_covered(const Outline& outline, std::span<const CornerTriple> triples, double x, double y) {
  int times = 0;
  for (const CornerTriple& triple : triples) {
    int left_of = 0;
    for (size_t corner = 0; corner < 3; ++corner) {
      const auto [ax, ay] = outline[triple[corner]];
      const auto [bx, by] = outline[triple[(corner + 1) % 3]];
      const double side = (bx - ax) * (y - ay) - (by - ay) * (x - ax);
      left_of += side > 0 ? 1 : side < 0 ? -1 : 0;
    }
    times += left_of / 3;
  }
  return times;
}

}  // namespace

TEST_CASE("The triangles of a face on a grid cover exactly its area, in any order of corners and any plane") {
  std::vector<CornerTriple> triples;
  for (std::uint64_t seed = 0; seed < 3000; ++seed) {
    Random random{seed};
    auto [cells, outline] = grow_face(random);
    thin_out(outline, static_cast<double>(seed % 3) / 2, random);
    std::ranges::rotate(outline, outline.begin() + static_cast<std::ptrdiff_t>(random.below(outline.size())));
    const bool reversed = random.below(2) == 0;
    if (reversed) std::ranges::reverse(outline);

    const std::array<Vec3, 3> axes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    const bool skew = seed % 2 == 0;
    const Vec3 right = skew ? any_direction(random) : axes.at(seed % 5 % 3);
    const Vec3 up = skew ? normalized(cross(right, any_direction(random))) : axes.at((seed % 5 + 1) % 3);
    std::vector<Vec3> corners;
    for (const auto& [x, y] : outline) corners.push_back(in_floats(Vec3{3, -7, 20} + right * x + up * y));
    triangulate(corners, triples);

    CAPTURE(seed, cells.size(), outline.size());
    REQUIRE(area_of(corners, triples) == Approx(static_cast<double>(cells.size())).margin(1e-3));
    const auto covered_once = [&, &points = outline](GridPoint cell) {
      return times_covered(points, triples, cell.first + 0.31415, cell.second + 0.57721) == (reversed ? -1 : 1);
    };
    REQUIRE(std::ranges::all_of(cells, covered_once));
  }
}

TEST_CASE("Faces of tens of thousands of corners are covered exactly") {
  constexpr int kTeeth = 10000;
  std::vector<Vec3> comb{{2 * kTeeth, 0, -1}, {0, 0, -1}};
  std::vector<Vec3> disc;
  for (int tooth = 0; tooth < kTeeth; ++tooth) {
    const double x = 2.0 * tooth;
    comb.insert(comb.end(), {{x, 0, 5}, {x + 1, 0, 5}, {x + 1, 0, 0}, {x + 2, 0, 0}});
    disc.push_back(direction_of(360.0 * tooth / kTeeth));
  }
  std::vector<CornerTriple> triples;
  triangulate(comb, triples);
  CHECK(area_of(comb, triples) == Approx(kTeeth * (5 + 2)));
  triangulate(disc, triples);
  CHECK(area_of(disc, triples) == Approx(kTeeth * sin_deg(360.0 / kTeeth) / 2));
}

TEST_CASE("A face that crosses itself gets no more triangles than a sound one") {
  std::vector<CornerTriple> triples;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    Random random{seed};
    std::vector<Vec3> corners(4 + seed);
    for (Vec3& corner : corners) corner = {std::round(random.between(0, 6)), 0, std::round(random.between(0, 6))};
    triangulate(corners, triples);
    CHECK(triples.size() <= corners.size() - 2);
  }
}

TEST_CASE("A doorway in a wall of one face stays open, in OBJ and FBX") {
  const TempFolder folder;
  folder.write("wall.obj",
               "v -2 2 0\nv 2 2 0\nv 2 0 0\nv 6 0 0\nv 6 2 0\nv 6 3 0\nv -6 3 0\nv -6 2 0\nv -6 0 0\nv -2 0 0\n"
               "f 1 2 3 4 5 6 7 8 9 10\n");
  folder.write("wall.fbx", R"(FBXHeaderExtension: {
  FBXVersion: 7400
}
GlobalSettings: {
  Properties70: {
    P: "UnitScaleFactor", "double", "Number", "",100
  }
}
Objects: {
  Geometry: 1, "Geometry::", "Mesh" {
    Vertices: *30 {
      a: -2,2,0,2,2,0,2,0,0,6,0,0,6,2,0,6,3,0,-6,3,0,-6,2,0,-6,0,0,-2,0,0
    }
    PolygonVertexIndex: *10 {
      a: 0,1,2,3,4,5,6,7,8,-10
    }
  }
  Model: 2, "Model::Wall", "Mesh" {
    Version: 232
  }
}
Connections: {
  C: "OO",2,0
  C: "OO",1,2
}
)");
  const Loaded loaded = load(folder, GENERATE("mesh: wall.obj", "mesh: wall.fbx"));
  double area_m2 = 0;
  for (const Triangle& triangle : loaded.geometry().triangles) area_m2 += length(triangle.normal()) / 2;
  CHECK(area_m2 == Approx(12 * 3 - 4 * 2));
  for (const double x : {-1.9, -1.0, 1.0, 1.9})
    CHECK_FALSE(loaded.level->blocked({x, 1.5, -1}, {x, 1.5, 1}, Blocks::Sight));
}

}  // namespace lastseen::test
