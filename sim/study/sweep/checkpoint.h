#pragma once

#include <cstdio>
#include <functional>

#include "study/points/manifest.h"

// The checkpoint is the file in which an unfinished sweep or a shard keeps its points. Each record has its own
// checksum, so after any interruption it is plain how much of the file can be trusted.
namespace lastseen {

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
  /// Reads one point's rows, hands them to `copy` in parts, and tells whether they are those that it wrote.
  bool read_rows(const PointResult& point, const std::function<void(std::string_view)>& copy);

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

class CheckpointReader {
 public:
  CheckpointReader(const std::filesystem::path& path, const Manifest& study) : file_(path), study_(study) {}

  /// Unset if the next record is missing, damaged or not that of `point`.
  std::optional<PointResult> read_point(size_t point);
  std::optional<CheckpointEnd> read_end();
  /// Of the records read so far.
  std::uint64_t size() const { return size_; }

 private:
  template <typename Record>
  std::optional<Record> read();

  FileReader file_;
  const Manifest& study_;
  std::uint64_t size_ = 0;
};

}  // namespace lastseen
