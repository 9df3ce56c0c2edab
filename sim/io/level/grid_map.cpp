#include "io/level/grid_map.h"

#include <fmt/format.h>

#include "io/files/input_file.h"
#include "io/mesh/mesh_file.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

constexpr double kWallHeightM = 3;
constexpr size_t kMostGridBytes = size_t{64} << 20U;
constexpr std::string_view kOpenCells = ".GS";
constexpr std::string_view kBlockedCells = "@OT";
constexpr char kWaterCell = 'W';

enum class GridCell : char { Open, Blocked, Water, Taken };
using Rows = std::vector<std::vector<GridCell>>;

class GridReader {
 public:
  GridReader(std::string_view text, SourceLocation file) : lines_(split(text, '\n')), file_(std::move(file)) {
    while (!lines_.empty() && trimmed(lines_.back()).empty()) lines_.pop_back();
  }

  Rows read() {
    read_header();
    Rows rows;
    for (; next_ < lines_.size(); ++next_) {
      if (rows.size() == height_) fail(1, fmt::format("there are more rows than the height of {}", height_));
      rows.push_back(read_row());
    }
    if (rows.size() < height_) fail(1, fmt::format("the map ends after {} of its {} rows", rows.size(), height_));
    return rows;
  }

 private:
  void read_header() {
    for (; next_ < lines_.size(); ++next_) {
      const std::string line = lower_case(trimmed(lines_[next_]));
      if (line == "map" && width_ > 0 && height_ > 0) {
        ++next_;
        return;
      }
      if (line.starts_with("height")) {
        height_ = read_size("height", line);
      } else if (line.starts_with("width")) {
        width_ = read_size("width", line);
      } else if (!line.empty() && !line.starts_with("type")) {
        break;
      }
    }
    if (std::ranges::any_of(lines_, [](std::string_view line) { return trimmed(line).starts_with("\"classname\""); }))
      fail(1, "this is a Quake map of brushes; export it from TrenchBroom as OBJ, and give that a 'scale' of 0.03125");
    fail(1, "a MovingAI grid map starts with the lines 'type octile', 'height N', 'width N' and 'map'");
  }

  size_t read_size(std::string_view key, std::string_view line) const {
    const std::string_view text = trimmed(line.substr(key.size()));
    const double size = parse_number(text).value_or(0);
    if (size < 1 || size > kMostGridCellsAcross || size != std::floor(size)) {
      fail(1,
           fmt::format("{} must be a whole number from 1 to {}, not {}", key, kMostGridCellsAcross, in_quotes(text)));
    }
    return static_cast<size_t>(size);
  }

  std::vector<GridCell> read_row() const {
    const std::string_view line = lines_[next_].substr(0, lines_[next_].find_last_not_of(" \t") + 1);
    std::vector<GridCell> row;
    for (const char cell : line) {
      const bool open = kOpenCells.find(cell) != std::string_view::npos;
      if (!open && cell != kWaterCell && kBlockedCells.find(cell) == std::string_view::npos) {
        fail(row.size() + 1, fmt::format("unknown cell {}; open cells are any of {}, walls any of {} and water is {}",
                                         in_quotes({&cell, 1}), kOpenCells, kBlockedCells, kWaterCell));
      }
      row.push_back(open ? GridCell::Open : cell == kWaterCell ? GridCell::Water : GridCell::Blocked);
    }
    if (row.size() != width_) fail(1, fmt::format("this row has {} cells, but the width is {}", row.size(), width_));
    return row;
  }

  [[noreturn]] void fail(size_t column, std::string message) const {
    throw InputError(file_.at(static_cast<int>(next_) + 1, static_cast<int>(column)), std::move(message));
  }

  std::vector<std::string_view> lines_;
  SourceLocation file_;
  size_t next_ = 0;
  size_t width_ = 0;
  size_t height_ = 0;
};

/// Takes the widest, then longest rectangle of like cells that starts at a cell. Gives it in cells, without height.
Box take_rectangle(Rows& rows, size_t row, size_t column) {
  const GridCell kind = rows[row][column];
  size_t width = 1;
  while (column + width < rows[row].size() && rows[row][column + width] == kind) ++width;
  size_t end = row;
  for (; end < rows.size(); ++end) {
    const std::span<GridCell> cells = std::span(rows[end]).subspan(column, width);
    if (!std::ranges::all_of(cells, [&](GridCell cell) { return cell == kind; })) break;
    std::ranges::fill(cells, GridCell::Taken);
  }
  return {{static_cast<double>(column), 0, static_cast<double>(row)},
          {static_cast<double>(column + width), 0, static_cast<double>(end)}};
}

}  // namespace

void add_grid_map(Geometry& geometry, const std::filesystem::path& path, const SourceLocation& named_at,
                  double cell_m) {
  const std::string text = read_text(path, named_at, kMostGridBytes);
  Rows rows = GridReader(text, SourceLocation::of_file(path)).read();
  // All are found first, so that a map with too many is refused before any is built.
  constexpr size_t kTrianglesOfBox = 12;
  std::vector<std::pair<GridCell, Box>> rectangles;
  size_t triangles = geometry.triangles.size();
  for (size_t row = 0; row < rows.size(); ++row) {
    for (size_t column = 0; column < rows[row].size(); ++column) {
      const GridCell kind = rows[row][column];
      if (kind == GridCell::Taken) continue;
      rectangles.emplace_back(kind, take_rectangle(rows, row, column));
      triangles += kind == GridCell::Blocked ? kTrianglesOfBox : 2;
    }
    if (triangles > kMostTriangles) {
      throw InputError(named_at, "the walls of {} take more than the limit of {} triangles; use a part of it",
                       in_quotes(path.generic_string()), kMostTriangles);
    }
  }
  const int floor = geometry.add_object({"grid floor"});
  const int walls = geometry.add_object({.name = "grid wall", .walkable = false});
  std::optional<int> water;
  for (const auto& [kind, cells] : rectangles) {
    const Vec3 min = cells.min * cell_m;
    const Vec3 max = cells.max * cell_m;
    if (kind == GridCell::Blocked) {
      geometry.add_box({min, raised(max, kWallHeightM)}, walls);
    } else {
      if (kind == GridCell::Water && !water) water = geometry.add_object({.name = "grid water", .walkable = false});
      const int sheet = kind == GridCell::Water ? *water : floor;
      geometry.add_triangle({{min, {min.x, 0, max.z}, max}, sheet});
      geometry.add_triangle({{min, max, {max.x, 0, min.z}}, sheet});
    }
  }
}

}  // namespace lastseen
