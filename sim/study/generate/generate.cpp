#include "study/generate/generate.h"

#include "core/angles.h"
#include "study/generate/guard_view.h"
#include "study/generate/heists.h"
#include "study/generate/rounds.h"

namespace lastseen {
namespace {

constexpr int kTries = 1500;
constexpr double kNearestViewM = 4;
constexpr double kFarthestViewM = 20;
/// How far from a kept enemy's facing the player may start.
constexpr double kAheadDeg = 40;
/// The least for which an escaping player stands in view.
constexpr double kSeenForS = 0.5;

class Stager {
 public:
  Stager(World& world, const PlayArea& area, const GenerateRequest& request, size_t index, const OwnGrounds& own)
      : world_(world), area_(area), request_(request), own_(own), index_(index), random_{request.seed, index} {}

  std::optional<Staging> stage(PlayerKind kind) {
    for (int attempt = 0; attempt < kTries; ++attempt) {
      if (std::optional<Staging> staging = try_once(kind, attempt)) return staging;
    }
    return std::nullopt;
  }

 private:
  /// Later tries stray farther.
  std::optional<Ground> draw_place(int attempt) {
    return area_.draw(world_, spread_share(request_.seed, index_, attempt * 0.001, random_), random_);
  }

  /// Somewhere along the enemy's round, to a tenth of a second; 0 for one who keeps still.
  double draw_start_s(size_t enemy, int attempt) {
    if (!request_.posts[enemy] || request_.rounds_s[enemy] == 0) return 0;
    return round_to_parts(request_.rounds_s[enemy] * spread_share(request_.seed, index_, attempt * 0.002, random_), 10);
  }

  /// Where a kept enemy is at that time.
  std::optional<Post> post_at(size_t enemy, double t) const {
    std::optional<Post> post = request_.posts[enemy];
    const Look* look = t > 0 ? look_from(request_.patrols->watchers[enemy], t) : nullptr;
    if (!post || look == nullptr) return post;
    if (!post->camera) post->at = look->sensor.feet;
    post->yaw_deg = yaw_of(look->sensor.facing);
    return post;
  }

  /// What is left of a view for a kept enemy whose sight is short.
  double view_share_of(size_t enemy) const {
    if (!request_.posts[enemy]) return 1;
    const double reach_m = SightShape(request_.patrols->watchers[enemy].preset->perception).reach_m();
    return reach_m > 0 ? std::min(1.0, reach_m / kFarthestViewM) : 1;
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
    const bool escapes = kind != PlayerKind::Approach;
    const double start_s = escapes ? draw_start_s(watcher, attempt) : 0;
    const std::optional<Post> post = post_at(watcher, start_s);
    const std::optional<Ground> guard = post ? Ground{post->at} : draw_place(attempt);
    if (!guard || !own_.fit(watcher, guard->at, guard->at)) return std::nullopt;
    const PlayArea area =
        post ? area_around(*post) : PlayArea(world_.island_of(*guard, kGuardsGround), request_.region);
    const Vec3 ahead =
        direction_of(post ? post->yaw_deg + random_.between(-kAheadDeg, kAheadDeg) : random_.between(0, 360));
    const std::optional<Ground> mark =
        area.settle(world_, guard->at + ahead * draw_view_m(attempt) * (escapes ? view_share_of(watcher) : 1));
    GuardView view(world_, area, guard->at);
    if (!mark || !view.in_view(mark->at)) return std::nullopt;
    // The last tries make do with a clear line, for a template whose enemies see nothing as they are set.
    if (post && escapes && attempt < kTries * 2 / 3 &&
        !sees_all_the_time(*request_.patrols, watcher, mark->at, start_s, start_s + kSeenForS, world_)) {
      return std::nullopt;
    }
    // Only where no cover is to be found does an approach start at the guard's back.
    const bool from_behind = attempt >= kTries * 2 / 3;
    std::optional<PlayerScript> player =
        kind == PlayerKind::Approach
            ? plan_approach(index_ / request_.kinds.size(), *mark, from_behind, view, random_)
            : plan_escape(kind == PlayerKind::Evade ? PlayerKind::Hide : kind, *mark, view, random_);
    if (!player) return std::nullopt;
    player->start_s = start_s;

    Staging staging{kind, std::vector<std::optional<Vec3>>(request_.posts.size()), std::move(*player), mark->at};
    if (!post) staging.placed[watcher] = guard->at;
    for (size_t enemy = 0; enemy < staging.placed.size(); ++enemy) {
      if (request_.posts[enemy] || enemy == watcher) continue;
      staging.placed[enemy] = beside(enemy, area, guard->at, staging);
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

  std::optional<Vec3> beside(size_t enemy, const PlayArea& area, Vec3 guard, const Staging& staging) {
    const double reach_m = 2 + std::sqrt(static_cast<double>(staging.placed.size()));
    for (int attempt = 0; attempt < 30; ++attempt) {
      const Vec3 direction = direction_of(random_.between(0, 360));
      const std::optional<Ground> place = area.settle(world_, guard + direction * random_.between(1, reach_m));
      const auto crowds = [&](std::optional<Vec3> other) {
        return other && horizontal_distance(*other, place->at) < 1;
      };
      if (place && !crowds(guard) && !crowds(staging.player.stops.front().ground.at) &&
          std::ranges::none_of(staging.placed, crowds) && own_.fit(enemy, place->at, place->at)) {
        return place->at;
      }
    }
    return std::nullopt;
  }

  World& world_;
  const PlayArea& area_;
  const GenerateRequest& request_;
  const OwnGrounds& own_;
  size_t index_;
  Random random_;
  double view_m_ = random_.between(kNearestViewM, kFarthestViewM);
};

}  // namespace

bool OwnGrounds::fit(size_t enemy, Vec3 from, Vec3 to) const {
  const auto own = worlds.find(enemy);
  if (own == worlds.end()) return true;
  World& world = *own->second;
  const std::optional<Ground> start = world.ground_at(from);
  const std::optional<Ground> end = world.ground_at(to);
  Route route;
  constexpr double kSamePlaceM = 0.05;
  return start && end && distance(start->at, from) < kSamePlaceM && distance(end->at, to) < kSamePlaceM &&
         world.route_for(kWalkingEnemy, *start, *end, route) == Answer::Yes &&
         world.route_for(kWalkingEnemy, *end, *start, route) == Answer::Yes;
}

double spread_share(std::uint64_t seed, size_t index, double stray, Random& random) {
  const double most = std::min(0.5, stray);
  const double share =
      Random{seed}.unit() + static_cast<double>(index) * 0.6180339887498949 + random.between(-most, most);
  return share - std::floor(share);
}

std::optional<Staging> stage_scenario(World& world, const PlayArea& area, const GenerateRequest& request, size_t index,
                                      const OwnGrounds& own) {
  if (is_heist(request.kinds.front())) {
    std::optional<Staging> heist = stage_heist(world, area, request, index / request.kinds.size(), own);
    if (heist) heist->kind = request.kinds[index % request.kinds.size()];
    return heist;
  }
  Stager stager(world, area, request, index, own);
  // A kind that the level has no room for gives way to the next of the mix.
  for (size_t offset = 0; offset < request.kinds.size(); ++offset) {
    if (auto staging = stager.stage(request.kinds[(index + offset) % request.kinds.size()])) return staging;
  }
  return std::nullopt;
}

}  // namespace lastseen
