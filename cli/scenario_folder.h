#pragma once

#include "io/files/output_batch.h"
#include "session.h"

namespace lastseen::cli {

struct WrittenScenario {
  std::filesystem::path path;
  /// Without its checksum.
  std::string text;
};

/// Where a command writes its routes, generated scenarios or pieces.
struct ScenarioFolder {
  std::filesystem::path path;
  OutputKind kind;
  /// What they are made from, as a file in the folder would name it.
  std::string source;
  /// Whether the command ever gives a file this name, without its extension. A copy under another one is the user's.
  std::function<bool(std::string_view)> is_own_name;

  /// Adds the scenarios to `outputs`, in place of all the earlier ones. Returns those that go without a successor. Lock
  /// the folder first. Throws InputError.
  std::vector<std::filesystem::path> replace(std::span<const WrittenScenario> scenarios, Session& session,
                                             OutputBatch& outputs) const;
};

}  // namespace lastseen::cli
