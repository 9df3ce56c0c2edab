#include "io/yaml/fields.h"

#include <fmt/format.h>

#include "io/text/text.h"

namespace lastseen {
namespace {

bool has_decimal_comma(std::string text) {
  const size_t comma = text.find(',');
  if (comma == std::string::npos) return false;
  text[comma] = '.';
  return parse_number(text).has_value();
}

std::string_view typing_hint(const std::string& text) {
  const auto holds = [&](std::string_view part) { return text.find(part) != std::string::npos; };
  if (has_decimal_comma(text)) return " (write a decimal point, not a comma)";
  if (holds("“") || holds("‘") || holds("„")) return " (write plain quotes, or none)";
  if (text.starts_with("−") || text.starts_with("–")) return " (write a plain hyphen for the minus)";
  if (holds(" //") || (holds("#") && !text.starts_with('#'))) return " (a comment starts with a space and #)";
  if (!parse_number(text.substr(0, 1)) && (holds(":") || holds("：") || holds("=")))
    return " (a key needs a plain colon and a space after it)";
  return "";
}

std::string describe(const Node& node) {
  if (node.is_scalar()) return in_quotes(node.text).append(typing_hint(node.text));
  if (node.is_list()) return fmt::format("a list of {}", node.items.size());
  return node.is_mapping() ? "a mapping" : "empty";
}

}  // namespace

void Values::refuse(const Node& node, std::string_view expected) const {
  error(node.place,
        fmt::format("{} must be {}, not {}", node.key.empty() ? "the value" : node.key, expected, describe(node)));
}

std::optional<double> Values::number(const Node* node, Range range) const {
  if (node == nullptr) return std::nullopt;
  const std::optional<double> value = parse_number(trimmed(node->text));
  if (value && range.contains(*value)) return value;
  refuse(*node, fmt::format("a number from {} to {}", range.min, range.max));
  return std::nullopt;
}

std::optional<int> Values::integer(const Node* node, Range range) const {
  if (node == nullptr) return std::nullopt;
  const std::optional<double> value = parse_number(trimmed(node->text));
  if (value && range.contains(*value) && *value == std::floor(*value)) return static_cast<int>(*value);
  refuse(*node, fmt::format("a whole number from {} to {}", range.min, range.max));
  return std::nullopt;
}

std::optional<bool> Values::flag(const Node* node) const {
  if (node == nullptr) return std::nullopt;
  const std::string word = lower_case(node->text);
  if (word == "true" || word == "yes" || word == "on") return true;
  if (word == "false" || word == "no" || word == "off") return false;
  refuse(*node, "true or false");
  return std::nullopt;
}

std::optional<std::string> Values::text(const Node* node) const {
  if (node == nullptr) return std::nullopt;
  if (!node->text.empty()) return node->text;
  refuse(*node, "a text");
  return std::nullopt;
}

std::optional<size_t> Values::choice(const Node* node, std::span<const std::string_view> names) const {
  if (node == nullptr) return std::nullopt;
  const auto found = std::ranges::find(names, lower_case(trimmed(node->text)), lower_case);
  if (found != names.end()) return found - names.begin();
  refuse(*node, "one of " + join(names, ", "));
  return std::nullopt;
}

std::span<const Node> Values::list(const Node* node) const {
  if (node == nullptr || node->is_null()) return {};
  if (node->is_list()) return node->items;
  refuse(*node, "a list");
  return {};
}

std::span<const Node> Values::one_or_more(const Node* node) {
  if (node == nullptr) return {};
  return node->is_list() ? std::span<const Node>(node->items) : std::span<const Node>(node, 1);
}

Fields::Fields(const Node& node, std::string_view what, const Values& values)
    : node_(node), what_(what), values_(values) {
  if (!node.is_mapping() && !node.is_null()) {
    values_.error(node.place, "{} must be a mapping of keys to values, not {}", what, describe(node));
  }
}

// NOLINTNEXTLINE(bugprone-exception-escape): only running out of memory can throw here.
Fields::~Fields() {
  if (!node_.is_mapping()) return;
  for (const Node& item : node_.items) {
    if (!contains(known_, item.key)) values_.error(item.key_place, unknown_key(item, what_, known_));
  }
}

const Node* Fields::optional(std::string_view key) {
  known_.push_back(key);
  return node_.find(key);
}

const Node* Fields::required(std::string_view key) {
  const Node* node = optional(key);
  if (node == nullptr && (node_.is_mapping() || node_.is_null())) {
    values_.error(node_.place, "{} needs '{}'", what_, key);
  }
  return node;
}

Frame read_frame(const Node* node, Diagnostics& diagnostics) {
  return Values(diagnostics).choice_of<Frame>(node, kFrameNames).value_or(Frame::Native);
}

void check_format(const Node* node, const Values& values) {
  if (node == nullptr || parse_number(node->text) == kFormatVersion) return;
  values.refuse(*node, fmt::format("{} (a higher one needs a newer lastseen)", kFormatVersion));
}

std::string unknown_key(const Node& item, std::string_view what, std::span<const std::string_view> known) {
  // In `{dwell_s: 0,45}` the comma ends the value, and the decimals become a key.
  if (item.is_null() && parse_number(item.key)) {
    return fmt::format("stray number {} in {}; write a decimal point, not a comma", in_quotes(item.key), what);
  }
  if (item.is_null() && item.key.find(':') != std::string::npos)
    return fmt::format("{} in {} needs a space after its colon", in_quotes(item.key), what);
  return fmt::format("unknown key {} in {}{}", in_quotes(item.key), what, suggest(item.key, known));
}

}  // namespace lastseen
