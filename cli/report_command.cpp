#include <fmt/format.h>

#include "io/files/output_batch.h"
#include "io/text/text.h"
#include "report/document/sections.h"
#include "report/maps/trouble_map.h"
#include "report/page.h"
#include "report/replay/telling_runs.h"
#include "session.h"

namespace lastseen::cli {

namespace {

std::vector<Results> read_all(Session& session) {
  std::vector<Results> all;
  for (const std::string& path : session.arguments.all("RESULTS")) {
    try {
      Results results = read_results(path, session.loader);
      const std::string name = results.name;
      for (int copy = 2; contains(all, results.name, &Results::name); ++copy)
        results.name = fmt::format("{} {}", name, copy);
      all.push_back(std::move(results));
    } catch (const InputError& error) {
      error.add_to(session.diagnostics);
    }
  }
  return all;
}

ExitCode make_report(Session& session) {
  const std::vector<Results> all = read_all(session);
  const int replay_count = session.integer("--replays", {0, 100}).value_or(0);
  if (replay_count > 0 && !session.arguments.has("--out"))
    session.diagnostics.error(SourceLocation("--replays"), "needs --out FILE");
  session.stop_if_failed();

  report::Document document = report::make_document(all);
  Simulator simulator(session.navmeshes);
  std::vector<std::string> left_out;
  const std::vector<WrittenJson> replays = report::make_replays(all, static_cast<size_t>(replay_count), session.loader,
                                                                simulator, session.workers, left_out);
  std::vector<WrittenJson> maps;
  if (session.arguments.has("--out"))
    maps = report::make_trouble_maps(all, session.loader, simulator, session.workers, left_out);
  document.warnings.insert(document.warnings.end(), left_out.begin(), left_out.end());
  for (const std::string& text : document.warnings) session.diagnostics.warn({}, text);
  // Only now are all the inputs known that an output must not overwrite.
  const auto page_path = session.output_file("--out", output::kReportPage);
  const auto markdown_path = session.output_file("--markdown", output::kReportSummary);
  session.stop_if_failed();

  const std::string command = session.command_line();
  OutputBatch outputs;
  if (markdown_path) outputs.add(*markdown_path, document_markdown(document, command));
  if (page_path)
    outputs.add(*page_path, page_html({document.title, command, written_document(document), replays, {}, maps}));
  outputs.commit();

  std::string text;
  for (const std::string& finding : document.findings) text += printable(finding) + '\n';
  if (page_path || markdown_path)
    text += fmt::format("\nThe report is in {}\n", (page_path ? *page_path : *markdown_path).generic_string());
  print(session.arguments.has("--json") ? findings_json_text(document) : text);
  return kDone;
}

}  // namespace

Command report_command() {
  return {"report",
          "Make a report of runs, checks, sweeps or tunings, as one HTML page",
          "lastseen report results/run.json --replays 3 --out results/run.html\n"
          "lastseen report results/radius --out results/radius.html --markdown results/radius.md",
          {{"RESULTS", AtLeastOne, "", "JSON results of run or check, or folders of sweep or tune"},
           {"--out", Optional, "FILE", "Write the page"},
           {"--markdown", Optional, "FILE", "Write the findings and main tables as Markdown"},
           {"--replays", Optional, "N", "Add replays of N scenarios, failures and misses first"},
           force_option(),
           json_option(),
           jobs_option()},
          make_report};
}

}  // namespace lastseen::cli
