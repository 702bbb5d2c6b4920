quarters_module(games/blocks/sim USES core)
quarters_module(games/blocks/bot USES games_blocks_sim)
quarters_module(games/blocks/play USES games_blocks_bot cabinet)
quarters_module(games/blocks/view USES games_blocks_play)
