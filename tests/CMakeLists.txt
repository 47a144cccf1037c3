find_package(GTest REQUIRED)
find_package(hwy REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PNG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS helpers/*.cpp lib/*.cpp tools/*.cpp)
add_executable(lightsout_tests ${sources})
target_include_directories(lightsout_tests PRIVATE .)
target_link_libraries(lightsout_tests PRIVATE lightsout_commands GTest::gmock GTest::gtest_main hwy::hwy
                                              nlohmann_json::nlohmann_json PNG::PNG)
target_compile_definitions(lightsout_tests PRIVATE TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
# The tests themselves need little speed, and compile in half the time so.
target_compile_options(lightsout_tests PRIVATE -O1)
include(GoogleTest)
gtest_discover_tests(lightsout_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)

# Each script runs real processes, and gets the build folder.
file(GLOB scripts CONFIGURE_DEPENDS scripts/*_test.sh)
foreach(script ${scripts})
  get_filename_component(name ${script} NAME_WE)
  add_test(NAME script.${name} COMMAND bash ${script} ${PROJECT_BINARY_DIR})
  set_tests_properties(script.${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900)
endforeach()
