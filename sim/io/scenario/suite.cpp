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

}  // namespace

FileKind kind_of(const Node& root) {
  const auto has_any = [&](std::initializer_list<std::string_view> keys) {
    return std::ranges::any_of(keys, [&](std::string_view key) { return root.find(key) != nullptr; });
  };
  if (has_any({"level", "players", "events", "expect"})) return FileKind::Scenario;
  if (has_any({"scenarios", "vary", "target", "targets", "samples", "seeds", "points", "ladder"}))
    return FileKind::Study;
  if (has_any({"enemies"})) return FileKind::Scenario;
  if (has_any({"mesh", "grid", "boxes", "doors", "movers", "volumes", "areas", "links"})) return FileKind::Level;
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

}  // namespace lastseen
