#include "study/points/design.h"

#include <fmt/format.h>

#include "core/lists.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

void read_point_value(const Node& item, const std::string& key, ParameterSet& set, Diagnostics& mistakes) {
  const Parameter* parameter = read_parameter_key(key, item.key_place, mistakes);
  if (parameter == nullptr) return;
  if (contains(set.settings, parameter, &Setting::parameter))
    return mistakes.error(item.key_place, fmt::format("{} is repeated", key));
  Diagnostics refusal;
  if (std::optional<ParameterValue> value = read_parameter_value(*parameter, item, Values(refusal))) {
    set.settings.push_back({parameter, std::move(*value)});
  } else if (set.error.empty()) {
    set.error = printable(refusal.sorted().front().message);
  }
}

}  // namespace

std::optional<ParameterSet> parse_point_line(std::string_view line, const SourceLocation& place,
                                             Diagnostics& diagnostics) {
  Diagnostics mistakes;
  ParameterSet set;
  const std::optional<Node> root =
      trimmed(line).starts_with('{') ? parse_yaml(std::string(line), place, mistakes) : std::nullopt;
  if (root && root->is_mapping()) {
    for (const Node& item : root->items) {
      if (!item.is_mapping() || find_parameter(item.key) != nullptr) {
        read_point_value(item, item.key, set, mistakes);
        continue;
      }
      for (const Node& member : item.items) read_point_value(member, item.key + '.' + member.key, set, mistakes);
    }
  } else if (!mistakes.failed()) {
    mistakes.error(place.at(1, 1), R"(expected a JSON object on each line, such as {"search.radius_m": 4})");
  }
  std::ranges::sort(set.settings, {}, &Setting::parameter);
  for (const Diagnostic& mistake : mistakes.sorted())
    diagnostics.error(place.at(place.line, mistake.place.column), mistake.message);
  return mistakes.failed() ? std::nullopt : std::optional(std::move(set));
}

std::vector<ParameterSet> parse_point_lines(std::string_view text, const SourceLocation& file,
                                            Diagnostics& diagnostics) {
  constexpr size_t kMostMistakes = 50;
  const size_t errors_before = diagnostics.error_count();
  if (static_cast<size_t>(std::ranges::count(trimmed(text), '\n')) >= kMostListedPoints) {
    diagnostics.error(file, fmt::format("there are more than {} lines", kMostListedPoints));
    return {};
  }
  std::vector<ParameterSet> sets;
  int number = 0;
  for (const std::string_view line : split(text, '\n')) {
    ++number;
    if (trimmed(line).empty()) continue;
    if (std::optional<ParameterSet> set = parse_point_line(line, file.at(number, 1), diagnostics))
      sets.push_back(std::move(*set));
    if (diagnostics.error_count() >= errors_before + kMostMistakes) break;
  }
  if (sets.empty() && diagnostics.error_count() == errors_before) diagnostics.error(file, "there are no points");
  return sets;
}

Design::Design(std::vector<VariedAxis> axes, size_t samples, bool importance, std::uint64_t seed)
    : axes_(std::move(axes)),
      samples_(samples),
      importance_(importance),
      size_(std::max<size_t>(1, samples) * (importance ? saltelli_block(axes_.size()) : 1)) {
  size_t ranges = 0;
  for (const VariedAxis& axis : axes_) {
    for (const VariedKey& key : axis.keys) keys_.push_back(key.parameter);
    if (axis.is_range()) ++ranges;
    if (!axis.is_range() && !importance) size_ = std::min(size_ * axis.length(), kMostPoints + 1);
  }
  sobol_ = SobolPoints(importance ? 2 * axes_.size() : ranges, seed);
}

Design::Design(std::vector<ParameterSet> listed) : listed_(std::move(listed)), size_(listed_.size()) {
  for (const ParameterSet& set : listed_) {
    for (const Setting& setting : set.settings) add_once(keys_, setting.parameter);
  }
}

size_t Design::stride(size_t axis) const {
  size_t stride = std::max<size_t>(1, samples_);
  for (size_t later = axis + 1; later < axes_.size(); ++later) stride *= std::max<size_t>(1, axes_[later].length());
  return stride;
}

ParameterSet Design::at(size_t index) const {
  if (!listed_.empty()) return listed_[index];
  ParameterSet set;
  size_t dimension = 0;
  for (size_t number = 0; number < axes_.size(); ++number) {
    const VariedAxis& axis = axes_[number];
    std::optional<double> share;
    if (importance_) {
      share = saltelli_coordinate(sobol_, axes_.size(), index, number);
    } else if (axis.is_range()) {
      share = sobol_.at(index % samples_, dimension++);
    }
    for (const VariedKey& key : axis.keys)
      set.settings.push_back(
          {key.parameter, share ? key.at(*share) : key.values[index / stride(number) % axis.length()]});
  }
  return set;
}

std::vector<std::string> key_names(const Design& design) {
  return mapped(design.keys(), [](const Parameter* parameter) { return std::string(parameter->key); });
}

}  // namespace lastseen
