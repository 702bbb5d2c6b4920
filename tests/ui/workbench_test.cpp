#include "ui/editing/workbench.hpp"

#include <gmock/gmock.h>

#include "core/text.hpp"
#include "host/headless.hpp"

namespace quarters::ui {
namespace {

struct WatchedStorage final : host::MemoryStorage {
  std::optional<std::string> read(const std::string& name) override {
    ++reads;
    return MemoryStorage::read(name);
  }
  // A page whose storage is blocked still holds what it wrote, until it closes.
  bool write(const std::string& name, const std::string& text) override {
    return MemoryStorage::write(name, text) && !is_blocked;
  }

  int reads = 0;
  bool is_blocked = false;
};

// One copy of the program, with an editor of plain words open.
class WordsEditor final : public Document {
 public:
  explicit WordsEditor(host::Storage& storage)
      : workbench_(
            {storage, outside_, outside_, outside_, outside_, outside_}, texts_, {{"words"}}, *this,
            [this](std::string message) { notices.push_back(std::move(message)); }, [] { return 0; }) {
    workbench_.begin(nullptr);
  }

  void change_to(std::string words) {
    words_ = std::move(words);
    on_change();
  }

  std::string text() const override { return words_; }
  std::string title() const override { return ""; }
  void rename(const std::string& /*title*/) override {}
  void load(std::string_view words, std::string_view /*source*/) override { words_ = words; }
  std::string blank_text() const override { return ""; }
  std::string title_in(std::string_view /*words*/, std::string_view /*source*/) const override { return ""; }

  std::vector<std::string> notices;

 private:
  host::Headless outside_;
  Texts texts_;
  std::string words_;
  Workbench workbench_;
};

TEST(Drafts, AreNotReadBackUnlessAnotherCopyHasWrittenOne) {
  WatchedStorage storage;
  WordsEditor ours(storage);
  WordsEditor theirs(storage);
  storage.reads = 0;
  for (const char* words : {"a", "", "ours"}) ours.change_to(words);
  EXPECT_EQ(storage.reads, 0);

  theirs.change_to("theirs");
  ours.change_to("ours again");
  EXPECT_EQ(storage.read("levels/words/draft.json"), "ours");
  EXPECT_EQ(storage.read("levels/words/draft-2.json"), "theirs");
  EXPECT_EQ(WordsEditor(storage).text(), "ours again");
}

TEST(Drafts, ThatCannotBeStoredAreComplainedOfOnceAndDoNotFillTheShelf) {
  WatchedStorage storage;
  storage.is_blocked = true;
  WordsEditor editor(storage);
  for (const char* words : {"a", "b", "c"}) editor.change_to(words);
  EXPECT_THAT(editor.notices, testing::ElementsAre(testing::HasSubstr("could not be stored")));
  EXPECT_THAT(storage.list("levels/"), testing::IsEmpty());
}

TEST(FileNames, KeepTheLettersOfAnyScriptAndNothingElse) {
  for (const auto& [title, stem] : std::vector<std::pair<std::string, std::string>>{
           {"First Bend!", "first-bend"},
           {"我的关卡：第１关（难）。", "我的关卡-第1关-难"},
           {"Éclair на льду", "Éclair-на-льду"},
           {"../a';touch \"b\"\\\n", "a-touch-b"},
           {"a\u200bb\u3000c\xff 😀", "a-b-c"},
           {"。。。", "untitled"},
           {utf8_of(std::u32string(200, U'名')), utf8_of(std::u32string(40, U'名'))}})
    EXPECT_EQ(file_stem(title), stem);
}

}  // namespace
}  // namespace quarters::ui
