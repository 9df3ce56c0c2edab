#include "session.h"

#include <fmt/format.h>

#include <cstring>

#include "io/files/platform.h"
#include "io/level/navmesh_store.h"
#include "io/text/limits.h"
#include "io/text/text.h"
#include "progress.h"

namespace lastseen::cli {
namespace {

NavMeshCache::TileSource tiles_from_disk_or_bake(int jobs) {
  return [jobs, store = NavMeshStore::of_user(), bar_in_use = std::make_shared<std::mutex>()](
             const Level& level, const BakeSettings& settings) {
    if (auto kept = store ? store->find(level, settings) : std::nullopt) return std::move(*kept);
    // Workers may bake for several bodies at once, and the terminal has room for one bar.
    const std::unique_lock has_bar(*bar_in_use, std::try_to_lock);
    const Vec3 size = level.bounds().size();
    Progress progress(fmt::format("Baking {:.0f} m by {:.0f} m", size.x, size.z));
    Bake bake = bake_navmesh(level, settings, jobs, [&](size_t done, size_t total) {
      if (has_bar) progress.update(done, total);
    });
    if (store) store->keep(level, settings, bake);
    return bake;
  };
}

}  // namespace

Session::Session(Invocation invocation)
    : command(*invocation.command),
      arguments(std::move(invocation.arguments)),
      jobs(integer("--jobs", {1, 1024}).value_or(platform::usable_cores())),
      seed(read_seed()),
      navmeshes(tiles_from_disk_or_bake(jobs)),
      loader(navmeshes),
      workers(navmeshes, jobs, read_shortcuts()),
      overwrites(arguments.has("--force"),
                 [this](const std::filesystem::path& path) { return loader.has_read(path); }) {}

std::optional<Node> Session::option_value(const std::string& name) const {
  const std::optional<std::string> text = arguments.one(name);
  if (!text) return std::nullopt;
  return Node{Node::Kind::Scalar, SourceLocation(), *text, {}, name};
}

std::optional<int> Session::integer(const std::string& name, Range range) {
  const std::optional<Node> node = option_value(name);
  return node ? Values(diagnostics).integer(&*node, range) : std::nullopt;
}

std::optional<double> Session::number(const std::string& name, Range range) {
  const std::optional<Node> node = option_value(name);
  return node ? Values(diagnostics).number(&*node, range) : std::nullopt;
}

std::optional<size_t> Session::choice(const std::string& name, std::span<const std::string_view> names) {
  const std::optional<Node> node = option_value(name);
  return node ? Values(diagnostics).choice(&*node, names) : std::nullopt;
}

std::optional<std::uint64_t> Session::read_seed() {
  const std::optional<Node> node = option_value("--seed");
  if (!node) return std::nullopt;
  std::uint64_t value = 0;
  if (!read_whole(node->text, value)) {
    Values(diagnostics)
        .refuse(*node, fmt::format("a whole number from 0 to {}", std::numeric_limits<std::uint64_t>::max()));
  }
  return value;
}

Shortcuts Session::read_shortcuts() {
  const auto chosen = [this](const char* variable, std::span<const std::string_view> names) {
    const Node node{
        Node::Kind::Scalar, SourceLocation(), platform::environment_value(variable).value_or(""), {}, variable};
    return node.text.empty() ? std::nullopt : Values(diagnostics).choice(&node, names);
  };
  constexpr std::array<std::string_view, 2> kSwitch{"off", "on"};
  constexpr std::array<std::string_view, 4> kWidths{"0", "128", "256", "512"};
  Shortcuts shortcuts;
  if (const auto on = chosen("LASTSEEN_SHARING", kSwitch)) shortcuts.sharing = *on == 1;
  if (const auto width = chosen("LASTSEEN_VECTOR_BITS", kWidths)) read_whole(kWidths[*width], shortcuts.vector_bits);
  return shortcuts;
}

SuiteChoice Session::suite_choice(const std::string& name) {
  return {arguments.all(name), static_cast<size_t>(integer("--heists", {1, kMostGenerated}).value_or(0)),
          seed.value_or(0), arguments.all("--only")};
}

Overrides Session::overrides(std::span<const ScenarioFile> suite) {
  return read_overrides(arguments.all("--preset"), arguments.all("--set"), suite, loader, diagnostics,
                        EnemyChoice::of_options(arguments.all("--enemies")));
}

std::optional<std::filesystem::path> Session::output_path(const std::string& name) {
  const std::optional<std::string> path = arguments.one(name);
  if (!path) return std::nullopt;
  const SourceLocation place(fmt::format("{} {}", name, *path));
  if (path->empty()) diagnostics.error(place, "the path is empty");
  if (loader.has_read(*path)) diagnostics.error(place, "this would overwrite an input");
  if (std::ranges::any_of(outputs_, [&](const auto& other) { return same_file(other, *path); })) {
    diagnostics.error(place, "another output has the same path");
  }
  return outputs_.emplace_back(*path);
}

std::optional<std::filesystem::path> Session::output_file(const std::string& name, const OutputKind& kind) {
  const size_t errors_before = diagnostics.error_count();
  std::optional<std::filesystem::path> path = output_path(name);
  try {
    if (path && diagnostics.error_count() == errors_before) overwrites.check(*path, kind);
  } catch (const InputError& error) {
    error.add_to(diagnostics);
  }
  return path;
}

void Session::stop_if_failed() {
  if (diagnostics.failed()) throw Refused();
  show_diagnostics();
}

void Session::show_diagnostics() {
  const auto is_new = [&](const Diagnostic& diagnostic) { return shown_.insert(diagnostic.text()).second; };
  std::vector<Diagnostic> fresh;
  std::ranges::copy_if(diagnostics.sorted(), std::back_inserter(fresh), is_new);
  for (const Diagnostic& diagnostic : with_shared_warnings_once(std::move(fresh))) {
    if (++(diagnostic.warning ? warnings_ : mistakes_) <= kMostMessagesShown) tell(diagnostic.text() + '\n');
  }
  for (const auto& [count, what] : {std::pair(mistakes_, "mistake"), std::pair(warnings_, "warning")}) {
    const Diagnostic limit{{}, fmt::format("only the first {} are shown", counted(kMostMessagesShown, what))};
    if (count > kMostMessagesShown && is_new(limit)) tell(limit.text() + '\n');
  }
}

void print(std::string_view text) {
  const auto cleared = clear_status();
  if (!platform::write_text(stdout, text)) {
    throw InputError(SourceLocation("standard output"), "cannot write: {}", std::strerror(errno));
  }
}

void tell(std::string_view text) {
  const auto cleared = clear_status();
  platform::write_text(stderr, text);
}

}  // namespace lastseen::cli
