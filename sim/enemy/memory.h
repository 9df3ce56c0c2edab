#pragma once

#include "search/context.h"
#include "search/search_record.h"

namespace lastseen {

/// What one enemy went through with one player, over all their lifetimes.
struct Encounter {
  int enemy = 0;
  int player = 0;
  std::optional<Tick> first_sight;
  std::optional<Tick> detection;
  int sight_losses = 0;
  /// In the order in which they ended.
  std::vector<SearchRecord> searches;
};

/// The fresh evidence about one target.
struct Track {
  Lifetime target;
  std::optional<Sighting> sighting;
  /// The sighting of the sample before that of `sighting`, if that sample had one.
  std::optional<Sighting> previous;
  bool visible = false;
  Tick reaction_end = 0;
  bool detected = false;
  /// Whether a search for `sighting` has ended.
  bool searched = false;
  std::optional<Report> report;
  std::optional<Sound> sound;
};

/// Takes in evidence, pays the reaction delay and forgets (P3, P4).
class Memory {
 public:
  explicit Memory(const Context& context)
      : context_(context), retention_(context.ticks(context.preset.perception.retention_s)) {}

  void take_in(const Sample& sample);
  void take_in(const Report& report);
  /// Detects and forgets what is due on this tick.
  void update();
  void forget(int player);
  void forget_all() { tracks_.clear(); }
  void remember_search(SearchRecord record);

  /// By player.
  const std::vector<Track>& tracks() const { return tracks_; }
  const Track* find(int player) const;
  std::vector<Encounter> take_encounters() { return std::move(encounters_); }

 private:
  void see(const Sighting& sighting);
  void hear(const Sound& sound);
  bool fresh(Tick observed) const { return context_.now() < observed + retention_; }
  Track& track_of(Lifetime target);
  Encounter& encounter_with(int player);

  const Context& context_;
  Tick retention_;
  std::vector<Track> tracks_;
  std::vector<Encounter> encounters_;
};

}  // namespace lastseen
