#include "watch/interval_finder.h"

#include <algorithm>

namespace lastseen {
namespace {

constexpr std::uint8_t gait_bits(std::initializer_list<Gait> gaits) {
  unsigned bits = 0;
  for (const Gait gait : gaits) bits |= 1U << static_cast<unsigned>(gait);
  return static_cast<std::uint8_t>(bits);
}

constexpr std::uint8_t kEveryGait = gait_bits({Gait::Run, Gait::Walk, Gait::Crouch, Gait::Wait});

bool is_near_from_above(const Box& box, Vec3 point, double reach_m) {
  const Vec3 apart{point.x - std::clamp(point.x, box.min.x, box.max.x), 0,
                   point.z - std::clamp(point.z, box.min.z, box.max.z)};
  return dot(apart, apart) <= reach_m * reach_m + kRounding;
}

}  // namespace

IntervalFinder::Watch::Watch(const Patrols& patrols, const Watcher& its_watcher, const Scrutiny& scrutiny, World& world)
    : watcher(its_watcher), senses(patrols, watcher, scrutiny, world) {
  for (const LookBatch& batch : batches) bounds.include_all(std::array{batch.bounds.min, batch.bounds.max});
  for (const Look& look : watcher.looks) {
    const SenseFactors& factors = look.sensor.factors;
    sharpest = {std::max(sharpest.sight, factors.sight), std::max(sharpest.hearing, factors.hearing),
                std::max(sharpest.touch, factors.touch)};
  }
  for (const LookSpan& span : watcher.timeline) {
    if (runs.empty() || runs.back().batch != span.look / kFanWidth) runs.push_back({{&span, 0}, span.look / kFanWidth});
    runs.back().spans = {runs.back().spans.data(), runs.back().spans.size() + 1};
  }
}

IntervalFinder::IntervalFinder(const Patrols& patrols, const Intruder& intruder, const Scrutiny& scrutiny, World& world)
    : patrols_(patrols), intruder_(intruder), scrutiny_(scrutiny), world_(world), watches_(patrols.watchers.size()) {}

IntervalFinder::Question IntervalFinder::question_for(Vec3 feet, size_t enemy, double from_s, double to_s) {
  std::unique_ptr<Watch>& watch = watches_[enemy];
  if (!watch) watch = std::make_unique<Watch>(patrols_, patrols_.watchers[enemy], scrutiny_, world_);
  const auto first =
      std::ranges::lower_bound(watch->runs, from_s, {}, [](const SpanRun& run) { return run.spans.back().to_s; });
  const auto last = std::ranges::upper_bound(first, watch->runs.end(), to_s, {},
                                             [](const SpanRun& run) { return run.spans.front().from_s; });
  intervals_.clear();
  exposures_.clear();
  Exposure most{0, 0};
  for (const Lighting& lighting : patrols_.lightings) {
    const Exposure& exposure = exposures_.emplace_back(world_.level().geometry().exposure_at(feet, lighting));
    most = {std::max(most.visibility, exposure.visibility), std::max(most.noise, exposure.noise)};
  }
  return {*watch, {first, last}, feet, most};
}

std::span<const WatchInterval> IntervalFinder::at(const Place& place, size_t enemy) {
  const World::Kept kept(world_);
  const Question question = question_for(place.at(), enemy, -kInfinity, kInfinity);
  if (!place.low) add_sight(question, Stance::Stand, gait_bits({Gait::Run, Gait::Walk}));
  // Where all of a standing body is hidden, a crouching one seldom shows.
  const bool is_within_standing = !place.low && scrutiny_.coarse && scrutiny_.margin.value_or(Margin{}).steps > 0 &&
                                  question.watch.watcher.preset->perception.crouch_visibility <= 1;
  add_sight(question, Stance::Crouch, gait_bits({Gait::Crouch, Gait::Wait}), is_within_standing);
  std::array<std::pair<double, std::uint8_t>, 3> by_loudness;
  for (const Gait gait : {Gait::Run, Gait::Walk, Gait::Crouch})
    by_loudness[static_cast<size_t>(gait)] = {
        footstep_loudness(intruder_.speed_mps(gait), stance_of(gait)) *
            crouch_factor(question.watch.watcher.preset->perception, stance_of(gait)),
        gait_bits({gait})};
  std::ranges::sort(by_loudness, std::greater());
  add_footsteps(question, by_loudness);
  add_contacts(question);
  return intervals_;
}

std::span<const WatchInterval> IntervalFinder::at(Vec3 feet, Stance stance, double loudness, size_t enemy,
                                                  double from_s, double to_s) {
  const World::Kept kept(world_);
  // No interval is lengthened by more than this.
  const double beyond_s = patrols_.between_looks_s + patrols_.watchers[enemy].interval_s + kFootstepIntervalS;
  const Question question = question_for(feet, enemy, from_s - beyond_s, to_s + beyond_s);
  add_sight(question, stance, kEveryGait);
  loudness *= crouch_factor(question.watch.watcher.preset->perception, stance);
  if (loudness > 0) add_footsteps(question, std::array{std::pair(loudness, kEveryGait)});
  add_contacts(question);
  return intervals_;
}

std::span<const WatchInterval> IntervalFinder::of_noise(Vec3 at, double loudness, size_t enemy) {
  const World::Kept kept(world_);
  const Question question = question_for(at, enemy, -kInfinity, kInfinity);
  if (!question.watch.watcher.minds_sounds()) return intervals_;
  add_intervals(question, kInfinity, {.sense = Sense::Hearing}, [&](const LookBatch& batch, RaySet /*before*/) {
    LookFigures heard;
    for (size_t look = 0; look < batch.looks.size(); ++look) {
      if (question.watch.senses.hears_noise(batch.looks[look], at, loudness)) heard.add(look, kEveryGait);
    }
    return heard;
  });
  return intervals_;
}

std::span<const WatchInterval> IntervalFinder::sight_at(Vec3 feet, Stance stance, size_t enemy) {
  const World::Kept kept(world_);
  add_sight(question_for(feet, enemy, -kInfinity, kInfinity), stance, kEveryGait);
  return intervals_;
}

/// `answer_for(batch, before)` gives a rise for each look, or for hearing the bits of the gaits. `before` holds the
/// looks of its answer to the previous question.
void IntervalFinder::add_intervals(const Question& question, double reach_m, WatchInterval model,
                                   const auto& answer_for) {
  constexpr float kAlikeRises = 1.2F;
  Watch& watch = question.watch;
  const size_t first = intervals_.size();
  ++questions_;
  if (reach_m == 0 || question.runs.empty() || !is_near_from_above(watch.bounds, question.feet, reach_m)) return;
  float least_rise = 0;
  for (const SpanRun& run : question.runs) {
    auto& [number, answer] = watch.answers[run.batch];
    if (number != questions_) {
      LookBatch& batch = watch.batches[run.batch];
      const RaySet before = std::exchange(number, questions_) + 1 == questions_ ? answer.looks : 0;
      answer.looks = 0;
      if (is_near_from_above(batch.bounds, question.feet, reach_m)) answer = answer_for(batch, before);
    }
    if (answer.looks == 0) continue;
    for (const LookSpan& span : run.spans) {
      const size_t look = span.look % kFanWidth;
      if ((answer.looks >> look & 1U) == 0) continue;
      WatchInterval next = model;
      next.from_s = static_cast<float>(span.from_s);
      next.to_s = static_cast<float>(span.to_s);
      if (model.sense == Sense::Hearing) {
        next.gaits = static_cast<std::uint8_t>(answer.figures[look]);
      } else {
        next.rise_per_s = answer.figures[look];
      }
      WatchInterval* last = intervals_.size() > first ? &intervals_.back() : nullptr;
      if (last != nullptr && last->to_s == next.from_s && last->gaits == next.gaits &&
          std::max(last->rise_per_s, next.rise_per_s) <= std::min(least_rise, next.rise_per_s) * kAlikeRises) {
        last->to_s = next.to_s;
        last->rise_per_s = std::max(last->rise_per_s, next.rise_per_s);
        least_rise = std::min(least_rise, next.rise_per_s);
      } else {
        least_rise = intervals_.emplace_back(next).rise_per_s;
      }
    }
  }
  if (!scrutiny_.margin) return;
  // A footstep may come a moment after the player slows down, and the next sample judges it.
  constexpr double kLateFootstepS = 0.1;
  const auto unknown_s = static_cast<float>(patrols_.between_looks_s / 2);
  const auto heard_after_s = static_cast<float>(watch.watcher.interval_s + kLateFootstepS);
  for (WatchInterval& interval : std::span(intervals_).subspan(first)) {
    interval.from_s -= unknown_s + (model.sense == Sense::Hearing ? heard_after_s : 0);
    interval.to_s += unknown_s;
  }
}

void IntervalFinder::add_sight(const Question& question, Stance stance, std::uint8_t gaits, bool only_where_seen) {
  WatcherSenses& senses = question.watch.senses;
  const PlayerState player = intruder_.state_at(question.feet, stance, question.most.visibility);
  add_intervals(question, senses.sight_m(question.watch.sharpest, player), {.sense = Sense::Sight, .gaits = gaits},
                [&](LookBatch& batch, RaySet seen) {
                  RaySet asked = only_where_seen ? seen : batch.all();
                  if (exposures_.size() == 1) return senses.sees(batch, asked, player);
                  // Those of its looks together that find the player in the same light.
                  const auto light_of = [&](size_t look) { return exposures_[batch.looks[look].lighting].visibility; };
                  LookFigures all;
                  while (asked != 0) {
                    const double visibility = light_of(static_cast<size_t>(std::countr_zero(asked)));
                    RaySet alike = 0;
                    for_each_ray(asked, [&](size_t look) { alike |= light_of(look) == visibility ? 1U << look : 0; });
                    const LookFigures some =
                        senses.sees(batch, alike, intruder_.state_at(question.feet, stance, visibility));
                    for_each_ray(some.looks, [&](size_t look) { all.add(look, some.figures[look]); });
                    asked &= ~alike;
                  }
                  return all;
                });
}

void IntervalFinder::add_footsteps(const Question& question,
                                   std::span<const std::pair<double, std::uint8_t>> gaits_by_loudness) {
  if (!question.watch.watcher.minds_footsteps()) return;
  WatcherSenses& senses = question.watch.senses;
  add_intervals(question,
                senses.hearing_m(question.watch.sharpest, question.most.noise * gaits_by_loudness.front().first),
                {.sense = Sense::Hearing}, [&](const LookBatch& batch, RaySet /*before*/) {
                  LookFigures heard;
                  for (size_t look = 0; look < batch.looks.size(); ++look) {
                    const double noise = exposures_[batch.looks[look].lighting].noise;
                    unsigned gaits = 0;
                    for (const auto& [loudness, its_gaits] : gaits_by_loudness) {
                      if (!senses.hears(batch.looks[look], question.feet, noise * loudness)) break;
                      heard.add(look, gaits |= its_gaits);
                    }
                  }
                  return heard;
                });
}

void IntervalFinder::add_contacts(const Question& question) {
  WatcherSenses& senses = question.watch.senses;
  add_intervals(question, std::max(senses.touch_m(question.watch.sharpest), senses.bump_m(intruder_.radius_m)),
                {.sense = Sense::Touch, .gaits = kEveryGait}, [&](const LookBatch& batch, RaySet /*before*/) {
                  LookFigures felt;
                  for (size_t look = 0; look < batch.looks.size(); ++look) {
                    if (senses.bumps(batch.looks[look], question.feet, intruder_.radius_m)) {
                      felt.add(look, kInfinity);
                    } else if (senses.touches(batch.looks[look], question.feet)) {
                      felt.add(look, 0);
                    }
                  }
                  return felt;
                });
}

}  // namespace lastseen
