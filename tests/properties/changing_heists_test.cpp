#include "core/random.h"
#include "support/heist_folder.h"
#include "support/random_runs.h"

namespace lastseen::test {
namespace {

/// Three rooms in a row, with doors, a key, a light switch, a mover, a blinking camera and a throw, all by chance.
std::string changing_heist(std::uint64_t seed) {
  Random random{seed, 36};
  const auto between = [&](double low, double high) { return std::round(random.between(low, high) * 10) / 10; };
  const auto pick = [&](std::initializer_list<const char*> texts) {
    return std::string(texts.begin()[random.below(texts.size())]);
  };
  std::string boxes = "{min: [-8, -1, -12], max: [8, 0, 12]}";
  std::string doors;
  double gap = 0;
  for (const int z : {-4, 4}) {
    gap = between(-6, 4.5);
    const std::string keys = pick({"opened_by: all", "opened_by: all, closes_after_s: 2",
                                   "opened_by: enemies, closes_after_s: 3", "opened_by: all, loudness: 0.2"});
    boxes += fmt::format(", {{min: [-8, 0, {0}], max: [{2}, 3, {1}]}}, {{min: [{3}, 0, {0}], max: [8, 3, {1}]}}", z,
                         z + 0.2, gap, gap + 1.5);
    doors += fmt::format("{{id: d{0}, min: [{2}, 0, {0}], max: [{3}, 3, {1}], open: false, {4}, open_s: {5}}}, ", z,
                         z + 0.2, gap, gap + 1.5, keys, between(0, 2));
  }
  std::string text = fmt::format("duration_s: 45\nlevel:\n  boxes: [{}]\n  doors: [{}]\n", boxes, doors);
  text += "  areas: [{name: hall, min: [-8, 0, -4], max: [8, 2, 4], visibility: 1}]\n";
  text += fmt::format(
      "  movers: [{{id: cart, min: [-7, 0, -1], max: [-5, 2.2, 0], path: [{{offset: [0, 0, 0], wait_s: 1}}, {{offset: "
      "[12, 0, 0], speed_mps: {}}}]}}]\n",
      between(1, 3));
  const std::string senses =
      "set: {body.speed_mps: 2, behaviour.on_sound: investigate, perception: {fov_deg: 100, sight_range_m: 12, "
      "hearing_range_m: 14, hearing_cell_m: 1, hearing_from: source}}";
  const std::array xs{between(-7, 7), between(-7, 7), between(-7, 7), between(-7, 7)};
  const std::string duty =
      random.below(2) == 0
          ? fmt::format("at: [{0}, 0, 2], patrol: [{{at: [{1}, 0, 9], wait_s: 2}}, {{at: [{0}, 0, 2], wait_s: 3}}]",
                        xs[0], xs[1])
          : fmt::format("at: [{}, 0, 3.3], yaw_deg: 180", gap + 0.75);
  text += fmt::format(
      "enemies:\n  - {{id: guard, {}, {}}}\n  - {{id: camera, camera: true, at: [7.5, 2.8, 3.5], look_at: [0, 0, -3], "
      "set: {{perception: {{fov_deg: 50, sight_range_m: 14}}}}}}\n",
      duty, senses);
  text += fmt::format("events: [{{t: 2, every_s: {}, modifier: {{enemy: camera, factor: 0, for_s: 4}}}}]\n",
                      between(6, 10));
  const std::string action = pick({"{area: {name: hall, visibility: 0.3}}", "{stun: {enemy: guard, for_s: 5}}",
                                   "{modifier: {factor: 0.2, for_s: 7}}"});
  return text + fmt::format(
                    "players:\n  - at: [0, 0, -11]\n    throws: {{count: 1}}\n    goals: [{{at: [{}, 0, -8], wait_s: "
                    "{}, then: [{{unlock: d-4}}, {{unlock: d4}}, {}]}}, [{}, 0, 11]]\n",
                    xs[2], between(0, 2), action, xs[3]);
}

}  // namespace

TEST_CASE("On random levels that change, every route's file is ghosted when it is run") {
  int routes = 0;
  int with_throws = 0;
  for (std::uint64_t seed = 0; seed < 1 + seed_count() / 20; ++seed) {
    const std::string text = changing_heist(seed);
    INFO(text);
    for (const nlohmann::json found = HeistFolder().routes(text); const nlohmann::json& route : found["routes"]) {
      ++routes;
      with_throws += route["throws"].empty() ? 0 : 1;
    }
  }
  CHECK(routes >= least_cases(8));
  CHECK(with_throws >= least_rare_cases(1));
}

}  // namespace lastseen::test
