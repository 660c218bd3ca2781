cmake_minimum_required(VERSION 3.18)
project(kernel CUDA)
option(FAST "A plain switch" ON)
add_subdirectory(source)
