#include "games/outpost/control/wording.hpp"
#include "games/outpost/view/desk.hpp"
#include "gfx/rasterise.hpp"

namespace quarters::outpost {
namespace {

class OutpostDelay : public OutpostDesk {
 protected:
  static constexpr int delay = 5;

  OutpostDelay() { open({.delay = delay}); }

  void place_depot(Vec2 place) {
    if (!view->parts().commander.pending()) {
      press(Key::b);
      press(Key::d);
    }
    click(point(place));
  }

  // The colour in the middle of the depot that would stand there.
  gfx::Color color_at(Vec2 place) {
    canvas.begin(320, 180, 0.25);
    view->draw(canvas, 1);
    const Cell pixel = cell_at(point(place) * 0.25);
    return gfx::rasterise(canvas.list()).at(pixel.x, pixel.y);
  }
};

TEST_F(OutpostDelay, APlacedBuildingShowsItsSiteAtOnceAndTakesItsRoom) {
  const Vec2 site{44.5, 27};
  click(point_on(worker_a));
  const gfx::Color bare = color_at(site);
  place_depot(site);
  view->animate(1);
  EXPECT_THAT(thing(worker_a).orders, IsEmpty());
  const gfx::Color planned = color_at(site);
  EXPECT_NE(planned, bare);

  click(point_on(worker_b));
  place_depot(site);
  EXPECT_TRUE(is_told(texts("outpost.site.planned")));
  press(Key::escape);
  wait(delay + 1);
  EXPECT_TRUE(thing(worker_a).is_ordered_to(Verb::build));
  EXPECT_THAT(view->parts().commander.delayed(), IsEmpty());
  EXPECT_EQ(color_at(site), planned);
}

TEST_F(OutpostDelay, BuildingsQueuedInOneBreathAreAllKept) {
  click(point_on(worker_a));
  click(point_on(patch), right_button);
  wait(delay + 1);
  shift = true;
  place_depot({44.5, 27});
  place_depot({40.5, 35});
  wait(delay + 1);
  ASSERT_EQ(thing(worker_a).orders.size(), 2U);
  EXPECT_TRUE(thing(worker_a).is_ordered_to(Verb::build));
}

TEST_F(OutpostDelay, FillingQueuesSharesOutTheWorkAndSpendsNoMoreThanThereIs) {
  open({.things = one("headquarters", {46, 26.5}), .player = R"("minerals": 220)", .delay = delay});
  click(point_on(base), ui::Button::left, 1);
  click(point_on(base), ui::Button::left, 2);
  ASSERT_THAT(selected(), ElementsAre(base, extra));
  shift = true;
  press(Key::w);
  wait(delay + 1);
  EXPECT_EQ(thing(base).works->queue.size(), 2U);
  EXPECT_EQ(thing(extra).works->queue.size(), 2U);
  EXPECT_THAT(run->take_refusals(), IsEmpty());
}

TEST_F(OutpostDelay, ARefusalIsToldWhenItComes) {
  click(point_on(base));
  press(Key::w);
  wait(delay + 1);
  press(Key::x);
  press(Key::x);
  EXPECT_THAT(view->parts().notices.lines(), IsEmpty());
  wait(delay + 1);
  EXPECT_TRUE(is_told(complaint(texts, view->parts().viewpoint, Refusal::nothing_to_cancel, {})));
}

}  // namespace
}  // namespace quarters::outpost
