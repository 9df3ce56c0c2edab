#include <fmt/format.h>

#include "io/files/input_file.h"
#include "io/files/output_batch.h"
#include "io/level/high_step.h"
#include "io/level/mesh_advice.h"
#include "io/text/escape.h"
#include "io/text/text.h"
#include "session.h"
#include "study/generate/godot_add_on.h"
#include "study/generate/scenario_template.h"
#include "study/generate/starter.h"

namespace lastseen::cli {
namespace {

namespace fs = std::filesystem;

std::shared_ptr<const Level> load_level(const std::optional<std::string>& given, Frame frame, Session& session) {
  const std::optional<Node> node =
      given ? Node{Node::Kind::Scalar, SourceLocation("--level"), *given, {}, "--level"}
            : parse_yaml(sample_level_file().text, SourceLocation("the sample level"), session.diagnostics);
  Node level = node.value();
  // In place, a level has no keys of a file's own.
  std::erase_if(level.items, [](const Node& item) { return item.key == "description" || item.key == "format"; });
  return session.loader.levels().load(level, {}, Values(session.diagnostics, given ? frame : Frame::Native));
}

std::shared_ptr<const Level> load_ignoring(const std::string& mesh, std::span<const std::string> names, Frame frame,
                                           Session& session) {
  Key<LevelSpec> keys;
  keys.read({Node::Kind::Scalar, SourceLocation("--level"), mesh}, shape::record(level_table()),
            {Values(session.diagnostics)});
  keys.edit().ignore.edit().assign(names.begin(), names.end());
  std::shared_ptr<const Level> level = session.loader.levels().load(keys, {}, Values(session.diagnostics, frame));
  session.stop_if_failed();
  return level;
}

/// A marker may be off the ground or out of reach. The folder is of use all the same, so those are only warnings.
void warn_of_heist(const fs::path& path, Session& session) {
  Diagnostics found;
  if (const std::optional<Node> root = read_yaml(path, SourceLocation::of_file(path), found))
    read_scenario(*root, path, "", session.loader, found);
  for (const Diagnostic& each : found.sorted()) {
    if (each.place.source && *each.place.source == path.generic_string())
      session.diagnostics.warn(each.place, each.message);
  }
}

/// Shows what `level` would warn of.
std::shared_ptr<World> checked_world(const std::shared_ptr<const Level>& level, const SourceLocation& place,
                                     Frame frame, Session& session) {
  for (const std::string& warning : shape_warnings(*level)) session.diagnostics.warn(place, warning);
  session.show_diagnostics();
  Diagnostics of_bake;
  std::shared_ptr<World> world = session.loader.world(level, {}, place, Values(of_bake, frame));
  session.diagnostics.merge_as_warnings(of_bake);
  if (!world) return nullptr;
  for (const auto& warning :
       {ground_warning(*world), high_step_warning(level, {}, session.loader.simulator(), frame)}) {
    if (warning) session.diagnostics.warn(place, *warning);
  }
  return world;
}

void write_all(const fs::path& folder, const std::vector<StarterFile>& files, Session& session) {
  for (const StarterFile& file : files) {
    try {
      session.overwrites.check(folder / file.path,
                               file.path.extension() == ".gd" ? output::kAddOnScript : output::kStarterFile, file.text);
    } catch (const InputError& error) {
      error.add_to(session.diagnostics);
    }
  }
  session.stop_if_failed();
  OutputBatch outputs;
  for (const StarterFile& file : files) outputs.add(folder / file.path, file.text);
  outputs.commit();
}

ExitCode install_add_on(fs::path project, Session& session) {
  for (const char* other : {"DIR", "--level", "--frame"}) {
    if (session.arguments.has(other))
      session.diagnostics.error(SourceLocation("--godot"), "only installs the add-on, so it goes without {}", other);
  }
  if (project.filename() == "project.godot") project = project.has_parent_path() ? project.parent_path() : ".";
  std::vector<StarterFile> files = godot_add_on_for(project);
  const fs::path settings = project / kAddOnFolder / kAddOnSettings;
  std::error_code error;
  const bool has_settings = fs::exists(settings, error);
  std::erase_if(files, [&](const StarterFile& file) { return has_settings && file.path.filename() == kAddOnSettings; });
  write_all(project, files, session);
  const auto word = [](const fs::path& path) {
    return printable(shell_word(path.lexically_normal().generic_string()));
  };
  print(fmt::format(
      "The add-on is in {0}\n\n{1} {2}\nThen, with your Godot 4 for 'godot':\n"
      "  godot --headless --path {3} --import\n  godot --headless --path {3} -s {4}/export.gd\n"
      "For its button in the editor, enable it under Project Settings, Plugins.\n",
      word(project / kAddOnFolder), has_settings ? "Your settings are kept in" : "Name your player and guards in",
      word(settings), word(project), kAddOnFolder));
  return kDone;
}

ExitCode make_folder(Session& session) {
  if (const auto project = session.output_path("--godot")) return install_add_on(*project, session);
  if (!session.arguments.has("DIR"))
    throw InputError(SourceLocation("init"), "DIR is required, unless --godot names a project for the add-on");
  const fs::path folder = session.output_path("DIR").value_or("");
  const std::optional<std::string> given = session.arguments.one("--level");
  std::optional<Frame> known_frame;
  if (const auto chosen = session.choice("--frame", kFrameNames)) known_frame = static_cast<Frame>(*chosen);
  std::shared_ptr<const Level> level = load_level(given, known_frame.value_or(Frame::Native), session);
  session.stop_if_failed();
  const bool has_level_file = given && is_level_description(*given);
  const Frame of_level = given ? frame_of_level(*given, session.diagnostics) : Frame::Native;
  const Frame exporter = exporter_of(level->geometry().nodes);
  const bool follows_exporter = !known_frame && of_level == Frame::Native && exporter != Frame::Native;
  if (follows_exporter) known_frame = exporter;
  const Frame frame = known_frame.value_or(of_level);

  std::vector<StarterFile> files;
  if (!has_level_file) files.push_back(given ? level_file_for(*given, folder, known_frame, {}) : sample_level_file());
  const std::string level_name =
      has_level_file ? path_from(folder / "scenarios", *given) : "../" + files.front().path.generic_string();
  const MarkedHeist heist = heist_of_markers(level->geometry().nodes, level_name, kStarterPreset, frame);
  if (!has_level_file && !heist.shapes.empty()) {
    files.front() = level_file_for(*given, folder, known_frame, heist.shapes);
    level = load_ignoring(*given, heist.shapes, frame, session);
  }
  const SourceLocation place(given.value_or("the sample level"));
  const std::shared_ptr<World> world = checked_world(level, place, frame, session);
  const std::vector<StarterFile> more =
      world ? starter_files(*world, level_name, frame, heist) : std::vector<StarterFile>();
  if (more.empty()) {
    throw InputError(place, "{}{}", world ? "no room for a guard and a player was found" : "the level was not baked",
                     has_level_file ? ""
                                    : fmt::format("; keys go in a level file (.yaml) that has the line mesh: {}, "
                                                  "which --level takes too",
                                                  yaml_string(given.value_or(""))));
  }
  files.insert(files.end(), more.begin(), more.end());
  add_schemas(files);
  write_all(folder, files, session);

  std::string text;
  for (const StarterFile& file : files) text += printable((folder / file.path).generic_string()) + '\n';
  const auto word = [&](const fs::path& path) { return printable(shell_word((folder / path).generic_string())); };
  if (follows_exporter) {
    text += fmt::format(
        "\n{0} wrote the mesh, so positions are in its frame and markers face as in {0}. If your game "
        "runs in another engine, run this again with --frame.\n",
        editor_name(exporter));
  }
  if (!heist.text.empty()) {
    text += fmt::format("\nFrom the level's markers, in {}:", word(kStarterHeist));
    warn_of_heist(folder / kStarterHeist, session);
  }
  if (!heist.account.empty()) text += '\n' + heist.account;
  text += fmt::format("\nNext:\n  lastseen run {}\n  lastseen level {} --out plan.svg\n", word("scenarios"),
                      word(more.front().path));
  if (heist.has_player) {
    text += fmt::format("  lastseen infiltrate {0} --out routes.html\n  lastseen run {0} --heists 200\n",
                        word(kStarterHeist));
  } else {
    text += fmt::format(
        "\nThe level has no marker for {}. For heists with patrols and goals of lastseen's choosing:\n"
        "  lastseen generate {} --player careful --count 20 --out {}\n"
        "  lastseen infiltrate {} --preset {} --out routes.html\n",
        join(heist.missing, " or "), has_level_file ? printable(shell_word(*given)) : word(files.front().path),
        word("heists"), word("heists/00001-heist.yaml"),
        word(heist.text.empty() ? kSparePreset : "presets/guard.yaml"));
  }
  print(text);
  return kDone;
}

}  // namespace

Command init_command() {
  using enum Option::Count;
  return {"init",
          "Make a starter folder with a preset and scenarios, or install the Godot add-on",
          "lastseen init stealth --level exports/castle.glb --frame unity\nlastseen init --godot mygame",
          {{"DIR", Optional, "", "The folder to make"},
           {"--level", Optional, "FILE", "A mesh, a grid map or a level file (default: a sample level)"},
           {"--frame", Optional, "FRAME",
            "Write positions as in native, godot, unity, unreal, blender or source (default: the level file's frame, "
            "or else its exporter's)"},
           {"--godot", Optional, "PROJECT", "In place of all that, put the add-on into this Godot 4 project"},
           force_option(),
           jobs_option()},
          make_folder};
}

}  // namespace lastseen::cli
