#include "core/setup_file.hpp"
#include "games/tether/sim/sim.hpp"
#include "games/tether/view/campaign.hpp"
#include "games/tether/view/level_map.hpp"
#include "support/proof_reader.hpp"

namespace quarters::tether {
namespace {

class TetherLegible : public testing::Test, public test::ProofReader {};

TEST_F(TetherLegible, LongNamesAndLongTimes) {
  for (const CampaignLevel& entry : campaign()) app->scores().offer(Sim::info, entry.contest, 12'888);
  tether::Setup level = campaign().front().level;
  level.shapes.resize(1);
  level.name =
      "A very long name that its maker gave to this level, and which goes on and on for many letters";
  app->scores().offer(Sim::info, level.contest(), 12'888);
  at_each_size_in_each_language([&] {
    app->push(level_map(*app));
    expect_legible("levels");
    open(write_setup<Sim>(level));
    expect_legible("long-name");
  });
}

TEST_F(TetherLegible, OnlyEnglishHasASpaceBetweenTheHintsSentences) {
  for (const auto& [language, joint] :
       {std::pair(ui::Language::en, "anywhere. Go wide"), std::pair(ui::Language::zh, "拖动。从峰顶")}) {
    std::vector<gfx::DrawnText> drawn;
    relaunch({.language = language, .text_log = &drawn});
    open(campaign().front().text);
    EXPECT_THAT(drawn, testing::Contains(testing::Field(&gfx::DrawnText::line, testing::HasSubstr(joint))));
    app.reset();
  }
}

}  // namespace
}  // namespace quarters::tether
