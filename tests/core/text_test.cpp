#include "core/text.hpp"

#include <gmock/gmock.h>

namespace quarters {
namespace {

TEST(Text, BrokenUtf8BecomesReplacementCharacters) {
  EXPECT_EQ(code_points("a\xFF"
                        "b\xE5\x85"),
            U"a\uFFFDb\uFFFD");
  EXPECT_EQ(utf8_of(code_points("关卡")), "关卡");
}

TEST(Text, SplittingKeepsEmptyParts) {
  EXPECT_THAT(split_at("←|→", '|'), testing::ElementsAre("←", "→"));
  EXPECT_THAT(split_at("|a||b|", '|'), testing::ElementsAre("", "a", "", "b", ""));
  EXPECT_THAT(split_at("", '|'), testing::ElementsAre(""));
}

}  // namespace
}  // namespace quarters
