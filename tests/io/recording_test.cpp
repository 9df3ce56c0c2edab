#include <fmt/format.h>

#include <catch2/catch.hpp>
#include <functional>

#include "io/recording/tracks.h"
#include "io/scenario/result_json.h"
#include "study/suite/suite_loader.h"
#include "support/play.h"
#include "support/program.h"

namespace lastseen::test {
namespace {

using Catch::Contains;

/// A guard at the origin, a wall to hide behind, and one recording.
std::string scenario_with(const TempFolder& folder, const std::string& bytes, const std::string& keys) {
  return floor_with("{min: [2, 0, 8], max: [10, 3, 8.5]}") +
         fmt::format(
             "\nduration_s: 12\nenemies: [{{id: guard, at: [0, 0, 0]}}]\nplayers:\n  - recording: {{file: '{}', {}}}\n",
             folder.write(fmt::format("{}.log", std::hash<std::string>()(bytes)), bytes).string(), keys);
}

Played replay(const std::string& bytes, const std::string& keys = "") {
  const TempFolder folder;
  return play(scenario_with(folder, bytes, keys));
}

std::string refusal(const std::string& bytes, const std::string& keys = "") {
  const TempFolder folder;
  return mistakes_in(scenario_with(folder, bytes, keys));
}

Waypoint at_time(const Played& played, double t, size_t player = 0) {
  return played.file.scenario.players.at(player).path->at(t);
}

using RowWriter = std::function<std::string(double t, Vec3 at)>;

/// From (-2, 0, 10) towards +X at 4 m/s and +Z at 0.5 m/s, for 2 s.
std::string walk(const RowWriter& row) {
  std::string text;
  for (int step = 0; step <= 8; ++step) text += row(step * 0.25, {-2.0 + step, 0, 10 + step * 0.125});
  return text;
}

/// Fields 0 to 3 of `pattern` are t, x, y and z.
std::string walk(const std::string& pattern) {
  return walk([&](double t, Vec3 at) { return fmt::format(fmt::runtime(pattern), t, at.x, at.y, at.z); });
}

std::string walk_timed(const std::function<std::string(double)>& time) {
  return walk([&](double t, Vec3 at) { return fmt::format("{},{},{},{}\n", time(t), at.x, at.y, at.z); });
}

std::string replaced(std::string text, char old_letter, const std::string& with) {
  for (size_t at = 0; (at = text.find(old_letter, at)) != std::string::npos; at += with.size())
    text.replace(at, 1, with);
  return text;
}

std::string utf16(const std::string& ascii) {
  std::string bytes = "\xFF\xFE";
  for (const char letter : ascii) bytes += {letter, '\0'};
  return bytes;
}

std::string result_of(const Played& played) { return written_run(played.file, "", 0, played.result).text; }

const std::string& typed_result() {
  static const std::string kResult = [] {
    const Played typed = play(floor_with("{min: [2, 0, 8], max: [10, 3, 8.5]}") + R"(
duration_s: 12
enemies: [{id: guard, at: [0, 0, 0]}]
players: [{path: [{at: [-2, 0, 10]}, {at: [6, 0, 11], t: 2}]}])");
    REQUIRE(typed.number("searches") > 0);
    return result_of(typed);
  }();
  return kResult;
}

struct LogShape {
  std::string name;
  std::string bytes;
  std::string keys;
};

TEST_CASE("one path in every shape gives the result of that path typed") {
  const std::string rows = walk("{},{},{},{}\n");
  const std::string csv = "t,x,y,z\n" + rows;
  const std::string objects = walk(R"({{"t":{},"x":{},"y":{},"z":{}}},)");
  const auto ms = [](double t) { return static_cast<long long>(t * 1000); };
  const std::vector<LogShape> shapes{
      {"plain", csv},
      {"byte order mark and CRLF", "\xEF\xBB\xBF" + replaced(csv, '\n', "\r\n")},
      {"UTF-16 with tabs", utf16(replaced(csv, ',', "\t"))},
      {"decimal commas", replaced(replaced(csv, ',', ";"), '.', ",")},
      {"quoted decimal commas", "t,x,y,z\n" + replaced(walk(R"("{}","{}","{}","{}")"
                                                            "\n"),
                                                       '.', ",")},
      {"three decimals after commas", "t;x;y;z\n" + replaced(walk("{:.3f};{:.3f};{:.3f};{:.3f}\n"), '.', ",")},
      {"pipes", replaced(csv, ',', " | ")},
      {"spaces and a header in a comment", "# my log\n# t x y z\n" + walk("  {:<8} {:<8} {} {}\n")},
      {"titles and empty rows", "sep=,\nPlaytest 3,,,\nspawn,1,2,3\n,,,\n" + replaced(csv, '\n', "\n\n,,,\n")},
      {"a preamble like JSON", "[INFO] started\n{\"level\": 3}\n" + csv},
      {"a repeated header", csv + "t,x,y,z\n"},
      {"any case and order", "Pos.Z,FPS,TIME STAMP,POS_X,pos y\n" + walk("{3},NaN,{0},{1},{2}\n")},
      {"a rotation beside it", "Time,LocationX,LocationY,LocationZ,RotX,RotY,RotZ\n" + walk("{},{},{},{},1,2,3\n")},
      {"text with delimiters", "t,note,x,y,z\n" + walk("{},\"a, \"\"b\"\"\nc\",{},{},{}\n")},
      {"repeated timestamps", "t,x,y,z\n" + walk("{0},{1},{2},{3}\n{0},{1},{2},{3}\n")},
      {"bare vectors", "time,position\n" + walk("{},({}, {}, {})\n")},
      {"vectors with decimal commas", "time;position\n" + replaced(walk("{};({:.1f}, {:.1f}, {:.3f})\n"), '.', ",")},
      {"labelled vectors", "Time,Location\n" + walk("{0},X={1} Z={3} Y={2}\n")},
      {"labelled vectors after a text", "time,player,location\n" + walk("{},bob,X={} Y={} Z={}\n")},
      {"tabs, and spaces in a name and a cell", "t\twho\tx\ty\tz\tmax hp\n" + walk("{}\tPlayer 1\t{}\t{}\t{}\t9\n")},
      {"spaces and quoted names", "\"time (s)\" x y z yaw\n" + walk("{} {} {} {} 0\n")},
      {"labelled cells", walk("t={} x={} y={} z={}\n")},
      {"labelled cells closed by a semicolon", walk("X={1} Y={2} Z={3};\n"), "rate_hz: 4"},
      {"spaces, closed by two semicolons", walk("{} {} {} {};;\n")},
      {"spaces, closed by a comma", walk("{} {} {} {}, \n")},
      {"commas, closed by a semicolon", replaced(csv, '\n', ";\r\n")},
      {"quoted cells closed by a semicolon", "t,x,y,z\n" + walk("{},{},{},\"{}\";\n")},
      {"no header", rows},
      {"no header but a vector", walk("{};({}, {}, {})\n")},
      {"columns by number", walk("7,{3},{2},{1},{0}\n"), "columns: {t: 5, x: 4, y: 3, z: 2}"},
      {"columns by name", "Zeit,x,Hoehe,z\n" + rows, "columns: {t: zeit, y: Hoehe}"},
      {"a vector left out", "t,x,y,z,pos\n" + walk("{},{},{},{},(1, 2, 3)\n"), "columns: {at: null}"},
      {"a given delimiter", "1:2:3:4\n" + replaced(csv, ',', ":"), "delimiter: ':', skip_lines: 1"},
      {"no time", "x,y,z\n" + walk("{1},{2},{3}\n"), "rate_hz: 4"},
      {"a late start", "t,x,y,z\n" + walk_timed([](double t) { return fmt::format("{:.4f}", t + 1700000322.0988); })},
      {"milliseconds", "t,x,y,z\n" + walk_timed([&](double t) { return std::to_string(ms(t)); }), "time_unit: ms"},
      {"microseconds", "t,x,y,z\n" + walk_timed([&](double t) { return std::to_string(ms(t) * 1000); }),
       "time_unit: us"},
      {"a unit in the name", "timeMs,x,y,z\n" + walk_timed([&](double t) { return std::to_string(ms(t)); })},
      {"a row of units", "t,x,y,z\nms,m,m,m\n" + walk_timed([&](double t) { return std::to_string(ms(t)); })},
      {"units in the cells", "t,x,y,z\n" + walk_timed([&](double t) { return fmt::format("{} ms", ms(t)); })},
      {"ticks past a double's precision", "t,x,y,z\n" + walk_timed([](double t) {
                                            return std::to_string(636056668597210561 + static_cast<long long>(t * 4));
                                          }),
       "time_unit: tick, rate_hz: 4"},
      {"dates", "t,x,y,z\n" + walk_timed([](double t) { return fmt::format("2024-02-29T10:00:{:05.2f}+01:00", t); })},
      {"a clock over midnight", "t,x,y,z\n" + walk_timed([](double t) {
                                  return t < 1 ? fmt::format("23:59:{:.2f}", 59 + t)
                                               : fmt::format("00:00:{:05.2f}", t - 1);
                                })},
      {"head height", "t,x,y,z\n" + walk("{0},{1},1.7,{3}\n"), "snap: floor"},
      {"sunk into the floor", "t,x,y,z\n" + walk("{0},{1},-0.2,{3}\n"), "snap: floor"},
      {"no heights", "t,x,z\n" + walk("{0},{1},{3}\n"), "snap: floor, columns: {y: null}"},
      {"no heights and no time", "X,Y\n" + walk("{1},{3}\n"), "snap: floor, rate_hz: 4, columns: {y: null, z: Y}"},
      {"no heights and no header", walk("{0},{1},{3}\n"), "snap: floor, columns: {x: 2, y: null, z: 3}"},
      {"no heights where z is up", walk(R"({{"t":{0},"x":{1},"y":-{3}}},)"),
       "frame: blender, snap: floor, columns: {z: null}"},
      {"a vector beside a null axis", "t,x,y,z,pos\n" + walk("{},1,2,3,({}, {}, {})\n"), "columns: {y: null}"},
      {"a JSON list", "[" + objects + "]"},
      {"JSON joined by pipes", walk(R"({{"t":{},"x":{},"y":{},"z":{}}}|)")},
      {"JSON Lines under a title", "log\n" + walk(R"({{"time":"{}","fps":NaN,"pos":[{},{},{}]}})"
                                                  "\n")},
      {"JSON Lines cut short", walk(R"({{"t":{},"position":{{"x":{},"y":{},"z":{}}}}})"
                                    "\n") +
                                   R"({"t":9,"posi)"},
      {"a JSON list that is never closed", "[" +
                                               walk(R"({{"t":{},"x":{},"y":{},"z":{}}},)"
                                                    "\n") +
                                               R"({"t":2,"x":6,"y":0,"z":11})"},
      {"JSON lists", R"({"rows":[["t","x","y","z"],)" + walk("[{},{},{},{}],") + "]}"},
      {"JSON columns", fmt::format(R"({{"t":[{}],"x":[{}],"y":[{}],"z":[{}]}})", walk("{0},"), walk("{1},"),
                                   walk("{2},"), walk("{3},"))},
      {"nested JSON",
       R"({"frames":[)" +
           walk(R"({{"players":[{{"id":"a","x":0,"y":0,"z":0}},{{"id":"b","x":{1},"y":{2},"z":{3}}}],"t":{0}}},)") +
           "]}",
       "rows: 'frames[].players[]', select: {id: b}"},
  };
  for (const LogShape& shape : shapes) {
    INFO(shape.name << '\n' << shape.bytes);
    CHECK(refusal(shape.bytes, shape.keys).empty());
    CHECK(result_of(replay(shape.bytes, shape.keys)) == typed_result());
  }
}

/// A native position in each frame, from the table in docs/levels.md.
const std::vector<std::pair<std::string, std::function<Vec3(Vec3)>>> kFrames{
    {"native", [](Vec3 p) { return p; }},
    {"godot", [](Vec3 p) { return p; }},
    {"unity", [](Vec3 p) { return Vec3{-p.x, p.y, p.z}; }},
    {"unreal", [](Vec3 p) { return Vec3{p.x, p.z, p.y} * 100; }},
    {"blender", [](Vec3 p) { return Vec3{p.x, -p.z, p.y}; }},
    {"source", [](Vec3 p) { return Vec3{p.x, -p.z, p.y} / 0.0254; }},
};

TEST_CASE("one path in every frame and scale gives one result") {
  for (const auto& entry : kFrames) {
    const auto& frame = entry.first;
    const auto& convert = entry.second;
    for (const double scale : {1.0, 0.001}) {
      INFO(frame << ' ' << scale);
      const std::string csv = "t,x,y,z\n" + walk([&](double t, Vec3 at) {
                                const Vec3 there = convert(at) / scale;
                                return fmt::format("{},{},{},{}\n", t, there.x, there.y, there.z);
                              });
      CHECK(result_of(replay(csv, fmt::format("frame: {}, scale: {}", frame, scale))) == typed_result());
    }
  }
}

TEST_CASE("what is ambiguous or damaged is refused, with the key to set or the place") {
  const std::string rows = walk("{},{},{},{}\n");
  const std::string two_players = walk("{0},a,{1},{2},{3}\n{0},b,0,0,5\n");
  const std::vector<LogShape> cases{
      {"'rate_hz'", "x,y,z\n1,0,1\n2,0,1\n"},
      {"'columns'", "t,a,b,c\n" + rows},
      {"'columns'", "t,x,z,hp\n" + rows},
      {"'columns'", walk("1,{},{},{},{}\n")},
      {"'columns'", walk("{2},{0},{1},{3}\n")},
      {"any of 'time', 'timestamp'", "time,timestamp,x,y,z\n" + walk("{0},{0},{1},{2},{3}\n")},
      {"any of 'x', 'pos_x'", "t,x,y,z,pos_x,pos_y,pos_z\n" + walk("{},{},{},{},1,2,3\n")},
      {"any of 'camPosX', 'handPosX'",
       "t,camPosX,camPosY,camPosZ,handPosX,handPosY,handPosZ\n" + walk("{},{},{},{},1,2,3\n")},
      {"did you mean 'time'", "time,x,y,z\n" + rows, "columns: {t: tiem}"},
      {"from 1 to 4", rows, "columns: {t: 5}"},
      {"twice", "t,x,y,z\n" + rows, "columns: {x: x, z: x}"},
      {"'time_unit'", "t,x,y,z\n0,0,0,1\n16,0,0,1.1\n33,0,0,1.2\n"},
      {"'rate_hz'", "tick,x,y,z\n0,0,0,1\n1,0,0,1.1\n"},
      {"minutes or hours", "time_m,x,y,z\n" + rows},
      {"minutes or hours", "Time (min),x,y,z\n" + rows, "columns: {t: 1}"},
      {"minutes or hours", "elapsedHours,x,y,z\n" + rows, "columns: {t: 1}"},
      {"without use", "t,x,y,z\n" + rows, "rate_hz: 60"},
      {"never changes", "t,x,y,z\n1,0,0,1\n1,0,0,1.1\n1,0,0,1.2\n"},
      {"'scale: 0.01'", "t,x (cm),y (cm),z (cm)\n" + rows},
      {"'z (cm)'", "t,x (m),y (m),z (cm)\n" + rows},
      {"set 'snap: floor'", "t,x,y,z\n" + rows, "columns: {y: null}"},
      {"found no position", rows, "columns: {y: null}"},
      {"'frame', 'scale'", "t,x,y,z\n" + walk("{},{}00,{},{}\n")},
      {"'decimal'", "t,x,y,z\n0.5,\"1,250\",0,1\n"},
      {":2:1: this row has 6 cells", "t,x,y,z\n0,5,1,5,0,2\n"},
      {":1:1: the header has 6 words", "time (s) x y z yaw\n" + walk("{} {} {} {} 0\n")},
      {":1:1: the header has 6 words", "# columns: t x y z yaw\n" + walk("{} {} {} {} 0\n")},
      {":3:5: 'oops' in 'x' is not a number", "t,x,y,z\n0,1,0,1\n0.5,oops,0,1\n"},
      {":3:1: '#DIV/0!' in 't' is not a time", "t,x,y,z\n0,1,0,1\n#DIV/0!,1,0,1\n"},
      {"'(1, 2)' in 'pos' is not a position", "t;pos\n0;(1, 0, 2)\n1;(1, 2)\n"},
      {"'sprint' in 'stance'", "t,x,y,z,stance\n0,1,0,1,sprint\n"},
      {"'2' in 'shot'", "t,x,y,z,shot\n0,1,0,1,2\n"},
      {"another date", "t,x,y,z\n01/02/2024 23:59:59,1,0,1\n02/02/2024 00:00:00,1,0,1\n"},
      {"1,000 km", "t,x,y,z\n0,1e300,0,1\n"},
      {"'split_by: who'", "t,who,x,y,z\n" + two_players},
      {"'split_by: id'", "t,id,x,y,z\n0,1,0,0,1\n0.5,2,9,0,1\n1,1,0,0,2\n1.5,2,9,0,2\n2,1,0,0,3\n"},
      {"'split_by'", "t,x,y,z\n" + walk("{0},{1},{2},{3}\n{0},0,0,5\n")},
      {":11:1: the time goes back", "t,x,y,z\n" + rows + walk("{0},{1},{2},-{3}\n")},
      {"no row has 'c' in 'who'", "t,who,x,y,z\n" + two_players, "select: {who: c}"},
      {"past the end", "t,x,y,z\n" + rows, "from_s: 3"},
      {"later than from_s", "t,x,y,z\n" + rows, "from_s: 1, until_s: 1"},
      {"set 'rows' to one of 'a[]', 'b[]'", R"({"a":[{"x":1,"y":0,"z":1},{}],"b":[{"x":1,"y":0,"z":1},{}]})"},
      {"no rows at 'b[]'", R"({"a":[{"x":1,"y":0,"z":1}]})", "rows: 'b[]'"},
      {":2:8: not valid JSON", "{\"t\":0,\"x\":1,\"y\":0,\"z\":1}\n{\"t\":1 \"x\":1}\n"},
      {"not valid JSON", R"([{"t":0,"x":1,"y":0,"z":1},{"t":1)"},
      {"'x' is repeated", R"({"t":0,"x":1,"y":0,"z":1,"x":2})"},
      {"is empty", "\n"},
      {"no row with", "t,x,y,z\n"},
      {"workbook", "PK\3\4"},
      {"did you mean 'split_by'", rows, "splitby: 1"},
  };
  for (const LogShape& each : cases) {
    INFO(each.bytes);
    CHECK_THAT(refusal(each.bytes, each.keys), Contains(each.name));
  }
}

TEST_CASE("what is guessed or left out is told") {
  const std::string rows = walk("{},{},{},{}\n");
  CHECK(replay("t,x,y,z\n" + rows).warnings.empty());
  CHECK(replay("t,x,y,z\n" + walk("{},{},{},{},\n")).warnings.empty());
  const std::string lines = walk(R"({{"t":{},"x":{},"y":{},"z":{}}})"
                                 "\n");
  CHECK(replay("Playtest 3\n" + lines).warnings.empty());
  const std::vector<LogShape> cases{
      {":1:8: warning: this object follows other text", "[INFO] " + lines},
      {":3:1: warning: this row has more commas", "t,x,y,z,event\n0,1,0,5,\n1,1,5,0,5,\n2,2,0,5,\n"},
      {":2:1: warning: this row has more commas", "t,x,y,z,a,b\n0,1,5,0,5,5,,\n1,2,5,0,5,5,,\n"},
      {"as {t: column 1, x: column 2, y: column 3, z: column 4}", rows},
      {"x: 'camPos-X'", "t,camPos-X,camPos-Y,camPos-Z\n" + rows},
      {":11:1: warning: left out 2 rows", "t,x,y,z\n" + rows + "2.1,NaN,0,1\nEnd of log\n"},
      {":3:1: warning: left out 1 row", "t;pos\n0;(1, 0, 5)\n1;(1, NaN, 5)\n"},
      {"cut short", "t,x,y,z,hp\n" + walk("{},{},{},{},100\n") + "2.25,7,0,1"},
      {"fewer cells", "t,x,y,z,hp\n" + walk("{},{},{},{},100\n") + "2.25,0,11,100\n"},
      {"like a comment", "t,x,y,z\n" + rows + "#2.25,7,0,11\n"},
      {"sorted", "t,x,y,z\n1,1,0,5\n0,0,0,5\n2,2,0,5\n"},
      {"'snap: floor'", "t,x,y,z\n" + walk("{0},{1},1.7,{3}\n")},
      {"'frame: blender'", "t,x,y,z\n" + walk("{0},{1},{3},{2}\n")},
      {"may hide a wrong 'frame'", "t,x,y,z\n" + walk("{0},{1},{3},{2}\n"), "snap: floor"},
  };
  for (const LogShape& each : cases) {
    INFO(each.bytes);
    CHECK_THAT(replay(each.bytes, each.keys).warnings, Contains(each.name));
  }
}

const std::string kInMillimetres = "scale: 0.001, max_speed_mps: 1000, ";

/// Gives the first x of some rows under this header, in the file's own unit.
auto first_x_under(const std::string& header) {
  return [header](const std::string& rows, const std::string& keys = "") {
    return at_time(replay(header + rows, kInMillimetres + keys), 0).at.x * 1000;
  };
}

TEST_CASE("a mark before three digits is settled by the other numbers, or by `decimal`") {
  const auto first_x = first_x_under("t\tx\ty\tz\n");
  CHECK(first_x("0\t1,250\t0\t0\n1\t0,5\t0\t0\n") == Approx(1.25));
  CHECK(first_x("0\t1,250\t0\t0\n1\t0.5\t0\t0\n") == Approx(1250));
  CHECK(first_x("0\t1.250\t0\t1.000,5\n") == Approx(1250));
  CHECK(first_x("0\t1.250\t0\t0\n") == Approx(1.25));
  CHECK(first_x("0\t1,250\t0\t0\n", "decimal: comma") == Approx(1.25));
  CHECK(first_x("0\t1,250\t0\t0\n", "decimal: point") == Approx(1250));
}

TEST_CASE("a mark in a vector is settled in the same way") {
  const auto first_x = first_x_under("t\tpos\n");
  CHECK(first_x("0\tX=1,250 Y=0 Z=0\n1\tX=950.5 Y=0 Z=0\n") == Approx(1250));
  CHECK(first_x("0\t(1,250; 0; 0)\n1\t(2; 0; 0,5)\n") == Approx(1.25));
  CHECK(first_x("0\t(1.250; 0; 0,5)\n") == Approx(1250));
  CHECK(first_x("0\t(1.250, 0, 2.500)\n") == Approx(1.25));
  CHECK(first_x("0\tX=1,250 Y=0 Z=0\n", "decimal: point") == Approx(1250));
  CHECK(first_x("0\tX=1.250 Y=0 Z=0\n", "decimal: comma") == Approx(1250));
  CHECK_THAT(refusal("t\tpos\n0\tX=1,250 Y=0 Z=0\n", kInMillimetres), Contains("set 'decimal'"));
  CHECK_THAT(refusal("t;pos\n0;X=1,250 Y=0 Z=2.500\n", kInMillimetres), Contains("set 'decimal'"));
}

TEST_CASE("a gap is a despawn and a respawn, and a fast step is a jump") {
  const std::string csv = "t,x,y,z\n0,0,0,5\n0.1,0.2,0,5\n0.2,10,0,5\n0.3,10,0,5.2\n2.3,12,0,5.2\n2.4,12,0,5.4\n";
  const Played played = replay(csv);
  CHECK(played.times("despawned") == std::vector{0.3});
  CHECK(played.times("spawned") == std::vector{2.3});
  CHECK(near(at_time(played, 0.05).at, {0.1, 0, 5}));
  CHECK(near(at_time(played, 0.19).at, {0.2, 0, 5}));
  CHECK(near(at_time(played, 0.2).at, {10, 0, 5}));
  CHECK(near(at_time(played, 9).at, {12, 0, 5.4}));

  const Played lenient = replay(csv, "max_gap_s: 2, max_speed_mps: 100");
  CHECK(lenient.events("despawned").empty());
  CHECK(near(at_time(lenient, 0.15).at, {5.1, 0, 5}));
  CHECK(near(at_time(lenient, 1.3).at, {11, 0, 5.2}));

  CHECK(replay("t,x,y,z\n0,0,0,5\n2,1,0,5\n4,2,0,5\n14,3,0,5\n").events("despawned").empty());
  CHECK(replay("t,x,y,z\n0,0,0,5\n2,1,0,5\n4,2,0,5\n14.5,3,0,5\n").times("despawned") == std::vector{4.0});
}

TEST_CASE("stance, alive and shot columns act at their rows' times") {
  const std::string csv =
      "t,x,y,z,Stance,Alive,Shot\n0,0,0,5,Standing,false,0\n0.5,0,0,5,,true,0\n1,1,0,5,crouch,true,1\n"
      "1.25,,,,,,true\n1.5,2,0,5,prone,true,0\n2,NaN,NaN,NaN,,false,0\n2.5,9,0,5,stand,true,0\n";
  const Played played = replay(csv);
  CHECK(played.times("spawned") == std::vector{0.5, 2.5});
  CHECK(played.times("despawned") == std::vector{2.0});
  REQUIRE(played.times("shot") == std::vector{1.0, 1.25});
  CHECK(near(field<Vec3>(played.events("shot")[1], "at"), {1.5, 0, 5}));
  CHECK(played.number("first_sight_s") >= 0.5);
  CHECK(at_time(played, 0.9).stance == Stance::Stand);
  CHECK(at_time(played, 1.3).stance == Stance::Crouch);
  CHECK(at_time(played, 1.5).stance == Stance::Prone);

  CHECK(replay(csv, "columns: {shot: null}").events("shot").empty());
  CHECK(replay("t,x,y,z,hp\n0,0,0,5,37\n1,0,0,5,0\n", "columns: {alive: hp}").times("despawned") == std::vector{1.0});
  CHECK_FALSE(replay("t,x,y,z,alive\n0,0,0,5,0\n1,0,0,5,0\n").number("first_sight_s"));
}

TEST_CASE("a flag named for a stance is the stance") {
  const auto log = [](const std::string& names, const std::string& first, const std::string& second) {
    return fmt::format("t,x,y,z,{}\n0,0,0,5,{}\n1,1,0,5,{}\n", names, first, second);
  };
  for (const char* name : {"IsCrouching", "crouched", "bIsCrouched", "is_ducking"}) {
    INFO(name);
    const Played played = replay(log(name, "False", "True"));
    CHECK(at_time(played, 0.5).stance == Stance::Stand);
    CHECK(at_time(played, 1).stance == Stance::Crouch);
  }
  CHECK(at_time(replay(log("IsCrouching,IsProne", "0,0", "0,1")), 1).stance == Stance::Prone);
  CHECK(at_time(replay(log("IsCrouching,stance", "1,prone", "1,prone")), 1).stance == Stance::Prone);
  CHECK(at_time(replay(log("CanCrouch,IsStanding,by,b2", "1,1,1,1", "1,1,1,1")), 1).stance == Stance::Stand);
  CHECK(at_time(replay(log("IsCrouching", "1", "1"), "columns: {stance: null}"), 1).stance == Stance::Stand);
  CHECK_THAT(refusal(log("IsCrouching,IsProne", "1,0", "0,1")), Contains("any of 'IsCrouching', 'IsProne'"));
  CHECK_THAT(refusal(log("crouch", "0", "0.4")), Contains(":3:9: '0.4' in 'crouch'"));
}

TEST_CASE("a log without heights takes them from the level, where there is one floor") {
  const TempFolder folder;
  const auto scenario = [&](const std::string& boxes) {
    return floor_with(boxes) + fmt::format(R"(
enemies: [{{at: [0, 0, 0]}}]
players: [{{recording: {{file: '{}', snap: floor, columns: {{y: null}}}}}}])",
                                           folder.write("flat.csv", "t,x,z\n0,0,5\n1,3,5\n2,4,5\n").string());
  };
  // The second sample lies on the seam of two boxes.
  const Played platform = play(scenario("{min: [2, 0, 4], max: [3, 2, 6]}, {min: [3, 0, 4], max: [5, 2, 6]}"));
  CHECK(platform.warnings.empty());
  CHECK(near(at_time(platform, 0).at, {0, 0, 5}));
  CHECK(near(at_time(platform, 1).at, {3, 2, 5}));
  CHECK(near(at_time(platform, 2).at, {4, 2, 5}));
  CHECK_THAT(mistakes_in(scenario("{min: [2, 2.5, 4], max: [5, 3, 6]}")),
             Contains("on the floor at [3, 0, 5] or the one at [3, 3, 5]"));

  CHECK_THAT(refusal("t,x,y\n0,0,5\n", "snap: floor, columns: {z: null}"), Contains("y in the frame native"));
  CHECK_THAT(refusal("t,x,z\n0,0,5\n", "frame: unreal, snap: floor, columns: {y: null}"),
             Contains("z in the frame unreal"));
}

TEST_CASE("games that follow each other in a log with no time are not one walk") {
  const auto path = [](int x, int z) {
    return fmt::format(R"([{{"x":{},"y":0,"z":{}}},{{"x":{},"y":0,"z":{}}},{{"x":{},"y":0,"z":{}}}])", x, z, x + 1, z,
                       x + 2, z);
  };
  const auto games = [&](int second_x, int third_x) {
    return fmt::format(R"([{{"won":true,"no":1,"path":{}}},
{{"won":false,"no":2,"path":{}}},
{{"won":true,"no":3,"path":{}}}])",
                       path(0, 5), path(second_x, 5), path(third_x, 5));
  };
  CHECK_THAT(refusal(games(-5, 7), "rate_hz: 2"),
             Contains(":2:34: the position leaps") && Contains("set 'split_by: no' or 'select: {no: 1}'"));
  const Played split = replay(games(-5, 7), "rate_hz: 2, split_by: no");
  REQUIRE(split.file.scenario.players.size() == 3);
  CHECK(near(at_time(split, 0.5, 1).at, {-4, 0, 5}));
  CHECK(near(at_time(replay(games(-5, 7), "rate_hz: 2, select: {no: 1}"), 9).at, {2, 0, 5}));
  CHECK_THAT(refusal(games(-5, 7), "rate_hz: 2, split_by: won"), Contains("keep 'split_by' and add 'select: {no: 1}'"));
  CHECK_THAT(refusal("[" + path(0, 5) + "," + path(0, 9) + "]", "rate_hz: 2"), Contains("no column tells them apart"));
  CHECK_THAT(refusal("game,x,y,z\n1,0,0,5\n1,1,0,5\n2,0,0,9\n2,1,0,9\n", "rate_hz: 2"),
             Contains(":4:3: the position leaps") && Contains("'split_by: game'"));

  // One walk saved in pieces, and one with a teleport.
  CHECK(near(at_time(replay(games(3, 6), "rate_hz: 2"), 4).at, {8, 0, 5}));
  CHECK(refusal("hp,x,y,z\n9,0,0,5\n9,1,0,5\n5,0,0,9\n5,1,0,9\n", "rate_hz: 2").empty());
}

TEST_CASE("the players of one file share its clock") {
  const std::string csv = "t,name,x,y,z\n10,ann,0,0,5\n11,ann,1,0,5\n12,ann,2,0,5\n13,bo,0,0,-5\n14,bo,1,0,-5\n";
  const Played split = replay(csv, "split_by: name, max_gap_s: 1");
  REQUIRE(split.file.scenario.players.size() == 2);
  CHECK(split.times("despawned", "ann") == std::vector{2.0});
  CHECK(split.times("spawned", "bo") == std::vector{3.0});
  const Played selected = replay(csv, "select: {name: BO}, max_gap_s: 1");
  CHECK(selected.times("spawned") == std::vector{3.0});
  CHECK(near(at_time(selected, 3.5).at, {0.5, 0, -5}));
  CHECK(replay(csv, "split_by: name, select: {name: [bo]}").file.scenario.players.size() == 1);
}

TEST_CASE("a clock time lies on the day nearest to the row before") {
  const Played in_turn =
      replay("t,id,x,y,z\n23:59:59,a,0,0,5\n00:00:00,a,1,0,5\n23:59:59,b,0,0,9\n00:00:00,b,2,0,9\n", "split_by: id");
  CHECK(near(at_time(in_turn, 0.5, 1).at, {1, 0, 9}));
  const Played newest_first = replay("t,x,y,z\n00:00:01,2,0,5\n00:00:00,1,0,5\n23:59:59,0,0,5\n");
  CHECK(near(at_time(newest_first, 1.5).at, {1.5, 0, 5}));
}

TEST_CASE("from_s and until_s cut a part, which starts at time zero") {
  const Played part = replay("t,x,y,z,shot\n" + walk("{},{},{},{},1\n"), "from_s: 0.625, until_s: 1.125");
  CHECK(near(at_time(part, 0).at, {0.5, 0, 10.3125}));
  CHECK(near(at_time(part, 5).at, {2.5, 0, 10.5625}));
  CHECK(part.file.scenario.events.size() == 2);
  CHECK(part.file.scenario.events.front().t == 0.125);

  const std::string gap = "t,x,y,z\n0,0,0,5\n0.1,0,0,5\n0.2,0,0,5\n5,3,0,5\n5.1,3,0,5\n";
  const Played in_gap = replay(gap, "from_s: 2");
  CHECK(in_gap.times("spawned") == std::vector{3.0});
  CHECK(in_gap.number("first_sight_s") >= 3);
  CHECK_FALSE(replay(gap, "from_s: 2, until_s: 4").number("first_sight_s"));
  CHECK(replay(gap, "from_s: 5").events("spawned").empty());
}

TEST_CASE("a file is parsed once, is an input, and is part of the fingerprint") {
  const TempFolder folder;
  const std::string yaml = floor_with() + R"(
enemies: [{at: [0, 0, 0]}]
players:
  - {id: one, recording: {file: log.csv, select: {id: 1}}}
  - {id: all, recording: {file: ./log.csv, split_by: id}}
events: [{t: 1, shot: all.2}]
)";
  folder.write("a.yaml", yaml);
  folder.write("b.yaml", yaml);
  const auto fingerprint = [&](const std::string& csv) {
    folder.write("log.csv", csv);
    NavMeshCache navmeshes(1);
    Loader loader(navmeshes);
    Diagnostics diagnostics;
    const std::vector<ScenarioFile> suite = load_suite({std::vector{folder.path().string()}}, loader, diagnostics);
    REQUIRE_FALSE(diagnostics.failed());
    CHECK(suite.at(1).scenario.players.size() == 3);
    CHECK(loader.recordings().files_parsed() == 1);
    CHECK(loader.has_read(folder.path() / "log.csv"));
    return suite.front().fingerprint;
  };
  const std::string csv = "t,id,x,y,z\n0,1,0,0,5\n0,2,0,0,9\n";
  CHECK(fingerprint(csv) == fingerprint(csv));
  CHECK(fingerprint(csv) != fingerprint(csv + "1,2,0,0,8\n"));
}

std::string repeated(std::string_view part, size_t count) {
  std::string text(part);
  while (text.size() < part.size() * count) text += text;
  text.resize(part.size() * count);
  return text;
}

TEST_CASE("JSON may be nested as deeply as the limit allows") {
  CHECK(parse_recording_table(repeated("[", 63) + R"({"x":1})" + repeated("]", 63), {}, SourceLocation("log")).rows() ==
        1);
}

TEST_CASE("a file cut off or damaged at any byte is read or refused") {
  size_t read = 0;
  size_t refused = 0;
  for (const std::string& whole :
       {"Log\nt;\"pos\";alive\ns;m;-\n" + walk("{};({}, {}, {});1\n"),
        R"({"a":[)" + walk(R"({{"t":{},"p":[{{"n":"\u00e9","x":{},"y":{},"z":{}}}]}},)") + "]}"}) {
    for (size_t at = 0; at < whole.size(); ++at) {
      for (const char* damage : {"\"", "\n", "[", ",", "=", static_cast<const char*>(nullptr)}) {
        Diagnostics diagnostics;
        try {
          const std::string bytes = whole.substr(0, at) + (damage != nullptr ? damage + whole.substr(at + 1) : "");
          const auto recording =
              read_recording(parse_recording_table(bytes, {}, SourceLocation("log")), {}, diagnostics);
          if (recording.has_value() == diagnostics.failed()) FAIL(bytes);
          ++(recording ? read : refused);
        } catch (const InputError&) {
          ++refused;
        }
      }
    }
  }
  CHECK(read > 0);
  CHECK(refused > 0);
}

}  // namespace
}  // namespace lastseen::test
