# Run with -P. Writes OUTPUT, which defines ripple::source_digest() from the sources below FOLDER.
file(GLOB_RECURSE sources ${FOLDER}/*.cpp ${FOLDER}/*.hpp)
set(digest "")
foreach(source IN LISTS sources)
  file(SHA1 ${source} part)
  string(SHA1 digest "${digest}${part}")
endforeach()
file(WRITE ${OUTPUT} "#include <string_view>
namespace ripple {
std::string_view source_digest() { return \"${digest}\"; }
}  // namespace ripple
")
