#include <fmt/ranges.h>

#include <algorithm>

#include "io/recording/cells.h"
#include "io/recording/json_tree.h"
#include "io/recording/names.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

using Field = JsonTree::Field;
using Kind = JsonTree::Kind;
using Cell = RecordingTable::Cell;

/// As `rows` spells it.
std::string path_of(const JsonTree& tree, size_t index) {
  std::string path;
  for (; index != 0; index = tree.fields[index].parent) {
    path.insert(0, tree.fields[index].is_item ? "[]" : "." + tree.fields[index].key);
  }
  if (path.starts_with("[].")) path.erase(0, 2);
  return path.empty() ? "[]" : path.substr(path.starts_with('.') ? 1 : 0);
}

struct Leaf {
  std::uint32_t field = 0;
  std::string name;
};

/// The members under a field that become columns, as `position.x`, in the order first met.
std::vector<Leaf> leaves_of(const JsonTree& tree, const Field& parent, std::uint32_t left_out = 0) {
  std::vector<Leaf> leaves;
  for (const auto& [key, index] : parent.members) {
    if (index == left_out) continue;
    const Field& field = tree.fields[index];
    if (field.objects == 0 || field.scalars + field.lists > 0) leaves.push_back({index, key});
    for (const Leaf& leaf : leaves_of(tree, field)) leaves.push_back({leaf.field, key + "." + leaf.name});
  }
  std::ranges::sort(leaves, {}, &Leaf::field);
  return leaves;
}

/// The fields whose values could be rows: objects or lists of cells, at the top or in a list.
std::vector<std::uint32_t> row_fields(const JsonTree& tree) {
  std::vector<std::uint32_t> found;
  for (std::uint32_t index = 0; index < tree.fields.size(); ++index) {
    const Field& field = tree.fields[index];
    const bool has_cells = !field.members.empty() || (field.items != 0 && tree.fields[field.items].scalars > 0);
    if (field.is_item && has_cells) found.push_back(index);
  }
  return found;
}

std::uint32_t choose_rows(const JsonTree& tree, const std::optional<std::string>& wanted, const SourceLocation& file) {
  const std::vector<std::uint32_t> all = row_fields(tree);
  if (all.empty()) throw InputError(file, "has no rows: no objects, and no lists of numbers");
  std::vector<std::uint32_t> chosen = all;
  const auto listed = [&](const std::vector<std::uint32_t>& fields) {
    constexpr size_t kMostListed = 12;
    return join(mapped(at_most(kMostListed, fields), [&](size_t at) { return in_quotes(path_of(tree, at)); }), ", ");
  };
  if (wanted) {
    std::erase_if(chosen, [&](size_t index) { return plain_name(path_of(tree, index)) != plain_name(*wanted); });
    if (chosen.empty()) {
      throw InputError(file, "has no rows at {}; set 'rows' to one of {}", in_quotes(*wanted), listed(all));
    }
    prefer(chosen, [&](size_t index) { return path_of(tree, index) == *wanted; });
    return chosen.front();
  }
  prefer(chosen,
         [&](size_t index) { return names_a_position(mapped(leaves_of(tree, tree.fields[index]), &Leaf::name)); });
  prefer(chosen, [&](size_t index) { return tree.fields[index].objects + tree.fields[index].lists > 1; });
  prefer(chosen, [&](size_t index) { return tree.fields[index].objects > 0 || tree.fields[index].longest_list >= 3; });
  if (chosen.size() > 1) {
    throw InputError(file, "the rows could be in several places; set 'rows' to one of {}", listed(chosen));
  }
  return chosen.front();
}

/// Walks from the top values down to the rows, which inherit the members of the objects on the way.
class Flattener {
 public:
  Flattener(const JsonTree& tree, std::uint32_t row_field, RecordingTable& table)
      : tree_(tree), values_(tree.values), table_(table), column_of_(tree.fields.size(), kNoColumn) {
    for (std::uint32_t index = row_field; index != 0; index = tree.fields[index].parent) chain_.push_back(index);
    chain_.push_back(0);
    std::ranges::reverse(chain_);
    const Field& rows = tree.fields[row_field];
    as_lists_ = rows.members.empty();
    if (as_lists_) table.names.resize(std::min(rows.longest_list, kMostRecordingColumns + 1));
    std::map<std::string, size_t> columns;
    for (size_t depth = 0; depth < chain_.size(); ++depth) {
      const std::uint32_t next = depth + 1 < chain_.size() ? chain_[depth + 1] : 0;
      for (const Leaf& leaf : as_lists_ ? std::vector<Leaf>() : leaves_of(tree, tree.fields[chain_[depth]], next)) {
        const auto [entry, is_new] = columns.emplace(leaf.name, table.columns());
        if (is_new) table.names.push_back(leaf.name);
        column_of_[leaf.field] = entry->second;
      }
    }
    if (table.names.empty()) throw InputError(table.file, "has no values in its rows");
    table.reserve(as_lists_ ? rows.lists : rows.objects);
    row_.resize(table.columns());
    table.part_starts.resize(chain_.size() - 1);
  }

  void run() {
    for (size_t top = 0; top < values_.size(); top = values_[top].end) visit(top, 0);
  }

 private:
  static constexpr size_t kNoColumn = std::numeric_limits<size_t>::max();

  std::vector<size_t> children(size_t parent) const {
    std::vector<size_t> found;
    for (size_t child = parent + 1; child < values_[parent].end; child = values_[child].end) found.push_back(child);
    return found;
  }

  void set_member(size_t index) {
    const JsonTree::Value& value = values_[index];
    if (value.kind == Kind::Object) {
      for (size_t member = index + 1; member < value.end; member = values_[member].end) set_member(member);
    } else if (const size_t column = column_of_[value.field]; column != kNoColumn) {
      replaced_.emplace_back(column, row_[column]);
      row_[column] = value.cell;
    }
  }

  void visit(size_t index, size_t depth) {
    const JsonTree::Value& value = values_[index];
    const size_t replaced_before = replaced_.size();
    if (value.kind == Kind::Object) {
      for (size_t member = index + 1; member < value.end; member = values_[member].end) {
        const bool leads_to_rows = depth + 1 < chain_.size() && values_[member].field == chain_[depth + 1];
        if (!leads_to_rows) set_member(member);
      }
    }
    if (depth + 1 < chain_.size()) {
      table_.part_starts[depth].push_back(static_cast<std::uint32_t>(table_.rows()));
      for (size_t child = index + 1; child < value.end; child = values_[child].end) {
        if (values_[child].field == chain_[depth + 1]) visit(child, depth + 1);
      }
    } else if (value.kind == Kind::List && as_lists_) {
      add_list_row(index);
    } else if (value.kind == Kind::Object && !as_lists_) {
      if (tree_.fields[value.field].objects > 1 || !add_parallel_lists(index)) add_row();
    } else if (value.cell.length > 0) {
      throw InputError(table_.place_at(value.cell.start), "this row is not {} as the others are",
                       as_lists_ ? "a list" : "an object");
    }
    for (; replaced_.size() > replaced_before; replaced_.pop_back()) {
      row_[replaced_.back().first] = replaced_.back().second;
    }
  }

  void add_row() { table_.cells.insert(table_.cells.end(), row_.begin(), row_.end()); }

  void add_list_row(size_t list) {
    std::ranges::fill(row_, Cell{});
    auto cell = row_.begin();
    for (size_t item = list + 1; item < values_[list].end; item = values_[item].end) *cell++ = values_[item].cell;
    const auto text_of = [&](Cell each) { return table_.view(each); };
    const bool is_header = table_.cells.empty() && !table_.has_header() && std::ranges::none_of(row_, [&](Cell each) {
                             return is_missing(text_of(each)) || is_number(text_of(each));
                           });
    if (!is_header) return add_row();
    std::ranges::transform(row_, table_.names.begin(), text_of);
  }

  /// One object with a list for each column, as `{"t": [...], "x": [...]}`.
  bool add_parallel_lists(size_t object) {
    std::vector<std::pair<size_t, std::vector<size_t>>> lists;
    size_t rows = 0;
    for (const size_t member : children(object)) {
      if (values_[member].kind != Kind::List) continue;
      rows = std::max(rows, lists.emplace_back(column_of_[values_[member].field], children(member)).second.size());
    }
    std::erase_if(lists, [&](const auto& list) { return list.second.size() != rows; });
    if (lists.size() < 2) return false;
    table_.reserve(rows);
    for (size_t row = 0; row < rows; ++row) {
      for (const auto& [column, items] : lists) row_[column] = values_[items[row]].cell;
      add_row();
    }
    return true;
  }

  const JsonTree& tree_;
  const std::vector<JsonTree::Value>& values_;
  RecordingTable& table_;
  /// The fields from the top to the rows.
  std::vector<std::uint32_t> chain_;
  std::vector<size_t> column_of_;
  bool as_lists_ = false;
  std::vector<Cell> row_;
  /// What to put back in `row_` when an object ends.
  std::vector<std::pair<size_t, Cell>> replaced_;
};

}  // namespace

void read_json_rows(RecordingTable& table, size_t from, const std::optional<std::string>& rows) {
  const JsonTree tree = parse_json_tree(table, from);
  Flattener(tree, choose_rows(tree, rows, table.file), table).run();
}

}  // namespace lastseen
