#include "report/results/json_value.h"

#include <algorithm>
#include <utility>

#include "io/json/json.h"
#include "io/json/stream.h"

namespace lastseen::report {
namespace {

class JsonBuilder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, JsonBuilder> {
 public:
  explicit JsonBuilder(const KeepObject& keep) : keep_(keep) {}

  JsonValue root;

  bool Null() { return add(start(Kind::Null)); }
  bool Bool(bool value) { return add(start(Kind::Flag, value ? "true" : "false")); }
  bool RawNumber(const char* text, rapidjson::SizeType length, bool /*copy*/) {
    return add(start(Kind::Number, {text, length}));
  }
  bool String(const char* text, rapidjson::SizeType length, bool /*copy*/) {
    return add(start(Kind::Text, {text, length}));
  }
  bool Key(const char* text, rapidjson::SizeType length, bool /*copy*/) {
    key_.assign(text, length);
    return true;
  }
  bool StartObject() { return open(Kind::Object); }
  bool StartArray() { return open(Kind::List); }
  bool EndObject(rapidjson::SizeType /*members*/) { return close(); }
  bool EndArray(rapidjson::SizeType /*items*/) { return close(); }

 private:
  using Kind = JsonValue::Kind;

  JsonValue start(Kind kind, std::string_view text = {}) { return {kind, std::exchange(key_, {}), std::string(text)}; }

  bool add(JsonValue&& value) {
    if (open_.empty()) {
      root = std::move(value);
    } else {
      open_.back().items.push_back(std::move(value));
    }
    return true;
  }

  bool open(Kind kind) {
    constexpr size_t kMostDepth = 32;
    constexpr size_t kUsualSize = 4;
    if (open_.size() == kMostDepth) throw DamagedResult("it is nested too deeply");
    open_.emplace_back(start(kind)).items.reserve(kUsualSize);
    return true;
  }

  bool close() {
    JsonValue value = std::move(open_.back());
    open_.pop_back();
    if (value.kind == Kind::List || keep_(open_, value)) add(std::move(value));
    return true;
  }

  const KeepObject& keep_;
  std::vector<JsonValue> open_;
  std::string key_;
};

}  // namespace

const JsonValue* JsonValue::find(std::string_view name) const {
  const auto found = std::ranges::find(items, name, &JsonValue::key);
  return found == items.end() ? nullptr : &*found;
}

std::string JsonValue::json_text() const {
  if (kind == Kind::Null) return "null";
  if (kind == Kind::Text) return dump(text);
  if (kind != Kind::List && kind != Kind::Object) return text;
  std::string inner;
  for (const JsonValue& item : items) {
    if (!inner.empty()) inner += ',';
    if (kind == Kind::Object) inner += dump(item.key) + ':';
    inner += item.json_text();
  }
  return kind == Kind::List ? '[' + inner + ']' : '{' + inner + '}';
}

JsonValue read_json(std::string_view text, const KeepObject& keep) {
  if (text.empty()) throw BrokenJson("it is empty", 0);
  rapidjson::MemoryStream stream(text.data(), text.size());
  JsonBuilder builder(keep);
  const rapidjson::ParseResult result =
      rapidjson::Reader().Parse<rapidjson::kParseNumbersAsStringsFlag>(stream, builder);
  // RapidJSON takes a zero byte for the end.
  if (stream.Tell() < text.size()) throw BrokenJson("it is not valid JSON here", stream.Tell());
  if (result.IsError()) throw BrokenJson("it ends too soon", text.size());
  return std::move(builder.root);
}

}  // namespace lastseen::report
