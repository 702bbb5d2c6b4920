#include "games/blocks/editor/draft.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "games/blocks/position/position.hpp"
#include "games/blocks/sim/sim.hpp"

namespace quarters::blocks {

std::optional<std::string> imported_position(const host::File& file) {
  if (!is_fumen(file.bytes)) return std::nullopt;
  const std::vector<FumenPage> pages = read_fumen(file.bytes, file.name);
  Setup setup = blank_position();
  try {
    take_page(setup, pages, 0);
  } catch (const InputError& error) {
    throw error.inside(file.name);
  }
  return write_setup<Sim>(setup);
}

void PositionDraft::commit() {
  make_sound(now_.setup);
  if (now_ == settled_) return;
  // An edited position is no longer that day's challenge.
  now_.setup.daily.clear();
  history.record({way_to(settled_), way_to(now_)});
  settled_ = now_;
  on_change();
}

std::function<void()> PositionDraft::way_to(const Version& version) {
  return [this, version] {
    now_ = settled_ = version;
    on_change();
  };
}

void PositionDraft::change(const std::function<void(Setup&)>& edit) {
  cancel();
  edit(now_.setup);
  commit();
}

void PositionDraft::keep_pages_of(const host::File& file) try {
  if (!history.can_undo() && imported_position(file) == text()) pages_ = read_fumen(file.bytes, file.name);
} catch (const InputError&) {
  // Opening it has already said what is wrong.
}

void PositionDraft::turn_to(std::size_t page) {
  cancel();
  take_page(now_.setup, pages_, page);
  now_.page = page;
  commit();
}

std::string PositionDraft::text() const { return write_setup<Sim>(settled_.setup); }
std::string PositionDraft::blank_text() const { return write_setup<Sim>(blank_position()); }

std::string PositionDraft::title_in(std::string_view text, std::string_view source) const {
  return read_setup<Sim>(text, source).name;
}

std::string PositionDraft::setup_in(const host::File& file) const {
  if (upper_case(file.bytes) == upper_case(Sim::info.name)) return blank_text();
  return imported_position(file).value_or(file.bytes);
}

void PositionDraft::load(std::string_view text, std::string_view source) {
  now_ = settled_ = {read_setup<Sim>(text, source)};
  pages_.clear();
  history.clear();
}

}  // namespace quarters::blocks
