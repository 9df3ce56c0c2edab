#include "search/viewpoints/inspection.h"

namespace lastseen {

void Inspection::begin(double look_yaw_deg) {
  probing_ = false;
  dwell_.begin(look_yaw_deg);
}

bool Inspection::ready_to_probe(bool sampled) {
  if (probing_ || !dwell_.is_over() || !sampled || context_.now() <= record_.origin.last_sight) return false;
  // Holding still makes the probes describe the very view of that sample, however long they wait for their budget.
  body_.halt();
  probing_ = true;
  view_ = body_.sensor();
  view_yaw_deg_ = body_.sensor_yaw_deg();
  prediction_index_ = 0;
  seen_.clear();
  return true;
}

void Inspection::void_probes() {
  if (!probing_) return;
  probing_ = false;
  context_.squad.budgets.cancel(client_);
  dwell_.turn();
}

bool Inspection::probe() {
  std::vector<Prediction>& predictions = record_.predictions;
  for (; prediction_index_ < predictions.size(); ++prediction_index_) {
    const Prediction& prediction = predictions[prediction_index_];
    const Vec3 point = context_.probe_at(prediction.at);
    const double factor = view_.factors.sight * prediction.visibility;
    if (prediction.checked || !context_.sight.contains(point - view_.eye, view_.facing, view_.pitch, factor)) continue;
    if (!pay(Service::VisibilityProbe)) return false;
    if (context_.in_view(view_.eye, point, context_.now())) seen_.push_back(prediction_index_);
  }
  context_.decision(event::Inspected{target(), body_.feet(), Yaw{view_yaw_deg_}, static_cast<int>(seen_.size()),
                                     view_.pitch.degrees});
  for (const size_t index : seen_) {
    predictions[index].checked = context_.now();
    context_.decision(event::Checked{target(), static_cast<int>(index), predictions[index].at});
  }
  return true;
}

}  // namespace lastseen
