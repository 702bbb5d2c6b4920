#include "shell/data/export.hpp"

#include <set>

#include "cabinet/panel_screen.hpp"
#include "host/headless.hpp"
#include "runner/backup.hpp"
#include "runner/library.hpp"
#include "runner/secret_files.hpp"

namespace quarters::shell {
namespace {

enum class Recipient { self, someone_else };

bool is_card_of_a_best(const std::string& name) {
  return name.ends_with(".card") && name.find("/best/") != std::string::npos;
}

// Its bests are marked, so that whoever imports it is not offered them for a board.
std::string gift_of(host::Storage& storage, const std::vector<std::string>& names) {
  host::MemoryStorage gift;
  for (const std::string& name : names) {
    if (std::optional<Card> card = is_card_of_a_best(name) ? card_at(storage, name) : std::nullopt) {
      card->imported = true;
      gift.write(name, to_json(*card, JsonLayout::rows));
    } else if (const std::optional<std::string> text = storage.read(name)) {
      gift.write(name, *text);
    }
  }
  return backup_of(gift, names);
}

void export_part(App& app, const BackupPlan& plan, std::size_t part, Recipient recipient) {
  const std::string of_parts = plan.parts.size() > 1 ? format("-{}-of-{}", part + 1, plan.parts.size()) : "";
  const auto write = recipient == Recipient::self ? backup_of : gift_of;
  app.host().desk.export_file(format("quarters-{}{}.json", day_of(app.now()), of_parts),
                              write(app.host().storage, plan.parts[part]));
}

template <class Test>
bool has_any(const BackupPlan& plan, Test test) {
  return std::any_of(plan.parts.begin(), plan.parts.end(), [&](const std::vector<std::string>& names) {
    return std::any_of(names.begin(), names.end(), test);
  });
}

void export_planned(App& app, BackupPlan plan, Recipient recipient);

class RecipientScreen final : public PanelScreen {
 public:
  RecipientScreen(App& app, BackupPlan plan) : PanelScreen(app), app_(app), plan_(std::move(plan)) {}

 private:
  std::string title() const override { return texts()("settings.export"); }

  void go_on(Recipient recipient) {
    for (std::vector<std::string>& names : plan_.parts) {
      if (recipient != Recipient::self) std::erase_if(names, holds_a_secret);
    }
    app_.pop();
    export_planned(app_, std::move(plan_), recipient);
  }

  ui::Widget body(gfx::Canvas& /*canvas*/) override {
    const bool has_secrets = has_any(plan_, holds_a_secret);
    const std::string own = texts()(has_secrets ? "export.with_keys" : "export.for_self");
    const std::string gift = texts()(has_secrets ? "export.without_keys" : "export.for_other");
    return ui::column(
               {ui::label(texts()(has_secrets ? "export.has_keys" : "export.has_bests"), 15),
                ui::bright_button("for_self", own, ui::gold, [this] { go_on(Recipient::self); }).deliberate(),
                ui::button("for_other", gift, [this] { go_on(Recipient::someone_else); }).deliberate()})
        .gap(10);
  }

  App& app_;
  BackupPlan plan_;
};

class PartsScreen final : public PanelScreen {
 public:
  PartsScreen(App& app, BackupPlan plan, Recipient recipient)
      : PanelScreen(app), app_(app), plan_(std::move(plan)), recipient_(recipient) {}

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
        export_part(app_, plan_, part, recipient_);
        asked_for_.insert(part);
      };
      const std::string words = texts()("export.part", part + 1, parts);
      list.add(ui::option_button(format("part.{}", part), words, !asked_for_.contains(part), ui::gold, save));
    }
    return list;
  }

  App& app_;
  BackupPlan plan_;
  Recipient recipient_;
  std::set<std::size_t> asked_for_;
};

void export_planned(App& app, BackupPlan plan, Recipient recipient) {
  if (plan.parts.size() == 1 && plan.left_out.empty()) return export_part(app, plan, 0, recipient);
  app.push(std::make_unique<PartsScreen>(app, std::move(plan), recipient));
}

}  // namespace

void export_everything(App& app) {
  BackupPlan plan = plan_backup(app.host().storage);
  if (!has_any(plan, holds_a_secret) && !has_any(plan, is_card_of_a_best))
    return export_planned(app, std::move(plan), Recipient::self);
  app.push(std::make_unique<RecipientScreen>(app, std::move(plan)));
}

}  // namespace quarters::shell
