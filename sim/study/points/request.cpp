#include "study/points/request.h"

#include <fmt/format.h>

#include "io/files/input_file.h"
#include "io/preset/preset_file.h"
#include "io/text/text.h"
#include "study/suite/suite_loader.h"

namespace lastseen {
namespace {

namespace fs = std::filesystem;

using LocatedTexts = std::vector<std::pair<std::string, SourceLocation>>;

/// A value as it would follow `KEY=` on the command line.
std::string option_text(const Node& node) {
  if (node.is_scalar()) return node.text;
  const auto item_text = [](const Node& item) { return item.is_scalar() ? item.text : flow_text(item); };
  return node.is_list() ? join(mapped(node.items, item_text), ",") : flow_text(node);
}

/// A mapping's `KEY=VALUES` texts with their places. A mapping within it is a group of keys.
LocatedTexts assignments(const Node& mapping) {
  LocatedTexts texts;
  for (const Node& item : mapping.items) {
    if (!item.is_mapping()) {
      texts.emplace_back(item.key + '=' + option_text(item), item.key_place);
      continue;
    }
    for (const Node& member : item.items)
      texts.emplace_back(item.key + '.' + member.key + '=' + option_text(member), member.key_place);
  }
  return texts;
}

bool share_a_key(const VariedAxis& a, const VariedAxis& b) {
  return std::ranges::find_first_of(a.keys, b.keys, {}, &VariedKey::parameter, &VariedKey::parameter) != a.keys.end();
}

class StudyReader {
 public:
  StudyReader(const fs::path& folder, StudyRequest& request, Diagnostics& diagnostics)
      : folder_(folder), request_(request), diagnostics_(diagnostics), values_(diagnostics) {}

  void read(const Node& root) {
    if (root.is_null()) diagnostics_.error(root.place, "the study file is empty");
    Fields fields(root, request_.kind == StudyKind::Sweep ? "a sweep" : "a tuning", values_);
    check_format(fields.optional("format"), values_);
    fields.optional("description");
    if (const Node* scenarios = fields.optional("scenarios")) {
      request_.scenarios.clear();
      for (const auto& [text, place] : names_in(*scenarios)) request_.scenarios.push_back(path(text));
    }
    if (const auto heists = values_.integer(fields.optional("heists"), {1, kMostGenerated}))
      request_.heists = static_cast<size_t>(*heists);
    if (const Node* presets = fields.optional("preset")) read_presets(*presets);
    if (const Node* set = fields.optional("set")) read_set(*set);
    if (const Node* vary = fields.optional("vary")) read_vary(*vary);
    if (const Node* enemies = fields.optional("enemies")) read_enemies(*enemies);
    if (const Node* seed = fields.optional("seed")) read_seed(*seed);
    request_.seeds = values_.integer(fields.optional("seeds"), {1, kMostSeeds}).value_or(request_.seeds);
    constexpr std::array<std::string_view, 2> kKept{"runs", "summary"};
    if (const auto kept = values_.choice(fields.optional("keep"), kKept)) request_.keep_runs = *kept == 0;
    if (const auto out = values_.text(fields.optional("out"))) request_.out = path(*out);
    request_.kind == StudyKind::Sweep ? read_sweep(fields) : read_tuning(fields);
  }

 private:
  std::string path(const std::string& written) const { return resolve_path(folder_, written).generic_string(); }

  void read_sweep(Fields& fields) {
    if (const auto samples = values_.integer(fields.optional("samples"), {1, kMostSamples}))
      request_.samples = static_cast<size_t>(*samples);
    request_.importance = values_.flag(fields.optional("importance")).value_or(request_.importance);
    const Node* measure = fields.optional("measure");
    if (const auto name = values_.text(measure)) {
      request_.measure = parse_measure(*name, measure->place, diagnostics_).value_or(Measure());
      request_.measure_is_given = true;
    }
    if (const auto points = values_.text(fields.optional("points")))
      request_.points = *points == "-" ? "-" : path(*points);
  }

  void read_tuning(Fields& fields) {
    std::vector<Target> targets;
    for (const auto& [text, place] : texts_of(fields.optional("target"))) {
      std::optional<Target> target = parse_target(text, place, diagnostics_);
      if (!target) continue;
      const auto same = [&](const Target& other) { return other.measure.name == target->measure.name; };
      if (std::ranges::any_of(targets, same)) diagnostics_.error(place, target->measure.name + " has two targets");
      std::erase_if(request_.targets, same);
      targets.push_back(std::move(*target));
    }
    request_.targets.insert(request_.targets.end(), targets.begin(), targets.end());
    if (const Node* ladder = fields.optional("ladder")) {
      const bool named = ladder->is_mapping() && assignments(*ladder).size() == 1;
      request_.ladder =
          parse_ladder(named ? assignments(*ladder).front().first : option_text(*ladder), ladder->place, diagnostics_);
    }
    request_.evaluations =
        values_.integer(fields.optional("evaluations"), {1, kMostEvaluations}).value_or(request_.evaluations);
    request_.holdout = values_.number(fields.optional("holdout"), {0, 0.9}).value_or(request_.holdout);
  }

  void read_presets(const Node& node) {
    request_.presets.clear();
    for (const auto& [text, place] : names_in(node)) {
      const auto [enemy, reference, option] = parse_preset_choice(text, folder_);
      request_.presets.push_back(
          {enemy, is_shipped_preset(reference) ? lower_case(reference) : path(reference), place});
    }
  }

  void read_enemies(const Node& node) {
    request_.enemies = {};
    if (node.is_list() && node.items.empty()) values_.refuse(node, "at least one enemy's id or pattern");
    for (const auto& [text, place] : names_in(node)) request_.enemies.patterns.push_back({text, place});
  }

  /// One text, or a list of them.
  LocatedTexts names_in(const Node& node) const {
    LocatedTexts names;
    for (const Node& item : Values::one_or_more(&node)) {
      if (const std::optional<std::string> text = values_.text(&item)) names.emplace_back(*text, item.place);
    }
    return names;
  }

  void read_set(const Node& node) {
    if (node.is_mapping())
      return (void)std::ranges::move(read_settings(node, values_), std::back_inserter(request_.settings));
    for (const auto& [text, place] : texts_of(&node)) {
      if (auto setting = parse_setting(text, place, diagnostics_)) request_.settings.push_back(std::move(*setting));
    }
  }

  void read_vary(const Node& node) {
    std::vector<VariedAxis> axes;
    for (const auto& [text, place] : texts_of(&node)) {
      std::optional<VariedAxis> axis = parse_axis(text, place, diagnostics_);
      if (!axis) continue;
      const auto overlaps = [&](const VariedAxis& other) { return share_a_key(*axis, other); };
      if (std::ranges::any_of(axes, overlaps)) {
        diagnostics_.error(place, axis->name() + " is varied twice");
        continue;
      }
      std::erase_if(request_.axes, overlaps);
      axes.push_back(std::move(*axis));
    }
    std::ranges::move(axes, std::back_inserter(request_.axes));
  }

  /// From a mapping, one text for each key. From a list, one for each item, in which a mapping's keys go together.
  LocatedTexts texts_of(const Node* node) const {
    if (node == nullptr || node->is_null()) return {};
    if (node->is_mapping()) return assignments(*node);
    LocatedTexts texts;
    for (const Node& item : Values::one_or_more(node)) {
      std::string text = item.text;
      if (item.is_mapping()) {
        for (const auto& [part, place] : assignments(item)) text += (text.empty() ? "" : "+") + part;
      }
      texts.emplace_back(std::move(text), item.place);
    }
    return texts;
  }

  void read_seed(const Node& node) {
    request_.seed_is_given = true;
    if (!read_whole(trimmed(node.text), request_.seed))
      values_.refuse(node, fmt::format("a whole number from 0 to {}", std::numeric_limits<std::uint64_t>::max()));
  }

  const fs::path& folder_;
  StudyRequest& request_;
  Diagnostics& diagnostics_;
  Values values_;
};

void complete_sweep(StudyRequest& request, Diagnostics& diagnostics) {
  constexpr size_t kSamplesForImportance = 256;
  if (!request.points.empty()) {
    if (!request.axes.empty() || request.samples > 0 || request.importance)
      diagnostics.error({}, "--points lists the points itself, so it goes without --vary, --samples and --importance");
    return;
  }
  const auto range = std::ranges::find_if(request.axes, &VariedAxis::is_range);
  if (request.importance) {
    if (request.axes.empty()) diagnostics.error({}, "--importance needs keys to --vary");
    if (request.samples == 0) request.samples = kSamplesForImportance;
  } else if (range != request.axes.end() && request.samples == 0) {
    diagnostics.error(range->place, "a range needs --samples N, or else a step, as in FROM:TO:STEP");
  } else if (range == request.axes.end() && request.samples > 0) {
    diagnostics.error({}, "--samples needs a range to sample, such as --vary search.radius_m=2:10");
  }
}

void complete_tuning(const StudyRequest& request, Diagnostics& diagnostics) {
  if (request.axes.empty()) diagnostics.error({}, "name the keys to tune, such as --vary search.radius_m=2:10");
  if (request.targets.empty() && request.ladder.empty())
    diagnostics.error({}, "name a --target, such as find_rate=0.45:0.55, or a --ladder");
  for (const Target& target : request.targets) {
    if (!request.ladder.empty() && target.measure.name == request.ladder.front().measure.name)
      diagnostics.error({}, target.measure.name + " has both a --target and a --ladder");
  }
  for (const PresetChoice& preset : request.presets) {
    if (!preset.enemy.empty() || &preset != &request.presets.front())
      diagnostics.error(preset.place,
                        "a tuning starts from one preset; name the enemies that it is for with --enemies");
  }
}

}  // namespace

void read_study(const Node& root, const fs::path& folder, StudyRequest& request, Diagnostics& diagnostics) {
  StudyReader(folder, request, diagnostics).read(root);
}

void complete_request(StudyRequest& request, Diagnostics& diagnostics) {
  // An option that could not be read would be reported again here as missing.
  if (diagnostics.failed()) return;
  if (request.scenarios.empty())
    diagnostics.error({}, "name scenario files or folders, here or under 'scenarios' in --study");
  request.kind == StudyKind::Sweep ? complete_sweep(request, diagnostics) : complete_tuning(request, diagnostics);
}

}  // namespace lastseen
