#include <catch2/catch.hpp>

#include "io/json/read_json.h"
#include "study/suite/summary_json.h"
#include "support/program.h"

namespace lastseen::test {

TEST_CASE("Written parts are joined with commas and line ends where they belong") {
  const std::vector<WrittenJson> parts{
      written_figure(0.12346), {"{}"}, {"[2]"}, written_figure(-0.00001), written_figure({})};
  CHECK(joined_object({{"a", Json{1, nullptr, false}}, {"b", by_line(parts)}}, ",\n").text ==
        "{\"a\":[1,null,false],\n\"b\":[\n0.1235,\n{},\n[2],\n0,\nnull\n]}");
  CHECK(joined_list(parts).text == "[0.1235,{},[2],0,null]");
  CHECK(joined_object({}).text + joined_list({}).text + by_line(Json::array()).text == "{}[][\n\n]");
}

TEST_CASE("A figure has the same text in a tree and out of one") {
  // From about 500,000 on, the library gives a few numbers more digits than they need.
  for (double value = -3; value < 4e4; value += 0.00007 + std::abs(value) / 300)
    REQUIRE(written_figure(value).text == dump(number_json(value)));
}

TEST_CASE("Users' text stays text in a key and in a value") {
  const std::string text = GENERATE(as<std::string>(), "plain", "\"},", "back\\", "line\n\x01", "é日本");
  CHECK(Json::parse(joined_object({{text, text}}).text) == Json{{text, text}});
  CHECK(joined_object({{"a\xFF", "a\xFF"}}).text == "{\"a\xEF\xBF\xBD\":\"a\xEF\xBF\xBD\"}");
}

TEST_CASE("The quick reader gives the tree that the library's own parser does") {
  const std::string text = R"({"z":[18446744073709551615,-3,2.0,0.1,1e22,"é\n"],"a":{"":{},"b":[[],null,true]}})";
  CHECK(dump(read_json(text)) == dump(Json::parse(text)));
  const auto outside_a = [](std::span<const std::string> parents, const Json&) { return parents.back() != "a"; };
  CHECK(dump(read_json(text, outside_a)["a"]) == R"({"b":[[],null,true]})");
}

TEST_CASE("A list's items are found by the structure of a file, not by its lines") {
  const TempFolder folder;
  const std::string item = R"({"point":0,"name":"} ] \" {","points":[{"x":1.50}]})";
  const auto items_in = [&](const std::string& text) {
    std::vector<std::string> items;
    for_each_list_item(folder.write("a.json", text), "points",
                       [&](const WrittenJson& each) { items.push_back(each.text); });
    return items;
  };
  CHECK(items_in(R"({"axes":[{"point":9}], "points": [ )" + item + ", {} ]}") == std::vector<std::string>{item, "{}"});
  CHECK_THROWS_WITH(items_in(R"({"points":[)" + item), Catch::Contains("cut short"));
  CHECK_THROWS_WITH(items_in(std::string(100000, '[')), Catch::Contains("damaged"));
}

}  // namespace lastseen::test
