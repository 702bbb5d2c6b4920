#include "games/blocks/view/layout.hpp"

#include <gtest/gtest.h>

#include "games/blocks/view/tiling.hpp"
#include "host/headless.hpp"

namespace quarters::blocks {
namespace {

class BlocksLayout : public testing::Test {
 protected:
  static blocks::Setup setup_of(int boards) {
    blocks::Setup setup;
    setup.mode = boards == 1 ? Mode::zen : Mode::versus;
    setup.seats.resize(static_cast<std::size_t>(std::max(boards, 2)), 2);
    return setup;
  }

  Layout laid_out(const blocks::Setup& setup, const std::vector<int>& seats, Vec2 size, bool has_buttons) {
    canvas.start_over(round_to_int(size.x), round_to_int(size.y), 1);
    return layout_of(setup, seats, {0, 0, size.x, size.y}, has_buttons, canvas);
  }

  static void expect_apart(const Layout& layout, Vec2 size) {
    std::vector<Rect> places{{0, 0, 56, 56},    layout.aside,      layout.legend,
                             layout.buttons[0], layout.buttons[1], layout.steering};
    for (const SeatLayout& seat : layout.seats) {
      EXPECT_NE(seat.well.empty(), seat.tile.empty());
      // With the rows in which pieces come in.
      const Rect board =
          Rect::between(seat.well.top_left() - Vec2{0, 2 * seat.cell()}, seat.well.bottom_right());
      places.insert(places.end(), {board, seat.hold, seat.next, seat.figures, seat.callouts, seat.standing,
                                   seat.aim, seat.tile});
    }
    std::erase_if(places, [](const Rect& place) { return place.empty(); });
    const Rect area = Rect{0, 0, size.x, size.y}.grown(1);
    for (std::size_t one = 0; one < places.size(); ++one) {
      EXPECT_TRUE(area.contains(places[one].top_left()) && area.contains(places[one].bottom_right())) << one;
      for (std::size_t other = 0; other < one; ++other)
        EXPECT_FALSE(places[one].overlaps(places[other])) << one << ", " << other;
    }
  }

  host::Headless outside;
  gfx::Canvas canvas{outside};
};

TEST_F(BlocksLayout, NothingOverlapsOrLeavesTheScreenSoNoCallOutCoversABoard) {
  for (const Vec2 size :
       {Vec2{1280, 720}, Vec2{390, 844}, Vec2{390, 664}, Vec2{844, 390}, Vec2{768, 1024}, Vec2{800, 740}}) {
    for (int boards = 1; boards <= most_boards; ++boards) {
      SCOPED_TRACE(format("{} boards at {} x {}", boards, size.x, size.y));
      blocks::Setup setup = setup_of(boards);
      setup.choose(Setting::previews, 6 - boards % 7);
      for (const bool has_buttons : {false, true}) {
        const Layout layout = laid_out(setup, {boards / 2}, size, has_buttons);
        expect_apart(layout, size);
        EXPECT_GE(layout.of(boards / 2).cell(), 15);
      }
      if (boards > 1) expect_apart(laid_out(setup, {0, boards - 1}, size, false), size);
    }
  }
}

TEST_F(BlocksLayout, OnAPhoneFifteenRivalsCanBeReadAndPressed) {
  for (const Vec2 size : {Vec2{390, 844}, Vec2{844, 390}}) {
    const Layout layout = laid_out(setup_of(most_boards), {0}, size, true);
    for (int seat = 1; seat < most_boards; ++seat) {
      EXPECT_GE(well_in_tile(layout.of(seat).tile, canvas).width, 3 * Well::width) << size.x;
      EXPECT_GE(layout.of(seat).tile.width, 44) << size.x;
    }
    EXPECT_GE(std::min(layout.of(0).aim.width, layout.of(0).aim.height), 44) << size.x;
  }
}

TEST_F(BlocksLayout, WhatTheRulesLackHasNoPlate) {
  blocks::Setup setup = setup_of(1);
  setup.choose(Setting::hold, 0);
  setup.choose(Setting::previews, 0);
  const SeatLayout seat = laid_out(setup, {0}, {1280, 720}, false).of(0);
  EXPECT_TRUE(seat.hold.empty() && seat.next.empty());
}

}  // namespace
}  // namespace quarters::blocks
