#pragma once

#include <span>
#include <string>

#include "io/text/frame.h"

namespace lastseen {

/// Pixels from a panel's top left corner.
struct Pixel {
  double x = 0;
  double y = 0;
};

/// Where a level's places fall on a panel. It looks from above, with the frame's X to the right.
class PlanPage {
 public:
  PlanPage(const Box& bounds, Frame frame);

  Pixel pixel(Vec3 at) const;
  /// SVG path data.
  std::string line(std::span<const Vec3> points) const;
  std::string outline(const Box& box) const;
  /// `content` is plain text. A pale edge keeps it legible over anything.
  static std::string label(Pixel at, std::string_view content, std::string_view style);
  /// The lines, their numbers and the axes' names.
  std::string grid() const;
  /// A height as it is typed in the frame, as "y 3".
  std::string height_text(double height_m) const;
  std::string_view unit() const;

  double width = 0;
  double height = 0;

 private:
  std::string grid_lines(bool across) const;

  Frame frame_;
  Box bounds_;
  double pixels_per_m_ = 0;
};

}  // namespace lastseen
