quarters_module(games/flap/sim USES core)
quarters_module(games/flap/bot USES games_flap_sim)
quarters_module(games/flap/view USES games_flap_bot cabinet)
