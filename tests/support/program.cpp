#include "support/program.h"

#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace lastseen::test {
namespace {

namespace fs = std::filesystem;

std::string shell_word(const std::string& text) {
  std::string word = "'";
  for (const char letter : text) word += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
  return word + "'";
}

}  // namespace

TempFolder::TempFolder() {
  std::string pattern = (fs::temp_directory_path() / "lastseen-test-XXXXXX").string();
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make a temporary folder");
  path_ = pattern;
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

fs::path TempFolder::write(const std::string& name, const std::string& text) const {
  fs::path file = path_ / name;
  fs::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << text;
  return file;
}

std::string TempFolder::read(const std::string& name) const { return read_file(path_ / name); }

std::string read_file(const fs::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

ProgramOutput run_shell(const TempFolder& folder, const std::string& command, const std::string& input) {
  const TempFolder streams;
  const std::string line = "cd " + shell_word(folder.path()) + " && export LASTSEEN=" + shell_word(LASTSEEN_PROGRAM) +
                           " && (" + command + "\n) <" + shell_word(streams.write("in", input)) + " >" +
                           shell_word(streams.path() / "out") + " 2>" + shell_word(streams.path() / "err");
  const int status = std::system(line.c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, streams.read("out"), streams.read("err")};
}

ProgramOutput run_program(const TempFolder& folder, const std::vector<std::string>& arguments,
                          const std::string& input) {
  std::string command = "\"$LASTSEEN\"";
  for (const std::string& argument : arguments) command += " " + shell_word(argument);
  return run_shell(folder, command, input);
}

fs::path source_path(const std::string& relative) { return fs::path(LASTSEEN_SOURCE) / relative; }

fs::path real_data_path(const std::string& relative) {
  const char* folder = std::getenv("LASTSEEN_DATA");
  return (folder != nullptr ? fs::path(folder) : source_path("../shared")) / relative;
}

}  // namespace lastseen::test
