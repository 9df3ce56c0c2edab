#pragma once

#include <array>

#include "core/sight_shape.h"
#include "perception/hearing.h"
#include "watch/margin.h"
#include "watch/patrols.h"
#include "world/fan/fan.h"

namespace lastseen {

/// How strictly the senses are asked.
struct Scrutiny {
  /// Unset for the senses just as they are.
  std::optional<Margin> margin;
  /// For places, which are far apart, and far more than the points of a route: a little more slack, and only the
  /// points of the body that show first.
  bool coarse = false;
  /// Doors that count as open, however they stood.
  std::span<const size_t> opened{};
};

/// Some consecutive looks of one watcher. They are passed over together if they are too far away, and their rays are
/// cast together.
struct LookBatch {
  std::span<const Look> looks;
  /// About the eyes and the feet.
  Box bounds;
  Fan fan;
  double sharpest_sight = 0;
  RaySet alerted = 0;
  Occluders occluders;

  RaySet all() const { return (1U << looks.size()) - 1; }
};

/// Some looks of a batch, with a figure for each of those.
struct LookFigures {
  RaySet looks = 0;
  std::array<float, kFanWidth> figures;

  void add(size_t look, double figure) {
    looks |= 1U << look;
    figures[look] = static_cast<float>(figure);
  }
};

/// Asks what one watcher's senses would make of a player, by the rules of a run. It moves the world's doors
/// and movers.
class WatcherSenses {
 public:
  WatcherSenses(const Patrols& patrols, const Watcher& watcher, const Scrutiny& scrutiny, World& world);
  WatcherSenses(const WatcherSenses&) = delete;
  WatcherSenses& operator=(const WatcherSenses&) = delete;

  std::vector<LookBatch> batches() const;

  /// Unset if the player is not seen. Else the share of the meter that a second fills, which without one is infinite.
  std::optional<double> sees(const Look& look, const PlayerState& player);
  /// The same for the `asked` looks of a batch.
  LookFigures sees(LookBatch& batch, RaySet asked, const PlayerState& player);
  /// A footstep, whose loudness has the floor and the `crouch_factor` in it.
  bool hears(const Look& look, Vec3 feet, double loudness);
  bool hears_noise(const Look& look, Vec3 at, double loudness);
  /// They stand for the rules of a run, which follows both bodies through each tick.
  bool touches(const Look& look, Vec3 feet) { return is_within(touch_m(look.sensor.factors), look, feet); }
  bool bumps(const Look& look, Vec3 feet, double radius_m) { return is_within(bump_m(radius_m), look, feet); }

  // Seen from above, each sense reaches no farther.
  double sight_m(const SenseFactors& factors, const PlayerState& player) const;
  double hearing_m(const SenseFactors& factors, double loudness) const;
  double touch_m(const SenseFactors& factors) const;
  double bump_m(double radius_m) const { return watcher_.has_body ? preset_.body.radius_m + radius_m + wider_m_ : 0; }

 private:
  struct BodyPoint {
    /// Of the height.
    double share = 0;
    double aside_m = 0;
  };

  void choose_points(const Scrutiny& scrutiny);
  void set_level(const Look& look) {
    world_.doors().shut_only(patrols_.doors[look.doors].shut);
    for (const size_t door : opened_) world_.doors().set(door, true);
    world_.movers_s = look.movers_s;
  }
  void add_sightings(LookBatch& batch, RaySet asked, Blocks blocks, const PlayerState& player, LookFigures& sightings);
  double rise_per_s(const Sensor& sensor, Vec3 point, const PlayerState& player) const;
  bool is_within(double range_m, const Look& look, Vec3 feet);

  const Patrols& patrols_;
  const Watcher& watcher_;
  const Preset preset_;
  /// The player, to each side.
  double wider_m_;
  World& world_;
  std::span<const size_t> opened_;
  SightShape shape_{preset_.perception};
  Hearing hearing_{0, preset_.perception, world_, TeamFilter()};
  /// In the order in which they are tried.
  std::vector<BodyPoint> points_;
  /// Each point on the body has its own, as the same wall hides it from one look to the next.
  std::array<RayHints, 8> hints_;
  RayHints shoulder_hints_;
};

}  // namespace lastseen
