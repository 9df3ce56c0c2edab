#pragma once

#include "io/recording/columns.h"

namespace lastseen {

/// Sorts a track that is in the file's order by time. Throws InputError if its rows are not those of one player in one
/// session, since sorting those would give a path that nobody walked.
void put_in_order(RecordedTrack& track, const RecordingTable& table, const ColumnRoles& roles,
                  const RecordingOptions& options, Diagnostics& diagnostics);

/// The median of the times between samples that differ in time; 0 if none do.
double usual_step_s(std::span<const RecordedSample> samples);

/// Two samples with one time that are farther apart than this are a jump, not a correction.
inline constexpr double kSamePlaceM = 1;

}  // namespace lastseen
