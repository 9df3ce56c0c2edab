#pragma once

#include <filesystem>
#include <span>

#include "io/yaml/node.h"

namespace lastseen {

// For writing one scenario out of the parts of another.

Node scalar_entry(std::string key, std::string text);
std::vector<Node> without(std::vector<Node> items, std::initializer_list<std::string_view> keys);
/// A line for each.
std::string lines_of(std::span<const Node> items, std::string_view indent);
/// Lines that are indented by four become one item of a list.
std::string as_item(std::string lines);

/// A scenario's `events`; empty if there are none.
std::string events_text(std::span<const Node> events);

/// Respells the names of the files under `node`, which are meant from the folder `from`, for a file in `to`.
void move_file_names(Node& node, const std::filesystem::path& from, const std::filesystem::path& to);
/// A scenario's events but those that a player does, or that are about one.
std::vector<Node> events_without_players(const Node& scenario);

}  // namespace lastseen
