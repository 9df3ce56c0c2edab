#pragma once

#include <span>
#include <string>

#include "io/json/written.h"

namespace lastseen {

/// What the script of a page draws.
struct PageContent {
  std::string title;
  /// The command that made the page.
  std::string command;
  /// A report's; null for a page of one replay.
  WrittenJson report;
  std::span<const WrittenJson> replays;
  /// Of `coverage` or `infiltrate`.
  WrittenJson watch_map;
  /// A report's: where players were detected and caught, for each level.
  std::span<const WrittenJson> trouble_maps;
};

/// One HTML file that needs no other.
std::string page_html(const PageContent& content);

}  // namespace lastseen
