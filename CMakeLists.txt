cmake_minimum_required(VERSION 3.25)
project(truthsayer VERSION 0.1.0 LANGUAGES CXX)

include(scripts/cmake/Toolchain.cmake)
include(scripts/cmake/Layers.cmake)
include(scripts/cmake/Page.cmake)

find_package(Boost 1.74 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_library(Z3_LIBRARY z3 REQUIRED)

add_layer(components HOT)
add_layer(formats USES components LIBRARIES fmt::fmt nlohmann_json::nlohmann_json ZLIB::ZLIB)
add_layer(rooms FOLDER engine/rooms USES engine LIBRARIES SQLite::SQLite3)
add_layer(seats FOLDER engine/seats HOT USES engine)
add_layer(engine HOT SELF_REGISTERING USES components formats LIBRARIES Boost::boost)
add_layer(model HOT SELF_REGISTERING USES components)
add_layer(solver USES model formats LIBRARIES Boost::boost fmt::fmt ${Z3_LIBRARY})
add_layer(properties HOT USES engine model seats LIBRARIES rapidcheck Threads::Threads)
add_layer(bridge USES properties solver LIBRARIES SQLite::SQLite3)
add_layer(reports USES formats)
embed_page(reports_code)
target_compile_definitions(reports_code PRIVATE TRUTHSAYER_VERSION="${PROJECT_VERSION}")
add_layer(commands FOLDER cli/commands USES properties solver bridge rooms reports)
# GCC 12 misjudges the storage of rc::Maybe once it is inlined.
set_source_files_properties(properties/cases/shrink.cpp PROPERTIES COMPILE_OPTIONS
  $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
# At -O3 it also misjudges fmt's buffer, and a string within an aggregate.
set_source_files_properties(
  properties/cases/fixture.cpp properties/exploration/search.cpp properties/referee/match.cpp
  PROPERTIES COMPILE_OPTIONS -O2)
add_layer(cli USES commands LIBRARIES CLI11::CLI11)
target_compile_definitions(cli_code PRIVATE TRUTHSAYER_VERSION="${PROJECT_VERSION}")
target_compile_options(cli_code PRIVATE -O0)

add_executable(truthsayer cli/main.cpp)
# Of each template the linker keeps the first copy that it meets, so the optimised layers come first.
target_link_libraries(truthsayer PRIVATE engine model cli)
target_compile_options(truthsayer PRIVATE -O2)
set_target_properties(truthsayer PROPERTIES WHOLE_PROGRAM ${TRUTHSAYER_WHOLE_PROGRAM})
include(scripts/cmake/Install.cmake)

add_subdirectory(bench)

include(CTest)
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
