#include "search/belief/sweeper.h"

#include <algorithm>
#include <utility>

namespace lastseen {
namespace {

/// One who hides crouches, or stays as low as they were when last seen.
double hider_height_m(const SearchOrigin& origin) {
  constexpr double kCrouchingM = 1.1;
  return std::min(kCrouchingM, origin.height_m);
}

/// The same spot in the graph of another body; -1 if that has none.
int matching_place(const Places& own, const Places& theirs, int place) {
  if (&own == &theirs) return place;
  const Vec3 feet = theirs[place].at();
  const std::vector<int> near = own.around(feet, 0);
  const auto same = std::ranges::find_if(near, [&](int each) { return std::abs(own[each].at().y - feet.y) < 1; });
  return same == near.end() ? -1 : *same;
}

}  // namespace

Sweeper::Sweeper(const SearchPart& search, const Places& places)
    : SearchPart(search),
      probe_height_m_(hider_height_m(record_.origin) * std::ranges::max(context_.preset.perception.sight_points)),
      notes_{.enemy = context_.enemy,
             .team = context_.team,
             .target = record_.origin.target,
             .report_range_m = context_.preset.perception.report_range_m,
             .rooted = &context_.condition.rooted,
             .places = &places} {
  if (notes_.report_range_m > 0) context_.squad.board.add(notes_);
}

void Sweeper::begin(Belief& belief, const Sensor& view) {
  // What a wall hides from one spot it mostly hides from the next.
  constexpr double kRetryAfterM = 0.9;
  // As many as the usual budget serves between two samples, with room for other work.
  constexpr int kMostRays = 128;
  const PerceptionSettings& senses = context_.preset.perception;
  tell_swept();
  view_ = view;
  view_tick_ = context_.now();
  notes_.feet = view.feet;
  belief.advance_to(view_tick_);
  hear_allies(belief);
  blocked_from_.resize(static_cast<size_t>(belief.size()), {kInfinity, 0, 0});
  const bool lies = hider_height_m(record_.origin) < 1;
  const double factor = view.factors.sight * (lies ? senses.prone_visibility : senses.crouch_visibility);
  in_cone_.clear();
  batches_.clear();
  for (int cluster = 0; cluster < belief.cluster_count(); ++cluster) {
    Batch batch{.next = in_cone_.size()};
    for (const int guess : belief.guesses_of(cluster)) {
      if (guess >= belief.reached()) break;
      if (belief.weight_at(guess) <= 0) continue;
      const Vec3 moved = view.eye - blocked_from_[static_cast<size_t>(guess)];
      if (dot(moved, moved) >= kRetryAfterM * kRetryAfterM &&
          context_.sight.contains(figure_at(belief.position_of(guess)).middle - view.eye, view.facing, view.pitch,
                                  factor * belief.visibility_of(guess))) {
        in_cone_.push_back(guess);
        batch.expected_gain += belief.weight_at(guess);
      }
    }
    batch.end = in_cone_.size();
    if (batch.end == batch.next) continue;
    const std::span guesses = std::span(in_cone_).subspan(batch.next);
    // Each sample starts elsewhere in the cluster, so that a sliver of it is found in time.
    std::ranges::rotate(guesses, guesses.begin() + (samples_ * 7) % std::ssize(guesses));
    const double away_m = distance(view.feet, belief.position_of(guesses.front()));
    batch.expected_gain /= static_cast<double>(guesses.size()) * (kCloseByM * kCloseByM + away_m * away_m);
    batch.misses_left = away_m < kCloseByM ? static_cast<int>(guesses.size()) : 1;
    batches_.push_back(batch);
  }
  std::ranges::sort(batches_, {}, [](const Batch& each) { return std::pair(each.expected_gain, each.next); });
  rays_left_ = kMostRays;
  ++samples_;
}

bool Sweeper::probe(Belief& belief) {
  for (; !batches_.empty() && rays_left_ > 0; --rays_left_) {
    if (!pay(Service::VisibilityProbe)) return false;
    Batch& batch = batches_.back();
    const int guess = in_cone_[batch.next++];
    const bool clear = context_.in_view(view_.eye, figure_at(belief.position_of(guess)).middle, view_tick_);
    if (!clear) blocked_from_[static_cast<size_t>(guess)] = view_.eye;
    if (clear) {
      const SearchNotes::EmptyPlace empty{belief.place_of(guess), view_tick_};
      newly_checked_ += rule_out(belief, empty);
      if (notes_.report_range_m > 0) notes_.empty_places.push_back(empty);
    }
    batch.misses_left += clear ? 2 : -1;
    if (batch.misses_left == 0 || batch.next == batch.end) batches_.pop_back();
  }
  tell_swept();
  return true;
}

void Sweeper::tell_swept() {
  if (newly_checked_ > 0) context_.decision(event::Swept{target(), std::exchange(newly_checked_, 0), {}});
}

int Sweeper::rule_out(Belief& belief, const SearchNotes::EmptyPlace& empty) {
  const int guess = belief.guess_at(empty.place);
  if (guess < 0) return 0;
  std::optional<Tick>& checked = record_.predictions[static_cast<size_t>(guess)].checked;
  if (!belief.rule_out(guess, empty.seen) || checked) return 0;
  checked = empty.seen;
  return 1;
}

void Sweeper::hear_allies(Belief& belief) {
  context_.squad.board.for_each_ally_of(notes_, [&](const SearchNotes& ally) {
    auto heard = std::ranges::find(heard_, ally.serial, &std::pair<int, size_t>::first);
    if (heard == heard_.end()) heard = heard_.emplace(heard, ally.serial, 0);
    int told = 0;
    for (size_t& next = heard->second; next < ally.empty_places.size(); ++next) {
      const int place = matching_place(*notes_.places, *ally.places, ally.empty_places[next].place);
      if (place >= 0) told += rule_out(belief, {place, ally.empty_places[next].seen});
    }
    if (told > 0) context_.decision(event::Swept{target(), told, enemy_actor(ally.enemy)});
  });
}

}  // namespace lastseen
