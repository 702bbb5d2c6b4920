#include <gmock/gmock.h>

#include <cstring>

#include "core/error_rows.hpp"
#include "core/json.hpp"
#include "games/blocks/play/theme.hpp"
#include "games/blocks/position/fumen.hpp"
#include "nav/moving_ai.hpp"
#include "platform/desktop/files.hpp"
#include "runner/open.hpp"
#include "runner/stored.hpp"
#include "shell/games.hpp"
#include "ui/texts.hpp"

namespace quarters::ui {
namespace {

class ErrorTexts : public testing::Test {
 protected:
  ErrorTexts() { texts.set_language(Language::zh); }

  std::string said_of(const std::function<void()>& work) const try {
    work();
    return "no error";
  } catch (const InputError& error) {
    return texts(error.phrase());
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
  EXPECT_EQ(said_of_opening(R"({"game": "outpost", "terrain": ["..", ".."], "things": [
                                {"kind": "worker", "player": 0, "x": 1, "y": 1},
                                {"kind": "worker", "player": 0, "x": 1, "y": 1}]})"),
            "a.json：things[1]：位于 (1, 1) 的 worker 压到了位于 (1, 1) 的 worker");
  EXPECT_EQ(texts(errors::tether_misplaced(errors::tether_word_start(), 1, 2, errors::tether_word_in_shape())
                      .inside("start")
                      .inside("setup")),
            "setup：start：起点 (1, 2) 在形状内部，或碰到了形状");
  EXPECT_EQ(said_of([] {
              std::vector<int> items;
              read_json(R"({"items": [1, 2, 3]})", "1",
                        [&](Fields& fields) { fields.required("items", items, sized(0, 2)); });
            }),
            "1：items：现有 3 项，但最多只能有 2 项");
}

TEST_F(ErrorTexts, EveryGamesBadFilesAreExplainedInBothLanguages) {
  const auto files = std::to_array<std::array<std::string_view, 3>>({
      {R"({"game": "flap", "version": 99})",
       "version: version 99 is newer than this Quarters, which reads up to version 1",
       "version：文件版本为 99，而当前的 Quarters 最高只支持版本 1"},
      {R"({"setup": {"game": "flap"}, "commands": [[5, {"do": "flap"}], [4, {"do": "flap"}]]})",
       "commands[1]: tick 4 comes after tick 5; commands must be in order",
       "commands[1]：第 4 帧排在了第 5 帧之后，指令必须按时间排列"},
      {R"({"game": "blocks", "board": ["..x......."]})",
       R"(board: row 1: character 3 is "X"; it must be one of .#IJLOSTZ)",
       R"(board：第 1 行：第 3 个字符是 "X"，只能是 .#IJLOSTZ 之一)"},
      {R"({"game": "blocks", "rules": "classic", "hold": "T"})", "hold: classic rules have no hold",
       "hold：经典规则没有暂存"},
      {R"({"game": "tether", "shapes": [{"kind": "image", "png": "AAAA"}]})",
       "shapes[0].png: it is not a PNG image", "shapes[0].png：这不是 PNG 图片"},
      {R"({"game": "tether", "start": {"x": -50, "y": 2}})",
       "start: the start (-50, 2) is outside the field, or touches its edge",
       "start：起点 (-50, 2) 在场地之外，或碰到了场地边缘"},
      {R"({"game": "outpost", "terrain": ["..", "."]})",
       "terrain[1]: the row has 1 tiles, but the first has 2", "terrain[1]：这一行有 1 格，但第一行有 2 格"},
      {R"({"game": "outpost", "mission": {"triggers": [{"then": [{"do": "show", "goal": "g"}]}]}})",
       R"(mission.triggers[0]: "g" is not among the mission's goals)",
       R"(mission.triggers[0]：任务的 goals 中没有 "g")"},
  });
  for (const auto& [bytes, english, chinese] : files) {
    texts.set_language(Language::en);
    EXPECT_EQ(said_of_opening(bytes, "1"), format("1: {}", english));
    texts.set_language(Language::zh);
    EXPECT_EQ(said_of_opening(bytes, "1"), format("1：{}", chinese));
  }
  EXPECT_EQ(said_of([] { blocks::read_fumen("v115@9gF", "clipboard"); }),
            "剪贴板：第 1 页：第 8 个字符：fumen 到此中断，场地数据不完整");
}

TEST_F(ErrorTexts, TheUsersTextStaysAsItIs) {
  EXPECT_EQ(said_of_opening("", "line up.json"), "line up.json：内容为空；请重新复制或下载");
  EXPECT_EQ(said_of_opening(R"({"game": "flap", "seed": "a list: \"; it is empty"})"),
            R"(a.json：seed：应为整数，实际却是 "a list: \"; it is empty")");
  EXPECT_EQ(said_of([] { blocks::read_theme(R"({"well": "red"})", "1"); }),
            R"(1：well："red" 不是颜色，应写成 "#25cdeb" 这样的形式)");
  EXPECT_EQ(said_of_opening(R"({"game": "flap", "seed": "{0} {"})", "{1}: line 2"),
            R"({1}: line 2：seed：应为整数，实际却是 "{0} {")");
  EXPECT_EQ(said_of_opening("", "it is empty"), "it is empty：内容为空；请重新复制或下载");
}

TEST_F(ErrorTexts, ANewerFileIsKnownByItsKeyAndNotByItsWords) {
  const auto is_newer = [](std::string_view text) {
    try {
      open_run(starters(), text, "a.json");
    } catch (const InputError& error) {
      return is_of_newer_version(error);
    }
    throw std::logic_error("it opened");
  };
  EXPECT_TRUE(is_newer(R"({"setup": {"game": "flap", "version": 99}})"));
  EXPECT_TRUE(is_newer("#9.AAAAAAAAAAAA"));
  EXPECT_FALSE(is_newer(R"({"game": "flap", "seed": "is newer than this Quarters"})"));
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
    const Phrase cause = desktop::system_cause(code);
    EXPECT_EQ(cause.english(), std::strerror(code));
    EXPECT_THAT(texts(errors::file_cannot_write(cause)), testing::MatchesRegex("无法写入：[^a-z]+"));
  }
}

}  // namespace
}  // namespace quarters::ui
