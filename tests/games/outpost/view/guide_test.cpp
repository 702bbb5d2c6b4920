#include "games/outpost/bot/matchups.hpp"
#include "games/outpost/guide/facts.hpp"
#include "games/outpost/view/faction_desk.hpp"

namespace quarters::outpost {
namespace {

using testing::HasSubstr;

class OutpostGuide : public OutpostFactionDesk {
 protected:
  const ui::Surface& page() const { return *view->widgets().front(); }
  bool is_open() const { return page().find("back") != nullptr; }
  void turn(const std::string& id) { click(surely(page().find(id)).area.centre()); }

  static std::string words_in(const ui::Widget& widget) {
    std::string words = widget.text + widget.spoken + "\n";
    for (const ui::Widget& child : widget.children) words += words_in(child);
    return words;
  }
  std::string words() const { return words_in(page().root()); }
};

TEST_F(OutpostGuide, ThePanelOpensItAtTheSelectedKindWithTheModsFiguresAndTheGameWaits) {
  pitch({.things = ours("tank", {36, 33}), .rules = R"({"kinds": [{"name": "tank", "hp": 4321}]})"});
  select({first});
  press_button("guide");
  EXPECT_THAT(words(),
              testing::AllOf(HasSubstr("Health 4321"), HasSubstr("Deployment"), HasSubstr("Factory")));
  EXPECT_EQ(view->speed(), 0);
  press(Key::s);
  EXPECT_THAT(view->parts().commander.delayed(), IsEmpty());
  EXPECT_TRUE(press(Key::escape));
  EXPECT_FALSE(is_open());
  EXPECT_GT(view->speed(), 0);
  EXPECT_THAT(selected(), ElementsAre(first));
}

TEST_F(OutpostGuide, ItsKeyOpensItAtOnesFactionAndItsPicturesLeadToEachOther) {
  pitch({.faction = "bloom"});
  press(Key::slash);
  EXPECT_THAT(words(), HasSubstr("The builder is used up"));
  const Ruleset& rules = run->sim().ruleset();
  const Kind& spitter = surely(rules.kind_named("spitter"));
  turn(format("kind.{}", spitter.index));
  const KindId foe = weak_against(rules, spitter).at(0);
  turn(format("weak.{}", foe->index));
  EXPECT_THAT(words(), HasSubstr(about(texts, foe)));
  press(Key::slash);
  EXPECT_FALSE(is_open());
}

TEST_F(OutpostGuide, AnAbilitysFiguresSayWhatItsEffectDoes) {
  Ability ability;
  ability.effect = Effect{.ticks = 48, .speed = 0.45, .armour = -2};
  std::string said;
  for (const auto& fact : guide::figures_of(texts, ability)) said += format("{} {}; ", fact.name, fact.value);
  EXPECT_EQ(said, "Speed (%) 45; Armour -2; Seconds 2; ");
}

TEST_F(OutpostGuide, APhoneStepsRoundAFactionsKinds) {
  pitch({.faction = "vigil", .things = ours("tender", {37, 34}), .screen = {390, 844}});
  select({first});
  press_button("guide");
  turn("previous");
  EXPECT_THAT(words(), HasSubstr(about(texts, kind_named("sanctum").id)));
  turn("all");
  EXPECT_THAT(words(), HasSubstr("How it heals"));
  turn("back");
  EXPECT_FALSE(is_open());
}

TEST_F(OutpostGuide, EachFactionIsExplainedAndNoKindOfAModLacksAText) {
  for (const std::string& faction : table().factions)
    EXPECT_EQ(guide::ways_of(texts, table(), faction).size(), 4U);
  for (const std::string_view name : built_in_mods()) {
    const outpost::Setup mod = built_in_mod(name);
    Guide guide(mod.shared_rules(), texts, jukebox, 0, mod.rules().factions.back());
    guide.draw(canvas, {0, 0, 390, 844});
    for (const Kind& kind : mod.rules().kinds) {
      if (table().kind_named(kind.name)) continue;
      guide.turn_to(kind.id);
      guide.draw(canvas, {0, 0, 390, 844});
      EXPECT_THAT(words_in(guide.surface().root()), HasSubstr(kind.title.en));
    }
  }
}

}  // namespace
}  // namespace quarters::outpost
