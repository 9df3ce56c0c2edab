#pragma once

namespace lastseen {

/// The newest `format` of the files that this release reads and writes.
inline constexpr int kFormatVersion = 1;

}  // namespace lastseen
