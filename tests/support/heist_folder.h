#pragma once

#include <fmt/format.h>

#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include "support/program.h"

namespace lastseen::test {

inline constexpr double kTwoSamplesS = 0.3;

class HeistFolder : public TempFolder {
 public:
  ProgramOutput lastseen(const std::string& words) const { return run_shell(*this, "\"$LASTSEEN\" " + words); }

  nlohmann::json json(const std::string& words, int exit_code = 0) const {
    const ProgramOutput output = lastseen(words + " --json");
    INFO(output.err);
    REQUIRE(output.exit_code == exit_code);
    return nlohmann::json::parse(output.out);
  }

  /// The routes of this scenario, whose files must all pass their own `expect`.
  nlohmann::json routes(const std::string& scenario, const std::string& options = "") const {
    write("heist.yaml", scenario);
    nlohmann::json found = json("infiltrate heist.yaml --routes routes " + options);
    for (const nlohmann::json& route : found["routes"]) {
      const nlohmann::json metrics = json("run " + route["file"].get<std::string>())["runs"][0]["metrics"];
      CHECK(metrics["fate"] == "ghosted");
      CHECK(metrics["arrival_s"] == route["arrival_s"]);
    }
    return found;
  }
};

/// A corridor 2 m wide along Z, in which the player has 19 m to go. Its east side is open from z = -2 to 2, and an
/// enemy 30 m to the east sees a strip of it that is 4.1 m long: 0.82 s at a run.
inline std::string corridor(const std::string& enemy = "", const std::string& level = "",
                            const std::string& more = "") {
  return fmt::format(R"(duration_s: 30
level:
  boxes:
    - {{min: [-1, -1, -12], max: [1, 0, 12]}}
    - {{min: [28, -1, -2], max: [32, 0, 2]}}
    - {{min: [1, 0, -12], max: [1.3, 3, -2]}}
    - {{min: [1, 0, 2], max: [1.3, 3, 12]}}
{}
enemies: [{{id: guard, at: [30, 0, 0], {}}}]
players: [{{id: thief, at: [0, 0, -10], goal: [0, 0, 10]}}]
{}
)",
                     level, enemy.find("pan") == std::string::npos ? "yaw_deg: -90, " + enemy : enemy, more);
}

inline std::string with_shutter(double shut_s, double open_s) {
  return corridor(
      "", "  doors: [{id: shutter, min: [5, 0, -3], max: [5.2, 3, 3]}]",
      fmt::format(
          "events: [{{t: {}, door: {{id: shutter, open: false}}}}, {{t: {}, door: {{id: shutter, open: true}}}}]",
          shut_s, open_s));
}

inline double figure(const nlohmann::json& found, size_t route, const char* key) {
  return found["routes"].at(route).at(key);
}

}  // namespace lastseen::test
