#include "io/json/read_json.h"

#include "io/files/platform.h"
#include "io/json/json.h"
#include "io/json/stream.h"
#include "io/text/diagnostics.h"
#include "io/text/limits.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

/// RapidJSON 1.1 does not always find the nearest double, so it hands on the digits.
Json number_of(std::string_view digits) {
  if (std::uint64_t count = 0; read_whole(digits, count)) return count;
  if (std::int64_t negative = 0; read_whole(digits, negative)) return negative;
  return parse_number(digits).value_or(kInfinity);
}

class JsonBuilder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, JsonBuilder> {
 public:
  explicit JsonBuilder(const KeepObject& keep) : keep_(keep) {}

  bool too_deep = false;
  Json take_root() { return std::move(members_.back().second); }

  bool Null() { return add(nullptr); }
  bool Bool(bool value) { return add(value); }
  bool RawNumber(const char* text, rapidjson::SizeType length, bool /*copy*/) { return add(number_of({text, length})); }
  bool String(const char* text, rapidjson::SizeType length, bool /*copy*/) { return add(std::string(text, length)); }
  bool Key(const char* text, rapidjson::SizeType length, bool /*copy*/) {
    key_.assign(text, length);
    return true;
  }
  bool StartObject() { return open(); }
  bool StartArray() { return open(); }

  bool EndObject(rapidjson::SizeType /*members*/) {
    // All at once, as an object that grows copies its members and searches them for each new key.
    Json object = Json::object_t(std::make_move_iterator(first_member()), std::make_move_iterator(members_.end()));
    close();
    if (!keep_ || parents_.empty() || keep_(parents_, object)) add(std::move(object));
    key_.clear();
    return true;
  }

  bool EndArray(rapidjson::SizeType /*items*/) {
    Json::array_t items;
    for (auto item = first_member(); item != members_.end(); ++item) items.push_back(std::move(item->second));
    close();
    return add(std::move(items));
  }

 private:
  using Members = std::vector<std::pair<std::string, Json>>;

  Members::iterator first_member() { return members_.begin() + starts_.back(); }

  bool add(Json value) {
    members_.emplace_back(std::exchange(key_, {}), std::move(value));
    return true;
  }

  bool open() {
    parents_.push_back(std::exchange(key_, {}));
    starts_.push_back(std::ssize(members_));
    too_deep = parents_.size() > kMostJsonDepth;
    return !too_deep;
  }

  void close() {
    members_.erase(first_member(), members_.end());
    starts_.pop_back();
    key_ = std::move(parents_.back());
    parents_.pop_back();
  }

  const KeepObject& keep_;
  /// Of all that is open, and where each one's own start.
  Members members_;
  std::vector<std::ptrdiff_t> starts_;
  std::vector<std::string> parents_;
  std::string key_;
};

/// Keeps what the parser takes from it.
struct RecordingStream : rapidjson::FileReadStream {
  using FileReadStream::FileReadStream;
  Ch Take() {
    taken.text += Peek();
    return FileReadStream::Take();
  }
  WrittenJson taken;
};

class ItemFinder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, ItemFinder> {
 public:
  ItemFinder(RecordingStream& file, std::string_view key, const std::function<void(const WrittenJson&)>& take)
      : file_(file), key_(key), take_(take) {}

  bool Key(const char* text, rapidjson::SizeType length, bool /*copy*/) {
    if (depth_ == 1) wanted_ = std::string_view(text, length) == key_;
    return true;
  }
  bool StartObject() {
    if (depth_ == kItemDepth) file_.taken.text = "{";
    return open();
  }
  bool EndObject(rapidjson::SizeType /*members*/) {
    if (--depth_ == kItemDepth && wanted_) take_(file_.taken);
    return true;
  }
  bool StartArray() { return open(); }
  bool EndArray(rapidjson::SizeType /*items*/) {
    --depth_;
    return true;
  }

 private:
  /// Within the root and one of its lists.
  static constexpr size_t kItemDepth = 2;

  bool open() { return ++depth_ <= kMostJsonDepth; }

  RecordingStream& file_;
  std::string_view key_;
  const std::function<void(const WrittenJson&)>& take_;
  size_t depth_ = 0;
  bool wanted_ = false;
};

}  // namespace

Json read_json(std::string_view text, const KeepObject& keep) {
  if (text.empty()) throw BrokenJson("it is empty", 0);
  rapidjson::MemoryStream stream(text.data(), text.size());
  JsonBuilder builder(keep);
  const rapidjson::ParseResult result =
      rapidjson::Reader().Parse<rapidjson::kParseNumbersAsStringsFlag>(stream, builder);
  if (builder.too_deep) throw BrokenJson("it is nested too deeply", stream.Tell());
  // RapidJSON takes a zero byte for the end.
  if (stream.Tell() < text.size()) throw BrokenJson("it is not valid JSON here", stream.Tell());
  if (result.IsError()) throw BrokenJson("it ends too soon", text.size());
  return builder.take_root();
}

void for_each_list_item(const std::filesystem::path& path, std::string_view key,
                        const std::function<void(const WrittenJson&)>& take) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> opened(platform::open_file(path, "rb"), std::fclose);
  if (!opened) throw InputError(SourceLocation::of_file(path), "cannot read it: " + platform::cause_of_failure());
  std::array<char, 16384> buffer{};
  RecordingStream file(opened.get(), buffer.data(), buffer.size());
  ItemFinder finder(file, key, take);
  if (rapidjson::Reader().Parse(file, finder).IsError())
    throw InputError(SourceLocation::of_file(path), "its JSON is damaged or cut short");
}

}  // namespace lastseen
