# M4RI and NTL are baselines only, and are never linked into the product.
find_library(M4RI_LIBRARY m4ri REQUIRED)
find_library(NTL_LIBRARY ntl REQUIRED)
find_package(Threads REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(lightsout_bench ${sources})
unite_by_folder(lightsout_bench)
target_link_libraries(lightsout_bench PRIVATE lightsout_internal ${M4RI_LIBRARY} ${NTL_LIBRARY}
                                              Threads::Threads)
target_compile_definitions(lightsout_bench PRIVATE PROGRAM="$<TARGET_FILE:lightsout_program>"
                           PYTHON_FOLDER="${PROJECT_BINARY_DIR}/python" BENCH_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
add_dependencies(lightsout_bench lightsout_program)
if(TARGET lightsout-mpi)
  add_dependencies(lightsout_bench lightsout-mpi)
endif()
if(TARGET lightsout_python)
  add_dependencies(lightsout_bench lightsout_python)
endif()
set_source_files_properties(baselines.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set_source_files_properties(baselines.cpp PROPERTIES COMPILE_OPTIONS "-mpopcnt;-funroll-loops")
endif()
