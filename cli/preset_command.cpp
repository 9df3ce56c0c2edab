#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/preset_limits.h"
#include "io/preset/switch_offs.h"
#include "io/scenario/result_json.h"
#include "io/text/table.h"
#include "io/text/text.h"
#include "session.h"

namespace lastseen::cli {
namespace {

std::string notes_on(const Parameter& parameter, const PresetDraft& preset) {
  std::vector<std::string> notes;
  if (preset.setting_of(parameter.key) == nullptr)
    notes.push_back(parameter.follows.empty() ? "default" : fmt::format("as {}", parameter.follows));
  const std::vector<Masking> maskings = find_maskings(preset.values);
  if (const auto masking = std::ranges::find(maskings, parameter.key, &Masking::key); masking != maskings.end()) {
    notes.push_back(
        fmt::format("{} by {}: {}", masking->clamped ? "clamped" : "masked", masking->limit_key,
                    masking->acts_as ? "acts as " + format_number(round_for_output(*masking->acts_as)) : "no effect"));
  }
  return join(notes, "; ");
}

std::string preset_table(const std::vector<PresetDraft>& presets) {
  const bool compares = presets.size() == 2;
  std::vector<std::string> header{"key"};
  for (const PresetDraft& preset : presets) header.push_back(preset.values.name);
  header.emplace_back("notes");
  TextTable table(header);
  for (const Parameter& parameter : parameters()) {
    std::vector<std::string> row{std::string(parameter.key)};
    for (const PresetDraft& preset : presets) row.push_back(format_value(parameter.get(preset.values)));
    std::vector<std::string> notes;
    if (compares && row[1] != row[2]) notes.emplace_back("differs");
    const bool alike = notes_on(parameter, presets.front()) == notes_on(parameter, presets.back());
    for (const PresetDraft& preset : std::span(presets).first(alike ? 1 : 2)) {
      const std::string note = notes_on(parameter, preset);
      if (!note.empty()) notes.push_back(alike ? note : fmt::format("{}: {}", preset.values.name, note));
    }
    row.push_back(join(notes, "; "));
    table.add(row);
  }
  return table.text();
}

std::string reference_table() {
  std::string text = "| Key | Unit | Default | Allowed | Meaning | Harder |\n|---|---|---|---|---|---|\n";
  for (const Parameter& parameter : parameters()) {
    text += fmt::format("| `{}` | {} | {} | {} | {} | {} |\n", parameter.key, parameter.unit(),
                        format_default(parameter), format_allowed(parameter), parameter.help,
                        parameter.has(Parameter::kHarder)   ? "higher"
                        : parameter.has(Parameter::kEasier) ? "lower"
                                                            : "");
  }
  return text;
}

ExitCode show_presets(Session& session) {
  if (session.arguments.has("--keys")) {
    if (session.arguments.has("--json"))
      throw InputError({}, "--keys prints Markdown; 'lastseen schema preset' has the keys as JSON");
    print(reference_table());
    return kDone;
  }
  if (!session.arguments.has("NAME")) throw InputError({}, "name a preset: a file, weak, ordinary or persistent");
  const Overrides overrides =
      read_overrides({}, session.arguments.all("--set"), {}, session.loader, session.diagnostics);
  std::vector<PresetDraft> drafts;
  std::vector<Preset> presets;
  for (const char* argument : {"NAME", "OTHER"}) {
    const std::optional<std::string> name = session.arguments.one(argument);
    const PresetDraft* loaded = name ? session.loader.preset(*name, {}, {}, session.diagnostics) : nullptr;
    if (loaded == nullptr) continue;
    PresetDraft& draft = drafts.emplace_back(*loaded);
    draft.apply(overrides.settings);
    draft.check(session.diagnostics);
    warn_of(find_switch_offs(draft.values, {}, Duty::Guard), draft, session.diagnostics);
    warn_of_masked_keys(draft, session.diagnostics);
    presets.push_back(draft.values);
  }
  session.stop_if_failed();
  print(session.arguments.has("--json") ? presets_json_text(presets) : preset_table(drafts));
  return kDone;
}

}  // namespace

Command preset_command() {
  return {"preset",
          "Show every value of a preset, or two presets side by side",
          "lastseen preset ordinary persistent",
          {{"NAME", Optional, "", "A preset file, or weak, ordinary or persistent"},
           {"OTHER", Optional, "", "A preset to compare it with"},
           set_option(),
           {"--keys", Flag, "", "List every key with its unit, default, range and meaning, as Markdown"},
           json_option()},
          show_presets};
}

}  // namespace lastseen::cli
