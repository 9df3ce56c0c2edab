#include <fmt/format.h>

#include "core/lists.h"
#include "io/text/text.h"
#include "run/miss_analysis.h"
#include "study/explain/explain.h"
#include "study/explain/words.h"

namespace lastseen {
namespace {

/// Each costs a pass over the whole run for every enemy.
constexpr size_t kMostMisses = 32;

std::string outside_words(const SearchSettings& settings, Vec3 at, const SearchOrigin& origin) {
  const Vec3 anchor = origin.anchor;
  const double apart_m = horizontal_distance(at, anchor);
  if (apart_m > settings.radius_m) {
    return fmt::format("That is {:.1f} m from {}, and the search radius is {} m.", apart_m, anchor_words(origin.cause),
                       format_number(settings.radius_m));
  }
  return fmt::format("That is {:.1f} m {} {}, and the search stays within {} m of that height.",
                     std::abs(at.y - anchor.y), at.y > anchor.y ? "above" : "below", anchor_words(origin.cause),
                     format_number(settings.vertical_allowance_m));
}

std::string unpredicted_words(const SearchRecord& search, const StrategyTraits& strategy, Vec3 at) {
  if (search.predictions.empty()) return "The search made no guess at all.";
  if (strategy.makes_one_guess) {
    const double off_m = distance(search.predictions.front().at, at);
    return fmt::format("Its one guess lay {:.1f} m away{}; search.extrapolation_s sets how far ahead it guesses.",
                       off_m, off_m <= kGuessReachM ? " on the other side of cover" : "");
  }
  const auto nearest =
      std::ranges::min_element(search.predictions, {}, [&](const Prediction& guess) { return distance(guess.at, at); });
  const double apart_m = distance(nearest->at, at);
  return fmt::format("That is inside the radius, but the nearest guess, number {}, lay {:.1f} m away{}.",
                     nearest - search.predictions.begin() + 1, apart_m,
                     apart_m <= kGuessReachM ? " on the other side of cover" : "");
}

std::string guess_words(const TracedRun& run, const Encounter& encounter, const Escape& escape,
                        const UncheckedGuess* own) {
  const SearchRecord& search = encounter.searches.back();
  const Preset& preset = run.preset(encounter.enemy);
  const Prediction& guess = search.predictions[*escape.guess];
  const std::string near =
      fmt::format("Guess {} lay {:.1f} m away", *escape.guess + 1, distance(guess.at, escape.player_at));
  if (guess.checked) {
    const std::string checked = fmt::format("{} and was checked at {:.2f} s", near, run.seconds(*guess.checked));
    if (escape.cause == MissCause::MovedIntoChecked) return checked + ", before the player got there.";
    const TracedLook look = traced_look(run, encounter.enemy, encounter.player, *guess.checked);
    const std::string changers = range_changers(run, encounter.enemy, encounter.player, *guess.checked);
    return fmt::format("{}, but that look missed the player, who was {}.", checked,
                       look.stage == SightStage::Hidden ? "behind " + in_quotes(look.object)
                       : look.stage == SightStage::OutOfRange && !changers.empty()
                           ? fmt::format("beyond the {:.1f} m of sight left by {}", look.range_m, changers)
                           : "just out of view");
  }
  std::string why = stop_words(search, preset);
  const bool same_reason = own != nullptr && own->reason == name_of(escape.cause);
  if (!limit_of(search.stop_reason)) {
    if (escape.cause == MissCause::NotWorthTheWalk)
      why = "no viewpoint showed enough unchecked weight to be worth going to";
    if (escape.cause == MissCause::OutOfTime) why = "the useful viewpoints were too far for the time left";
    if (escape.cause == MissCause::Claimed) why = "another enemy had claimed the useful viewpoints";
    if (escape.travel_needed_m) {
      why = fmt::format("the nearest useful viewpoint was a walk of {:.1f} m, and {:.1f} m of travel were left",
                        search.shortest_too_long_m, preset.search.max_travel_m - search.travel_m);
    }
    // Its own reason gives the walk to a view of this very guess.
    if (same_reason && (escape.cause == MissCause::OutOfTime || escape.cause == MissCause::OutOfTravel))
      why = own->text;
  }
  // The cause is what ended the whole search. Something else may have kept it from this one guess.
  return fmt::format(
      "{}, and was still unchecked at the stop: {}.{}", near, why,
      own == nullptr || same_reason ? "" : fmt::format(" That guess also had a hindrance of its own: {}.", own->text));
}

std::string belief_words(const TracedRun& run, const Encounter& encounter, const Escape& escape) {
  const SearchRecord& search = encounter.searches.back();
  const Preset& preset = run.preset(encounter.enemy);
  if (search.predictions.empty())
    return fmt::format("It stopped before it had a belief: {}.", stop_words(search, preset));
  if (!escape.guess) {
    return fmt::format(
        "That is not among the places that it thought of: those that its own body fits, within {} m by route "
        "(search.belief_reach_m) and behind no door that stayed shut.",
        format_number(preset.search.belief_reach_m));
  }
  const Prediction& guess = search.predictions[*escape.guess];
  if (guess.visibility * preset.perception.crouch_visibility == 0) return "Nobody who hides can be seen there.";
  if (!guess.checked) {
    return fmt::format("It had ruled out {:.0f}% of its belief, but not that place, when it stopped: {}.",
                       100 * search.checked_weight(), stop_words(search, preset));
  }
  return fmt::format("That place was ruled out at {:.2f} s, {}.", run.seconds(*guess.checked),
                     escape.cause == MissCause::MovedIntoChecked ? "before the player got there"
                                                                 : "though the player was just out of view");
}

/// Why a search saw no reason to walk. Remedies are left to the suggested changes, which are tried.
std::string standstill_words(const SearchRecord& search, const Preset& preset) {
  const auto any = [&](Rejection why) { return search.rejected[static_cast<size_t>(why)] > 0; };
  if (preset.body.speed_at(search.origin.pace()) == 0) {
    return preset.body.speed_mps == 0 ? "Its body.speed_mps is 0, so it cannot walk."
                                      : "Its speed in such a search is 0, so it cannot walk.";
  }
  const bool saw_all = search.checked_count() == std::ssize(search.predictions);
  // Another look is of no use to an enemy that has nothing left to see, or cannot afford the walk to it.
  const bool looks_hide_the_cause = search.stop_reason == StopReason::InspectionLimit &&
                                    preset.search.traits().weighs_gain &&
                                    (saw_all || any(Rejection::Time) || any(Rejection::Travel));
  if (search.stop_reason == StopReason::NoEligibleGround || (limit_of(search.stop_reason) && !looks_hide_the_cause))
    return fmt::format("It stopped because {}.", stop_words(search, preset));
  if (const std::string_view why = preset.search.traits().why_it_stands; !why.empty()) return std::string(why);
  if (saw_all) return "All its guesses were in view from where it stood.";
  if (any(Rejection::Time)) {
    return fmt::format("It had no time for the walk: search.max_time_s is {}, and perception.retention_s is {}.",
                       format_number(preset.search.max_time_s), format_number(preset.perception.retention_s));
  }
  if (any(Rejection::Travel)) {
    return fmt::format("The nearest useful viewpoint was a walk of {:.1f} m, and search.max_travel_m is {}.",
                       search.shortest_too_long_m, format_number(preset.search.max_travel_m));
  }
  if (any(Rejection::Claim)) return "Other enemies had claimed the useful viewpoints.";
  return "No viewpoint that it could reach showed enough that was new.";
}

/// The door that left the enemy no way to the player when its search ended; empty if none did.
std::string door_between(const TracedRun& run, int enemy, const SearchRecord& search, Vec3 player_at) {
  World& world = run.world(enemy, search.end);
  world.doors().open_those_of_enemies();
  const Traveller who{false, run.preset(enemy).body.speed_at(search.origin.pace())};
  const std::optional<Ground> from = world.ground_at(run.enemy_pose(enemy, search.end).at);
  const std::optional<Ground> to = world.ground_at(player_at);
  if (!from || (to && world.reaches(who, *from, *to) != Answer::No)) return "";
  const std::optional<ShutDoor> shut = world.shut_door_on_way(who, *from, player_at);
  return shut ? world.level().geometry().doors[shut->door].id : "";
}

Miss explain_escape(const TracedRun& run, const Encounter& encounter, std::span<const UncheckedGuess> unchecked) {
  const Preset& preset = run.preset(encounter.enemy);
  const SearchRecord& search = encounter.searches.back();
  const Escape escape =
      judge_escape(run.scenario(), run.result.history, preset, run.world(encounter.enemy, search.end), encounter);
  const auto found = std::ranges::find_if(unchecked, [&](const UncheckedGuess& each) {
    return each.enemy == encounter.enemy && each.player == encounter.player &&
           each.search + 1 == encounter.searches.size() && each.guess == escape.guess;
  });
  const UncheckedGuess* own = found != unchecked.end() ? &*found : nullptr;
  const std::string& enemy = run.enemy_id(encounter.enemy);
  std::string why = unpredicted_words(search, preset.search.traits(), escape.player_at);
  const bool by_belief = preset.search.traits().keeps_belief;
  if (escape.guess && !by_belief) why = guess_words(run, encounter, escape, own);
  if (by_belief) why = belief_words(run, encounter, escape);
  if (escape.cause == MissCause::Unreachable) why = fmt::format("No route leads there for {}.", enemy);
  if (escape.cause == MissCause::OutsideRadius && !by_belief)
    why = outside_words(preset.search, escape.player_at, search.origin);

  Miss miss{encounter.player, encounter.enemy, escape.cause, search.end, escape.player_at, escape.guess};
  miss.door = door_between(run, encounter.enemy, search, escape.player_at);
  if (!miss.door.empty())
    why =
        fmt::format("The shut door {} ended the search: no other way leads there for {}.", in_quotes(miss.door), enemy);
  miss.text = fmt::format("When {} gave up at {:.2f} s, {} was at {}. {}", enemy, run.seconds(search.end),
                          run.player_id(encounter.player), place_words(run, escape.player_at), why);
  if (const Tick held = run.ticks_held(encounter.enemy, search.start, search.end); held > 0)
    miss.text += fmt::format(" For {:.2f} s of that search it was stunned or rooted.", run.seconds(held));
  if (escape.travel_needed_m) {
    miss.travel_needed_m = own != nullptr && own->travel_needed_m ? own->travel_needed_m : escape.travel_needed_m;
    miss.extra_time_needed_s = extra_time_for(*miss.travel_needed_m, search, preset, run.result.clock);
  }
  if (gave_up_quickly(search, run.result.clock)) {
    miss.quick_give_up =
        fmt::format("It gave up after {:.2f} s without a step{}", run.seconds(search.end - search.start),
                    miss.door.empty() ? ", which players would call broken. " + standstill_words(search, preset)
                                      : ", as it cannot open that door.");
  }
  return miss;
}

/// What kept the enemy who saw the player last from searching for them.
std::string unsearched_words(const TracedRun& run, const Encounter& watcher) {
  if (run.post(watcher.enemy).camera) return "A camera never searches.";
  if (run.post(watcher.enemy).recorded) return "An enemy with a recording only senses, and never searches.";
  const Actor player = player_actor(watcher.player);
  std::optional<Actor> target;
  for (const TraceEvent& event : run.result.events) {
    const bool after = event.tick >= watcher.last_sight;
    if (after && event.actor == player && event.is<event::Despawned>())
      return "They left the level before a search began.";
    if (event.actor != enemy_actor(watcher.enemy)) continue;
    if (after && event.is<event::Despawned>()) return "It left the level before it could search.";
    if (after && event.is<event::Forget>()) return "It was made to forget them.";
    if (const auto* chosen = event.as<event::TargetChosen>(); chosen != nullptr && chosen->target)
      target = chosen->target;
    if (const auto* forgot = event.as<event::Forgot>(); after && forgot != nullptr && forgot->target == player) break;
  }
  return target && target != player ? fmt::format("It was busy with {}.", run.scenario().id_of(*target))
                                    : "That sighting was too brief for it to detect them again.";
}

Miss explain_unsearched(const TracedRun& run, const Encounter& watcher) {
  const Vec3 at = run.player_at(watcher.player, watcher.last_sight).at;
  Miss miss{watcher.player, watcher.enemy, MissCause::NotSearched, watcher.last_sight, at};
  miss.text = fmt::format("{} last saw {} at {:.2f} s, at {}, and did not search. {}", run.enemy_id(watcher.enemy),
                          run.player_id(watcher.player), run.seconds(watcher.last_sight), place_words(run, at),
                          unsearched_words(run, watcher));
  return miss;
}

/// The look, of all that any enemy had at one player, that came nearest to seeing them.
struct NearestLook {
  TracedLook look;
  int enemy = 0;
  Tick tick = 0;
  /// Seconds for which each object was in that enemy's way.
  std::map<std::string, double> hidden_s;
};

bool notices(const Scenario& scenario, int enemy, int player) {
  const Team& team = scenario.teams[static_cast<size_t>(scenario.enemies[static_cast<size_t>(enemy)].team)];
  return team.notices[static_cast<size_t>(scenario.players[static_cast<size_t>(player)].team)];
}

std::optional<NearestLook> nearest_look(const TracedRun& run, int player) {
  std::optional<NearestLook> nearest;
  for (int enemy = 0; enemy < std::ssize(run.spec.presets); ++enemy) {
    if (!notices(run.scenario(), enemy, player)) continue;
    const Tick interval = run.result.clock.interval(run.preset(enemy).perception.interval_s);
    std::map<std::string, double> hidden_s;
    for (Tick tick = 0; tick <= run.last_tick(); tick += interval) {
      if (!run.present(enemy_actor(enemy), tick) || !run.present(player_actor(player), tick)) continue;
      const TracedLook look = traced_look(run, enemy, player, tick);
      if (look.stage == SightStage::Hidden)
        hidden_s[look.object] += run.seconds(std::min(interval, run.last_tick() - tick));
      if (!nearest || is_nearer(look, nearest->look)) nearest = {look, enemy, tick};
    }
    if (nearest && nearest->enemy == enemy) nearest->hidden_s = std::move(hidden_s);
  }
  return nearest;
}

std::string outside_cone_words(const TracedLook& look, const PerceptionSettings& perception, std::string_view gaze) {
  const bool round = perception.vertical_fov_deg == 0;
  const double half_vertical_deg = (round ? perception.fov_deg : perception.vertical_fov_deg) / 2;
  if (look.aside_deg <= perception.fov_deg / 2 && std::abs(look.above_deg) > half_vertical_deg) {
    return fmt::format("{:.0f} degrees {} {}. The cone reaches {} degrees up and down; perception.pitch_deg tilts it",
                       std::abs(look.above_deg), look.above_deg > 0 ? "above" : "below", gaze,
                       format_number(half_vertical_deg));
  }
  return fmt::format("{:.0f} degrees from {}. The cone reaches {} degrees to each side",
                     round ? look.angle_deg : look.aside_deg, gaze, format_number(perception.fov_deg / 2));
}

void describe_unseen(const TracedRun& run, const NearestLook& nearest, Miss& miss) {
  const PerceptionSettings& perception = run.preset(nearest.enemy).perception;
  const std::string& enemy = run.enemy_id(nearest.enemy);
  const std::string& player = run.player_id(miss.player);
  const std::string when = fmt::format("at {:.2f} s", run.seconds(nearest.tick));
  // A traced look knows nothing of lags and budgets, so it can come nearer than the run's own senses did.
  const bool unnoticed = run.result.outcome() == Outcome::Unnoticed;
  if (const MissCause most = unnoticed ? std::min(*run.result.miss_cause, MissCause::Occluded) : MissCause::Occluded;
      miss.cause > most) {
    miss.cause = most;
    miss.text = fmt::format(
        "{} had {} in its cone or its range {}, {:.1f} m away, but a lagging sensor, a "
        "budget or the timing of its samples kept it from seeing them.",
        enemy, player, when, nearest.look.distance_m);
  } else if (miss.cause == MissCause::OutOfRange && nearest.look.range_m != longest_range_m(perception)) {
    miss.text =
        fmt::format("{} was {:.1f} m from {} {}, when {} had {} its sight range from {} m to {} m.", player,
                    nearest.look.distance_m, enemy, when, range_changers(run, nearest.enemy, miss.player, nearest.tick),
                    nearest.look.range_m < longest_range_m(perception) ? "cut" : "raised",
                    format_number(longest_range_m(perception)), output_figure(nearest.look.range_m));
  } else if (miss.cause == MissCause::OutOfRange) {
    miss.text = fmt::format("{} came no nearer to {} than {:.1f} m, {}. The sight range is {} m.", player, enemy,
                            nearest.look.distance_m, when, format_number(longest_range_m(perception)));
  } else if (miss.cause == MissCause::OutOfCone) {
    miss.text =
        fmt::format("{} was in range, but at best {}.", player,
                    outside_cone_words(nearest.look, perception, fmt::format("where {} faced, {}", enemy, when)));
  } else {
    std::vector<std::pair<std::string, double>> objects(nearest.hidden_s.begin(), nearest.hidden_s.end());
    std::ranges::stable_sort(objects, std::greater(), [](const auto& object) { return object.second; });
    objects.resize(std::min<size_t>(objects.size(), 3));
    const auto parts = mapped(
        objects, [](const auto& each) { return fmt::format("{} for {:.1f} s", in_quotes(each.first), each.second); });
    miss.object = objects.front().first;
    miss.text = fmt::format("{} was inside the cone of {}, as near as {:.1f} m {}, but hidden behind {}.", player,
                            enemy, nearest.look.distance_m, when, listed(parts));
  }
}

std::string too_brief_words(const TracedRun& run, int enemy) {
  if (!run.preset(enemy).awareness.enabled) {
    return fmt::format("the run ended, or the sighting was dropped, within its reaction time of {} s",
                       format_number(run.preset(enemy).perception.reaction_s));
  }
  double peak = 0;
  for (const TraceEvent& event : run.result.events) {
    const auto* awareness = event.as<event::Awareness>();
    if (awareness != nullptr && event.actor == enemy_actor(enemy)) peak = std::max(peak, awareness->value);
  }
  // The trace has only the enemy's highest meter, which may be for another player.
  if (run.scenario().players.size() > 1 || peak >= 1) return "its awareness meter did not fill in time";
  return fmt::format("its awareness meter filled only to about {:.0f}%", 100 * peak);
}

Miss explain_unnoticed(const TracedRun& run, int player) {
  const std::string& id = run.player_id(player);
  for (const Encounter& encounter : run.result.encounters) {
    if (encounter.player != player || !encounter.first_sight) continue;
    const Tick tick = *encounter.first_sight;
    Miss miss{player, encounter.enemy, MissCause::TooBrief, tick, run.player_at(player, tick).at};
    miss.text = fmt::format("{} saw {} at {:.2f} s, but {}.", run.enemy_id(encounter.enemy), id, run.seconds(tick),
                            too_brief_words(run, encounter.enemy));
    return miss;
  }
  const std::optional<NearestLook> nearest = nearest_look(run, player);
  if (!nearest) {
    Miss miss{player, 0, MissCause::OutOfRange, 0, run.player_at(player, 0).at};
    miss.text = fmt::format("{} was never in the level together with an enemy that notices their team.", id);
    return miss;
  }
  constexpr std::array kByStage{MissCause::OutOfRange, MissCause::OutOfCone, MissCause::Occluded, MissCause::TooBrief};
  const MissCause cause = kByStage[static_cast<size_t>(nearest->look.stage)];
  Miss miss{player, nearest->enemy, cause, nearest->tick, run.player_at(player, nearest->tick).at};
  describe_unseen(run, *nearest, miss);
  return miss;
}

}  // namespace

std::vector<Miss> explain_misses(const TracedRun& run, std::span<const UncheckedGuess> unchecked) {
  std::vector<Miss> misses;
  for (const Outcome outcome : {Outcome::Escaped, Outcome::Unnoticed}) {
    for (int player = 0; player < std::ssize(run.result.player_outcomes) && misses.size() < kMostMisses; ++player) {
      if (run.result.player_outcomes[static_cast<size_t>(player)] != outcome) continue;
      const Standing& standing = run.standings[static_cast<size_t>(player)];
      misses.push_back(outcome == Outcome::Unnoticed ? explain_unnoticed(run, player)
                       : standing.search_failed()    ? explain_escape(run, *standing.last_searcher, unchecked)
                                                     : explain_unsearched(run, *standing.last_watcher));
    }
  }
  return misses;
}

}  // namespace lastseen
