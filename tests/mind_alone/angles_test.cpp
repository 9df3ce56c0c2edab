#include "core/angles.h"

#include <catch2/catch.hpp>
#include <numbers>

namespace lastseen {

TEST_CASE("Our trigonometry agrees with the C library's") {
  constexpr double kRadians = std::numbers::pi / 180;
  double worst = 0;
  for (int step = -2000; step <= 2000; ++step) {
    const double degrees = step * 0.37;
    const double sine = std::sin(degrees * kRadians);
    const double cosine = std::cos(degrees * kRadians);
    worst = std::max({worst, std::abs(sin_deg(degrees) - sine), std::abs(cos_deg(degrees) - cosine),
                      std::abs(wrap_deg(atan2_deg(sine, cosine) - degrees)) * kRadians,
                      std::abs(acos_deg(cosine) * kRadians - std::acos(cosine))});
  }
  CHECK(worst < 1e-13);
}

TEST_CASE("Right angles are exact") {
  CHECK(direction_of(0) == Vec3{0, 0, 1});
  CHECK(direction_of(90) == Vec3{1, 0, 0});
  CHECK(direction_of(-180) == Vec3{0, 0, -1});
  CHECK(yaw_of({-1, 0, 0}) == -90);
  CHECK(wrap_deg(-180) == 180);
}

}  // namespace lastseen
