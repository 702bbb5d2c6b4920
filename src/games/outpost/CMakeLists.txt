quarters_module(games/outpost/sim USES core nav)
quarters_module(games/outpost/bot USES games_outpost_sim)
quarters_module(games/outpost/tools USES nav)
quarters_module(games/outpost/words USES games_outpost_sim ui)
quarters_module(games/outpost/art USES games_outpost_sim gfx)
quarters_module(games/outpost/stage USES games_outpost_art cabinet)
quarters_module(games/outpost/lab USES nav cabinet)
quarters_module(games/outpost/editor USES games_outpost_art games_outpost_bot games_outpost_words cabinet)
quarters_module(games/outpost/control USES games_outpost_stage games_outpost_bot games_outpost_words)
quarters_module(games/outpost/hud USES games_outpost_control)
quarters_module(games/outpost/guide USES games_outpost_hud)
quarters_module(games/outpost/lobby USES games_outpost_stage games_outpost_words)
quarters_module(games/outpost/view USES games_outpost_guide games_outpost_lobby games_outpost_editor games_outpost_lab games_outpost_tools)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_BUILD_TYPE STREQUAL Release)
  # g++ packs each Vec2 into a vector by way of memory, and then waits for it.
  target_compile_options(games_outpost_sim PRIVATE -fno-tree-slp-vectorize)
  foreach(target games_outpost_sim games_outpost_bot)
    # In units this large, it uses up its allowance for inlining before it comes to the smallest functions.
    # With more, it warns falsely of optionals.
    target_compile_options(${target} PRIVATE --param=inline-unit-growth=100 -Wno-maybe-uninitialized)
    # It would take the allowance from the precompiled headers.
    set_target_properties(${target} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
  endforeach()
endif()
