#pragma once

#include "games/blocks/position/fumen.hpp"
#include "ui/editing/workbench.hpp"

namespace quarters::blocks {

// The setup that a fumen's first page stands for, or nothing for any other file.
std::optional<std::string> imported_position(const host::File& file);

// The position being edited.
class PositionDraft final : public ui::Document {
 public:
  const Setup& setup() const { return now_.setup; }
  // A stroke paints here, and then it is committed or cancelled.
  std::vector<std::string>& board() { return now_.setup.board; }
  // Makes what has changed a step of the history.
  void commit();
  void cancel() { now_ = settled_; }
  void change(const std::function<void(Setup&)>& edit);

  // If the position has just come from that file, and it is a fumen, its other pages can be turned to.
  void keep_pages_of(const host::File& file);
  std::size_t pages() const { return pages_.size(); }
  std::size_t page() const { return now_.page; }
  // Throws an InputError if that page does not fit the well.
  void turn_to(std::size_t page);

  std::string text() const override;
  std::string title() const override { return now_.setup.name; }
  void load(std::string_view text, std::string_view source) override;
  std::string blank_text() const override;
  std::string title_in(std::string_view text, std::string_view source) const override;
  std::string setup_in(const host::File& file) const override;
  std::string_view endings() const override { return ".json,.txt,.fumen"; }

 private:
  struct Version {
    Setup setup;
    std::size_t page = 0;

    friend bool operator==(const Version&, const Version&) = default;
  };

  std::function<void()> way_to(const Version& version);

  Version now_;
  Version settled_;
  std::vector<FumenPage> pages_;
};

}  // namespace quarters::blocks
