#pragma once

#include <functional>

#include "study/points/plan.h"
#include "study/points/point_result.h"
#include "study/points/shared_runs.h"
#include "study/suite/workers.h"

namespace lastseen {

/// Points to run, and who gets what comes of them. The callbacks come one at a time and in order, on any thread.
struct PointBatch {
  /// The points' numbers are from `first` to below `end`.
  size_t first = 0;
  size_t end = 0;
  /// Of a point's number. Any thread may call it at any time.
  std::function<ParameterSet(size_t)> set_of;
  /// Indices into the suite; all if empty.
  std::span<const size_t> scenarios;
  std::span<const Measure> measures;
  /// Gets the rows of runs.csv, some at a time. Without it none are made.
  std::function<void(std::string_view)> on_rows;
  /// Comes after the point's last row.
  std::function<void(PointResult)> on_point;
  /// Gets the scenarios done and all those of the batch.
  std::function<void(size_t, size_t)> on_progress;
  /// For batches of one plan that are to share their runs with each other, and not only within themselves.
  SharedRuns* shared = nullptr;
};

/// Nothing that comes out depends on the number of threads.
void run_points(const StudyPlan& plan, Workers& workers, const PointBatch& batch);

}  // namespace lastseen
