#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "core/event_field.h"
#include "core/search_terms.h"

// Each event is a struct with its name in a trace, `kName`, and `fields()`, whose order the digest depends on.
// Its texts must outlive the journal.

namespace lastseen::event {

/// Lets events of one shape be types of their own.
template <size_t Size>
struct Name {
  constexpr Name(const char (&text)[Size]) { std::copy_n(text, Size, letters); }
  char letters[Size]{};
};

template <size_t Count>
using Fields = std::array<EventField, Count>;

template <Name Text>
struct Bare {
  static constexpr std::string_view kName = Text.letters;
  Fields<0> fields() const { return {}; }
};

template <Name Text>
struct AtPlace {
  static constexpr std::string_view kName = Text.letters;
  Vec3 at;
  Fields<1> fields() const { return {{{"at", at}}}; }
};

template <Name Text>
struct AboutTarget {
  static constexpr std::string_view kName = Text.letters;
  Actor target;
  Fields<1> fields() const { return {{{"target", target}}}; }
};

template <Name Text>
struct AboutTargetAt {
  static constexpr std::string_view kName = Text.letters;
  Actor target;
  Vec3 at;
  Fields<2> fields() const { return {{{"target", target}, {"at", at}}}; }
};

// Where the actors are, and what a script does to them and to the level.

using Spawned = Bare<"spawned">;
using Despawned = Bare<"despawned">;
using Forget = Bare<"forget">;

using Shot = AtPlace<"shot">;
using Noise = AtPlace<"noise">;
using Throw = AtPlace<"throw">;
/// A player has reached a goal that is not its last, or its last.
using ReachedGoal = AtPlace<"reached_goal">;
using Arrived = AtPlace<"arrived">;

struct EnemyPose {
  static constexpr std::string_view kName = "pose";
  Vec3 at;
  Yaw yaw;
  double pitch_deg = 0;
  Fields<3> fields() const { return {{{"at", at}, {"yaw_deg", yaw}, {"pitch_deg", pitch_deg}}}; }
};

struct PlayerPose {
  static constexpr std::string_view kName = "pose";
  Vec3 at;
  Yaw yaw;
  std::string_view stance;
  Fields<3> fields() const { return {{{"at", at}, {"yaw_deg", yaw}, {"stance", stance}}}; }
};

/// The player's event.
struct Hit {
  static constexpr std::string_view kName = "hit";
  Actor by;
  Fields<1> fields() const { return {{{"by", by}}}; }
};

struct Door {
  static constexpr std::string_view kName = "door";
  std::string_view id;
  bool open = false;
  Fields<2> fields() const { return {{{"id", id}, {"open", open}}}; }
};

/// An actor opens a door, or a player may open it from now on.
template <Name Text>
struct AboutDoor {
  static constexpr std::string_view kName = Text.letters;
  std::string_view id;
  Fields<1> fields() const { return {{{"id", id}}}; }
};

using OpenedDoor = AboutDoor<"opened_door">;
using Unlock = AboutDoor<"unlock">;
/// An enemy learns that a door, or the light in an area, is not as it thought.
using Noticed = AboutDoor<"noticed">;

struct Area {
  static constexpr std::string_view kName = "area";
  std::string_view name;
  double visibility = 1;
  double noise = 1;
  Fields<3> fields() const { return {{{"name", name}, {"visibility", visibility}, {"noise", noise}}}; }
};

/// A scripted throw that the player cannot make.
struct ThrowFailed {
  static constexpr std::string_view kName = "throw_failed";
  Vec3 at;
  std::string_view reason;
  Fields<2> fields() const { return {{{"at", at}, {"reason", reason}}}; }
};

struct Assigned {
  static constexpr std::string_view kName = "assigned";
  Vec3 min;
  Vec3 max;
  Fields<2> fields() const { return {{{"min", min}, {"max", max}}}; }
};

struct Modifier {
  static constexpr std::string_view kName = "modifier";
  std::string_view sense;
  double factor = 0;
  std::optional<Moment> until;
  std::optional<std::string_view> id;
  Fields<4> fields() const {
    return {{{"sense", sense}, {"factor", factor}, {"until_s", or_null(until)}, {"id", or_null(id)}}};
  }
};

struct ModifierEnded {
  static constexpr std::string_view kName = "modifier_ended";
  std::string_view id;
  Fields<1> fields() const { return {{{"id", id}}}; }
};

struct Slow {
  static constexpr std::string_view kName = "slow";
  double factor = 0;
  std::optional<Moment> until;
  Fields<2> fields() const { return {{{"factor", factor}, {"until_s", or_null(until)}}}; }
};

template <Name Text>
struct Held {
  static constexpr std::string_view kName = Text.letters;
  std::optional<Moment> until;
  Fields<1> fields() const { return {{{"until_s", or_null(until)}}}; }
};

using Root = Held<"root">;
using Stun = Held<"stun">;

// What an enemy notices, and what it does outside a search.

using Spotted = AboutTarget<"spotted">;
using Detected = AboutTarget<"detected">;
using Forgot = AboutTarget<"forgot">;
using Suspicious = AboutTarget<"suspicious">;
using Alerted = AboutTarget<"alerted">;
using Calmed = AboutTarget<"calmed">;
using AimCancelled = AboutTarget<"aim_cancelled">;

using Lost = AboutTargetAt<"lost">;
using Touched = AboutTargetAt<"touched">;
using Caught = AboutTargetAt<"caught">;
using Aim = AboutTargetAt<"aim">;

using Face = AtPlace<"face">;
using NoRoute = AtPlace<"no_route">;
/// It has no way back to its post, or to any point of its patrol.
using CutOff = AtPlace<"cut_off">;

struct Seen {
  static constexpr std::string_view kName = "seen";
  Actor target;
  Vec3 at;
  Vec3 aim;
  Fields<3> fields() const { return {{{"target", target}, {"at", at}, {"aim", aim}}}; }
};

template <Name Text>
struct FromCell {
  static constexpr std::string_view kName = Text.letters;
  Actor target;
  Vec3 centre;
  double radius_m = 0;
  Moment heard;
  Fields<4> fields() const {
    return {{{"target", target}, {"centre", centre}, {"radius_m", radius_m}, {"heard_s", heard}}};
  }
};

using Heard = FromCell<"heard">;
using Damaged = FromCell<"damaged">;

struct Reported {
  static constexpr std::string_view kName = "reported";
  Actor target;
  Actor observer;
  Vec3 at;
  Moment seen;
  Fields<4> fields() const { return {{{"target", target}, {"observer", observer}, {"at", at}, {"seen_s", seen}}}; }
};

/// The highest of the enemy's meters.
struct Awareness {
  static constexpr std::string_view kName = "awareness";
  double value = 0;
  std::string_view level;
  Fields<2> fields() const { return {{{"value", value}, {"level", level}}}; }
};

struct Blackboard {
  static constexpr std::string_view kName = "blackboard";
  std::optional<Actor> target;
  std::optional<Vec3> last_known;
  std::optional<double> age_s;
  int perceived = 0;
  /// Unset once a trace has had too many.
  std::optional<std::vector<Percept>> known;
  Fields<5> fields() const {
    return {{{"target", or_null(target)},
             {"last_known", or_null(last_known)},
             {"age_s", or_null(age_s)},
             {"perceived", perceived},
             {"known", known ? EventField::Value(std::span(*known)) : EventField::Value()}}};
  }
};

struct TargetChosen {
  static constexpr std::string_view kName = "target";
  std::optional<Actor> target;
  std::string_view evidence;
  Fields<2> fields() const { return {{{"target", or_null(target)}, {"evidence", evidence}}}; }
};

struct Walk {
  static constexpr std::string_view kName = "walk";
  Vec3 to;
  std::string_view purpose;
  double route_m = 0;
  double speed_mps = 0;
  Fields<4> fields() const {
    return {{{"to", to}, {"purpose", purpose}, {"route_m", route_m}, {"speed_mps", speed_mps}}};
  }
};

/// It starts one turn of its pan.
struct Pan {
  static constexpr std::string_view kName = "pan";
  Yaw to;
  Fields<1> fields() const { return {{{"to_deg", to}}}; }
};

struct Fired {
  static constexpr std::string_view kName = "fired";
  Actor target;
  Vec3 from;
  Vec3 at;
  Fields<3> fields() const { return {{{"target", target}, {"from", from}, {"at", at}}}; }
};

// The life of a search.

using SearchSuspended = AboutTarget<"search_suspended">;
using SearchResumed = AboutTarget<"search_resumed">;

struct SearchStarted {
  static constexpr std::string_view kName = "search_started";
  Actor target;
  Vec3 anchor;
  std::optional<Velocity> velocity;
  Moment last_sight;
  double deadline_s = 0;
  SearchCause cause{};
  Fields<6> fields() const {
    return {{{"target", target},
             {"anchor", anchor},
             {"velocity", or_null(velocity)},
             {"last_sight_s", last_sight},
             {"deadline_s", deadline_s},
             {.name = "cause", .value = name_of(cause), .remark = true}}};
  }
};

struct SearchStopped {
  static constexpr std::string_view kName = "search_stopped";
  Actor target;
  StopReason reason{};
  Fields<2> fields() const { return {{{"target", target}, {"stop_reason", name_of(reason)}}}; }
};

struct CoverRay {
  static constexpr std::string_view kName = "cover_ray";
  Vec3 from;
  Vec3 to;
  bool hit = false;
  Fields<3> fields() const { return {{{"from", from}, {"to", to}, {"hit", hit}}}; }
};

struct Prediction {
  static constexpr std::string_view kName = "prediction";
  Actor target;
  int index = 0;
  PredictionSource source{};
  Vec3 at;
  double weight = 0;
  Fields<5> fields() const {
    return {{{"target", target}, {"index", index}, {"source", name_of(source)}, {"at", at}, {"weight", weight}}};
  }
};

struct PredictionRejected {
  static constexpr std::string_view kName = "prediction_rejected";
  Actor target;
  PredictionSource source{};
  Vec3 at;
  std::string_view reason;
  Fields<4> fields() const {
    return {{{"target", target}, {"source", name_of(source)}, {"at", at}, {"reason", reason}}};
  }
};

struct Candidate {
  static constexpr std::string_view kName = "candidate";
  Vec3 at;
  double gain = 0;
  double score = 0;
  double route_m = 0;
  Fields<4> fields() const { return {{{"at", at}, {"gain", gain}, {"score", score}, {"route_m", route_m}}}; }
};

struct CandidateRejected {
  static constexpr std::string_view kName = "candidate_rejected";
  Vec3 at;
  double gain = 0;
  Rejection reason{};
  /// For `Travel` and `Time`: the walk that it needed, and the longest that the limit left.
  std::optional<double> route_m;
  std::optional<double> left_m;
  Fields<5> fields() const {
    return {{{"at", at},
             {"gain", gain},
             {"reason", name_of(reason)},
             {"route_m", or_null(route_m)},
             {"left_m", or_null(left_m)}}};
  }
};

/// The candidate that won.
struct Viewpoint {
  static constexpr std::string_view kName = "viewpoint";
  Actor target;
  Vec3 at;
  Yaw yaw;
  double gain = 0;
  double score = 0;
  double route_m = 0;
  Fields<6> fields() const {
    return {{{"target", target}, {"at", at}, {"yaw_deg", yaw}, {"gain", gain}, {"score", score}, {"route_m", route_m}}};
  }
};

struct WalkFailed {
  static constexpr std::string_view kName = "walk_failed";
  Actor target;
  Vec3 to;
  Fields<2> fields() const { return {{{"target", target}, {"to", to}}}; }
};

struct Inspected {
  static constexpr std::string_view kName = "inspected";
  Actor target;
  Vec3 at;
  Yaw yaw;
  int checked = 0;
  double pitch_deg = 0;
  Fields<5> fields() const {
    return {{{"target", target}, {"at", at}, {"yaw_deg", yaw}, {"checked", checked}, {"pitch_deg", pitch_deg}}};
  }
};

struct Checked {
  static constexpr std::string_view kName = "checked";
  Actor target;
  int index = 0;
  Vec3 at;
  Fields<3> fields() const { return {{{"target", target}, {"index", index}, {"at", at}}}; }
};

/// A belief search has spread its guesses from `at`, over so many places.
struct BeliefFormed {
  static constexpr std::string_view kName = "belief";
  Actor target;
  Vec3 at;
  int places = 0;

  Fields<3> fields() const { return {{{"target", target}, {"at", at}, {"places", places}}}; }
};

/// It has ruled out so many more: by a sample of its own, or on an ally's word.
struct Swept {
  static constexpr std::string_view kName = "swept";
  Actor target;
  int places = 0;
  std::optional<Actor> told_by;

  Fields<3> fields() const { return {{{"target", target}, {"places", places}, {"told_by", or_null(told_by)}}}; }
};

/// It stops, and turns to this yaw. `Inspected` ends the look.
struct Looking {
  static constexpr std::string_view kName = "looking";
  Actor target;
  Yaw yaw;

  Fields<2> fields() const { return {{{"target", target}, {"yaw_deg", yaw}}}; }
};

using Any = std::variant<Spawned, Despawned, Forget, Shot, Noise, EnemyPose, PlayerPose, Hit, Door, Assigned, Modifier,
                         ModifierEnded, Caught, Pan, NoRoute, Slow, Root, Stun, Spotted, Detected, Forgot, Suspicious,
                         Alerted, Calmed, AimCancelled, Lost, Touched, Aim, Face, Seen, Heard, Damaged, Reported,
                         Awareness, Blackboard, TargetChosen, Walk, Fired, SearchSuspended, SearchResumed,
                         SearchStarted, SearchStopped, CoverRay, Prediction, PredictionRejected, Candidate,
                         CandidateRejected, Viewpoint, WalkFailed, Inspected, Checked, ReachedGoal, Arrived,
                         BeliefFormed, Swept, Looking, CutOff, Throw, ThrowFailed, OpenedDoor, Unlock, Noticed, Area>;

}  // namespace lastseen::event
