#include "games/outpost/sim/field.hpp"

namespace quarters::outpost::scenes {
namespace {

TEST(OutpostAir, OnlySomeWeaponsReachIt) {
  Field field;
  field.mod(with_dummies);
  const int tank = field.put("tank", 10, 10);
  const int rifleman = field.put("rifleman", 3, 3);
  const int kite = field.put("kite", 13, 10, 1);
  field.run().advance(2 * seconds);
  EXPECT_EQ(field.lost_by(kite), 0);
  EXPECT_EQ(field.aim(Verb::attack, {tank}, kite), Refusal::out_of_reach);
  EXPECT_EQ(field.aim(Verb::attack, {tank, rifleman}, kite), Refusal::none);
  field.play_until(Happening::shot, 10 * seconds);
  EXPECT_GT(field[rifleman].cooldown, 0);
  EXPECT_EQ(field[tank].cooldown, 0);
}

TEST(OutpostAir, ASplashStaysOnTheGround) {
  Field field;
  field.mod(with_dummies);
  field.put("flamer", 10, 10);
  field.put("dummy", 11.2, 10, 1);
  const int beside = field.put("dummy", 11.4, 10.8, 1);
  const int above = field.put("kite", 11.2, 10, 1);
  field.play_until(Happening::shot, seconds);
  EXPECT_GT(field.lost_by(beside), 0);
  EXPECT_EQ(field.lost_by(above), 0);
}

TEST(OutpostAir, AFlyerIsTrainedInAShutYardAndHindersNoSite) {
  Field field;
  field.rock(7, 7, 6, 1);
  field.rock(7, 11, 6, 1);
  field.rock(7, 8, 1, 3);
  field.rock(12, 8, 1, 3);
  const int airfield = field.put("airfield", 10, 9.5);
  const int worker = field.put("worker", 20, 20);
  field.put("ferry", 24, 20, 1);
  field.train(airfield, "ferry");
  EXPECT_EQ(field.build(worker, "depot", {24, 20}), Refusal::none);
  field.play_until(Happening::broke_ground, 2 * seconds);
  field.play_until(Happening::trained, field.kind("ferry").ticks);
}

TEST(OutpostAir, ADeployedUnitIsToldThatItCannotBoardAndAPassengerCannotBeRepaired) {
  Field field;
  field.grant("deploy");
  const int ferry = field.put("ferry", 10, 10);
  const int worker = field.put("worker", 12, 12);
  const int tank = field.put("tank", 12, 10);
  field.hurt_the_last(10);
  field.send(Verb::deploy, {tank}, {});
  field.run().advance();
  EXPECT_EQ(field.aim(Verb::enter, {tank}, ferry), Refusal::deployed);
  field.send(Verb::undeploy, {tank}, {});
  EXPECT_EQ(field.give({.verb = Verb::enter, .units = {tank}, .target = ferry, .queue = true}),
            Refusal::none);
  field.play_until(Happening::entered, 10 * seconds);
  EXPECT_EQ(field.aim(Verb::repair, {worker}, tank), Refusal::bad_target);
}

class OutpostTransport : public testing::Test, public Field {
 protected:
  OutpostTransport() { rock(20, 0, 6, 30); }

  void load(const Ids& units) {
    ASSERT_EQ(aim(Verb::enter, units, ferry_), Refusal::none);
    play_until(15 * seconds, [&] {
      return std::all_of(units.begin(), units.end(), [&](int id) { return (*this)[id].orders.empty(); });
    });
  }
  const Ids& aboard() { return (*this)[ferry_].hold->passengers; }

  int ferry_ = put("ferry", 10, 10);
};

TEST_F(OutpostTransport, CarriesUnitsOverRock) {
  const Ids squad{put("rifleman", 8, 10), put("worker", 8, 12), put("tank", 6, 10)};
  load(squad);
  EXPECT_THAT(aboard(), testing::UnorderedElementsAreArray(squad));
  EXPECT_EQ(send(Verb::move, {squad[0]}, {1, 1}), Refusal::unable);
  send(Verb::drop, {ferry_}, {32, 10});
  play_until(15 * seconds, [&] { return aboard().empty(); });
  EXPECT_LT(furthest_from(squad, {32, 10}), 3);
  EXPECT_EQ(send(Verb::drop, {ferry_}, {32, 10}), Refusal::nobody_inside);
}

TEST_F(OutpostTransport, HasRoomByBulkAndNoneForAFlyer) {
  const Ids tanks = put_block("tank", {6, 8}, {1, 3});
  const int kestrel = put("kestrel", 5, 5);
  const int rifleman = put("rifleman", 5, 14);
  load(tanks);
  EXPECT_EQ(std::ssize(aboard()), kind("ferry").carries / kind("tank").bulk());
  EXPECT_EQ(aim(Verb::enter, {kestrel}, ferry_), Refusal::unable);
  EXPECT_EQ(aim(Verb::enter, {rifleman}, ferry_), Refusal::shelter_full);
}

TEST_F(OutpostTransport, ComesForAUnitThatCannotGetToIt) {
  load({put("rifleman", 27, 10)});
  EXPECT_EQ(aboard().size(), 1U);
}

TEST_F(OutpostTransport, LetsNoOneOutOverRock) {
  load({put("rifleman", 8, 10)});
  send(Verb::drop, {ferry_}, {23, 10});
  play_until(Happening::refused, 15 * seconds);
  EXPECT_EQ(events.back().refusal, Refusal::no_room);
  send(Verb::move, {ferry_}, {23, 10});
  play_until_still(5 * seconds);
  EXPECT_EQ(give({.verb = Verb::unload, .building = ferry_}), Refusal::no_room);
  send(Verb::move, {ferry_}, {15, 10});
  play_until_still(5 * seconds);
  EXPECT_EQ(give({.verb = Verb::unload, .building = ferry_}), Refusal::none);
  EXPECT_TRUE(aboard().empty());
}

TEST_F(OutpostTransport, ItsPassengersHoldTheirFireAndFallWithIt) {
  hurt_the_last(30);
  const int rifleman = put("rifleman", 8, 10);
  const int turret = put("turret", 36, 10, 1);
  load({rifleman});
  send(Verb::move, {ferry_}, {34, 10});
  play_until(20 * seconds, [&] { return !is_there(ferry_); });
  EXPECT_FALSE(is_there(rifleman));
  EXPECT_EQ(lost_by(turret), 0);
  EXPECT_EQ(player().supply, 0);
  EXPECT_EQ(player(1).units_killed, 2);
}

}  // namespace
}  // namespace quarters::outpost::scenes
