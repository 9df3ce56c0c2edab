#include "study/cut/cut.h"

#include <fmt/format.h>

#include "io/files/output_kinds.h"
#include "io/recording/columns.h"
#include "io/scenario/rewriting.h"
#include "io/scenario/scenario_file.h"
#include "io/text/hash.h"
#include "io/text/text.h"
#include "study/cut/piece_log.h"

namespace lastseen {
namespace {

void set_key(Node& mapping, Node entry) {
  mapping.items = without(std::move(mapping.items), {entry.key});
  mapping.items.push_back(std::move(entry));
}

/// Calls `visit` with each entry of the two lists of actors, and its kind.
void for_each_entry(auto& root, const auto& visit) {
  for (auto& list : root.items) {
    if (list.key != "enemies" && list.key != "players") continue;
    for (auto& entry : list.items) visit(entry, list.key == "enemies" ? Actor::Kind::Enemy : Actor::Kind::Player);
  }
}

class Cutter {
 public:
  Cutter(const Node& root, const std::filesystem::path& path, const CutRequest& request, Loader& loader,
         Diagnostics& diagnostics)
      : root_(root),
        path_(path),
        request_(request),
        loader_(loader),
        values_(diagnostics, read_frame(root.find("frame"), diagnostics)) {}

  Cut cut() {
    for_each_entry(root_, [this](const Node& entry, Actor::Kind kind) { read_entry(entry, kind); });
    if (values_.diagnostics().failed()) return {};
    if (actors_.empty())
      throw InputError(root_.place, "no enemy or player here has a 'recording', so there is nothing to cut");
    check_the_rest();
    if (values_.diagnostics().failed()) return {};
    const std::vector<std::pair<std::string, Stretch>> parts = find_parts();
    if (parts.size() > kMostPieces)
      throw InputError(root_.place,
                       fmt::format("this would make more than the limit of {}; make them longer, or 'select' a part",
                                   counted(kMostPieces, "piece")));
    for (const auto& [value, stretch] : parts)
      add_piece(
          fmt::format("{}-{:0{}}", path_.stem().string(), cut_.pieces.size() + 1, std::to_string(parts.size()).size()),
          value, stretch);
    if (cut_.pieces.empty())
      throw InputError(
          root_.place,
          "the logs have no stretch that has both an enemy and a player, and starts with the player undetected");
    return std::move(cut_);
  }

 private:
  bool cuts_by_time() const { return !request_.by || request_.every_s; }

  void read_entry(const Node& entry, Actor::Kind kind) {
    const Node* node = entry.find("recording");
    const std::optional<RecordingKeys> keys =
        node != nullptr ? read_recording_keys(*node, kind, values_) : std::nullopt;
    if (!keys) return;
    const std::shared_ptr<const RecordingTable> table = open_recording(*keys, path_.parent_path(), loader_).table;
    const std::optional<ColumnName>& split_by = keys->options.split_by;
    const Node* id = entry.find("id");
    for (const std::string& name : split_by ? names_in(*table, *keys) : std::vector<std::string>(1)) {
      RecordingOptions options = keys->options;
      if (split_by) options.select.push_back({*split_by, {name}});
      options.split_by = request_.by;
      if (std::optional<Recording> recording = read_recording(*table, options, values_.diagnostics())) {
        cut_.observes |= recording->has_detected;
        actors_.push_back(
            {&entry, split_by && id != nullptr ? id->text + '.' + name : name, *keys, std::move(*recording)});
      }
    }
  }

  /// The values of the `split_by` column, in the rows that are selected.
  std::vector<std::string> names_in(const RecordingTable& table, const RecordingKeys& keys) const {
    const std::optional<size_t> column = find_column(table, *keys.options.split_by, values_.diagnostics());
    const std::vector<bool> selected = selected_rows(table, keys.options.select, values_.diagnostics());
    std::vector<std::string> names;
    std::set<std::string_view> known{""};
    for (size_t row = 0; column && row < table.rows(); ++row) {
      if (selected[row] && known.insert(table.cell(row, *column)).second) names.emplace_back(table.cell(row, *column));
    }
    if (names.size() <= kMostActorsCut) return names;
    throw InputError(keys.options.split_by->place,
                     fmt::format("this makes {} actors, and the limit for a cut is {}", names.size(), kMostActorsCut));
  }

  /// The scenario is read as it would be for the first value, so that no piece is written with a mistake in it.
  void check_the_rest() const {
    const auto refuse_script = [&](const Node* node) {
      if (node == nullptr || node->items.empty() || !cuts_by_time()) return;
      values_.error(node->key_place,
                    fmt::format("'{}' would start over in each piece, and so fall out of step with the "
                                "log; record it too, or cut with --by alone",
                                node->key));
    };
    refuse_script(root_.find("events"));
    Node probe = root_;
    size_t next = 0;
    const Node* original = nullptr;
    for_each_entry(probe, [&](Node& entry, Actor::Kind /*kind*/) {
      for (const char* key : {"patrol", "pan", "path"}) refuse_script(entry.find(key));
      const auto recording = std::ranges::find(entry.items, "recording", &Node::key);
      if (recording == entry.items.end() || !request_.by) return;
      while (next + 1 < actors_.size() && actors_[next].entry == original) ++next;
      original = actors_[next].entry;
      if (recording->is_scalar())
        *recording = {Node::Kind::Mapping, recording->place, {}, {scalar_entry("file", recording->text)}, "recording"};
      const Node* own = recording->find("select");
      Node select{
          Node::Kind::Mapping, recording->place, {}, own != nullptr ? own->items : std::vector<Node>(), "select"};
      set_key(select, scalar_entry(request_.by->text, actors_[next].recording.tracks.front().name));
      set_key(*recording, std::move(select));
    });
    read_scenario(probe, path_, {}, loader_, values_.diagnostics());
  }

  /// Each with the value of the column, in the order in which the logs have those.
  std::vector<std::pair<std::string, Stretch>> find_parts() {
    std::vector<std::string> order;
    std::map<std::string, Timeline> timelines;
    for (const LoggedActor& actor : actors_) {
      const ReplayOptions& part = actor.keys.replay;
      for (const RecordedTrack& track : actor.recording.tracks) {
        const auto [timeline, is_new] = timelines.try_emplace(track.name);
        if (is_new) order.push_back(track.name);
        for (const RecordedSample& sample : track.samples) {
          if (sample.t >= part.from_s && sample.t <= part.until_s)
            timeline->second[round_to_parts(sample.t - part.from_s, 1e9)] |= sample.detected;
        }
      }
    }
    std::vector<std::pair<std::string, Stretch>> parts;
    for (const std::string& value : order) {
      const Timeline& timeline = timelines[value];
      if (timeline.size() < 2) continue;
      for (const Stretch& stretch :
           cuts_by_time() ? stretches_of(timeline, request_.every_s.value_or(kUsualPieceS), cut_.passed_over_s)
                          : std::vector{whole_of(timeline)})
        parts.emplace_back(value, stretch);
    }
    return parts;
  }

  /// The list's entries as a piece has them.
  std::string entries_text(const Node* list, const PieceLog& log, const std::string& log_name) const {
    std::string text;
    for (const Node& entry : values_.list(list)) {
      Node moved = entry;
      move_file_names(moved, path_.parent_path(), request_.folder);
      if (entry.find("recording") == nullptr) text += as_item(lines_of(moved.items, "    "));
      for (const LoggedActor& actor : actors_) {
        std::optional<Node> keys = actor.entry == &entry ? log.keys_of(actor, log_name) : std::nullopt;
        if (!keys) continue;
        if (!actor.id.empty()) set_key(moved, scalar_entry("id", actor.id));
        set_key(moved, std::move(*keys));
        text += as_item(lines_of(moved.items, "    "));
      }
    }
    return text;
  }

  void add_piece(const std::string& name, const std::string& value, const Stretch& stretch) {
    const PieceLog log(actors_, value, stretch, values_.frame());
    const std::string log_name = log_path_of(name + ".yaml").generic_string();
    const std::string csv = log.csv();
    const std::string enemies = entries_text(root_.find("enemies"), log, log_name);
    const std::string players = entries_text(root_.find("players"), log, log_name);
    if (enemies.empty() || players.empty()) return;
    Node rest{.items = without(root_.items, {"description", "duration_s", "expect", "observed", "enemies", "players"})};
    move_file_names(rest, path_.parent_path(), request_.folder);
    const std::string description = fmt::format("{}{:.2f} s to {:.2f} s of {}.",
                                                request_.by ? fmt::format("{} {}: ", request_.by->text, value) : "",
                                                stretch.from_s, stretch.until_s, path_.filename().string());
    cut_.pieces.push_back({request_.folder / (name + ".yaml"),
                           fmt::format("{}description: {}\n{}duration_s: {}\nenemies:\n{}players:\n{}",
                                       first_line_for(csv), yaml_string(description), lines_of(rest.items, ""),
                                       output_figure(stretch.until_s - stretch.from_s), enemies, players),
                           csv, stretch.has_detection});
  }

  const Node& root_;
  const std::filesystem::path& path_;
  const CutRequest& request_;
  Loader& loader_;
  Values values_;
  /// In the order of `for_each_entry`.
  std::vector<LoggedActor> actors_;
  Cut cut_;
};

}  // namespace

std::filesystem::path log_path_of(const std::filesystem::path& piece) {
  return piece.parent_path() / "logs" / piece.filename().replace_extension(".csv");
}

std::string first_line_for(std::string_view log) {
  return fmt::format("{}, with the log {}\n", output::kPiece.start, digest_text(hash_bytes(log)));
}

Cut cut_scenario(const Node& root, const std::filesystem::path& path, const CutRequest& request, Loader& loader,
                 Diagnostics& diagnostics) {
  return Cutter(root, path, request, loader, diagnostics).cut();
}

}  // namespace lastseen
