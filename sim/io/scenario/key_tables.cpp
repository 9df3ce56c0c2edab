#include <fmt/format.h>

#include "io/scenario/scenario_spec.h"
#include "io/scenario/schema.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

std::string allowed_values(const Shape& shape) {
  using enum Shape::Kind;
  if (shape.kind == Number || shape.kind == Integer)
    return fmt::format("{} to {}", shape.range.min,
                       shape.range.max > 1e5 ? grouped(shape.range.max) : format_number(shape.range.max));
  if (shape.kind == Flag) return "true, false";
  if (shape.kind == Choice) return join(shape.choices, ", ") + (shape.or_index ? ", or an index from 0" : "");
  if (shape.kind == Vector || shape.kind == Position) return "[x, y, z]";
  if (shape.kind == List) return "a list, each " + allowed_values(*shape.item);
  if (shape.kind == OneOrMore) return allowed_values(*shape.item) + ", or a list";
  if (shape.kind == Format) return std::to_string(kFormatVersion);
  if (shape.kind == Text || shape.kind == Prose || shape.kind == Preset) return "a text";
  if (shape.kind == File) return "a file";
  if (shape.kind != Record) return "a mapping";
  const SpecTable& table = *shape.table;
  std::string anchor = lower_case(table.heading);
  std::ranges::replace(anchor, ' ', '-');
  return (table.has_short_form ? allowed_values(table.fields.front().shape) + " or " : "") +
         (anchor.empty() ? fmt::format("`{{{}}}`", join(mapped(table.fields, &SpecField::key), ", "))
                         : fmt::format("[{}](#{})", table.what, anchor));
}

/// A nested key without help is explained with its parent. The tables that have headings are added to `sections`.
std::string key_rows(const SpecTable& table, const std::string& prefix, std::vector<const SpecTable*>& sections) {
  std::string text;
  for (const SpecField& field : table.fields) {
    if (field.help.empty()) continue;
    text += fmt::format("| `{}{}` | {} | {} | {} |\n", prefix, field.key, field.by_default, allowed_values(field.shape),
                        field.help);
    const SpecTable* inner = field.shape.item ? field.shape.item->table : field.shape.table;
    if (inner == nullptr) continue;
    if (inner->heading.empty()) {
      text += key_rows(*inner, fmt::format("{}{}{}.", prefix, field.key, field.shape.item ? "[]" : ""), sections);
    } else if (std::ranges::count(sections, inner->heading, &SpecTable::heading) == 0) {
      sections.push_back(inner);
    }
  }
  return text;
}

}  // namespace

std::string scenario_key_tables() {
  std::vector<const SpecTable*> sections{&scenario_table()};
  std::string text;
  for (size_t next = 0; next < sections.size(); ++next) {
    const SpecTable& table = *sections[next];
    text += fmt::format("{}### {}\n\n| Key | Default | Allowed | Meaning |\n|---|---|---|---|\n{}",
                        next > 0 ? "\n" : "", table.heading, key_rows(table, "", sections));
    if (next + 1 == sections.size() && &table != &game_reference_table()) sections.push_back(&game_reference_table());
  }
  return text;
}

}  // namespace lastseen
