#include <fmt/format.h>

#include "io/files/input_file.h"
#include "io/json/read_json.h"
#include "io/text/text.h"
#include "progress.h"
#include "study/points/point_writer.h"
#include "study_options.h"

namespace lastseen::cli {
namespace {

/// Unset at the end of the input.
std::optional<std::string> read_input_line(const SourceLocation& place) {
  constexpr size_t kLongestLine = size_t{1} << 20U;
  std::string line;
  for (int letter = 0; (letter = std::getchar()) != '\n';) {
    if (letter == EOF) return line.empty() ? std::nullopt : std::optional(line);
    if (line.size() == kLongestLine) throw InputError(place, "the line is longer than 1 MiB");
    line += static_cast<char>(letter);
  }
  return line;
}

void print_point(const WrittenJson& point) { print(point.text + '\n'); }

/// Prints a JSON line for each point of the batch as soon as it is known.
void answer_points(Session& session, const StudyPlan& plan, PointBatch batch, DifferenceFromFirst& differences) {
  batch.on_point = [&](PointResult point) {
    differences.set(point);
    print_point(written_point(point, batch.measures));
    if (!point.error.empty()) session.diagnostics.warn({}, "some points are not valid presets; their 'error' says why");
  };
  run_points(plan, session.workers, batch);
}

/// Reads sets from standard input. With `answer`, every line is answered before the next is read, also a wrong one, so
/// that a program which waits for the answer never hangs. They are returned only if `keep` asks for it.
std::vector<ParameterSet> read_input_points(Session& session, const StudyPlan& plan, bool answer, bool keep) {
  const SourceLocation input("standard input");
  std::vector<ParameterSet> sets;
  DifferenceFromFirst differences;
  size_t answered = 0;
  for (int number = 1; const std::optional<std::string> line = read_input_line(input.at(number, 1)); ++number) {
    const std::string text = decode_text(*line, input);
    if (trimmed(text).empty()) continue;
    Diagnostics mistakes;
    std::optional<ParameterSet> set = parse_point_line(text, input.at(number, 1), mistakes);
    if (!set) set = ParameterSet{{}, printable(mistakes.sorted().front().message)};
    session.diagnostics.merge(mistakes);
    if (mistakes.failed()) session.show_diagnostics();
    if (answer) {
      PointBatch batch = batch_of(plan, answered, answered + plan.presets.size());
      batch.set_of = [&](size_t /*point*/) { return *set; };
      answered = batch.end;
      answer_points(session, plan, std::move(batch), differences);
    }
    if (keep) sets.push_back(std::move(*set));
    if (sets.size() > kMostListedPoints) throw InputError(input, "there are more than {} lines", kMostListedPoints);
  }
  if (keep && sets.empty()) session.diagnostics.error(input, "there are no points");
  return sets;
}

void show_size(Session& session, const StudyPlan& plan, Shard shard) {
  const SweepSize size = estimate_sweep(plan, session.workers, shard);
  if (session.arguments.has("--json")) {
    return print(fmt::format(R"({{"format":{},"points":{},"scenarios":{},"seeds":{},"runs":{},"estimated_bytes":{}}})",
                             kFormatVersion, size.points, plan.suite.size(), plan.request.seeds, size.runs,
                             size.bytes) +
                 '\n');
  }
  print(fmt::format("{} x {} x {} = {}, about {:.2f} MB on disk\n", counted(size.points, "point"),
                    counted(plan.suite.size(), "scenario"), counted(plan.request.seeds, "seed"),
                    counted(size.runs, "run"), static_cast<double>(size.bytes) / 1e6));
}

void show_finished_shard(const Session& session, const StudyPlan& plan, Shard shard) {
  const size_t points = shard.size(plan.point_count());
  if (session.arguments.has("--json")) {
    return print(fmt::format(R"({{"format":{},"shard":{},"shards":{},"points":{}}})", kFormatVersion, shard.index,
                             shard.count, points) +
                 '\n');
  }
  print(fmt::format("Shard {}/{} is done: {} of {}. 'lastseen merge' joins the shards.\n", shard.index, shard.count,
                    points, counted(plan.point_count(), "point")));
}

void sweep_without_folder(Session& session, const StudyPlan& plan) {
  if (!plan.request.points.empty()) {
    DifferenceFromFirst differences;
    return answer_points(session, plan, batch_of(plan, 0, plan.point_count()), differences);
  }
  const bool json = session.arguments.has("--json");
  Progress progress("sweep");
  const SweepAnswer answer = sweep_in_memory(
      plan, session.workers, [&](size_t done, size_t total) { progress.update(done, total); },
      json ? print : SummaryWriter::JsonSink());
  if (!json) print(answer.table);
  show_warnings(session, answer.warnings);
}

void sweep_with_folder(Session& session, const StudyPlan& plan, SweepOptions options, bool answered) {
  const std::string& folder = plan.request.out;
  Progress progress("sweep");
  options.on_progress = [&](size_t done, size_t total) { progress.update(done, total); };
  options.on_note = [&](std::string note) {
    session.diagnostics.warn(SourceLocation(folder), std::move(note));
    session.show_diagnostics();
  };
  const SweepAnswer answer = sweep_into_folder(plan, session.workers, options, session.overwrites)
                                 .value_or(SweepAnswer{fmt::format("{} is finished already.\n", printable(folder))});
  if (options.shard) {
    show_finished_shard(session, plan, *options.shard);
  } else if (plan.request.points.empty()) {
    show_answer(session, answer, folder);
  } else {
    if (!answered) for_each_list_item(std::filesystem::path(folder) / kSummaryName, "points", print_point);
    show_warnings(session, answer.warnings);
  }
}

ExitCode sweep(Session& session) {
  SweepOptions options{std::nullopt, session.arguments.has("--resume")};
  if (const std::optional<std::string> shard = session.arguments.one("--shard"))
    options.shard = parse_shard(*shard, SourceLocation("--shard " + *shard), session.diagnostics);
  StudyPlan plan = read_plan(session, StudyKind::Sweep);
  const bool dry_run = session.arguments.has("--dry-run");
  const bool has_folder = !plan.request.out.empty();
  if ((options.shard || options.resume) && !has_folder && !dry_run)
    throw InputError({}, "--shard and --resume need --out");

  const bool answer_input = plan.request.points == "-" && !dry_run && !options.shard;
  if (plan.request.points == "-") {
    std::vector<ParameterSet> sets = read_input_points(session, plan, answer_input, has_folder || dry_run);
    list_points(plan, std::move(sets), session.diagnostics);
    session.stop_if_failed();
  }
  if (dry_run) {
    show_size(session, plan, options.shard.value_or(Shard()));
  } else if (has_folder) {
    sweep_with_folder(session, plan, options, answer_input);
  } else if (!answer_input) {
    sweep_without_folder(session, plan);
  }
  return kDone;
}

}  // namespace

Command sweep_command() {
  return {"sweep", "Run the scenarios at many parameter values",
          "lastseen sweep scenarios --vary search.radius_m=3:8:1 --vary search.dwell_s=0,0.45 --out results/radius\n"
          "lastseen sweep scenarios --vary search.radius_m=2:10 --vary search.min_gain=0:0.4 --importance",
          study_options(
              {{"--samples", Optional, "N", "How many sets of values to draw from the ranges; a power of two is best"},
               {"--importance", Flag, "", "Tell how much each varied key matters"},
               {"--measure", Optional, "NAME",
                "What the table and the importance are about (default: find_rate, or with goals ghost_rate)"},
               {"--points", Optional, "FILE|-", "Parameter sets as JSON lines; each is answered with a JSON line"},
               {"--shard", Optional, "I/N", "Run only part I of N, counted from 0"},
               {"--resume", Flag, "", "Finish an interrupted sweep"},
               {"--dry-run", Flag, "", "Only count the runs and estimate the size"}}),
          sweep};
}

}  // namespace lastseen::cli
