#include "study/calibrate/fitted_scenario.h"

#include "core/rounding.h"
#include "io/files/output_kinds.h"
#include "io/text/hash.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

Key<double> unless_zero(double value) { return value == 0 ? Key<double>() : Key(value); }

/// To a centimetre, whatever the frame's unit.
Position fitted_position(Vec3 at, Frame frame) { return typed_position(at, frame, 100); }

void write_routine(const Post& post, const Post& typed, Frame frame, EnemySpec& spec) {
  const auto yaw = [&](double native_deg) { return round_to_parts(yaw_from_native(frame, native_deg), 10); };
  drop_routine(spec);
  const bool moves = post.at != typed.at || !spec.at.given();
  if (moves) spec.at = fitted_position(post.at, frame);
  if (moves || post.yaw_deg != typed.yaw_deg || post.pan || typed.pan) {
    // A marker or look_at gave the pitch too.
    if (post.pitch_deg && (moves || spec.look_at.given())) spec.pitch_deg = round_to_parts(*post.pitch_deg, 100);
    spec.look_at = {};
    spec.yaw_deg = post.pan ? Key<double>() : Key(yaw(post.yaw_deg));
  }
  if (post.pan) {
    const double turn = wrap_deg(yaw(90) - yaw(0)) / 90;
    PanSpec& pan = spec.pan.edit() = {{},
                                      yaw(post.yaw_deg),
                                      round_to_parts(yaw(post.yaw_deg) + turn * post.pan->sweep_deg, 10),
                                      post.pan->speed_dps,
                                      unless_zero(post.pan->wait_s)};
    if (post.pan->easing != Easing::Linear) pan.easing = post.pan->easing;
    if (!post.pan->turns_back) pan.turns_back = false;
  }
  for (const PatrolPoint& point : post.patrol) {
    spec.patrol.edit().emplace_back(PatrolPointSpec{{},
                                                    fitted_position(point.at, frame),
                                                    unless_zero(point.wait_s),
                                                    point.yaw_deg ? Key(yaw(*point.yaw_deg)) : Key<double>(),
                                                    point.speed_mps,
                                                    point.turn_dps,
                                                    point.once ? Key(true) : Key<bool>()});
  }
  spec.start_wait_s = unless_zero(post.start_wait_s);
  spec.phase_s = unless_zero(post.phase_s);
}

/// Its rows go by a number, so that no name has to survive a spreadsheet.
void write_recording(const RecordedWalk& walk, size_t number, Frame frame, EnemySpec& spec, std::string& log) {
  drop_routine(spec);
  spec.at = spec.look_at = {};
  spec.yaw_deg = spec.pitch_deg = {};
  RecordingSpec& recording = spec.recording.edit() = {.yaw_unit = YawUnit::Degrees};
  recording.select.edit().emplace_back("who", std::vector<Key<std::string>>{std::to_string(number)});
  for (const RecordedWalk::Pose& pose : walk.poses) {
    const Vec3 at = typed_position(pose.at, frame, 1000).typed;
    log += fmt::format("{},{},{},{},{},{}\n", output_figure(pose.t), number, format_number(at.x), format_number(at.y),
                       format_number(at.z), format_number(round_to_parts(yaw_from_native(frame, pose.yaw_deg), 100)));
  }
}

void write_settings(const EnemyPreset& own, const Preset& typed, const Preset& fitted, EnemySpec& spec,
                    std::vector<FittedChange>& changes) {
  const std::vector<Masking> maskings = find_maskings(fitted);
  std::vector<Setting> settings;
  for (const Parameter& parameter : parameters()) {
    const ParameterValue value = parameter.get(fitted);
    const bool follows = parameter.is_given != nullptr && !parameter.is_given(fitted);
    const bool changed =
        !follows && (value != parameter.get(typed) || (parameter.is_given != nullptr && !parameter.is_given(typed)));
    if (changed) changes.push_back({std::string(parameter.key), parameter.get(typed), value});
    const bool is_idle =
        std::ranges::any_of(maskings, [&](const Masking& each) { return each.key == parameter.key && !each.acts_as; });
    if (changed || (contains(own.set, &parameter, &Setting::parameter) && !is_idle && !follows))
      settings.push_back({&parameter, value});
  }
  if (!changes.empty()) spec.set = settings_yaml(settings);
}

void add_changes_of_keys(const Node& typed, const Node& fitted, std::vector<FittedChange>& changes) {
  const auto value_of = [](const Node* node) -> ParameterValue {
    if (node == nullptr) return std::string();
    if (node->key == "patrol" && node->is_list() && node->items.size() > 1) return counted(node->items.size(), "point");
    const std::optional<double> number = node->is_scalar() ? parse_number(node->text) : std::nullopt;
    return number ? ParameterValue(*number) : flow_text(*node);
  };
  std::vector<FittedChange> own;
  for (const char* key : {"at", "yaw_deg", "pitch_deg", "look_at", "pan", "patrol", "patrol_order", "patrol_start",
                          "start_wait_s", "phase_s", "recording"}) {
    const Node* from = typed.find(key);
    const Node* to = fitted.find(key);
    if (from != to && (from == nullptr || to == nullptr || flow_text(*from) != flow_text(*to)))
      own.push_back({key, value_of(from), value_of(to)});
  }
  changes.insert(changes.begin(), own.begin(), own.end());
}

}  // namespace

FittedScenario fitted_scenario(ScenarioSpec spec, const RunSpec& run, const Calibration& calibration,
                               const std::string& stem) {
  const ScenarioFile& file = *run.file;
  const Node typed_yaml = spec_yaml(spec);
  const std::vector<Key<EnemySpec>> entries = std::exchange(spec.enemies.edit(), {});
  FittedScenario fitted{.changes = std::vector<std::vector<FittedChange>>(run.presets.size())};
  for (size_t index = 0; index < run.presets.size(); ++index) {
    const EnemyCalibration& enemy = calibration.enemies[index];
    const EnemySetup& typed = file.scenario.enemies[index];
    EnemySpec& entry = spec.enemies.edit().emplace_back(entries[file.presets[index].entry]).edit();
    // One entry may have stood for several.
    const bool was_split = entry.recording->split_by.given();
    if (was_split || entries.size() != run.presets.size()) entry.id = typed.id;
    Preset preset = enemy.preset;
    if (enemy.post.recorded && (!enemy.keeps_routine || was_split)) {
      write_recording(*enemy.post.recorded, index + 1, file.frame, entry, fitted.log_text);
      if (!preset.perception.pitch_deg) preset.perception.pitch_deg = typed.post.pitch_deg;
    } else if (!enemy.keeps_routine) {
      write_routine(enemy.post, typed.post, file.frame, entry);
    }
    write_settings(file.presets[index], run.presets[index], preset, entry, fitted.changes[index]);
  }
  fitted.log_name = fmt::format("{}-{}.csv", stem, digest_text(hash_bytes(fitted.log_text)).substr(0, 6));
  for (Key<EnemySpec>& entry : spec.enemies.edit()) {
    if (entry->recording && !entry->recording->file) entry.edit().recording.edit().file = fitted.log_name;
  }
  const Node fitted_yaml = spec_yaml(spec);
  for (size_t index = 0; index < run.presets.size(); ++index)
    add_changes_of_keys(typed_yaml.find("enemies")->items[file.presets[index].entry],
                        fitted_yaml.find("enemies")->items[index], fitted.changes[index]);
  fitted.text = fmt::format("{}\n{}", output::kFittedScenario.start, spec_text(spec));
  if (!fitted.log_text.empty())
    fitted.log_text.insert(0, fmt::format("{}\nt,who,x,y,z,yaw\n", output::kFittedLog.start));
  return fitted;
}

}  // namespace lastseen
