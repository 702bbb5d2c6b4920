#include <set>

#include "boards/screens/screens.hpp"
#include "boards/screens/wording.hpp"
#include "cabinet/panel_screen.hpp"
#include "runner/bin.hpp"

namespace quarters::boards {
namespace {

struct OfferedKey {
  Bin::Entry entry;
  ServerKey key;
};

// One key at a time. Leaving is a no to all the rest.
class ImportedKeysScreen final : public PanelScreen {
 public:
  ImportedKeysScreen(Access& access, std::vector<OfferedKey> offers)
      : PanelScreen(access.services(), 480), access_(access), offers_(std::move(offers)) {}

 private:
  std::string title() const override { return texts()("import.title"); }

  std::string name_on(const ServerKey& key) const {
    return key.name.empty() ? texts()("import.no_name") : texts()("import.named", shown_line(key.name));
  }

  void answer(bool uses_it) {
    if (uses_it) {
      const bool is_used = Bin(services().host().storage, services().now()).restore(offers_[index_].entry);
      services().notify(texts()(is_used ? "import.used" : "notice.not_stored"));
    }
    index_ + 1 == offers_.size() ? services().pop() : void(++index_);
    surface().set_focus("leave_key");
  }

  ui::Widget body(gfx::Canvas& /*canvas*/) override {
    const ServerKey& key = offers_[index_].key;
    const std::optional<ServerKey> own = access_.keys().find(key.server);
    ui::Widget page =
        ui::column({ui::label(texts()("import.found", short_address(key.server), name_on(key)), 15),
                    remark(texts()("import.only_own"))});
    if (own) page.add(remark(texts()("import.replaces", name_on(*own))).color(ui::gold));
    page.add(
        ui::row({small(ui::button("leave_key", texts()(own ? "import.keep_own" : "import.not_mine"),
                                  [this] { answer(false); }))
                     .deliberate(),
                 small(ui::button("use_key", texts()("import.use"), [this] { answer(true); })).deliberate()})
            .gap(8));
    return std::move(page).gap(12);
  }

  Access& access_;
  std::vector<OfferedKey> offers_;
  std::size_t index_ = 0;
};

}  // namespace

std::unique_ptr<Screen> imported_keys_screen(Access& access, const std::vector<std::string>& texts) {
  host::Storage& storage = access.services().host().storage;
  std::vector<OfferedKey> offers;
  std::set<std::string> unseen(texts.begin(), texts.end());
  for (const Bin::Entry& entry : Bin(storage, access.services().now()).entries()) {
    const std::optional<ServerKey> key =
        entry.origin.starts_with("keys/") ? access.keys().read(entry.name) : std::nullopt;
    const bool is_sound =
        key && server_address(key->server) == key->server && ServerKeys::file_of(key->server) == entry.origin;
    if (is_sound && unseen.erase(storage.read(entry.name).value_or("")) > 0) offers.push_back({entry, *key});
  }
  return offers.empty() ? nullptr : std::make_unique<ImportedKeysScreen>(access, std::move(offers));
}

}  // namespace quarters::boards
