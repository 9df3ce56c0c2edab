#pragma once

#include <cstdio>
#include <functional>

#include "study/points/manifest.h"

// The checkpoint is the file in which an unfinished sweep or a shard keeps its points. Each record has its own
// checksum, so after any interruption it is plain how much of the file can be trusted.
namespace lastseen {

inline constexpr std::string_view kCheckpointName = "points.journal";
inline constexpr std::string_view kRunsName = "runs.csv";

/// A file that grows at its end. Every failure throws InputError.
class GrowingFile {
 public:
  /// Makes it if it is missing.
  explicit GrowingFile(std::filesystem::path path);

  /// Whether no other process has claimed it.
  bool claim();
  /// Drops all but the first `size` bytes.
  void cut_to(std::uint64_t size);
  void write(std::string_view bytes);
  /// After this the bytes outlive the process.
  void flush();
  /// After this they outlive the machine.
  void sync();

 private:
  [[noreturn]] void fail(std::string_view why) const;

  std::filesystem::path path_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

/// Reads a file from its start. One that is missing is empty.
class FileReader {
 public:
  explicit FileReader(const std::filesystem::path& path);

  /// Fewer at the end of the file. Valid until the next call.
  std::string_view read(size_t size);
  std::uint64_t left() const { return left_; }

 private:
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
  std::uint64_t left_ = 0;
  std::string buffer_;
};

/// What only the loaded inputs can tell, and ends a checkpoint.
struct CheckpointEnd {
  /// The sampled axes that changed nothing when tried alone.
  std::vector<std::string> idle_axes;
};

/// The checksum takes in the study's fingerprint, so that no other study's record passes as one of its own.
std::string checkpoint_record(PointResult point, const Manifest& study);
std::string checkpoint_record(CheckpointEnd end, const Manifest& study);

/// Those that are there in full, whichever study or release wrote them.
size_t count_records(const std::filesystem::path& checkpoint);

/// Reads a folder's checkpoint and its runs.csv in step.
class CheckpointReader {
 public:
  using RowSink = std::function<void(std::string_view)>;

  CheckpointReader(const std::filesystem::path& folder, const Manifest& study);

  /// Unset if the next record or its rows are missing, damaged or not those of `point`. `copy` gets the rows in parts.
  std::optional<PointResult> read_point(size_t point, const RowSink& copy = {});
  /// Unset also if there are more rows.
  std::optional<CheckpointEnd> read_end();

  /// The bytes of each file up to the end of the last point that was whole.
  std::uint64_t checkpoint_size = 0;
  std::uint64_t rows_size = 0;

 private:
  template <typename Record>
  std::optional<Record> read();
  /// Whether they are those that the point wrote.
  bool read_rows(const PointResult& point, const RowSink& copy);

  const Manifest& study_;
  FileReader file_;
  FileReader rows_;
  const std::uint64_t whole_size_ = file_.left();
  bool has_header_ = false;
};

}  // namespace lastseen
