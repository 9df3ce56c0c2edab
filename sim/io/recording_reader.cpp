#include "io/recording_reader.h"

namespace lastseen {

void add_recorded_players(const Node& node, const PlayerSetup& /*model*/, const Node* /*id*/,
                          ScenarioReading& reading) {
  reading.values.error(node.place, "this version cannot read recordings");
}

}  // namespace lastseen
