find_package(SDL2 REQUIRED)
find_package(Fontconfig REQUIRED)
find_package(CLI11 REQUIRED)
set(CURSES_NEED_NCURSES ON)
set(CURSES_NEED_WIDE ON)
find_package(Curses REQUIRED)

quarters_module(platform/desktop USES shell SDL2::SDL2 Fontconfig::Fontconfig)
quarters_module(platform/terminal USES shell ${CURSES_LIBRARIES})
# SDL may define a macro that changes the standard headers.
set_target_properties(platform_desktop PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)

# Beast is slow to compile, so this is no module: only the program and one test link it.
find_package(OpenSSL REQUIRED)
find_package(Threads REQUIRED)
find_library(PROMETHEUS_LIBRARY prometheus-cpp-core REQUIRED)
find_library(QR_CODE_LIBRARY qrcodegencpp REQUIRED)
file(GLOB network_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/platform/network/*.cpp)
add_library(platform_network STATIC ${network_sources})
target_include_directories(platform_network PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(platform_network PUBLIC rooms_room boards_protocol PRIVATE OpenSSL::SSL ${PROMETHEUS_LIBRARY} ${QR_CODE_LIBRARY} Threads::Threads)
target_compile_options(platform_network PRIVATE $<IF:$<CONFIG:Release>,-O1,-g0>)
set_target_properties(platform_network PROPERTIES UNITY_BUILD OFF)

# No module either, so that no test program needs a database's libraries. SOCI loads its backends by name.
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_library(SOCI_LIBRARY soci_core REQUIRED)
find_library(SODIUM_LIBRARY sodium REQUIRED)
file(GLOB keeper_sources CONFIGURE_DEPENDS
  ${PROJECT_SOURCE_DIR}/src/platform/database/*.cpp ${PROJECT_SOURCE_DIR}/src/platform/keeper/*.cpp)
add_library(platform_keeper STATIC ${keeper_sources})
target_include_directories(platform_keeper PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(platform_keeper PUBLIC boards_referee
  PRIVATE platform_desktop platform_network ICU::i18n ICU::uc ${SOCI_LIBRARY} ${SODIUM_LIBRARY})
target_compile_options(platform_keeper PRIVATE $<$<CONFIG:Release>:-Os>)

add_executable(quarters main.cpp commands.cpp console.cpp drive_lines.cpp driver.cpp in_room.cpp in_terminal.cpp
  keeping.cpp opponent_program.cpp sending.cpp serving.cpp tbp.cpp)
target_include_directories(quarters PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(quarters PRIVATE platform_desktop platform_keeper platform_network platform_terminal rooms_guest CLI11::CLI11)
set_target_properties(quarters PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
# The argument parser is slow to optimise fully. With no optimising at all, its copies of the standard library's
# functions would slow the whole program, since the linker takes the first that it finds.
set_source_files_properties(main.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>
  COMPILE_DEFINITIONS QUARTERS_VERSION="${PROJECT_VERSION}")
