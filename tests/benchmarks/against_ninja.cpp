// A build shaped like CMake's, which ninja really runs. Its "compiler" only writes a depfile of 100 headers.
#include <fmt/format.h>

#include <random>

#include "tests/benchmarks/bench.hpp"

namespace ripple {
namespace {

constexpr std::uint32_t sources_per_library = 100;
constexpr std::uint32_t headers_per_library = 20;

void write_library(const Bench& bench, std::uint32_t library, std::mt19937& random, std::string& manifest) {
  std::string headers;
  for (std::uint32_t count = 0; count < 100; ++count)
    headers += fmt::format(" ../library{}/include/header_{}.h", random() % (library + 1),
                           random() % headers_per_library);
  bench.write(fmt::format("library{}/headers", library), headers + '\n');
  for (std::uint32_t header = 0; header < headers_per_library; ++header)
    bench.write(fmt::format("library{}/include/header_{}.h", library, header), "");
  std::string objects;
  for (std::uint32_t index = 0; index < sources_per_library; ++index) {
    const std::string source = fmt::format("library{}/src/source_file_{}.cpp", library, index);
    const std::string folder = fmt::format("CMakeFiles/library{}.dir", library);
    bench.write(source, "");
    objects += fmt::format(" {}/{}.o", folder, source);
    manifest += fmt::format(
        "build {0}/{1}.o: CXX_COMPILER ../{1}\n  DEP_FILE = {0}/{1}.o.d\n  FLAGS = -O2 -Wall -Wextra "
        "-std=c++20\n"
        "  INCLUDES = -I../library{2}/include -I../library0/include -I../library1/include\n  OBJECT_DIR = "
        "{0}\n  LIST = ../library{2}/headers\n\n",
        folder, source, library);
  }
  manifest += fmt::format("build library{}.a: CXX_LINKER{}\n\n", library, objects);
}

}  // namespace

void compare_with_ninja(std::uint32_t most_sources) {
  fmt::print("| Sources | `ninja -n`, s | `affected`, s | Ratio |\n|--:|--:|--:|--:|\n");
  for (const std::uint32_t sources : {most_sources / 10, most_sources}) {
    const Bench bench;
    std::mt19937 random(1);
    std::string manifest =
        "rule CXX_COMPILER\n  command = : $FLAGS $INCLUDES > $out; read all < $LIST; echo \"$out: $in "
        "$$all\" > $DEP_FILE\n"
        "  depfile = $DEP_FILE\n  deps = gcc\nrule CXX_LINKER\n  command = : $in > $out\n";
    for (std::uint32_t library = 0; library < sources / sources_per_library; ++library)
      write_library(bench, library, random, manifest);
    bench.write("build/build.ninja", manifest);
    bench.run({"ninja", "-C", "build"});
    const double ninja = bench.seconds({"ninja", "-C", "build", "-n"});
    const double own = bench.seconds({Bench::ripple, "affected", "build", "library0/include/header_1.h"});
    fmt::print("| {} | {:.3f} | {:.3f} | {:.2f} |\n", fmt::group_digits(sources), ninja, own, own / ninja);
  }
}

}  // namespace ripple
