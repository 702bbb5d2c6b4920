quarters_module(games/flap/sim USES core)
quarters_module(games/flap/bot USES games_flap_sim)
quarters_module(games/flap/art USES games_flap_sim gfx)
quarters_module(games/flap/view USES games_flap_bot games_flap_art cabinet)
