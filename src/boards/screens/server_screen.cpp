#include "boards/screens/screens.hpp"
#include "boards/screens/sent_screen.hpp"
#include "boards/screens/server_panel.hpp"
#include "core/text.hpp"

namespace quarters::boards {
namespace {

class ServerScreen final : public ServerPanel {
 public:
  explicit ServerScreen(Access& access) : ServerPanel(access, 480) {}

 private:
  std::string title() const override { return texts()("boards.server"); }
  void load(bool /*is_other_server*/) override {}
  bool needs_a_server() const override { return false; }

  ui::Widget name_field(const ServerKey& key) {
    return labelled_field("name", texts()("boards.name"), key.name, [this, key](const std::string& typed) {
      access().keys().confirm({key.server, key.secret, plain_line(typed, longest_name)}, services().now());
    });
  }

  ui::Widget contents() override {
    ui::Widget page = ui::column(
        {server().empty() ? about_servers(texts()) : remark(texts()("server.about")), address_field()});
    const std::vector<ServerKey> keys = access().keys().all();
    if (const auto key = access().keys().find(server()); key && !key->name.empty()) {
      page.add(name_field(*key));
      page.add(remark(texts()("server.about_name")));
    }
    // A server that is no longer the chosen one still has what it was sent.
    for (std::size_t index = 0; index < keys.size(); ++index) {
      const std::string& address = keys[index].server;
      const auto open = [this, address] { services().push(sent_screen(access(), address)); };
      page.add(ui::button(format("sent.{}", index), texts()("sent.to", short_address(address)), open)
                   .text_size(14));
    }
    if (!keys.empty() || !server().empty())
      page.add(remark(texts()(keys.empty() ? "server.nothing_sent" : "server.about_keys")));
    return std::move(page).gap(10);
  }
};

}  // namespace

std::unique_ptr<Screen> server_screen(Access& access) { return std::make_unique<ServerScreen>(access); }

}  // namespace quarters::boards
