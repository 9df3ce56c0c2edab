#pragma once

#include "study/points/measure.h"

namespace lastseen {

/// What one name in a CSV file's list of columns stands for.
struct CsvColumn {
  enum class Kind { Metric, Mean, Rate, Outcome, StopReason, Difference, Measures, Digest, Error };

  Kind kind = Kind::Error;
  std::string_view name;
  /// In the table of its kind.
  size_t row = 0;

  bool operator==(const CsvColumn&) const = default;
};

/// The figures that a study has, in the order of its files, each as its row in this release's table. A study that an
/// older release ran may lack some.
struct Figures {
  using Rows = std::vector<size_t>;

  Rows metrics;
  Rows rates;
  Rows miss_causes;
  Rows outcomes;
  Rows stop_reasons;
  // These follow from those above.
  /// In `mean_measures()`.
  Rows means;
  std::vector<CsvColumn> run_columns;
  std::vector<CsvColumn> summary_columns;

  bool operator==(const Figures&) const = default;
};

/// A study knows its figures by the names that its study.json lists under `key`.
struct FigureTable {
  const char* key = nullptr;
  Figures::Rows Figures::* rows = nullptr;
  std::vector<std::string_view> names;
  /// What a study.json without the key has: the first release's. They must never change.
  std::vector<std::string_view> unlisted;
};

std::span<const FigureTable> figure_tables();
/// Adds what follows from the tables' rows.
Figures with_columns(Figures figures);
/// This release's.
const Figures& all_figures();

}  // namespace lastseen
