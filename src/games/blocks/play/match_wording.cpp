#include "games/blocks/play/match_wording.hpp"

#include "games/blocks/play/rates.hpp"
#include "games/blocks/sim/match.hpp"

namespace quarters::blocks {

bool MatchWording::is_own(int seat) const {
  return !run_.is_computer(seat) && std::find(own_seats_.begin(), own_seats_.end(), seat) != own_seats_.end();
}

std::string MatchWording::aim(int seat) const {
  const std::optional<Fight>& fight = sim_.player(seat).fight;
  return texts_(format("blocks.aim.{}", name_of(fight ? fight->aim : Aim::even)));
}

std::string MatchWording::heat() const {
  const Heat heat = heat_of(sim_);
  return heat == Heat::calm ? ""
                            : texts_(heat == Heat::growing ? "blocks.attacks_grow" : "blocks.sudden_death");
}

std::string MatchWording::cause_of_loss(int seat) const {
  if (const std::optional<Forfeit>& why = sim_.player(seat).forfeit)
    return texts_(format("blocks.forfeit.{}", name_of(*why)), name(seat));
  const std::optional<int> rival = knocked_out_by(sim_, seat);
  if (!rival || !is_crowd(run_.setup())) return "";
  return is_you(*rival) ? texts_("blocks.out_by_you") : texts_("blocks.out_by", name(*rival));
}

Callout MatchWording::notice(int seat) const {
  const int place = standing_in(sim_, seat).place;
  if (!run_.setup().is_match() || run_.over() || place == 0) return {};
  const int count = count_to_next_round(sim_);
  const std::optional<int> winner = round_winner(sim_);
  const bool is_duel = !is_crowd(run_.setup());
  Callout words{winner == seat ? texts_("blocks.round.won")
                : !is_duel     ? texts_("blocks.place_is", place)
                               : texts_(winner ? "blocks.round.lost" : "blocks.draw")};
  if (std::string cause = cause_of_loss(seat); !cause.empty()) words.details.push_back(std::move(cause));
  if (count == 0) return words;
  if (is_duel) {
    words.details.push_back(
        format("{} – {}", standing_in(sim_, seat).wins, standing_in(sim_, 1 - seat).wins));
  } else if (winner != seat) {
    words.details.push_back(winner ? texts_("blocks.round.to", name(*winner)) : texts_("blocks.draw"));
  }
  if (const Player& player = sim_.player(seat); player.fight && !player.forfeit)
    words.details.push_back(texts_("blocks.round.next", player.fight->round + 1, count));
  return words;
}

std::string MatchWording::title() const {
  if (const std::optional<int> winner = match_winner(sim_))
    return is_you(*winner) ? texts_("play.won") : texts_("blocks.wins", name(*winner));
  return texts_(sim_.result().over ? "blocks.draw" : "blocks.knocked_out");
}

// A duel of one round leaves the score in its place.
std::string MatchWording::verdict() const {
  if (!is_crowd(run_.setup())) {
    const int first = is_between_friends(own_seats_) || run_.people() == 0 ? match_winner(sim_).value_or(0)
                                                                           : own_seats_.front();
    // The loser's points must not stand under the winner's name.
    if (run_.setup().rounds == 1) return match_winner(sim_).value_or(first) == first ? "" : "0 – 1";
    return format("{} – {}", standing_in(sim_, first).wins, standing_in(sim_, 1 - first).wins);
  }
  std::optional<int> best;
  for (const int seat : own_seats_) {
    const std::optional<int> place = final_place(sim_, seat);
    if (is_own(seat) && place) best = std::min(*place, best.value_or(*place));
  }
  return best ? texts_("blocks.place_is", *best) : ui::clock_text(run_.tick() / ticks_per_second);
}

Leaderboard MatchWording::leaderboard() const {
  const bool has_rounds = run_.setup().rounds > 1;
  const bool has_knockouts = is_crowd(run_.setup());
  const auto without_idle_columns = [&](std::vector<std::string> cells) {
    if (!has_knockouts) cells.erase(cells.begin() + 3);
    if (!has_rounds) cells.erase(cells.begin() + 2);
    return cells;
  };
  Leaderboard board{without_idle_columns({"#", texts_("blocks.table.name"), texts_("blocks.table.wins"),
                                          texts_("blocks.table.knockouts"), texts_("blocks.apm"),
                                          texts_("blocks.table.pace"), texts_("blocks.table.sent"),
                                          texts_("blocks.lines")})};
  const std::optional<Match>& match = sim_.state().match;
  const int first = match_winner(sim_).value_or(0);
  for (const int seat : match ? ranking_of(*match) : std::vector{first, 1 - first}) {
    const Player& player = sim_.player(seat);
    const Standing standing = standing_in(sim_, seat);
    const std::optional<int> place = final_place(sim_, seat);
    board.rows.push_back(
        {without_idle_columns({place ? std::to_string(*place) : "–", name(seat),
                               std::to_string(standing.wins), std::to_string(standing.knockouts),
                               attack_a_minute(player, run_.tick()), pieces_a_second(player, run_.tick()),
                               std::to_string(player.counts.sent), std::to_string(player.lines)}),
         is_own(seat)});
  }
  return board;
}

void MatchWording::conclude(Epilogue& epilogue) const {
  constexpr std::size_t most_remarks = 3;
  epilogue.title = title();
  epilogue.verdict = verdict();
  epilogue.leaderboard = leaderboard();
  for (int seat = 0; seat < sim_.players() && epilogue.remarks.size() < most_remarks; ++seat) {
    if (!sim_.player(seat).forfeit && !(is_you(seat) && run_.setup().rounds == 1)) continue;
    if (std::string cause = cause_of_loss(seat); !cause.empty()) epilogue.remarks.push_back(std::move(cause));
  }
}

}  // namespace quarters::blocks
