find_package(benchmark REQUIRED)

add_executable(games_bench games.cpp)
target_link_libraries(games_bench PRIVATE engine model properties benchmark::benchmark)
compile_as(games_bench HOT)

add_executable(rooms_bench rooms.cpp)
target_link_libraries(rooms_bench PRIVATE engine model bridge benchmark::benchmark)
