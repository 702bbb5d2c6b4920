#pragma once

#include "games/outpost/editor/figures.hpp"
#include "ui/texts.hpp"
#include "ui/widget.hpp"

namespace quarters::outpost::editor {

// The groups in which a kind's figures are shown.
enum class Section { look, cost, body, weapon, powers, work };
inline constexpr int section_count = 6;
Section section_of(const Figure& figure);

// Lays out figures as fields, switches and choices. A widget's id is "figure." and the figure's path.
struct FigureRows {
  const ui::Texts& texts;
  const Ruleset& rules;
  std::size_t columns;
  // The path of the choice whose options are on show, or nothing.
  std::string& unfolded;
  std::function<void(const Figure& figure, const std::string& typed)> set;

  // Those that differ from the `originals` stand out.
  ui::Widget list(const std::vector<Figure>& figures, const std::vector<Figure>& originals) const;

 private:
  std::string name_of_figure(const Figure& figure) const;
  std::string name_of_option(const Figure& figure, const std::string& option) const;
  ui::Widget control(const Figure& figure) const;
  ui::Widget options(const Figure& figure) const;
};

}  // namespace quarters::outpost::editor
