#include "core/json.hpp"

#include "core/hash.hpp"
#include "support/runs.hpp"

namespace quarters {
namespace {

using testing::HasSubstr;

struct Sample {
  int count = 1;
  double size = 0;
  Status status = Status::ready;
  std::string name;
  std::vector<Vec2> points;
  std::optional<int> extra;

  void describe(Fields& fields) {
    fields.required("count", count, between(1, 9));
    fields.optional("size", size);
    fields.optional("status", status);
    fields.optional("name", name, sized(0, 5));
    fields.optional("points", points);
    fields.sparse("extra", extra);
  }
};

std::string sample_error(std::string_view text) {
  return test::error_of([&] { from_json<Sample>(text, "a.json"); });
}

TEST(Json, WhatIsWrittenReadsBackWithTheSameHash) {
  const Sample sample{3, 0.1 + 0.2, Status::won, "关\"卡\n", {{1e-7, -0.0}, {2, 3}}, 4};
  for (const JsonLayout layout : {JsonLayout::one_line, JsonLayout::rows}) {
    EXPECT_EQ(hash_of(from_json<Sample>(to_json(sample, layout), "a.json")), hash_of(sample));
  }
  EXPECT_NE(hash_of(sample), hash_of(Sample{}));
  EXPECT_EQ(to_json(Sample{}), R"({"count":1,"size":0,"status":"ready","name":"","points":[]})");
}

TEST(Json, AFileAsPeopleSaveItReadsLikeACleanOne) {
  const auto typed = from_json<Sample>(
      "\xEF\xBB\xBF// mine\r\n{\"count\": 2.0, /* why */\r\n\"status\": \" WON \"}\r\n", "a.json");
  EXPECT_EQ(hash_of(typed), hash_of(Sample{.count = 2, .status = Status::won}));
}

TEST(Json, ErrorsNameTheFileThePlaceAndTheCause) {
  EXPECT_EQ(sample_error(R"({"count": 10})"), "a.json: count: 10 is out of range; it must be from 1 to 9");
  EXPECT_EQ(sample_error(R"({"count": 1.5})"), "a.json: count: expected a whole number, found 1.5");
  EXPECT_EQ(sample_error(R"({"count": 1, "points": [[1, 2], [3, "x"]]})"),
            R"(a.json: points[1][1]: expected a number, found "x")");
  EXPECT_EQ(sample_error(R"({"count": 1, "status": "tied"})"),
            R"(a.json: status: unknown value "tied"; choose from: ready, playing, won, lost)");
  EXPECT_EQ(sample_error(R"({"count": 1, "name": "sixsix"})"),
            "a.json: name: has 6 characters; it must have at most 5");
  EXPECT_EQ(sample_error(R"({"count": 1, "count": 2})"), "a.json: count: the key is given twice");
  EXPECT_EQ(sample_error("[]"), "a.json: expected an object, found a list");
  EXPECT_EQ(sample_error(" \n"), "a.json: it is empty");
  EXPECT_THAT(sample_error("{\n  \"count\": 1,\n  \"si"), testing::StartsWith("a.json: line 3, column 6: "));
  EXPECT_THAT(sample_error(R"({"count": 1e999})"), HasSubstr("count: the number is too large"));
}

TEST(Json, AMisspeltKeyIsNamedWithTheOneThatIsMissing) {
  EXPECT_THAT(sample_error(R"({"cuont": 1})"),
              HasSubstr(R"(the key "count" is missing; unknown key "cuont"; known: count, size)"));
}

TEST(Json, NestingIsLimited) {
  EXPECT_THAT(sample_error(std::string(100'000, '[')), HasSubstr("nested more than 32 levels deep"));
}

TEST(Json, AnErrorStaysShortHoweverLongTheInput) {
  EXPECT_LT(sample_error("{\"" + std::string(100'000, 'x')).size(), 200U);
  EXPECT_LT(sample_error("{\"count\": 1, \"" + std::string(100'000, 'x') + "\": 1}").size(), 200U);
}

}  // namespace
}  // namespace quarters
