#include "search/viewpoints/predictor.h"

#include "search/capture.h"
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

Predictor::Predictor(const Context& context, BudgetClient& client, SearchRecord& record)
    : context_(context),
      settings_(context.preset.search),
      client_(client),
      record_(record),
      anchor_ground_(context.level.project(record.capture.anchor, settings_.vertical_allowance_m)),
      expected_at_(extrapolate(record.capture, settings_)) {
  record_.predictions.reserve(static_cast<size_t>(settings_.max_predictions));
}

bool Predictor::advance() {
  Budgets& budgets = context_.squad.budgets;
  while (true) {
    switch (step_) {
      case Step::Propose:
        if (!attempts_left()) return true;
        if (!propose()) return false;
        break;
      case Step::Route:
        if (!budgets.take(Service::PathQuery, client_)) return false;
        check_route();
        break;
      case Step::Weigh:
        if (!budgets.take(Service::VisibilityProbe, client_)) return false;
        weigh_and_admit();
        break;
    }
  }
}

bool Predictor::attempts_left() {
  if (std::ssize(record_.predictions) >= settings_.max_predictions) return false;
  const std::array<int, 4> attempts{1, record_.capture.velocity ? 1 : 0,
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
  const Capture& capture = record_.capture;
  switch (source_) {
    case PredictionSource::Anchor:
      consider(capture.anchor);
      break;
    case PredictionSource::Motion:
      consider(expected_at_);
      break;
    case PredictionSource::Wall:
      if (!context_.squad.budgets.take(Service::VisibilityProbe, client_)) return false;
      propose_behind_wall(attempted_);
      break;
    case PredictionSource::Radial:
      consider(capture.anchor + radial_offset(attempted_, capture.axis_yaw_deg, settings_.radius_m));
      break;
    case PredictionSource::Place:
      break;
  }
  ++attempted_;
  return true;
}

void Predictor::propose_behind_wall(int ray) {
  const Capture& capture = record_.capture;
  const Vec3 to_centre = context_.probe_at(expected_at_) - capture.eye;
  const Vec3 axis = length(to_centre) > kRounding ? normalized(to_centre) : direction_of(capture.axis_yaw_deg);
  const Vec3 direction = cover_ray_direction(ray, settings_.cover_rays, axis, settings_.cover_half_angle_deg);
  const Vec3 end = capture.eye + direction * (length(to_centre) + settings_.effective_cover_reach_m());
  const std::optional<Hit> hit = context_.first_hit(capture.eye, end);
  context_.note(event::CoverRay{capture.eye, hit ? hit->at : end, hit.has_value()});
  if (!hit || std::abs(hit->normal.y) > kWallNormalY) return reject(hit ? hit->at : end, "no_wall");

  const std::optional<Vec3> exit = far_side(context_.level, hit->at, direction);
  if (!exit) return reject(hit->at, "no_exit");
  const double lowest_floor = capture.anchor.y - settings_.vertical_allowance_m - 2 * kAdmissionToleranceM;
  const std::optional<Vec3> floor =
      exit->y > lowest_floor ? context_.level.floor(*exit, 0, exit->y - lowest_floor) : std::nullopt;
  if (!floor) return reject(*exit, "no_floor");
  consider(*floor);
}

void Predictor::consider(Vec3 point) {
  const Placement placement = place_near_anchor(context_, record_.capture.anchor, point, settings_.radius_m);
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
  candidate_ = *placement.ground;
  step_ = Step::Route;
}

void Predictor::check_route() {
  const Answer answer = context_.level.reaches(kRunningPlayer, *anchor_ground_, candidate_);
  step_ = answer == Answer::Yes ? Step::Weigh : Step::Propose;
  if (answer != Answer::Yes) reject(candidate_.at, answer == Answer::No ? "no_route" : "unknown");
}

void Predictor::weigh_and_admit() {
  const Capture& capture = record_.capture;
  const Vec3 offset = horizontal(candidate_.at - capture.anchor);
  step_ = Step::Propose;
  double weight = 1;
  if (!context_.line_of_sight(capture.eye, context_.probe_at(candidate_.at))) {
    weight += settings_.near_cover_weight * std::max(0.0, 1 - length(offset) / settings_.radius_m);
  }
  if (capture.velocity && source_ != PredictionSource::Anchor) {
    weight += settings_.direction_weight * std::max(0.0, dot(normalized(*capture.velocity), normalized(offset)));
  }
  admit_prediction(context_, record_, {source_, candidate_.at, weight});
  if (source_ == PredictionSource::Motion) expected_at_ = candidate_.at;
  if (source_ == PredictionSource::Wall) ++wall_predictions_;
}

void Predictor::reject(Vec3 point, std::string_view reason) {
  context_.note(event::PredictionRejected{player_actor(record_.capture.target.index), source_, point, reason});
}

}  // namespace lastseen
