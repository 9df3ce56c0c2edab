#include "search/viewpoints/predictor.h"

#include <utility>

#include "search/viewpoints/admission.h"
#include "search/viewpoints/patterns.h"

namespace lastseen {
namespace {

constexpr int kExitSteps = 32;
constexpr double kExitStepM = 0.25;
/// A surface whose normal is closer to the vertical than this is a floor or a ceiling.
constexpr double kWallNormalY = 0.7;

std::optional<Vec3> far_side(LevelQueries& level, Vec3 entry, Vec3 direction) {
  for (int step = 1; step <= kExitSteps; ++step) {
    const Vec3 point = entry + direction * (kExitStepM * step);
    if (!level.inside_solid(point)) return point;
  }
  return std::nullopt;
}

}  // namespace

bool Predictor::advance() {
  while (candidate_ || attempts_left()) {
    if (!candidate_ && !propose()) return false;
    if (candidate_ && !has_route_) {
      if (!pay(Service::PathQuery)) return false;
      check_route();
    }
    if (!candidate_) continue;
    if (!pay(Service::VisibilityProbe)) return false;
    weigh_and_admit(std::exchange(candidate_, std::nullopt)->at);
  }
  return true;
}

bool Predictor::attempts_left() {
  if (std::ssize(record_.predictions) >= settings_.max_predictions) return false;
  const std::array<int, 4> attempts{1, record_.origin.velocity ? 1 : 0,
                                    wall_predictions_ < settings_.max_predictions / 2 ? settings_.cover_rays : 0,
                                    settings_.radial_samples};
  while (attempted_ >= attempts[static_cast<size_t>(source_)]) {
    if (source_ == PredictionSource::Radial) return false;
    source_ = static_cast<PredictionSource>(static_cast<int>(source_) + 1);
    attempted_ = 0;
  }
  return true;
}

bool Predictor::propose() {
  const SearchOrigin& origin = record_.origin;
  if (source_ == PredictionSource::Wall) {
    if (!pay(Service::VisibilityProbe)) return false;
    propose_behind_wall(attempted_);
  } else if (source_ == PredictionSource::Radial) {
    consider(origin.anchor + radial_offset(attempted_, origin.axis_yaw_deg, settings_.radius_m));
  } else {
    consider(source_ == PredictionSource::Anchor ? origin.anchor : expected_at_);
  }
  ++attempted_;
  return true;
}

void Predictor::propose_behind_wall(int ray) {
  const SearchOrigin& origin = record_.origin;
  const Vec3 to_centre = context_.probe_at(expected_at_) - origin.eye;
  const Vec3 axis = length(to_centre) > kRounding ? normalized(to_centre) : direction_of(origin.axis_yaw_deg);
  const Vec3 direction = cover_ray_direction(ray, settings_.cover_rays, axis, settings_.cover_half_angle_deg);
  const Vec3 end = origin.eye + direction * (length(to_centre) + settings_.effective_cover_reach_m());
  const std::optional<Hit> hit = context_.first_hit(origin.eye, end);
  context_.note(event::CoverRay{origin.eye, hit ? hit->at : end, hit.has_value()});
  if (!hit || std::abs(hit->normal.y) > kWallNormalY) return reject(hit ? hit->at : end, "no_wall");

  const std::optional<Vec3> exit = far_side(context_.level, hit->at, direction);
  if (!exit) return reject(hit->at, "no_exit");
  const double lowest_floor = origin.anchor.y - settings_.vertical_allowance_m - 2 * kAdmissionToleranceM;
  const std::optional<Vec3> floor =
      exit->y > lowest_floor ? context_.level.floor(*exit, 0, exit->y - lowest_floor) : std::nullopt;
  if (!floor) return reject(*exit, "no_floor");
  consider(*floor);
}

void Predictor::consider(Vec3 point) {
  const Placement placement = place_near_anchor(context_, record_.origin.anchor, point, settings_.radius_m);
  if (!placement.ground) return reject(point, placement.refusal);
  const Vec3 at = placement.ground->at;
  if (source_ == PredictionSource::Wall &&
      horizontal_distance(at, expected_at_) > settings_.effective_cover_reach_m() + kAdmissionToleranceM) {
    return reject(at, "outside_reach");
  }
  for (const Prediction& earlier : record_.predictions) {
    if (distance(earlier.at, at) < settings_.merge_spacing_m - kRounding) return reject(at, "merged");
  }
  if (!anchor_ground_) return reject(at, "no_route");
  candidate_ = placement.ground;
  has_route_ = false;
}

void Predictor::check_route() {
  const Answer answer = context_.level.reaches(kRunningPlayer, *anchor_ground_, *candidate_);
  has_route_ = answer == Answer::Yes;
  if (!has_route_) reject(std::exchange(candidate_, std::nullopt)->at, answer == Answer::No ? "no_route" : "unknown");
}

void Predictor::weigh_and_admit(Vec3 at) {
  const SearchOrigin& origin = record_.origin;
  const Vec3 offset = horizontal(at - origin.anchor);
  double weight = 1;
  if (!context_.line_of_sight(origin.eye, context_.probe_at(at))) {
    weight += settings_.near_cover_weight * std::max(0.0, 1 - length(offset) / settings_.radius_m);
  }
  if (origin.velocity && source_ != PredictionSource::Anchor) {
    weight += settings_.direction_weight * std::max(0.0, dot(normalized(*origin.velocity), normalized(offset)));
  }
  admit_prediction(context_, record_, {source_, at, weight});
  if (source_ == PredictionSource::Motion) expected_at_ = at;
  if (source_ == PredictionSource::Wall) ++wall_predictions_;
}

void Predictor::reject(Vec3 point, std::string_view reason) {
  context_.note(event::PredictionRejected{target(), source_, point, reason});
}

}  // namespace lastseen
