#include "ui/error_texts.hpp"

#include <gmock/gmock.h>

#include <cstring>

#include "core/error.hpp"
#include "core/json.hpp"
#include "nav/moving_ai.hpp"
#include "runner/open.hpp"
#include "shell/games.hpp"

namespace quarters::ui {
namespace {

class ErrorTexts : public testing::Test {
 protected:
  ErrorTexts() { texts.set_language(Language::zh); }

  std::string said(std::string_view message) const { return in_players_language(texts, message); }

  std::string said_of(const std::function<void()>& work) const try {
    work();
    return "no error";
  } catch (const InputError& error) {
    return said(error.what());
  }

  std::string said_of_opening(std::string_view text, std::string_view source = "a.json") const {
    return said_of([&] { open_run(shell::starters(), text, source); });
  }

  Texts texts;
};

TEST_F(ErrorTexts, BadFilesAreExplainedInChinese) {
  EXPECT_EQ(said_of_opening("{\"game\": \"flap\",\n}"),
            "a.json：第 2 行第 1 列：解析键名时发现语法错误，此处不应出现 '}'；应为带英文双引号的文本");
  EXPECT_THAT(said_of_opening(R"({"game": "flap", "gaps": 1})"),
              testing::StartsWith("a.json：无法识别键 \"gaps\"，可用的键有：game, "));
  EXPECT_EQ(said_of_opening(R"({"game": "flap", "seed": []})"), "a.json：seed：应为整数，实际却是列表");
  EXPECT_EQ(said_of_opening("#1.AAAAAAAAAAAA", "link"), "链接：链接不完整或已损坏，请重新复制完整的链接");
  EXPECT_EQ(said_of([] { nav::read_map("type octile\nheight 2\nwidth 3\nmap\n...\n..\n", "a.map"); }),
            "a.map：第 6 行：这一行有 2 格，但宽度是 3");
}

TEST_F(ErrorTexts, PhrasesInsideAMessageAreTranslatedAndKeysAreNot) {
  EXPECT_EQ(said_of_opening(R"({"game": "outpost", "terrain": ["..", ".W"], "players": [{}, {}],
                                "things": [{"kind": "worker", "player": 0, "x": 1.5, "y": 1.5}]})"),
            "a.json：things[0]：位于 (1.5, 1.5) 的 worker 压到了 (1, 1) 处的水域");
  EXPECT_EQ(said("setup: start: the start (1, 2) is inside a shape, or touches one"),
            "setup：start：起点 (1, 2) 在形状内部，或碰到了形状");
  EXPECT_EQ(said("items: has 3 items; it must have at most 2"), "items：现有 3 项，但最多只能有 2 项");
}

TEST_F(ErrorTexts, TheUsersTextStaysAsItIs) {
  EXPECT_EQ(said_of_opening("", "line up.json"), "line up.json：内容为空");
  EXPECT_EQ(said_of_opening(R"({"game": "flap", "seed": "a list: \"; it is empty"})"),
            R"(a.json：seed：应为整数，实际却是 "a list: \"; it is empty")");
  EXPECT_EQ(said(R"("red" is not a colour such as "#25cdeb")"),
            R"("red" 不是颜色，应写成 "#25cdeb" 这样的形式)");
  EXPECT_EQ(said("已保存到 a: b"), "已保存到 a: b");
  texts.set_language(Language::en);
  EXPECT_EQ(said("a.json: it is empty"), "a.json: it is empty");
}

TEST_F(ErrorTexts, NoEnglishIsLeftOfTheJsonParsersErrors) {
  for (const std::string_view json : {"{",           "[",          "]",          "[1 2]",
                                      "[1,]",        "{1}",        R"({"a" 1})", R"({"a":1 "b"})",
                                      "{} {}",       "{true}",     "{false}",    "{null}",
                                      "{a}",         "[x]",        "[-]",        "[1.]",
                                      "[1e]",        "[1e+]",      "[1e999]",    "/",
                                      "/*",          "\xEF{}",     "\"",         "\"\n\"",
                                      "\"\x01\"",    "\"\xFF\"",   R"("\q")",    R"("\u1")",
                                      R"("\uD800")", R"("\uDC00")"}) {
    std::string words = said_of([&] { read_json(json, "1", [](Fields& /*fields*/) {}); });
    for (const std::string_view name : {"true", "false", "null"}) {
      if (const std::size_t at = words.find(name); at != std::string::npos) words.erase(at, name.size());
    }
    EXPECT_THAT(words, testing::Not(testing::ContainsRegex("[a-z][a-z]"))) << json;
  }
}

TEST_F(ErrorTexts, TheSystemsCommonErrorsAreTranslated) {
  for (const int code : {ENOENT, EACCES, EPERM, EISDIR, ENOTDIR, ENOSPC, EDQUOT, EROFS, EFBIG, ENAMETOOLONG,
                         EIO, ELOOP, EMFILE}) {
    EXPECT_THAT(said(format("1: cannot write it: {}", std::strerror(code))),
                testing::MatchesRegex("1：无法写入：[^a-z]+"));
  }
}

}  // namespace
}  // namespace quarters::ui
