// A MovingAI grid map.

#include <algorithm>

#include "fuzzing.h"
#include "io/files/input_file.h"
#include "io/level/grid_map.h"
#include "io/text/text.h"

namespace lastseen::fuzzing {

void fuzz(const std::string& bytes) {
  Geometry geometry;
  add_grid_map(geometry, scratch_file("grid.map", bytes), {}, 1);
  double floor_m2 = 0;
  for (const Triangle& triangle : geometry.triangles) {
    if (geometry.objects[static_cast<size_t>(triangle.object)].walkable) floor_m2 += triangle.normal().y / 2;
  }
  const std::string text = decode_text(bytes, {});
  double open_cells = 0;
  bool in_map = false;
  for (const std::string_view line : split(text, '\n')) {
    for (const char cell : line) open_cells += in_map && (cell == '.' || cell == 'G' || cell == 'S') ? 1 : 0;
    in_map = in_map || lower_case(trimmed(line)) == "map";
  }
  require(floor_m2 == open_cells, "the floor faces up, and covers the open cells once");
}

}  // namespace lastseen::fuzzing
