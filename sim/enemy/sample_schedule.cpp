#include "enemy/sample_schedule.h"

#include "core/random.h"

namespace lastseen {

void SampleSchedule::note_sample(const Memory& memory, Vec3 feet) {
  const PerceptionSettings& settings = context_.preset.perception;
  stretch_ = stretch_at(memory, feet);
  double interval_s = settings.interval_s * stretch_;
  if (settings.interval_jitter_s > 0) {
    Random random{context_.squad.seed, static_cast<std::uint64_t>(context_.enemy), samples_};
    interval_s += random.between(-settings.interval_jitter_s, settings.interval_jitter_s);
  }
  ++samples_;
  last_ = context_.now();
  next_ = last_ + (interval_s == settings.interval_s ? interval_ : context_.squad.clock.interval(interval_s));
}

double SampleSchedule::stretch_at(const Memory& memory, Vec3 feet) const {
  const PerceptionSettings& settings = context_.preset.perception;
  if (settings.band_middle_stretch == 1 && settings.band_far_stretch == 1) return 1;
  const std::optional<Vec3>& focus = context_.squad.focus;
  const double distance_m = std::min(focus ? distance(*focus, feet) : kInfinity, memory.distance_to_evidence(feet));
  if (distance_m >= settings.band_far_m) return settings.band_far_stretch;
  return distance_m >= settings.band_middle_m ? settings.band_middle_stretch : 1;
}

}  // namespace lastseen
