#pragma once

#include <set>

#include "search/belief/source.h"

namespace lastseen {

/// Where a hidden player may be. Each place within reach is a guess: "the player runs there by the shortest way, and
/// waits". The guesses are numbered by the length of that way, so together they are a tree whose edge moves outward.
class Belief {
 public:
  /// Some guesses that lie close together.
  struct Cluster {
    /// Of what is left of their weights.
    double weight = 0;
    /// The one to walk to.
    int heaviest = -1;
  };

  Belief(const Context& context, const Places& places, const BeliefSource& source);

  int size() const { return static_cast<int>(guesses_.size()); }
  int place_of(int guess) const { return at(guess).place; }
  Vec3 position_of(int guess) const { return places_[at(guess).place].at(); }
  /// -1 if the place is none of its guesses.
  int guess_at(int place) const { return numbers_[static_cast<size_t>(place)]; }
  double visibility_of(int guess) const { return at(guess).visibility; }
  int cluster_count() const { return static_cast<int>(members_.size()); }
  /// Ascending.
  std::span<const int> guesses_of(int cluster) const { return members_[static_cast<size_t>(cluster)]; }
  /// As they were at first.
  std::vector<Prediction> predictions() const;

  /// Moves every guess along its way.
  void advance_to(Tick now);
  /// Only the first so many places have been reached.
  int reached() const { return reached_; }
  /// Of all the guesses that are at this place now: its own, and those that are passing through.
  double weight_at(int guess) const { return at(guess).staying + at(guess).passing; }
  /// Nobody was to be seen there on that tick. Returns whether its own guess had arrived by then.
  bool rule_out(int guess, Tick seen);
  /// Takes in a sound from a cell. False, and nothing changes, if next to none of the guesses could have made it.
  bool narrow_to(const Lead& sound);
  /// Whether it would have spread further, had this gate been open.
  bool stops_at(int gate) const { return shut_gates_.contains(gate); }
  /// The enemy has done what it can about this cluster.
  void give_up_on(int cluster, double share_left);
  /// A door has moved, so what was out of reach may not be.
  void take_interest_again() { interest_.assign(interest_.size(), 1); }

  /// By number. It leaves out the guesses that have been checked, and those that nobody could see.
  const std::vector<Cluster>& weigh_clusters();
  /// Of a guess, as of the last `weigh_clusters`.
  double open_weight(int guess) const { return at(guess).open; }
  double first_weight() const { return first_weight_; }

 private:
  struct Guess {
    int place = 0;
    /// The guess before it on its way; -1 for an origin.
    int before = -1;
    int cluster = 0;
    /// Of the guesses that come next after it, how many have yet to be reached.
    int ways_on = 0;
    /// When it was last seen to be empty.
    Tick seen = -1;
    float route_m = 0;
    float visibility = 1;
    float own = 0;
    /// Its own weight, and that of all whose way leads through it.
    float onward = 0;
    /// What is left of those after the looks along the way so far.
    float share = 1;
    float staying = 0;
    float passing = 0;
    float open = 0;
  };

  const Guess& at(int guess) const { return guesses_[static_cast<size_t>(guess)]; }
  Guess& at(int guess) { return guesses_[static_cast<size_t>(guess)]; }
  void spread_from(const BeliefSource& source);
  bool player_can_take(const PlaceStep& step, const BeliefSource& source);
  void weigh(const std::optional<Vec3>& velocity);
  void group_into_clusters();
  double run_m(Tick tick) const;

  const Context& context_;
  const Places& places_;
  Tick since_;
  std::vector<Guess> guesses_;
  /// By place.
  std::vector<int> numbers_;
  std::set<int> shut_gates_;
  int reached_ = 0;
  double first_weight_ = 0;
  std::vector<Cluster> clusters_;
  std::vector<std::vector<int>> members_;
  std::vector<float> interest_;
};

}  // namespace lastseen
