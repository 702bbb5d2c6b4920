#include "games/outpost/view/desk.hpp"

namespace quarters::outpost {
namespace {

using OutpostTune = OutpostDesk;

TEST_F(OutpostTune, IsThatOfTheViewersFaction) {
  EXPECT_EQ(view->tune(), "outpost");
  open({.player = R"("faction": "vigil")"});
  EXPECT_EQ(view->tune(), "outpost-vigil");
}

}  // namespace
}  // namespace quarters::outpost
