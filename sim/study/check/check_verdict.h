#pragma once

#include <array>
#include <string>

namespace lastseen {

enum class CheckStatus { Passed, Failed, Error };
inline constexpr std::array<std::string_view, 3> kCheckStatusNames{"passed", "failed", "error"};

/// Whether a whole check passed. The exit code, the terminal and every report take it from here.
struct CheckVerdict {
  /// Those that ran.
  size_t runs = 0;
  size_t failed_runs = 0;
  /// Those with a mistake.
  size_t broken_scenarios = 0;
  size_t requirements = 0;
  size_t unmet_requirements = 0;

  CheckStatus status() const;
  bool passed() const { return status() == CheckStatus::Passed; }
  /// "The check failed: 2 of 12 runs did not pass."
  std::string sentence() const;
};

}  // namespace lastseen
