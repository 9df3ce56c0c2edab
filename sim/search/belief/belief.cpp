#include "search/belief/belief.h"

#include <algorithm>
#include <map>
#include <utility>

namespace lastseen {
namespace {

/// However often its way was watched, a guess keeps about this much: the player may be faster or slower than assumed.
constexpr float kLeastShare = 0.03F;

/// Close to e to the power of -x, for x from -1 up, and the same on every machine.
double falling(double x) {
  double root = 1 / (1 + x / 16);
  for (int squaring = 0; squaring < 4; ++squaring) root *= root;
  return root;
}

}  // namespace

Belief::Belief(const Context& context, const Places& places, const BeliefSource& source)
    : context_(context), places_(places), since_(source.lead.tick), numbers_(places.all.size(), -1) {
  spread_from(source);
  weigh(source.velocity);
  group_into_clusters();
}

bool Belief::player_can_take(const PlaceStep& step, const BeliefSource& source) {
  if (!step.outward || (step.way >= 0 && !places_.ways[static_cast<size_t>(step.way)].for_players)) return false;
  if (step.gate < 0 || source.passable[static_cast<size_t>(step.gate)]) return true;
  shut_gates_.insert(step.gate);
  return false;
}

/// Dijkstra's search, in rings so thin that the order within one does not matter.
void Belief::spread_from(const BeliefSource& source) {
  constexpr float kRingM = 0.5;
  const SearchSettings& settings = context_.preset.search;
  struct Offer {
    int place = 0;
    int before = -1;
    float route_m = 0;
  };
  std::vector<std::vector<Offer>> rings(static_cast<size_t>(settings.belief_reach_m / kRingM) + 1);
  std::vector<float> offered_m(places_.all.size(), static_cast<float>(settings.belief_reach_m));
  for (const int place : source.places) {
    rings.front().push_back({place});
    offered_m[static_cast<size_t>(place)] = 0;
  }
  for (std::vector<Offer>& ring : rings) {
    // A short step adds to the ring that it starts in.
    for (size_t next = 0; next < ring.size();) {
      const Offer offer = ring[next++];
      const auto place = static_cast<size_t>(offer.place);
      if (numbers_[place] >= 0 || offer.route_m > offered_m[place]) continue;
      const int guess = numbers_[place] = size();
      guesses_.push_back({.place = offer.place, .before = offer.before, .route_m = offer.route_m});
      for (const PlaceStep& step : places_.steps_of(offer.place)) {
        float route_m = offer.route_m + step.length_m;
        if (step.way >= 0) {
          if (const std::optional<RouteLink>& link = places_.ways[static_cast<size_t>(step.way)].link)
            route_m = offer.route_m +
                      std::max(step.length_m / 2, static_cast<float>(link->cost_m(settings.assumed_speed_mps)));
        }
        float& best_m = offered_m[static_cast<size_t>(step.to)];
        if (route_m >= best_m || !player_can_take(step, source)) continue;
        best_m = route_m;
        rings[std::min(static_cast<size_t>(route_m / kRingM), rings.size() - 1)].push_back({step.to, guess, route_m});
      }
    }
  }
}

void Belief::weigh(const std::optional<Vec3>& velocity) {
  // Most players hide near by, and go on the way that they were going. A wide hall at some distance is no likelier than
  // a narrow passage there.
  const double fade_m = context_.preset.search.belief_reach_m / 3;
  const auto metre_of = [](const Guess& guess) { return static_cast<size_t>(guess.route_m); };
  std::vector<double> by_metre(static_cast<size_t>(context_.preset.search.belief_reach_m) + 1);
  for (const Guess& guess : guesses_) ++by_metre[metre_of(guess)];
  for (size_t metre = 0; metre < by_metre.size(); ++metre)
    by_metre[metre] = falling((static_cast<double>(metre) + 0.5) / fade_m) / std::sqrt(std::max(1.0, by_metre[metre]));
  const Vec3 heading = normalized(horizontal(velocity.value_or(Vec3{})));
  for (Guess& guess : guesses_) {
    const Vec3 feet = places_[guess.place].at();
    const double ahead = velocity ? dot(heading, normalized(horizontal(feet - position_of(0)))) : 0;
    guess.visibility = static_cast<float>(context_.level.visibility_at(feet));
    guess.own = static_cast<float>(by_metre[metre_of(guess)] * falling(-ahead));
    first_weight_ += guess.own;
  }
  for (int number = size() - 1; number >= 0; --number) {
    Guess& guess = at(number);
    guess.onward += guess.own;
    if (guess.before < 0) continue;
    at(guess.before).onward += guess.onward;
    ++at(guess.before).ways_on;
  }
}

void Belief::group_into_clusters() {
  constexpr double kClusterM = 3;
  constexpr double kStoreyM = 2.5;
  using Key = std::array<int, 3>;
  const auto key_of = [&](const Guess& guess) {
    const Vec3 feet = places_[guess.place].at();
    return Key{static_cast<int>(std::floor(feet.x / kClusterM)), static_cast<int>(std::floor(feet.y / kStoreyM + 0.4)),
               static_cast<int>(std::floor(feet.z / kClusterM))};
  };
  std::map<Key, int> numbers;
  std::vector<Key> keys;
  for (Guess& guess : guesses_) {
    const Key key = key_of(guess);
    if (guess.before >= 0 && keys[static_cast<size_t>(at(guess.before).cluster)] == key) {
      guess.cluster = at(guess.before).cluster;
      continue;
    }
    const auto [known, is_new] = numbers.try_emplace(key, static_cast<int>(keys.size()));
    if (is_new) keys.push_back(key);
    guess.cluster = known->second;
  }
  interest_.assign(keys.size(), 1);
  members_.resize(keys.size());
  for (int guess = 0; guess < size(); ++guess) members_[static_cast<size_t>(at(guess).cluster)].push_back(guess);
}

std::vector<Prediction> Belief::predictions() const {
  const double ticks_per_m = context_.squad.clock.tick_hz / context_.preset.search.assumed_speed_mps;
  std::vector<Prediction> all;
  all.reserve(guesses_.size());
  for (const Guess& guess : guesses_) {
    // On average a guess weighs 1.
    all.push_back({PredictionSource::Place, places_[guess.place].at(), guess.own / first_weight_ * size(), std::nullopt,
                   guess.visibility, since_ + static_cast<Tick>(guess.route_m * ticks_per_m)});
  }
  return all;
}

double Belief::run_m(Tick tick) const {
  return context_.squad.clock.seconds(tick - since_) * context_.preset.search.assumed_speed_mps;
}

void Belief::advance_to(Tick now) {
  for (const double front_m = run_m(now); reached_ < size() && at(reached_).route_m <= front_m; ++reached_) {
    Guess& guess = at(reached_);
    if (guess.before >= 0) {
      Guess& before = at(guess.before);
      guess.share = before.share;
      before.passing = --before.ways_on == 0 ? 0 : std::max(0.0F, before.passing - guess.onward * guess.share);
    }
    guess.staying = guess.own * guess.share;
    guess.passing = (guess.onward - guess.own) * guess.share;
  }
}

bool Belief::rule_out(int number, Tick seen) {
  // One who was passing may have gone another way.
  constexpr float kLeftOfPassing = 0.6F;
  Guess& guess = at(number);
  if (number >= reached_ || guess.route_m > run_m(seen)) return false;
  // An ally who looked at the same moment saw the same thing.
  if (std::exchange(guess.seen, seen) != seen && guess.share > kLeastShare) {
    guess.share *= kLeftOfPassing;
    guess.passing *= kLeftOfPassing;
  }
  guess.staying = 0;
  return true;
}

bool Belief::narrow_to(const Lead& sound) {
  constexpr double kLeastHeard = 0.02;
  constexpr float kLeftOfUnheard = 0.25F;
  advance_to(sound.tick);
  double all = 0;
  double heard = 0;
  for (int number = 0; number < reached_; ++number) {
    all += weight_at(number);
    if (is_in_cell(places_, place_of(number), sound)) heard += weight_at(number);
  }
  if (heard <= kLeastHeard * all) return false;
  for (int number = 0; number < reached_; ++number) {
    Guess& guess = at(number);
    if (guess.share <= kLeastShare || is_in_cell(places_, guess.place, sound)) continue;
    for (float* weight : {&guess.share, &guess.staying, &guess.passing}) *weight *= kLeftOfUnheard;
  }
  return true;
}

void Belief::give_up_on(int cluster, double share_left) {
  constexpr double kLeastInterest = 0.005;
  float& interest = interest_[static_cast<size_t>(cluster)];
  interest = interest * share_left < kLeastInterest ? 0 : static_cast<float>(interest * share_left);
}

const std::vector<Belief::Cluster>& Belief::weigh_clusters() {
  clusters_.assign(interest_.size(), {});
  for (int number = 0; number < size(); ++number) {
    Guess& guess = at(number);
    if (number >= reached_ && guess.before >= 0) guess.share = at(guess.before).share;
    const float weight = number < reached_ ? guess.staying : guess.own * guess.share;
    guess.open = guess.visibility > 0 ? weight * interest_[static_cast<size_t>(guess.cluster)] : 0;
    if (guess.open <= 0) continue;
    Cluster& cluster = clusters_[static_cast<size_t>(guess.cluster)];
    cluster.weight += guess.open;
    if (cluster.heaviest < 0 || guess.open > at(cluster.heaviest).open) cluster.heaviest = number;
  }
  return clusters_;
}

}  // namespace lastseen
