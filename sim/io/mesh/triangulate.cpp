#include "io/mesh/triangulate.h"

#include <deque>
#include <numeric>
#include <optional>

#include "core/lists.h"

namespace lastseen {
namespace {

/// Positive for a left turn. Only x and y count.
double turn_of(Vec3 a, Vec3 b, Vec3 c) { return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x); }

/// A straight line, which rounding in the file has blurred.
class BlurredLine {
 public:
  BlurredLine(Vec3 from, Vec3 to, double blur) : from_(from), to_(to), margin_(blur * distance(from, to)) {}

  bool has_on_its_left(Vec3 point) const { return turn_of(from_, to_, point) > margin_; }
  bool has_on_its_right(Vec3 point) const { return turn_of(from_, to_, point) < -margin_; }
  bool has_on_its_right(const Box& box) const {
    return has_on_its_right(Vec3{to_.y > from_.y ? box.min.x : box.max.x, to_.x > from_.x ? box.max.y : box.min.y, 0});
  }

 private:
  Vec3 from_;
  Vec3 to_;
  double margin_;
};

/// A counter-clockwise triangle of a corner and its two neighbours.
struct Ear {
  Ear(Vec3 before, Vec3 tip, Vec3 after, double blur)
      : sides{{{before, tip, blur}, {tip, after, blur}, {after, before, blur}}} {
    bounds.include_all(std::array{before, tip, after});
    bounds = {bounds.min - Vec3{blur, blur, 0}, bounds.max + Vec3{blur, blur, 0}};
  }

  bool touches(const Box& box) const {
    return box.min.x <= bounds.max.x && box.max.x >= bounds.min.x && box.min.y <= bounds.max.y &&
           box.max.y >= bounds.min.y &&
           std::ranges::none_of(sides, [&](const BlurredLine& side) { return side.has_on_its_right(box); });
  }

  /// The last is the cut.
  std::array<BlurredLine, 3> sides;
  Box bounds;
};

/// The face in x and y, running counter-clockwise. Dropping an axis, unlike turning, keeps corners in a line exactly
/// so.
std::vector<Vec3> flattened(std::span<const Vec3> corners) {
  Vec3 normal;
  for (size_t last = 2; last < corners.size(); ++last)
    normal = normal + cross(corners[last - 1] - corners[0], corners[last] - corners[0]);
  std::array axes{&Vec3::x, &Vec3::y, &Vec3::z};
  std::ranges::rotate(axes, std::ranges::max_element(axes, {}, [&](auto axis) { return std::abs(normal.*axis); }));
  if (normal.*axes[0] < 0) std::swap(axes[1], axes[2]);
  return mapped(corners, [&](Vec3 corner) { return Vec3{corner.*axes[1], corner.*axes[2], 0}; });
}

/// The corner from which a fan covers a simple face. Which one decides how a bent face folds, and is part of a level's
/// fingerprint, so it must stay as it is.
std::optional<size_t> fan_corner(std::span<const Vec3> flat) {
  // A larger fan is all slivers, which slow the rays.
  constexpr size_t kLargestFan = 64;
  const size_t count = flat.size();
  if (count > kLargestFan) return std::nullopt;
  for (size_t corner = 0; corner < count; ++corner) {
    const double turn = turn_of(flat[(corner + count - 1) % count], flat[corner], flat[(corner + 1) % count]);
    if (count == 4 && turn < 0) return corner;
    if (count > 4 && turn <= 0) return std::nullopt;
  }
  return count == 4 ? 0 : count - 1;
}

/// Finds the corners in an ear without looking at the others.
class CornerTree {
 public:
  explicit CornerTree(std::span<const Vec3> points) : points_(points), order_(points.size()), boxes_(points.size()) {
    std::iota(order_.begin(), order_.end(), 0U);
    build(0, order_.size());
  }

  /// Whether `counts` holds for any corner in or on the ear.
  bool any_in(const Ear& ear, const auto& counts) const { return any_in(0, order_.size(), ear, counts); }

 private:
  /// The middle of a range holds its median corner, and the box about all of it.
  void build(size_t first, size_t end) {
    if (first == end) return;
    const size_t middle = std::midpoint(first, end - 1);
    const std::span<unsigned> range = std::span(order_).subspan(first, end - first);
    for (const unsigned corner : range) boxes_[middle].include(points_[corner]);
    const auto axis = boxes_[middle].size().x > boxes_[middle].size().y ? &Vec3::x : &Vec3::y;
    std::ranges::nth_element(range, range.begin() + static_cast<std::ptrdiff_t>(middle - first), {},
                             [&](unsigned corner) { return points_[corner].*axis; });
    build(first, middle);
    build(middle + 1, end);
  }

  bool any_in(size_t first, size_t end, const Ear& ear, const auto& counts) const {
    if (first == end) return false;
    const size_t middle = std::midpoint(first, end - 1);
    if (!ear.touches(boxes_[middle])) return false;
    const Vec3 point = points_[order_[middle]];
    return (ear.touches({point, point}) && counts(order_[middle])) || any_in(first, middle, ear, counts) ||
           any_in(middle + 1, end, ear, counts);
  }

  std::span<const Vec3> points_;
  std::vector<unsigned> order_;
  std::vector<Box> boxes_;
};

/// Cuts off one corner after another. A cut changes only its two neighbours, so only they are looked at again, and
/// last, which keeps the triangles small.
class EarClipper {
 public:
  EarClipper(std::span<const Vec3> flat, std::vector<CornerTriple>& triangles)
      : points_(flat), tree_(flat), triangles_(triangles), left_(flat.size()) {
    const auto count = static_cast<unsigned>(flat.size());
    for (unsigned corner = 0; corner < count; ++corner)
      ring_.push_back({(corner + count - 1) % count, (corner + 1) % count});
    // Meshes are stored in floats, and a few of their roundings add up to this share of a coordinate.
    constexpr double kFloatBlur = 4e-7;
    for (const Vec3& point : flat) blur_ = std::max(blur_, kFloatBlur * length(point));
  }

  void run() {
    for (unsigned corner = 0; corner < ring_.size(); ++corner) drop_flat_corners(corner);
    // One round does for a sound face. A few more mend one that rounding has made cross itself a little.
    constexpr int kCarefulRounds = 8;
    for (int round = 0; round <= kCarefulRounds && left_ > 2; ++round) {
      for (unsigned corner = 0; corner < ring_.size(); ++corner) enqueue(corner);
      while (!queue_.empty() && left_ > 2) {
        const auto [corner, ticket] = queue_.front();
        queue_.pop_front();
        if (ring_[corner].gone || ring_[corner].ticket != ticket || turn_at(corner) <= 0) continue;
        if (round < kCarefulRounds && is_blocked(corner)) continue;
        cut(corner);
        drop_flat_corners(ring_[corner].before);
        drop_flat_corners(ring_[corner].after);
      }
    }
  }

 private:
  struct Link {
    unsigned before = 0;
    unsigned after = 0;
    /// Only its last entry in the queue counts.
    unsigned ticket = 0;
    bool gone = false;
  };

  double turn_at(unsigned corner) const {
    return turn_of(points_[ring_[corner].before], points_[corner], points_[ring_[corner].after]);
  }
  bool is_flat(unsigned corner) const {
    const Vec3 before = points_[ring_[corner].before];
    const Vec3 after = points_[ring_[corner].after];
    const double longest =
        std::max({distance(before, after), distance(before, points_[corner]), distance(points_[corner], after)});
    return std::abs(turn_at(corner)) <= blur_ * longest;
  }
  void enqueue(unsigned corner) { queue_.emplace_back(corner, ++ring_[corner].ticket); }

  bool is_blocked(unsigned corner) const {
    const Ear ear(points_[ring_[corner].before], points_[corner], points_[ring_[corner].after], blur_);
    return tree_.any_in(ear, [&](unsigned other) {
      if (ring_[other].gone) return false;
      const auto lies_off = [&](const BlurredLine& side) { return side.has_on_its_left(points_[other]); };
      if (lies_off(ear.sides[0]) && lies_off(ear.sides[1])) return true;
      // Where the face touches itself, what matters is whether an edge leads from there into the ear.
      const auto enters = [&](unsigned end) {
        return std::ranges::all_of(
            ear.sides, [&](const BlurredLine& side) { return lies_off(side) || side.has_on_its_left(points_[end]); });
      };
      return enters(ring_[other].before) || enters(ring_[other].after);
    });
  }

  void cut(unsigned corner) {
    Link& link = ring_[corner];
    triangles_.push_back({link.before, corner, link.after});
    link.gone = true;
    --left_;
    ring_[link.before].after = link.after;
    ring_[link.after].before = link.before;
    enqueue(link.before);
    enqueue(link.after);
  }

  /// Corners in a line, repeated ones and spikes. They still get a triangle, which in a bent face may have area.
  void drop_flat_corners(unsigned first) {
    for (suspects_ = {first}; !suspects_.empty() && left_ > 2;) {
      const unsigned corner = suspects_.back();
      suspects_.pop_back();
      if (ring_[corner].gone || !is_flat(corner)) continue;
      cut(corner);
      suspects_.insert(suspects_.end(), {ring_[corner].before, ring_[corner].after});
    }
  }

  std::span<const Vec3> points_;
  CornerTree tree_;
  std::vector<CornerTriple>& triangles_;
  std::vector<Link> ring_;
  size_t left_;
  double blur_ = 0;
  std::deque<std::pair<unsigned, unsigned>> queue_;
  std::vector<unsigned> suspects_;
};

}  // namespace

void triangulate(std::span<const Vec3> corners, std::vector<CornerTriple>& triangles) {
  triangles.clear();
  if (corners.size() == 3) triangles.push_back({0, 1, 2});
  if (corners.size() <= 3) return;
  const std::vector<Vec3> flat = flattened(corners);
  const std::optional<size_t> hub = fan_corner(flat);
  if (!hub) return EarClipper(flat, triangles).run();
  const auto around = [&](size_t steps) { return static_cast<unsigned>((*hub + steps) % flat.size()); };
  for (size_t last = 2; last < flat.size(); ++last) triangles.push_back({around(0), around(last - 1), around(last)});
  if (flat.size() > 4) std::ranges::sort(triangles.back());
}

}  // namespace lastseen
