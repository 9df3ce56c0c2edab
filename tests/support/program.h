#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace lastseen::test {

/// An empty folder that is removed with all that it holds.
class TempFolder {
 public:
  TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;
  ~TempFolder();

  const std::filesystem::path& path() const { return path_; }
  /// Returns the file's whole path.
  std::filesystem::path write(const std::string& name, const std::string& text) const;
  std::string read(const std::string& name) const;
  bool has(const std::string& name) const { return std::filesystem::exists(path_ / name); }

 private:
  std::filesystem::path path_;
};

struct ProgramOutput {
  int exit_code = 0;
  std::string out;
  std::string err;
};

/// Runs the built program in `folder`.
ProgramOutput run_program(const TempFolder& folder, const std::vector<std::string>& arguments,
                          const std::string& input = "");
/// Runs a shell command in `folder`, in which `$LASTSEEN` is the built program.
ProgramOutput run_shell(const TempFolder& folder, const std::string& command, const std::string& input = "");

std::string read_file(const std::filesystem::path& path);
/// A path in the project.
std::filesystem::path source_path(const std::string& relative);
/// A path in the folder of real files that `LASTSEEN_DATA` names; by default `shared`, beside the project.
std::filesystem::path real_data_path(const std::string& relative);

}  // namespace lastseen::test

/// Starts each test under real_data/. CTest reports a file that says this as skipped.
#define NEEDS_REAL_DATA()                                             \
  if (!std::filesystem::exists(lastseen::test::real_data_path(""))) { \
    WARN("no real data here");                                        \
    SUCCEED();                                                        \
    return;                                                           \
  }
