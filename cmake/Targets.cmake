# Gives a target the project's language level, include root, warnings and sanitizers.
function(ripple_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
  target_compile_definitions(${target} PRIVATE RIPPLE_VERSION="${PROJECT_VERSION}")
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Wno-missing-field-initializers
                         -fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=
                         # GCC 12 sees overlapping copies in plain std::string code.
                         $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
                         $<$<BOOL:${RIPPLE_WARNINGS_AS_ERRORS}>:-Werror>)
  if(RIPPLE_SANITIZE)
    target_compile_options(${target} PRIVATE -fsanitize=${RIPPLE_SANITIZE} -fno-sanitize-recover=all)
    target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS)
    target_link_options(${target} PUBLIC -fsanitize=${RIPPLE_SANITIZE})
  endif()
endfunction()

# Offers the library ripple_<name> to other projects as Ripple::<name>.
function(ripple_export name)
  add_library(Ripple::${name} ALIAS ripple_${name})
  set_target_properties(ripple_${name} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON)
  target_compile_options(ripple_${name} PRIVATE -fno-semantic-interposition)
endfunction()

# Sets `result` to the C++ sources at any depth in the given folders, relative to the current one.
function(ripple_sources result)
  list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${patterns})
  set(${result} ${sources} PARENT_SCOPE)
endfunction()
