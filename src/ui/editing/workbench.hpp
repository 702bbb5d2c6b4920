#pragma once

#include "runner/bin.hpp"
#include "runner/open.hpp"
#include "ui/editing/document.hpp"
#include "ui/texts.hpp"

namespace quarters::ui {

// A name that is safe in any file system and shell. It keeps the letters of every script.
std::string file_stem(const std::string& title);

// Opening and saving for any editor. Unsaved work is stored after every change and never thrown away:
// it comes back when the editor is next opened, and moves to the shelf when something else is opened.
class Workbench {
 public:
  struct Shelved {
    std::string name;
    std::string title;
  };

  // `now` gives seconds since 1970.
  Workbench(const host::Host& host, const Texts& texts, const Starter& game, Document& document,
            std::function<void(std::string)> notify, std::function<std::int64_t()> now);

  // Begins with the file if there is one, or else with the draft.
  void begin(const host::File* file);
  bool is_saved() const { return is_saved_; }
  // The path of the file that the document came from, if it is saved there.
  const std::string& path() const { return home_.path; }
  // Whether something else has changed that file since it was opened or saved.
  bool is_file_changed() const;

  // Each of these puts an error on screen and leaves the document as it was.
  void open(const host::File& file);
  void open_shelved(const std::string& name);
  void open_blank();
  // To the file that it came from, or else to the shelf. What something else has written to the file goes
  // to the bin first. On the shelf it replaces only its own earlier self, under the same title.
  void save();
  // Saves the document as a new entry of the shelf, which is its home from then on.
  void save_as(const std::string& title);

  // The name for a file that holds the document, without its ending.
  std::string file_name() const;
  // The file, if the game can play it. Throws an InputError that says why not.
  std::string playable_text() const;

  // The user's own setups.
  std::vector<Shelved> shelf() const;
  // Moves it to the bin. If it is the one that is open, its unsaved changes follow and a blank one opens.
  void remove_shelved(const std::string& name);
  // Stores what is unsaved. A draft that has come from elsewhere moves to the shelf.
  void keep_draft();

 private:
  // Where the document is saved: at most one of the first two.
  struct Home {
    std::string shelf_name;
    std::string path;
    // The hash of the document's text, as it was last opened or saved.
    std::string hash;
    // The hash of what the shelf or the file held then, which something else may since have saved over.
    std::string stored_hash;

    bool is_nowhere() const { return shelf_name.empty() && path.empty(); }
  };

  struct Draft {
    Home home;
    std::string text;
    std::size_t page = 0;
    std::string hidden;

    void describe(Fields& fields);
  };

  void attempt(const std::function<void()>& work);
  static void expect_stored(bool is_stored);
  void replace(std::string_view text, std::string_view source, Home home);
  void save_to_file();
  void save_to_shelf();
  void settle_in(Home home, const std::string& text);
  bool is_as_we_left_it(const std::string& stored) const;
  std::string free_shelf_name(const std::string& title) const;
  std::string folder() const;
  Bin bin() const { return {host_.storage, now_()}; }

  // These are defined in workbench_drafts.cpp.
  std::string draft_name() const;
  // `check` throws an InputError for a text that cannot be opened.
  std::optional<Draft> read_draft(const std::function<void(const Draft&)>& check);
  bool restore_draft();
  bool shelve_draft(const Draft& draft);
  void shelve_other_drafts();

  host::Host host_;
  const Texts& texts_;
  Starter game_;
  Document& document_;
  std::function<void(std::string)> notify_;
  std::function<std::int64_t()> now_;
  Home home_;
  // The first save puts what was opened in the bin. Later ones do not, or they would fill a browser's store.
  bool has_saved_ = false;
  // The drafts before this one are a newer version's, and are left alone.
  int draft_number_ = 1;
  // The revision of the stored draft, as this copy last left it.
  std::uint64_t draft_revision_ = 0;
  bool is_saved_ = true;
  bool has_warned_ = false;
};

// Tells whether a text has changed.
std::string fingerprint(std::string_view text);

}  // namespace quarters::ui
