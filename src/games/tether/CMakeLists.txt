quarters_module(games/tether/sim USES core)
