#pragma once

#include "report/document/document.h"

namespace lastseen::report {

/// How often one enemy gives up within a second and without a step.
struct QuickGiveUps {
  std::string who;
  Estimate rate;
};

/// A finding for each enemy that does, and if one does it often, what changes it.
void add_quick_give_ups(std::span<const QuickGiveUps> enemies, Document& document);

}  // namespace lastseen::report
