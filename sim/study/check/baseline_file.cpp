#include <fmt/format.h>

#include "core/lists.h"
#include "io/files/input_file.h"
#include "io/files/output_kinds.h"
#include "io/scenario/suite.h"
#include "io/text/text.h"
#include "io/yaml/syntax.h"
#include "study/check/baseline.h"

namespace lastseen {
namespace {

namespace fs = std::filesystem;

constexpr Range kAnyCount{0, 2e9};

void add_mapping(std::string& text, std::string_view indent, std::string_view key, const NamedTexts& entries) {
  if (entries.empty()) return;
  text += fmt::format("{}{}:\n", indent, key);
  const std::string gap = fmt::format("\n{}  ", indent);
  for (const auto& [name, value] : entries) text += fmt::format("{}  {} {}\n", indent, yaml_key(name, gap), value);
}

void add_run(std::string& text, const RunRecord& run) {
  text += fmt::format("  - preset: {}\n    behaviour_version: {}\n", yaml_string(run.preset), run.behaviour_version);
  if (!run.seed.empty()) text += fmt::format("    seed: {}\n", yaml_string(run.seed));
  text += fmt::format("    scenario_hash: {}\n    level_hash: {}\n    settings:\n", yaml_string(run.scenario_hash),
                      yaml_string(run.level_hash));
  for (const SharedSettings& group : run.settings) {
    text += fmt::format("      - enemies: [{}]\n", join(mapped(group.enemies, yaml_string), ", "));
    add_mapping(text, "        ", "values", group.values);
  }
  add_mapping(text, "    ", "metrics", run.metrics);
  add_mapping(text, "    ", "players", run.players);
  text +=
      fmt::format("    digest: {}\n    decisions:{}\n", yaml_string(run.digest), run.decisions.empty() ? " []" : "");
  for (const std::string& decision : run.decisions) text += fmt::format("      - {}\n", yaml_string(decision));
  if (run.more_decisions > 0) text += fmt::format("    more_decisions: {}\n", run.more_decisions);
}

/// As `metric_text` spells it, if it is a metric's value; in any case YAML on one line.
std::string value_text(const Node& node) {
  if (!node.is_scalar()) return flow_text(node);
  if (const std::optional<double> number = parse_number(node.text)) return format_number(*number + 0.0);
  return yaml_string(node.text);
}

/// As against `Fields`, it lets unknown keys be.
struct RunReader {
  const Values& values;

  const Node* required(const Node& mapping, std::string_view key) const {
    const Node* node = mapping.find(key);
    if (node == nullptr) values.error(mapping.place, fmt::format("the baseline lacks {} here", in_quotes(key)));
    return node;
  }

  RunRecord run(const Node& node) const {
    if (!node.is_mapping()) {
      values.refuse(node, "a list of mappings");
      return {};
    }
    RunRecord run{text(required(node, "preset")),
                  values.integer(required(node, "behaviour_version"), kAnyCount).value_or(0), text(node.find("seed")),
                  text(required(node, "scenario_hash")), text(required(node, "level_hash"))};
    for (const Node& group : values.list(required(node, "settings")))
      run.settings.push_back({texts(required(group, "enemies")), settings(group.find("values"))});
    const Node* metrics = required(node, "metrics");
    run.metrics = named_texts(metrics);
    // Without this, a file that was cut short or emptied would agree with any run.
    if (metrics != nullptr) required(*metrics, "outcome");
    run.players = named_texts(node.find("players"));
    run.digest = text(required(node, "digest"));
    run.decisions = texts(required(node, "decisions"));
    run.more_decisions = values.integer(node.find("more_decisions"), kAnyCount).value_or(0);
    return run;
  }

  std::string text(const Node* node) const { return values.text(node).value_or(""); }

  std::vector<std::string> texts(const Node* node) const {
    return mapped(values.list(node), [&](const Node& item) { return text(&item); });
  }

  std::span<const Node> entries(const Node* node) const {
    if (node == nullptr || node->is_null()) return {};
    if (node->is_mapping()) return node->items;
    values.refuse(*node, "a mapping");
    return {};
  }

  NamedTexts named_texts(const Node* node) const {
    return mapped(entries(node), [](const Node& item) { return std::pair(item.key, value_text(item)); });
  }

  /// In this release's spelling, where it knows the key and allows the value.
  NamedTexts settings(const Node* node) const {
    NamedTexts all;
    for (const Node& item : entries(node)) {
      Diagnostics ignored;
      const Parameter* parameter = find_parameter(item.key);
      const auto value = parameter != nullptr ? read_parameter_value(*parameter, item, Values(ignored)) : std::nullopt;
      all.emplace_back(item.key, value ? format_value(*value) : value_text(item));
    }
    return all;
  }
};

}  // namespace

const std::string* find_text(const NamedTexts& texts, std::string_view name) {
  const auto found = std::ranges::find(texts, name, &NamedTexts::value_type::first);
  return found == texts.end() ? nullptr : &found->second;
}

std::string baseline_text(Baseline baseline) {
  std::ranges::sort(baseline, {}, &RunRecord::preset);
  std::string text = fmt::format("{}\nformat: {}\nruns:\n", output::kBaseline.start, kFormatVersion);
  for (const RunRecord& run : baseline) add_run(text, run);
  return text;
}

std::optional<Baseline> parse_baseline(const std::string& text, const SourceLocation& source,
                                       Diagnostics& diagnostics) {
  if (const size_t marker = text.find("\n<<<<<<< "); marker != std::string::npos) {
    const auto line = std::ranges::count(std::string_view(text).substr(0, marker), '\n') + 2;
    diagnostics.error(source.at(static_cast<int>(line), 1),
                      "the baseline holds a merge conflict; --accept replaces it");
    return std::nullopt;
  }
  const size_t errors_before = diagnostics.error_count();
  const std::optional<Node> root = parse_yaml(text, source, diagnostics);
  if (!root) return std::nullopt;
  const Values values(diagnostics);
  const RunReader reader{values};
  check_format(reader.required(*root, "format"), values);
  if (diagnostics.error_count() > errors_before) return std::nullopt;
  Baseline baseline;
  std::set<std::string> presets;
  for (const Node& node : values.list(reader.required(*root, "runs"))) {
    const std::string& preset = baseline.emplace_back(reader.run(node)).preset;
    if (!preset.empty() && !presets.insert(preset).second)
      values.error(node.place, fmt::format("the baseline has the preset {} twice", in_quotes(preset)));
  }
  if (diagnostics.error_count() > errors_before) return std::nullopt;
  std::ranges::sort(baseline, {}, &RunRecord::preset);
  return baseline;
}

bool is_of_newer_format(const std::string& text) {
  Diagnostics ignored;
  const std::optional<Node> root = parse_yaml(text, {}, ignored);
  const Node* format = root ? root->find("format") : nullptr;
  return format != nullptr && parse_number(format->text) > kFormatVersion;
}

fs::path baseline_path(const fs::path& folder, const std::string& scenario_id) {
  return folder / (scenario_id + std::string(kBaselineEnding));
}

std::optional<std::string> read_baseline_text(const fs::path& path) {
  constexpr size_t kLargestBaseline = size_t{64} << 20U;
  if (std::error_code error; !fs::exists(path, error)) return std::nullopt;
  return read_text(path, SourceLocation::of_file(path), kLargestBaseline);
}

std::vector<std::string> baseline_ids(const fs::path& folder) {
  std::vector<std::string> ids;
  try {
    if (!fs::exists(folder)) return ids;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
      const std::string name = entry.path().lexically_relative(folder).generic_string();
      if (name.ends_with(kBaselineEnding) && !entry.is_directory())
        ids.push_back(name.substr(0, name.size() - kBaselineEnding.size()));
    }
  } catch (const fs::filesystem_error& error) {
    throw InputError(SourceLocation::of_file(folder), "cannot read: " + error.code().message());
  }
  std::ranges::sort(ids);
  return ids;
}

}  // namespace lastseen
