#include "io/recording/names.h"

#include "io/text/text.h"

namespace lastseen {
namespace {

bool is_in_word(char letter) {
  return is_lower(letter) || is_upper(letter) || is_digit(letter) || static_cast<unsigned char>(letter) >= 0x80;
}

std::optional<TimeUnit> time_unit_named(std::string_view word) {
  if (is_one_of(word, {"s", "sec", "secs", "second", "seconds"})) return TimeUnit::Seconds;
  if (is_one_of(word, {"ms", "msec", "millis", "milliseconds"})) return TimeUnit::Milliseconds;
  if (is_one_of(word, {"us", "µs", "usec", "micros", "microseconds"})) return TimeUnit::Microseconds;
  if (is_one_of(word, {"tick", "ticks", "frame", "frames", "framecount", "framenumber", "frameindex", "ns"})) {
    return TimeUnit::Ticks;
  }
  return std::nullopt;
}

std::optional<double> length_unit_named(std::string_view word) {
  if (is_one_of(word, {"m", "metres", "meters"})) return 1;
  if (word == "cm") return 0.01;
  if (word == "mm") return 0.001;
  if (word == "ft") return 0.3048;
  return std::nullopt;
}

/// In lower case. A capital after a small letter starts a word too.
std::string last_word(std::string_view written) {
  size_t start = written.size();
  while (start > 0 && !is_in_word(written[start - 1])) --start;
  for (; start > 0 && is_in_word(written[start - 1]); --start) {
    if (start < written.size() && is_upper(written[start]) && is_lower(written[start - 1])) break;
  }
  return plain_name(written.substr(start));
}

Match match_of_vector(std::string_view plain) {
  if (is_one_of(plain, {"", "pos", "position", "location", "loc"})) return Match::Usual;
  const bool likely = plain.ends_with("pos") || plain.ends_with("position") || plain.ends_with("location") ||
                      is_one_of(plain, {"player", "world", "coord", "coords", "origin", "translation"});
  return likely ? Match::Likely : Match::None;
}

Match match_of_time(const NameAndUnit& column) {
  if (is_one_of(column.name, {"t", "time", "timestamp"})) return Match::Usual;
  const bool likely = time_unit_named(column.name) ||
                      is_one_of(column.name, {"ts", "elapsed", "elapsedtime", "timeelapsed", "gametime", "worldtime",
                                              "simtime", "realtime", "datetime", "timesincestart"});
  return likely ? Match::Likely : Match::None;
}

}  // namespace

std::string plain_name(std::string_view name) {
  std::string plain = lower_case(name);
  // Spaces that a word processor or a web page left behind.
  for (const std::string_view space : {"\u00A0", "\u200B", "\uFEFF"}) replace_all(plain, space, " ");
  std::erase_if(plain, [](char letter) { return !is_in_word(letter); });
  return plain;
}

NameAndUnit::NameAndUnit(std::string_view written) : name(plain_name(written)) {
  const std::string last = last_word(written);
  if (last.size() < name.size() && (time_unit_named(last) || length_unit_named(last) || last == "uu")) {
    unit = last;
    name.resize(name.size() - last.size());
  }
}

bool is_unit(std::string_view cell) {
  const std::string word = plain_name(cell);
  return word.empty() || time_unit_named(word) || length_unit_named(word) ||
         is_one_of(word, {"deg", "°", "degrees", "rad", "hz", "uu", "bool", "text"});
}

std::optional<TimeUnit> time_unit_in(std::string_view name) {
  const NameAndUnit column(name);
  return time_unit_named(column.unit.empty() ? column.name : column.unit);
}

bool names_a_long_time_unit(std::string_view name) {
  return is_one_of(last_word(name), {"m", "min", "mins", "minute", "minutes", "h", "hr", "hrs", "hour", "hours"});
}

std::optional<double> length_unit_in(std::string_view name) { return length_unit_named(NameAndUnit(name).unit); }

std::optional<Stance> stance_flag_in(std::string_view name) {
  const std::string plain = plain_name(name);
  // Unreal starts a flag's name with `b`.
  for (const std::string_view prefix : {"", "is", "b", "bis"}) {
    if (!plain.starts_with(prefix)) continue;
    const std::string word = plain.substr(prefix.size());
    const std::optional<Stance> stance = parse_truth(word) || is_number(word) ? std::nullopt : parse_stance(word);
    if (stance && stance != Stance::Stand) return stance;
  }
  return std::nullopt;
}

std::optional<std::string> vector_name_of(std::string_view name, Role axis) {
  const std::string plain = NameAndUnit(name).name;
  const std::string_view letter = name_of(axis);
  if (plain.ends_with(letter)) return plain.substr(0, plain.size() - 1);
  return plain.starts_with(letter) ? std::optional(plain.substr(1)) : std::nullopt;
}

Match match_of(std::string_view name, Role role) {
  const NameAndUnit column(name);
  switch (role) {
    case Role::T:
      return match_of_time(column);
    case Role::X:
    case Role::Y:
    case Role::Z: {
      const std::optional<std::string> whole = vector_name_of(name, role);
      return whole ? match_of_vector(*whole) : Match::None;
    }
    case Role::At:
      if (column.name.ends_with("xyz")) return match_of_vector(column.name.substr(0, column.name.size() - 3));
      if (column.name == "at") return Match::Usual;
      return column.name.empty() ? Match::None : match_of_vector(column.name);
    default:
      const bool usual = column.name == name_of(role) || (role == Role::Alive && column.name == "isalive") ||
                         (role == Role::Yaw && is_one_of(column.name, {"yawdeg", "yawrad"}));
      return usual ? Match::Usual : Match::None;
  }
}

bool names_a_position(std::span<const std::string> names) {
  const auto has = [&](Role role) {
    return std::ranges::any_of(names, [&](const std::string& name) {
      // Not a sentence in a title that happens to end in "position".
      return match_of(name, role) != Match::None &&
             (role != Role::At || std::ranges::count(name, ' ') < 2 || match_of(name, role) == Match::Usual);
    });
  };
  return has(Role::At) || (has(Role::X) && has(Role::Y) && has(Role::Z));
}

bool names_a_player(std::string_view name) {
  const std::string plain = plain_name(name);
  return plain.ends_with("id") || plain.ends_with("name") ||
         is_one_of(plain, {"player", "user", "actor", "entity", "agent", "character", "pawn", "object", "who",
                           "participant", "session", "run", "trial", "game", "match", "round", "episode"});
}

}  // namespace lastseen
