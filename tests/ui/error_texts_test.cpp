#include "ui/error_texts.hpp"

#include <gmock/gmock.h>

#include <cstring>

#include "core/error.hpp"
#include "core/json.hpp"
#include "games/blocks/play/theme.hpp"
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
    return said_of([&] { open_run(starters(), text, source); });
  }

  Texts texts;
};

TEST_F(ErrorTexts, BadFilesAreExplainedInChinese) {
  EXPECT_EQ(said_of_opening("{\"game\": \"flap\",\n}"), "a.json：第 2 行第 1 列：这个括号前多了一个逗号");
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
  EXPECT_EQ(said_of_opening("", "line up.json"), "line up.json：内容为空；请重新复制或下载");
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
    const std::string words =
        said_of([&] { read_json(format(R"({{"0": {})", json), "1", [](Fields& /*fields*/) {}); });
    EXPECT_THAT(words, testing::Not(testing::ContainsRegex("[a-z][a-z]"))) << json;
  }
}

TEST_F(ErrorTexts, WhatCannotBeOpenedIsToldForWhatItIsWithWhatWouldWork) {
  using namespace std::string_view_literals;
  const auto files = std::to_array<std::array<std::string_view, 3>>({
      {"\x89PNG\r\n\x1a\n", "it is a picture; to make a shape of it, open it in the editor of Tether",
       "这是一张图片；"},
      {"\xFF\xD8\xFF\xE0#1.", "it is a picture;", "这是一张图片；"},
      {"<?xml version=\"1.0\"?><svg fill=\"#fff\"/>", "it is a picture;", "这是一张图片；"},
      {"PK\3\4{\"game\": \"flap\"}", "it is a zip or another archive; unpack it", "这是一个压缩包；"},
      {"%PDF-1.7\n", "it is a PDF document; Quarters opens its own links", "这是 PDF 文档；"},
      {"<!DOCTYPE html>\n<a href=\"https://a.org/#top\">", "it is a web page; open it in a browser",
       "这是一个网页；"},
      {"{\\rtf1\\ansi}", "it is an office document;", "这是办公文档；"},
      {"\xFF\xFE{\0"sv, "it is text in UTF-16; save the file again as UTF-8", "这是 UTF-16 编码的文本；"},
      {"\x7F\x45LF\2\1", "it is a file of a kind that Quarters does not know;", "无法识别这类文件；"},
      {"\xEF\xBB\xBF\r\n", "it is empty; copy or download it again", "内容为空；"},
      {"Here is my level!", "it is plain text; Quarters opens", "这是普通文字；"},
      {"see v115@vhAAgH", "it is a fumen; open it in the editor of Blocks", "这是 fumen"},
      {"type octile\nheight 1\n", "it is a Moving AI map; open it in the editor of Outpost",
       "这是 Moving AI 地图；"},
      {R"({"backup": 1, "files": []})", "it is a backup; to bring it in, use Import", "这是一份备份；"},
      {R"({"version": 1, "well": "#000000"})", "it is a theme; add it under Themes in Blocks",
       "这是一个主题；"},
      {R"({"name": "app", "version": "1.0.0"})", "it is JSON, but of another kind; Quarters opens",
       "这是其他用途的"},
      {"[1, 2]", "it is JSON, but of another kind;", "这是其他用途的"},
      {"{\"game\": \"flap\",\n\"se", "line 2, column 4: it ends too soon; it was cut off", "内容提前结束；"},
  });
  for (const auto& [bytes, english, chinese] : files) {
    texts.set_language(Language::en);
    EXPECT_THAT(said_of_opening(bytes, "1"), testing::StartsWith(format("1: {}", english)));
    texts.set_language(Language::zh);
    EXPECT_THAT(said_of_opening(bytes, "1"), testing::HasSubstr(chinese));
    EXPECT_THAT(said_of_opening(bytes, "1"), testing::Not(testing::ContainsRegex("[a-z] [a-z]")));
  }
}

TEST_F(ErrorTexts, SoIsAFileThatIsBroughtToTheWrongPlace) {
  EXPECT_EQ(said_of([] { open_run(std::span(starters()).first(1), R"({"game": "flap"})", "1"); }),
            "1：这是游戏 \"flap\" 的文件，而这里只能打开 outpost 的文件；请从主菜单打开");
  EXPECT_EQ(said_of([] { blocks::read_theme(R"({"game": "flap"})", "1"); }),
            "1：这是关卡、地图或对局设置；要制作主题，请先“另存副本”，修改后再添加");
  EXPECT_EQ(said_of([] { blocks::read_theme("GIF89a", "1"); }),
            "1：这是一张图片；这里需要 Quarters 的 .json 文件");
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
