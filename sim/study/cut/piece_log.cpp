#include "study/cut/piece_log.h"

#include <fmt/format.h>

#include "core/rounding.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

constexpr double kLoggedParts = 1e6;

std::string logged_number(double value) { return format_number(round_to_parts(value, kLoggedParts)); }

}  // namespace

PieceLog::PieceLog(std::span<const LoggedActor> actors, const std::string& value, const Stretch& stretch, Frame frame)
    : stretch_(stretch), frame_(frame) {
  for (const LoggedActor& actor : actors) {
    const auto track = std::ranges::find(actor.recording.tracks, value, &RecordedTrack::name);
    if (track == actor.recording.tracks.end()) continue;
    const std::vector<RecordedSample>& all = track->samples;
    const double from_s = actor.keys.replay.from_s + stretch.from_s;
    const double until_s = actor.keys.replay.from_s + stretch.until_s;
    auto first = std::ranges::lower_bound(all, from_s - kRounding, {}, &RecordedSample::t);
    auto past = std::ranges::upper_bound(all, until_s + kRounding, {}, &RecordedSample::t);
    if (std::none_of(first, past, [](const RecordedSample& sample) { return sample.placed; })) continue;
    // The rows on either side tell where it is at the ends.
    if (first != all.begin() && first->t > from_s + kRounding) --first;
    if (past != all.end() && past[-1].t < until_s - kRounding) ++past;
    parts_.push_back({&actor, {first, past}});
    earliest_s_ = std::min(earliest_s_, first->t - actor.keys.replay.from_s);
  }
}

std::string PieceLog::csv() const {
  std::string text = "t,actor,x,y,z,yaw,stance,alive,shot,detected\n";
  for (const Part& part : parts_) {
    const LoggedActor& actor = *part.actor;
    for (const RecordedSample& sample : part.samples) {
      const Vec3 at = from_native(frame_, sample.at);
      text += fmt::format(
          "{},{},{},{},{},{:d},{:d},{}\n", logged_number(sample.t - actor.keys.replay.from_s - earliest_s_),
          &part - parts_.data() + 1,
          sample.placed ? fmt::format("{},{},{}", logged_number(at.x), logged_number(at.y), logged_number(at.z)) : ",,",
          actor.keys.options.needs_yaw ? output_figure(yaw_from_native(frame_, sample.yaw_deg)) : "",
          kStanceNames[static_cast<size_t>(sample.stance)], sample.alive, sample.shot,
          actor.recording.has_detected ? fmt::format("{:d}", sample.detected) : "");
    }
  }
  return text;
}

std::optional<RecordingSpec> PieceLog::recording_of(const LoggedActor& actor, const std::string& file) const {
  const auto part = std::ranges::find(parts_, &actor, &Part::actor);
  if (part == parts_.end()) return std::nullopt;
  RecordingSpec spec{.file = file,
                     .time_unit = TimeUnit::Seconds,
                     .from_s = round_to_parts(std::max(0.0, stretch_.from_s - earliest_s_), kLoggedParts),
                     .until_s = round_to_parts(stretch_.until_s - earliest_s_, kLoggedParts),
                     .snap = actor.spec.snap,
                     .max_gap_s = actor.spec.max_gap_s,
                     .max_speed_mps = actor.spec.max_speed_mps};
  select_rows(spec, "actor", std::to_string(part - parts_.begin() + 1));
  if (actor.keys.options.needs_yaw) spec.yaw_unit = YawUnit::Degrees;
  if (actor.recording.flat)
    spec.columns.edit().of(from_native(frame_, {0, 1, 0}).y != 0 ? Role::Y : Role::Z) = std::string();
  return spec;
}

void select_rows(RecordingSpec& recording, const std::string& column, const std::string& value) {
  std::erase_if(recording.select.edit(), [&](const AnyKey& entry) { return entry.node().key == column; });
  recording.select.edit().emplace_back(column, std::vector<Key<std::string>>{value});
}

}  // namespace lastseen
