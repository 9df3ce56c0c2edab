#pragma once

#include "core/parameters.h"
#include "io/text/format_version.h"
#include "io/text/frame.h"
#include "io/yaml/node.h"

namespace lastseen {

inline constexpr Range kSecondsRange{0, 86400};
inline constexpr Range kYawRange{-36000, 36000};

/// Reads typed values. Each function gives nothing for a null pointer, and nothing and a message for a bad value.
class Values {
 public:
  explicit Values(Diagnostics& diagnostics, Frame frame = Frame::Native) : diagnostics_(&diagnostics), frame_(frame) {}

  std::optional<double> number(const Node* node, Range range) const;
  std::optional<int> integer(const Node* node, Range range) const;
  std::optional<bool> flag(const Node* node) const;
  /// Not empty.
  std::optional<std::string> text(const Node* node) const;
  /// The name's index. Letter case does not matter.
  std::optional<size_t> choice(const Node* node, std::span<const std::string_view> names) const;
  template <typename Enum>
  std::optional<Enum> choice_of(const Node* node, std::span<const std::string_view> names) const {
    const std::optional<size_t> index = choice(node, names);
    return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
  }
  /// A key with no value is an empty list.
  std::span<const Node> list(const Node* node) const;
  /// A list's items, or the value itself.
  static std::span<const Node> one_or_more(const Node* node);

  /// "`key` must be `expected`, not ..."
  void refuse(const Node& node, std::string_view expected) const;
  void error(const SourceLocation& place, std::string message) const { diagnostics_->error(place, std::move(message)); }
  template <typename... Parts>
  void error(const SourceLocation& place, fmt::format_string<Parts...> format, Parts&&... parts) const {
    diagnostics_->error(place, format, std::forward<Parts>(parts)...);
  }
  Diagnostics& diagnostics() const { return *diagnostics_; }
  Frame frame() const { return frame_; }

 private:
  Diagnostics* diagnostics_;
  Frame frame_;
};

/// A mapping's keys. When it goes out of scope, every key that nobody asked for is a mistake.
class Fields {
 public:
  /// `what` names the mapping in messages, as "an enemy". A key with no value is an empty mapping.
  Fields(const Node& node, std::string_view what, const Values& values);
  Fields(const Fields&) = delete;
  Fields& operator=(const Fields&) = delete;
  ~Fields();

  /// Null if absent. The key's text must outlive this object.
  const Node* optional(std::string_view key);
  const Node* required(std::string_view key);

 private:
  const Node& node_;
  std::string_view what_;
  Values values_;
  std::vector<std::string_view> known_;
};

/// A file's `frame`; native without one, and after a mistake.
Frame read_frame(const Node* node, Diagnostics& diagnostics);

/// Checks `format`, which any file may have.
void check_format(const Node* node, const Values& values);

/// The message for a key that is none of `known`.
std::string unknown_key(const Node& item, std::string_view what, std::span<const std::string_view> known);

}  // namespace lastseen
