#include "boards/screens/board.hpp"
#include "boards/screens/screens.hpp"
#include "boards/screens/sending_panel.hpp"
#include "core/error_rows.hpp"

namespace quarters::boards {
namespace {

class ShortLinkScreen final : public SendingPanel {
 public:
  ShortLinkScreen(Access& access, std::string json)
      : SendingPanel(access, Signed::no), json_(std::move(json)) {}

 private:
  std::string title() const override { return texts()("send.link"); }

  void arrive(bool is_first) override {
    if (is_first && !is_first_time()) try_to_send();
  }

  void send() override {
    ask(share(json_), [this](const Kept& kept) {
      if (!is_id(kept.id)) throw InputError(errors::server_strange(200));
      confirm_name();
      id_ = kept.id;
      surface().set_focus("copy");
    });
  }

  // A browser lets a page copy only just after a press, so it cannot be done when the answer comes.
  ui::Widget contents() override {
    const std::string host = short_address(server());
    if (id_.empty()) return form(ui::label(texts()("send.about_link", host), 14), "send.upload", ui::gold);
    return ui::column(
               {ui::label(ShortLink{server(), id_}.text(), 15).color(ui::gold).centred().height(44),
                ui::bright_button("copy", texts()("boards.copy"), ui::gold, [this] { copy_link(id_); }),
                remark(texts()("send.link_made", host))})
        .gap(10);
  }

  std::string json_;
  std::string id_;
};

class FetchingScreen final : public ServerPanel {
 public:
  FetchingScreen(Access& access, const ShortLink& link, std::function<void(const std::string&)> open)
      : ServerPanel(access, 440, server_address(link.address).value_or(link.address)),
        id_(link.id),
        open_(std::move(open)) {}

 private:
  std::string title() const override { return texts()("send.link"); }
  ui::Widget contents() override { return progress("").height(70); }

  void load(bool /*is_other_server*/) override {
    ask(fetch(id_), [this](const Linked& linked) { open_(checked_link(linked.text)); });
  }

  std::string id_;
  std::function<void(const std::string&)> open_;
};

}  // namespace

std::unique_ptr<Screen> short_link_screen(Access& access, std::string json) {
  return std::make_unique<ShortLinkScreen>(access, std::move(json));
}

std::unique_ptr<Screen> fetching_screen(Access& access, const ShortLink& link,
                                        std::function<void(const std::string& text)> open) {
  return std::make_unique<FetchingScreen>(access, link, std::move(open));
}

}  // namespace quarters::boards
