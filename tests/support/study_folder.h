#pragma once

#include <map>

#include "support/program.h"

namespace lastseen::test {

/// A folder in which `suite/` has the shipped scenarios.
class StudyFolder : public TempFolder {
 public:
  StudyFolder() : StudyFolder(source_path("scenarios"), "suite") {
    // It takes longer than all the others together.
    std::filesystem::remove(path() / "suite/heists/bank.yaml");
  }
  /// With a copy of `source` in `folder` instead.
  StudyFolder(const std::filesystem::path& source, const std::string& folder);

  /// Runs `lastseen` with the rest of a shell command.
  ProgramOutput run(const std::string& arguments, const std::string& input = "") const;
  /// The same; throws unless it exits 0.
  std::string output_of(const std::string& arguments, const std::string& input = "") const;
  /// Each file's bytes, by its name.
  std::map<std::string, std::string> files_in(const std::string& folder) const;
  /// A CSV file's rows, with each cell under its column's name.
  std::vector<std::map<std::string, std::string>> table(const std::string& name) const;
};

}  // namespace lastseen::test
