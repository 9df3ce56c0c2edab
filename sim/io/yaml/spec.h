#pragma once

#include <functional>

#include "core/lists.h"
#include "io/yaml/fields.h"

// A spec is a file's content as plain, typed data: a struct of `Key`s. Its `SpecTable` has a row for each, and from
// that come its reader, its writer, its schema, its table in the manual and a path to each of its values.
namespace lastseen {

struct SpecTable;
class AnyKey;

/// The base of each struct that has a table.
struct Record {};

/// What a value may be.
struct Shape {
  enum class Kind {
    Format,
    Number,
    Integer,
    Flag,
    Text,
    /// A text that may be empty.
    Prose,
    /// A file's path, from the folder of the file that names it.
    File,
    /// The same, or a built-in preset's name.
    Preset,
    Choice,
    Vector,
    /// A vector, or a reference to the game.
    Position,
    List,
    /// A list, whose brackets may be left out round a single item.
    OneOrMore,
    /// A mapping whose keys the user chooses.
    Map,
    Record,
    // These have their keys in the tables of parameters and of metrics.
    Settings,
    Expectations,
    Observations
  };

  Kind kind = Kind::Text;
  /// Of a number, or of a list's length.
  Range range{0, kInfinity};
  std::span<const std::string_view> choices;
  /// Of a list or a map.
  std::shared_ptr<const Shape> item;
  const SpecTable* table = nullptr;
  /// No value stands for an empty one.
  bool nullable = false;
  /// Of a list whose items may be references to the game, as may the whole of it.
  bool from_game = false;
  /// Of a choice, for which a whole number from 0 may stand.
  bool or_index = false;
  /// The end of "... must be", where the kind alone would say too little.
  std::string_view expected;

  /// Also for a record whose short form is one.
  bool takes_a_position() const;
};

namespace shape {
inline Shape number(Range range) { return {Shape::Kind::Number, range}; }
inline Shape integer(Range range) { return {Shape::Kind::Integer, range}; }
inline Shape choice(std::span<const std::string_view> names) { return {.kind = Shape::Kind::Choice, .choices = names}; }
inline Shape record(const SpecTable& table) { return {.kind = Shape::Kind::Record, .table = &table}; }
inline Shape many(Shape::Kind kind, Shape item, Range length = {0, kInfinity}, std::string_view expected = {}) {
  return {.kind = kind, .range = length, .item = std::make_shared<Shape>(std::move(item)), .expected = expected};
}
inline Shape list(Shape item, Range length = {0, kInfinity}, std::string_view expected = {}) {
  return many(Shape::Kind::List, std::move(item), length, expected);
}
inline Shape one_or_more(Shape item) { return many(Shape::Kind::OneOrMore, std::move(item)); }
inline Shape or_null(Shape shape) {
  shape.nullable = true;
  return shape;
}
inline const Shape kText{Shape::Kind::Text};
inline const Shape kFile{Shape::Kind::File};
inline const Shape kFlag{Shape::Kind::Flag};
inline const Shape kSeconds = number(kSecondsRange);
inline const Shape kYaw = number(kYawRange);
inline const Shape kFrame = choice(kFrameNames);
}  // namespace shape

/// As a field's default, it makes leaving the key out a mistake.
inline const std::string kRequired = "required";

/// One row of a table.
struct SpecField {
  template <typename Spec, typename Value>
  SpecField(std::string_view name, Value Spec::* member, Shape allowed, std::string usual = {},
            std::string_view meaning = {})
      : SpecField(
            name, [member](Record& record) -> AnyKey& { return static_cast<Spec&>(record).*member; },
            std::move(allowed), std::move(usual), meaning) {}
  SpecField(std::string_view name, std::function<AnyKey&(Record&)> member, Shape allowed, std::string usual = {},
            std::string_view meaning = {})
      : key(name), in(std::move(member)), shape(std::move(allowed)), by_default(std::move(usual)), help(meaning) {}

  bool is_required() const { return by_default == kRequired; }

  /// Empty for one that can only be given in the short form.
  std::string_view key;
  std::function<AnyKey&(Record&)> in;
  Shape shape;
  /// In words, for the manual.
  std::string by_default;
  std::string_view help;
};

struct SpecTable {
  /// For messages, as "an enemy".
  std::string_view what;
  /// In the order in which they are written.
  std::vector<SpecField> fields;
  /// Of each of these groups of keys, only one may be given.
  std::vector<std::vector<std::string_view>> exclusive;
  /// Whether a text or a position alone stands for the first field.
  bool has_short_form = false;
  /// Of its section in the manual; empty if its keys stand with their parent's.
  std::string_view heading;
};

struct SpecReading {
  Values values;
  /// If given, it changes each file's name.
  std::function<std::string(const std::string&)> respell;
};

class AnyKey {
 public:
  virtual void read(const Node& node, const Shape& shape, const SpecReading& reading) = 0;
  /// Of one that is given. It keeps the places that it was read from.
  virtual Node write(const Shape& shape) const = 0;

  /// Whether the file has it, rightly or wrongly.
  bool given() const { return origin_ != nullptr; }
  /// Whether it has a value. A list or a record has one even if some of its parts are mistakes.
  explicit operator bool() const { return given() && origin_->has_value; }
  /// Whether a mistake was found in it, or in any part of it.
  bool faulty() const { return given() && origin_->faulty; }
  /// What it was read from, without the items.
  const Node& node() const;
  /// Its own place if it is given.
  const SourceLocation& place_or(const AnyKey& other) const { return (given() ? node() : other.node()).place; }

 protected:
  struct Origin {
    Node node;
    bool has_value = true;
    bool faulty = false;
  };

  AnyKey() = default;
  AnyKey(const AnyKey&) = default;
  AnyKey(AnyKey&&) = default;
  AnyKey& operator=(const AnyKey&) = default;
  AnyKey& operator=(AnyKey&&) = default;
  ~AnyKey() = default;

  std::shared_ptr<Origin> origin_;
};

/// One value of a spec, with its place. Copies share it until one of them is edited.
template <typename T>
class Key final : public AnyKey {
 public:
  Key() = default;
  Key(T value) { edit() = std::move(value); }
  Key(std::optional<T> value) {
    if (value) edit() = std::move(*value);
  }
  /// An entry of a map.
  Key(std::string name, T value) : Key(std::move(value)) { origin_->node.key = std::move(name); }

  /// An empty value if it has none.
  const T& operator*() const {
    static const T empty{};
    return given() ? held().value : empty;
  }
  const T* operator->() const { return &**this; }
  T value_or(const T& usual) const { return *this ? **this : usual; }
  std::optional<T> optional() const { return *this ? std::optional<T>(**this) : std::nullopt; }
  /// Leaves `target` as it is if there is no value.
  void copy_to(T& target) const { target = value_or(target); }
  /// It is given from now on.
  T& edit() {
    if (origin_.use_count() != 1) origin_ = given() ? std::make_shared<Held>(held()) : std::make_shared<Held>();
    return held().value;
  }

  void read(const Node& from, const Shape& shape, const SpecReading& reading) override {
    const size_t errors_before = reading.values.diagnostics().error_count();
    origin_ = std::make_shared<Held>();
    origin_->node = {from.kind, from.place, from.text, {}, from.key, from.key_place};
    origin_->has_value = (from.is_null() && shape.nullable) || read_value(from, shape, reading, held().value);
    origin_->faulty = reading.values.diagnostics().error_count() > errors_before;
  }
  Node write(const Shape& shape) const override {
    Node written = node();
    write_value(**this, shape, written);
    return written;
  }

 private:
  struct Held : Origin {
    T value{};
  };
  Held& held() const { return static_cast<Held&>(*origin_); }
};

template <typename Spec>
Key<Spec> read_record(const Node& node, const SpecTable& table, const SpecReading& reading) {
  Key<Spec> record;
  record.read(node, shape::record(table), reading);
  return record;
}

/// Warns of each of `keys` that is given, for when the key `needed` is not.
void warn_of_idle(std::initializer_list<const AnyKey*> keys, std::string_view needed, const Values& values);

template <typename T>
using List = Key<std::vector<Key<T>>>;
/// Each entry's name is the key of its node.
using NamedLists = List<std::vector<Key<std::string>>>;

// For each type of value: `read_value` returns whether it got one, and `write_value` fills in the node.

bool read_value(const Node& node, const Shape& shape, const SpecReading& reading, double& value);
bool read_value(const Node& node, const Shape& shape, const SpecReading& reading, int& value);
bool read_value(const Node& node, const Shape& shape, const SpecReading& reading, bool& value);
bool read_value(const Node& node, const Shape& shape, const SpecReading& reading, std::string& value);
bool read_value(const Node& node, const Shape& shape, const SpecReading& reading, Vec3& value);
bool read_value(const Node& node, const Shape& shape, const SpecReading& reading, Record& value);
/// As it is, for another reader.
bool read_value(const Node& node, const Shape& shape, const SpecReading& reading, Node& value);
void write_value(double value, const Shape& shape, Node& node);
void write_value(int value, const Shape& shape, Node& node);
void write_value(bool value, const Shape& shape, Node& node);
void write_value(const std::string& value, const Shape& shape, Node& node);
void write_value(Vec3 value, const Shape& shape, Node& node);
void write_value(const Record& value, const Shape& shape, Node& node);
void write_value(const Node& value, const Shape& shape, Node& node);

template <typename Enum>
  requires std::is_enum_v<Enum>
bool read_value(const Node& node, const Shape& shape, const SpecReading& reading, Enum& value) {
  const std::optional<Enum> chosen = reading.values.choice_of<Enum>(&node, shape.choices);
  value = chosen.value_or(value);
  return chosen.has_value();
}

template <typename Enum>
  requires std::is_enum_v<Enum>
void write_value(Enum value, const Shape& shape, Node& node) {
  write_value(std::string(shape.choices[static_cast<size_t>(value)]), shape, node);
}

/// Calls `read_item` with each item of a list or a map. False, and no call, if the node is not of that shape.
bool read_items(const Node& node, const Shape& shape, const Values& values,
                const std::function<void(const Node&)>& read_item);
void write_items(std::vector<Node> items, const Shape& shape, Node& node);

template <typename T>
bool read_value(const Node& node, const Shape& shape, const SpecReading& reading, std::vector<Key<T>>& items) {
  return read_items(node, shape, reading.values,
                    [&](const Node& item) { items.emplace_back().read(item, *shape.item, reading); });
}

template <typename T>
void write_value(const std::vector<Key<T>>& items, const Shape& shape, Node& node) {
  write_items(mapped(items, [&](const Key<T>& item) { return item.write(*shape.item); }), shape, node);
}

}  // namespace lastseen
