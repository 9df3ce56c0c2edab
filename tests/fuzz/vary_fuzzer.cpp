// The values of `--vary`, a line each. Every line is also tried as the other options that have a syntax.

#include "fuzzing.h"
#include "io/text/text.h"
#include "study/check/baseline_comparison.h"
#include "study/points/manifest.h"

namespace lastseen::fuzzing {
namespace {

void read_as_other_options(std::string_view line) {
  Diagnostics diagnostics;
  Strictness strictness;
  parse_setting(line, {}, diagnostics);
  parse_point_line(line, {}, diagnostics);
  parse_target(line, {}, diagnostics);
  parse_ladder(line, {}, diagnostics);
  parse_shard(line, {}, diagnostics);
  read_tolerance(std::string(line), strictness, diagnostics);
}

void check_values(const VariedKey& key) {
  for (const double share : {0.0, 0.4, 1.0}) {
    Diagnostics diagnostics;
    require(parse_parameter_value(*key.parameter, format_value(key.at(share)), {}, diagnostics) == key.at(share),
            "every value of a sweep is one that --set takes");
  }
}

}  // namespace

void fuzz(const std::string& bytes) {
  constexpr size_t kLongestList = 100;
  std::vector<VariedAxis> lists;
  for (const std::string_view line : split(bytes, '\n')) {
    read_as_other_options(line);
    Diagnostics diagnostics;
    const std::optional<VariedAxis> axis = parse_axis(line, {}, diagnostics);
    require(axis.has_value() != diagnostics.failed(), "an axis is either read or refused");
    // Long lists cost much time, and show nothing new.
    if (!axis || axis->length() > kLongestList) continue;
    // A study.json keeps an axis as this text.
    const std::optional<VariedAxis> again = parse_axis(axis->text(), {}, diagnostics);
    require(again && again->text() == axis->text(), "an axis's text reads back as that axis");
    std::ranges::for_each(axis->keys, check_values);
    if (!axis->is_range()) lists.push_back(*axis);
  }
  const Design grid(lists, 0, false, 0);
  if (grid.size() <= kMostPoints) grid.at(grid.size() - 1);
}

}  // namespace lastseen::fuzzing
