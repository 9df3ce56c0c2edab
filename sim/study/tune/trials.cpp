#include "study/tune/trials.h"

#include <cmath>

namespace lastseen {

bool Trial::better_than(const Trial& other) const {
  return std::tie(miss, off_centre, distance) < std::tie(other.miss, other.off_centre, other.distance);
}

double distance_between(const DialSetting& a, const DialSetting& b) {
  double distance = 0;
  for (size_t dial = 0; dial < a.size(); ++dial) distance += std::abs(a[dial] - b[dial]);
  return distance;
}

const Trial* Trials::at(DialSetting position) {
  Trial trial{all_.size(), std::move(position)};
  for (size_t dial = 0; dial < dials_.size(); ++dial) {
    trial.position[dial] = dials_[dial].snap(trial.position[dial]);
    trial.distance += std::abs(trial.position[dial] - dials_[dial].home());
    dials_[dial].add_settings(trial.position[dial], trial.settings);
  }
  std::string values;
  for (const Setting& setting : trial.settings) values += format_value(setting.value) + ' ';
  if (const auto known = by_values_.find(values); known != by_values_.end()) return &all_[known->second];
  if (spent()) return nullptr;
  score(trial);
  by_values_[values] = trial.number;
  if (all_.empty() || trial.better_than(best())) best_ = trial.number;
  return &all_.emplace_back(std::move(trial));
}

std::optional<size_t> Trials::first_in_band() const {
  const auto first = std::ranges::find(all_, 0.0, &Trial::miss);
  return first != all_.end() ? std::optional(first->number + 1) : std::nullopt;
}

void Trials::score(Trial& trial) const {
  constexpr double kMissOfNull = 1e30;
  // Rounded, so that results which are equal but for the noise of arithmetic compare as equal.
  const auto beyond = [](double offset, double limit) {
    return round_for_output(std::max(0.0, std::abs(offset) - limit));
  };
  const std::vector<std::optional<double>> values = evaluate_(trial.settings);
  for (size_t index = 0; index < targets_.size(); ++index) {
    if (!values[index]) {
      trial.offsets.emplace_back();
      trial.miss += kMissOfNull;
      continue;
    }
    const double offset = *trial.offsets.emplace_back(targets_[index].offset(*values[index]));
    if (!targets_[index].contains(values[index])) trial.miss += std::max(1e-4, beyond(offset, 1));
    trial.off_centre += beyond(offset, kCentred);
  }
}

}  // namespace lastseen
