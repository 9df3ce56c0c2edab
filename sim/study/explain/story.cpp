#include <fmt/format.h>

#include "study/explain/explain.h"
#include "study/explain/words.h"

namespace lastseen {
namespace {

/// Turns trace events into sentences, one at a time and in order.
class Narrator {
 public:
  explicit Narrator(const TracedRun& run) : run_(run) {}

  /// Empty for an event that is not worth a line.
  std::string tell(const TraceEvent& event) {
    event_ = &event;
    if (event.actor == kLevelActor) {
      return fmt::format("The door {} {}.", in_quotes(word("id")), field<bool>("open") ? "opens" : "shuts");
    }
    const std::string deed = event.actor.kind == Actor::Kind::Enemy ? enemy_deed() : plain_deed();
    return deed.empty() ? "" : fmt::format("{} {}.", run_.scenario().id_of(event.actor), deed);
  }

 private:
  template <typename Value>
  Value field(std::string_view name) const {
    const Value* value = event_->find<Value>(name);
    return value != nullptr ? *value : Value{};
  }
  std::string_view word(std::string_view name) const { return field<std::string_view>(name); }
  std::string place(std::string_view name) const { return place_words(run_, field<Vec3>(name)); }
  int enemy() const { return event_->actor.index; }
  int player() const { return field<Actor>("target").index; }
  std::string target() const {
    return event_->find<Actor>("target") != nullptr ? run_.scenario().id_of(field<Actor>("target")) : "someone";
  }
  /// The search that the event belongs to.
  const SearchRecord& search() const {
    return run_.encounter(enemy(), player())->searches[searches_begun_.at({enemy(), player()}) - 1];
  }

  std::string plain_deed() const {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 12> kDeeds{{
        {"noise", "makes a noise"},
        {"hit", "is hit"},
        {"forget", "is made to forget everything"},
        {"assigned", "is sent to a region"},
        {"shot", "fires a shot"},
        {"spawned", "enters the level"},
        {"despawned", "leaves the level"},
        {"stun", "is stunned"},
        {"root", "is rooted to the spot"},
        {"slow", "is slowed"},
        {"walk_failed", "finds its way blocked"},
        {"calmed", "calms down"},
    }};
    const auto* deed = std::ranges::find(kDeeds, event_->name, [](const auto& row) { return row.first; });
    return deed == kDeeds.end() ? "" : std::string(deed->second) + until();
  }

  std::string until() const {
    const auto* end = event_->find<Moment>("until_s");
    return end != nullptr ? fmt::format(" until {:.2f} s", run_.seconds(end->tick)) : "";
  }

  std::string enemy_deed() {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 9> kDeedsOnTarget{{
        {"detected", "detects"},
        {"forgot", "forgets"},
        {"suspicious", "is suspicious of"},
        {"alerted", "is alerted to"},
        {"touched", "is touched by"},
        {"damaged", "is hurt by"},
        {"fired", "fires at"},
        {"search_suspended", "breaks off its search for"},
        {"search_resumed", "takes up its search again for"},
    }};
    const std::string_view name = event_->name;
    for (const auto& [event, deed] : kDeedsOnTarget) {
      if (name == event) return fmt::format("{} {}", deed, target());
    }
    if (name == "seen") {
      return fmt::format("sees {} at {}, {:.1f} m away", target(), place("at"),
                         distance(run_.enemy_pose(enemy(), event_->tick).at, field<Vec3>("at")));
    }
    if (name == "lost") return loss();
    if (name == "modifier")
      return fmt::format("has its {} cut to {:.0f}%{}", word("sense"), 100 * field<double>("factor"), until());
    if (name == "heard") return fmt::format("hears {} somewhere around {}", target(), place("centre"));
    if (name == "reported") {
      return fmt::format("is told by {} that {} was at {}", run_.scenario().id_of(field<Actor>("observer")), target(),
                         place("at"));
    }
    if (name == "search_started") return start();
    if (name == "prediction") return guesses();
    if (name == "viewpoint") return viewpoint();
    if (name == "inspected") return inspection();
    if (name == "search_stopped") return stop();
    return plain_deed();
  }

  std::string loss() const {
    const Glance look = glance(run_, enemy(), player(), event_->tick);
    std::string how;
    if (look.stage == MissCause::Occluded) how = " behind " + in_quotes(look.object);
    if (look.stage == MissCause::OutOfCone) how = " outside its cone";
    if (look.stage == MissCause::OutOfRange) how = " beyond its range";
    return fmt::format("loses {}{}, last seen at {}", target(), how, place("at"));
  }

  std::string start() {
    ++searches_begun_[{enemy(), player()}];
    const std::optional<Vec3>& velocity = search().capture.velocity;
    return fmt::format(
        "starts to search for {}, {}, and has until {:.2f} s", target(),
        velocity ? fmt::format("who was moving at {:.1f} m/s", length(*velocity)) : "with no idea of their direction",
        run_.seconds(search().deadline));
  }

  /// All of a search's guesses are told with the last.
  std::string guesses() const {
    const std::vector<Prediction>& all = search().predictions;
    if (field<int>("index") + 1 != std::ssize(all)) return "";
    constexpr std::array<std::string_view, 4> kWhere{"where sight was lost", "ahead of the player", "behind cover",
                                                     "round about"};
    if (all.size() == 1) {
      return fmt::format("makes one guess, {}, at {}", kWhere[static_cast<size_t>(all.front().source)],
                         place_words(run_, all.front().at));
    }
    std::vector<std::string> parts;
    for (size_t source = 0; source < kWhere.size(); ++source) {
      const auto count = std::ranges::count(all, static_cast<PredictionSource>(source), &Prediction::source);
      if (count > 0) parts.push_back(fmt::format("{} {}", count, kWhere[source]));
    }
    const auto likeliest = std::ranges::max_element(all, {}, &Prediction::weight);
    return fmt::format("makes {}: {}. The likeliest is guess {}, at {}", counted(all.size(), "guess", "guesses"),
                       listed(parts), likeliest - all.begin() + 1, place_words(run_, likeliest->at));
  }

  std::string viewpoint() const {
    const double route_m = field<double>("route_m");
    const double gain = field<double>("gain");
    const std::string move =
        route_m == 0 ? "stays where it is" : fmt::format("sets off for {}, a walk of {:.1f} m", place("at"), route_m);
    return gain > 0 ? fmt::format("{}, to see {:.0f}% of the guesses' weight", move, 100 * gain) : move;
  }

  std::string inspection() const {
    std::vector<std::string> numbers;
    const std::vector<Prediction>& all = search().predictions;
    for (size_t index = 0; index < all.size(); ++index) {
      if (all[index].checked == event_->tick) numbers.push_back(std::to_string(index + 1));
    }
    if (numbers.empty()) return "looks, and checks no guess";
    return fmt::format("looks, and checks {} {}", numbers.size() == 1 ? "guess" : "guesses", listed(numbers));
  }

  std::string stop() const {
    const SearchRecord& record = search();
    std::string why = fmt::format("stops with {}: {}", name_of(record.stop_reason),
                                  stop_words(record.stop_reason, run_.preset(enemy())));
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
    const auto* target = event.find<Actor>("target");
    const bool evidence = event.name == "reported" || event.name == "heard" || event.name == "touched";
    if (!evidence || target == nullptr) return false;
    const auto* observer = event.find<Actor>("observer");
    const auto [latest, first] = latest_.try_emplace(
        {event.actor.index, event.name, target->index, observer != nullptr ? observer->index : -1}, spells_.size());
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
  struct Spell {
    size_t line = 0;
    Tick last = 0;
    int repeats = 0;
  };

  const TracedRun& run_;
  std::vector<Spell> spells_;
  /// By enemy, event, player and observer.
  std::map<std::tuple<int, std::string_view, int, int>, size_t> latest_;
};

}  // namespace

std::vector<StoryLine> tell_story(const TracedRun& run) {
  std::vector<StoryLine> story;
  Narrator narrator(run);
  Spells spells(run);
  for (const TraceEvent& event : run.result.events) {
    std::string text = narrator.tell(event);
    if (text.empty() || spells.continues(event, story.size())) continue;
    story.push_back({event.tick, event.actor, event.name, std::move(text)});
  }
  spells.add_repeats_to(story);
  return story;
}

}  // namespace lastseen
