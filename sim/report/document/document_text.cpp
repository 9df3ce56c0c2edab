#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/rounding.h"
#include "io/text/escape.h"
#include "io/text/text.h"
#include "report/document/document.h"
#include "study/suite/rates.h"

namespace lastseen::report {
namespace {

std::string markdown_row(const std::vector<std::string>& cells) {
  std::string text = "|";
  for (std::string cell : cells) {
    std::ranges::replace(cell, '\n', ' ');
    text += fmt::format(" {} |", markdown_escaped(cell));
  }
  return text + '\n';
}

/// The first row is the header.
std::string markdown_table(const Heading& heading, const std::vector<std::vector<std::string>>& rows,
                           size_t most_rows = kRowsInBrief) {
  std::string text = fmt::format("\n**{}**\n\n{}|", markdown_escaped(heading.title), markdown_row(rows.front()));
  for (size_t column = 0; column < rows.front().size(); ++column) text += "---|";
  text += '\n';
  for (size_t row = 1; row < rows.size() && row <= most_rows; ++row) text += markdown_row(rows[row]);
  if (rows.size() > most_rows + 1) text += fmt::format("\nAnd {} more.\n", rows.size() - 1 - most_rows);
  return text;
}

std::string bullets(const std::vector<std::string>& items, std::string_view start) {
  std::string text = items.empty() ? "" : "\n";
  for (const std::string& item : items) text += fmt::format("{}{}\n", start, markdown_escaped(item));
  return text;
}

std::string blocks_markdown(const Section& section);

struct MarkdownWriter {
  std::string operator()(const Table& block) const {
    std::vector<std::vector<std::string>> rows{mapped(block.columns, &Axis::label)};
    for (const std::vector<Cell>& cells : block.rows) {
      std::vector<std::string>& row = rows.emplace_back();
      for (const Cell& cell : cells) {
        const auto* number = std::get_if<double>(&cell);
        const auto* text = std::get_if<std::string>(&cell);
        row.push_back(text != nullptr     ? *text
                      : number != nullptr ? figure_text(*number, block.columns[row.size()])
                                          : "-");
      }
    }
    return markdown_table(block.heading, rows, block.rows_in_brief);
  }
  std::string operator()(const Intervals& block) const {
    const bool points = block.axis.kind == Axis::Kind::Points;
    std::vector<std::vector<std::string>> rows{{"", block.axis.label + (points ? " (points)" : "")}};
    const bool with_n = std::ranges::any_of(block.rows, [](const Intervals::Row& row) { return row.estimate.n > 0; });
    if (with_n) rows.front().emplace_back("n");
    for (const Intervals::Row& row : block.rows) {
      rows.push_back({row.label, estimate_text(row.estimate, block.axis)});
      if (with_n) rows.back().push_back(figure_text(row.estimate.n, {}));
    }
    return markdown_table(block.heading, rows);
  }
  std::string operator()(const Shares& block) const {
    std::vector<std::vector<std::string>> rows{{""}};
    rows.front().insert(rows.front().end(), block.series.begin(), block.series.end());
    for (const Shares::Row& row : block.rows) {
      rows.push_back({row.label});
      for (const double count : row.counts) rows.back().push_back(figure_text(count, {}));
    }
    return markdown_table(block.heading, rows);
  }
  std::string operator()(const Choice& block) const { return blocks_markdown(block.options.front()); }
  /// Pictures have no short form.
  std::string operator()(const auto& /*block*/) const { return ""; }
};

std::string blocks_markdown(const Section& section) {
  std::string text;
  for (const Block& block : section.blocks) text += std::visit(MarkdownWriter(), block);
  return text;
}

}  // namespace

std::string figure_text(std::optional<double> value, const Axis& axis) {
  if (!value) return "-";
  if (axis.kind == Axis::Kind::Number) {
    // As `figureText` does on the page.
    const double scale = std::abs(*value) < 1 ? 1000 : 100;
    return format_number(round_to_parts(*value, scale));
  }
  const double percent = std::round(*value * 100) + 0.0;
  return axis.kind == Axis::Kind::Share ? fmt::format("{}%", percent)
                                        : fmt::format("{}{}", percent > 0 ? "+" : "", percent);
}

std::string estimate_text(const Estimate& estimate, const Axis& axis) {
  std::string text = figure_text(estimate.value, axis);
  if (!estimate.value || !estimate.interval) return text;
  return fmt::format("{} ({} to {})", text, figure_text(estimate.interval->low, axis),
                     figure_text(estimate.interval->high, axis));
}

Axis axis_of(std::string_view measure) {
  const std::string_view head = measure.substr(0, measure.find('.'));
  const Metric* metric = find_metric(head);
  if (find_rate_named(head) != nullptr || head == "checked_weight" || head == "agreement" ||
      (metric != nullptr && metric->type == MetricType::Name))
    return {std::string(measure), Axis::Kind::Share};
  return {fmt::format("{}{}", measure, head.ends_with("_s") ? " (s)" : head.ends_with("_m") ? " (m)" : "")};
}

std::string document_markdown(const Document& document, std::string_view command) {
  std::string text =
      fmt::format("## {}\n\n{}\n", markdown_escaped(document.title), markdown_escaped(document.subtitle));
  text += bullets(document.findings, "- ") + bullets(document.warnings, "> - ");
  for (const Section& section : document.sections) {
    const std::string blocks = section.brief ? blocks_markdown(section) : "";
    if (!blocks.empty()) text += fmt::format("\n### {}\n{}", markdown_escaped(section.title), blocks);
  }
  return text + fmt::format(
                    "\nIntervals are at 95%. These are rates against scripted or recorded players, who do not react to "
                    "the enemy. Made by:\n\n    {}\n",
                    printable(command));
}

}  // namespace lastseen::report
