#include "shell/settings/keys_screen.hpp"

#include "cabinet/panel_screen.hpp"

namespace quarters::shell {
namespace {

class KeysScreen final : public PanelScreen, public Revisitable {
 public:
  KeysScreen(App& app, const Cabinet& game)
      : PanelScreen(app, 480), app_(app), texts_(app.texts()), game_(game), bindings_(game.bindings) {
    const auto is_free = [&](ui::Key key) { return binding_of(key) == nullptr; };
    if (game.instant_restart && is_free(ui::Key::r)) bindings_.push_back({"play.restart", ui::Key::r});
    if (is_free(ui::Key::p)) bindings_.push_back({"play.pause", ui::Key::p});
  }

  Place place() const override { return {.kind = Place::Kind::keys, .game = game_.name()}; }

  void input(const ui::Input& input) override {
    if (!waiting_) return PanelScreen::input(input);
    if (!input.is_press()) return;
    if (input.is_pointer() || input.key == ui::Key::escape || input.key == ui::Key::pad_start)
      return wait_for({});
    offer(input.key);
  }

 private:
  const KeyMap& keys() const { return app_.keys_of(game_.name()); }
  std::string name_of(ui::Key key) const { return key_name(key, texts_, texts_.language()); }

  const Binding* binding_of(ui::Key meaning) const {
    const auto found = std::find_if(bindings_.begin(), bindings_.end(),
                                    [&](const Binding& binding) { return binding.key == meaning; });
    return found == bindings_.end() ? nullptr : &*found;
  }

  void wait_for(std::optional<ui::Key> meaning) {
    waiting_ = meaning;
    clashing_ = ui::Key::none;
    warning_.clear();
  }

  void offer(ui::Key pressed) {
    const ui::Key meaning = waiting_.value_or(pressed);
    const Binding* other = binding_of(keys().meaning_of(pressed));
    if (name_of(pressed).empty() || is_on_pad(pressed) != is_on_pad(meaning)) {
      warn(texts_(is_on_pad(meaning) ? "keys.not_that_button" : "keys.not_that_key"));
    } else if (other && other->key != meaning && std::exchange(clashing_, pressed) != pressed) {
      warn(texts_("keys.clash", name_of(pressed), texts_(other->action)));
    } else {
      app_.change_settings([&](Settings& settings) { settings.keys[game_.name()].bind(meaning, pressed); });
      wait_for({});
    }
  }

  void warn(std::string warning) {
    warning_ = std::move(warning);
    app_.sounds().play(ui::refusal_sound);
  }

  std::string title() const override { return texts_("keys.title", texts_(game_.name() + ".title")); }

  ui::Widget key_button(const Binding& binding) {
    const bool waits = waiting_ == binding.key;
    const std::string name = name_of(keys().key_for(binding.key));
    const std::string id = format("key.{}", static_cast<int>(binding.key));
    const auto choose = [this, key = binding.key] { wait_for(key); };
    ui::Widget button =
        waits ? ui::bright_button(id, "?", game_.color, choose) : ui::button(id, name, choose);
    return std::move(button).text_size(14).padding(3, 0).width(76).named(texts_(binding.action) + ": " +
                                                                         name);
  }

  // An action with all its keys, and under them what the player should do next.
  ui::Widget action_row(std::string_view action) {
    ui::Widget row = ui::row({ui::label(texts_(action), 15).width(100).grow()}).gap(6);
    bool waits = false;
    for (const Binding& binding : bindings_) {
      if (binding.action != action) continue;
      row.add(key_button(binding));
      waits = waits || waiting_ == binding.key;
    }
    if (!waits) return row;
    const ui::Widget advice = warning_.empty() ? ui::label(texts_("keys.press"), 14).color(ui::gold)
                                               : ui::label(warning_, 14).color(ui::alarm);
    return ui::column({std::move(row), advice}).gap(4);
  }

  ui::Widget body(gfx::Canvas& /*canvas*/) override {
    ui::Widget list = ui::column().gap(6);
    std::vector<std::string_view> listed;
    for (const Binding& binding : bindings_) {
      if (std::find(listed.begin(), listed.end(), binding.action) != listed.end()) continue;
      listed.push_back(binding.action);
      list.add(action_row(binding.action));
    }
    list.add(ui::button("reset", texts_("keys.reset"), [this] {
      app_.change_settings([&](Settings& settings) { settings.keys[game_.name()] = {}; });
    }));
    return list;
  }

  App& app_;
  const ui::Texts& texts_;
  const Cabinet& game_;
  std::vector<Binding> bindings_;
  // The meaning whose new key is awaited.
  std::optional<ui::Key> waiting_;
  // A key that another action has. A second press swaps the two.
  ui::Key clashing_ = ui::Key::none;
  std::string warning_;
};

}  // namespace

std::unique_ptr<Screen> keys_screen(App& app, const Cabinet& game) {
  return std::make_unique<KeysScreen>(app, game);
}

}  // namespace quarters::shell
