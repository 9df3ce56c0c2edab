#pragma once

#include <cstring>
#include <stdexcept>
#include <string>

// Plain values as they lie in memory, for bytes that only this program on this kind of machine reads back.
namespace lastseen {

struct BytePacker {
  template <typename Value>
  void add(const Value& value) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
  }
  /// A string, or a vector of plain values.
  template <typename List>
  void add_list(const List& list) {
    add(list.size());
    bytes.append(reinterpret_cast<const char*>(list.data()), list.size() * sizeof(typename List::value_type));
  }

  std::string bytes;
};

/// Throws std::out_of_range past the end.
class ByteUnpacker {
 public:
  explicit ByteUnpacker(std::string_view bytes) : rest_(bytes) {}

  template <typename Value>
  Value take() {
    Value value{};
    std::memcpy(&value, next(1, sizeof value).data(), sizeof value);
    return value;
  }
  template <typename List>
  List take_list() {
    const auto count = take<size_t>();
    const std::string_view bytes = next(count, sizeof(typename List::value_type));
    List list(count, typename List::value_type{});
    if (count > 0) std::memcpy(list.data(), bytes.data(), bytes.size());
    return list;
  }
  bool done() const { return rest_.empty(); }

 private:
  std::string_view next(size_t count, size_t each) {
    if (count > rest_.size() / each) throw std::out_of_range("packed bytes end early");
    const std::string_view bytes = rest_.substr(0, count * each);
    rest_.remove_prefix(bytes.size());
    return bytes;
  }

  std::string_view rest_;
};

}  // namespace lastseen
