#include "study/points/point_result.h"

#include "io/text/hash.h"

namespace lastseen {

std::optional<PointDifference> DifferenceFromFirst::of(const PointResult& point) {
  if (!point.error.empty()) return std::nullopt;
  if (!first_) {
    first_ = point;
    return std::nullopt;
  }
  PointDifference difference{first_->point};
  for (size_t rate = 0; rate < point.by_scenario.size(); ++rate)
    difference.rates.push_back(rate_difference(first_->by_scenario[rate], point.by_scenario[rate]));
  return difference;
}

std::uint64_t hash_rows(std::uint64_t hash, std::string_view rows) {
  while (!rows.empty()) {
    const size_t length = std::min(rows.find('\n'), rows.size() - 1) + 1;
    hash = hash_bytes(rows.substr(0, length), hash);
    rows.remove_prefix(length);
  }
  return hash;
}

std::string values_text(const PointResult& point) {
  std::string text;
  for (const PointResult::Value& value : point.values) text += (text.empty() ? "" : " ") + value.key + '=' + value.text;
  return text;
}

}  // namespace lastseen
