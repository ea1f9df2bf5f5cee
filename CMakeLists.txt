cmake_minimum_required(VERSION 3.25)
project(truthsayer VERSION 0.2.0 LANGUAGES CXX)

include(scripts/cmake/Toolchain.cmake)
include(scripts/cmake/Effort.cmake)
include(scripts/cmake/Layers.cmake)
include(scripts/cmake/Page.cmake)
include(scripts/cmake/SourceId.cmake)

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
add_layer(formats WARM USES components LIBRARIES fmt::fmt nlohmann_json::nlohmann_json ZLIB::ZLIB
  SQLite::SQLite3)
add_layer(rooms WARM FOLDER engine/rooms USES engine seats)
add_layer(seats HOT FOLDER engine/seats USES engine)
add_layer(engine HOT SELF_REGISTERING USES components formats LIBRARIES Boost::boost)
add_layer(model HOT SELF_REGISTERING USES components)
add_layer(solver WARM USES model formats LIBRARIES Boost::boost fmt::fmt ${Z3_LIBRARY})
add_layer(properties HOT USES engine model seats rooms LIBRARIES rapidcheck Threads::Threads)
embed_source_id(properties_code components engine model properties)
add_layer(bridge WARM USES properties solver)
add_layer(reports COLD USES formats)
embed_page(reports_code)
target_compile_definitions(reports_code PRIVATE TRUTHSAYER_VERSION="${PROJECT_VERSION}")
add_layer(commands COLD FOLDER cli/commands USES properties solver bridge rooms reports)
# GCC 12 misjudges the storage of rc::Maybe once it is inlined.
set_source_files_properties(properties/cases/shrink.cpp PROPERTIES COMPILE_OPTIONS
  $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
add_layer(cli COLD USES commands LIBRARIES CLI11::CLI11)
target_compile_definitions(cli_code PRIVATE TRUTHSAYER_VERSION="${PROJECT_VERSION}")

add_executable(truthsayer cli/main.cpp)
# Of each template the linker keeps the first copy that it meets, so the optimised layers come first.
target_link_libraries(truthsayer PRIVATE engine model properties seats formats cli)
compile_as(truthsayer HOT)
include(scripts/cmake/Install.cmake)

add_subdirectory(bench)

include(CTest)
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
