add_executable(program program.c)
