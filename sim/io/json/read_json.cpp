#include "io/json/read_json.h"

#include "io/json/stream.h"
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

}  // namespace lastseen
