#pragma once

#include <vector>

#include "core/clock.h"
#include "core/vec3.h"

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
};

/// A region that a sound came from; the exact position never reaches the enemy (P5).
struct Sound {
  Lifetime target;
  Tick tick = 0;
  Vec3 centre;
  double cell_m = 0;
  double radius_m = 0;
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
  std::vector<Sighting> sightings;
  std::vector<Sound> sounds;

  void clear() {
    sightings.clear();
    sounds.clear();
  }
};

/// What the senses need to know about the enemy.
struct Sensor {
  Vec3 eye;
  Vec3 facing;
};

}  // namespace lastseen
