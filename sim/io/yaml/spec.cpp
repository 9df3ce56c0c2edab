#include "io/yaml/spec.h"

#include <fmt/format.h>

#include <utility>

#include "io/text/text.h"
#include "io/yaml/game_reference.h"

namespace lastseen {
namespace {

template <typename T>
bool take(std::optional<T> read, T& value) {
  if (read) value = std::move(*read);
  return read.has_value();
}

void refuse_all_but_one(const Node& mapping, std::string_view what, std::span<const std::string_view> keys,
                        const Values& values) {
  const Node* earlier = nullptr;
  for (const std::string_view key : keys) {
    const Node* given = mapping.find(key);
    if (given == nullptr) continue;
    if (earlier != nullptr) values.error(given->key_place, "{} takes '{}' or '{}', not both", what, earlier->key, key);
    earlier = given;
  }
}

/// The keys that came from a file get its order back, among themselves. A scenario's fingerprint depends on that.
void restore_order(std::vector<Node>& entries) {
  const auto was_read = [](const Node& entry) { return entry.key_place.line > 0; };
  std::vector<Node> read;
  for (Node& entry : entries) {
    if (was_read(entry)) read.push_back(std::exchange(entry, {.key_place = entry.key_place}));
  }
  std::ranges::stable_sort(read, {},
                           [](const Node& entry) { return std::pair(entry.key_place.line, entry.key_place.column); });
  for (auto next = read.begin(); Node & entry : entries) {
    if (was_read(entry)) entry = std::move(*next++);
  }
}

bool has_shape(const Node& node, const Shape& shape) {
  if (shape.kind == Shape::Kind::OneOrMore) return true;
  if (shape.kind == Shape::Kind::Map) return node.is_mapping() || node.is_null();
  if (shape.from_game && is_reference(node)) return true;
  // One position where a list of them belongs is itself a list.
  if (shape.item->takes_a_position() && !node.items.empty() && node.items.front().is_scalar()) return false;
  return (node.is_list() || node.is_null()) && static_cast<double>(node.items.size()) >= shape.range.min;
}

}  // namespace

bool Shape::takes_a_position() const {
  return kind == Kind::Position ||
         (kind == Kind::Record && table->has_short_form && table->fields.front().shape.kind == Kind::Position);
}

const Node& AnyKey::node() const {
  static const Node none;
  return given() ? origin_->node : none;
}

void warn_of_idle(std::initializer_list<const AnyKey*> keys, std::string_view needed, const Values& values) {
  for (const AnyKey* key : keys) {
    if (key->given())
      values.diagnostics().warn(key->node().key_place, "{} has no effect without '{}'", key->node().key, needed);
  }
}

bool read_value(const Node& node, const Shape& shape, const SpecReading& reading, double& value) {
  return take(reading.values.number(&node, shape.range), value);
}

bool read_value(const Node& node, const Shape& shape, const SpecReading& reading, int& value) {
  if (shape.kind != Shape::Kind::Format) return take(reading.values.integer(&node, shape.range), value);
  check_format(&node, reading.values);
  value = kFormatVersion;
  return true;
}

bool read_value(const Node& node, const Shape& /*shape*/, const SpecReading& reading, bool& value) {
  return take(reading.values.flag(&node), value);
}

bool read_value(const Node& node, const Shape& shape, const SpecReading& reading, std::string& value) {
  if (shape.kind == Shape::Kind::Prose && node.is_scalar() && node.text.empty()) return true;
  if (!take(reading.values.text(&node), value)) return false;
  if ((shape.kind == Shape::Kind::File || shape.kind == Shape::Kind::Preset) && reading.respell)
    value = reading.respell(value);
  return true;
}

bool read_value(const Node& node, const Shape& /*shape*/, const SpecReading& reading, Vec3& value) {
  // Enough for 1,000 km in centimetres.
  constexpr Range kCoordinateRange{-1e8, 1e8};
  if (!node.is_list() || node.items.size() != 3) {
    reading.values.refuse(node, node.items.size() > 3 ? "[x, y, z] with decimal points" : "[x, y, z]");
    return false;
  }
  const auto axis = [&](size_t index) { return reading.values.number(&node.items[index], kCoordinateRange); };
  const auto [x, y, z] = std::array{axis(0), axis(1), axis(2)};
  if (x && y && z) value = {*x, *y, *z};
  return x && y && z;
}

bool read_value(const Node& node, const Shape& /*shape*/, const SpecReading& /*reading*/, Node& value) {
  value = node;
  return true;
}

bool read_value(const Node& node, const Shape& shape, const SpecReading& reading, Record& value) {
  const SpecTable& table = *shape.table;
  if (shape.takes_a_position() && is_reference(node))
    return read_value(with_reference_under_at(node), shape, reading, value);
  if (table.has_short_form && !node.is_mapping()) {
    const SpecField& first = table.fields.front();
    if (node.text.empty() && !shape.takes_a_position()) {
      reading.values.refuse(node, first.shape.kind == Shape::Kind::File ? "a file's path or a mapping" : "a text");
      return false;
    }
    first.in(value).read(node, first.shape, reading);
    return true;
  }
  Fields fields(node, table.what, reading.values);
  for (const SpecField& field : table.fields) {
    if (field.key.empty()) continue;
    if (const Node* item = field.is_required() ? fields.required(field.key) : fields.optional(field.key))
      field.in(value).read(*item, field.shape, reading);
  }
  for (const std::vector<std::string_view>& keys : table.exclusive)
    refuse_all_but_one(node, table.what, keys, reading.values);
  return node.is_mapping() || node.is_null();
}

bool read_items(const Node& node, const Shape& shape, const Values& values,
                const std::function<void(const Node&)>& read_item) {
  if (!has_shape(node, shape)) {
    values.refuse(node, shape.expected.empty() ? "a list" : shape.expected);
    return false;
  }
  const bool is_single = shape.kind == Shape::Kind::OneOrMore || (shape.from_game && node.is_mapping());
  const std::span<const Node> items = is_single ? Values::one_or_more(&node) : node.items;
  if (static_cast<double>(items.size()) > shape.range.max) {
    values.refuse(node, fmt::format("a list of at most {}", shape.range.max));
    return false;
  }
  const bool has_points = shape.from_game && shape.item->kind == Shape::Kind::Record;
  for (const Node& item : items) {
    if (has_points && is_reference(item)) {
      read_item(with_reference_under_at(item));
    } else {
      read_item(item);
    }
  }
  return true;
}

void write_value(const std::string& value, const Shape& shape, Node& node) {
  node.kind = value.empty() && shape.nullable ? Node::Kind::Null : Node::Kind::Scalar;
  node.text = value;
}

void write_value(double value, const Shape& shape, Node& node) {
  if (parse_number(node.text) != value) write_value(format_number(value), shape, node);
}

void write_value(int value, const Shape& shape, Node& node) { write_value(static_cast<double>(value), shape, node); }

void write_value(bool value, const Shape& shape, Node& node) {
  write_value(std::string(value ? "true" : "false"), shape, node);
}

void write_value(Vec3 value, const Shape& /*shape*/, Node& node) {
  node.kind = Node::Kind::List;
  for (const double axis : {value.x, value.y, value.z})
    node.items.push_back({Node::Kind::Scalar, node.place, format_number(axis), {}, node.key, node.key_place});
}

void write_value(const Node& value, const Shape& /*shape*/, Node& node) { node = value; }

void write_value(const Record& value, const Shape& shape, Node& node) {
  const SpecTable& table = *shape.table;
  node.kind = Node::Kind::Mapping;
  node.text.clear();
  for (const SpecField& field : table.fields) {
    const AnyKey& key = field.in(const_cast<Record&>(value));
    if (key.given()) node.items.emplace_back(key.write(field.shape)).key = field.key;
  }
  restore_order(node.items);
  if (table.has_short_form && node.items.size() == 1 && node.items.front().key == table.fields.front().key) {
    const Node only = std::move(node.items.front());
    node.kind = only.kind;
    node.text = only.text;
    node.items = only.items;
  }
}

void write_items(std::vector<Node> items, const Shape& shape, Node& node) {
  if (shape.kind == Shape::Kind::OneOrMore && items.size() == 1 && !node.is_list()) {
    items.front().key = node.key;
    node = std::move(items.front());
    return;
  }
  node.kind = shape.kind == Shape::Kind::Map ? Node::Kind::Mapping : Node::Kind::List;
  node.items = std::move(items);
  const Node* at = shape.from_game && node.items.size() == 1 ? node.items.front().find("at") : nullptr;
  if (at == nullptr || !is_reference(*at) || at->find("node") != nullptr) return;
  // One reference gives the whole list.
  std::vector<Node> keys = at->items;
  std::ranges::copy_if(node.items.front().items, std::back_inserter(keys), [&](const Node& key) { return &key != at; });
  node.kind = Node::Kind::Mapping;
  node.items = std::move(keys);
}

}  // namespace lastseen
