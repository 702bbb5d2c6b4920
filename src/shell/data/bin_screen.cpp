#include "shell/data/bin_screen.hpp"

#include "boards/screens/access.hpp"
#include "boards/screens/wording.hpp"
#include "cabinet/age_text.hpp"
#include "cabinet/panel_screen.hpp"
#include "core/text.hpp"
#include "runner/bin.hpp"
#include "runner/library.hpp"
#include "runner/store_names.hpp"
#include "runner/stored.hpp"

namespace quarters::shell {
namespace {

class BinScreen final : public PanelScreen, public Revisitable {
 public:
  explicit BinScreen(App& app) : PanelScreen(app, 620), app_(app) {}

  void appear() override { lines_.reset(); }
  bool close_dialog() override { return std::exchange(is_asking_, false); }
  Place place() const override { return {.kind = Place::Kind::bin}; }

 private:
  struct Line {
    Bin::Entry entry;
    std::string title;
    std::string details;
  };

  static constexpr std::size_t page_size = 30;

  Bin bin() const { return {app_.host().storage, app_.now()}; }
  std::string title() const override { return texts()("bin.title"); }

  // What it is, and of which game.
  std::string kind_text(const Bin::Entry& entry) const {
    // The keys are in the order of `Stored`.
    constexpr std::array keys{"settings", "score",  "replay", "other", "level", "draft",
                              "theme",    "preset", "other",  "other", "key"};
    const bool is_save = entry.origin.find("/saved/") != std::string::npos;
    std::string kind = texts()(format(
        "bin.kind.{}", is_save ? "save" : keys.at(static_cast<std::size_t>(kind_of_stored(entry.origin)))));
    for (const std::string_view part : split_at(entry.origin, '/')) {
      const std::string game(part.substr(0, part.find('.')));
      if (app_.access().game_named(game) && part != entry.origin)
        return format("{} · {}", texts()(game + ".title"), kind);
    }
    return kind;
  }

  Line line_for(const Bin::Entry& entry) const {
    std::string title = entry.origin.substr(entry.origin.rfind('/') + 1);
    if (title.ends_with(".json")) title.resize(title.rfind('.'));
    if (const Stored kind = kind_of_stored(entry.origin); kind == Stored::level || kind == Stored::preset) {
      std::string name;
      peek_at(app_.host().storage.read(entry.name).value_or(""),
              [&](Fields& fields) { fields.optional("name", name, sized(0, 1000)); });
      if (!name.empty()) title = name;
    }
    if (const auto key =
            entry.origin.starts_with("keys/") ? app_.access().keys().read(entry.name) : std::nullopt)
      title = boards::shown_line(format("{} {}", key->name, boards::short_address(key->server)));
    if (const std::optional<Card> card = card_at(app_.host().storage, card_beside(entry.name)))
      title = card->title(static_cast<std::size_t>(texts().language()));
    std::string details =
        format("{} · {}", kind_text(entry), texts()(format("bin.{}", name_of(entry.cause))));
    if (entry.when > 0) details += " · " + age_text(texts(), entry.when, app_.now());
    return {entry, std::move(title), std::move(details)};
  }

  ui::Widget row_of(const Line& line, std::size_t index) {
    const auto restore = [this, line] {
      app_.notify(bin().restore(line.entry) ? texts()("bin.restored", line.title)
                                            : texts()("notice.not_stored"));
      app_.reload_settings();
      lines_.reset();
    };
    return ui::row({ui::column({ui::label(line.title, 16).one_line(),
                                ui::label(line.details, 12).color(ui::dim_ink)})
                        .width(1)
                        .grow(),
                    ui::button(format("restore.{}", index), texts()("bin.restore"), restore)
                        .text_size(14)
                        .padding(4, 0)
                        .width(90)
                        .named(format("{}: {}", texts()("bin.restore"), line.title))
                        .deliberate()})
        .gap(8);
  }

  ui::Widget emptying() {
    const auto ask = [this] { is_asking_ = !is_asking_; };
    if (!is_asking_) return ui::button("empty", texts()("bin.empty"), ask).text_size(14);
    const auto empty = [this] {
      for (const Line& line : *lines_) bin().erase(line.entry);
      lines_.reset();
    };
    return ui::column({ui::button("empty", texts()("bin.keep_all"), ask).text_size(14),
                       ui::bright_button("really_empty", texts()("bin.really_empty", lines_->size()),
                                         ui::alarm, empty)
                           .text_size(14)
                           .deliberate()})
        .gap(6);
  }

  ui::Widget body(gfx::Canvas& /*canvas*/) override {
    if (!lines_) {
      lines_.emplace();
      for (const Bin::Entry& entry : bin().entries()) lines_->push_back(line_for(entry));
      is_asking_ = false;
    }
    ui::Widget list = ui::column(
        {ui::label(texts()(lines_->empty() ? "bin.is_empty" : "bin.about"), 14).color(ui::dim_ink)});
    for (std::size_t index = 0; index < std::min(lines_->size(), shown_); ++index)
      list.add(row_of((*lines_)[index], index));
    if (shown_ < lines_->size())
      list.add(ui::button("more", texts()("menu.more"), [this] { shown_ += page_size; }).text_size(14));
    if (!lines_->empty()) list.add(emptying());
    return std::move(list).gap(10);
  }

  App& app_;
  std::optional<std::vector<Line>> lines_;
  std::size_t shown_ = page_size;
  bool is_asking_ = false;
};

}  // namespace

std::unique_ptr<Screen> bin_screen(App& app) { return std::make_unique<BinScreen>(app); }

}  // namespace quarters::shell
