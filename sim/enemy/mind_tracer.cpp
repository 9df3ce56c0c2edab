#include "enemy/mind_tracer.h"

#include <utility>

namespace lastseen {

void MindTracer::trace(const Memory& memory, const Choice& choice, Vec3 feet, bool sampled) {
  // A trace passes over no tick, which makes it the test of the timers.
  context_.stay_awake();
  const bool chosen = choice.rank != Rank::None;
  const bool changed = chosen && (target_.rank == Rank::None || choice.target != target_.target);
  if (chosen) target_ = choice;
  if (sampled || changed) trace_blackboard(memory, feet);
  if (context_.preset.awareness.enabled) trace_awareness(memory);
}

void MindTracer::trace_blackboard(const Memory& memory, Vec3 feet) {
  // The lists grow with pairs of actors, and a trace is held in memory.
  constexpr size_t kMostPercepts = 2'000'000;
  const bool has_target = target_.rank != Rank::None;
  const bool has_news = has_target || !memory.tracks().empty() || memory.commotion();
  if (!std::exchange(blackboard_written_, has_news) && !has_news) return;
  event::Blackboard board{.perceived = static_cast<int>(std::ranges::count_if(memory.tracks(), &Track::visible))};
  if (has_target) {
    board.target = player_actor(target_.target.index);
    board.last_known = target_.at;
    board.age_s = context_.squad.clock.seconds(context_.now() - target_.observed);
  }
  size_t& percepts = context_.squad.tallies.percepts;
  if (percepts < kMostPercepts) percepts += board.known.emplace(percepts_in(memory, feet)).size();
  context_.note(board);
}

std::vector<Percept> MindTracer::percepts_in(const Memory& memory, Vec3 feet) const {
  constexpr std::array<std::string_view, 3> kSenseNames{"hearing", "damage", "touch"};
  std::vector<Percept> percepts;
  const auto add = [&](Actor target, std::string_view sense, Vec3 at, Tick tick) {
    percepts.push_back({target, sense, at, context_.squad.clock.seconds(context_.now() - tick), distance(feet, at)});
  };
  const auto add_sound = [&](Actor source, const Sound& sound) {
    add(source, kSenseNames[static_cast<size_t>(sound.sense)], sound.centre, sound.tick);
  };
  for (const Track& track : memory.tracks()) {
    const Actor player = player_actor(track.target.index);
    if (const std::optional<Sighting>& sighting = track.sighting) {
      add(player, "sight", sighting->feet, sighting->tick);
      if (const std::optional<Vec3> velocity = track.trail.velocity(context_)) percepts.back().velocity = {*velocity};
      percepts.back().seen_distance_m = distance(sighting->eye, sighting->aim);
    }
    if (track.report) add(player, "report", track.report->at, track.report->tick);
    if (track.sound) add_sound(player, *track.sound);
  }
  if (const std::optional<Sound>& sound = memory.commotion()) add_sound(enemy_actor(sound->target.index), *sound);
  return percepts;
}

void MindTracer::trace_awareness(const Memory& memory) {
  double awareness = 0;
  AwarenessLevel level = AwarenessLevel::Unaware;
  for (const Track& track : memory.tracks()) {
    awareness = std::max(awareness, track.meter.value());
    level = std::max(level, track.meter.level());
  }
  const bool due = context_.now() - noted_tick_ >= context_.squad.clock.tick_hz / 10 || awareness == 0;
  if (level == noted_level_ && (awareness == noted_awareness_ || !due)) return;
  context_.note(event::Awareness{awareness, kAwarenessLevelNames[static_cast<size_t>(level)]});
  noted_awareness_ = awareness;
  noted_level_ = level;
  noted_tick_ = context_.now();
}

}  // namespace lastseen
