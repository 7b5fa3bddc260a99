// Arrays as they lie in memory, one after another. Only the same build on the same machine reads them back.
#pragma once

#include <cstring>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>

namespace ripple {

template <typename... Arrays>
void pack(std::string& bytes, const Arrays&... arrays) {
  const auto pack_one = [&]<typename Array>(const Array& array) {
    static_assert(std::has_unique_object_representations_v<typename Array::value_type>);
    const std::size_t size = array.size() * sizeof(typename Array::value_type);
    bytes.append(reinterpret_cast<const char*>(&size), sizeof(size));
    if (size > 0) bytes.append(reinterpret_cast<const char*>(array.data()), size);
  };
  (pack_one(arrays), ...);
}

/// Takes the arrays from the front of `bytes`. Throws if there are too few.
template <typename... Arrays>
void unpack(std::string_view& bytes, Arrays&... arrays) {
  const auto unpack_one = [&]<typename Array>(Array& array) {
    std::size_t size = 0;
    bytes.copy(reinterpret_cast<char*>(&size), sizeof(size));
    const std::string_view content = bytes.substr(sizeof(size), size);
    if (content.size() != size) throw std::out_of_range("packed data ends early");
    array.resize(size / sizeof(typename Array::value_type));
    content.copy(reinterpret_cast<char*>(array.data()), array.size() * sizeof(typename Array::value_type));
    bytes.remove_prefix(sizeof(size) + size);
  };
  (unpack_one(arrays), ...);
}

}  // namespace ripple
