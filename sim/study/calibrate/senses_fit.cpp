#include "study/calibrate/senses_fit.h"

#include "core/rounding.h"
#include "study/calibrate/drift.h"
#include "study/stats/statistics.h"

namespace lastseen {
namespace {

/// Most games look on every frame.
constexpr double kFittedIntervalS = 0.05;

std::vector<const SenseCase*> cases_of(std::span<const size_t> enemies, std::span<const SenseCase> all) {
  std::vector<const SenseCase*> cases;
  for (const SenseCase& each : all) {
    if (contains(enemies, each.enemy)) cases.push_back(&each);
  }
  return cases;
}

/// From where the player was when it was detected. Unset if it never was.
std::optional<SenseValues> first_guess(SenseValues values, std::span<const SenseCase* const> cases) {
  // One who ran may have been heard.
  const auto is_slow = [](const SenseCase* each) {
    const PlayerPath& path = *each->scenario.players.front().path;
    return each->detection_s && distance(path.at(*each->detection_s - 0.5).at, path.at(*each->detection_s).at) < 1;
  };
  const bool has_slow_ones = std::ranges::count_if(cases, is_slow) >= 8;
  std::array<std::vector<double>, 3> figures;
  auto& [distances_m, angles_deg, times_s] = figures;
  for (const SenseCase* each : cases) {
    if (has_slow_ones ? !is_slow(each) : !each->detection_s) continue;
    const double t = each->notice_s.value_or(*each->detection_s);
    const RecordedWalk::Pose pose = each->scenario.enemies.front().post.recorded->at(t);
    const Vec3 offset = each->scenario.players.front().path->at(t).at - pose.at;
    distances_m.push_back(length(offset));
    angles_deg.push_back(std::abs(wrap_deg(yaw_of(offset) - pose.yaw_deg)));
    times_s.push_back(*each->detection_s);
  }
  if (times_s.empty()) return std::nullopt;
  for (std::vector<double>& some : figures) std::ranges::sort(some);
  values.range_m = round_to_parts(quantile_of(distances_m, 0.95) + 0.5, 10);
  values.fov_deg = std::min(360.0, std::round(2 * quantile_of(angles_deg, 0.85)) + 5);
  const double delay_s = std::min(5.0, round_to_parts(quantile_of(times_s, 0.15), 20));
  values.reaction_s = values.has_meter > 0 ? 0 : delay_s;
  if (values.has_meter > 0) values.near_fill_s = values.far_fill_s = std::max(0.05, delay_s);
  return values;
}

}  // namespace

SensesFit::SensesFit(const Scenario& scenario, std::vector<Preset> presets, std::span<const RecordedWalk> routines,
                     Workers& workers)
    : scenario_(scenario), presets_(std::move(presets)), routines_(routines), workers_(workers) {
  const auto senses_of = [&](size_t enemy) {
    const Preset& preset = presets_[enemy];
    return std::tie(scenario.enemies[enemy].post.camera, preset.perception, preset.awareness, preset.behaviour,
                    preset.body.eye_height_m);
  };
  for (size_t enemy = 0; enemy < presets_.size(); ++enemy) {
    std::optional<double>& pitch_deg = presets_[enemy].perception.pitch_deg;
    if (!pitch_deg) pitch_deg = scenario.enemies[enemy].post.pitch_deg;
    if (routines[enemy].poses.empty()) continue;
    const auto alike = std::ranges::find_if(
        kinds_, [&](const Kind& kind) { return senses_of(kind.enemies.front()) == senses_of(enemy); });
    (alike != kinds_.end() ? *alike : kinds_.emplace_back()).enemies.push_back(enemy);
  }
}

size_t SensesFit::detections_by(size_t enemy) const {
  return static_cast<size_t>(std::ranges::count_if(
      sight_cases_, [&](const SenseCase& each) { return each.enemy == enemy && each.detection_s; }));
}

std::vector<Probe> SensesFit::next_probes(WalkMaker& maker) {
  constexpr size_t kForAKind = 90;
  constexpr size_t kLeastForAnEnemy = 12;
  constexpr double kFirstReachM = 25;
  std::vector<Probe> probes;
  for (const Kind& kind : kinds_) {
    const size_t count = std::max(kLeastForAnEnemy, kForAKind / kind.enemies.size());
    for (const size_t enemy : kind.enemies) {
      std::vector<Probe> own = kind.fitted ? telling_probes(kind, enemy, count * 2 / 3, maker) : std::vector<Probe>();
      while (own.size() < count) {
        const double reach_m = kind.fitted ? 1.4 * kind.fitted->range_m : own.size() % 2 == 0 ? kFirstReachM : 8;
        std::optional<Probe> probe = maker.probe(enemy, reach_m);
        if (!probe) break;
        own.push_back(std::move(*probe));
      }
      std::ranges::move(own, std::back_inserter(probes));
    }
  }
  return probes;
}

std::vector<Probe> SensesFit::telling_probes(const Kind& kind, size_t enemy, size_t count, WalkMaker& maker) {
  const SenseValues& fitted = kind.fitted.value();
  // The first is the fit itself.
  std::vector alternatives{fitted};
  for (const SenseAxis& axis : main_sight_axes(fitted)) {
    for (const double steps : {-1.0, -0.4, 0.4, 1.0}) add_once(alternatives, axis.moved(fitted, steps));
  }
  for (const SenseFeature& feature : sight_features(scenario_.enemies[enemy].post.camera)) {
    for (const SenseValues& guess : feature.guesses(fitted)) add_once(alternatives, guess);
  }
  std::vector<Probe> candidates;
  while (candidates.size() < 8 * count) {
    std::optional<Probe> probe = maker.probe(enemy, 1.4 * fitted.range_m);
    if (!probe) break;
    candidates.push_back(std::move(*probe));
  }
  const std::vector<Preset> presets =
      mapped(alternatives, [&](const SenseValues& each) { return preset_with(kind, each); });
  std::vector<std::vector<double>> times_s(candidates.size());
  workers_.for_each(candidates.size(), [&](Simulator& simulator, size_t index) {
    const GameWalk& walk = candidates[index].walk;
    const SenseCase trial = SenseCase::of_sight(scenario_, enemy, walk, routines_[enemy], walk.duration_s, false);
    for (const Preset& preset : presets) {
      const SenseCase::Answer answer = trial.play(simulator, preset);
      const double detection_s = answer.detection_s.value_or(trial.end_s);
      times_s[index].push_back(detection_s + answer.notice_s.value_or(detection_s));
    }
  });
  std::vector<Probe> chosen;
  for (size_t turn = 0; turn < 4 * alternatives.size() && chosen.size() < count && !times_s.empty(); ++turn) {
    const size_t alternative = next_alternative_++ % alternatives.size();
    const auto apart_s = [&](const std::vector<double>& row) {
      return std::min(0.6, std::abs(row[alternative] - row[0]) / 2);
    };
    const auto best = std::ranges::max_element(times_s, {}, apart_s);
    if (apart_s(*best) < 0.1) continue;
    chosen.push_back(candidates[static_cast<size_t>(best - times_s.begin())]);
    std::ranges::fill(*best, 0);
  }
  return chosen;
}

void SensesFit::learn(std::span<const Probe> probes, std::span<const LoggedAttempt> attempts, World& world) {
  for (size_t index = 0; index < probes.size(); ++index) {
    const GameWalk& walk = probes[index].walk;
    const LoggedAttempt& attempt = attempts[index];
    if (time_of_straying(walk, attempt)) continue;
    const std::optional<size_t> detector = detector_in(attempt, walk, scenario_, world);
    const double end_s = attempt.detection_s.value_or(walk.duration_s);
    std::vector enemies{probes[index].enemy};
    if (detector) add_once(enemies, *detector);
    for (const size_t enemy : enemies) {
      const RecordedWalk& seen = attempt.enemies[enemy];
      if (seen.poses.empty() || routines_[enemy].poses.empty()) continue;
      // The row of a detection may show the enemy turned to the player already, which would give the answer away.
      constexpr double kLastRowsS = 0.07;
      RecordedWalk before = seen;
      std::erase_if(before.poses, [&](const RecordedWalk::Pose& pose) { return pose.t > end_s - kLastRowsS; });
      const double left_s = time_of_departure(before, routines_[enemy], 0).value_or(kInfinity);
      SenseCase& of_sight = sight_cases_.emplace_back(SenseCase::of_sight(
          scenario_, enemy, walk, left_s < end_s ? before : routines_[enemy], end_s, enemy == detector));
      // One who was elsewhere before the player came tells nothing of our routine.
      if (left_s < probes[index].start_s() - 0.3) continue;
      SenseCase& of_response =
          response_cases_.emplace_back(SenseCase::of_response(scenario_, enemy, walk, end_s, enemy == detector));
      if (left_s >= end_s || !of_response.can_respond) continue;
      of_response.notice_s = left_s;
      of_sight.notice_s = std::max(0.0, left_s - probes[index].start_s());
    }
  }
  for (size_t kind = kinds_.size(); kind-- > 0;) {
    fit_sight(kinds_[kind]);
    part_odd_ones(kind);
  }
}

SenseSearch::Loss SensesFit::loss_over(Cases cases, const Kind& kind) const {
  return [this, cases = std::move(cases), &kind](Simulator& simulator, const SenseValues& values, double bound) {
    Preset preset = preset_with(kind, values);
    double sum = 0;
    for (auto each = cases.begin(); each != cases.end() && sum <= bound; ++each) {
      const double eye_height_m = preset.body.eye_height_m;
      // Each has its own pace. One who only replays needs no ground of its own.
      if (!(*each)->scenario.enemies.front().post.recorded) preset.body = presets_[(*each)->enemy].body;
      preset.body.eye_height_m = eye_height_m;
      sum += (*each)->loss(simulator, preset);
    }
    return sum;
  };
}

double SensesFit::fit_sight(Kind& kind) {
  const Cases cases = cases_of(kind.enemies, sight_cases_);
  SenseValues typed = sense_values_of(presets_[kind.enemies.front()]);
  typed.interval_s = kFittedIntervalS;
  // With a meter that only the fit gave it, it goes its way until it has detected the player, unless the walks show
  // more.
  if (typed.has_meter == 0) typed.suspicious_at = 1;
  const std::optional<SenseValues> guess = first_guess(typed, cases);
  if (!guess) return 0;
  SenseSearch search(typed, sight_features(scenario_.enemies[kind.enemies.front()].post.camera), main_sight_axes,
                     loss_over(cases, kind), workers_);
  std::vector starts{typed, *guess};
  if (!scenario_.enemies[kind.enemies.front()].post.camera)
    std::ranges::copy(alarming_footsteps(*guess), std::back_inserter(starts));
  // Afresh too, as fewer walks may have led it astray.
  SenseSearch::Point best = search.from_best_of(starts, 3);
  if (kind.fitted)
    best = std::ranges::min(best, search.from_best_of({&*kind.fitted, 1}, 2), {}, &SenseSearch::Point::cost);
  kind.fitted = best.values;
  return best.cost;
}

void SensesFit::part_odd_ones(size_t kind) {
  for (const size_t enemy : std::vector(kinds_[kind].enemies)) {
    Kind own{{enemy}, kinds_[kind].fitted};
    if (kinds_[kind].enemies.size() == 1 || !own.fitted) return;
    // Any enemy fits its own walks better alone. So each half of them judges a fit to the other.
    std::array<Cases, 2> halves;
    for (const SenseCase* each : cases_of(own.enemies, sight_cases_))
      halves[halves[0].size() > halves[1].size() ? 1 : 0].push_back(each);
    const auto loss_of = [&](const SenseValues& values, const Cases& cases) {
      double loss = 0;
      workers_.for_each(1, [&](Simulator& simulator, size_t /*only*/) {
        loss = loss_over(cases, own)(simulator, values, kInfinity);
      });
      return loss;
    };
    const double shared = loss_of(*own.fitted, halves[0]) + loss_of(*own.fitted, halves[1]);
    const double to_beat = std::min(0.9 * shared, shared - 2);
    SenseSearch::Point alone{*own.fitted, 0};
    for (size_t half = 0; half < 2 && alone.cost < to_beat; ++half) {
      SenseSearch search(*own.fitted, sight_features(scenario_.enemies[enemy].post.camera), main_sight_axes,
                         loss_over(halves[half], own), workers_);
      alone.values =
          search.from_best_of(std::array{*own.fitted, first_guess(*own.fitted, halves[half]).value_or(*own.fitted)}, 1)
              .values;
      alone.cost += loss_of(alone.values, halves[1 - half]);
    }
    if (alone.cost >= to_beat) continue;
    own.fitted = alone.values;
    std::erase(kinds_[kind].enemies, enemy);
    fit_sight(own);
    fit_sight(kinds_[kind]);
    kinds_.push_back(std::move(own));
  }
}

std::vector<Preset> SensesFit::finish() {
  std::vector<Preset> fitted = presets_;
  for (const Kind& kind : kinds_) {
    if (!kind.fitted) continue;
    const SenseValues& start = *kind.fitted;
    SenseSearch search(start, response_features(), timing_axes,
                       loss_over(cases_of(kind.enemies, response_cases_), kind), workers_);
    const SenseValues values = search.from_best_of({&start, 1}, 1).values;
    for (const size_t enemy : kind.enemies) fitted[enemy] = with_sense_values(presets_[enemy], values);
  }
  for (size_t enemy = 0; enemy < fitted.size(); ++enemy) {
    std::optional<double>& pitch_deg = fitted[enemy].perception.pitch_deg;
    if (pitch_deg == scenario_.enemies[enemy].post.pitch_deg) pitch_deg.reset();
  }
  return fitted;
}

}  // namespace lastseen
