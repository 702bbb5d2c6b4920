find_package(benchmark REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_bench.cpp)
quarters_modules_matching(. modules)

add_executable(benchmarks ${sources})
target_include_directories(benchmarks PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(benchmarks PRIVATE ${modules} benchmark::benchmark_main)
target_compile_definitions(benchmarks PRIVATE QUARTERS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
