#include <fmt/format.h>

#include "study/explain/explain.h"
#include "study/explain/words.h"

namespace lastseen {
namespace {

/// Turns trace events into sentences, one at a time and in order.
class Narrator {
  template <typename Untold>
  static const char* deed(const Untold& /*event*/) {
    return "";
  }

 public:
  explicit Narrator(const TracedRun& run) : run_(run) {}

  /// Empty for an event that is not worth a line.
  std::string tell(const TraceEvent& event) {
    event_ = &event;
    if (const auto* door = event.as<event::Door>())
      return fmt::format("The door {} {}.", in_quotes(door->id), door->open ? "opens" : "shuts");
    const std::string words =
        std::visit([this](const auto& what) -> std::string { return this->deed(what); }, event.what);
    return words.empty() ? "" : fmt::format("{} {}.", id(event.actor), words);
  }

 private:
  int enemy() const { return event_->actor.index; }
  const std::string& id(Actor actor) const { return run_.scenario().id_of(actor); }
  std::string place(Vec3 at) const { return place_words(run_, at); }
  std::string until(std::optional<Moment> end) const {
    return end ? fmt::format(" until {:.2f} s", run_.seconds(end->tick)) : "";
  }
  /// The search that the event belongs to.
  const SearchRecord& search_for(Actor target) const {
    return run_.encounter(enemy(), target.index)->searches[searches_begun_.at({enemy(), target.index}) - 1];
  }

  static const char* deed(const event::Noise& /*event*/) { return "makes a noise"; }
  static const char* deed(const event::Shot& /*event*/) { return "fires a shot"; }
  static const char* deed(const event::Hit& /*event*/) { return "is hit"; }
  static const char* deed(const event::Spawned& /*event*/) { return "enters the level"; }
  static const char* deed(const event::Despawned& /*event*/) { return "leaves the level"; }
  static const char* deed(const event::Forget& /*event*/) { return "is made to forget everything"; }
  static const char* deed(const event::Assigned& /*event*/) { return "is sent to a region"; }
  static const char* deed(const event::WalkFailed& /*event*/) { return "finds its way blocked"; }
  static const char* deed(const event::Calmed& /*event*/) { return "calms down"; }
  std::string deed(const event::Stun& event) const { return "is stunned" + until(event.until); }
  std::string deed(const event::Root& event) const { return "is rooted to the spot" + until(event.until); }
  std::string deed(const event::Slow& event) const { return "is slowed" + until(event.until); }
  std::string deed(const event::Detected& event) const { return "detects " + id(event.target); }
  std::string deed(const event::Forgot& event) const { return "forgets " + id(event.target); }
  std::string deed(const event::Suspicious& event) const { return "is suspicious of " + id(event.target); }
  std::string deed(const event::Alerted& event) const { return "is alerted to " + id(event.target); }
  std::string deed(const event::Touched& event) const { return "is touched by " + id(event.target); }
  std::string deed(const event::Damaged& event) const { return "is hurt by " + id(event.target); }
  std::string deed(const event::Fired& event) const { return "fires at " + id(event.target); }
  std::string deed(const event::SearchSuspended& event) const {
    return "breaks off its search for " + id(event.target);
  }
  std::string deed(const event::SearchResumed& event) const {
    return "takes up its search again for " + id(event.target);
  }

  std::string deed(const event::Modifier& modifier) const {
    return fmt::format("has its {} cut to {:.0f}%{}", modifier.sense, 100 * modifier.factor, until(modifier.until));
  }

  std::string deed(const event::Heard& heard) const {
    return fmt::format("hears {} somewhere around {}", id(heard.target), place(heard.centre));
  }

  std::string deed(const event::Reported& report) const {
    return fmt::format("is told by {} that {} was at {}", id(report.observer), id(report.target), place(report.at));
  }

  std::string deed(const event::Seen& seen) const {
    return fmt::format("sees {} at {}, {:.1f} m away", id(seen.target), place(seen.at),
                       distance(run_.enemy_pose(enemy(), event_->tick).at, seen.at));
  }

  std::string deed(const event::Lost& lost) const {
    const Glance look = glance(run_, enemy(), lost.target.index, event_->tick);
    std::string how;
    if (look.stage == MissCause::Occluded) how = " behind " + in_quotes(look.object);
    if (look.stage == MissCause::OutOfCone) how = " outside its cone";
    if (look.stage == MissCause::OutOfRange) how = " beyond its range";
    return fmt::format("loses {}{}, last seen at {}", id(lost.target), how, place(lost.at));
  }

  std::string deed(const event::SearchStarted& start) {
    ++searches_begun_[{enemy(), start.target.index}];
    return fmt::format("starts to search for {}, {}, and has until {:.2f} s", id(start.target),
                       start.velocity ? fmt::format("who was moving at {:.1f} m/s", length(start.velocity->mps))
                                      : "with no idea of their direction",
                       start.deadline_s);
  }

  /// All of a search's guesses are told with the last.
  std::string deed(const event::Prediction& guess) const {
    const std::vector<Prediction>& all = search_for(guess.target).predictions;
    if (guess.index + 1 != std::ssize(all)) return "";
    constexpr std::array<std::string_view, 4> kWhere{"where sight was lost", "ahead of the player", "behind cover",
                                                     "round about"};
    if (all.size() == 1)
      return fmt::format("makes one guess, {}, at {}", kWhere[static_cast<size_t>(guess.source)], place(guess.at));
    std::vector<std::string> parts;
    for (size_t source = 0; source < kWhere.size(); ++source) {
      const auto count = std::ranges::count(all, static_cast<PredictionSource>(source), &Prediction::source);
      if (count > 0) parts.push_back(fmt::format("{} {}", count, kWhere[source]));
    }
    const auto likeliest = std::ranges::max_element(all, {}, &Prediction::weight);
    return fmt::format("makes {}: {}. The likeliest is guess {}, at {}", counted(all.size(), "guess", "guesses"),
                       listed(parts), likeliest - all.begin() + 1, place(likeliest->at));
  }

  std::string deed(const event::Viewpoint& view) const {
    const bool held = run_.ticks_held(enemy(), event_->tick, event_->tick + 1) > 0;
    const std::string move = view.route_m == 0 ? "stays where it is"
                                               : fmt::format("{} {}, a walk of {:.1f} m",
                                                             held ? "cannot move, but means to go to" : "sets off for",
                                                             place(view.at), view.route_m);
    return view.gain > 0 ? fmt::format("{}, to see {:.0f}% of the guesses' weight", move, 100 * view.gain) : move;
  }

  std::string deed(const event::Inspected& inspection) const {
    std::vector<std::string> numbers;
    const std::vector<Prediction>& all = search_for(inspection.target).predictions;
    for (size_t index = 0; index < all.size(); ++index) {
      if (all[index].checked == event_->tick) numbers.push_back(std::to_string(index + 1));
    }
    if (numbers.empty()) return "looks, and checks no guess";
    return fmt::format("looks, and checks {} {}", numbers.size() == 1 ? "guess" : "guesses", listed(numbers));
  }

  std::string deed(const event::SearchStopped& stop) const {
    const SearchRecord& record = search_for(stop.target);
    std::string why =
        fmt::format("stops with {}: {}", name_of(stop.reason), stop_words(stop.reason, run_.preset(enemy())));
    if (record.predictions.empty()) return why;
    return fmt::format("{}. It checked {} of {} and walked {:.1f} m", why, record.checked_count(),
                       counted(record.predictions.size(), "guess", "guesses"), record.travel_m);
  }

  const TracedRun& run_;
  const TraceEvent* event_ = nullptr;
  /// By enemy and player.
  std::map<std::pair<int, int>, size_t> searches_begun_;
};

/// Evidence can come with every sample. A spell of it gets one line, so that it does not drown the rest.
class Spells {
 public:
  explicit Spells(const TracedRun& run) : run_(run) {}

  /// Whether the event goes on a spell that has its line. If it starts one, that is line number `line`.
  bool continues(const TraceEvent& event, size_t line) {
    constexpr double kLongestPauseS = 1;
    const std::optional<Source> source = source_of(event);
    if (!source) return false;
    const auto [latest, first] = latest_.try_emplace({event.actor.index, event.name(), *source}, spells_.size());
    if (!first && run_.seconds(event.tick - spells_[latest->second].last) <= kLongestPauseS) {
      spells_[latest->second].last = event.tick;
      ++spells_[latest->second].repeats;
      return true;
    }
    latest->second = spells_.size();
    spells_.push_back({line, event.tick});
    return false;
  }

  void add_repeats_to(std::vector<StoryLine>& story) const {
    for (const Spell& spell : spells_) {
      if (spell.repeats == 0) continue;
      story[spell.line].text +=
          fmt::format(" That happens {} by {:.2f} s.", counted(spell.repeats, "more time"), run_.seconds(spell.last));
    }
  }

 private:
  /// The player, and the observer of a report.
  using Source = std::pair<int, int>;

  static std::optional<Source> source_of(const TraceEvent& event) {
    if (const auto* report = event.as<event::Reported>()) return Source{report->target.index, report->observer.index};
    if (const auto* sound = event.as<event::Heard>()) return Source{sound->target.index, 0};
    if (const auto* touch = event.as<event::Touched>()) return Source{touch->target.index, 0};
    return std::nullopt;
  }

  struct Spell {
    size_t line = 0;
    Tick last = 0;
    int repeats = 0;
  };

  const TracedRun& run_;
  std::vector<Spell> spells_;
  /// By enemy, event and source.
  std::map<std::tuple<int, std::string_view, Source>, size_t> latest_;
};

}  // namespace

std::vector<StoryLine> tell_story(const TracedRun& run) {
  std::vector<StoryLine> story;
  Narrator narrator(run);
  Spells spells(run);
  for (const TraceEvent& event : run.result.events) {
    std::string text = narrator.tell(event);
    if (text.empty() || spells.continues(event, story.size())) continue;
    story.push_back({event.tick, event.actor, event.name(), std::move(text)});
  }
  spells.add_repeats_to(story);
  return story;
}

}  // namespace lastseen
