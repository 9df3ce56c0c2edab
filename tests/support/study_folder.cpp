#include "support/study_folder.h"

#include <sstream>
#include <stdexcept>

namespace lastseen::test {
namespace {

std::vector<std::string> cells_of(const std::string& line) {
  std::vector<std::string> cells(1);
  bool quoted = false;
  for (size_t at = 0; at < line.size(); ++at) {
    if (line[at] == '"' && !(quoted && line[at + 1] == '"')) {
      quoted = !quoted;
    } else if (line[at] == ',' && !quoted) {
      cells.emplace_back();
    } else {
      cells.back() += line[line[at] == '"' ? ++at : at];
    }
  }
  return cells;
}

}  // namespace

StudyFolder::StudyFolder(const std::filesystem::path& source, const std::string& folder) {
  std::filesystem::copy(source, path() / folder, std::filesystem::copy_options::recursive);
}

ProgramOutput StudyFolder::run(const std::string& arguments, const std::string& input) const {
  return run_shell(*this, "\"$LASTSEEN\" " + arguments, input);
}

std::string StudyFolder::output_of(const std::string& arguments, const std::string& input) const {
  const ProgramOutput output = run(arguments, input);
  if (output.exit_code != 0) throw std::runtime_error(arguments + " failed: " + output.out + output.err);
  return output.out;
}

std::map<std::string, std::string> StudyFolder::files_in(const std::string& folder) const {
  std::map<std::string, std::string> files;
  for (const auto& entry : std::filesystem::directory_iterator(path() / folder))
    files[entry.path().filename().string()] = read_file(entry.path());
  return files;
}

std::vector<std::map<std::string, std::string>> StudyFolder::table(const std::string& name) const {
  std::istringstream lines(read(name));
  std::string line;
  std::getline(lines, line);
  const std::vector<std::string> header = cells_of(line);
  std::vector<std::map<std::string, std::string>> rows;
  while (std::getline(lines, line)) {
    const std::vector<std::string> cells = cells_of(line);
    if (cells.size() != header.size()) throw std::runtime_error("a row does not fit the header: " + line);
    auto& row = rows.emplace_back();
    for (size_t column = 0; column < cells.size(); ++column) row[header[column]] = cells[column];
  }
  return rows;
}

}  // namespace lastseen::test
