#pragma once

#include <string>
#include <string_view>

namespace ripple {

/// 32 hexadecimal digits of XXH3-128: it tells contents apart, but is no defence against forgery.
[[nodiscard]] std::string digest_of(std::string_view bytes);

}  // namespace ripple
