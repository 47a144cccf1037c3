# A user's project that needs release 1.1, with its pictures.
cmake_minimum_required(VERSION 3.22)
project(user LANGUAGES CXX)
find_package(lightsout 1.1 REQUIRED COMPONENTS draw)
add_executable(user main.cpp)
target_link_libraries(user PRIVATE lightsout::lightsout lightsout::draw)
