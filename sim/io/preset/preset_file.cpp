#include "io/preset/preset_file.h"

#include <fmt/format.h>

#include "io/files/embedded_files.h"
#include "io/files/input_file.h"
#include "io/files/output_file.h"
#include "io/text/hash.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

namespace fs = std::filesystem;

struct PresetReader {
  Diagnostics& diagnostics;

  /// The files from the preset asked for to its furthest base.
  std::vector<fs::path> chain;

  std::optional<PresetDraft> load(std::string_view reference, const fs::path& folder, const SourceLocation& named_at) {
    constexpr size_t kLongestChain = 32;
    const std::string shipped_path = fmt::format("presets/{}.yaml", lower_case(reference));
    if (const std::optional<std::string_view> shipped = embedded_file(shipped_path)) {
      PresetDraft draft =
          read(parse_yaml(std::string(*shipped), SourceLocation(shipped_path), diagnostics), shipped_path).value();
      for (Setting& setting : draft.settings) setting.built_in = true;
      return draft;
    }
    const fs::path path = resolve_path(folder, std::string(reference));
    if (std::error_code error; !path.has_extension() && !fs::is_regular_file(path, error)) {
      diagnostics.error(named_at, fmt::format("{} is neither a preset file nor a shipped preset{}",
                                              in_quotes(reference), suggest(reference, kShippedPresets)));
    } else if (std::ranges::any_of(chain, [&](const fs::path& earlier) { return same_file(earlier, path); })) {
      diagnostics.error(named_at, fmt::format("{} extends itself, in a cycle", in_quotes(reference)));
    } else if (chain.size() == kLongestChain) {
      diagnostics.error(named_at, fmt::format("more than {} presets extend one another", kLongestChain));
    } else {
      chain.push_back(path);
      return read(read_yaml(path, named_at, diagnostics), path);
    }
    return std::nullopt;
  }

  std::optional<PresetDraft> read(const std::optional<Node>& root, const fs::path& path) {
    if (!root) return std::nullopt;
    const Values values(diagnostics);
    if (!root->is_mapping()) {
      values.refuse(*root, "a preset, with keys such as name, extends and search");
      return std::nullopt;
    }
    PresetDraft draft;
    const Node* extends = root->find("extends");
    if (const std::optional<std::string> base = values.text(extends)) {
      draft = load(*base, path.parent_path(), extends->place).value_or(PresetDraft{});
    }
    check_format(root->find("format"), values);
    draft.values.name = values.text(root->find("name")).value_or(printable(path.stem().string()));
    draft.apply(read_settings(*root, values, kOwnPresetKeys));
    return draft;
  }
};

}  // namespace

std::optional<PresetDraft> load_preset(std::string_view reference, const fs::path& folder,
                                       const SourceLocation& named_at, Diagnostics& diagnostics,
                                       std::vector<fs::path>& files_read) {
  const size_t errors_before = diagnostics.error_count();
  PresetReader reader{diagnostics};
  std::optional<PresetDraft> draft = reader.load(reference, folder, named_at);
  files_read.insert(files_read.end(), reader.chain.begin(), reader.chain.end());
  if (draft) draft->check(diagnostics);
  return diagnostics.error_count() == errors_before ? draft : std::nullopt;
}

bool is_shipped_preset(std::string_view reference) { return contains(kShippedPresets, lower_case(reference)); }

std::string preset_reference_from(const std::filesystem::path& folder, const std::string& reference) {
  if (is_shipped_preset(reference)) return lower_case(reference);
  const std::string path = path_from(folder, reference);
  return is_shipped_preset(path) ? "./" + path : path;
}

std::uint64_t fingerprint_of(const Preset& preset) {
  std::uint64_t sum = 0;
  for (const Parameter& parameter : parameters()) {
    if (!parameter.is_default(preset))
      sum += hash_bytes(format_value(parameter.get(preset)), hash_bytes(parameter.key));
  }
  return sum;
}

}  // namespace lastseen
