# The package, ready to import, in python/lightsout of the build folder. It sees only the installed headers.
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 REQUIRED CONFIG)
set(package ${PROJECT_BINARY_DIR}/python/lightsout)

file(GLOB sources CONFIGURE_DEPENDS bindings/*.cpp)
pybind11_add_module(lightsout_python MODULE NO_EXTRAS ${sources})
unite_by_folder(lightsout_python)
target_link_libraries(lightsout_python PRIVATE lightsout::lightsout lightsout::draw)
set_target_properties(lightsout_python PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package}
                                                  INSTALL_RPATH_USE_LINK_PATH ON)
if(NOT APPLE)
  # Sage loads a nauty of its own, whose names must not take the place of those linked in here.
  target_link_options(lightsout_python PRIVATE LINKER:--exclude-libs,ALL)
endif()

file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/lightsout
     lightsout/*.py lightsout/*.pyi lightsout/py.typed)
foreach(file ${files})
  configure_file(lightsout/${file} ${package}/${file} COPYONLY)
endforeach()

# For the tests and the benchmark.
file(WRITE ${PROJECT_BINARY_DIR}/python/interpreter ${Python_EXECUTABLE})

# Only a wheel asks for this component; pyproject.toml adds the Python files to it.
install(TARGETS lightsout_python DESTINATION lightsout COMPONENT python EXCLUDE_FROM_ALL)
