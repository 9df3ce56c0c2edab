#include "io/json/writer.h"

#include <algorithm>

#include "io/json/json.h"
#include "io/text/text.h"

namespace lastseen {

JsonWriter& JsonWriter::add(std::string_view token) {
  if (!std::exchange(after_key_, false) && !open_.empty() && !std::exchange(open_.back().empty, false))
    out_ += open_.back().layout == Layout::Lines ? ",\n" : ",";
  out_ += token;
  return *this;
}

JsonWriter& JsonWriter::open_object(Layout layout) {
  add("{");
  open_.push_back({false, layout});
  return *this;
}

JsonWriter& JsonWriter::open_list(Layout layout) {
  add(layout == Layout::Lines ? "[\n" : "[");
  open_.push_back({true, layout});
  return *this;
}

JsonWriter& JsonWriter::close() {
  const Open& last = open_.back();
  if (last.is_list && last.layout == Layout::Lines) out_ += '\n';
  out_ += last.is_list ? ']' : '}';
  open_.pop_back();
  return *this;
}

JsonWriter& JsonWriter::key(std::string_view name) {
  text(name);
  out_ += ':';
  after_key_ = true;
  return *this;
}

JsonWriter& JsonWriter::text(std::string_view value) {
  // Nearly all texts are our own names, which need no escapes, and the library takes long to start on each.
  const auto is_plain = [](char letter) { return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\'; };
  if (!std::ranges::all_of(value, is_plain)) return add(dump(value));
  add("\"");
  out_.append(value) += '"';
  return *this;
}

JsonWriter& JsonWriter::texts(std::span<const std::string> values) {
  open_list();
  for (const std::string& each : values) text(each);
  return close();
}

JsonWriter& JsonWriter::figure(std::optional<double> value) { return value ? add(output_figure(value)) : null(); }

WrittenJson JsonWriter::finish() {
  while (!open_.empty()) close();
  return {take()};
}

}  // namespace lastseen
