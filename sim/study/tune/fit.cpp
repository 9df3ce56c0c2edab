#include "study/tune/fit.h"

#include "core/random.h"
#include "study/stats/sobol.h"

namespace lastseen {
namespace {

class Fitter {
 public:
  Fitter(std::span<const Dial> dials, std::span<const Target> targets, std::uint64_t seed, const Evaluate& evaluate)
      : dials_(dials), seed_(seed), random_{seed}, trials_(dials, targets, [this, &evaluate](const auto& settings) {
          std::vector<std::optional<double>> values = evaluate(settings);
          mismatches_.push_back(values.back().value_or(1));
          return values;
        }) {}

  Fit run(size_t most) {
    DialSetting home;
    for (const Dial& dial : dials_) home.push_back(dial.home());
    best_ = trials_.at(home);
    trials_.allow(1 + most / 8);
    look_everywhere(most / 8);
    trials_.allow(most - std::min(most / 4, kLastTriesOfADial * dials_.size()));
    // A simplex soon shrinks onto a step of the samples, so it starts afresh from the best.
    constexpr std::array kSizes{0.25, 0.1, 0.04, 0.015};
    for (size_t round = 0; round < kMostRounds && !trials_.spent(); ++round) {
      descend(kSizes[round < kSizes.size() ? round : 1 + round % 3] * random_.between(0.8, 1.2));
      if (round == 0) scan_each_dial();
    }
    trials_.allow(most);
    Fit fit;
    for (size_t dial = 0; dial < dials_.size(); ++dial) {
      if (settle(dial)) fit.loose.push_back(dial);
    }
    fit.optimum = {*best_, trials_.all().size(), trials_.first_in_band()};
    return fit;
  }

 private:
  static constexpr size_t kMostRounds = 100;
  static constexpr size_t kStepsForADial = 6;
  static constexpr size_t kLastTriesOfADial = 6;

  /// What lies outside a band counts little, so as to leave the slope of the mismatch as it is.
  double loss_of(const Trial* trial) const {
    return trial != nullptr ? mismatches_[trial->number] + trial->miss / 100 : kInfinity;
  }

  /// Of two that are both within the bands or both outside, the nearer to the game is better.
  auto rank_of(const Trial* trial) const { return std::pair(trial == nullptr || trial->miss > 0, loss_of(trial)); }

  const Trial* at(const DialSetting& position) {
    const Trial* trial = trials_.at(position);
    if (rank_of(trial) < rank_of(best_)) best_ = trial;
    return trial;
  }

  void look_everywhere(size_t samples) {
    const SobolPoints sobol(dials_.size(), seed_);
    for (size_t sample = 0; sample < std::min(samples, kMostSamples); ++sample) {
      DialSetting position;
      for (size_t dial = 0; dial < dials_.size(); ++dial) position.push_back(sobol.at(sample, dial));
      at(position);
    }
  }

  /// A simplex cannot leave level ground, as where a range is longer than any that the log has a use for.
  void scan_each_dial() {
    constexpr int kSteps = 5;
    for (size_t dial = 0; dial < dials_.size(); ++dial) {
      DialSetting position = best_->position;
      for (int step = 0; step < kSteps; ++step) {
        position[dial] = (step + 0.5) / kSteps;
        at(position);
      }
    }
  }

  /// Nelder and Mead's simplex, which follows the slanting valleys where a longer range makes up for a slower reaction.
  void descend(double size) {
    std::vector<const Trial*> corners{best_};
    for (size_t dial = 0; dial < dials_.size(); ++dial) {
      DialSetting position = corners.front()->position;
      const double step =
          std::max(size, dials_[dial].axis().is_range() ? 0 : 1 / static_cast<double>(dials_[dial].axis().length()));
      const bool upward = position[dial] < step || (position[dial] + step <= 1 && random_.unit() < 0.5);
      position[dial] += upward ? step : -step;
      corners.push_back(at(position));
    }
    for (size_t step = 0; step < kStepsForADial * dials_.size() && std::ranges::count(corners, nullptr) == 0; ++step) {
      std::ranges::stable_sort(corners, {}, [this](const Trial* corner) { return loss_of(corner); });
      const Trial* next = instead_of_worst(corners);
      if (loss_of(next) >= loss_of(corners.back()) || std::ranges::count(corners, next) > 0) return;
      corners.back() = next;
    }
  }

  /// On the line from the last corner through the middle of the others.
  const Trial* instead_of_worst(std::span<const Trial* const> corners) {
    const auto beyond_middle = [&](double share) {
      DialSetting position(dials_.size());
      for (size_t dial = 0; dial < dials_.size(); ++dial) {
        for (const Trial* corner : corners.first(dials_.size()))
          position[dial] += corner->position[dial] / static_cast<double>(dials_.size());
        position[dial] += (position[dial] - corners.back()->position[dial]) * share;
      }
      return at(position);
    };
    const auto better_of = [this](const Trial* one, const Trial* other) {
      return loss_of(other) < loss_of(one) ? other : one;
    };
    const Trial* mirrored = beyond_middle(1);
    if (loss_of(mirrored) < loss_of(corners.front())) return better_of(mirrored, beyond_middle(2));
    if (loss_of(mirrored) < loss_of(corners[corners.size() - 2])) return mirrored;
    return better_of(mirrored, beyond_middle(loss_of(mirrored) < loss_of(corners.back()) ? 0.5 : -0.5));
  }

  /// Takes the start's value or a rounder one where that fits as well. Returns whether the dial is loose.
  bool settle(size_t dial) {
    const auto fits_at = [&](double place) {
      DialSetting position = best_->position;
      position[dial] = place;
      const Trial* trial = trials_.at(position);
      return rank_of(trial) <= rank_of(best_) ? trial : nullptr;
    };
    std::vector<double> wishes = dials_[dial].rounder(best_->position[dial]);
    wishes.insert(wishes.begin(), dials_[dial].home());
    for (const double wish : wishes) {
      if (const Trial* trial = fits_at(wish)) {
        best_ = trial;
        break;
      }
    }
    return std::ranges::any_of(std::array{-0.1, 0.1}, [&](double move) {
      const Trial* moved = fits_at(best_->position[dial] + move);
      return moved != nullptr && std::abs(moved->position[dial] - best_->position[dial]) > 0.09 &&
             rank_of(moved) == rank_of(best_);
    });
  }

  std::span<const Dial> dials_;
  std::uint64_t seed_;
  Random random_;
  /// By the trials' numbers.
  std::vector<double> mismatches_;
  Trials trials_;
  const Trial* best_ = nullptr;
};

}  // namespace

bool asks_for_a_fit(std::span<const Target> targets) {
  return std::ranges::any_of(
      targets, [](const Target& target) { return target.measure.name == "agreement" && target.max.value_or(1) >= 1; });
}

Fit fit_to_game(std::span<const Dial> dials, std::span<const Target> targets, size_t most_evaluations,
                std::uint64_t seed, const Evaluate& evaluate) {
  return Fitter(dials, targets, seed, evaluate).run(most_evaluations);
}

}  // namespace lastseen
