#include "study/export/map.h"

#include "io/json/json.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

/// Such a word means the same in quotes and without, in YAML and in JSON.
bool is_plain_word(std::string_view text) {
  if (parse_number(text)) return Json::accept(text);
  return !text.empty() && text.front() != '-' &&
         lower_case(text).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_.-") == std::string::npos;
}

void read_words(const Node& node, FieldMapping& mapping, const Values& values) {
  const Parameter& parameter = *mapping.parameter;
  if (parameter.type != ParameterType::Choice && parameter.type != ParameterType::Flag)
    return values.error(node.key_place, "'values' is for choices and flags, and {} is neither", parameter.key);
  if (!node.is_mapping()) return values.refuse(node, "a mapping of our words to the game's");
  for (const Node& item : node.items) {
    const auto ours = parse_parameter_value(parameter, item.key, item.key_place, values.diagnostics());
    if (!is_plain_word(item.text))
      values.refuse(item, "a plain number such as 0.5, or one word of letters, digits and _");
    if (ours) mapping.words[format_value(*ours)] = item.text;
  }
}

FieldMapping read_mapping(const Parameter& parameter, const Node& node, const Values& values) {
  constexpr Range kFactor{-1e9, 1e9};
  FieldMapping mapping{&parameter, {{}, node.place}};
  if (!node.is_mapping()) {
    mapping.field.text = values.text(&node).value_or("");
    return mapping;
  }
  Fields fields(node, "a field", values);
  mapping.field.text = values.text(fields.required("field")).value_or("");
  mapping.field.document = values.integer(fields.optional("document"), {1, 1e9});
  mapping.add = values.flag(fields.optional("add")).value_or(false);
  const Node* scale = fields.optional("scale");
  const Node* offset = fields.optional("offset");
  const Node* decimals = fields.optional("decimals");
  mapping.scale = values.number(scale, kFactor).value_or(1);
  mapping.offset = values.number(offset, kFactor).value_or(0);
  mapping.decimals = values.integer(decimals, {0, 12});
  if (mapping.scale == 0) values.refuse(*scale, "a number other than 0");
  for (const Node* numeric : {scale, offset, decimals}) {
    if (numeric != nullptr && (parameter.type == ParameterType::Choice || parameter.type == ParameterType::Flag))
      values.error(numeric->key_place, "{} is for numbers, and {} is none", in_quotes(numeric->key), parameter.key);
  }
  if (const Node* words = fields.optional("values")) read_words(*words, mapping, values);
  return mapping;
}

}  // namespace

std::vector<FieldMapping> read_export_map(const Node& root, Diagnostics& diagnostics) {
  const size_t errors_before = diagnostics.error_count();
  const Values values(diagnostics);
  std::vector<FieldMapping> mappings;
  const auto read_key = [&](const std::string& key, const Node& node) {
    const Parameter* parameter = read_parameter_key(key, node.key_place, diagnostics);
    if (parameter == nullptr) return;
    for (const Node& item : Values::one_or_more(&node)) mappings.push_back(read_mapping(*parameter, item, values));
  };
  check_format(root.find("format"), values);
  for (const Node& item : root.is_mapping() ? std::span(root.items) : std::span<const Node>()) {
    if (item.key == "format" || item.key == "description") continue;
    if (item.is_mapping() && contains(parameters(), item.key, &Parameter::group)) {
      for (const Node& member : item.items) read_key(item.key + '.' + member.key, member);
    } else {
      read_key(item.key, item);
    }
  }
  if (mappings.empty() && diagnostics.error_count() == errors_before)
    diagnostics.error(root.place,
                      "a map gives a field for each key, as in 'perception.fov_deg: {field: FOV, scale: 0.5}'");
  std::erase_if(mappings, [](const FieldMapping& mapping) { return mapping.field.text.empty(); });
  return mappings;
}

std::vector<FieldMapping> load_export_map(const std::string& path, Diagnostics& diagnostics) {
  const std::optional<Node> root = read_yaml(path, SourceLocation("--map " + path), diagnostics);
  return root ? read_export_map(*root, diagnostics) : std::vector<FieldMapping>();
}

}  // namespace lastseen
