#include "search/budgets.h"

namespace lastseen {

bool Budgets::take(Service service, BudgetClient& client) {
  Queue& queue = queues_[static_cast<size_t>(service)];
  if (queue.left > 0 && (queue.turn_granted || queue.waiting.empty())) {
    queue.turn_granted = false;
    --queue.left;
    return true;
  }
  queue.waiting.push_back({&client, std::nullopt});
  return false;
}

void Budgets::cancel(const BudgetClient& client) {
  for (Queue& queue : queues_) {
    std::erase_if(queue.waiting, [&](const Request& request) { return request.client == &client; });
  }
}

void Budgets::serve_waiting(Tick now) {
  queues_[0].left = limits_.path_queries;
  queues_[1].left = limits_.visibility_probes;
  for (bool served = true; served;) {
    served = serve_next(queues_[0]);
    served = serve_next(queues_[1]) || served;
  }
  for (Queue& queue : queues_) {
    queue.left = 0;
    for (Request& request : queue.waiting) {
      if (!request.since) request.since = now;
    }
    // Counted here, so that a request that is cancelled before its turn counts too.
    if (!queue.waiting.empty()) longest_wait_ = std::max(longest_wait_, now + 1 - *queue.waiting.front().since);
  }
}

bool Budgets::serve_next(Queue& queue) {
  if (queue.left == 0 || queue.waiting.empty()) return false;
  BudgetClient* client = queue.waiting.front().client;
  queue.waiting.erase(queue.waiting.begin());
  queue.turn_granted = true;
  client->resume();
  queue.turn_granted = false;
  return true;
}

}  // namespace lastseen
