#pragma once

#include <stdexcept>
#include <string>
#include <tuple>

// Values as they lie in memory, for bytes that only this program on this kind of machine reads back. A value is plain,
// a string or a vector, or a struct whose `members` ties such values.
namespace lastseen::packed {

template <typename Value>
concept Plain = std::is_trivially_copyable_v<Value>;

template <typename Value>
void add(std::string& bytes, const Value& value) {
  if constexpr (Plain<Value>) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
  } else if constexpr (requires { Value::members(value); }) {
    std::apply([&](const auto&... member) { (add(bytes, member), ...); }, Value::members(value));
  } else if constexpr (add(bytes, value.size()); Plain<typename Value::value_type>) {
    bytes.append(reinterpret_cast<const char*>(value.data()), value.size() * sizeof value[0]);
  } else {
    for (const auto& item : value) add(bytes, item);
  }
}

/// From the front of `bytes`. Throws std::out_of_range past their end.
template <typename Value>
Value take(std::string_view& bytes) {
  Value value{};
  const auto copy_to = [&](void* place, size_t size) {
    if (size > bytes.size()) throw std::out_of_range("packed bytes end early");
    bytes.remove_prefix(bytes.copy(static_cast<char*>(place), size));
  };
  if constexpr (Plain<Value>) {
    copy_to(&value, sizeof value);
  } else if constexpr (requires { Value::members(value); }) {
    std::apply([&]<typename... Each>(Each&... member) { ((member = take<Each>(bytes)), ...); }, Value::members(value));
  } else if constexpr (const auto count = take<size_t>(bytes); Plain<typename Value::value_type>) {
    if (count > bytes.size() / sizeof value[0]) throw std::out_of_range("packed bytes end early");
    value.resize(count);
    copy_to(value.data(), count * sizeof value[0]);
  } else {
    while (value.size() < count) value.push_back(take<typename Value::value_type>(bytes));
  }
  return value;
}

}  // namespace lastseen::packed
