# Defines the target Nauty::nauty. Debian describes the library to pkg-config, and conda-forge does not.
find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND)
  pkg_check_modules(PC_Nauty QUIET nauty)
endif()
find_library(Nauty_LIBRARY nauty HINTS ${PC_Nauty_LIBRARY_DIRS})
# Debian keeps nauty.h, which depends on the processor, apart from the other headers.
find_path(Nauty_CONFIG_DIR nauty.h HINTS ${PC_Nauty_INCLUDE_DIRS} PATH_SUFFIXES nauty)
find_path(Nauty_INCLUDE_DIR nausparse.h HINTS ${PC_Nauty_INCLUDE_DIRS} PATH_SUFFIXES nauty)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(Nauty REQUIRED_VARS Nauty_LIBRARY Nauty_CONFIG_DIR Nauty_INCLUDE_DIR)
if(Nauty_FOUND AND NOT TARGET Nauty::nauty)
  add_library(Nauty::nauty UNKNOWN IMPORTED GLOBAL)
  set_target_properties(Nauty::nauty PROPERTIES IMPORTED_LOCATION ${Nauty_LIBRARY}
                        INTERFACE_INCLUDE_DIRECTORIES "${Nauty_CONFIG_DIR};${Nauty_INCLUDE_DIR}")
endif()
