#include "report/floor_plan/panel.h"

#include <fmt/format.h>

#include "core/rounding.h"
#include "io/text/escape.h"

namespace lastseen {
namespace {

/// The least of 1, 2, 5, 10, 20 and so on that is at least `least`.
double round_step(double least) {
  for (double decade = 1;; decade *= 10) {
    for (const double step : {decade / 1000, decade / 500, decade / 200}) {
      if (step >= least) return step;
    }
  }
}

std::string rounded(double value, double per_unit) { return fmt::format("{}", round_to_parts(value, per_unit)); }

}  // namespace

PlanPage::PlanPage(const Box& bounds, Frame frame) : frame_(frame) {
  const double across_m = std::max({1.0, bounds.size().x, bounds.size().z});
  const Vec3 margin = Vec3{1, 0, 1} * (across_m / 40);
  bounds_ = {bounds.min - margin, bounds.max + margin};
  // A large level gets a larger page, on which a doorway still shows.
  pixels_per_m_ = std::clamp(across_m * 8, 960.0, 3200.0) / across_m;
  width = std::ceil(bounds_.size().x * pixels_per_m_);
  height = std::ceil(bounds_.size().z * pixels_per_m_);
}

Pixel PlanPage::pixel(Vec3 at) const {
  const bool turned = to_native(frame_, {1, 0, 0}).x < 0;
  const Vec3 offset = (turned ? bounds_.max - at : at - bounds_.min) * pixels_per_m_;
  return {offset.x, offset.z};
}

std::string PlanPage::line(std::span<const Vec3> points) const {
  std::string data;
  std::string last;
  for (const Vec3& point : points) {
    const Pixel at = pixel(point);
    std::string next = fmt::format("{:.1f} {:.1f}", at.x, at.y);
    if (next != last) data += (data.empty() ? 'M' : 'L') + next;
    last = std::move(next);
  }
  return data;
}

std::string PlanPage::outline(const Box& box) const {
  return line(std::array{box.min, Vec3{box.min.x, 0, box.max.z}, box.max, Vec3{box.max.x, 0, box.min.z}}) + 'Z';
}

std::string PlanPage::label(Pixel at, std::string_view content, std::string_view style) {
  return fmt::format(
      R"(<text class="{0} halo" x="{1:.1f}" y="{2:.1f}">{3}</text><text class="{0}" x="{1:.1f}" y="{2:.1f}">{3}</text>)"
      "\n",
      style, at.x, at.y, markup_escaped(content));
}

std::string PlanPage::height_text(double height_m) const {
  const double units_per_m = length(from_native(frame_, {0, 1, 0}));
  return (z_is_up(frame_) ? "z " : "y ") + rounded(height_m * units_per_m, units_per_m > 1 ? 1 : 10);
}

std::string_view PlanPage::unit() const {
  if (frame_ == Frame::Source) return "inches";
  return frame_ == Frame::Unreal ? "centimetres" : "metres";
}

std::string PlanPage::grid_lines(bool across) const {
  constexpr double kLeastLabelGapPixels = 56;
  const Vec3 second_axis = z_is_up(frame_) ? Vec3{0, 1, 0} : Vec3{0, 0, 1};
  const Vec3 one_unit = to_native(frame_, across ? Vec3{1, 0, 0} : second_axis);
  const auto value_at = [&](Vec3 at) { return dot(at, one_unit) / dot(one_unit, one_unit); };
  const auto [low, high] = std::minmax({value_at(bounds_.min), value_at(bounds_.max)});
  const double step = round_step(kLeastLabelGapPixels / pixels_per_m_ / length(one_unit));
  const long parts = round_step(step * 1.01) > step * 2.2 ? 2 : 5;
  const double fine = step / static_cast<double>(parts);

  std::string svg;
  for (auto index = static_cast<long>(std::ceil(low / fine)); static_cast<double>(index) * fine <= high; ++index) {
    const double value = static_cast<double>(index) * fine;
    const Pixel at = pixel(one_unit * value);
    const bool numbered = index % parts == 0;
    svg += fmt::format("<path class=\"{}\" d=\"{}\"/>\n", numbered ? "grid" : "grid fine",
                       across ? fmt::format("M{:.1f} 0V{}", at.x, height) : fmt::format("M0 {:.1f}H{}", at.y, width));
    if (!numbered) continue;
    const auto number = [&](std::string_view style, double x, double y) {
      svg += fmt::format("<text class=\"{}\" x=\"{:.1f}\" y=\"{:.1f}\">{}</text>\n", style, x, y, rounded(value, 1000));
    };
    if (across) {
      number("middle", at.x, -6);
      number("middle", at.x, height + 16);
    } else {
      number("end", -6, at.y + 4);
      number("start", width + 6, at.y + 4);
    }
  }
  return svg;
}

std::string PlanPage::grid() const {
  const bool rises = pixel(to_native(frame_, z_is_up(frame_) ? Vec3{0, 1, 0} : Vec3{0, 0, 1})).y < pixel({}).y;
  return grid_lines(true) + grid_lines(false) +
         fmt::format(R"(<rect class="edge" width="{}" height="{}"/><text class="axis middle" x="{}" y="{}">x →</text>)"
                     R"(<text class="axis end" x="-44" y="{}">{} {}</text>)"
                     "\n",
                     width, height, width / 2, height + 34, height / 2, z_is_up(frame_) ? 'y' : 'z', rises ? "↑" : "↓");
}

}  // namespace lastseen
