# Compiles text files into a target, as `ripple::<function>()`: a map from each file's name to its content.
function(ripple_embed target function)
  set(entries "")
  foreach(path IN LISTS ARGN)
    file(READ ${path} content)
    get_filename_component(name ${path} NAME)
    string(APPEND entries "      {\"${name}\", R\"embedded(${content})embedded\"},\n")
  endforeach()
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
  file(CONFIGURE OUTPUT ${output} @ONLY CONTENT [[
#include <map>
#include <string_view>

namespace ripple {
std::map<std::string_view, std::string_view> @function@() {
  return {
@entries@  };
}
}  // namespace ripple
]])
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_sources(${target} PRIVATE ${output})
endfunction()
