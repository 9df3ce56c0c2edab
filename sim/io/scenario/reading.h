#pragma once

#include "io/scenario/scenario_file.h"

// Shared by the sources that compile the parts of a scenario's spec.
namespace lastseen {

struct LoggedDetection {
  double first_s = kInfinity;
  /// The time of the last row.
  double until_s = 0;
};

/// When a replay starts and ends, on its file's own clock.
struct ReplayedSpan {
  std::string file;
  double from_s = 0;
  double until_s = 0;
};

struct ScenarioReading {
  struct Patrol {
    SourceLocation place;
    BodySettings body;
  };

  ScenarioFile& file;
  Loader& loader;
  /// In the scenario's frame.
  Values values;
  SourceLocation level_place;
  std::map<std::string, Actor, std::less<>> actors;
  double snap_m = 0;
  /// What the recordings' `detected` columns say, on the scenario's clock; unset if none has one.
  std::optional<LoggedDetection> logged;
  /// Of the first enemy that has a recording.
  std::optional<ReplayedSpan> enemy_log;
  /// By enemy and by player, what must be checked once the events are known.
  std::map<size_t, Patrol> patrols;
  std::map<size_t, SourceLocation> paths_to_goals;

  std::filesystem::path folder() const { return file.path.parent_path(); }
  /// Null if the level had a mistake.
  const Level* level() const { return file.scenario.level.get(); }
  /// With every door open, as a script is free to open them. Null if the level had a mistake or cannot be baked.
  std::shared_ptr<World> world(const BodySettings& body) const;
  /// Makes an id known; a repeated one is a mistake.
  void name_actor(const std::string& id, Actor actor, const SourceLocation& place);
  /// The actor with this id, which must be of `kind` if that is given.
  std::optional<Actor> actor(const Key<std::string>& id, std::optional<Actor::Kind> kind = std::nullopt) const;
  /// The number of the team with this name, which is new if need be; `usual` without a name.
  int team(const Key<std::string>& name, int usual);
  /// Native.
  std::optional<Vec3> position(const Key<Position>& key) const {
    return key ? std::optional(to_native(file.frame, key->typed)) : std::nullopt;
  }
  /// In the scenario's frame, for a message.
  std::string describe(Vec3 at) const;
};

void add_enemy(const Key<EnemySpec>& spec, ScenarioReading& reading);
void add_player(const Key<PlayerSpec>& spec, ScenarioReading& reading);
/// A player's `path`: timed legs, walks over the navmesh and waits, from its `start_s` on.
PlayerPath path_of(const PlayerSpec& spec, const PlayerSetup& player, const ScenarioReading& reading);
/// Adds a copy of `model` for each player in the entry's recording, with its path and its events.
void add_recorded_players(const ActorSpec& entry, const PlayerSetup& model, ScenarioReading& reading);
void add_recorded_enemies(const ActorSpec& entry, const EnemySetup& model, ScenarioReading& reading);
/// The entry of `players` at which those that read one recording alike pass the limit on points; null if none does. A
/// short scenario can name a long recording thousands of times, and this tells without replaying any.
const AnyKey* entry_with_too_many_points(std::span<const Key<PlayerSpec>> players, const ScenarioReading& reading);
/// A sense's modifier for all enemies, in an event or among an enemy's `modifiers`.
EffectEvent modifier_of(const ActionKeys& modifier);
/// These come after the actors.
void add_teams(const NamedLists& rows, ScenarioReading& reading);
/// Those of the events and of the goals.
void add_actions(const List<EventSpec>& events, ScenarioReading& reading);
/// Once the duration is known.
void check_repeats(const List<EventSpec>& events, const ScenarioReading& reading);

}  // namespace lastseen
