find_package(benchmark REQUIRED)

add_executable(games_bench games.cpp)
target_link_libraries(games_bench PRIVATE engine model properties benchmark::benchmark)
target_compile_options(games_bench PRIVATE -O2)
set_target_properties(games_bench PROPERTIES WHOLE_PROGRAM ${TRUTHSAYER_WHOLE_PROGRAM})

add_executable(rooms_bench rooms.cpp)
target_link_libraries(rooms_bench PRIVATE engine model bridge benchmark::benchmark)
