#include "core/bytes.hpp"

#include "core/random.hpp"
#include "support/pngs.hpp"
#include "support/runs.hpp"

namespace quarters {
namespace {

std::string png_error(const std::string& png) {
  return test::error_of([&] { decode_png_alpha(png, 100); });
}

TEST(Packed, ComesBackWholeAndKnowsItsOwnEnd) {
  Random random(1);
  for (const std::size_t size : {0, 1, 2, 3, 50, 51, 52, 999, 16'384, 32'768, 150'000}) {
    for (const int letters : {1, 5, 256}) {
      std::string text(size, ' ');
      for (char& letter : text) letter = static_cast<char>(random.below(letters));
      const std::string stream = packed(text);
      const std::string followed = stream + "and so on, and so on";
      std::string_view rest = followed;
      EXPECT_EQ(take_unpacked(rest, size), text);
      EXPECT_EQ(rest, "and so on, and so on");
      EXPECT_EQ(unpacked(stream, size), text);
      EXPECT_EQ(unpacked(stream.substr(0, stream.size() - 1), size), std::nullopt);
      EXPECT_EQ(unpacked(packed(text + "!"), size), std::nullopt);
    }
  }
}

TEST(Png, OneThatHoldsMoreThanItsPixelsNeedIsRefused) {
  const std::string rows = test::black_rows(9);
  EXPECT_EQ(decode_png_alpha(test::png_of(9, test::deflated(rows + "a few over")), 9).alpha,
            std::vector<std::uint8_t>(81, 255));
  EXPECT_EQ(png_error(test::png_of(9, test::deflated(rows + std::string(10'000, '\0')))),
            "the PNG image is damaged or cut off");

  const auto after_empty_blocks = [&](int count) {
    std::string stream;
    for (int block = 0; block < count; ++block) stream += std::string("\0\0\0\xFF\xFF", 5);
    return test::png_of(9, stream + test::deflated(rows));
  };
  EXPECT_EQ(png_error(after_empty_blocks(20)), "no error");
  EXPECT_EQ(png_error(after_empty_blocks(1000)), "the PNG image is damaged or cut off");
}

TEST(Png, OnlyAWholePngOfAFitSizeIsRead) {
  EXPECT_EQ(png_error(std::string("GIF89a\1\0\1\0\x80\0\0\0\0\0\1\1\1,\0\0\0\0\1\0\1\0\0\2\2D\1\0;", 35)),
            "it is not a PNG image");
  EXPECT_EQ(png_error(test::black_png(101)), "the image is 101 x 101 pixels; it may be at most 100 x 100");
  const std::string whole = test::black_png(9);
  for (std::size_t size = 8; size < whole.size() - 4; ++size)
    EXPECT_EQ(png_error(whole.substr(0, size)), "the PNG image is damaged or cut off") << size;
}

}  // namespace
}  // namespace quarters
