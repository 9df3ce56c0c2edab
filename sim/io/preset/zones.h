#pragma once

#include "io/yaml/fields.h"

namespace lastseen {

std::optional<std::vector<Zone>> read_zones(const Node& node, const Values& values);
/// As YAML on one line.
std::string format_zones(std::span<const Zone> zones);

}  // namespace lastseen
