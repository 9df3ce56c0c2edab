#pragma once

#include <vector>

#include "core/angles.h"
#include "core/clock.h"

// All that an enemy ever learns about a player (P3).
namespace lastseen {

/// One lifetime of an actor: a respawn has the same index and a higher lifetime (X5).
struct Lifetime {
  int index = 0;
  int lifetime = 0;

  bool operator==(const Lifetime&) const = default;
};

struct Sighting {
  Lifetime target;
  Tick tick = 0;
  Vec3 aim;
  Vec3 feet;
  Vec3 eye;
  double height_m = 0;
  /// The zone's awareness rate times the player's noticeability and visibility (A1).
  double salience = 1;
};

/// The region that a sound or a blow came from, never the exact position (P5); or the point of a touch (E5).
struct Sound {
  enum class Sense { Hearing, Damage, Touch };

  Lifetime target;
  Tick tick = 0;
  Vec3 centre;
  double cell_m = 0;
  double radius_m = 0;
  Sense sense = Sense::Hearing;
};

/// Another enemy's sighting. `tick` is when that enemy made it (P6).
struct Report {
  Lifetime target;
  Tick tick = 0;
  Vec3 at;
  Lifetime observer;
};

/// What one pass of the senses found. An empty one is evidence too: nobody is visible.
struct Sample {
  /// In the order of the players.
  std::vector<Sighting> sightings;
  std::vector<Sound> sounds;
  /// The shots, noises and blows of other enemies: here `target` is that enemy (G9).
  std::vector<Sound> commotions;

  void clear() {
    sightings.clear();
    sounds.clear();
    commotions.clear();
  }
};

/// What the modifiers leave of each sense's range (E4).
struct SenseFactors {
  double sight = 1;
  double hearing = 1;
  double touch = 1;

  bool operator==(const SenseFactors&) const = default;
};

/// What the senses need to know about the enemy.
struct Sensor {
  Vec3 eye;
  /// Level, whatever the pitch.
  Vec3 facing;
  Vec3 feet;
  bool alerted = false;
  SenseFactors factors;
  Pitch pitch;

  bool operator==(const Sensor&) const = default;
};

}  // namespace lastseen
