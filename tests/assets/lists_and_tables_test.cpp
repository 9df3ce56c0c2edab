#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include "support/program.h"

using namespace lastseen::test;
using Catch::Contains;

namespace {

/// The value, or else the message.
std::string imported(const std::string& name, const std::string& text, const std::string& map) {
  const TempFolder folder;
  folder.write(name, text);
  folder.write("map.yaml", map);
  const ProgramOutput output = run_program(folder, {"import", name, "--map", "map.yaml", "--json"});
  return output.exit_code == 0 ? nlohmann::json::parse(output.out)["keys"][0]["value"].dump() : output.err;
}

/// The file afterwards, and then the messages.
std::string exported(const std::string& name, const std::string& text, const std::string& map,
                     const std::string& setting, const std::string& scene = "") {
  const TempFolder folder;
  folder.write(name, text);
  folder.write("map.yaml", map);
  std::vector<std::string> arguments{"export", "ordinary", "--into", name, "--map", "map.yaml", "--set", setting};
  if (!scene.empty()) arguments.insert(arguments.end(), {"--scene", folder.write("a.unity", scene).string()});
  const std::string messages = run_program(folder, arguments).err;
  return folder.read(name) + messages;
}

const std::string kPoints = "perception.sight_points: G.P";
const std::string kRange = "perception.sight_range_m: Guard.Range";

}  // namespace

TEST_CASE("An .ini file's lists are built as Unreal builds them") {
  const auto [lines, list] =
      GENERATE(table<std::string, std::string>({{"+P=0.8\n+P=0.4\n+P=0.8", "[0.8,0.4]"},
                                                {"+P=0.8\n.P=0.8", "[0.8,0.8]"},
                                                {"P=0.8\n+p=0.4", "[0.8,0.4]"},
                                                {"+P=0.8\n+P=0.4\n-P=0.8\n+P=0.1", "[0.4,0.1]"},
                                                {"+P=0.8\n[H]\n+P=0.3\n[G]\n+P=0.4", "[0.8,0.4]"},
                                                {"+P=0.8\n!P=ClearArray\n+P=0.4", "[0.4]"},
                                                {"+P=0.8\n[G]\n!P=", "the list is empty"},
                                                {"P=(0.8,\\\r\n  0.4)//two", "[0.8,0.4]"}}));
  CHECK_THAT(imported("a.ini", "[G]\n" + lines + '\n', kPoints), Contains(list));
}

TEST_CASE("An export that would change the length of an .ini file's list is refused") {
  const std::string repeated = "[G]\n+P=0.8\n+P=0.4\n+P=0.4\n";
  CHECK_THAT(exported("a.ini", repeated, kPoints, "perception.sight_points=[0.7,0.3]"),
             Catch::StartsWith(repeated) && Contains("a.ini:4:4: this line repeats"));
  CHECK_THAT(exported("a.ini", "[G]\n+P=0.8\n+P=0.4\n", kPoints, "perception.sight_points=[0.8,0.8]"),
             Contains("+P=0.4") && Contains("a.ini:3:4: Unreal would drop"));
}

TEST_CASE("A data table gives the same value however it was saved, and keeps its own decimal mark") {
  const auto [name, text] = GENERATE(table<std::string, std::string>(
      {{"t.csv", "---;Range;Note\nDog;3;a, b\nGuard;12,5;\n"},
       {"t.csv", "sep=;\r\n\"---\";\"Range\"\r\n\"Guard\";\"12.5\"\r\n"},
       {"t.tsv", "\tRange\nGuard\t12,5\n"},
       {"t.json", R"([{"Range": 3, "Name": "Dog"}, {"Range": 12.5, "Name": "Guard"}])"}}));
  CHECK(imported(name, text, kRange) == "12.5");
  std::string changed = text;
  changed.replace(changed.find("12"), 2, "20");
  CHECK_THAT(exported(name, text, kRange, "perception.sight_range_m=20.5"), Catch::StartsWith(changed));
  CHECK_THAT(imported("t.csv", "\tRange\nGuard\t1,200\n", kRange), Contains("not a number"));
  CHECK_THAT(imported("t.csv", ";Range;More\nGuard;1.500;0,5\n", kRange), Contains("1.500 beside decimal commas"));
  CHECK_THAT(exported("t.csv", ";Range\nGuard;3\n", kRange, "perception.sight_range_m=2.5"), Contains("Guard;2,5\n"));
}

TEST_CASE("A scene's override of a managed reference's field is told") {
  const std::string prefab =
      "--- !u!114 &5\nMonoBehaviour:\n  references:\n    RefIds:\n"
      "    - {rid: 70, data: {reach: 1}}\n    - {rid: 71, data: {range: 1}}\n";
  const auto scene = [](const std::string& id) {
    return "--- !u!1001 &1\nPrefabInstance:\n  m_Modification:\n    m_Modifications:\n    - target: {fileID: 5, guid: "
           "a}\n"
           "      propertyPath: managedReferences[" +
           id + "].range\n      value: 2\n";
  };
  const auto messages = [&](const std::string& id) {
    return exported("a.prefab", prefab, "perception.sight_range_m: range", "perception.sight_range_m=9", scene(id));
  };
  CHECK_THAT(messages("71"), Contains("overrides"));
  CHECK_THAT(messages("70"), !Contains("overrides"));
}
