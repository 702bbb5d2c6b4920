#include "shell/replays/share_screen.hpp"

#include "boards/screens/screens.hpp"
#include "boards/screens/wording.hpp"
#include "cabinet/panel_screen.hpp"
#include "core/error.hpp"
#include "runner/address.hpp"
#include "runner/link.hpp"

namespace quarters::shell {
namespace {

// Many chat programs cut a longer message, and few take one of more than the second.
constexpr std::size_t short_link = 2'000;
constexpr std::size_t longest_link = 65'000;

// Empty if it is too large for one.
std::string link_if_possible(std::string_view json) try {
  return link_to_file(json);
} catch (const InputError&) {
  return "";
}

class ShareScreen final : public PanelScreen {
 public:
  ShareScreen(App& app, std::string json, std::string name)
      : PanelScreen(app),
        app_(app),
        desk_(app.host().desk),
        json_(with_newest_version(starters(), std::move(json))),
        name_(std::move(name)),
        link_(link_if_possible(json_)),
        can_publish_(app.has_server() && boards::can_publish(json_)) {}

  void appear() override { server_ = boards::short_address(app_.access().server()); }

 private:
  std::string title() const override { return texts()("share.title"); }

  ui::Widget way(const std::string& id, std::string_view title, std::string detail, ui::Action action) {
    const auto attempt = [this, action = std::move(action)] { app_.attempt(action, "share.failed"); };
    return ui::column({ui::label(texts()(title), 18), ui::label(std::move(detail), 13).color(ui::dim_ink)})
        .padding(16, 10)
        .painted(ui::paint_button)
        .on_press(id, attempt);
  }

  std::string address() const {
    const char* hosted_at = QUARTERS_ADDRESS;
    return *hosted_at == 0 ? public_address(desk_.address()) : hosted_at;
  }

  ui::Widget link_way() {
    const std::string whole = address() + link_;
    const std::string length = ui::grouped_digits(std::ssize(whole));
    if (link_.empty() || whole.size() > longest_link) {
      return ui::label(link_.empty() ? texts()("share.no_link") : texts()("share.too_long", length), 13)
          .color(ui::dim_ink)
          .padding(16, 6);
    }
    const bool is_code = address().empty();
    std::string detail = texts()(is_code ? "share.link_to_paste" : "share.link_to_open");
    if (is_code && !desk_.address().empty()) detail = texts()("share.not_public") + "\n" + detail;
    if (whole.size() > short_link) detail += "\n" + texts()("share.long", length);
    const auto copy = [this, whole, length] {
      desk_.copy(whole);
      app_.notify(texts()("share.copied", length));
    };
    return way("share.link", is_code ? "share.code" : "share.link", std::move(detail), copy);
  }

  // An upload never has the first focus unless nothing else would fit in a message.
  void add_server_ways(std::vector<ui::Widget>& ways) {
    boards::Access& access = app_.access();
    const bool is_long = link_.empty() || link_.size() > short_link;
    if (server_.empty()) {
      if (is_long) ways.push_back(boards::remark(texts()("share.needs_server")).padding(16, 6));
      return;
    }
    ways.insert(is_long ? ways.begin() : ways.begin() + 1,
                way("share.short", "share.short", texts()("share.short_detail", server_),
                    [this, &access] { app_.push(boards::short_link_screen(access, json_)); }));
    if (!can_publish_) return;
    ways.push_back(way("share.publish", "share.publish", texts()("share.publish_detail", server_),
                       [this, &access] { app_.push(boards::publish_screen(access, json_)); }));
  }

  ui::Widget body(gfx::Canvas& /*canvas*/) override {
    std::vector ways{way("share.file", "share.file", texts()("share.file_detail"),
                         [this] { desk_.export_file(name_ + ".json", json_); })};
    if (desk_.can_export_page() && !link_.empty()) {
      ways.insert(ways.begin(), way("share.page", "share.page", texts()("share.page_detail"),
                                    [this] { desk_.export_page(name_ + ".html", link_); }));
    }
    // What is surest to work comes first.
    const bool is_best =
        !link_.empty() && link_.size() <= short_link && (!address().empty() || ways.size() == 1);
    ways.insert(is_best ? ways.begin() : ways.end(), link_way());
    add_server_ways(ways);
    return ui::column(std::move(ways)).gap(8);
  }

  App& app_;
  host::Desk& desk_;
  std::string json_;
  std::string name_;
  std::string link_;
  bool can_publish_;
  std::string server_;
};

}  // namespace

std::unique_ptr<Screen> share_screen(App& app, std::string json, std::string name) {
  return std::make_unique<ShareScreen>(app, std::move(json), std::move(name));
}

}  // namespace quarters::shell
