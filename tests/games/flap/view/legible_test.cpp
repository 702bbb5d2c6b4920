#include "support/proof_reader.hpp"

namespace quarters::flap {
namespace {

class FlapLegible : public testing::Test, public test::ProofReader {};

TEST_F(FlapLegible, PracticeAloneAndWithFourBirds) {
  at_each_size_in_each_language([&] {
    for (const int players : {1, 4}) {
      open(format(R"({{"game": "flap", "players": {}, "practice": true}})", players));
      expect_legible(format("practice-{}", players));
      push("pause");
      expect_legible(format("pause-{}", players));
    }
  });
}

}  // namespace
}  // namespace quarters::flap
