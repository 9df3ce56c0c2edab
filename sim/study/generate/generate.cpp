#include "study/generate/generate.h"

#include "core/angles.h"
#include "study/generate/approaches.h"
#include "study/generate/escapes.h"

namespace lastseen {
namespace {

constexpr int kTries = 1500;
constexpr double kNearestViewM = 4;
constexpr double kFarthestViewM = 20;
/// How far from a kept enemy's facing the player may start.
constexpr double kAheadDeg = 40;

double fraction(double value) { return value - std::floor(value); }

class Stager {
 public:
  Stager(World& world, const PlayArea& area, const GenerateRequest& request, size_t index)
      : world_(world), area_(area), request_(request), index_(index), random_{request.seed, index} {}

  std::optional<Staging> stage(PlayerKind kind) {
    for (int attempt = 0; attempt < kTries; ++attempt) {
      if (std::optional<Staging> staging = try_once(kind, attempt)) return staging;
    }
    return std::nullopt;
  }

 private:
  /// Golden-ratio steps spread any number of scenarios evenly over the area; later tries stray farther.
  std::optional<Ground> draw_place(int attempt) {
    const double own = Random{request_.seed}.unit() + static_cast<double>(index_) * 0.6180339887498949;
    const double stray = std::min(0.5, attempt * 0.001);
    return area_.draw(world_, fraction(own + random_.between(-stray, stray)), random_);
  }

  /// Short views are easier to find, so a scenario holds on to its own distance before it settles for any.
  double draw_view_m(int attempt) {
    const double any_m = random_.between(kNearestViewM, kFarthestViewM);
    return view_m_ + (any_m - view_m_) * std::min(1.0, attempt / 500.0);
  }

  std::optional<Staging> try_once(PlayerKind kind, int attempt) {
    // The enemies take turns to be the one who sees the player; one with no view passes its turn on.
    const size_t turn = index_ / request_.kinds.size() + static_cast<size_t>(attempt / 50);
    const size_t watcher = turn % request_.posts.size();
    const std::optional<Post>& post = request_.posts[watcher];
    const std::optional<Ground> guard = post ? Ground{post->at} : draw_place(attempt);
    if (!guard) return std::nullopt;
    const PlayArea area =
        post ? area_around(*post) : PlayArea(world_.island_of(*guard, kGuardsGround), request_.region);
    const Vec3 ahead =
        direction_of(post ? post->yaw_deg + random_.between(-kAheadDeg, kAheadDeg) : random_.between(0, 360));
    const std::optional<Ground> mark = area.settle(world_, guard->at + ahead * draw_view_m(attempt));
    GuardView view(world_, area, guard->at);
    if (!mark || !view.in_view(mark->at)) return std::nullopt;
    // Only where no cover is to be found does an approach start at the guard's back.
    const bool from_behind = attempt >= kTries * 2 / 3;
    std::optional<PlayerScript> player =
        kind == PlayerKind::Approach ? plan_approach(index_ / request_.kinds.size(), *mark, from_behind, view, random_)
                                     : plan_escape(kind, *mark, view, random_);
    if (!player) return std::nullopt;

    Staging staging{kind, std::vector<std::optional<Vec3>>(request_.posts.size()), std::move(*player), mark->at};
    if (!post) staging.placed[watcher] = guard->at;
    for (size_t enemy = 0; enemy < staging.placed.size(); ++enemy) {
      if (request_.posts[enemy] || enemy == watcher) continue;
      staging.placed[enemy] = beside(area, guard->at, staging);
      if (!staging.placed[enemy]) return std::nullopt;
    }
    if (kind == PlayerKind::Approach && !starts_unseen(staging, area, from_behind)) return std::nullopt;
    return staging;
  }

  /// By every enemy, and not just by the one whose turn it is.
  bool starts_unseen(const Staging& staging, const PlayArea& area, bool from_behind) {
    constexpr double kBehindDeg = 130;
    const Vec3 start = staging.player.stops.front().ground.at;
    for (size_t enemy = 0; enemy < staging.placed.size(); ++enemy) {
      const std::optional<Vec3>& placed = staging.placed[enemy];
      const Post post = placed ? Post{*placed, yaw_of(staging.mark - *placed)} : request_.posts[enemy].value();
      const bool behind = from_behind && std::abs(wrap_deg(yaw_of(start - post.at) - post.yaw_deg)) >= kBehindDeg;
      if (behind || distance(start, post.at) > PerceptionSettings{}.sight_range_m) continue;
      // Many a game's ray starts at the middle of the body, and so passes under a canopy.
      for (const double height_m : {BodySettings{}.eye_height_m, BodySettings{}.height_m / 2}) {
        if (!GuardView(world_, area, post.at, post.camera ? 0 : height_m).hidden(start, staging.player.first_stance))
          return false;
      }
    }
    return true;
  }

  /// A camera on a ledge has no ground of its own, and watches the chosen ground.
  PlayArea area_around(const Post& post) {
    const std::optional<Ground> ground = world_.ground_at(post.at);
    return {ground ? world_.island_of(*ground, kGuardsGround) : area_.island(), request_.region};
  }

  std::optional<Vec3> beside(const PlayArea& area, Vec3 guard, const Staging& staging) {
    const double reach_m = 2 + std::sqrt(static_cast<double>(staging.placed.size()));
    for (int attempt = 0; attempt < 30; ++attempt) {
      const Vec3 direction = direction_of(random_.between(0, 360));
      const std::optional<Ground> place = area.settle(world_, guard + direction * random_.between(1, reach_m));
      const auto crowds = [&](std::optional<Vec3> other) {
        return other && horizontal_distance(*other, place->at) < 1;
      };
      if (place && !crowds(guard) && !crowds(staging.player.stops.front().ground.at) &&
          std::ranges::none_of(staging.placed, crowds)) {
        return place->at;
      }
    }
    return std::nullopt;
  }

  World& world_;
  const PlayArea& area_;
  const GenerateRequest& request_;
  size_t index_;
  Random random_;
  double view_m_ = random_.between(kNearestViewM, kFarthestViewM);
};

}  // namespace

std::optional<Staging> stage_scenario(World& world, const PlayArea& area, const GenerateRequest& request,
                                      size_t index) {
  Stager stager(world, area, request, index);
  // A kind that the level has no room for gives way to the next of the mix.
  for (size_t offset = 0; offset < request.kinds.size(); ++offset) {
    if (auto staging = stager.stage(request.kinds[(index + offset) % request.kinds.size()])) return staging;
  }
  return std::nullopt;
}

}  // namespace lastseen
