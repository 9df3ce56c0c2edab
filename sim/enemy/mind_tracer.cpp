#include "enemy/mind_tracer.h"

namespace lastseen {

void MindTracer::trace(const Memory& memory, const Choice& choice, bool sampled) {
  const bool chosen = choice.rank != Rank::None;
  const bool changed = chosen && (target_.rank == Rank::None || choice.target != target_.target);
  if (chosen) target_ = choice;
  if (sampled || changed) trace_blackboard(memory);
  if (context_.preset.awareness.enabled) trace_awareness(memory);
}

void MindTracer::trace_blackboard(const Memory& memory) {
  const auto perceived = static_cast<int>(std::ranges::count_if(memory.tracks(), &Track::visible));
  if (target_.rank != Rank::None) {
    context_.note(event::Blackboard{player_actor(target_.target.index), target_.at,
                                    context_.squad.clock.seconds(context_.now() - target_.observed), perceived});
  } else if (perceived > 0 || blackboard_written_) {
    context_.note(event::Blackboard{.perceived = perceived});
  }
  blackboard_written_ = target_.rank != Rank::None || perceived > 0;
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
