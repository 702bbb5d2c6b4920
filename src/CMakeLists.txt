# The layers, lowest first. See docs/maintainers/architecture.md.

quarters_module(core USES third_party stb)
# fmt is compiled whole in this one file.
set_source_files_properties(core/format.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
file(GLOB_RECURSE content CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/content/*.json)
quarters_embed(core content_files ${PROJECT_SOURCE_DIR}/content ${content})
quarters_error_rows(core ${PROJECT_SOURCE_DIR}/content/texts/errors.json)

quarters_module(host USES core)

quarters_module(nav USES core)

quarters_module(runner USES core host)

quarters_module(rooms/protocol USES runner)
quarters_module(rooms/room USES rooms_protocol)
quarters_module(rooms/guest USES rooms_protocol)
quarters_module(rooms/direct USES rooms_room)

quarters_module(gfx USES core host)
# The Python package builds nothing that draws text.
if(NOT SKBUILD)
  quarters_embed_fonts(gfx)
endif()
quarters_module(audio USES core host)
quarters_module(ui USES gfx audio runner)
quarters_module(catalogue USES runner)
quarters_module(cabinet USES ui catalogue)

file(GLOB games CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} games/*/CMakeLists.txt)
list(TRANSFORM games REPLACE "/CMakeLists.txt" "")
foreach(game IN LISTS games)
  add_subdirectory(${game})
endforeach()

# Privately, so that no game sees another's rules through it.
quarters_modules_matching("^games_.*_bot$" bots)
target_link_libraries(catalogue PRIVATE ${bots})

quarters_module(boards/protocol USES catalogue rooms_protocol)
target_link_libraries(boards_protocol PRIVATE ${bots})
if(NOT EMSCRIPTEN)
  quarters_module(boards/referee USES boards_protocol ${bots})
endif()

quarters_module(boards/screens USES cabinet boards_protocol)

quarters_modules_matching("^games_" game_modules)
quarters_module(shell USES cabinet boards_screens rooms_direct rooms_guest ${game_modules})
target_compile_definitions(shell PRIVATE QUARTERS_ADDRESS="${QUARTERS_ADDRESS}")
foreach(setting QUARTERS_ICE_SERVERS QUARTERS_ICE_USER QUARTERS_ICE_PASSWORD)
  target_compile_definitions(shell PRIVATE ${setting}="${${setting}}")
endforeach()

if(EMSCRIPTEN)
  add_subdirectory(platform/web)
elseif(SKBUILD)
  quarters_module(learning USES catalogue ${bots})
  # Its wide vectors are passed only to functions that are inlined.
  target_compile_options(learning PRIVATE -Wno-psabi)
  add_subdirectory(platform/python)
else()
  add_subdirectory(cli)
endif()
