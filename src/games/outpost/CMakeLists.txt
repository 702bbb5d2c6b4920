quarters_module(nav USES core)
quarters_module(games/outpost/sim USES core nav)
