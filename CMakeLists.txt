cmake_minimum_required(VERSION 3.25)
project(melontree LANGUAGES CXX)

option(MELONTREE_TESTS "Build the engine's tests" OFF)
option(MELONTREE_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Fused multiply-adds would make native and wasm results differ.
add_compile_options(-ffp-contract=off -Wall -Wextra)
if(EMSCRIPTEN)
  # V8 runs wasm's bulk copy and fill through a slow call, and most of ours are a few bytes.
  add_compile_options(-O3 -msimd128 -fwasm-exceptions -mno-bulk-memory-opt)
  # Most loops are over a small node's rows. Unrolling them costs time as well as bytes.
  add_compile_options("SHELL:-mllvm -unroll-runtime=false")
  add_link_options(-O3 -msimd128 -fwasm-exceptions -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB
                   -sSTACK_SIZE=1MB -sAUTO_NATIVE_LIBRARIES=0 -Wno-version-check)
elseif(MELONTREE_SANITIZE)
  add_compile_options(-O1 -g1 -D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined
                      -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
else()
  add_compile_options(-O3)
endif()

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS engine/*.cpp)
file(GLOB binding_sources CONFIGURE_DEPENDS engine/wasm/*.cpp)
list(REMOVE_ITEM library_sources ${binding_sources})

# Every visitor downloads the wasm, so there only the inner loops are built for speed.
set(fast_sources ${library_sources})
if(EMSCRIPTEN)
  list(FILTER fast_sources INCLUDE REGEX "/engine/(grow|optimal|split|split/fast|table|tree)/[^/]*$")
endif()

add_library(melontree OBJECT ${fast_sources})
target_include_directories(melontree PUBLIC engine)

# Each folder compiles as one unit: most of a file's time goes to the standard headers.
set_target_properties(melontree PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
foreach(source IN LISTS library_sources)
  cmake_path(GET source PARENT_PATH folder)
  cmake_path(GET folder FILENAME group)
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
endforeach()

if(EMSCRIPTEN)
  set(small_sources ${library_sources})
  list(REMOVE_ITEM small_sources ${fast_sources})
  set(smallest_sources ${small_sources})
  list(FILTER smallest_sources INCLUDE REGEX "/engine/(explain/|fit/|forest/(packing|recurrence|spread))")
  list(REMOVE_ITEM small_sources ${smallest_sources})
  set_source_files_properties(${binding_sources} PROPERTIES UNITY_GROUP wasm)
  add_library(small OBJECT ${small_sources})
  add_library(smallest OBJECT ${smallest_sources})
  add_library(binding OBJECT ${binding_sources})
  target_compile_options(small PRIVATE -Os)
  target_compile_options(smallest PRIVATE -Oz)
  target_compile_options(binding PRIVATE -Oz)
  set_target_properties(small smallest binding PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP
                        INCLUDE_DIRECTORIES ${CMAKE_CURRENT_SOURCE_DIR}/engine)
  target_sources(melontree INTERFACE $<TARGET_OBJECTS:small> $<TARGET_OBJECTS:smallest>)
  # An inline function is taken from the first object that has it, so the fastest come first.
  add_executable(engine $<TARGET_OBJECTS:melontree> $<TARGET_OBJECTS:small>
                        $<TARGET_OBJECTS:smallest> $<TARGET_OBJECTS:binding>)
  target_link_libraries(engine PRIVATE embind)
  # The caller always compiles the module, so the glue needs no way of its own to find it.
  target_link_options(engine PRIVATE --emit-tsd=engine.d.ts -sEXPORT_ES6 -sMODULARIZE
                      -sENVIRONMENT=web,worker -sINCOMING_MODULE_JS_API=instantiateWasm
                      # Each growth of memory costs a garbage collection; untouched pages are free.
                      -sINITIAL_HEAP=64MB -sMEMORY_GROWTH_GEOMETRIC_STEP=1
                      # V8 allocates registers badly in the huge functions that this would make.
                      -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=50
                      -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0)
endif()

if(MELONTREE_TESTS)
  enable_testing()
  add_subdirectory(tests/engine)
endif()
