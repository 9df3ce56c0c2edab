#pragma once

#include "enemy/awareness.h"
#include "search/search_record.h"

namespace lastseen {

/// A sound or a report this near to an investigated one is more of the same (G6).
inline constexpr double kSameLeadM = 2;

/// What one enemy went through with one player, over all their lifetimes.
struct Encounter {
  int enemy = 0;
  int player = 0;
  std::optional<Tick> first_sight;
  std::optional<Tick> detection;
  int sight_losses = 0;
  /// In the order in which they ended.
  std::vector<SearchRecord> searches;
  /// Whether the enemy had the player detected and in sight when the run ended, or when the player last left it.
  /// To catch them counts as that.
  bool in_sight_at_end = false;
  /// Of the last sighting before the enemy lost the player, or the player's lifetime or the run ended.
  Tick last_sight = 0;
};

/// The latest stretch of unbroken sight of one player, from which their velocity is measured (S2).
class Trail {
 public:
  /// `follows_on` is whether the sample before saw the player too. `stretch` is what the bands multiplied the interval
  /// between the two by (E7).
  void add(const Context& context, const Sighting& sighting, bool follows_on, double stretch);
  /// Unset if the trail is too short to tell.
  std::optional<Vec3> velocity(const Context& context) const;
  /// Over the last two samples, whatever the limits on a search's estimate; zero without two in a row.
  Vec3 latest_velocity(const Clock& clock) const;
  double latest_gap_s(const Clock& clock) const { return previous_ ? clock.seconds(last_.tick - previous_->tick) : 0; }

 private:
  struct Point {
    Tick tick = 0;
    Vec3 feet;
  };

  bool last_step_counts(const Context& context) const;

  Point last_;
  std::optional<Point> previous_;
  double stretch_ = 1;
  /// Those before `previous_` that are within `motion_window_s` of the last, oldest first.
  std::vector<Point> earlier_;
};

/// The fresh evidence about one target.
struct Track {
  Lifetime target;
  std::optional<Sighting> sighting;
  /// It ends at `sighting`.
  Trail trail;
  bool visible = false;
  Tick reaction_end = 0;
  bool detected = false;
  /// Whether a search for `sighting` has ended.
  bool searched = false;
  std::optional<Report> report;
  std::optional<Sound> sound;
  /// It may outlast the sighting, so it has that sighting's feet beside it.
  Meter meter;
  Vec3 last_seen_at;
  /// Whether the meter has been full since this acquisition began.
  bool filled = false;

  bool empty() const { return !sighting && !report && !sound && meter.value() == 0; }
};

/// Takes in evidence, pays the reaction delay and forgets (P3, P4).
class Memory {
 public:
  explicit Memory(const Context& context)
      : context_(context), retention_(context.ticks(context.preset.perception.retention_s)) {}

  /// `stretch` is that of the interval before the sample.
  void take_in(const Sample& sample, double stretch);
  void take_in(const Report& report);
  /// Detects and forgets what is due on this tick.
  void update();
  void forget(int player);
  void forget_all();
  /// Records how things stand with a player who leaves the run, or whose run ends.
  void note_end(int player);
  /// An end that was noted was not the last.
  void note_return(int player);
  void note_catch(int player) { encounter_with(player).in_sight_at_end = true; }
  void remember_search(SearchRecord record);

  /// By player.
  const std::vector<Track>& tracks() const { return tracks_; }
  const Track* find(int player) const;
  /// The latest shot, noise or blow of another enemy, while it is fresh (G9).
  const std::optional<Sound>& commotion() const { return commotion_; }
  /// Whether any target is detected.
  bool alerted() const { return std::ranges::any_of(tracks_, &Track::detected); }
  /// The target that it suspects most, of those that it is neither after nor done with; null if none (A3).
  const Track* suspect() const;
  /// From `point` to the nearest evidence; infinite with none.
  double distance_to_evidence(Vec3 point) const;
  std::vector<Encounter> take_encounters() { return std::move(encounters_); }

 private:
  void see(const Sighting& sighting, double stretch);
  Encounter& end_sight(const Track& track);
  void note_sound(const Sound& sound, Actor source) const;
  void detect(Track& track);
  bool fresh(Tick observed) const { return !context_.is_due(observed + retention_); }
  Track& track_of(Lifetime target);
  Encounter& encounter_with(int player);

  const Context& context_;
  Tick retention_;
  std::vector<Track> tracks_;
  std::optional<Sound> commotion_;
  std::vector<Encounter> encounters_;
};

}  // namespace lastseen
