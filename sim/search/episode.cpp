#include "search/episode.h"

#include <algorithm>
#include <utility>

#include "search/belief/belief_episode.h"
#include "search/viewpoints/viewpoint_episode.h"

namespace lastseen {

std::unique_ptr<Episode> Episode::make(const Context& context, Body& body, const SearchOrigin& origin) {
  if (context.preset.search.strategy == Strategy::Belief) return std::make_unique<BeliefEpisode>(context, body, origin);
  return std::make_unique<ViewpointEpisode>(context, body, origin);
}

Episode::Episode(const Context& context, Body& body, const SearchOrigin& origin)
    : SearchPart(context, body, *this, own_record_), own_record_{origin, context.now()} {
  record_.deadline =
      origin.last_sight + context.ticks(std::min(context.preset.perception.retention_s, settings_.max_time_s));
  const auto velocity = origin.velocity ? std::optional(Velocity{*origin.velocity}) : std::nullopt;
  context_.decision(event::SearchStarted{target(), origin.anchor, velocity, Moment{origin.last_sight},
                                         context.squad.clock.seconds(record_.deadline), origin.cause});
}

Episode::~Episode() { context_.squad.budgets.cancel(*this); }

void Episode::check_limits() {
  if (stopped()) return;
  // While suspended, the walk that spends the last of the travel is not this episode's to cut short.
  record_.travel_m = std::min(settings_.max_travel_m, body_.walked_m() - walked_at_start_m_);
  if (context_.is_due(record_.deadline)) {
    const bool expired = context_.preset.perception.retention_s <= settings_.max_time_s;
    stop(expired ? StopReason::EvidenceExpired : StopReason::TimeLimit);
  } else if (const std::optional<StopReason> spent = spent_effort()) {
    stop(*spent);
  } else if (record_.travel_m >= settings_.max_travel_m - kRounding) {
    stop(StopReason::TravelLimit);
  }
}

bool Episode::take_over() {
  // A plan made halfway up a ladder would count on time that the climb still takes.
  const bool on_the_ground = body_.footing() == body_.feet();
  if (on_the_ground && std::exchange(ever_steered_, true)) context_.decision(event::SearchResumed{target()});
  body_.halt();
  return on_the_ground;
}

void Episode::set_timers() const {
  if (!only_waits()) return context_.stay_awake();
  if (!body_.walking()) return;
  // The earliest that the walk may meet the travel limit.
  constexpr double kMarginM = 0.001;
  const double step_m = std::max(traveller().speed_mps / context_.squad.clock.tick_hz, kRounding);
  const double ticks = (settings_.max_travel_m - record_.travel_m - kMarginM) / step_m;
  context_.wake_at(context_.now() + std::max<Tick>(1, static_cast<Tick>(ticks)));
}

void Episode::suspend() {
  if (is_suspended() || stopped()) return;
  context_.decision(event::SearchSuspended{target()});
  let_go();
  check_limits();
}

void Episode::let_go() {
  if (is_suspended()) return;
  context_.squad.budgets.cancel(*this);
  context_.squad.claims.release(context_.enemy);
  body_.halt();
  body_.keep_in_view(std::nullopt);
  drop_work();
}

void Episode::stop(StopReason reason) {
  if (stopped()) return;
  let_go();
  stopped_ = true;
  record_.end = context_.now();
  record_.stop_reason = reason;
  record_.travel_m = std::min(settings_.max_travel_m, body_.walked_m() - walked_at_start_m_);
  const event::SearchStopped stop{target(), reason};
  if (reason == StopReason::RunEnded) {
    context_.note(stop);
  } else {
    context_.decision(stop);
  }
}

}  // namespace lastseen
