#pragma once

#include "search/belief/belief.h"

namespace lastseen {

/// What a look is sure to take in.
inline constexpr double kCloseByM = 4;

/// Rules out the places that an enemy's samples show to be empty, and those that its allies tell it of.
class Sweeper : SearchPart {
 public:
  Sweeper(const SearchPart& search, const Places& places);
  Sweeper(const Sweeper&) = delete;
  Sweeper& operator=(const Sweeper&) = delete;
  ~Sweeper() { context_.squad.board.remove(notes_); }

  SearchNotes& notes() { return notes_; }
  /// The point that stands for a player who hides at `feet`.
  Figure figure_at(Vec3 feet) const { return {raised(feet, probe_height_m_), probe_height_m_ / 2}; }

  /// Chooses the places that are worth a ray from this sample's view. It drops what is left of the last one's.
  void begin(Belief& belief, const Sensor& view);
  /// True once they all have had it; false while it waits for the budget.
  bool probe(Belief& belief);
  /// Returns 1 if that checks one of the belief's guesses for the first time, and else 0.
  int rule_out(Belief& belief, const SearchNotes::EmptyPlace& empty);
  /// The level or the belief has changed since the sample.
  void drop_work() {
    batches_.clear();
    blocked_from_.clear();
  }

 private:
  /// The places of one cluster that are in the cone: a range of `in_cone_`.
  struct Batch {
    /// What a ray is likely to rule out. Near places are more often in plain view.
    double expected_gain = 0;
    size_t next = 0;
    size_t end = 0;
    /// How many more rays may be blocked before the rest is taken to be behind the same wall.
    int misses_left = 0;
  };

  void tell_swept();
  void hear_allies(Belief& belief);

  double probe_height_m_;
  SearchNotes notes_;
  /// By an ally's serial, how many of its notes have been heard.
  std::vector<std::pair<int, size_t>> heard_;
  Sensor view_;
  Tick view_tick_ = 0;
  /// By guess, where the eye was when its last ray was blocked.
  std::vector<Vec3> blocked_from_;
  std::vector<int> in_cone_;
  /// The most promising is last.
  std::vector<Batch> batches_;
  int rays_left_ = 0;
  std::ptrdiff_t samples_ = 0;
  int newly_checked_ = 0;
};

}  // namespace lastseen
