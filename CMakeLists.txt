cmake_minimum_required(VERSION 3.25)
project(truthsayer VERSION 0.1.0 LANGUAGES CXX)

include(cmake/Toolchain.cmake)
include(cmake/Layers.cmake)

find_package(Boost 1.74 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

add_layer(components HOT)
add_layer(engine HOT SELF_REGISTERING USES components LIBRARIES Boost::boost)
add_layer(model HOT SELF_REGISTERING USES components)

include(CTest)
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
