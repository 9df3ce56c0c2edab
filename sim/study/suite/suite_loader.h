#pragma once

#include "io/scenario/suite.h"
#include "study/generate/generator.h"

namespace lastseen {

inline constexpr int kMostGenerated = 100000;

/// Which scenarios to play.
struct SuiteChoice {
  /// Files, folders, and single heists as `FILE#K`.
  std::span<const std::string> arguments;
  /// So many heists of each file, or with 0 the file itself.
  size_t heists = 0;
  /// That which chooses the heists' starts.
  std::uint64_t seed = 0;
  /// If there are any, no other file is read. A file's id stands for all its heists.
  std::span<const std::string> only_ids;
};

struct SuiteEntry {
  ScenarioFile file;
  /// This scenario's own mistakes and warnings.
  Diagnostics diagnostics;
};

/// Every scenario that is chosen, valid or not. `diagnostics` gets only the mistakes of the choice itself: a missing
/// path, a repeated id, or no scenario at all.
std::vector<SuiteEntry> load_suite_entries(const SuiteChoice& choice, Loader& loader, Diagnostics& diagnostics);
/// The same, with every mistake in `diagnostics`.
std::vector<ScenarioFile> load_suite(const SuiteChoice& choice, Loader& loader, Diagnostics& diagnostics);

/// Loads scenarios by their paths, and plays each file's patrols only once for all its heists.
class ScenarioLoader {
 public:
  explicit ScenarioLoader(Loader& loader) : loader_(loader) {}

  /// `root` is the file's YAML. With `heist`, as `generate --template` would make that one. Not valid after a mistake.
  ScenarioFile load(const Node& root, const std::filesystem::path& path, const std::string& id,
                    std::optional<HeistNumber> heist, Diagnostics& diagnostics);

 private:
  std::unique_ptr<Generator> generator_for(const Node& root, const std::filesystem::path& path, std::uint64_t seed,
                                           Diagnostics& diagnostics);

  Loader& loader_;
  /// Of the latest file and seed; null if that has a mistake.
  std::unique_ptr<Generator> generator_;
  std::pair<std::filesystem::path, std::uint64_t> generator_is_for_;
};

/// What names this scenario on a command line.
std::string argument_for(const ScenarioFile& file);

}  // namespace lastseen
