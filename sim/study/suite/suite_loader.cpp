#include "study/suite/suite_loader.h"

#include <fmt/format.h>

#include <numeric>

#include "io/text/text.h"

namespace lastseen {
namespace {

namespace fs = std::filesystem;

struct ChosenFile {
  FoundFile found;
  /// Of its heists; empty for the file itself.
  std::vector<size_t> numbers;
};

/// `NAME#K` as its two parts. Anything else is all name.
std::pair<std::string, std::optional<size_t>> split_heist_name(const std::string& name) {
  const size_t mark = name.rfind('#');
  size_t number = 0;
  if (mark == std::string::npos || !read_whole(std::string_view(name).substr(mark + 1), number))
    return {name, std::nullopt};
  return {name.substr(0, mark), number};
}

/// A scenario's id lacks its file's ending. Empty if there is no such file.
std::string file_named(const std::string& name) {
  for (const char* ending : {"", ".yaml", ".yml"}) {
    if (std::error_code error; fs::is_regular_file(name + ending, error)) return name + ending;
  }
  return {};
}

std::vector<ChosenFile> files_of(const SuiteChoice& choice, Diagnostics& diagnostics) {
  std::vector<size_t> every(choice.heists);
  std::iota(every.begin(), every.end(), 1);
  std::vector<ChosenFile> chosen;
  for (const std::string& argument : choice.arguments) {
    const auto [name, number] = split_heist_name(argument);
    if (std::error_code error; !number || fs::exists(argument, error)) {
      for (FoundFile& found : find_files({&argument, 1}, diagnostics)) chosen.push_back({std::move(found), every});
    } else if (const std::string file = file_named(name); file.empty()) {
      diagnostics.error(SourceLocation(argument),
                        "no such file; name a heist by the path of its scenario, as in heists/museum.yaml#{}", *number);
    } else if (*number == 0 || *number > kMostGenerated) {
      diagnostics.error(SourceLocation(argument), "heists are numbered from 1 to {}", kMostGenerated);
    } else {
      chosen.push_back({find_files({&file, 1}, diagnostics).front(), {*number}});
    }
  }
  return chosen;
}

void keep_only(std::vector<ChosenFile>& chosen, std::span<const std::string> ids, Diagnostics& diagnostics) {
  const auto names = [](const std::string& id, const ChosenFile& file) {
    const auto [name, number] = split_heist_name(id);
    return id == file.found.id || (name == file.found.id && contains(file.numbers, number.value_or(0)));
  };
  const auto known = mapped(chosen, [](const ChosenFile& file) { return std::string_view(file.found.id); });
  for (const std::string& id : ids) {
    if (std::ranges::none_of(chosen, std::bind_front(names, id)))
      diagnostics.error({}, "no scenario has the id {}{}", in_quotes(id), suggest(id, known));
  }
  std::erase_if(chosen, [&](const ChosenFile& file) {
    return std::ranges::none_of(ids, [&](const std::string& id) { return names(id, file); });
  });
  for (ChosenFile& file : chosen) {
    if (contains(ids, file.found.id)) continue;
    std::erase_if(file.numbers,
                  [&](size_t number) { return !contains(ids, fmt::format("{}#{}", file.found.id, number)); });
  }
}

}  // namespace

std::unique_ptr<Generator> ScenarioLoader::generator_for(const Node& root, const fs::path& path, std::uint64_t seed,
                                                         Diagnostics& diagnostics) {
  const size_t errors_before = diagnostics.error_count();
  const Node* named = root.find("level");
  if (named == nullptr) diagnostics.error(root.place, "a scenario needs 'level'");
  const Values values(diagnostics, read_frame(root.find("frame"), diagnostics));
  const auto level = named != nullptr ? loader_.levels().load(*named, path.parent_path(), values) : nullptr;
  if (!level) return nullptr;
  ScenarioTemplate shared = read_template(path, *level, path.parent_path(), values.frame(), true, loader_, diagnostics);
  if (diagnostics.error_count() > errors_before) return nullptr;
  if (!shared.player.at) {
    diagnostics.warn(SourceLocation::of_file(path),
                     "no player has 'at' and goals, so each heist gets a start and a goal of its own");
  }
  const PlayerKind kind = shared.style == Style::Rush    ? PlayerKind::Rush
                          : shared.style == Style::Ghost ? PlayerKind::Ghost
                                                         : PlayerKind::Careful;
  return Generator::make({level, named->place, path, SourceLocation::of_file(path)}, std::move(shared),
                         {.kinds = {kind}, .seed = seed}, loader_, diagnostics);
}

ScenarioFile ScenarioLoader::load(const Node& root, const fs::path& path, const std::string& id,
                                  std::optional<HeistNumber> heist, Diagnostics& diagnostics) {
  if (!heist) return read_scenario(root, path, id, loader_, diagnostics);
  ScenarioFile file{id, path};
  try {
    if (std::exchange(generator_is_for_, {path, heist->seed}) != generator_is_for_) {
      generator_ = nullptr;
      generator_ = generator_for(root, path, heist->seed, diagnostics);
    }
    if (generator_) {
      const ScenarioSpec spec = generator_->scenario(loader_.simulator(), heist->number - 1).spec;
      file = read_scenario(spec_yaml(spec, SourceLocation::of_file(path)), path, id, loader_, diagnostics);
    }
  } catch (const InputError& error) {
    error.add_to(diagnostics);
  }
  file.heist = heist;
  return file;
}

std::vector<SuiteEntry> load_suite_entries(const SuiteChoice& choice, Loader& loader, Diagnostics& diagnostics) {
  const size_t errors_before = diagnostics.error_count();
  std::vector<ChosenFile> chosen = files_of(choice, diagnostics);
  if (!choice.only_ids.empty()) keep_only(chosen, choice.only_ids, diagnostics);
  if (choice.heists * chosen.size() > kMostGenerated) {
    diagnostics.error(SourceLocation("--heists"), "for {}, that is more than the limit of {}",
                      counted(chosen.size(), "file"), counted(kMostGenerated, "heist"));
    return {};
  }
  std::vector<SuiteEntry> entries;
  std::map<std::string, fs::path> paths_by_id;
  ScenarioLoader scenarios(loader);
  for (const auto& [found, numbers] : chosen) {
    SuiteEntry entry{{found.id, found.path}};
    loader.note_read(found.path);
    const std::optional<Node> root = read_yaml(found.path, SourceLocation::of_file(found.path), entry.diagnostics);
    const FileKind kind = root ? kind_of(*root) : FileKind::Scenario;
    if (kind != FileKind::Scenario && found.in_folder) continue;
    if (kind != FileKind::Scenario)
      entry.diagnostics.error(root->place, "this looks like a {}; a scenario has 'level' and 'enemies'", name_of(kind));
    for (size_t index = 0; index < std::max<size_t>(1, numbers.size()); ++index) {
      const auto heist = numbers.empty() ? std::nullopt : std::optional(HeistNumber{numbers[index], choice.seed});
      const std::string id = heist ? fmt::format("{}#{}", found.id, heist->number) : found.id;
      if (root && kind == FileKind::Scenario)
        entry.file = scenarios.load(*root, found.path, id, heist, entry.diagnostics);
      const bool valid = entry.file.valid = !entry.diagnostics.failed();
      // What one heist has to say of its file, all have.
      if (valid && index > 0) entry.diagnostics = {};
      const size_t errors = diagnostics.error_count();
      claim_scenario_id({found.path, id}, paths_by_id, diagnostics);
      entries.push_back(std::exchange(entry, {}));
      if (!valid || diagnostics.error_count() > errors) break;
    }
  }
  if (entries.empty() && diagnostics.error_count() == errors_before) {
    diagnostics.error(SourceLocation(join(choice.arguments, " ")),
                      "no scenario found; scenarios are .yaml or .yml files");
  }
  return entries;
}

std::vector<ScenarioFile> load_suite(const SuiteChoice& choice, Loader& loader, Diagnostics& diagnostics) {
  std::vector<ScenarioFile> suite;
  for (SuiteEntry& entry : load_suite_entries(choice, loader, diagnostics)) {
    diagnostics.merge(entry.diagnostics);
    suite.push_back(std::move(entry.file));
  }
  return suite;
}

std::string argument_for(const ScenarioFile& file) {
  return file.path.generic_string() + (file.heist ? fmt::format("#{}", file.heist->number) : "");
}

}  // namespace lastseen
