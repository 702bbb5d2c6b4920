find_package(SDL2 REQUIRED)
find_package(Fontconfig REQUIRED)
find_package(CLI11 REQUIRED)

quarters_module(platform/desktop USES shell SDL2::SDL2 Fontconfig::Fontconfig)

add_executable(quarters main.cpp commands.cpp console.cpp)
target_include_directories(quarters PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(quarters PRIVATE platform_desktop CLI11::CLI11)
set_target_properties(quarters PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
# Optimising the argument parser would slow the build and gain nothing.
set_source_files_properties(main.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_OPTIONS -O0
  COMPILE_DEFINITIONS QUARTERS_VERSION="${PROJECT_VERSION}")
