#include "study/tune/tuning.h"

#include <fmt/format.h>

#include <numeric>

#include "io/preset/switch_offs.h"
#include "io/text/hash.h"
#include "io/text/text.h"
#include "study/suite/summary_text.h"
#include "study/tune/cliffs.h"
#include "study/tune/fit.h"

namespace lastseen {
namespace {

/// By a hash of the id, so that the choice does not follow the order of the files.
void split_scenarios(const StudyPlan& plan, Tuning& tuning) {
  std::vector<size_t> order(plan.suite.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {},
                           [&](size_t index) { return hash_bytes(plan.suite[index].id, plan.request.seed); });
  const auto held = std::min<std::ptrdiff_t>(std::llround(plan.request.holdout * static_cast<double>(order.size())),
                                             std::ssize(order) - 1);
  tuning.held_out.assign(order.begin(), order.begin() + held);
  tuning.training.assign(order.begin() + held, order.end());
  std::ranges::sort(tuning.held_out);
  std::ranges::sort(tuning.training);
}

bool fits_the_game(const StudyRequest& request) { return request.ladder.empty() && asks_for_a_fit(request.targets); }

class Tuner {
 public:
  Tuner(const StudyPlan& plan, const TuningStart& start, Workers& workers, const TuningHooks& hooks)
      : plan_(plan), request_(plan.request), workers_(workers), hooks_(hooks), from_(start.preset) {
    tuning_.start = start;
    tuning_.measures = measures_of(request_);
    split_scenarios(plan, tuning_);
    for (const Setting& setting : request_.settings) setting.parameter->set(from_, setting.value);
    for (const VariedAxis& axis : request_.axes) dials_.emplace_back(axis, from_);
  }

  Tuning run() {
    tuning_.before = run_point(0, {}, tuning_.training, false);
    tuning_.preset_before = from_;
    for (size_t dial = 0; dial < dials_.size() && !request_.ladder.empty(); ++dial) {
      dials_[dial].set_effort(
          tuning_.directions.emplace_back(measure_direction(dials_, dial, request_.ladder, side_test())).sign);
    }
    for (const std::string& file : preset_file_names(request_)) add_tier(file);
    if (tuning_.held_out.empty())
      warn("no scenario is held out, so nothing shows whether the result carries over to others");
    if (request_.seeds > 1 && !random_) warn(idle_seeds_warning(request_.seeds));
    warn_of_own_settings();
    return std::move(tuning_);
  }

 private:
  void warn(std::string text) { tuning_.warnings.push_back(std::move(text)); }

  PointResult run_point(size_t number, const std::vector<Setting>& settings, std::span<const size_t> scenarios,
                        bool rows) {
    PointResult result;
    PointBatch batch{number, number + 1, [&](size_t /*point*/) { return ParameterSet{settings}; }, scenarios,
                     tuning_.measures};
    if (rows) batch.on_rows = hooks_.on_rows;
    batch.on_point = [&](PointResult point) { result = std::move(point); };
    batch.shared = &shared_runs_;
    run_points(plan_, workers_, batch);
    random_ = random_ || result.random;
    return result;
  }

  /// For tries that inform the tuning, but are none of its evaluations.
  Evaluate side_test() {
    return [this](const std::vector<Setting>& settings) {
      return mapped(run_point(0, settings, tuning_.training, false).measured, &Estimate::value);
    };
  }

  void add_tier(const std::string& file) {
    const size_t rung = tuning_.tiers.size();
    const auto most = static_cast<size_t>(request_.evaluations);
    Tier tier{from_.name + (request_.ladder.empty() ? " tuned" : fmt::format(" tier {}", rung + 1)), file,
              request_.targets};
    if (!request_.ladder.empty()) tier.targets.insert(tier.targets.begin(), request_.ladder[rung]);
    std::vector<PointResult> results;
    const Evaluate evaluate = [&](const std::vector<Setting>& settings) {
      PointResult& result = results.emplace_back(run_point(evaluations_++, settings, tuning_.training, true));
      if (hooks_.on_evaluation) hooks_.on_evaluation(result);
      if (hooks_.on_progress)
        hooks_.on_progress(rung * most + results.size(), std::max<size_t>(1, request_.ladder.size()) * most);
      result.by_scenario.clear();
      return mapped(result.measured, &Estimate::value);
    };
    const bool fits = fits_the_game(request_);
    tier.optimum = fits ? fit(tier, evaluate) : optimise(dials_, tier.targets, most, request_.seed, evaluate);
    const Trial& chosen = tier.optimum.trial;
    tier.training = results[chosen.number];
    if (!tier.training.error.empty())
      throw InputError({}, "no values that were tried make a valid preset with a result: " + tier.training.error);
    if (!tuning_.held_out.empty())
      tier.held_out = run_point(tier.training.point, chosen.settings, tuning_.held_out, true);
    Preset tuned = from_;
    for (const Setting& setting : chosen.settings) setting.parameter->set(tuned, setting.value);
    note_changes(tuned, tier);
    for (size_t index = 0; index < tier.targets.size(); ++index) {
      tier.results.push_back({tier.targets[index], tier.training.measured[index],
                              tier.held_out ? tier.held_out->measured[index] : Estimate(),
                              static_cast<double>(tuning_.training.size()),
                              static_cast<double>(tuning_.held_out.size())});
    }
    if (!tier.reached()) tier.binds = find_binds(tier, results);
    warn_of_held_out(tier);
    // A good fit is meant to be sharp.
    if (!fits) {
      for (const std::string& cliff : find_cliffs(chosen.settings, tier.targets, tier.training.measured, side_test()))
        warn(fmt::format("{} sits on a cliff: {}", tier.name, cliff));
    }
    warn_of_new_switch_offs(tier, tuned);
    if (const auto text = stranded_warning(tier.training.rates)) warn(fmt::format("with {}, {}", tier.name, *text));
    for (size_t dial = 0; dial < dials_.size(); ++dial) dials_[dial].keep_effort_of(chosen.position[dial]);
    tuning_.tiers.push_back(std::move(tier));
  }

  Optimum fit(const Tier& tier, const Evaluate& evaluate) {
    const Fit found =
        fit_to_game(dials_, tier.targets, static_cast<size_t>(request_.evaluations), request_.seed, evaluate);
    for (const size_t dial : found.loose) {
      warn(fmt::format("what was observed does not tell {}: other values match the game just as well",
                       dials_[dial].axis().name()));
    }
    return found.optimum;
  }

  void note_changes(const Preset& tuned, Tier& tier) const {
    for (const Parameter& parameter : parameters()) {
      PresetChange change{&parameter, parameter.get(tuning_.start.preset), parameter.get(tuned)};
      // A key that was tuned back from `--set` to the start's value is a change too.
      const bool changed = change.from != change.to || change.to != parameter.get(from_);
      // One that follows another key changes with it, unless it is given a value of its own.
      const auto is_given = [&](const Preset& preset) {
        return parameter.is_given == nullptr || parameter.is_given(preset);
      };
      const bool is_change = is_given(tuned) && (changed || !is_given(tuning_.start.preset));
      if (is_change) tier.changes.push_back(change);
      if (is_change || contains(plan_.design.keys(), &parameter) ||
          contains(request_.settings, &parameter, &Setting::parameter))
        tier.named.push_back(change);
    }
  }

  std::vector<std::string> find_binds(const Tier& tier, std::span<const PointResult> results) const {
    std::vector<std::string> binds;
    for (size_t index = 0; index < tier.targets.size(); ++index) {
      if (tier.targets[index].contains(tier.training.measured[index].value)) continue;
      std::vector<double> seen;
      for (const PointResult& result : results) {
        if (result.measured[index].value) seen.push_back(round_for_output(*result.measured[index].value));
      }
      const std::string& name = tier.targets[index].measure.name;
      binds.push_back(seen.empty() ? fmt::format("no run gave a {}", name)
                                   : fmt::format("{} ran from {} to {} over the {}", name, std::ranges::min(seen),
                                                 std::ranges::max(seen), counted(results.size(), "evaluation")));
    }
    for (size_t index = 0; index < dials_.size(); ++index) {
      const Dial& dial = dials_[index];
      const double position = tier.optimum.trial.position[index];
      if (position == 0 || position == 1) {
        binds.push_back(
            fmt::format("{} is at the {} of its range", dial.axis().name(), position == 0 ? "bottom" : "top"));
      } else if (position == dial.reach().min || position == dial.reach().max) {
        binds.push_back(fmt::format("{} may give no less effort than in the tier below", dial.axis().name()));
      }
    }
    for (const PointResult::Mask& mask : tier.training.masks)
      binds.push_back(fmt::format("{} is masked by {}", mask.key, mask.limit_key));
    if (std::string limit = commonest_limit(tier.training.stop_reasons); !limit.empty())
      binds.push_back(std::move(limit));
    return binds;
  }

  void warn_of_held_out(const Tier& tier) {
    for (size_t index = 0; index < tier.targets.size() && tier.held_out && tier.reached(); ++index) {
      const Target& target = tier.targets[index];
      if (target.contains(tier.held_out->measured[index].value)) continue;
      warn(fmt::format("{}, the {} of {} is {}, outside the band ({}), so it {}", kHeldOutWarningStart,
                       target.measure.name, tier.name, format_estimate(tier.held_out->measured[index]),
                       target.band_text(), verdict_words(tier.results[index].verdict())));
    }
  }

  /// A target can be met by breaking the enemy.
  void warn_of_new_switch_offs(const Tier& tier, const Preset& tuned) {
    const auto is_tuned = [&](std::string_view key) { return contains(plan_.design.keys(), key, &Parameter::key); };
    for (const SwitchOff& each : find_switch_offs(tuned, plan_.suite.front().scenario.clock, Duty::Guard)) {
      if (std::ranges::any_of(each.keys, is_tuned)) warn(fmt::format("in {}, {}", tier.name, each.text));
    }
  }

  /// An enemy's own `set` lies under `--set` and `--vary`, but over a preset file.
  void warn_of_own_settings() {
    std::set<const Parameter*> tuned(plan_.design.keys().begin(), plan_.design.keys().end());
    for (const Setting& setting : request_.settings) tuned.insert(setting.parameter);
    for (const RunSpec& run : plan_.presets.front().runs) {
      for (const size_t enemy : run.chosen) {
        for (const Setting& setting : run.file->presets[enemy].set) {
          if (tuned.erase(setting.parameter) == 0) continue;
          warn(fmt::format("an enemy of {} sets {} itself; the tuning overrode that, but the written preset will not",
                           in_quotes(run.file->id), setting.parameter->key));
        }
      }
    }
  }

  const StudyPlan& plan_;
  const StudyRequest& request_;
  Workers& workers_;
  SharedRuns shared_runs_{plan_};
  const TuningHooks& hooks_;
  /// The start with `--set`.
  Preset from_;
  std::vector<Dial> dials_;
  Tuning tuning_;
  size_t evaluations_ = 0;
  bool random_ = false;
};

}  // namespace

std::optional<TuningStart> find_start(const StudyPlan& plan, Loader& loader, Diagnostics& diagnostics) {
  const bool own = plan.request.presets.empty();
  const std::vector<RunSpec>& runs = plan.presets.front().runs;
  // The plan has refused a choice that fits no enemy.
  const RunSpec& first = *std::ranges::find_if(runs, [](const RunSpec& run) { return !run.chosen.empty(); });
  const std::string reference =
      own ? first.file->presets[first.chosen.front()].reference : plan.request.presets.front().reference;
  const PresetDraft* draft = loader.preset(reference, {}, {}, diagnostics);
  if (draft == nullptr) return std::nullopt;
  const std::uint64_t fingerprint = fingerprint_of(draft->values);
  for (const RunSpec& run : runs) {
    for (const size_t enemy : run.chosen) {
      const Preset& preset = run.file->presets[enemy].base.values;
      if (!own || fingerprint_of(preset) == fingerprint) continue;
      diagnostics.error(SourceLocation::of_file(run.file->path),
                        "an enemy here has the preset {}, and another has {}; name the enemies to tune with "
                        "--enemies, or give them all one preset with --preset",
                        in_quotes(preset.name), in_quotes(draft->values.name));
      return std::nullopt;
    }
  }
  return TuningStart{reference, draft->values};
}

std::vector<Measure> measures_of(const StudyRequest& request) {
  std::vector<Measure> measures;
  if (!request.ladder.empty()) measures.push_back(request.ladder.front().measure);
  for (const Target& target : request.targets) measures.push_back(target.measure);
  if (fits_the_game(request)) measures.push_back(*std::ranges::find(mean_measures(), "mismatch", &Measure::name));
  return measures;
}

std::vector<std::string> preset_file_names(const StudyRequest& request) {
  if (request.ladder.empty()) return {"preset.yaml"};
  std::vector<std::string> names;
  for (size_t tier = 1; tier <= request.ladder.size(); ++tier) names.push_back(fmt::format("preset-{}.yaml", tier));
  return names;
}

Tuning tune(const StudyPlan& plan, const TuningStart& start, Workers& workers, const TuningHooks& hooks) {
  return Tuner(plan, start, workers, hooks).run();
}

}  // namespace lastseen
