#pragma once

#include <functional>

#include "host/host.hpp"
#include "ui/editing/history.hpp"

namespace quarters::ui {

// What an editor works on: a setup of its game, or several pages that are each one.
class Document {
 public:
  virtual ~Document() = default;

  // The whole document, as it is stored. With one page, that is the setup file.
  virtual std::string text() const = 0;
  virtual std::string title() const = 0;
  // Changes the title, as a step of the history.
  virtual void rename(const std::string& title) = 0;
  // Takes the place of what is open, with a new history. It may be unplayable, as work in progress is.
  // Throws an InputError, and changes nothing, if it cannot be read.
  virtual void load(std::string_view text, std::string_view source) = 0;
  virtual std::string blank_text() const = 0;
  // Throws an InputError if it cannot be read.
  virtual std::string title_in(std::string_view text, std::string_view source) const = 0;
  // The text that a file of another format stands for, or nothing for a setup, a replay or a link.
  virtual std::optional<std::string> imported(const host::File& /*file*/) const { return std::nullopt; }
  // The text for a sound setup, where starting a run would settle something that the file leaves open.
  virtual std::optional<std::string> as_written(std::string_view /*setup*/) const { return std::nullopt; }
  // The endings of the files that the editor opens, parted by commas.
  virtual std::string_view endings() const { return ".json"; }

  virtual std::size_t pages() const { return 1; }
  virtual std::size_t page() const { return 0; }
  // Straight after `load`. Throws an InputError if that page cannot be shown.
  virtual void start_on(std::size_t /*page*/) {}
  // The setup file of the page that is open.
  virtual std::string page_text() const { return text(); }

  // What a choice in the editor leaves out of `text` for now, so that a draft can keep it too.
  virtual std::string hidden() const { return ""; }
  // Straight after `start_on`. Throws an InputError if it cannot be read.
  virtual void take_hidden(std::string_view /*text*/) {}

  // A document with something half made takes that back first.
  virtual bool can_undo() const { return history.can_undo(); }
  virtual bool can_redo() const { return history.can_redo(); }
  virtual void undo() { history.undo(); }
  virtual void redo() { history.redo(); }

  History history;
  // A document must call this after each step that it records, undoes or redoes.
  std::function<void()> on_change = [] {};
};

}  // namespace quarters::ui
