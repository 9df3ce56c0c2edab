#include <fmt/format.h>

#include <limits>
#include <map>

#include "io/recording/cells.h"
#include "io/recording/names.h"
#include "io/recording/row_splitter.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

using Cell = RecordingTable::Cell;

/// The `x=` of `x=1.5`, or nothing.
std::string_view label_of(std::string_view cell) {
  const size_t sign = cell.find('=');
  return sign != std::string_view::npos && is_number(cell.substr(sign + 1)) ? cell.substr(0, sign + 1)
                                                                            : std::string_view();
}

struct Line {
  size_t start = 0;
  size_t end = 0;
  bool comment = false;
  std::vector<std::string> cells;
  /// With the empty cells at its end.
  size_t written = 0;
  size_t filled = 0;
  size_t numeric_cells = 0;
  /// A vector has three.
  size_t numbers = 0;
  bool is_data = false;

  bool could_be_header() const { return numbers == 0 && filled * 2 > cells.size(); }
};

/// The top of a file as one delimiter splits it.
struct Survey {
  char delimiter = 0;
  std::vector<Line> lines;
  /// The lines of data, each weighted by its share of numbers.
  double score = 0;
  std::optional<size_t> header;
  bool header_names_a_position = false;
  /// The header has a name for each cell of a usual row.
  bool header_fits = false;

  size_t first_data() const { return static_cast<size_t>(std::ranges::find_if(lines, &Line::is_data) - lines.begin()); }
};

Line survey_line(RecordingTable& table, RowSplitter& splitter) {
  Line line{splitter.offset()};
  line.comment = splitter.take_comment_mark();
  std::vector<Cell> cells;
  line.written = splitter.read_row(cells);
  line.end = splitter.offset();
  for (const Cell cell : cells) {
    const std::string_view text = line.cells.emplace_back(table.view(cell));
    if (text.empty()) continue;
    // A whole line of bare numbers is a row that another delimiter splits.
    const bool may_be_vector = cells.size() > 1 || text.find_first_of("([{<") != std::string_view::npos;
    const size_t numbers = is_number(text.substr(label_of(text).size())) ? 1 : may_be_vector && is_vector(text) ? 3 : 0;
    ++line.filled;
    line.numbers += numbers;
    line.numeric_cells += numbers > 0 ? 1 : 0;
  }
  return line;
}

bool is_units_row(const Line& line) { return std::ranges::all_of(line.cells, is_unit); }

void find_header(Survey& survey) {
  const std::vector<Line>& lines = survey.lines;
  std::map<size_t, size_t> widths;
  for (const Line& line : lines) widths[line.cells.size()] += line.is_data ? 1 : 0;
  const size_t width = std::ranges::max_element(widths, {}, [](const auto& each) { return each.second; })->first;
  const auto body = static_cast<size_t>(
      std::ranges::find_if(lines, [&](const Line& line) { return line.is_data && line.cells.size() == width; }) -
      lines.begin());
  const auto names_it = [&](size_t index) { return lines[index].numbers < 3 && names_a_position(lines[index].cells); };
  for (size_t index = body; index-- > 0 && !survey.header;) {
    if (names_it(index)) survey.header = index;
  }
  // A preamble may have a line such as `spawn,1,2,3`.
  for (size_t index = body; !survey.header && index + 1 < lines.size() && !is_number(lines[index].cells[0]); ++index) {
    if (names_it(index) && !parse_clock_time(lines[body].cells[0])) survey.header = index;
  }
  survey.header_names_a_position = survey.header.has_value();
  for (size_t index = body; index-- > 0 && !survey.header;) {
    const Line& line = lines[index];
    const bool fits = line.comment ? line.cells.size() == width : line.cells.size() >= std::min<size_t>(width, 3);
    // With spaces between cells, any title looks like a header.
    const bool is_title = survey.delimiter == ' ' && line.cells.size() != width;
    if (fits && !is_title && line.could_be_header() && !is_units_row(line)) survey.header = index;
  }
  survey.header_fits = survey.header && lines[*survey.header].cells.size() >= width;
}

Survey survey_with(RecordingTable& table, size_t from, char delimiter, size_t axes) {
  constexpr size_t kMostLines = 5000;
  constexpr size_t kMostBytes = size_t{1} << 20U;
  constexpr size_t kEnoughData = 100;
  Survey survey{delimiter};
  RowSplitter splitter(table, from, delimiter);
  for (size_t data = 0; !splitter.done() && data < kEnoughData && survey.lines.size() < kMostLines &&
                        splitter.offset() - from < kMostBytes;) {
    Line line = survey_line(table, splitter);
    line.is_data = line.numbers >= axes && !line.comment;
    if (line.is_data) {
      ++data;
      survey.score += static_cast<double>(line.numeric_cells) / static_cast<double>(line.filled);
    }
    if (line.filled > 0) survey.lines.push_back(std::move(line));
  }
  if (survey.score > 0) find_header(survey);
  return survey;
}

Survey best_survey(RecordingTable& table, size_t from, const TableLayout& layout) {
  Survey best;
  for (const char candidate : layout.delimiter ? std::string(1, *layout.delimiter) : std::string("\t;|, ")) {
    Survey survey = survey_with(table, from, candidate, layout.axes);
    // Cutting the same table finer, as at the spaces in `Player 1` or `X=1 Y=2 Z=3`, only seems to find more numbers.
    if (best.header_fits && survey.header && survey.lines[*survey.header].start == best.lines[*best.header].start)
      continue;
    if (std::pair(survey.header_names_a_position, survey.score) > std::pair(best.header_names_a_position, best.score)) {
      best = std::move(survey);
    }
  }
  if (best.score == 0) {
    throw InputError(table.file,
                     "found no row with the numbers of a position; if there are some, set 'delimiter' or 'skip_lines', "
                     "or for a log without heights set the up axis to null in 'columns'");
  }
  return best;
}

/// Names the columns, and returns the offset of the first row.
size_t name_columns(RecordingTable& table, const Survey& survey, std::vector<std::string>& labels) {
  if (survey.header) {
    table.names = survey.lines[*survey.header].cells;
    const Line& next = survey.lines[*survey.header + 1];
    if (!is_units_row(next)) return survey.lines[*survey.header].end;
    for (size_t column = 0; column < std::min(next.cells.size(), table.columns()); ++column)
      table.add_unit(column, plain_name(next.cells[column]));
    return next.end;
  }
  const Line& first = survey.lines[survey.first_data()];
  for (const std::string& cell : first.cells) {
    const std::string& label = labels.emplace_back(label_of(cell));
    table.names.push_back(label.substr(0, label.find('=')));
  }
  table.names.resize(first.written);
  return first.start;
}

/// Unquoted decimal commas push a row's empty last cells past the header. One comma that ends every row does not.
size_t most_written_cells(const Survey& survey) {
  if (survey.delimiter != ',' || !survey.header) return std::numeric_limits<size_t>::max();
  const size_t header = survey.lines[*survey.header].written;
  const auto is_longer = [&](const Line& line) { return !line.is_data || line.written > header; };
  return std::ranges::all_of(std::span(survey.lines).subspan(*survey.header), is_longer) ? header + 1 : header;
}

/// Rows of one odd kind, which get one warning.
struct OddRows {
  size_t count = 0;
  size_t first = 0;

  void add(size_t offset) { first = count++ == 0 ? offset : first; }
  void warn(RecordingTable& table, std::string_view what) const {
    if (count > 0) table.warn(first, fmt::format("{} ({} in all)", what, count));
  }
};

void add_row(RecordingTable& table, std::vector<Cell>& row, std::span<const std::string> labels) {
  row.resize(table.columns());
  for (size_t column = 0; column < labels.size(); ++column) {
    const auto skipped = static_cast<std::uint32_t>(labels[column].size());
    if (table.view(row[column]).starts_with(labels[column])) {
      row[column] = {row[column].start + skipped, row[column].length - skipped};
    }
  }
  table.cells.insert(table.cells.end(), row.begin(), row.end());
}

}  // namespace

void read_delimited_rows(RecordingTable& table, size_t from, const TableLayout& layout) {
  const Survey survey = best_survey(table, from, layout);
  table.delimiter = survey.delimiter;
  std::vector<std::string> labels;
  const size_t start = name_columns(table, survey, labels);
  const std::string_view body = trimmed(std::string_view(table.text).substr(start));
  table.reserve(1 + static_cast<size_t>(std::ranges::count(body, '\n')));

  const auto text_of = [&](Cell cell) { return table.view(cell); };
  std::vector<Cell> row;
  size_t last_width = 0;
  size_t widest = 0;
  const size_t most_written = most_written_cells(survey);
  OddRows long_rows;
  OddRows short_rows;
  OddRows commented_rows;
  for (RowSplitter splitter(table, start, survey.delimiter); !splitter.done();) {
    const size_t row_start = splitter.offset();
    const bool comment = splitter.take_comment_mark();
    const size_t width = splitter.read_row(row);
    if (survey.header && std::ranges::equal(row, survey.lines[*survey.header].cells, {}, text_of)) continue;
    if (comment && width >= table.columns() && std::ranges::any_of(row, is_number, text_of))
      commented_rows.add(row_start);
    if (comment || row.empty()) continue;
    if (row.size() > table.columns()) {
      throw InputError(table.place_at(row_start), "this row has {} cells and the {} has {}{}", row.size(),
                       survey.header ? "header" : "first row", table.columns(),
                       survey.delimiter == ',' ? "; decimal commas need quotes, or ';' between cells"
                                               : "; check 'delimiter' and 'skip_lines'");
    }
    if (width < last_width && splitter.done() && !table.text.ends_with('\n')) {
      table.warn(row_start, "the last row is cut short, so it is left out");
      break;
    }
    if (width < table.columns() && row.size() > 1) short_rows.add(row_start);
    if (width > most_written) long_rows.add(row_start);
    last_width = std::min(width, table.columns());
    widest = std::max(widest, row.size());
    add_row(table, row, labels);
  }
  if (survey.delimiter == ' ' && survey.header && widest > 0 && widest < table.columns()) {
    throw InputError(table.place_at(survey.lines[*survey.header].start),
                     "the header has {} words and no row has more than {} cells; put a name with spaces in "
                     "quotes, or pass over the header with 'skip_lines' and number the 'columns'",
                     table.columns(), widest);
  }
  commented_rows.warn(table, "this row starts like a comment, so it is left out");
  long_rows.warn(table, "this row has more commas than the header; decimal commas need quotes, or ';' between cells");
  // Where most rows are short, the last columns are optional.
  if (short_rows.count * 2 < table.rows())
    short_rows.warn(table, "this row has fewer cells than most; check that none has shifted");
}

}  // namespace lastseen
