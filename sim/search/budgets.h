#pragma once

#include <array>
#include <optional>
#include <vector>

#include "core/clock.h"

namespace lastseen {

enum class Service { PathQuery, VisibilityProbe };

/// Queries a tick, for all enemies together.
struct BudgetLimits {
  int path_queries = 8;
  int visibility_probes = 16;
};

/// Work that stops when `Budgets::take` refuses, and goes on from there when its turn comes.
class BudgetClient {
 public:
  virtual ~BudgetClient() = default;
  virtual void resume() = 0;
};

/// The two shared services of S10: first in, first out, one query a turn.
class Budgets {
 public:
  explicit Budgets(BudgetLimits limits) : limits_(limits) {}

  /// Pays for one query, or puts the client at the back of the queue and returns false.
  bool take(Service service, BudgetClient& client);
  void cancel(const BudgetClient& client);
  /// Spends one tick's budgets. Outside this call, `take` only queues.
  void serve(Tick now) {
    if (!queues_[0].waiting.empty() || !queues_[1].waiting.empty()) serve_waiting(now);
  }
  /// The most ticks that any request has waited.
  Tick longest_wait() const { return longest_wait_; }

 private:
  struct Request {
    BudgetClient* client = nullptr;
    /// Unset until the first `serve` that sees the request.
    std::optional<Tick> since;
  };
  struct Queue {
    std::vector<Request> waiting;
    int left = 0;
    bool turn_granted = false;
  };

  void serve_waiting(Tick now);
  bool serve_next(Queue& queue);

  BudgetLimits limits_;
  std::array<Queue, 2> queues_;
  Tick longest_wait_ = 0;
};

}  // namespace lastseen
