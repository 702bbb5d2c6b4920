#include "games/tether/editor/tracing.hpp"

#include <gmock/gmock.h>

#include "core/bytes.hpp"
#include "core/random.hpp"
#include "games/tether/sim/shape.hpp"
#include "gfx/image.hpp"
#include "support/picture_files.hpp"
#include "support/runs.hpp"

namespace quarters::tether::tracing_test {

using namespace std::string_literals;
using test::gif_of;
using test::jpeg_of;
using testing::ElementsAre;
using testing::HasSubstr;
using Rows = std::vector<std::string>;

const Rows corner{"......", ".#....", ".###..", "......"};

// Each letter is a square of 8 pixels.
gfx::Image drawn(const Rows& rows, gfx::Color ink, gfx::Color paper) {
  gfx::Image image(8 * static_cast<int>(rows.front().size()), 8 * static_cast<int>(rows.size()));
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) image.at(x, y) = rows[y / 8][x / 8] == '#' ? ink : paper;
  }
  return image;
}

Rows traced(const std::string& file) {
  const AlphaImage mask = decode_png_alpha(traced_mask(PictureFile(file)), 1024);
  Rows rows;
  for (int y = 4; y < mask.height; y += 8) {
    rows.emplace_back();
    for (int x = 4; x < mask.width; x += 8) rows.back() += mask.alpha[y * mask.width + x] >= 128 ? '#' : '.';
  }
  return rows;
}

std::string refusal_of(const std::string& file) {
  return test::error_of([&] { traced(file); });
}

TEST(TetherTracing, FindsTheDrawingInEachFormatAndOnAnyPaper) {
  EXPECT_EQ(traced(gif_of(drawn(corner, gfx::black, gfx::white))), corner);
  EXPECT_EQ(traced(gfx::encode_png(drawn(corner, gfx::white, gfx::white.faded(0)))), corner);
  for (const auto& [ink, paper] :
       {std::pair{0x000000, 0xffffff}, {0xffffff, 0x102010}, {0xffee00, 0xffffff}, {0x707070, 0xb0a890}}) {
    const gfx::Image image = drawn(corner, gfx::rgb(ink), gfx::rgb(paper));
    EXPECT_EQ(traced(gfx::encode_png(image)), corner) << ink;
    EXPECT_EQ(traced(jpeg_of(image)), corner) << ink;
  }
}

TEST(TetherTracing, TakesNeitherAFrameNorALargeBlotForThePaper) {
  const Rows maze{"#########", "#.......#", "#.......#", "#...#...#",
                  "#.......#", "#.......#", "#.......#", "#########"};
  Rows blot = maze;
  for (std::string& row : blot) {
    for (char& letter : row) letter = letter == '#' ? '.' : '#';
  }
  for (const Rows& rows : {maze, blot})
    EXPECT_EQ(traced(gfx::encode_png(drawn(rows, gfx::black, gfx::white))), rows);
}

TEST(TetherTracing, KeepsNothingOfThePictureButItsMask) {
  EXPECT_EQ(traced_mask(PictureFile(gfx::encode_png(drawn(corner, gfx::rgb(0x123456), gfx::white.faded(0))))),
            traced_mask(PictureFile(jpeg_of(drawn(corner, gfx::black, gfx::white)))));
}

TEST(TetherTracing, TurnsAPhotographTheWayUpThatItsCameraSays) {
  const auto turned = [](char orientation) {
    return traced(jpeg_of(drawn(corner, gfx::black, gfx::white))
                      .insert(2, "\xff\xe1\0\x1e"s +
                                     "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"s +
                                     orientation + "\0\0"s));
  };
  EXPECT_THAT(turned(3), ElementsAre("......", "..###.", "....#.", "......"));
  EXPECT_THAT(turned(6), ElementsAre("....", ".##.", ".#..", ".#..", "....", "...."));
  EXPECT_THAT(turned(8), ElementsAre("....", "....", "..#.", "..#.", ".##.", "...."));
  EXPECT_EQ(turned(9), corner);
}

TEST(TetherTracing, ShrinksALargeOrSpeckledPictureAndKeepsAThinLineWhole) {
  gfx::Image wide(4000, 12, gfx::white);
  for (int x = 0; x < wide.width; ++x) wide.at(x, 5) = gfx::black;
  const auto line = Stencil::from_png(traced_mask(PictureFile(gfx::encode_png(wide))));
  EXPECT_EQ(line->pixels, (Cell{1000, 3}));
  EXPECT_EQ(line->outline.size(), 1U);

  gfx::Image noise(400, 300, gfx::white);
  Random random(1);
  for (gfx::Color& pixel : noise.pixels) pixel = random.below(3) == 0 ? gfx::black : gfx::white;
  EXPECT_EQ(Stencil::from_png(traced_mask(PictureFile(gfx::encode_png(noise))))->pixels, (Cell{200, 150}));
}

TEST(TetherTracing, RefusesWhatIsDamagedBlankOrTooMuchWork) {
  const gfx::Image image = drawn(corner, gfx::black, gfx::white);
  const std::string jpeg = jpeg_of(image);
  const std::string gif = gif_of(image);
  for (const std::string& file : {jpeg, gif, gfx::encode_png(image)}) {
    for (const std::size_t length : {std::size_t{8}, file.size() - 20})
      EXPECT_THAT(refusal_of(file.substr(0, length)), HasSubstr("damaged or cut off")) << file.substr(1, 3);
  }
  EXPECT_THAT(refusal_of("RIFF....WEBP"), HasSubstr("not a PNG, a JPEG or a GIF"));
  EXPECT_THAT(refusal_of(jpeg_of(drawn(corner, gfx::rgb(0xf8f8f8), gfx::white))), HasSubstr("no drawing"));
  EXPECT_THAT(refusal_of(std::string(gif).replace(6, 4, "\x60\xea\x60\xea")), HasSubstr("60000 x 60000"));
  EXPECT_THAT(refusal_of(gif + std::string(1 << 20, ';')), HasSubstr("at most 1 MiB"));

  const std::size_t scan = jpeg.find("\xff\xda");
  std::string repeated = jpeg;
  for (int copy = 0; copy < 64; ++copy) repeated.insert(scan, jpeg.substr(scan, jpeg.size() - 2 - scan));
  EXPECT_THAT(refusal_of(repeated), HasSubstr("at most 64 scans"));
}

}  // namespace quarters::tether::tracing_test
