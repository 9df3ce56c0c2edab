#include "core/angles.h"

#include <array>
#include <numbers>

namespace lastseen {
namespace {

constexpr double kRadiansPerDegree = std::numbers::pi / 180;

/// Coefficients of an alternating series in x squared, highest power first.
template <size_t Terms, typename Divisor>
constexpr std::array<double, Terms> series(Divisor divisor) {
  std::array<double, Terms> coefficients{};
  for (size_t n = 0; n < Terms; ++n) coefficients[Terms - 1 - n] = (n % 2 == 0 ? 1.0 : -1.0) / divisor(n);
  return coefficients;
}

constexpr double factorial(size_t n) { return n < 2 ? 1 : static_cast<double>(n) * factorial(n - 1); }

// Enough terms for a double's precision over the reduced arguments.
constexpr auto kSine = series<9>([](size_t n) { return factorial(2 * n + 1); });
constexpr auto kCosine = series<9>([](size_t n) { return factorial(2 * n); });
constexpr auto kArctangent = series<13>([](size_t n) { return static_cast<double>(2 * n + 1); });

template <size_t Terms>
double sum(const std::array<double, Terms>& coefficients, double x) {
  const double square = x * x;
  double total = 0;
  for (const double coefficient : coefficients) total = total * square + coefficient;
  return total;
}

double sine_with_quarter_turns(double degrees, int extra_quarters) {
  degrees = wrap_deg(degrees);
  const int quarters = static_cast<int>(degrees / 90 + 4.5) - 4;
  const double x = (degrees - 90 * quarters) * kRadiansPerDegree;
  const int quadrant = (quarters + extra_quarters + 4) % 4;
  const double value = quadrant % 2 == 0 ? x * sum(kSine, x) : sum(kCosine, x);
  return quadrant < 2 ? value : -value;
}

/// For a tangent from 0 to 1.
double first_octant_deg(double tangent) {
  constexpr double kTan15 = 2 - std::numbers::sqrt3;
  if (tangent == 1) return 45;
  if (tangent <= kTan15) return tangent * sum(kArctangent, tangent) / kRadiansPerDegree;
  const double from_30 = (tangent * std::numbers::sqrt3 - 1) / (tangent + std::numbers::sqrt3);
  return 30 + from_30 * sum(kArctangent, from_30) / kRadiansPerDegree;
}

}  // namespace

double sin_deg(double degrees) { return sine_with_quarter_turns(degrees, 0); }

double cos_deg(double degrees) { return sine_with_quarter_turns(degrees, 1); }

double atan2_deg(double y, double x) {
  const double rise = std::abs(y);
  const double run = std::abs(x);
  if (rise == 0 && run == 0) return 0;
  double angle = rise <= run ? first_octant_deg(rise / run) : 90 - first_octant_deg(run / rise);
  if (x < 0) angle = 180 - angle;
  return y < 0 ? -angle : angle;
}

double acos_deg(double cosine) {
  cosine = std::clamp(cosine, -1.0, 1.0);
  return atan2_deg(std::sqrt((1 - cosine) * (1 + cosine)), cosine);
}

}  // namespace lastseen
