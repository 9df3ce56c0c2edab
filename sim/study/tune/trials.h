#pragma once

#include <deque>
#include <functional>

#include "study/points/target.h"
#include "study/tune/dial.h"

namespace lastseen {

/// One for each dial.
using DialSetting = std::vector<double>;

/// Gives a value for each target; null where there is none.
using Evaluate = std::function<std::vector<std::optional<double>>(const std::vector<Setting>&)>;

/// A result within this offset of a band's middle counts as on it.
inline constexpr double kCentred = 0.2;

struct Trial {
  /// From 0, in the order of the evaluations.
  size_t number = 0;
  DialSetting position;
  std::vector<Setting> settings;
  /// Each target's `offset`.
  std::vector<std::optional<double>> offsets;
  /// How far it lies outside the bands; 0 within all.
  double miss = 0;
  /// How far it lies beyond `kCentred`.
  double off_centre = 0;
  /// From the start: the sum of the dials' moves.
  double distance = 0;

  bool centred() const { return miss == 0 && off_centre == 0; }
  bool better_than(const Trial& other) const;
};

/// The positions tried so far. No set of values is evaluated twice.
class Trials {
 public:
  Trials(std::span<const Dial> dials, std::span<const Target> targets, Evaluate evaluate)
      : dials_(dials), targets_(targets), evaluate_(std::move(evaluate)) {}

  /// Snaps the position first. Null if that needs more evaluations than are allowed.
  const Trial* at(DialSetting position);
  void allow(size_t evaluations) { allowed_ = evaluations; }
  bool spent() const { return all_.size() >= allowed_; }

  const std::deque<Trial>& all() const { return all_; }
  /// How many evaluations it took to come within all bands.
  std::optional<size_t> first_in_band() const;
  /// There must be one.
  const Trial& best() const { return all_[best_]; }

 private:
  void score(Trial& trial) const;

  std::span<const Dial> dials_;
  std::span<const Target> targets_;
  Evaluate evaluate_;
  size_t allowed_ = 1;
  std::deque<Trial> all_;
  std::map<std::string, size_t> by_values_;
  size_t best_ = 0;
};

double distance_between(const DialSetting& a, const DialSetting& b);

}  // namespace lastseen
