#include <fmt/format.h>

#include "enemy/navigator.h"
#include "study/explain/explain.h"
#include "study/explain/words.h"

namespace lastseen {
namespace {

/// For how long the player stands still from this tick on, if it has only now stopped; or else 0.
double wait_starting_s(const TracedRun& run, int player, Tick tick) {
  const Actor actor = player_actor(player);
  const PlayerPath& path = run.result.history.path_of(player);
  size_t cursor = 0;
  const Vec3 before = path.at(run.seconds(tick - 1), cursor).at;
  const Vec3 here = path.at(run.seconds(tick), cursor).at;
  if (tick > 0 && before == here && run.present(actor, tick - 1)) return 0;
  Tick end = tick;
  while (end < run.last_tick() && run.present(actor, end) && path.at(run.seconds(end + 1), cursor).at == here) ++end;
  return run.seconds(end - tick);
}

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
    const bool is_told = std::exchange(has_opened_, event.is<event::OpenedDoor>());
    if (const auto* door = event.as<event::Door>())
      return is_told ? "" : fmt::format("The door {} {}.", in_quotes(door->id), door->open ? "opens" : "shuts");
    if (const auto* door = event.as<event::Unlock>())
      return fmt::format("The door {} is unlocked.", in_quotes(door->id));
    if (const auto* area = event.as<event::Area>()) {
      return fmt::format("The area {} now has visibility {}{}.", in_quotes(area->name), format_number(area->visibility),
                         area->noise == 1 ? "" : ", and noise " + format_number(area->noise));
    }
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
  static std::string deed(const event::OpenedDoor& door) { return "opens the door " + in_quotes(door.id); }
  std::string deed(const event::Throw& thrown) const { return "throws, which makes a noise at " + place(thrown.at); }
  std::string deed(const event::ThrowFailed& thrown) const {
    return fmt::format("cannot throw at {}: {}", place(thrown.at),
                       thrown.reason == "none_left"      ? "nothing is left to throw"
                       : thrown.reason == "out_of_range" ? "it is out of range"
                                                         : "it is out of sight");
  }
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
    return fmt::format("has its {} cut to {:.0f}%{}{}", modifier.sense, 100 * modifier.factor,
                       modifier.id ? " by " + in_quotes(*modifier.id) : "", until(modifier.until));
  }

  static std::string deed(const event::ModifierEnded& ended) { return "is rid of " + in_quotes(ended.id); }

  std::string deed(const event::Caught& caught) const {
    return fmt::format("catches {} at {}", id(caught.target), place(caught.at));
  }

  std::string deed(const event::ReachedGoal& goal) const { return "reaches the goal at " + place(goal.at); }
  std::string deed(const event::Arrived& goal) const {
    return fmt::format("reaches the last goal, at {}, and leaves the level", place(goal.at));
  }
  /// The waits of a player with goals or a style are a part of its story.
  std::string deed(const event::PlayerPose& pose) const {
    const PlayerSetup& player = run_.scenario().players[static_cast<size_t>(event_->actor.index)];
    const double wait_s =
        player.style || !player.goals.empty() ? wait_starting_s(run_, event_->actor.index, event_->tick) : 0;
    return wait_s < 1 ? "" : fmt::format("waits at {} for {:.1f} s", place(pose.at), wait_s);
  }
  std::string deed(const event::NoRoute& goal) const { return "finds no route to " + place(goal.at); }

  std::string deed(const event::CutOff& cut) const {
    return fmt::format("has no way back to its {}, and stays at {}",
                       run_.post(enemy()).patrol.empty() ? "post" : "patrol", place(cut.at));
  }

  std::string deed(const event::Face& face) {
    off_duty_.insert(enemy());
    return "turns toward " + place(face.at);
  }

  std::string deed(const event::TargetChosen& choice) {
    if (choice.evidence == "visible") off_duty_.insert(enemy());
    return "";
  }

  /// Of a routine, only its start and each return to it are told.
  std::string deed(const event::Walk& walk) {
    const std::string way =
        fmt::format("{}, a walk of {:.1f} m at {} m/s", place(walk.to), walk.route_m, format_number(walk.speed_mps));
    if (walk.purpose == kPatrolling.purpose) {
      const bool resumes = off_duty_.erase(enemy()) > 0;
      // With a phase it was under way from the first.
      const bool starts = on_duty_.insert(enemy()).second && run_.post(enemy()).phase_s == 0;
      return starts ? "starts its patrol, toward " + way : resumes ? "goes back to its patrol, toward " + way : "";
    }
    off_duty_.insert(enemy());
    if (walk.purpose == kReturning.purpose) return "goes back to its post at " + way;
    if (walk.purpose == kChasing.purpose) return fmt::format("gives chase at {} m/s", format_number(walk.speed_mps));
    if (walk.purpose == kGoingToFire.purpose) return "makes for a firing position at " + way;
    if (walk.purpose == kGoingToAssignment.purpose) return "goes to its region at " + way;
    return (walk.purpose == "viewpoint" ? "takes another way to " : "goes to look at ") + way;
  }

  std::string deed(const event::Pan& /*turn*/) {
    const bool resumes = off_duty_.erase(enemy()) > 0 && !run_.post(enemy()).only_senses();
    if (!on_duty_.insert(enemy()).second || run_.post(enemy()).phase_s > 0) return resumes ? "pans again" : "";
    const Pan& pan = run_.post(enemy()).pan.value();
    return fmt::format("starts to pan, through {} degrees {} at {} degrees a second",
                       output_figure(std::abs(pan.sweep_deg)), pan.turns_back ? "and back" : "and on",
                       format_number(pan.speed_dps));
  }

  std::string deed(const event::Heard& heard) const {
    return fmt::format("hears {} somewhere around {}", id(heard.target), place(heard.centre));
  }

  std::string deed(const event::Reported& report) const {
    return fmt::format("is told by {} that {} was at {}", id(report.observer), id(report.target), place(report.at));
  }

  std::string deed(const event::Seen& seen) const {
    const std::string sight =
        fmt::format("sees {}{} at {}", horizontal_distance(seen.aim, seen.at) > 0 ? "a shoulder of " : "",
                    id(seen.target), place(seen.at));
    const std::string changers = range_changers(run_, enemy(), seen.target.index, event_->tick);
    if (changers.empty())
      return fmt::format("{}, {:.1f} m away", sight, distance(run_.enemy_pose(enemy(), event_->tick).at, seen.at));
    const TracedLook look = traced_look(run_, enemy(), seen.target.index, event_->tick);
    return fmt::format("{}, {:.1f} m from its eye, with {:.1f} m of sight left by {}", sight, look.distance_m,
                       look.range_m, changers);
  }

  std::string deed(const event::Lost& lost) const {
    const TracedLook look = traced_look(run_, enemy(), lost.target.index, event_->tick);
    std::string how;
    if (look.stage == SightStage::Hidden) how = " behind " + in_quotes(look.object);
    if (look.stage == SightStage::OutsideCone) how = " outside its cone";
    if (look.stage == SightStage::OutOfRange) {
      const std::string changers = range_changers(run_, enemy(), lost.target.index, event_->tick);
      how = changers.empty() ? " beyond its range"
                             : fmt::format(" beyond the {:.1f} m of sight left by {}", look.range_m, changers);
    }
    return fmt::format("loses {}{}, last seen at {}", id(lost.target), how, place(lost.at));
  }

  std::string deed(const event::SearchStarted& start) {
    ++searches_begun_[{enemy(), start.target.index}];
    off_duty_.insert(enemy());
    if (start.cause != SearchCause::Sight) {
      return fmt::format("starts to investigate the {} at {}, and has until {:.2f} s", name_of(start.cause),
                         place(start.anchor), start.deadline_s);
    }
    return fmt::format("starts to search for {}, {}, and has until {:.2f} s", id(start.target),
                       start.velocity ? fmt::format("who was moving at {:.1f} m/s", length(start.velocity->mps))
                                      : "with no idea of their direction",
                       start.deadline_s);
  }

  /// All of a search's guesses are told with the last.
  std::string deed(const event::Prediction& guess) const {
    const std::vector<Prediction>& all = search_for(guess.target).predictions;
    if (guess.index + 1 != std::ssize(all)) return "";
    const std::array<std::string_view, 4> where{anchor_words(search_for(guess.target).origin.cause),
                                                "ahead of the player", "behind cover", "round about"};
    if (all.size() == 1)
      return fmt::format("makes one guess, {}, at {}", where[static_cast<size_t>(guess.source)], place(guess.at));
    std::vector<std::string> parts;
    for (size_t source = 0; source < where.size(); ++source) {
      const auto count = std::ranges::count(all, static_cast<PredictionSource>(source), &Prediction::source);
      if (count > 0) parts.push_back(fmt::format("{} {}", count, where[source]));
    }
    const auto likeliest = std::ranges::max_element(all, {}, &Prediction::weight);
    return fmt::format("makes {}: {}. The likeliest is guess {}, at {}", counted(all.size(), "guess", "guesses"),
                       listed(parts), likeliest - all.begin() + 1, place(likeliest->at));
  }

  std::string deed(const event::BeliefFormed& belief) {
    const bool is_first =
        beliefs_.emplace(enemy(), belief.target.index, searches_begun_.at({enemy(), belief.target.index})).second;
    return fmt::format("{} {} could be in any of {} about {}",
                       is_first ? "reckons that" : "thinks again:", id(belief.target), counted(belief.places, "place"),
                       place(belief.at));
  }

  std::string deed(const event::Viewpoint& view) const {
    const bool held = run_.ticks_held(enemy(), event_->tick, event_->tick + 1) > 0;
    std::string move = view.route_m == 0 ? "stays where it is"
                                         : fmt::format("{} {}, a walk of {:.1f} m",
                                                       held ? "cannot move, but means to go to" : "sets off for",
                                                       place(view.at), view.route_m);
    if (!run_.preset(enemy()).search.traits().weighs_gain) return move;
    return view.gain > 0 ? fmt::format("{}, to see {:.0f}% of the guesses' weight", move, 100 * view.gain) : move;
  }

  std::string deed(const event::Inspected& inspection) const {
    if (run_.preset(enemy()).search.traits().keeps_belief) return "has had a look round from " + place(inspection.at);
    std::vector<std::string> numbers;
    const std::vector<Prediction>& all = search_for(inspection.target).predictions;
    for (size_t index = 0; index < all.size(); ++index) {
      if (all[index].checked == event_->tick) numbers.push_back(std::to_string(index + 1));
    }
    const double tilt_deg = inspection.pitch_deg - run_.sight_shape(enemy()).resting_pitch().degrees;
    const std::string looks = tilt_deg == 0 ? "looks"
                                            : fmt::format("looks {:.0f} degrees {}", std::abs(inspection.pitch_deg),
                                                          inspection.pitch_deg > 0 ? "up" : "down");
    if (numbers.empty()) return looks + ", and checks no guess";
    return fmt::format("{}, and checks {} {}", looks, numbers.size() == 1 ? "guess" : "guesses", listed(numbers));
  }

  std::string why_stopped(const SearchRecord& search) const {
    const int player = search.origin.target.index;
    if (const CaughtPlayer* made = run_.result.catch_of(player); made != nullptr && made->tick == search.end)
      return "the player has been caught";
    if (const Arrival* arrival = run_.result.arrival_of(player); arrival != nullptr && arrival->tick == search.end)
      return "the player has arrived, and left the level";
    const std::vector<SearchRecord>& all = run_.encounter(enemy(), player)->searches;
    const auto next = static_cast<size_t>(&search - all.data()) + 1;
    if (search.stop_reason == StopReason::InvalidTarget && next < all.size() && all[next].start == search.end)
      return "newer evidence points elsewhere";
    return stop_words(search, run_.preset(enemy()));
  }

  std::string deed(const event::SearchStopped& stop) const {
    const SearchRecord& record = search_for(stop.target);
    std::string why = fmt::format("stops with {}: {}", name_of(stop.reason), why_stopped(record));
    if (record.predictions.empty()) return why;
    return fmt::format("{}. It checked {} of {} and walked {:.1f} m", why, record.checked_count(),
                       counted(record.predictions.size(), "guess", "guesses"), record.travel_m);
  }

  const TracedRun& run_;
  const TraceEvent* event_ = nullptr;
  /// Whether the event before was an actor's opening a door.
  bool has_opened_ = false;
  /// By enemy and player.
  std::map<std::pair<int, int>, size_t> searches_begun_;
  /// The searches that have formed a belief, by enemy, player and number.
  std::set<std::tuple<int, int, size_t>> beliefs_;
  /// The enemies that have begun their patrol or pan, and those that something has since called away from it.
  std::set<int> on_duty_;
  std::set<int> off_duty_;
};

/// Evidence, and the answer to it, can come with every sample. A series of either gets one line, so that it does not
/// drown the rest.
class Repeats {
 public:
  explicit Repeats(const TracedRun& run) : run_(run) {}

  /// Whether the event goes on a series that has its line. If it starts one, that is line number `line`.
  bool continues(const TraceEvent& event, size_t line) {
    constexpr double kLongestPauseS = 1;
    const std::optional<Source> source = source_of(event);
    if (!source) return false;
    const auto [latest, first] = latest_.try_emplace({event.actor.index, event.name(), *source}, series_.size());
    if (!first && run_.seconds(event.tick - series_[latest->second].last) <= kLongestPauseS) {
      series_[latest->second].last = event.tick;
      ++series_[latest->second].repeats;
      return true;
    }
    latest->second = series_.size();
    series_.push_back({line, event.tick});
    return false;
  }

  void add_counts_to(std::vector<StoryLine>& story) const {
    for (const Series& series : series_) {
      if (series.repeats == 0) continue;
      story[series.line].text +=
          fmt::format(" That happens {} by {:.2f} s.", counted(series.repeats, "more time"), run_.seconds(series.last));
    }
  }

 private:
  /// Whom it is about, and the observer of a report or the purpose of a walk.
  using Source = std::tuple<Actor, int, std::string_view>;

  static std::optional<Source> source_of(const TraceEvent& event) {
    if (const auto* report = event.as<event::Reported>()) return Source{report->target, report->observer.index, ""};
    if (const auto* sound = event.as<event::Heard>()) return Source{sound->target, 0, ""};
    if (const auto* touch = event.as<event::Touched>()) return Source{touch->target, 0, ""};
    if (const auto* walk = event.as<event::Walk>()) return Source{{}, 0, walk->purpose};
    return event.is<event::Face>() || event.is<event::NoRoute>() ? std::optional(Source{}) : std::nullopt;
  }

  struct Series {
    size_t line = 0;
    Tick last = 0;
    int repeats = 0;
  };

  const TracedRun& run_;
  std::vector<Series> series_;
  /// By enemy, event and source.
  std::map<std::tuple<int, std::string_view, Source>, size_t> latest_;
};

}  // namespace

std::vector<StoryLine> tell_story(const TracedRun& run) {
  std::vector<StoryLine> story;
  Narrator narrator(run);
  Repeats repeats(run);
  for (const TraceEvent& event : run.result.events) {
    std::string text = narrator.tell(event);
    if (text.empty() || repeats.continues(event, story.size())) continue;
    story.push_back({event.tick, event.actor, event.name(), std::move(text)});
  }
  repeats.add_counts_to(story);
  return story;
}

}  // namespace lastseen
