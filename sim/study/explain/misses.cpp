#include <fmt/format.h>

#include "io/text/text.h"
#include "run/miss_analysis.h"
#include "study/explain/explain.h"
#include "study/explain/words.h"

namespace lastseen {
namespace {

/// Each costs a pass over the whole run for every enemy.
constexpr size_t kMostMisses = 32;

std::string outside_words(const SearchSettings& settings, Vec3 at, Vec3 anchor) {
  const double apart_m = horizontal_distance(at, anchor);
  if (apart_m > settings.radius_m) {
    return fmt::format("That is {:.1f} m from where sight was lost, and the search radius is {} m.", apart_m,
                       format_number(settings.radius_m));
  }
  return fmt::format("That is {:.1f} m {} where sight was lost, and the search stays within {} m of that height.",
                     std::abs(at.y - anchor.y), at.y > anchor.y ? "above" : "below",
                     format_number(settings.vertical_allowance_m));
}

std::string unpredicted_words(const SearchRecord& search, Vec3 at) {
  if (search.predictions.empty()) return "The search made no guess at all.";
  const auto nearest =
      std::ranges::min_element(search.predictions, {}, [&](const Prediction& guess) { return distance(guess.at, at); });
  const double apart_m = distance(nearest->at, at);
  return fmt::format("That is inside the radius, but the nearest guess, number {}, lay {:.1f} m away{}.",
                     nearest - search.predictions.begin() + 1, apart_m,
                     apart_m <= kGuessReachM ? " on the other side of cover" : "");
}

std::string guess_words(const TracedRun& run, const Encounter& encounter, const Escape& escape) {
  const SearchRecord& search = encounter.searches.back();
  const Preset& preset = run.preset(encounter.enemy);
  const Prediction& guess = search.predictions[*escape.guess];
  const std::string near =
      fmt::format("Guess {} lay {:.1f} m away", *escape.guess + 1, distance(guess.at, escape.player_at));
  if (guess.checked) {
    const std::string checked = fmt::format("{} and was checked at {:.2f} s", near, run.seconds(*guess.checked));
    if (escape.cause == MissCause::MovedIntoChecked) return checked + ", before the player got there.";
    const Glance look = glance(run, encounter.enemy, encounter.player, *guess.checked);
    return fmt::format("{}, but that look missed the player, who was {}.", checked,
                       look.stage == MissCause::Occluded ? "behind " + in_quotes(look.object) : "just out of view");
  }
  std::string why = "no viewpoint showed enough unchecked weight to be worth going to";
  if (escape.cause == MissCause::OutOfTime) why = "the useful viewpoints were too far for the time left";
  if (escape.cause == MissCause::OutOfTravel) why = "the useful viewpoints were too far for the travel left";
  if (escape.cause == MissCause::Claimed) why = "another enemy had claimed the useful viewpoints";
  if (limit_of(search.stop_reason)) why = stop_words(search.stop_reason, preset);
  return fmt::format("{}, and was still unchecked at the stop: {}.", near, why);
}

/// The cause is what ended the whole search. Something else may have kept it from this one guess.
std::string own_reason_words(const Encounter& encounter, const Escape& escape,
                             std::span<const UncheckedGuess> unchecked) {
  const auto own = std::ranges::find_if(unchecked, [&](const UncheckedGuess& each) {
    return each.enemy == encounter.enemy && each.player == encounter.player &&
           each.search + 1 == encounter.searches.size() && each.guess == escape.guess;
  });
  if (own == unchecked.end() || own->reason == name_of(escape.cause)) return "";
  return fmt::format(" That guess also had a hindrance of its own: {}.", own->text);
}

Miss explain_escape(const TracedRun& run, const Encounter& encounter, std::span<const UncheckedGuess> unchecked) {
  const Preset& preset = run.preset(encounter.enemy);
  const SearchRecord& search = encounter.searches.back();
  const Escape escape =
      judge_escape(run.scenario(), run.result.history, preset, run.world(encounter.enemy, search.end), encounter);
  const std::string& enemy = run.scenario().id_of(enemy_actor(encounter.enemy));
  std::string why = unpredicted_words(search, escape.player_at);
  if (escape.guess) why = guess_words(run, encounter, escape) + own_reason_words(encounter, escape, unchecked);
  if (escape.cause == MissCause::Unreachable) why = fmt::format("No route leads there for {}.", enemy);
  if (escape.cause == MissCause::OutsideRadius)
    why = outside_words(preset.search, escape.player_at, search.capture.anchor);
  return {encounter.player,
          encounter.enemy,
          escape.cause,
          search.end,
          escape.player_at,
          escape.guess,
          "",
          fmt::format("When {} gave up at {:.2f} s, {} was at {}. {}", enemy, run.seconds(search.end),
                      run.scenario().id_of(player_actor(encounter.player)), place_words(run, escape.player_at), why)};
}

/// The look, of all that any enemy had at one player, that came nearest to seeing them.
struct NearestLook {
  Glance look;
  int enemy = 0;
  Tick tick = 0;
  /// Seconds for which each object was in that enemy's way.
  std::map<std::string, double> hidden_s;
};

bool is_nearer(const Glance& a, const Glance& b) {
  if (a.stage != b.stage) return a.stage > b.stage;
  if (a.stage == MissCause::OutOfRange) return a.distance_m - a.range_m < b.distance_m - b.range_m;
  return a.stage == MissCause::OutOfCone ? a.angle_deg < b.angle_deg : a.distance_m < b.distance_m;
}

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
      const Glance look = glance(run, enemy, player, tick);
      if (look.stage == MissCause::Occluded)
        hidden_s[look.object] += run.seconds(std::min(interval, run.last_tick() - tick));
      if (!nearest || is_nearer(look, nearest->look)) nearest = {look, enemy, tick};
    }
    if (nearest && nearest->enemy == enemy) nearest->hidden_s = std::move(hidden_s);
  }
  return nearest;
}

void describe_unseen(const TracedRun& run, const NearestLook& nearest, Miss& miss) {
  const PerceptionSettings& perception = run.preset(nearest.enemy).perception;
  const std::string& enemy = run.scenario().id_of(enemy_actor(nearest.enemy));
  const std::string& player = run.scenario().id_of(player_actor(miss.player));
  const std::string when = fmt::format("at {:.2f} s", run.seconds(nearest.tick));
  // A glance knows nothing of lags and budgets, so it can come nearer than the run's own senses did.
  const bool unnoticed = run.result.outcome() == Outcome::Unnoticed;
  if (const MissCause most = unnoticed ? std::min(*run.result.miss_cause, MissCause::Occluded) : MissCause::Occluded;
      miss.cause > most) {
    miss.cause = most;
    miss.text = fmt::format(
        "{} had {} in its cone or its range {}, {:.1f} m away, but a lagging sensor, a "
        "budget or the timing of its samples kept it from seeing them.",
        enemy, player, when, nearest.look.distance_m);
  } else if (miss.cause == MissCause::OutOfRange && nearest.look.range_m < perception.sight_range_m) {
    miss.text = fmt::format("{} was {:.1f} m from {} {}, when a modifier had cut its sight range from {} m to {} m.",
                            player, nearest.look.distance_m, enemy, when, format_number(perception.sight_range_m),
                            format_number(nearest.look.range_m));
  } else if (miss.cause == MissCause::OutOfRange) {
    miss.text = fmt::format("{} came no nearer to {} than {:.1f} m, {}. The sight range is {} m.", player, enemy,
                            nearest.look.distance_m, when, format_number(perception.sight_range_m));
  } else if (miss.cause == MissCause::OutOfCone) {
    miss.text = fmt::format(
        "{} was in range, but at best {:.0f} degrees from where {} faced, {}. The cone reaches {} degrees to each "
        "side.",
        player, nearest.look.angle_deg, enemy, when, format_number(perception.fov_deg / 2));
  } else {
    std::vector<std::pair<std::string, double>> objects(nearest.hidden_s.begin(), nearest.hidden_s.end());
    std::ranges::stable_sort(objects, std::greater(), [](const auto& object) { return object.second; });
    objects.resize(std::min<size_t>(objects.size(), 3));
    std::vector<std::string> parts;
    parts.reserve(objects.size());
    for (const auto& [name, seconds] : objects)
      parts.push_back(fmt::format("{} for {:.1f} s", in_quotes(name), seconds));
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
  const std::string& id = run.scenario().id_of(player_actor(player));
  for (const Encounter& encounter : run.result.encounters) {
    if (encounter.player != player || !encounter.first_sight) continue;
    const Tick tick = *encounter.first_sight;
    Miss miss{player, encounter.enemy, MissCause::TooBrief, tick, run.player_at(player, tick).at};
    miss.text = fmt::format("{} saw {} at {:.2f} s, but {}.", run.scenario().id_of(enemy_actor(encounter.enemy)), id,
                            run.seconds(tick), too_brief_words(run, encounter.enemy));
    return miss;
  }
  const std::optional<NearestLook> nearest = nearest_look(run, player);
  if (!nearest) {
    Miss miss{player, 0, MissCause::OutOfRange, 0, run.player_at(player, 0).at};
    miss.text = fmt::format("{} was never in the level together with an enemy that notices their team.", id);
    return miss;
  }
  Miss miss{player, nearest->enemy, nearest->look.stage, nearest->tick, run.player_at(player, nearest->tick).at};
  describe_unseen(run, *nearest, miss);
  return miss;
}

}  // namespace

std::vector<Miss> explain_misses(const TracedRun& run, std::span<const UncheckedGuess> unchecked) {
  std::vector<Miss> misses;
  for (const Outcome outcome : {Outcome::Escaped, Outcome::Unnoticed}) {
    for (int player = 0; player < std::ssize(run.result.player_outcomes) && misses.size() < kMostMisses; ++player) {
      if (run.result.player_outcomes[static_cast<size_t>(player)] != outcome) continue;
      misses.push_back(outcome == Outcome::Escaped ? explain_escape(run, *last_searcher(run.result, player), unchecked)
                                                   : explain_unnoticed(run, player));
    }
  }
  return misses;
}

}  // namespace lastseen
