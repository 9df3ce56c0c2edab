#include "search/belief/belief_episode.h"

#include <algorithm>
#include <utility>

namespace lastseen {
namespace {

/// Spreading over this many places counts as one path query.
constexpr int kPlacesInAQuery = 256;
/// It keeps its goal unless another is this much better.
constexpr double kClearlyBetter = 1.5;
/// It weighs its goal, and takes in a new sound or report, no more often than this.
constexpr double kSecondThoughtsS = 0.45;
/// What is nearer gives no direction to look in.
constexpr double kUnderfootM = 0.3;

}  // namespace

bool BeliefEpisode::take_lead(const Lead& lead) {
  if (lead.tick > lead_tick_) {
    lead_tick_ = lead.tick;
    new_lead_ = lead;
  }
  return true;
}

void BeliefEpisode::take_in(const Lead& lead) {
  constexpr double kSameSpotM = 2;
  formed_ = context_.now();
  if (lead.cell_m > 0 && belief_->narrow_to(lead)) return;
  const bool is_no_news = lead.cell_m == 0 && source_->lead.cell_m == 0 && !record_.predictions.front().checked &&
                          distance(lead.at, source_->lead.at) < kSameSpotM;
  if (is_no_news) return;
  BeliefSource source(context_, places_, lead, std::nullopt);
  if (source.places.empty()) return;
  source_ = std::move(source);
  form_belief();
}

void BeliefEpisode::spread_further() {
  std::vector<SearchNotes::EmptyPlace> checked;
  for (int guess = 0; guess < belief_->size(); ++guess) {
    if (const std::optional<Tick> seen = record_.predictions[static_cast<size_t>(guess)].checked)
      checked.push_back({belief_->place_of(guess), *seen});
  }
  form_belief();
  belief_->advance_to(context_.now());
  for (const SearchNotes::EmptyPlace& place : checked) sweeper_.rule_out(*belief_, place);
}

void BeliefEpisode::form_belief() {
  // A replay draws the earlier ones too, up to a number that keeps its page small.
  constexpr size_t kMostKept = 24;
  if (belief_ && context_.squad.journal.tracing() && record_.earlier_beliefs.size() < kMostKept)
    record_.earlier_beliefs.push_back({context_.now(), std::move(record_.predictions)});
  belief_.emplace(context_, places_, *source_);
  formed_ = context_.now();
  door_opened_ = false;
  record_.predictions = belief_->predictions();
  context_.decision(event::BeliefFormed{target(), source_->lead.at, belief_->size()});
  unpaid_queries_ += 1 + belief_->size() / kPlacesInAQuery;
  sweeper_.drop_work();
  choosing_ = false;
  // It walks on until it has chosen anew.
  if (goal_) goal_->cluster = -1;
  if (phase_ == Phase::Looking) phase_ = Phase::Choosing;
}

void BeliefEpisode::steer(bool sampled) {
  if (stopped()) return;
  if (phase_ == Phase::Suspended) {
    if (!take_over()) return;
    phase_ = Phase::Choosing;
    sweeper_.notes().feet = body_.feet();
  }
  if (!belief_) {
    const SearchOrigin& origin = record_.origin;
    const Lead lead{origin.last_sight, origin.cell_m > 0 ? origin.lead : origin.anchor, origin.cell_m};
    if (source_.emplace(context_, places_, lead, origin.velocity).places.empty())
      return stop(StopReason::NoEligibleGround);
    form_belief();
  }
  if (new_lead_ && context_.now() >= formed_ + context_.ticks(kSecondThoughtsS))
    take_in(*std::exchange(new_lead_, std::nullopt));
  if (door_opened_) spread_further();
  if (sampled) sweeper_.begin(*belief_, body_.sensor());
  if (phase_ == Phase::Walking && !body_.walking()) {
    arrived_ = true;
    choosing_ = false;
    begin_look(left_to_see());
  }
  if (phase_ == Phase::Looking && look(sampled)) phase_ = Phase::Choosing;
  const bool has_doubts = phase_ == Phase::Walking && sampled &&
                          (goal_->cluster < 0 || context_.now() >= chosen_ + context_.ticks(kSecondThoughtsS));
  if (!choosing_ && (phase_ == Phase::Choosing || has_doubts)) begin_choice();
  // Each sample's work replaces the last one's, so a request that is still waiting goes too.
  if (sampled || !waiting_) {
    context_.squad.budgets.cancel(*this);
    resume();
  }
}

void BeliefEpisode::resume() {
  waiting_ = true;
  for (; unpaid_queries_ > 0; --unpaid_queries_) {
    if (!pay(Service::PathQuery)) return;
  }
  if (choosing_) {
    if (!choice_.advance(*belief_, body_.footing())) return;
    end_choice();
    if (stopped()) return;
  }
  waiting_ = !sweeper_.probe(*belief_);
}

std::vector<Vec3> BeliefEpisode::allies_goals() {
  std::vector<Vec3> goals;
  context_.squad.board.for_each_ally_of(sweeper_.notes(), [&](const SearchNotes& ally) {
    if (ally.goal && !*ally.rooted) goals.push_back(*ally.goal);
  });
  return goals;
}

void BeliefEpisode::begin_choice() {
  const std::vector<Belief::Cluster>& clusters = belief_->weigh_clusters();
  const std::vector<Vec3> allies = allies_goals();
  const bool has_goal = phase_ == Phase::Walking && goal_->cluster >= 0;
  const double own_score =
      has_goal ? GoalChoice::score_of(clusters[static_cast<size_t>(goal_->cluster)].weight / belief_->first_weight(),
                                      std::max(0.0, goal_walked_m_ - body_.walked_m()))
               : 0;
  goal_is_spent_ = own_score == 0;
  allies_at_choice_ = allies.size();
  choice_.begin(*belief_, clusters, body_.footing(), allies, has_goal ? std::optional(goal_->cluster) : std::nullopt,
                own_score * kClearlyBetter);
  chosen_ = context_.now();
  choosing_ = true;
}

void BeliefEpisode::end_choice() {
  choosing_ = false;
  // Allies who lost the player together choose on the same tick. Each must heed those who were quicker.
  if (allies_goals().size() > allies_at_choice_) {
    chosen_ -= context_.ticks(kSecondThoughtsS);
    return;
  }
  record_.rejected[static_cast<size_t>(Rejection::Route)] = choice_.unreachable_count();
  std::optional<SearchGoal>& winner = choice_.winner();
  if (!winner) {
    if (phase_ == Phase::Choosing) return stop(StopReason::NoUsefulViewpoint);
    if (goal_is_spent_) phase_ = Phase::Choosing;
    return;
  }
  // Before it turns back, it stops and has a look into the cluster that it came for.
  constexpr double kTurningBackDeg = 100;
  const std::vector<Vec3>& corners = winner->route.corners;
  const bool turns_back =
      corners.size() > 1 && std::abs(wrap_deg(yaw_of(corners[1] - corners[0]) - body_.yaw_deg())) > kTurningBackDeg;
  if (phase_ == Phase::Walking && goal_->cluster >= 0 && turns_back) {
    arrived_ = false;
    return begin_look(goal_->at);
  }
  set_off(std::move(*winner));
}

void BeliefEpisode::set_off(SearchGoal goal) {
  // It has walked on while it waited for the route.
  if (goal.route.corners.size() > 1 && goal.route.link_from(0) == nullptr &&
      distance(goal.route.corners.front(), body_.footing()) < 0.3) {
    goal.route.length_m +=
        distance(body_.footing(), goal.route.corners[1]) - distance(goal.route.corners[0], goal.route.corners[1]);
    goal.route.corners.front() = body_.footing();
  }
  goal.route.start_from(body_.footing());
  ++record_.attempts;
  const bool can_walk = traveller().speed_mps > 0;
  context_.decision(event::Viewpoint{target(), goal.at, Yaw{yaw_of(goal.at - body_.footing())}, goal.gain, goal.score,
                                     can_walk ? goal.route.length_m : 0});
  if (can_walk) sweeper_.notes().goal = goal.at;
  goal_walked_m_ = body_.walked_m() + goal.route.length_m;
  body_.keep_in_view(sweeper_.figure_at(goal.at));
  body_.follow(goal.route, context_.preset.body.speed_at(record_.origin.pace()), travel_left_m());
  goal_ = std::move(goal);
  phase_ = Phase::Walking;
  // One who cannot walk looks there from where it stands.
  if (can_walk) return;
  arrived_ = true;
  begin_look(goal_->at);
}

std::optional<Vec3> BeliefEpisode::left_to_see() {
  belief_->weigh_clusters();
  const Vec3 feet = body_.feet();
  std::optional<Vec3> heaviest;
  double most = 0;
  for (const int place : places_.around(feet, static_cast<int>(kCloseByM / places_.cell_m))) {
    const int guess = belief_->guess_at(place);
    const Vec3 at = places_[place].at();
    if (guess < 0 || std::abs(at.y - feet.y) >= 2 || horizontal_distance(at, feet) <= kUnderfootM) continue;
    if (const double weight = belief_->open_weight(guess) / (1 + distance(at, feet)); weight > most) {
      most = weight;
      heaviest = at;
    }
  }
  return heaviest;
}

void BeliefEpisode::begin_look(std::optional<Vec3> toward) {
  const bool turns = toward && horizontal_distance(*toward, body_.feet()) > kUnderfootM;
  const double yaw_deg = turns ? yaw_of(*toward - body_.feet()) : body_.yaw_deg();
  dwell_.begin(yaw_deg);
  context_.decision(event::Looking{target(), Yaw{yaw_deg}});
  if (turns) body_.keep_in_view(sweeper_.figure_at(*toward));
  checked_before_look_ = record_.checked_count();
  phase_ = Phase::Looking;
}

bool BeliefEpisode::look(bool sampled) {
  if (context_.condition.rooted) {
    dwell_.restart();
    return false;
  }
  if (!dwell_.is_over() || !sampled) return false;
  ++record_.inspections;
  const int checked = record_.checked_count() - checked_before_look_;
  context_.decision(
      event::Inspected{target(), body_.feet(), Yaw{body_.sensor_yaw_deg()}, checked, body_.sensor().pitch.degrees});
  // What it cannot see even from there must not hold it for ever.
  if (goal_ && goal_->cluster >= 0) belief_->give_up_on(goal_->cluster, arrived_ && checked <= 0 ? 0 : 0.5);
  return true;
}

void BeliefEpisode::void_coverage() { sweeper_.drop_work(); }

void BeliefEpisode::check_route() {
  if (!belief_ || stopped()) return;
  for (const int gate : source_->note_open_gates(context_, places_)) door_opened_ |= belief_->stops_at(gate);
  belief_->take_interest_again();
  choosing_ = false;
  if (phase_ != Phase::Walking) return;
  body_.halt();
  phase_ = Phase::Choosing;
}

void BeliefEpisode::drop_work() {
  sweeper_.drop_work();
  sweeper_.notes().goal.reset();
  goal_.reset();
  choosing_ = waiting_ = false;
  phase_ = Phase::Suspended;
}

bool BeliefEpisode::only_waits() const {
  return phase_ == Phase::Walking && body_.walking() && !waiting_ && !new_lead_ && !door_opened_;
}

}  // namespace lastseen
