#include "io/json/json.h"
#include "report/document/document.h"

namespace lastseen::report {
namespace {

Json axis_json(const Axis& axis) {
  constexpr std::array kKinds{"number", "share", "points"};
  return {{"label", axis.label}, {"kind", kKinds[static_cast<size_t>(axis.kind)]}};
}

Json figure_json(const Estimate& estimate, const Json& more) {
  Json json{{"value", number_json(estimate.value)},
            {"low", estimate.interval ? number_json(estimate.interval->low) : Json()},
            {"high", estimate.interval ? number_json(estimate.interval->high) : Json()},
            {"n", number_json(estimate.n)}};
  json.update(more);
  return json;
}

Json cell_json(const Cell& cell) {
  if (const auto* number = std::get_if<double>(&cell)) return number_json(*number);
  return std::holds_alternative<std::string>(cell) ? Json(std::get<std::string>(cell)) : Json();
}

Json titled(std::string_view type, const Heading& heading, Json json) {
  json.update({{"type", type}, {"title", heading.title}, {"caption", heading.caption}});
  return json;
}

Json section_json(const Section& section);

struct BlockWriter {
  Json operator()(const Sentences& block) const {
    constexpr std::array kStyles{"findings", "warning"};
    return {{"type", "sentences"}, {"style", kStyles[static_cast<size_t>(block.style)]}, {"items", block.items}};
  }
  Json operator()(const Table& block) const {
    const auto row_json = [](const std::vector<Cell>& row) { return list_of(row, cell_json); };
    Json json = titled("table", block.heading, {{"columns", list_of(block.columns, axis_json)}});
    json["rows"] = list_of(block.rows, row_json);
    return json;
  }
  Json operator()(const Intervals& block) const {
    const auto row_json = [](const Intervals::Row& row) {
      return figure_json(row.estimate, {{"label", row.label},
                                        {"series", row.series},
                                        {"band", row.band ? Json{row.band->low, row.band->high} : Json()}});
    };
    return titled("intervals", block.heading,
                  {{"axis", axis_json(block.axis)}, {"rows", list_of(block.rows, row_json)}});
  }
  Json operator()(const Histograms& block) const {
    const auto series_json = [](const Histograms::Series& series) {
      return Json{{"label", series.label}, {"counts", series.counts}, {"median", number_json(series.median)}};
    };
    return titled("histograms", block.heading,
                  {{"axis", axis_json(block.axis)},
                   {"start", block.start},
                   {"step", block.step},
                   {"series", list_of(block.series, series_json)}});
  }
  Json operator()(const Shares& block) const {
    const auto row_json = [](const Shares::Row& row) {
      return Json{{"label", row.label}, {"help", row.help}, {"counts", list_of(row.counts, exact_json)}};
    };
    return titled("shares", block.heading, {{"series", block.series}, {"rows", list_of(block.rows, row_json)}});
  }
  Json operator()(const Curves& block) const {
    const auto reading_json = [](const Curves::Reading& reading) {
      return figure_json(reading.estimate, {{"name", reading.name}, {"x", number_json(reading.x)}});
    };
    const auto curve_json = [&](const Curves::Curve& curve) {
      return Json{{"label", curve.label}, {"points", list_of(curve.points, reading_json)}};
    };
    return titled("curves", block.heading,
                  {{"axis", axis_json(block.axis)}, {"curves", list_of(block.curves, curve_json)}});
  }
  Json operator()(const HeatMap& block) const {
    const auto side_json = [](const HeatMap::Side& side) { return Json{{"label", side.label}, {"names", side.names}}; };
    return titled("heat_map", block.heading,
                  {{"axis", axis_json(block.axis)},
                   {"x", side_json(block.x)},
                   {"y", side_json(block.y)},
                   {"cells", list_of(block.cells, [](std::optional<double> cell) { return number_json(cell); })}});
  }
  Json operator()(const Choice& block) const {
    return {{"type", "choice"}, {"label", block.label}, {"options", list_of(block.options, section_json)}};
  }
};

Json section_json(const Section& section) {
  return {{"title", section.title},
          {"blocks", list_of(section.blocks, [](const Block& block) { return std::visit(BlockWriter(), block); })}};
}

}  // namespace

WrittenJson written_document(const Document& document) {
  Section first{"Findings", {Sentences{Sentences::Style::Findings, document.findings}}};
  if (!document.warnings.empty()) first.blocks.emplace_back(Sentences{Sentences::Style::Warning, document.warnings});
  Json sections = list_of(document.sections, section_json);
  sections.insert(sections.begin(), section_json(first));
  return written({{"title", document.title}, {"subtitle", document.subtitle}, {"sections", std::move(sections)}});
}

std::string findings_json_text(const Document& document) {
  return dump({{"format", kFormatVersion},
               {"title", document.title},
               {"findings", document.findings},
               {"warnings", document.warnings}},
              2) +
         '\n';
}

}  // namespace lastseen::report
