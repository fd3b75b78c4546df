#include "coach/training/rating.hpp"

#include <array>

#include "support/support.hpp"

namespace reversi::coach {

TEST_CASE("a rating period gives the figures of the method's published example") {
  const std::array<Encounter, 3> period{{{{1400, 30}, 1}, {{1550, 100}, 0}, {{1700, 300}, 0}}};
  const Rating after = ratingAfter({1500, 200}, period);
  CHECK(after.value == doctest::Approx(1464.06).epsilon(1e-5));
  CHECK(after.deviation == doctest::Approx(151.52).epsilon(1e-4));
  CHECK(after.volatility == doctest::Approx(0.05999).epsilon(1e-5));
}

}  // namespace reversi::coach
