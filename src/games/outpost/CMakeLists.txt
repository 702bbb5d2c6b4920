quarters_module(nav USES core)
quarters_module(games/outpost/sim USES core nav)
quarters_module(games/outpost/bot USES games_outpost_sim)
quarters_module(games/outpost/tools USES nav)
