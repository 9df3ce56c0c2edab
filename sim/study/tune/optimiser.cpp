#include "study/tune/optimiser.h"

#include <cmath>

#include "core/random.h"
#include "study/stats/sobol.h"

namespace lastseen {
namespace {

DialSetting between(const DialSetting& from, const DialSetting& to, double share) {
  DialSetting position = from;
  for (size_t dial = 0; dial < from.size(); ++dial) position[dial] += (to[dial] - from[dial]) * share;
  return position;
}

DialSetting with(DialSetting position, size_t dial, double value) {
  position[dial] = value;
  return position;
}

/// The target that a trial is furthest from, of those that it has a value for.
size_t worst_target(const Trial& trial) {
  const auto size = [](std::optional<double> offset) { return std::abs(offset.value_or(0)); };
  return static_cast<size_t>(std::ranges::max_element(trial.offsets, {}, size) - trial.offsets.begin());
}

/// Whether the aim lies between two trials. All that is clear of an open band's end has the offset 0.
bool straddle(const Trial& from, const Trial& to, size_t target) {
  const std::optional<double> a = from.offsets[target];
  const std::optional<double> b = to.offsets[target];
  return a && b && *a != 0 && *a * *b <= 0;
}

class Optimiser {
 public:
  Optimiser(std::span<const Dial> dials, std::span<const Target> targets, std::uint64_t seed, Evaluate evaluate)
      : dials_(dials),
        targets_(targets),
        trials_(dials, targets, std::move(evaluate)),
        random_{seed},
        sobol_(dials.size(), seed) {
    DialSetting home;
    for (const Dial& dial : dials) home.push_back(dial.home());
    start_ = trials_.at(home);
  }

  Optimum run(size_t most) {
    trials_.allow(most - most / 5);
    follow_effort();
    // A small set of lists runs out of new positions.
    for (int round = 0, idle = 0; !done() && idle < 8; ++round) {
      const size_t before = trials_.all().size();
      explore(round);
      idle = trials_.all().size() == before ? idle + 1 : 0;
    }
    trials_.allow(most - most / 10);
    move_one_dial_instead();
    return_to_start();
    trials_.allow(most);
    return {rounded(), trials_.all().size(), trials_.first_in_band()};
  }

 private:
  bool done() const { return trials_.best().centred() || trials_.spent(); }

  /// Regula falsi between two trials that straddle a target.
  void narrow(const Trial* near, const Trial* far, size_t target) {
    for (int step = 0; step < 7; ++step) {
      const double a = *near->offsets[target];
      const double b = *far->offsets[target];
      const double share = b == 0 ? 0.5 : std::clamp(a / (a - b), 0.1 + 0.05 * step, 0.9 - 0.05 * step);
      const Trial* middle = trials_.at(between(near->position, far->position, share));
      if (middle == nullptr || middle == near || middle == far || !middle->offsets[target]) return;
      const double offset = *middle->offsets[target];
      if (offset != 0 && std::abs(offset) <= kCentred) return;
      if (offset == 0 && targets_[target].min && targets_[target].max) return;
      (straddle(*near, *middle, target) ? far : near) = middle;
    }
  }

  /// Most targets rise or fall with effort, so the way to one is usually straight towards all or no effort.
  void follow_effort() {
    const size_t target = worst_target(*start_);
    if (done() || !start_->offsets[target]) return;
    const Metric* metric = targets_[target].measure.metric;
    const bool falls = metric != nullptr && is_one_of(metric->name, {"detection_s", "first_sight_s", "unseen_s"});
    const int likely = (*start_->offsets[target] < 0) != falls ? 1 : -1;
    for (const int way : {likely, -likely}) {
      DialSetting end = start_->position;
      for (size_t dial = 0; dial < dials_.size(); ++dial) {
        if (dials_[dial].effort() != 0)
          end[dial] = dials_[dial].effort() * way > 0 ? dials_[dial].reach().max : dials_[dial].reach().min;
      }
      if (walk_towards(end, target)) return;
    }
  }

  /// Tells whether it came to the target's aim.
  bool walk_towards(const DialSetting& end, size_t target) {
    const Trial* last = start_;
    for (double last_share = 0, share = 0.5;;) {
      const Trial* next = trials_.at(between(start_->position, end, share));
      if (next == nullptr || !next->offsets[target]) return false;
      const double offset = *next->offsets[target];
      if (std::abs(offset) <= kCentred) return true;
      if (straddle(*last, *next, target)) {
        narrow(last, next, target);
        return true;
      }
      if (share == 1) return false;
      const double gained = std::abs(*last->offsets[target]) - std::abs(offset);
      const double further = gained > 0 ? (share - last_share) * std::abs(offset) / gained : 1;
      last_share = std::exchange(share, std::min(1.0, share + std::max(0.05, further)));
      last = next;
    }
  }

  void explore(int round) {
    const double radius = round == 0 ? 1 : random_.between(0.1, 1) * random_.between(0.1, 1);
    if (round > 0) bridge();
    if (!done()) probe(radius);
    if (!done()) bridge();
    for (size_t sample = 0; sample < 2 + dials_.size() / 2 && !done(); ++sample) {
      DialSetting anywhere;
      DialSetting nearby = trials_.best().position;
      for (size_t dial = 0; dial < dials_.size(); ++dial) {
        const Range reach = dials_[dial].reach();
        anywhere.push_back(reach.min + (reach.max - reach.min) * sobol_.at(sampled_ % kMostSamples, dial));
        nearby[dial] += random_.between(-radius, radius) / 2;
      }
      ++sampled_;
      trials_.at(anywhere);
      if (!done()) trials_.at(nearby);
    }
  }

  /// From the best trial to the nearest on the other side of its worst target.
  void bridge() {
    const Trial& best = trials_.best();
    const size_t target = worst_target(best);
    const auto remoteness = [&](const Trial* other) { return distance_between(best.position, other->position); };
    const Trial* across = nullptr;
    for (const Trial& other : trials_.all()) {
      if (straddle(best, other, target) && !bridged_.contains({best.number, other.number}) &&
          (across == nullptr || remoteness(&other) < remoteness(across)))
        across = &other;
    }
    if (across == nullptr) return;
    bridged_.insert({best.number, across->number});
    narrow(&best, across, target);
  }

  /// Moves each dial alone; then makes all the good moves at once, and the move that the slopes call for.
  void probe(double radius) {
    const Trial& centre = trials_.best();
    DialSetting combined = centre.position;
    std::vector<DialSetting> slopes(targets_.size(), DialSetting(dials_.size()));
    for (size_t dial = 0; dial < dials_.size(); ++dial) {
      const VariedAxis& axis = dials_[dial].axis();
      const double step = std::max(radius, axis.is_range() ? 0 : 1 / static_cast<double>(axis.length()));
      const Trial* low = trials_.at(with(centre.position, dial, centre.position[dial] - step));
      if (done()) return;
      const Trial* high = trials_.at(with(centre.position, dial, centre.position[dial] + step));
      if (done()) return;
      const Trial* better = low->better_than(*high) ? low : high;
      if (better->better_than(centre)) combined[dial] = better->position[dial];
      const double run = high->position[dial] - low->position[dial];
      for (size_t target = 0; target < targets_.size(); ++target) {
        if (run > 0 && low->offsets[target] && high->offsets[target])
          slopes[target][dial] = (*high->offsets[target] - *low->offsets[target]) / run;
      }
    }
    const DialSetting aimed = solve(centre, slopes);
    for (const DialSetting& position : {aimed, between(centre.position, aimed, 0.5), combined}) {
      if (!done()) trials_.at(position);
    }
  }

  /// The least move that would centre every target if the slopes held, by Kaczmarz's projections.
  DialSetting solve(const Trial& centre, const std::vector<DialSetting>& slopes) const {
    DialSetting position = centre.position;
    for (size_t pass = 0; pass < 200 * targets_.size(); ++pass) {
      const DialSetting& slope = slopes[pass % targets_.size()];
      double offset = centre.offsets[pass % targets_.size()].value_or(0);
      double steepness = 0;
      for (size_t dial = 0; dial < dials_.size(); ++dial) {
        offset += slope[dial] * (position[dial] - centre.position[dial]);
        steepness += slope[dial] * slope[dial];
      }
      for (size_t dial = 0; dial < dials_.size() && steepness > 0; ++dial) {
        const Range reach = dials_[dial].reach();
        position[dial] = std::clamp(position[dial] - offset * slope[dial] / steepness, reach.min, reach.max);
      }
    }
    return position;
  }

  /// One dial may do alone, with a shorter move, what several did together.
  void move_one_dial_instead() {
    const Trial& found = trials_.best();
    const size_t target = worst_target(*start_);
    for (size_t dial = 0; dial < dials_.size() && found.miss == 0; ++dial) {
      const double move = found.position[dial] - start_->position[dial];
      if (move == 0) continue;
      const double length = trials_.best().distance - start_->distance;
      const Trial* alone =
          trials_.at(with(start_->position, dial, start_->position[dial] + std::copysign(length, move)));
      if (alone != nullptr && straddle(*start_, *alone, target)) narrow(start_, alone, target);
    }
  }

  /// Takes back as much of each move as leaves the result as good.
  void return_to_start() {
    for (size_t dial = 0; dial < dials_.size(); ++dial)
      trials_.at(with(trials_.best().position, dial, start_->position[dial]));
    for (size_t dial = 0; dial < dials_.size(); ++dial) {
      double too_near = start_->position[dial];
      for (int step = 0; step < 5; ++step) {
        const double middle = (too_near + trials_.best().position[dial]) / 2;
        if (trials_.at(with(trials_.best().position, dial, middle)) != &trials_.best()) too_near = middle;
      }
    }
  }

  /// Rounder values are worth a result that is a little off the middle, but no miss.
  const Trial& rounded() {
    const Trial* chosen = &trials_.best();
    const double miss = chosen->miss;
    const double off_centre = std::max(chosen->off_centre, kCentred);
    for (size_t dial = 0; dial < dials_.size(); ++dial) {
      for (const double position : dials_[dial].rounder(chosen->position[dial])) {
        const Trial* round = trials_.at(with(chosen->position, dial, position));
        if (round == nullptr || round->miss > std::min(miss, chosen->miss) || round->off_centre > off_centre) continue;
        chosen = round;
        break;
      }
    }
    return chosen->miss > trials_.best().miss ? trials_.best() : *chosen;
  }

  std::span<const Dial> dials_;
  std::span<const Target> targets_;
  Trials trials_;
  const Trial* start_ = nullptr;
  Random random_;
  SobolPoints sobol_;
  size_t sampled_ = 0;
  std::set<std::pair<size_t, size_t>> bridged_;
};

}  // namespace

Optimum optimise(std::span<const Dial> dials, std::span<const Target> targets, size_t most_evaluations,
                 std::uint64_t seed, Evaluate evaluate) {
  return Optimiser(dials, targets, seed, std::move(evaluate)).run(most_evaluations);
}

}  // namespace lastseen
