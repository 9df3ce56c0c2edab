#include "io/recording/json_tree.h"

#include <limits>
#include <utility>

#include "io/json/stream.h"
#include "io/text/text.h"

// RapidJSON, because it tells each value's offset, leaves numbers as text and allows the NaN that loggers write.
namespace lastseen {
namespace {

using Kind = JsonTree::Kind;
static_assert(kMostRecordingColumns < std::numeric_limits<decltype(JsonTree::Value::field)>::max());

class TreeBuilder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, TreeBuilder> {
 public:
  TreeBuilder(RecordingTable& table, const rapidjson::MemoryStream& stream) : table_(table), stream_(stream) {}

  JsonTree tree;

  bool Null() { return add(Kind::Scalar, {}); }
  bool Bool(bool value) { return add(Kind::Scalar, cell_before(stream_.Tell(), value ? 4 : 5)); }
  bool RawNumber(const char* /*text*/, rapidjson::SizeType /*length*/, bool /*copy*/) {
    const size_t start = table_.text.find_last_of(" \t\n,;|:[/\x1E", stream_.Tell() - 1) + 1;
    return add(Kind::Scalar, cell_before(stream_.Tell(), stream_.Tell() - start));
  }
  bool String(const char* text, rapidjson::SizeType length, bool /*copy*/) {
    const RecordingTable::Cell written = cell_before(stream_.Tell() - 1, length);
    const std::string_view value = trimmed({text, length});
    return add(Kind::Scalar, table_.view(written) == value ? written : table_.keep_unescaped(value));
  }
  bool Key(const char* text, rapidjson::SizeType length, bool /*copy*/) {
    const std::string_view key(text, length);
    const std::uint32_t parent = tree.values[open_.back()].field;
    const auto known = tree.fields[parent].members.find(key);
    if (known != tree.fields[parent].members.end()) {
      member_ = known->second;
    } else {
      member_ = add_field({parent, std::string(key), false});
      tree.fields[parent].members.emplace(key, member_);
    }
    if (std::exchange(last_object_[member_], open_.back() + 1) == open_.back() + 1)
      throw InputError(here(), "the key {} is repeated", in_quotes(key));
    return true;
  }
  bool StartObject() { return open(Kind::Object); }
  bool StartArray() { return open(Kind::List); }
  bool EndObject(rapidjson::SizeType /*members*/) { return close(0); }
  bool EndArray(rapidjson::SizeType items) { return close(items); }

 private:
  static RecordingTable::Cell cell_before(size_t end, size_t length) {
    return {static_cast<std::uint32_t>(end - length), static_cast<std::uint32_t>(length)};
  }
  SourceLocation here() const { return table_.place_at(stream_.Tell()); }

  std::uint32_t add_field(JsonTree::Field field) {
    if (tree.fields.size() > kMostRecordingColumns)
      throw InputError(here(), "more than {} different keys, the limit", kMostRecordingColumns);
    tree.fields.push_back(std::move(field));
    last_object_.push_back(0);
    return static_cast<std::uint32_t>(tree.fields.size() - 1);
  }

  std::uint32_t next_field() {
    if (open_.empty()) return 0;
    const JsonTree::Value& parent = tree.values[open_.back()];
    if (parent.kind == Kind::Object) return member_;
    if (tree.fields[parent.field].items == 0) {
      const std::uint32_t items = add_field({parent.field});
      tree.fields[parent.field].items = items;
    }
    return tree.fields[parent.field].items;
  }

  bool add(Kind kind, RecordingTable::Cell cell) {
    if (tree.values.size() >= kMostRecordingCells)
      throw InputError(here(), "more than {} values, the limit", kMostRecordingCells);
    const std::uint32_t index = next_field();
    JsonTree::Field& field = tree.fields[index];
    if (kind != Kind::Scalar) ++(kind == Kind::Object ? field.objects : field.lists);
    if (kind == Kind::Scalar && cell.length > 0) ++field.scalars;
    tree.values.push_back(
        {cell, static_cast<std::uint32_t>(tree.values.size() + 1), static_cast<std::uint16_t>(index), kind});
    return true;
  }

  bool open(Kind kind) {
    if (open_.size() == kMostRecordingDepth)
      throw InputError(here(), "nested more than {} deep, the limit", kMostRecordingDepth);
    add(kind, cell_before(stream_.Tell(), 1));
    open_.push_back(tree.values.size() - 1);
    return true;
  }

  bool close(size_t items) {
    JsonTree::Value& value = tree.values[open_.back()];
    value.cell.length = static_cast<std::uint32_t>(stream_.Tell() - value.cell.start);
    value.end = static_cast<std::uint32_t>(tree.values.size());
    tree.fields[value.field].longest_list = std::max(tree.fields[value.field].longest_list, items);
    open_.pop_back();
    return true;
  }

  RecordingTable& table_;
  const rapidjson::MemoryStream& stream_;
  std::vector<size_t> open_;
  std::uint32_t member_ = 0;
  /// For each field, one more than the index of the last object that had it.
  std::vector<size_t> last_object_{0};
};

/// Past separators and comment lines.
size_t next_value(std::string_view text, size_t at) {
  while ((at = text.find_first_not_of(" \t\n,;|\x1E", at)) != std::string_view::npos) {
    if (text[at] != '#' && !text.substr(at).starts_with("//")) return at;
    at = text.find('\n', at);
  }
  return text.size();
}

}  // namespace

JsonTree parse_json_tree(RecordingTable& table, size_t from) {
  constexpr unsigned kFlags = rapidjson::kParseStopWhenDoneFlag | rapidjson::kParseNumbersAsStringsFlag |
                              rapidjson::kParseNanAndInfFlag | rapidjson::kParseCommentsFlag |
                              rapidjson::kParseTrailingCommasFlag;
  const std::string_view text = table.text;
  rapidjson::MemoryStream stream(text.data(), text.size());
  TreeBuilder builder(table, stream);
  rapidjson::Reader reader;
  for (size_t start = from; start < text.size(); start = next_value(text, stream.Tell())) {
    const size_t values_before = builder.tree.values.size();
    stream.src_ = text.data() + start;
    const rapidjson::ParseResult result = reader.Parse<kFlags>(stream, builder);
    if (!result.IsError()) continue;
    // A game that is killed leaves half a line.
    if (values_before == 0 || stream.Tell() < text.size() || text.find('\n', start) < text.size() - 1) {
      throw InputError(table.place_at(result.Offset()), "not valid JSON: {}",
                       rapidjson::GetParseError_En(result.Code()));
    }
    builder.tree.values.resize(values_before);
    table.warn(start, "the last row is cut short, so it is left out");
    break;
  }
  return std::move(builder.tree);
}

}  // namespace lastseen
