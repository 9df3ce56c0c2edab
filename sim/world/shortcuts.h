#pragma once

namespace lastseen {

/// Ways to save time that change no result. They can be turned off to show that, and to measure them.
struct Shortcuts {
  /// Whether a run may use what earlier runs worked out.
  bool sharing = true;
  /// The widest vectors in which to cast rays, where the processor has them. With 0 they go one by one.
  int vector_bits = 512;
};

}  // namespace lastseen
