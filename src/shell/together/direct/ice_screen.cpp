#include "cabinet/panel_screen.hpp"
#include "core/text.hpp"
#include "shell/together/direct/ice_setting.hpp"
#include "shell/together/direct/parts.hpp"
#include "shell/together/direct/screens.hpp"

namespace quarters::shell {
namespace {

class IceScreen final : public PanelScreen {
 public:
  explicit IceScreen(App& app) : PanelScreen(app), app_(app), servers_(load_ice_servers(app.host().storage)) {
    surface().type_with(app.host().text_entry);
  }

 private:
  std::string title() const override { return texts()("direct.ice"); }

  void change(rooms::IceServers servers) {
    servers_ = std::move(servers);
    app_.expect_stored(save_ice_servers(app_.host().storage, servers_));
  }

  ui::Widget field(const std::string& id, std::string rooms::IceServers::*member, std::string shown) {
    const auto take = [this, member](const std::string& typed) {
      rooms::IceServers changed = servers_;
      // The build's password is for the build's servers alone.
      if (member == &rooms::IceServers::addresses && changed == built_in_ice_servers()) changed = {};
      changed.*member = trimmed(typed);
      change(std::move(changed));
    };
    const std::string name = texts()("direct.ice." + id);
    return ui::row({ui::label(name, 15).color(ui::dim_ink).width(84),
                    ui::text_field(id, std::move(shown), take).named(name).width(60).height(40).grow()})
        .gap(8);
  }

  ui::Widget body(gfx::Canvas& /*canvas*/) override {
    ui::Widget page = ui::column({small_print(texts()("direct.ice.about"), ui::ink),
                                  field("addresses", &rooms::IceServers::addresses, servers_.addresses),
                                  small_print(texts()("direct.ice.examples")),
                                  field("user", &rooms::IceServers::user, servers_.user),
                                  field("password", &rooms::IceServers::password, servers_.password),
                                  small_print(texts()("direct.ice.privacy"))})
                          .gap(8);
    if (const std::optional<std::string> bad = servers_.bad_address()) {
      page.add(small_print(texts()("direct.ice.bad", in_quotes(*bad), rooms::most_ice_servers), ui::alarm));
    } else if (servers_.lacks_password()) {
      page.add(small_print(texts()("direct.ice.lacks_password"), ui::gold));
    }
    if (const rooms::IceServers usual = built_in_ice_servers(); servers_ != usual) {
      page.add(ui::button("usual", texts()(usual.addresses.empty() ? "direct.ice.none" : "direct.ice.usual"),
                          [this, usual] { change(usual); })
                   .deliberate());
    }
    return page;
  }

  App& app_;
  rooms::IceServers servers_;
};

}  // namespace

std::unique_ptr<Screen> ice_screen(App& app) { return std::make_unique<IceScreen>(app); }

}  // namespace quarters::shell
