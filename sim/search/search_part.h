#pragma once

#include "search/body.h"
#include "search/search_record.h"

namespace lastseen {

/// What an episode and each of its parts work with. A part starts as a copy of its episode's.
class SearchPart {
 protected:
  SearchPart(const Context& context, Body& body, BudgetClient& client, SearchRecord& record)
      : context_(context), body_(body), client_(client), record_(record) {}

  /// For one query. If that fails, the episode is resumed when its turn comes.
  bool pay(Service service) const { return context_.squad.budgets.take(service, client_); }
  Actor target() const { return player_actor(record_.origin.target.index); }
  Traveller traveller() const { return context_.traveller(record_.origin.pace()); }

  const Context& context_;
  const SearchSettings& settings_ = context_.preset.search;
  Body& body_;
  BudgetClient& client_;
  SearchRecord& record_;
};

}  // namespace lastseen
