#pragma once

#include <stdexcept>

namespace lastseen {

/// A level or a run is beyond a limit that shows only when it is baked or played. The message is for the user.
struct TooLarge : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace lastseen
