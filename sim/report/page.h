#pragma once

#include <span>
#include <string>

namespace lastseen {

/// What the script of a page draws. The parts are JSON texts.
struct PageContent {
  std::string title;
  /// The command that made the page.
  std::string command;
  /// A report's; null for a page of one replay.
  std::string report = "null";
  std::span<const std::string> replays;
};

/// One HTML file that needs no other.
std::string page_html(const PageContent& content);

}  // namespace lastseen
