#include "study/check/check_verdict.h"

#include <fmt/format.h>

#include "io/text/text.h"

namespace lastseen {

CheckStatus CheckVerdict::status() const {
  if (broken_scenarios > 0) return CheckStatus::Error;
  return failed_runs + unmet_requirements > 0 ? CheckStatus::Failed : CheckStatus::Passed;
}

std::string CheckVerdict::sentence() const {
  const std::string of_runs = counted(runs, "run");
  const std::string of_requirements = counted(requirements, "requirement");
  if (passed()) {
    return fmt::format("The check passed: none of its {} failed{}.", of_runs,
                       requirements == 0 ? "" : ", and it met its " + of_requirements);
  }
  std::vector<std::string> reasons;
  if (failed_runs > 0) reasons.push_back(fmt::format("{} of {} did not pass", failed_runs, of_runs));
  if (unmet_requirements > 0) reasons.push_back(fmt::format("it missed {} of {}", unmet_requirements, of_requirements));
  if (broken_scenarios > 0) reasons.push_back(counted(broken_scenarios, "scenario") + " could not run");
  return fmt::format("The check failed: {}.", listed(reasons));
}

}  // namespace lastseen
