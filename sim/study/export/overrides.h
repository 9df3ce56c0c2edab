#pragma once

#include "study/export/export.h"

namespace lastseen {

/// Warns of each of the asset's fields that an instance in `scene` has a value of its own for.
void warn_of_overrides(const AssetFile& asset, std::span<const ExportedField> fields, const AssetFile& scene,
                       Diagnostics& diagnostics);

}  // namespace lastseen
