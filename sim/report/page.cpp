#include "report/page.h"

#include <fmt/format.h>

#include <array>

#include "io/files/embedded_files.h"
#include "io/json/json.h"
#include "io/text/escape.h"

namespace lastseen {
namespace {

/// Each after those that it imports.
constexpr auto kModules = std::to_array<std::string_view>(
    {"dom",         "squad",    "moments",    "activity",    "table",   "marks",   "cone",     "floors",
     "level_state", "readout",  "plan_input", "plan_view",   "labels",  "squares", "places",   "overlay",
     "transport",   "timeline", "status",     "story",       "account", "panes",   "hide_map", "replay",
     "charts",      "heat",     "watch_map",  "trouble_map", "main"});

std::string_view page_asset(std::string_view name) { return *embedded_file(fmt::format("sim/report/assets/{}", name)); }

/// The modules become one, so their imports of each other go, and their top-level names must differ.
std::string script() {
  std::string all;
  for (const std::string_view name : kModules) {
    std::string_view text = page_asset(fmt::format("{}.js", name));
    for (size_t import = 0; (import = text.find("\nimport ")) != std::string_view::npos;) {
      all += text.substr(0, import);
      text.remove_prefix(text.find(';', import) + 1);
    }
    all += text;
  }
  return all;
}

/// A `<` occurs only in JSON's strings, where it could end the script element.
std::string script_safe(std::string_view json) {
  std::string safe;
  safe.reserve(json.size());
  for (const char letter : json) {
    if (letter == '<') {
      safe += "\\u003c";
    } else {
      safe += letter;
    }
  }
  return safe;
}

}  // namespace

std::string page_html(const PageContent& content) {
  const WrittenJson data = joined_object({{"report", content.report},
                                          {"replays", joined_list(content.replays)},
                                          {"watch_map", content.watch_map},
                                          {"trouble_maps", joined_list(content.trouble_maps)}});
  // In the template's order, and each filled once, so that no user's text is ever taken for a slot.
  const std::array<std::pair<std::string_view, std::string>, 5> slots{
      {{"{{title}}", markup_escaped(content.title)},
       {"<!-- style -->", fmt::format("<style>\n{}{}{}{}{}</style>", page_asset("page.css"), page_asset("plan.css"),
                                      page_asset("replay.css"), page_asset("report.css"), page_asset("maps.css"))},
       {"{{command}}", markup_escaped(content.command)},
       {"<!-- data -->",
        fmt::format(R"(<script id="data" type="application/json">{}</script>)", script_safe(data.text))},
       {"<!-- script -->", fmt::format("<script type=\"module\">\n{}</script>", script())}}};
  std::string html;
  std::string_view rest = page_asset("page.html");
  for (const auto& [slot, text] : slots) {
    const size_t at = rest.find(slot);
    html.append(rest.substr(0, at)).append(text);
    rest.remove_prefix(at + slot.size());
  }
  return html.append(rest);
}

}  // namespace lastseen
