// Prints, as JSON, how long one thread takes to find when each place is watched, with rays one by one and in vectors of
// each width; and how long Embree alone takes for the same rays, in its own packets and on its own triangles.
// Usage: lastseen_ray_rate SCENARIO, which has a player, and enemies without `sight_width_m`.

#include <fmt/format.h>

#include <chrono>
#include <map>

#include "io/files/platform.h"
#include "perception/sight.h"
#include "study/coverage/patrol_survey.h"
#include "study/suite/suite_loader.h"
#include "world/embree.h"

namespace lastseen {
namespace {

/// Of the places. Embree's packets for all of them would not fit in memory.
constexpr size_t kOneIn = 4;

struct alignas(64) Packet {
  std::array<int, kFanWidth> valid{};
  RTCRay16 rays{};

  void aim(size_t ray, Vec3 from, Vec3 span) {
    valid[ray] = -1;
    rays.org_x[ray] = static_cast<float>(from.x);
    rays.org_y[ray] = static_cast<float>(from.y);
    rays.org_z[ray] = static_cast<float>(from.z);
    rays.dir_x[ray] = static_cast<float>(span.x);
    rays.dir_y[ray] = static_cast<float>(span.y);
    rays.dir_z[ray] = static_cast<float>(span.z);
    rays.tfar[ray] = 1;
    rays.mask[ray] = ~0U;
  }
};

/// The rays that the scalar path casts at one place, in packets that are as full as they can be.
void add_packets(const Watcher& watcher, Vec3 feet, Stance stance, const Level& level, std::vector<Packet>& packets,
                 size_t& rays) {
  const SightShape shape(watcher.preset->perception);
  std::vector<const Sensor*> open;
  for (const Look& look : watcher.looks) open.push_back(&look.sensor);
  const SightTarget target = sight_target({.feet = feet, .stance = stance}, watcher.preset->perception);
  for (size_t index = 0; index < target.point_count(); ++index) {
    size_t in_packet = 0;
    std::erase_if(open, [&](const Sensor* sensor) {
      const Vec3 span = target.point(index, sensor->eye) - sensor->eye;
      if (!shape.contains(span, sensor->facing, sensor->pitch, 1)) return false;
      if (in_packet % kFanWidth == 0) packets.emplace_back();
      packets.back().aim(in_packet++ % kFanWidth, sensor->eye - level.origin(), span);
      return !level.blocked(sensor->eye, target.point(index, sensor->eye), Blocks::Sight);
    });
    rays += in_packet;
  }
}

RTCScene scene_of_own_triangles(RTCDevice device, const Level& level) {
  const std::vector<Triangle>& triangles = level.geometry().triangles;
  RTCGeometry mesh = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
  auto* vertices = static_cast<float*>(rtcSetNewGeometryBuffer(mesh, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3,
                                                               3 * sizeof(float), 3 * triangles.size()));
  auto* indices = static_cast<unsigned*>(rtcSetNewGeometryBuffer(mesh, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3,
                                                                 3 * sizeof(unsigned), triangles.size()));
  for (unsigned corner = 0; corner < 3 * triangles.size(); ++corner) {
    const Vec3 at = triangles[corner / 3].corners[corner % 3] - level.origin();
    for (const double axis : {at.x, at.y, at.z}) *vertices++ = static_cast<float>(axis);
    indices[corner] = corner;
  }
  rtcCommitGeometry(mesh);
  RTCScene scene = rtcNewScene(device);
  rtcAttachGeometry(scene, mesh);
  rtcReleaseGeometry(mesh);
  rtcCommitScene(scene);
  return scene;
}

double seconds_for(const auto& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

int measure(const std::string& path) {
  NavMeshCache navmeshes(platform::usable_cores());
  Loader loader(navmeshes);
  Diagnostics diagnostics;
  const std::vector<ScenarioFile> suite = load_suite({{&path, 1}}, loader, diagnostics);
  const std::vector<RunSpec> runs = plan_runs(suite, {}, diagnostics);
  if (diagnostics.failed()) {
    for (const Diagnostic& diagnostic : diagnostics.sorted()) fmt::print(stderr, "{}\n", diagnostic.text());
    return 2;
  }
  Simulator simulator(navmeshes);
  const Scenario& scenario = suite.front().scenario;
  const PatrolSurvey survey(runs.front(), 0, scenario.players.front(), scenario.duration_s, simulator);
  const std::vector<int> ground = survey.ground();
  std::vector<Place> places;
  // In rows, as `coverage` takes them.
  constexpr size_t kInARow = 128;
  for (size_t index = 0; index < ground.size(); ++index) {
    if (index / kInARow % kOneIn == 0) places.push_back(survey.places()[ground[index]]);
  }

  std::vector<Packet> packets;
  size_t rays = 0;
  for (const Place& place : places) {
    for (const Watcher& watcher : survey.patrols.watchers)
      add_packets(watcher, place.at(), place.low ? Stance::Crouch : Stance::Stand, *scenario.level, packets, rays);
  }
  RTCDevice device = rtcNewDevice("threads=1");
  RTCScene scene = scene_of_own_triangles(device, *scenario.level);

  constexpr size_t kRounds = 15;
  std::map<std::string, std::vector<double>> seconds;
  std::int64_t scalar_rays = 0;
  for (size_t round = 0; round < kRounds; ++round) {
    for (const int bits : {0, 128, 256, 512}) {
      if (FanKernels::widest(bits).vector_bits != bits) continue;
      Simulator own(navmeshes, {.vector_bits = bits});
      const std::shared_ptr<World> world = survey.world_in(own);
      seconds[std::to_string(bits)].push_back(seconds_for([&] {
        for (size_t first = 0; first < places.size(); first += kInARow) {
          IntervalFinder finder(survey.patrols, survey.player.intruder(), {}, *world);
          for (const Place& place : std::span(places).subspan(first, std::min(kInARow, places.size() - first))) {
            for (size_t enemy = 0; enemy < survey.patrols.watchers.size(); ++enemy)
              finder.sight_at(place.at(), place.low ? Stance::Crouch : Stance::Stand, enemy);
          }
        }
      }));
      if (bits == 0) scalar_rays = world->take_cost().rays;
    }
    seconds["embree"].push_back(seconds_for([&] {
      for (Packet packet : packets) {
        embree::Context context = embree::new_context();
        embree::occlude(scene, context, packet.valid.data(), packet.rays);
      }
    }));
  }
  rtcReleaseScene(scene);
  rtcReleaseDevice(device);
  fmt::print(R"({{"rays": {}, "embree_rays": {})", scalar_rays, rays);
  for (auto& [name, each] : seconds) {
    std::ranges::sort(each);
    fmt::print(R"(, "{}": {})", name, each[kRounds / 2]);
  }
  fmt::print("}}\n");
  return 0;
}

}  // namespace
}  // namespace lastseen

int main(int argc, char** argv) try {
  return lastseen::measure(std::vector<std::string>(argv + 1, argv + argc).at(0));
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 3;
}
