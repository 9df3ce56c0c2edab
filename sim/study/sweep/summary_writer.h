#pragma once

#include "io/files/output_file.h"
#include "study/sweep/findings.h"

namespace lastseen {

inline constexpr std::string_view kSummaryTableName = "summary.csv";
inline constexpr std::string_view kSummaryName = "summary.json";

struct SweepAnswer {
  /// For people.
  std::string table;
  std::vector<std::string> warnings;
};

/// Writes summary.csv and summary.json as it is given the points, so that their number does not matter.
class SummaryWriter {
 public:
  /// Gets summary.json's text, some at a time.
  using JsonSink = std::function<void(std::string_view)>;

  /// With an empty `folder` it writes no files.
  SummaryWriter(const Manifest& manifest, const std::filesystem::path& folder, JsonSink also_json = {});

  void add(PointResult point);
  SweepAnswer finish(const CheckpointEnd& end);
  /// Puts the files in place. summary.json comes last, as it marks the folder as finished.
  void commit();

 private:
  void write_json(std::string_view text);
  void keep_for_table(PointResult point);
  std::string headline() const;
  std::string points_table() const;

  const Manifest& manifest_;
  std::optional<OutputFile> csv_;
  std::optional<OutputFile> json_;
  JsonSink also_json_;
  /// What goes before the next point.
  std::string separator_;
  Findings findings_;
  DifferenceFromFirst differences_;
  /// Every point of a small sweep, in order.
  std::vector<PointResult> shown_;
  /// The few with the highest and with the lowest measure, the most extreme first.
  std::vector<PointResult> highest_;
  std::vector<PointResult> lowest_;
};

}  // namespace lastseen
