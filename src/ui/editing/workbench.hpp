#pragma once

#include <functional>

#include "host/host.hpp"
#include "runner/open.hpp"
#include "ui/editing/history.hpp"
#include "ui/texts.hpp"

namespace quarters::ui {

// A name that is safe in any file system and shell.
std::string file_stem(const std::string& title);

// What an editor works on: a setup of its game.
class Document {
 public:
  virtual ~Document() = default;

  // The setup file.
  virtual std::string text() const = 0;
  virtual std::string title() const = 0;
  // Takes the place of what is open, with a new history. It may be unplayable, as work in progress is.
  // Throws an InputError, and changes nothing, if it cannot be read.
  virtual void load(std::string_view text, std::string_view source) = 0;
  virtual std::string blank_text() const = 0;
  // Throws an InputError if it cannot be read.
  virtual std::string title_in(std::string_view text, std::string_view source) const = 0;
  // Where a game can import other formats, the setup that such a file stands for.
  virtual std::string setup_in(const host::File& file) const { return file.bytes; }
  // Of the files that it opens, parted by commas.
  virtual std::string_view endings() const { return ".json"; }

  History history;
  // It must call this after each step that it records, undoes or redoes.
  std::function<void()> on_change = [] {};
};

// Opening and saving for any editor. Unsaved work is stored after every change and never thrown away:
// it comes back when the editor is next opened, and moves to the shelf when something else is opened.
class Workbench {
 public:
  struct Shelved {
    std::string name;
    std::string title;
  };

  Workbench(const host::Host& host, const Texts& texts, const Starter& game, Document& document,
            std::function<void(std::string)> notify);

  // With the file if there is one, or else with what was unsaved.
  void begin(const host::File* file);
  bool is_saved() const { return is_saved_; }

  // Each of these puts an error on screen and leaves the document as it was.
  void open(const host::File& file);
  void open_shelved(const std::string& name);
  void open_blank();
  // To the file that it came from, or else to the shelf.
  void save();

  // For a file that holds the document, without its ending.
  std::string file_name() const;
  // The file, if the game can play it. Throws an InputError that says why not.
  std::string playable_text() const;

  // The user's own setups.
  std::vector<Shelved> shelf() const;
  void remove_shelved(const std::string& name);

 private:
  // Where the document is saved: at most one of the first two.
  struct Home {
    std::string shelf_name;
    std::string path;
    // Of the text that was last opened or saved.
    std::string hash;
    // Of the file on the shelf, which another copy of the program may since have saved over.
    std::string shelf_hash;
  };

  void attempt(const std::function<void()>& work);
  void replace(std::string_view text, std::string_view source, Home home);
  void keep_draft();
  bool restore_draft();
  // Moves a draft that another copy of the program has stored out of the way. Tells whether the way is clear.
  bool shelve_foreign_draft();
  bool is_ours_on_the_shelf() const;
  static Members draft_record(Home& home, std::string& text);
  void shelve(const std::string& name, const std::string& text);
  std::string free_shelf_name(const std::string& title) const;
  std::string folder() const;
  std::string draft_name() const;

  host::Host host_;
  const Texts& texts_;
  Starter game_;
  Document& document_;
  std::function<void(std::string)> notify_;
  Home home_;
  // Of the stored draft, as this copy last left it.
  std::uint64_t draft_revision_ = 0;
  bool is_saved_ = true;
  bool has_warned_ = false;
};

}  // namespace quarters::ui
