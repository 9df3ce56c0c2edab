#pragma once

#include "enemy/post.h"
#include "search/body.h"

namespace lastseen {

/// Turns a body to and fro, once it stands at its post and faces the post's way (G4). Without a pan it does nothing.
class Panner {
 public:
  Panner(const Context& context, const Post& post, Body& body) : context_(context), pan_(post.pan), body_(body) {}

  void steer();
  void restart() {
    sweeps_ = 0;
    wait_end_ = 0;
  }

 private:
  const Context& context_;
  const std::optional<Pan>& pan_;
  Body& body_;
  int sweeps_ = 0;
  /// Unset during a sweep.
  std::optional<Tick> wait_end_ = 0;
};

}  // namespace lastseen
