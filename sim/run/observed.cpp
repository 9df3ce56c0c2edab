#include "run/observed.h"

#include "run/metrics.h"

namespace lastseen {

std::optional<double> GameComparison::difference() const {
  const auto* theirs = std::get_if<double>(&game);
  const auto* ours = std::get_if<double>(&run);
  return theirs != nullptr && ours != nullptr ? std::optional(round_for_output(*ours - *theirs)) : std::nullopt;
}

std::vector<GameComparison> compare_with_game(const Observed& observed, const RunResult& result) {
  constexpr double kShareAllowed = 0.1;
  std::vector<GameComparison> comparisons;
  for (const auto& [metric, game, until_s] : observed.all) {
    GameComparison& each = comparisons.emplace_back(GameComparison{metric, game, metric->of(result)});
    const auto* number = std::get_if<double>(&each.run);
    if (number != nullptr && *number > until_s + kRounding && game == MetricValue()) each.run = {};
    if (const std::optional<double> difference = each.difference()) {
      const double apart = std::abs(*difference);
      const double allowed =
          metric->name.ends_with("_s") ? observed.tolerance_s : kShareAllowed * std::get<double>(game);
      each.agrees = apart <= allowed + kRounding;
      each.mismatch = apart == 0 ? 0 : apart * apart / (apart * apart + allowed * allowed);
    } else {
      each.agrees = each.run == game;
      each.mismatch = each.agrees ? 0 : 1;
    }
  }
  return comparisons;
}

}  // namespace lastseen
