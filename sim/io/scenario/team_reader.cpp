#include "io/scenario/reading.h"

namespace lastseen {
namespace {

constexpr size_t kMostTeams = 256;

std::optional<size_t> find_team(std::string_view name, const SourceLocation& place, const ScenarioReading& reading) {
  std::vector<std::string_view> names;
  for (const Team& team : reading.file.scenario.teams) {
    if (team.name == name) return names.size();
    names.push_back(team.name);
  }
  reading.values.error(place, "no actor is in the team {}{}", in_quotes(name), suggest(name, names));
  return std::nullopt;
}

}  // namespace

int ScenarioReading::team(const Key<std::string>& name, int usual) {
  if (!name) return usual;
  std::vector<Team>& teams = file.scenario.teams;
  const auto index = static_cast<size_t>(std::ranges::find(teams, *name, &Team::name) - teams.begin());
  if (index == kMostTeams) {
    values.error(name.node().place, "a scenario has at most {} teams", kMostTeams);
    return usual;
  }
  if (index == teams.size()) teams.push_back({*name});
  return static_cast<int>(index);
}

void add_teams(const NamedLists& rows, ScenarioReading& reading) {
  std::vector<Team>& teams = reading.file.scenario.teams;
  for (size_t index = 0; index < teams.size(); ++index) {
    teams[index].notices.assign(teams.size(), true);
    teams[index].notices[index] = false;
  }
  for (const auto& row : *rows) {
    std::vector<bool> notices(teams.size());
    for (const Key<std::string>& name : *row) {
      if (const auto noticed = name ? find_team(*name, name.node().place, reading) : std::nullopt)
        notices[*noticed] = true;
    }
    if (const auto team = find_team(row.node().key, row.node().key_place, reading)) teams[*team].notices = notices;
  }
}

}  // namespace lastseen
