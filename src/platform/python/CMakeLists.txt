# quarters._core, which pyproject.toml builds.

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)
find_package(Threads REQUIRED)

set(CMAKE_UNITY_BUILD OFF)
nanobind_add_module(_core NB_SUPPRESS_WARNINGS module.cpp)
target_compile_options(nanobind-static PRIVATE -w)
target_link_libraries(_core PRIVATE learning Threads::Threads)
install(TARGETS _core LIBRARY DESTINATION quarters)
