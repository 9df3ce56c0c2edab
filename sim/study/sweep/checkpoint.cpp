#include "study/sweep/checkpoint.h"

#include <fmt/format.h>

#include <bit>
#include <cerrno>
#include <cstring>

#include "io/files/platform.h"
#include "io/text/hash.h"
#include "study/points/point_writer.h"

namespace lastseen {
namespace {

namespace fs = std::filesystem;

constexpr size_t kWordSize = 8;

void put_word(std::string& bytes, std::uint64_t word) {
  for (unsigned shift = 0; shift < 64; shift += 8) bytes += static_cast<char>(word >> shift);
}

std::uint64_t word_of(std::string_view bytes) {
  std::uint64_t word = 0;
  for (size_t at = 0; at < std::min(bytes.size(), kWordSize); ++at)
    word |= std::uint64_t{static_cast<unsigned char>(bytes[at])} << (8 * at);
  return word;
}

/// Numbers go seven bits to a byte, lowest first, as most are small.
struct Packer {
  std::string bytes;

  void word(std::uint64_t value) {
    for (; value >= 0x80; value >>= 7U) bytes += static_cast<char>(value | 0x80U);
    bytes += static_cast<char>(value);
  }
  size_t length(size_t size) {
    word(size);
    return size;
  }
  static void require(bool /*holds*/) {}
  void text(const std::string& value) { bytes.append(value, 0, length(value.size())); }
};

struct Unpacker {
  std::string_view bytes;
  bool failed = false;

  void word(std::uint64_t& value) {
    value = 0;
    for (unsigned shift = 0; shift < 64 && !bytes.empty(); shift += 7) {
      const auto byte = static_cast<unsigned char>(bytes.front());
      bytes.remove_prefix(1);
      value |= std::uint64_t{byte & 0x7FU} << shift;
      if (byte < 0x80) return;
    }
    failed = true;
  }
  size_t length(size_t /*size*/) {
    std::uint64_t size = 0;
    word(size);
    failed = failed || size > bytes.size();
    return failed ? 0 : size;
  }
  void require(bool holds) { failed = failed || !holds; }
  void text(std::string& value) {
    const size_t size = length(0);
    value = bytes.substr(0, size);
    bytes.remove_prefix(size);
  }
};

/// Lists each record's fields once, for packing and unpacking alike.
template <typename Archive>
struct RecordFields {
  const Figures& figures;
  Archive archive;

  template <typename... Each>
  void all(Each&... each) {
    (one(each), ...);
  }
  template <std::unsigned_integral Whole>
  void one(Whole& value) {
    std::uint64_t word = value;
    archive.word(word);
    value = static_cast<Whole>(word);
  }
  void one(double& value) {
    constexpr std::uint64_t kNotSmall = 127;
    std::uint64_t small =
        value >= 0 && value < kNotSmall && value == std::floor(value) ? static_cast<std::uint64_t>(value) : kNotSmall;
    archive.word(small);
    auto bits = std::bit_cast<std::uint64_t>(value);
    if (small == kNotSmall) archive.word(bits);
    value = small == kNotSmall ? std::bit_cast<double>(bits) : static_cast<double>(small);
  }
  void one(std::string& value) { archive.text(value); }
  template <typename Item>
  void one(std::vector<Item>& items) {
    items.resize(archive.length(items.size()));
    for (Item& item : items) one(item);
  }
  /// For a list whose rows the reader knows from the study.
  void rows_of(auto& items, const Figures::Rows& rows) {
    for (const size_t row : rows) one(items[row]);
  }
  template <typename Item>
  void one(std::optional<Item>& item) {
    bool present = item.has_value();
    one(present);
    if (present) one(item ? *item : item.emplace());
  }
  void one(Tally& tally) { all(tally.sum, tally.n); }
  void one(Interval& interval) { all(interval.low, interval.high); }
  void one(Estimate& estimate) { all(estimate.value, estimate.n, estimate.interval); }
  void one(PointResult::Value& value) { all(value.key, value.text, value.json.text); }
  void one(PointResult::Mask& mask) { all(mask.key, mask.limit_key); }
  void one(EnemyCount& count) { all(count.id, count.detections, count.catches); }
  void one(PointResult& point) {
    all(point.point, point.preset, point.values, point.error, point.masks, point.random, point.digest, point.runs);
    // The two are stored as one list.
    const size_t estimates = figures.rates.size() + figures.means.size();
    archive.require(archive.length(estimates) == estimates);
    rows_of(point.rates, figures.rates);
    rows_of(point.means, figures.means);
    one(point.measured);
    rows_of(point.outcomes, figures.outcomes);
    rows_of(point.stop_reasons, figures.stop_reasons);
    rows_of(point.miss_causes, figures.miss_causes);
    rows_of(point.by_scenario, figures.rates);
    all(point.rows_size, point.rows_hash);
    if (contains(figures.rates, kStrandRate)) one(point.by_enemy.all);
  }
  void one(CheckpointEnd& end) { one(end.idle_axes); }
};

template <typename Record>
std::string pack(Record& record, const Manifest& study) {
  RecordFields<Packer> fields{*study.figures};
  fields.one(record);
  std::string bytes;
  put_word(bytes, fields.archive.bytes.size());
  put_word(bytes, hash_bytes(fields.archive.bytes, study.fingerprint));
  return bytes + fields.archive.bytes;
}

}  // namespace

GrowingFile::GrowingFile(fs::path path) : path_(std::move(path)), file_(platform::open_file(path_, "ab"), std::fclose) {
  if (!file_) fail(platform::cause_of_failure());
  constexpr size_t kBufferSize = size_t{1} << 16U;
  std::setvbuf(file_.get(), nullptr, _IOFBF, kBufferSize);
}

bool GrowingFile::claim() { return platform::claim_file(file_.get()); }

void GrowingFile::cut_to(std::uint64_t size) {
  std::error_code error;
  fs::resize_file(path_, size, error);
  if (error) fail(error.message());
}

void GrowingFile::write(std::string_view bytes) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) fail(std::strerror(errno));
}

void GrowingFile::flush() {
  if (std::fflush(file_.get()) != 0) fail(std::strerror(errno));
}

void GrowingFile::sync() {
  if (!platform::sync_file(file_.get())) fail(std::strerror(errno));
}

void GrowingFile::fail(std::string_view why) const {
  throw InputError(SourceLocation::of_file(path_),
                   fmt::format("cannot write: {}; once that is mended, --resume goes on from here", why));
}

FileReader::FileReader(const fs::path& path) : file_(platform::open_file(path, "rb"), std::fclose) {
  std::error_code error;
  if (const auto size = fs::file_size(path, error); file_ && !error) left_ = size;
}

std::string_view FileReader::read(size_t size) {
  buffer_.resize(std::min<std::uint64_t>(size, left_));
  left_ -= buffer_.size();
  if (!buffer_.empty()) buffer_.resize(std::fread(buffer_.data(), 1, buffer_.size(), file_.get()));
  return buffer_;
}

bool CheckpointReader::read_rows(const PointResult& point, const RowSink& copy) {
  constexpr std::uint64_t kPartSize = std::uint64_t{1} << 20U;
  if (point.rows_size > rows_.left()) return false;
  std::uint64_t hash = 0;
  std::string lines;
  for (std::uint64_t done = 0; done < point.rows_size; done += kPartSize) {
    const std::string_view part = rows_.read(std::min(kPartSize, point.rows_size - done));
    if (copy) copy(part);
    lines += part;
    const size_t whole = lines.rfind('\n') + 1;
    hash = hash_rows(hash, std::string_view(lines).substr(0, whole));
    lines.erase(0, whole);
  }
  return lines.empty() && hash == point.rows_hash;
}

std::string checkpoint_record(PointResult point, const Manifest& study) { return pack(point, study); }

std::string checkpoint_record(CheckpointEnd end, const Manifest& study) { return pack(end, study); }

size_t count_records(const fs::path& checkpoint) {
  FileReader file(checkpoint);
  for (size_t count = 0;; ++count) {
    const std::uint64_t size = word_of(file.read(2 * kWordSize));
    if (size == 0 || size > file.left()) return count;
    file.read(size);
  }
}

CheckpointReader::CheckpointReader(const fs::path& folder, const Manifest& study)
    : study_(study), file_(folder / kCheckpointName), rows_(folder / kRunsName) {
  const std::string header = study.request.keep_runs ? runs_csv_header(study.keys, *study.figures) : "";
  has_header_ = rows_.read(header.size()) == header;
  if (has_header_) rows_size = header.size();
}

template <typename Record>
std::optional<Record> CheckpointReader::read() {
  const std::uint64_t size = word_of(file_.read(kWordSize));
  const std::uint64_t hash = word_of(file_.read(kWordSize));
  if (!has_header_ || size == 0 || size > file_.left()) return std::nullopt;
  RecordFields<Unpacker> fields{*study_.figures, {file_.read(size)}};
  if (hash_bytes(fields.archive.bytes, study_.fingerprint) != hash) return std::nullopt;
  Record record;
  fields.one(record);
  if (fields.archive.failed || !fields.archive.bytes.empty()) return std::nullopt;
  return record;
}

std::optional<PointResult> CheckpointReader::read_point(size_t point, const RowSink& copy) {
  std::optional<PointResult> record = read<PointResult>();
  if (!record || record->point != point || record->measured.size() != 1) return std::nullopt;
  const size_t scenarios = record->error.empty() ? study_.scenarios.size() : 0;
  const auto is_whole = [&](size_t rate) { return record->by_scenario[rate].size() == scenarios; };
  if (!std::ranges::all_of(study_.figures->rates, is_whole) || !read_rows(*record, copy)) return std::nullopt;
  checkpoint_size = whole_size_ - file_.left();
  rows_size += record->rows_size;
  return record;
}

std::optional<CheckpointEnd> CheckpointReader::read_end() {
  return rows_.left() == 0 ? read<CheckpointEnd>() : std::nullopt;
}

}  // namespace lastseen
