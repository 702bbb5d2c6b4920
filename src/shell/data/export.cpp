#include "shell/data/export.hpp"

#include <set>

#include "cabinet/panel_screen.hpp"
#include "runner/backup.hpp"

namespace quarters::shell {
namespace {

void export_part(App& app, const BackupPlan& plan, std::size_t part) {
  const std::string of_parts = plan.parts.size() > 1 ? format("-{}-of-{}", part + 1, plan.parts.size()) : "";
  app.host().desk.export_file(format("quarters-{}{}.json", day_of(app.now()), of_parts),
                              backup_of(app.host().storage, plan.parts[part]));
}

bool is_key(const std::string& name) {
  return name.starts_with("keys/") || name.find("/keys/") != std::string::npos;
}

bool has_keys(const BackupPlan& plan) {
  return std::any_of(plan.parts.begin(), plan.parts.end(), [](const std::vector<std::string>& names) {
    return std::any_of(names.begin(), names.end(), is_key);
  });
}

void export_planned(App& app, BackupPlan plan);

class KeysWarningScreen final : public PanelScreen {
 public:
  KeysWarningScreen(App& app, BackupPlan plan) : PanelScreen(app), app_(app), plan_(std::move(plan)) {}

 private:
  std::string title() const override { return texts()("settings.export"); }

  void go_on(bool takes_keys) {
    for (std::vector<std::string>& names : plan_.parts) {
      if (!takes_keys) std::erase_if(names, is_key);
    }
    app_.pop();
    export_planned(app_, std::move(plan_));
  }

  ui::Widget body(gfx::Canvas& /*canvas*/) override {
    return ui::column(
               {ui::label(texts()("export.has_keys"), 15),
                ui::bright_button("with_keys", texts()("export.with_keys"), ui::gold, [this] { go_on(true); })
                    .deliberate(),
                ui::button("without_keys", texts()("export.without_keys"), [this] { go_on(false); })
                    .deliberate()})
        .gap(10);
  }

  App& app_;
  BackupPlan plan_;
};

class PartsScreen final : public PanelScreen {
 public:
  PartsScreen(App& app, BackupPlan plan) : PanelScreen(app), app_(app), plan_(std::move(plan)) {}

 private:
  std::string title() const override { return texts()("settings.export"); }

  ui::Widget body(gfx::Canvas& /*canvas*/) override {
    ui::Widget list = ui::column().gap(8);
    const std::size_t parts = plan_.parts.size();
    if (parts > 1) list.add(ui::label(texts()("export.in_parts", parts), 14).color(ui::dim_ink));
    for (const std::string& name : plan_.left_out)
      list.add(ui::label(texts()("export.left_out", name), 14).color(ui::alarm));
    for (std::size_t part = 0; part < parts; ++part) {
      const auto save = [this, part] {
        export_part(app_, plan_, part);
        asked_for_.insert(part);
      };
      const std::string words = texts()("export.part", part + 1, parts);
      list.add(ui::option_button(format("part.{}", part), words, !asked_for_.contains(part), ui::gold, save));
    }
    return list;
  }

  App& app_;
  BackupPlan plan_;
  std::set<std::size_t> asked_for_;
};

void export_planned(App& app, BackupPlan plan) {
  if (plan.parts.size() == 1 && plan.left_out.empty()) return export_part(app, plan, 0);
  app.push(std::make_unique<PartsScreen>(app, std::move(plan)));
}

}  // namespace

void export_everything(App& app) {
  BackupPlan plan = plan_backup(app.host().storage);
  if (!has_keys(plan)) return export_planned(app, std::move(plan));
  app.push(std::make_unique<KeysWarningScreen>(app, std::move(plan)));
}

}  // namespace quarters::shell
