#pragma once

#include <string>
#include <variant>
#include <vector>

#include "io/json/written.h"
#include "io/text/text.h"
#include "study/stats/statistics.h"

// A report as plain data, from which come both its page and its Markdown. page_data.d.ts is the page's side of this.
namespace lastseen::report {

struct Axis {
  /// A share is shown as a percentage, and a difference of shares as points.
  enum class Kind { Number, Share, Points };

  std::string label;
  Kind kind = Kind::Number;
};

struct Heading {
  std::string title;
  std::string caption;
};

struct Sentences {
  enum class Style { Findings, Warning };

  Style style = Style::Findings;
  std::vector<std::string> items;
};

using Cell = std::variant<std::monostate, double, std::string>;

/// Of a table in the short form.
inline constexpr size_t kRowsInBrief = 12;

struct Table {
  Heading heading;
  std::vector<Axis> columns;
  std::vector<std::vector<Cell>> rows;
  size_t rows_in_brief = kRowsInBrief;
};

struct Intervals {
  struct Row {
    std::string label;
    Estimate estimate;
    /// Picks the colour.
    size_t series = 0;
    /// A target.
    std::optional<Interval> band;
  };

  Heading heading;
  Axis axis;
  std::vector<Row> rows;
};

struct Histograms {
  struct Series {
    std::string label;
    std::vector<int> counts;
    std::optional<double> median;
  };

  Heading heading;
  Axis axis;
  double start = 0;
  double step = 1;
  std::vector<Series> series;
};

/// How each series divides among the rows.
struct Shares {
  struct Row {
    std::string label;
    std::string help;
    /// One for each series.
    std::vector<double> counts;
  };

  Heading heading;
  std::vector<std::string> series;
  std::vector<Row> rows;
};

struct Curves {
  struct Reading {
    std::string name;
    /// Unset for a value that is no number.
    std::optional<double> x;
    Estimate estimate;
  };
  struct Curve {
    std::string label;
    std::vector<Reading> points;
  };

  Heading heading;
  Axis axis;
  std::vector<Curve> curves;
};

struct HeatMap {
  struct Side {
    std::string label;
    std::vector<std::string> names;
  };

  Heading heading;
  Axis axis;
  Side x;
  Side y;
  /// By y, then x.
  std::vector<std::optional<double>> cells;
};

struct Section;

/// The reader picks one of the options.
struct Choice {
  std::string label;
  std::vector<Section> options;
};

using Block = std::variant<Sentences, Table, Intervals, Histograms, Shares, Curves, HeatMap, Choice>;

struct Section {
  std::string title;
  std::vector<Block> blocks;
  /// Whether the short form has it.
  bool brief = true;

  /// Unless it has no rows.
  void add(auto block) {
    if (!block.rows.empty()) blocks.emplace_back(std::move(block));
  }
};

struct Document {
  std::string title;
  std::string subtitle;
  std::vector<std::string> findings;
  std::vector<std::string> warnings;
  std::vector<Section> sections;

  /// Unless it has no blocks.
  void add(Section section) {
    if (!section.blocks.empty()) sections.push_back(std::move(section));
  }
  template <typename... Values>
  void add_finding(fmt::format_string<const Values&...> format, const Values&... values) {
    findings.push_back(fmt::format(format, values...));
  }
};

/// "52%", "+12" or "3.25"; a dash for null.
std::string figure_text(std::optional<double> value, const Axis& axis);
/// "52% (39% to 65%)"
std::string estimate_text(const Estimate& estimate, const Axis& axis);
/// A metric's or a measure's name, with its unit.
Axis axis_of(std::string_view measure);
inline Cell cell_of(std::optional<double> value) { return value ? Cell(*value) : Cell(); }

/// For `PageContent::report`.
WrittenJson written_document(const Document& document);
/// What `report --json` prints.
std::string findings_json_text(const Document& document);
/// The short form. `command` is the one that made it.
std::string document_markdown(const Document& document, std::string_view command);

}  // namespace lastseen::report
