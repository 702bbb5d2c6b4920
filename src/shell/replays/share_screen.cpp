#include "shell/replays/share_screen.hpp"

#include "cabinet/panel_screen.hpp"
#include "runner/link.hpp"

namespace quarters::shell {
namespace {

class ShareScreen final : public PanelScreen {
 public:
  ShareScreen(App& app, std::string json, std::string name)
      : PanelScreen(app), app_(app), desk_(app.host().desk), json_(std::move(json)), name_(std::move(name)) {}

 private:
  std::string title() const override { return app_.texts()("share.title"); }

  ui::Widget way(const std::string& id, std::string_view detail, ui::Action action) {
    const auto attempt = [this, action = std::move(action)] { app_.attempt(action, "share.failed"); };
    return ui::column(
               {ui::label(app_.texts()(id), 18), ui::label(app_.texts()(detail), 13).color(ui::dim_ink)})
        .padding(16, 10)
        .painted(ui::paint_button)
        .on_press(id, attempt);
  }

  std::string address() const {
    const char* hosted_at = QUARTERS_ADDRESS;
    return *hosted_at == 0 ? desk_.address() : hosted_at;
  }

  std::string link() const { return link_to(minified_json(json_)); }

  void copy_link() {
    const std::string whole = address() + link();
    desk_.copy(whole);
    app_.notify(app_.texts()("share.copied", ui::grouped_digits(std::ssize(whole))));
  }

  ui::Widget body(gfx::Canvas& /*canvas*/) override {
    ui::Widget ways = ui::column(
        {way("share.link", address().empty() ? "share.link_to_paste" : "share.link_to_open",
             [this] { copy_link(); }),
         way("share.file", "share.file_detail", [this] { desk_.export_file(name_ + ".json", json_); })});
    if (desk_.can_export_page())
      ways.add(
          way("share.page", "share.page_detail", [this] { desk_.export_page(name_ + ".html", link()); }));
    return std::move(ways).gap(8);
  }

  App& app_;
  host::Desk& desk_;
  std::string json_;
  std::string name_;
};

}  // namespace

std::unique_ptr<Screen> share_screen(App& app, std::string json, std::string name) {
  return std::make_unique<ShareScreen>(app, std::move(json), std::move(name));
}

void share_run(App& app, const Run& run) {
  app.share(run.replay() + "\n", format("{}-{}", run.info().name, day_of(app.now())));
}

}  // namespace quarters::shell
