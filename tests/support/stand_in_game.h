#pragma once

#include "support/heist_folder.h"

namespace lastseen::test {

/// A folder with the stand-in game, and its `heist.yaml` with no patrol.
class StandInGame : public HeistFolder {
 public:
  /// The `options` are the game's.
  explicit StandInGame(std::string options = "") : options_(std::move(options)) {
    write("my game.py", read_file(source_path("tests/engines/stand_in.py")));
    REQUIRE(run_shell(*this, command("--scenario") + " > heist.yaml").exit_code == 0);
  }

  /// `--game` with its value.
  std::string option(const std::string& more = "") const {
    return "--game \"" + command(more + " {walks} {log}") + '"';
  }

  /// Writes `guards.csv`, of a walk without a player.
  void log_guards(double duration_s) const {
    write("walks.json", fmt::format(R"({{"walks": [{{"name": "1", "duration_s": {}, "path": []}}]}})", duration_s));
    REQUIRE(run_shell(*this, command("walks.json guards.csv")).exit_code == 0);
  }

  /// What one of a scenario's enemies has for a preset key, as in `fitted.yaml`'s changes.
  static nlohmann::json changed(const nlohmann::json& enemy, const std::string& key) {
    for (const nlohmann::json& change : enemy["changes"]) {
      if (change["key"] == key) return change["to"];
    }
    return {};
  }

 private:
  std::string command(const std::string& more) const {
    return fmt::format("/usr/bin/python3 'my game.py' {} {}", options_, more);
  }

  std::string options_;
};

}  // namespace lastseen::test
