#include "study/tune/direction.h"

#include <fmt/format.h>

#include "io/text/text.h"
#include "study/suite/summary_text.h"

namespace lastseen {
namespace {

struct DialReading {
  /// Of the dial's first key.
  std::string value;
  double figure = 0;

  std::string text() const { return fmt::format("{} at {}", format_figure(figure), value); }
};

std::vector<DialReading> read_along(std::span<const Dial> dials, size_t dial, const Evaluate& evaluate) {
  std::vector<DialReading> readings;
  std::optional<double> last;
  for (const double wanted : {0.0, 0.25, 0.5, 0.75, 1.0}) {
    const double position = dials[dial].snap(wanted);
    if (std::exchange(last, position) == position) continue;
    std::vector<Setting> settings;
    dials[dial].add_settings(position, settings);
    for (const Dial& other : dials) {
      if (&other != &dials[dial]) other.add_settings(other.home(), settings);
    }
    if (const std::optional<double> figure = evaluate(settings).front())
      readings.push_back({format_value(settings.front().value), *figure});
  }
  return readings;
}

/// The greatest rise, or with a `sign` of -1 the greatest fall, from one reading to a later one.
struct Swing {
  double size = 0;
  size_t from = 0;
  size_t to = 0;

  Swing(std::span<const DialReading> readings, int sign) {
    for (size_t later = 0; later < readings.size(); ++later) {
      for (size_t earlier = 0; earlier < later; ++earlier) {
        const double change = sign * (readings[later].figure - readings[earlier].figure);
        if (change > size) std::tie(size, from, to) = std::tuple(change, earlier, later);
      }
    }
  }
};

std::string harder_words(const Dial& dial, int sign) {
  const VariedKey& key = dial.axis().keys.front();
  if (sign == 0) return "each tier may have any value";
  if (!key.is_range() && !std::holds_alternative<double>(key.values.front()))
    return format_value(sign > 0 ? key.values.back() : key.values.front()) + " is harder";
  return sign > 0 ? "higher is harder" : "lower is harder";
}

}  // namespace

Direction measure_direction(std::span<const Dial> dials, size_t dial, std::span<const Target> ladder,
                            const Evaluate& evaluate) {
  const Dial& own = dials[dial];
  const Measure& measure = ladder.front().measure;
  const std::vector<DialReading> readings = read_along(dials, dial, evaluate);
  const Swing rise(readings, 1);
  const Swing fall(readings, -1);
  const Swing& greater = rise.size >= fall.size ? rise : fall;
  const Swing& lesser = rise.size >= fall.size ? fall : rise;
  const double unit = band_tolerance(measure, ladder.front().middle());

  const bool ladder_rises = ladder.back().middle() >= ladder.front().middle();
  // The more players get through, the easier the tier.
  const bool eases =
      ladder_rises && measure.kind == Measure::Kind::Rate && rates()[measure.rate].role == Rate::Role::Goal;

  Direction direction{own.axis().name(), eases ? -own.effort() : own.effort()};
  std::string found = fmt::format("alone it barely moves {}", measure.name);
  if (greater.size >= unit / 5) {
    const bool both_ways = lesser.size > std::max(unit / 2, greater.size / 3);
    direction.measured = true;
    direction.sign = both_ways ? 0 : (&greater == &rise) == ladder_rises ? 1 : -1;
    std::set<size_t> told{greater.from, greater.to};
    if (both_ways) told.insert({lesser.from, lesser.to});
    const auto figures = mapped(told, [&](size_t reading) { return readings[reading].text(); });
    found = fmt::format("{} {} {}", measure.name, both_ways ? "goes both ways, with" : "is", listed(figures));
  }
  direction.harder = eases ? -direction.sign : direction.sign;
  const bool assumed = !direction.measured && direction.sign != 0;
  direction.text = fmt::format("{}: {}, so {}{}", direction.axis, found, assumed ? "the ladder assumes that " : "",
                               harder_words(own, direction.harder));
  return direction;
}

}  // namespace lastseen
