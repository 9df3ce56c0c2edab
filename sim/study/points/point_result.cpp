#include "study/points/point_result.h"

#include "io/text/hash.h"
#include "io/text/text.h"

namespace lastseen {

void DifferenceFromFirst::set(PointResult& point) {
  if (!point.error.empty()) return;
  if (!first_) {
    first_ = point;
    return;
  }
  point.difference = PointDifference{first_->point};
  for (size_t rate = 0; rate < point.by_scenario.size(); ++rate)
    point.difference->rates.push_back(rate_difference(first_->by_scenario[rate], point.by_scenario[rate]));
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
  return join(mapped(point.values, [](const PointResult::Value& value) { return value.key + '=' + value.text; }), " ");
}

}  // namespace lastseen
