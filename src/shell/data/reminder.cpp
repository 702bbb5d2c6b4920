#include "shell/data/reminder.hpp"

#include "core/setup_file.hpp"
#include "runner/store_names.hpp"
#include "runner/stored.hpp"
#include "shell/data/export.hpp"

namespace quarters::shell {
namespace {

constexpr std::int64_t rest_seconds = std::int64_t{7} * 24 * 60 * 60;

Members reminder_record(std::int64_t& answered_at) {
  return [&answered_at](Fields& fields) {
    int version = 1;
    describe_version(fields, "version", version, 1);
    fields.required("answered_at", answered_at, between(0, 1e11));
  };
}

bool is_worth_keeping(const std::string& name) {
  const Stored kind = kind_of_stored(name);
  return kind == Stored::score || kind == Stored::level || kind == Stored::draft || kind == Stored::theme ||
         kind == Stored::preset || kind == Stored::key ||
         (kind == Stored::replay && name.find("/saved/") != std::string::npos);
}

}  // namespace

void Reminder::look_at_store() {
  host::Storage& storage = app_.host().storage;
  if (!has_something_to_lose_) {
    const std::vector<std::string> names = storage.list("");
    has_something_to_lose_ = std::any_of(names.begin(), names.end(), is_worth_keeping);
  }
  load_stored(storage, reminder_file, reminder_record(answered_at_));
}

bool Reminder::is_due() const {
  return has_something_to_lose_ && !app_.host().storage.make_lasting() &&
         std::abs(app_.now() - answered_at_) > rest_seconds;
}

void Reminder::rest() {
  answered_at_ = app_.now();
  // Where even this cannot be stored, the next visit should tell it again.
  save_stored(app_.host().storage, reminder_file, reminder_record(answered_at_));
}

ui::Widget Reminder::banner() {
  const auto answer = [&](const std::string& key, ui::Action action) {
    return ui::column({ui::spacer(),
                       ui::button(key, app_.texts()(key), std::move(action)).text_size(13).padding(4, 0),
                       ui::spacer()})
        .width(64);
  };
  const auto save = [this] {
    rest();
    export_everything(app_);
  };
  const auto paint = [](gfx::Canvas& canvas, const Rect& area, ui::Attention) {
    canvas.round_rect(area, 14, ui::slate);
    canvas.round_frame(area.grown(-0.5), 14, {1, ui::gold.faded(0.7)});
  };
  return ui::row({ui::label(app_.texts()("reminder.may_be_cleared"), 13).padding(6, 0).width(1).grow(),
                  answer("reminder.export", save), answer("reminder.later", [this] { rest(); })})
      .gap(6)
      .padding(6, 4)
      .painted(paint);
}

}  // namespace quarters::shell
