#include "io/asset/field_finder.h"

#include <fmt/format.h>

#include <set>

#include <utility>

#include "io/asset/readers.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

constexpr size_t kMostFieldsSuggested = 5000;

/// How well a name fits, the best first. The file's own paths come before a designer's names.
enum class Fit { Path, EndOfPath, Name, EndOfName, None };

/// Whether `ending` is the whole, or its last parts.
bool ends_in(std::string_view whole, std::string_view ending, std::string_view separators = ".") {
  return whole == ending ||
         (whole.ends_with(ending) && separators.find(whole[whole.size() - ending.size() - 1]) != std::string::npos);
}

Fit fit_of_object(const AssetObject& object, std::string_view wanted) {
  if (contains(object.names, wanted)) return Fit::Name;
  const auto ends_so = [&](const std::string& name) { return ends_in(name, wanted, "./"); };
  return std::ranges::any_of(object.names, ends_so) ? Fit::EndOfName : Fit::None;
}

Fit fit_of_field(const AssetObject& object, std::string_view field, std::string_view wanted) {
  if (ends_in(field, wanted)) return Fit::EndOfName;
  return ends_in(wanted, field) ? fit_of_object(object, wanted.substr(0, wanted.size() - field.size() - 1)) : Fit::None;
}

std::string in_document(std::optional<int> document) {
  return document ? fmt::format(" in document {}", *document) : "";
}

class FieldFinder {
 public:
  FieldFinder(const AssetFile& asset, const FieldName& name) : asset_(asset), name_(name) {}

  /// The one value of that name, or with `within` all those inside the one field of that name.
  FieldParts find(bool within) {
    const std::string path = with_items_numbered();
    const std::string field = asset_.is_unreals() ? lower_case(path) : unity_field_name(path);
    const auto ends_of = [within](std::string_view whole, const auto& visit) {
      if (!within) visit(whole.size());
      for (size_t end = 0; within && (end = whole.find_first_of(".[", end + 1)) != std::string::npos;) visit(end);
    };
    for (const AssetValue& value : asset_.values()) {
      if (value.document != name_.document.value_or(value.document)) continue;
      ends_of(value.path, [&](size_t end) {
        const std::string_view start = std::string_view(value.path).substr(0, end);
        if (ends_in(start, path)) offer(start == path ? Fit::Path : Fit::EndOfPath, value, value.path, end);
      });
      if (!value.object) continue;
      // The inspector shows a resource as a field of its user.
      if (within && asset_.format() == AssetFormat::Godot)
        offer(fit_of_object(*asset_.object_of(value), field), value, value.field, 0);
      ends_of(value.field, [&](size_t end) {
        offer(fit_of_field(*asset_.object_of(value), std::string_view(value.field).substr(0, end), field), value,
              value.field, end);
      });
    }
    if (rival_ != nullptr) throw could_be(name_.text, *found_.front().second, *rival_);
    return std::move(found_);
  }

 private:
  /// The first `end` letters of `whole` are what fits.
  void offer(Fit fit, const AssetValue& value, std::string_view whole, size_t end) {
    if (fit == Fit::None || fit > best_) return;
    if (std::exchange(best_, fit) != fit) {
      found_.clear();
      rival_ = nullptr;
      start_ = whole.substr(0, end);
    }
    const AssetValue& first = found_.empty() ? value : *found_.front().second;
    const bool is_a_part = end < whole.size() && whole.substr(0, end) == start_ && value.document == first.document &&
                           value.object == first.object;
    if (found_.empty() || is_a_part) {
      found_.emplace_back(whole.substr(end), &value);
    } else if (rival_ == nullptr) {
      rival_ = &value;
    }
  }

  /// Each `[key=value]` becomes the index of the list's item that has it.
  std::string with_items_numbered() {
    std::string field = name_.text;
    for (size_t from = 0, equals = 0; (equals = field.find('=', from)) != std::string::npos;) {
      const size_t open = field.rfind('[', equals);
      const size_t close = field.find(']', equals);
      if (open == std::string::npos || open < from || close == std::string::npos) break;
      const std::string key = field.substr(open + 1, equals - open - 1);
      const AssetValue& item = item_of(field.substr(0, open), key, field.substr(equals + 1, close - equals - 1));
      from = item.path.size() - key.size() - 1;
      field = item.path.substr(0, from) + field.substr(close + 1);
      name_.document = item.document;
    }
    return field;
  }

  /// The value of `key` in the item of `list` in which it is `wanted`.
  const AssetValue& item_of(const std::string& list, const std::string& key, const std::string& wanted) const {
    const std::string ending = "]." + key;
    const std::string name = fmt::format("{}[{}={}]", list, key, wanted);
    const auto list_in = [&](std::string_view whole) {
      return whole.substr(0, whole.rfind('[', whole.size() - ending.size()));
    };
    std::set<std::string_view> known;
    const AssetValue* found = nullptr;
    for (const AssetValue& value : asset_.values()) {
      if (value.document != name_.document.value_or(value.document) || !value.path.ends_with(ending)) continue;
      if (!ends_in(list_in(value.path), list) &&
          !(value.field.ends_with(ending) &&
            fit_of_field(*asset_.object_of(value), list_in(value.field), list) != Fit::None))
        continue;
      if (known.size() < kMostFieldsSuggested) known.insert(value.text);
      if (value.text != wanted) continue;
      if (found != nullptr) throw could_be(name, *found, value);
      found = &value;
    }
    if (found != nullptr) return *found;
    throw InputError(name_.place, "the asset has no item {}{}{}", in_quotes(name), in_document(name_.document),
                     suggest(wanted, std::vector(known.begin(), known.end())));
  }

  InputError could_be(std::string_view name, const AssetValue& one, const AssetValue& other) const {
    const bool has_documents = asset_.values().back().document > 1;
    if (!has_documents && one.path == other.path) {
      return {name_.place, fmt::format("the asset has {} twice, on lines {} and {}; delete one", in_quotes(one.path),
                                       one.place.line, other.place.line)};
    }
    const auto where = [&](const AssetValue& each) {
      return fmt::format("{} ({}line {})", in_quotes(asset_.name_of(each)),
                         has_documents ? fmt::format("document {}, ", each.document) : "", each.place.line);
    };
    return {name_.place, fmt::format("{} could be {} or {}; give more of its name{}", in_quotes(name), where(one),
                                     where(other), has_documents ? ", or a 'document'" : "")};
  }

  const AssetFile& asset_;
  FieldName name_;
  Fit best_ = Fit::None;
  FieldParts found_;
  std::string_view start_;
  /// A value that fits as well, and is of another field.
  const AssetValue* rival_ = nullptr;
};

/// The last so many of a name's parts.
std::string_view last_parts(std::string_view name, size_t count) {
  size_t start = name.size();
  for (; count > 0 && start != std::string_view::npos; --count)
    start = start == 0 ? std::string_view::npos : name.find_last_of("./", start - 1);
  return name.substr(start + 1);
}

}  // namespace

const AssetValue* find_value(const AssetFile& asset, const FieldName& name) {
  const FieldParts found = FieldFinder(asset, name).find(false);
  return found.empty() ? nullptr : found.front().second;
}

FieldParts find_parts(const AssetFile& asset, const FieldName& name) { return FieldFinder(asset, name).find(true); }

size_t find_scene_node(const AssetFile& asset, const FieldName& name) {
  std::map<Fit, std::set<size_t>> fitting;
  std::set<std::string_view> known;
  for (const AssetObject& object : asset.objects()) {
    if (!object.node || object.names.empty()) continue;
    fitting[fit_of_object(object, name.text)].insert(*object.node);
    if (known.size() < kMostFieldsSuggested) known.insert(object.names.front());
  }
  if (fitting.empty() || fitting.begin()->first == Fit::None) {
    throw InputError(name.place, "the asset has no scene node {}{}", in_quotes(name.text),
                     suggest(name.text, std::vector(known.begin(), known.end())));
  }
  std::vector<size_t> best(fitting.begin()->second.begin(), fitting.begin()->second.end());
  // The parts of a Unity instance go by its name.
  prefer(best, [&](size_t node) { return asset.scene()[node].lacks != SceneNode::Lacks::Place; });
  if (best.size() == 1) return best.front();
  throw InputError(name.place, "{} could be {} or {}; give a parent's name before it, or rename one",
                   in_quotes(name.text), in_quotes(asset.scene()[best[0]].name),
                   in_quotes(asset.scene()[best[1]].name));
}

std::pair<const AssetObject*, std::string> find_room(const AssetFile& asset, const FieldName& name) {
  const size_t dot = name.text.rfind('.');
  const std::string field = name.text.substr(dot + 1);
  const std::string wanted = name.text.substr(0, dot == std::string::npos ? 0 : dot);
  if (asset.format() != AssetFormat::Godot && asset.format() != AssetFormat::Ini) {
    throw InputError(name.place,
                     "the asset has no {}, and 'add' is only for .tres, .tscn and .ini files; "
                     "give the field a value once in the editor",
                     in_quotes(name.text));
  }
  if (field.empty() ||
      lower_case(field).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_/") != std::string::npos)
    throw InputError(name.place, in_quotes(field) + " cannot be added, as it is not a name of letters, digits and _");
  std::map<Fit, std::vector<const AssetObject*>> fitting;
  std::vector<std::string_view> known;
  for (const AssetObject& object : asset.objects()) {
    if (!object.end) continue;
    const bool is_main = asset.format() == AssetFormat::Ini || object.id == "." || object.names.front() == "resource";
    const Fit fit = !wanted.empty() ? fit_of_object(object, wanted) : is_main ? Fit::Name : Fit::None;
    if (fit != Fit::None) fitting[fit].push_back(&object);
    if (known.size() < kMostFieldsSuggested) known.push_back(object.names.front());
  }
  if (fitting.empty()) {
    throw InputError(name.place, "the asset has no node or section {} to add {} to{}", in_quotes(wanted),
                     in_quotes(field), suggest(wanted, known));
  }
  const std::vector<const AssetObject*>& best = fitting.begin()->second;
  if (best.size() == 1) {
    for (const AssetValue& value : asset.values()) {
      if (asset.object_of(value) == best.back() && lower_case(value.field) == lower_case(field))
        throw InputError(name.place, "{} is not added, as the asset has {}", in_quotes(field), in_quotes(value.path));
    }
    return {best.back(), field};
  }
  throw InputError(name.place, "{} could be added to {} or {}; give more of its name", in_quotes(name.text),
                   in_quotes(best.front()->names.front()), in_quotes(best.back()->names.front()));
}

size_t overridden_length(const FieldParts& parts, const FieldName& name) {
  const auto size = std::ranges::find(parts, ".Array.size", &FieldParts::value_type::first);
  std::set<std::string_view> items;
  for (const auto& [rest, value] : parts) items.insert(std::string_view(rest).substr(0, rest.find(']') + 1));
  size_t length = 0;
  bool whole = size != parts.end() && read_whole(size->second->text, length) && length > 0;
  for (size_t index = 0; whole && index < length; ++index) whole = items.contains(fmt::format("[{}]", index));
  if (!whole)
    throw InputError(name.place, in_quotes(name.text) + " is overridden only in part, and the rest is in its prefab");
  return length;
}

InputError missing_field(const AssetFile& asset, const FieldName& name, std::string_view what) {
  const auto parts =
      static_cast<size_t>(1 + std::ranges::count_if(name.text, [](char at) { return at == '.' || at == '/'; }));
  // Those that start or end alike come first, so that a large scene's likely names are not crowded out.
  std::set<std::string> known;
  for (const bool only_alike : {true, false}) {
    for (const AssetValue& value : asset.values()) {
      if (known.size() == kMostFieldsSuggested) break;
      const std::string whole = asset.name_of(value);
      const std::string_view end = last_parts(whole, parts);
      const bool alike = end.starts_with(name.text.substr(0, 3)) || last_parts(end, 1) == last_parts(name.text, 1);
      if (alike || !only_alike) known.emplace(name.text.ends_with(']') ? end : end.substr(0, end.find('[', 1)));
    }
  }
  const std::string_view layout = asset.format() == AssetFormat::Table
                                      ? " (a table's first line must name its columns, and its first column its rows)"
                                      : "";
  return {name.place,
          fmt::format("the asset has no {} {}{}{}{}", what, in_quotes(name.text), in_document(name.document),
                      suggest(name.text, std::vector<std::string_view>(known.begin(), known.end())), layout)};
}

}  // namespace lastseen
