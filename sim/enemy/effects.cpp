#include "enemy/effects.h"

namespace lastseen {

void Effects::update(Context& context) {
  std::erase_if(effects_, [&](const Effect& effect) { return context.is_due(effect.until); });
  Condition& condition = context.condition;
  condition = {.alerted = condition.alerted};
  for (const Effect& effect : effects_) {
    switch (effect.kind) {
      case Effect::Kind::Sight:
        condition.senses.sight *= effect.factor;
        break;
      case Effect::Kind::Hearing:
        condition.senses.hearing *= effect.factor;
        break;
      case Effect::Kind::Touch:
        condition.senses.touch *= effect.factor;
        break;
      case Effect::Kind::Stun:
        condition.stunned = true;
        [[fallthrough]];
      case Effect::Kind::Root:
        condition.rooted = true;
        break;
      case Effect::Kind::Slow:
        condition.speed_factor *= effect.factor;
        break;
    }
  }
}

}  // namespace lastseen
