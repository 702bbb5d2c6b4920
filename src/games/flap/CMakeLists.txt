quarters_module(games/flap/sim USES core)
quarters_module(games/flap/bot USES games_flap_sim)
