#include "study/cut/cut.h"

#include <fmt/format.h>

#include "io/files/output_kinds.h"
#include "io/recording/columns.h"
#include "io/scenario/scenario_file.h"
#include "io/text/hash.h"
#include "io/text/text.h"
#include "study/cut/piece_log.h"

namespace lastseen {
namespace {

/// So that a run which detects a little later than the game is seen to be late, and not to miss.
constexpr double kAfterDetectionS = 3;
constexpr double kShortestPieceS = 1;

/// Each time at which a log has a row, and whether any player is detected then.
using Timeline = std::map<double, bool>;

bool is_detected(const Timeline::value_type& moment) { return moment.second; }

/// The timeline must not be empty.
Stretch whole_of(const Timeline& timeline) {
  return {timeline.begin()->first, timeline.rbegin()->first, std::ranges::any_of(timeline, is_detected)};
}

/// A detection ends a stretch, as a run is compared on its first one only. The next starts once all is calm, and the
/// time until then is added to `passed_over_s`.
std::vector<Stretch> stretches_of(const Timeline& timeline, double longest_s, double& passed_over_s) {
  std::vector<Stretch> stretches;
  const auto end = timeline.end();
  for (auto rest = timeline.begin(); rest != end;) {
    const auto start = std::find_if_not(rest, end, is_detected);
    passed_over_s += (start != end ? start : std::prev(end))->first - rest->first;
    if (start == end) break;
    auto past = timeline.upper_bound(start->first + longest_s + kRounding);
    const auto detection = std::find_if(start, past, is_detected);
    const bool has_detection = detection != past;
    if (has_detection) past = timeline.upper_bound(detection->first + kAfterDetectionS + kRounding);
    const auto last = std::prev(past);
    if (has_detection || last->first - start->first >= std::min(longest_s / 2, kShortestPieceS))
      stretches.push_back({start->first, last->first, has_detection});
    rest = past == end || last == start ? past : last;
  }
  return stretches;
}

/// Calls `visit` with each entry of the two lists of actors, and with its kind and its index in its list.
void for_each_entry(ScenarioSpec& spec, const std::function<void(ActorSpec&, Actor)>& visit) {
  for (int index = 0; index < std::ssize(*spec.enemies); ++index)
    visit(spec.enemies.edit()[static_cast<size_t>(index)].edit(), enemy_actor(index));
  for (int index = 0; index < std::ssize(*spec.players); ++index)
    visit(spec.players.edit()[static_cast<size_t>(index)].edit(), player_actor(index));
}

class Cutter {
 public:
  Cutter(const Node& root, const std::filesystem::path& path, const CutRequest& request, Loader& loader,
         Diagnostics& diagnostics)
      : spec_(*read_spec(root, diagnostics)),
        moved_(*read_spec_for_folder(root, path.parent_path(), request.folder, diagnostics)),
        place_(root.place),
        path_(path),
        request_(request),
        loader_(loader),
        values_(diagnostics, *spec_.frame) {}

  Cut cut() {
    for_each_entry(spec_, [this](const ActorSpec& entry, Actor which) { read_entry(entry, which); });
    if (values_.diagnostics().failed()) return {};
    if (actors_.empty())
      throw InputError(place_, "no enemy or player here has a 'recording', so there is nothing to cut");
    check_the_rest();
    if (values_.diagnostics().failed()) return {};
    const std::vector<std::pair<std::string, Stretch>> parts = find_parts();
    if (parts.size() > kMostPieces)
      throw InputError(place_, "this would make more than the limit of {}; make them longer, or 'select' a part",
                       counted(kMostPieces, "piece"));
    for (const auto& [value, stretch] : parts)
      add_piece(
          fmt::format("{}-{:0{}}", path_.stem().string(), cut_.pieces.size() + 1, std::to_string(parts.size()).size()),
          value, stretch);
    if (cut_.pieces.empty())
      throw InputError(
          place_,
          "the logs have no stretch that has both an enemy and a player, and starts with the player undetected");
    return std::move(cut_);
  }

 private:
  bool cuts_by_time() const { return !request_.by || request_.every_s; }

  void read_entry(const ActorSpec& entry, Actor which) {
    const std::optional<RecordingKeys> keys = recording_keys_of(entry.recording, which.kind, values_);
    if (!keys) return;
    const std::shared_ptr<const RecordingTable> table = open_recording(*keys, path_.parent_path(), loader_).table;
    const std::optional<ColumnName>& split_by = keys->options.split_by;
    for (const std::string& name : split_by ? names_in(*table, *keys) : std::vector<std::string>(1)) {
      RecordingOptions options = keys->options;
      if (split_by) options.select.push_back({*split_by, {name}});
      options.split_by = request_.by;
      if (std::optional<Recording> recording = read_recording(*table, options, values_.diagnostics())) {
        cut_.observes |= recording->has_detected;
        actors_.push_back({which, *entry.recording, split_by && entry.id ? *entry.id + '.' + name : name, *keys,
                           std::move(*recording)});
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
    throw InputError(keys.options.split_by->place, "this makes {} actors, and the limit for a cut is {}", names.size(),
                     kMostActorsCut);
  }

  /// The scenario is read as it would be for the first value, so that no piece is written with a mistake in it.
  void check_the_rest() const {
    const auto refuse_script = [&](const AnyKey& key, bool has_steps) {
      if (!has_steps || !cuts_by_time()) return;
      values_.error(key.node().key_place,
                    "'{}' would start over in each piece, and so fall out of step with the "
                    "log; record it too, or cut with --by alone",
                    key.node().key);
    };
    refuse_script(spec_.events, !spec_.events->empty());
    for (const Key<EnemySpec>& enemy : *spec_.enemies) {
      refuse_script(enemy->patrol, !enemy->patrol->empty());
      refuse_script(enemy->pan, enemy->pan.given());
    }
    for (const Key<PlayerSpec>& player : *spec_.players) refuse_script(player->path, player->path.given());
    ScenarioSpec probe = spec_;
    for_each_entry(probe, [&](ActorSpec& entry, Actor which) {
      const auto actor = std::ranges::find(actors_, which, &LoggedActor::entry);
      if (request_.by && actor != actors_.end())
        select_rows(entry.recording.edit(), request_.by->text, actor->recording.tracks.front().name);
    });
    read_scenario(spec_yaml(probe, place_), path_, {}, loader_, values_.diagnostics());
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

  /// A list of actors as a piece has it.
  template <typename Spec>
  std::vector<Key<Spec>> entries_in(const List<Spec>& list, Actor::Kind kind, const PieceLog& log,
                                    const std::string& log_name) const {
    std::vector<Key<Spec>> entries;
    for (Actor which{kind, 0}; const Key<Spec>& entry : *list) {
      if (!entry->recording) entries.push_back(entry);
      for (const LoggedActor& actor : actors_) {
        std::optional<RecordingSpec> recording =
            actor.entry == which ? log.recording_of(actor, log_name) : std::nullopt;
        if (!recording) continue;
        Spec& added = entries.emplace_back(entry).edit();
        if (!actor.id.empty()) added.id = actor.id;
        added.recording = std::move(recording);
      }
      ++which.index;
    }
    return entries;
  }

  void add_piece(const std::string& name, const std::string& value, const Stretch& stretch) {
    const PieceLog log(actors_, value, stretch, values_.frame());
    const std::string log_name = log_path_of(name + ".yaml").generic_string();
    ScenarioSpec piece = moved_;
    piece.enemies = entries_in(moved_.enemies, Actor::Kind::Enemy, log, log_name);
    piece.players = entries_in(moved_.players, Actor::Kind::Player, log, log_name);
    if (piece.enemies->empty() || piece.players->empty()) return;
    piece.description = fmt::format("{}{:.2f} s to {:.2f} s of {}.",
                                    request_.by ? fmt::format("{} {}: ", request_.by->text, value) : "", stretch.from_s,
                                    stretch.until_s, path_.filename().string());
    piece.duration_s = round_for_output(stretch.until_s - stretch.from_s);
    piece.expect = piece.observed = {};
    const std::string csv = log.csv();
    cut_.pieces.push_back(
        {request_.folder / (name + ".yaml"), first_line_for(csv) + spec_text(piece), csv, stretch.has_detection});
  }

  ScenarioSpec spec_;
  /// With its files named from the pieces' folder.
  ScenarioSpec moved_;
  SourceLocation place_;
  const std::filesystem::path& path_;
  const CutRequest& request_;
  Loader& loader_;
  Values values_;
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
