find_package(SDL2 REQUIRED)
find_package(Fontconfig REQUIRED)
find_package(CLI11 REQUIRED)
set(CURSES_NEED_NCURSES ON)
set(CURSES_NEED_WIDE ON)
find_package(Curses REQUIRED)

quarters_module(platform/desktop USES shell SDL2::SDL2 Fontconfig::Fontconfig)
quarters_module(platform/terminal USES cabinet ${CURSES_LIBRARIES})
# SDL may define a macro that changes the standard headers.
set_target_properties(platform_desktop PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)

add_executable(quarters main.cpp commands.cpp console.cpp driver.cpp in_terminal.cpp opponent_program.cpp tbp.cpp)
target_include_directories(quarters PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(quarters PRIVATE platform_desktop platform_terminal CLI11::CLI11)
set_target_properties(quarters PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
# The argument parser is slow to optimise fully. With no optimising at all, its copies of the standard library's
# functions would slow the whole program, since the linker takes the first that it finds.
set_source_files_properties(main.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>
  COMPILE_DEFINITIONS QUARTERS_VERSION="${PROJECT_VERSION}")
