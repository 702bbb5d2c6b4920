#pragma once

#include "games/blocks/position/book.hpp"
#include "ui/editing/document.hpp"

namespace quarters::blocks {

// The setup that the first page of a fumen or a book stands for, or nothing for any other file.
std::optional<std::string> imported_position(const host::File& file);

// The position being edited, which may be one page of a fumen.
class PositionDraft final : public ui::Document {
 public:
  const Setup& setup() const { return now_.setup; }
  // A stroke paints here, and then it is committed or cancelled.
  std::vector<std::string>& board() { return now_.setup.board; }
  // Makes what has changed a step of the history.
  void commit();
  void cancel() { now_ = settled_; }
  // The edit also sees what the rules or the mode now leave out.
  void change(const std::function<void(Setup&)>& edit);

  std::size_t pages() const override { return book_ ? book_->size() : 1; }
  std::size_t page() const override { return now_.page; }
  // Throws an InputError if that page does not fit the well.
  void turn_to(std::size_t page);
  void start_on(std::size_t page) override;
  std::string page_text() const override;
  std::string hidden() const override;
  void take_hidden(std::string_view text) override;

  std::string text() const override { return book_ ? book_->text() : page_text(); }
  std::string title() const override { return book_ ? book_->name() : now_.setup.name; }
  void rename(const std::string& title) override;
  void load(std::string_view text, std::string_view source) override;
  std::string blank_text() const override;
  std::string title_in(std::string_view text, std::string_view source) const override;
  std::optional<std::string> imported(const host::File& file) const override;
  std::string_view endings() const override { return ".json,.txt,.fumen"; }

 private:
  struct Version {
    Version() = default;
    Version(Setup all, std::size_t index);

    // All that was asked for, such as a hold under classic rules, so that it is back when they are off.
    Setup wanted;
    // The setup holds as much of the position as a setup can.
    Setup setup;
    std::size_t page = 0;

    friend bool operator==(const Version&, const Version&) = default;
  };

  void settle_on(const Version& version);

  Version now_;
  Version settled_;
  std::optional<Book> book_;
};

}  // namespace quarters::blocks
