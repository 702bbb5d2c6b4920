quarters_module(games/tether/sim USES core)
quarters_module(games/tether/bot USES games_tether_sim)
quarters_module(games/tether/art USES games_tether_sim gfx)
quarters_module(games/tether/view USES games_tether_bot games_tether_art cabinet)
