// Static libraries do not keep the layers apart, so this test does.
#include <catch2/catch.hpp>
#include <map>
#include <set>
#include <sstream>

#include "support/program.h"

namespace lastseen::test {
namespace {

struct Include {
  /// From the project's root.
  std::string file;
  std::string target;
  bool quoted = false;
};

std::vector<Include> includes_under(const std::string& folder) {
  std::vector<Include> includes;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(source_path(folder))) {
    if (entry.path().extension() != ".h" && entry.path().extension() != ".cpp") continue;
    const std::string file = folder + '/' + entry.path().lexically_relative(source_path(folder)).generic_string();
    std::istringstream lines(read_file(entry.path()));
    for (std::string line; std::getline(lines, line);) {
      std::erase(line, ' ');
      if (!line.starts_with("#include")) continue;
      const size_t start = std::string_view("#include<").size();
      includes.push_back({file, line.substr(start, line.find_first_of("\">", start) - start), line[start - 1] == '"'});
    }
  }
  REQUIRE_FALSE(includes.empty());
  return includes;
}

std::string first_folder(const std::string& path) { return path.substr(0, path.find('/')); }

std::string below_first_folder(const std::string& path) { return path.substr(path.find('/') + 1); }

/// The folder below a path's layer: `mesh` for `io/mesh/gltf/data.h`. Empty for a loose file.
std::string room_of(const std::string& path) {
  const std::string rest = below_first_folder(path);
  return rest.find('/') == std::string::npos ? "" : first_folder(rest);
}

/// Empty for a header that is none of the heavy libraries'.
std::string_view home_of_library(std::string_view header) {
  for (const auto& [prefix, home] : {std::pair{"embree", "sim/world/"},
                                     {"Detour", "sim/world/"},
                                     {"Recast", "sim/world/"},
                                     {"recastnavigation/", "sim/world/"},
                                     {"hwy/", "sim/world/fan/"},
                                     {"assimp/", "sim/io/mesh/"},
                                     {"meshoptimizer", "sim/io/mesh/gltf/"},
                                     {"yaml-cpp/", "sim/io/yaml/"},
                                     {"nlohmann/", "sim/io/"},
                                     {"rapidjson/", "sim/io/json/"},
                                     {"boost/locale/", "sim/io/text/"},
                                     {"CLI/", "cli/"}}) {
    if (header.starts_with(prefix)) return home;
  }
  return {};
}

}  // namespace

TEST_CASE("Each folder of sim includes only itself and the folders that it is built on") {
  const std::map<std::string, std::set<std::string>> allowed{
      {"core", {}},
      {"search", {"core"}},
      {"enemy", {"core", "search"}},
      {"squad", {"core", "search", "enemy"}},
      {"world", {"core"}},
      {"perception", {"core", "world"}},
      {"watch", {"core", "enemy", "world", "perception"}},
      {"player", {"core", "enemy", "world", "perception", "watch"}},
      {"run", {"core", "search", "enemy", "squad", "world", "perception", "watch", "player"}},
      {"io", {"core", "search", "enemy", "squad", "world", "perception", "watch", "player", "run"}},
      {"study", {"core", "search", "enemy", "squad", "world", "perception", "watch", "player", "run", "io"}},
      {"report", {"core", "search", "enemy", "squad", "world", "perception", "watch", "player", "run", "io", "study"}}};
  for (const Include& include : includes_under("sim")) {
    CAPTURE(include.file, include.target);
    const std::string from = first_folder(below_first_folder(include.file));
    const std::string to = first_folder(include.target);
    REQUIRE(allowed.contains(from));
    CHECK(include.target.find("..") == std::string::npos);
    if (include.quoted || allowed.contains(to)) CHECK((to == from || allowed.at(from).contains(to)));
  }
}

TEST_CASE("Within io, study and report, a folder includes only the folders before it") {
  // A layer's own loose files come last.
  const std::map<std::string, std::vector<std::string>> order{
      {"io", {"text", "files", "yaml", "json", "asset", "preset", "mesh", "level", "recording", "scenario"}},
      {"study",
       {"stats", "generate", "suite", "points", "check", "cut", "explain", "coverage", "calibrate", "infiltrate",
        "sweep", "tune", "export", "validate"}},
      {"report", {"floor_plan", "results", "document", "replay", "maps", ""}}};
  for (const Include& include : includes_under("sim")) {
    CAPTURE(include.file, include.target);
    const std::string file = below_first_folder(include.file);
    const auto folders = order.find(first_folder(file));
    if (folders == order.end()) continue;
    const auto from = std::ranges::find(folders->second, room_of(file));
    REQUIRE(from != folders->second.end());
    if (first_folder(include.target) == folders->first)
      CHECK(std::ranges::find(folders->second, room_of(include.target)) <= from);
  }
}

TEST_CASE("The heavy libraries stay in the sources that adapt them") {
  for (const char* folder : {"sim", "cli"}) {
    for (const Include& include : includes_under(folder)) {
      CAPTURE(include.file, include.target);
      // The headers that hand a library on say so by their names, and no other header may include them.
      if (include.target == "world/embree.h") CHECK(include.file.ends_with(".cpp"));
      if (include.target.ends_with("json.h"))
        CHECK((include.file.ends_with(".cpp") || include.file.ends_with("json.h")));
      const std::string_view home = home_of_library(include.target);
      if (home.empty()) continue;
      // An asset is read for its byte ranges, which the YAML tree does not keep.
      const bool reads_assets =
          include.target.starts_with("yaml-cpp/") && include.file == "sim/io/asset/yaml_reader.cpp";
      CHECK((include.file.starts_with(home) || reads_assets));
      CHECK((include.file.ends_with(".cpp") || include.file == "sim/io/json/json.h" ||
             include.file == "sim/io/json/stream.h" || include.file == "sim/world/embree.h" ||
             include.target == "nlohmann/json_fwd.hpp"));
    }
  }
}

}  // namespace lastseen::test
