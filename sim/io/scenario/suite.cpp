#include "io/scenario/suite.h"

#include <fmt/format.h>

#include "io/text/text.h"

namespace lastseen {
namespace {

namespace fs = std::filesystem;

std::string id_from(fs::path path) { return printable(path.replace_extension().generic_string()); }

void add_folder(const fs::path& folder, std::vector<FoundFile>& found) {
  const auto first = std::ssize(found);
  for (auto entry = fs::recursive_directory_iterator(folder); entry != fs::recursive_directory_iterator(); ++entry) {
    const std::string extension = lower_case(entry->path().extension().string());
    if (entry->path().filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if ((extension == ".yaml" || extension == ".yml") && !entry->is_directory() &&
               !entry->path().string().ends_with(kBaselineEnding)) {
      found.push_back({entry->path(), id_from(entry->path().lexically_relative(folder)), true});
    }
  }
  std::ranges::sort(found.begin() + first, found.end(), {},
                    [](const FoundFile& file) { return file.path.generic_string(); });
}

std::vector<FoundFile> only(std::vector<FoundFile> found, std::span<const std::string> ids, Diagnostics& diagnostics) {
  if (ids.empty()) return found;
  const auto known = mapped(found, [](const FoundFile& file) { return std::string_view(file.id); });
  for (const std::string& id : ids) {
    if (!contains(known, id)) diagnostics.error({}, "no scenario has the id {}{}", in_quotes(id), suggest(id, known));
  }
  std::erase_if(found, [&](const FoundFile& file) { return !contains(ids, file.id); });
  return found;
}

}  // namespace

FileKind kind_of(const Node& root) {
  const auto has_any = [&](std::initializer_list<std::string_view> keys) {
    return std::ranges::any_of(keys, [&](std::string_view key) { return root.find(key) != nullptr; });
  };
  if (has_any({"level", "players", "events", "expect"})) return FileKind::Scenario;
  if (has_any({"scenarios", "vary", "target", "targets", "samples", "seeds", "points", "ladder"}))
    return FileKind::Study;
  if (has_any({"enemies"})) return FileKind::Scenario;
  if (has_any({"mesh", "grid", "boxes", "doors", "volumes", "areas", "links"})) return FileKind::Level;
  const bool has_settings = root.is_mapping() && std::ranges::any_of(root.items, [](const Node& item) {
                              return std::ranges::any_of(parameters(), [&](const Parameter& each) {
                                return each.group() == item.key || each.key == item.key;
                              });
                            });
  return has_settings || has_any({"extends", "name"}) ? FileKind::Preset : FileKind::Scenario;
}

std::vector<FoundFile> find_files(std::span<const std::string> arguments, Diagnostics& diagnostics) {
  std::vector<FoundFile> found;
  for (const std::string& argument : arguments) {
    try {
      if (fs::is_directory(argument)) {
        add_folder(argument, found);
      } else if (fs::exists(argument)) {
        found.push_back({argument, id_from(fs::path(argument).filename())});
      } else {
        diagnostics.error(SourceLocation(argument), "no such file or folder");
      }
    } catch (const fs::filesystem_error& error) {
      diagnostics.error(SourceLocation(argument), "cannot read: " + error.code().message());
    }
  }
  return found;
}

void claim_scenario_id(const FoundFile& found, std::map<std::string, fs::path>& paths_by_id, Diagnostics& diagnostics) {
  if (const auto [first, is_new] = paths_by_id.emplace(found.id, found.path); !is_new) {
    diagnostics.error(SourceLocation::of_file(found.path), "the scenario id {} is also that of {}", in_quotes(found.id),
                      in_quotes(first->second.generic_string()));
  }
}

std::vector<SuiteEntry> load_suite_entries(std::span<const std::string> arguments, Loader& loader,
                                           Diagnostics& diagnostics, std::span<const std::string> only_ids) {
  const size_t errors_before = diagnostics.error_count();
  std::vector<SuiteEntry> entries;
  std::map<std::string, fs::path> paths_by_id;
  for (const FoundFile& found : only(find_files(arguments, diagnostics), only_ids, diagnostics)) {
    SuiteEntry entry{{found.id, found.path}};
    loader.note_read(found.path);
    const std::optional<Node> root = read_yaml(found.path, SourceLocation::of_file(found.path), entry.diagnostics);
    const FileKind kind = root ? kind_of(*root) : FileKind::Scenario;
    if (kind != FileKind::Scenario && found.in_folder) continue;
    if (kind != FileKind::Scenario) {
      entry.diagnostics.error(root->place, "this looks like a {}; a scenario has 'level' and 'enemies'", name_of(kind));
    } else if (root) {
      entry.file = read_scenario(*root, found.path, found.id, loader, entry.diagnostics);
    }
    entry.file.valid = !entry.diagnostics.failed();
    claim_scenario_id(found, paths_by_id, diagnostics);
    entries.push_back(std::move(entry));
  }
  if (entries.empty() && diagnostics.error_count() == errors_before) {
    diagnostics.error(SourceLocation(join(arguments, " ")), "no scenario found; scenarios are .yaml or .yml files");
  }
  return entries;
}

std::vector<ScenarioFile> load_suite(std::span<const std::string> arguments, Loader& loader, Diagnostics& diagnostics) {
  std::vector<ScenarioFile> suite;
  for (SuiteEntry& entry : load_suite_entries(arguments, loader, diagnostics)) {
    diagnostics.merge(entry.diagnostics);
    suite.push_back(std::move(entry.file));
  }
  return suite;
}

}  // namespace lastseen
