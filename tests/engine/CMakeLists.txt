find_package(doctest REQUIRED)

file(GLOB test_sources CONFIGURE_DEPENDS *.cpp)
add_executable(engine_tests ${test_sources})
target_link_libraries(engine_tests PRIVATE melontree doctest::doctest)
target_compile_definitions(engine_tests PRIVATE DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
set_target_properties(engine_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_test(NAME engine COMMAND engine_tests)

if(EMSCRIPTEN)
  # The package's .js files are ES modules, and this one is not.
  set_target_properties(engine_tests PROPERTIES SUFFIX .cjs)
  target_link_options(engine_tests PRIVATE -sEXIT_RUNTIME -sNODERAWFS)
endif()
