quarters_module(games/tether/sim USES core)
quarters_module(games/tether/bot USES games_tether_sim)
