#pragma once

#include "io/scenario/scenario_spec.h"

namespace lastseen {

/// The spec with `value` at `path`, such as `enemies.sentry.at.x` or `enemies.yard guard.patrol[*].wait_s`. A list's
/// item goes by its `id` or `name`, by its index from 0, or by `*` for all. Mistakes are told at the value's place.
Key<ScenarioSpec> with_value(const ScenarioSpec& spec, std::string_view path, const Node& value,
                             Diagnostics& diagnostics);

}  // namespace lastseen
