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

TEST(Json, AMistakeIsPlacedAndPutInPlainWords) {
  const auto mistakes = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"{\"count\": 1", "line 1, column 12: it ends too soon"},
      {"{\"count\": tru", "line 1, column 14: it ends too soon"},
      {"{\"count\": 1,\n}", "line 2, column 1: the comma before this bracket must go"},
      {"{\"count\": 1\r\n \"a\": 1}", "line 2, column 4: a comma or the right closing bracket is missing"},
      {"{\"count\" 1}", "line 1, column 10: a colon is missing"},
      {"{\"count\": }", "line 1, column 11: a value is missing"},
      {"{1: 1}", "line 1, column 2: a name in double quotes"},
      {"{\"name\": \"a,\n}", "line 1, column 13: a closing quote is missing"},
      {"{\"name\": flap}", "line 1, column 11: \"flap\" cannot stand here"},
      {"\xEF\xBB\xBF{\"name\": \"关卡\"，}", "line 1, column 14: \"，\" cannot stand here"},
      {"{“name”: 1}", "line 1, column 2: \"“\" cannot stand here"},
      {"{\"name\": \"\xB9\xD8\"}", "line 1, column 11: the text is not in UTF-8"},
      {"{\"name\": \"C:\\x\"}", "line 1, column 14: a backslash"},
      {"{\"size\": 1.}", "line 1, column 12: a digit is missing"},
      {"```json\n{\"game\": 1}\n```", "line 1, column 1: it must begin with a curly bracket"},
      {"{} {}", "line 1, column 4: there is more after"},
  });
  for (const auto& [text, said] : mistakes) EXPECT_THAT(sample_error(text), HasSubstr(said));
}

TEST(Json, AMisspeltKeyIsNamedWithTheOneThatIsMissing) {
  EXPECT_THAT(sample_error(R"({"cuont": 1})"),
              HasSubstr(R"(the key "count" is missing; unknown key "cuont"; known: count, size)"));
}

TEST(Json, NestingIsLimited) {
  EXPECT_THAT(sample_error("{\"points\": " + std::string(100'000, '[')),
              HasSubstr("nested more than 32 levels deep"));
}

TEST(Json, SoAreTheKeysOfAnObject) {
  std::string text = R"({"points": [1, {"a": 0)";
  for (int key = 0; key < 200; ++key) text += format(R"(, "{}": 0)", key);
  EXPECT_EQ(sample_error(text), "a.json: points[1].199: an object has more than 200 keys");
}

TEST(Json, AnErrorStaysShortHoweverLongTheInput) {
  EXPECT_LT(sample_error("{\"" + std::string(100'000, 'x')).size(), 200U);
  EXPECT_LT(sample_error("{\"count\": 1, \"" + std::string(100'000, 'x') + "\": 1}").size(), 200U);
}

}  // namespace
}  // namespace quarters
