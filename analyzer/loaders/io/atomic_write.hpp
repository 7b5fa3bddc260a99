#pragma once

#include <string>
#include <string_view>

namespace ripple {

/// Writes beside `path` and renames, so that readers see the old content or the new, never a part. A link
/// keeps pointing to the new content. A device, a pipe or an open descriptor such as /dev/stdout is only
/// written to. Throws for a read-only file, and for a link that leads nowhere.
void write_atomically(const std::string& path, std::string_view content);

/// Removes the temporary file of a write that is under way. Safe to call from a signal handler.
void abandon_write();

}  // namespace ripple
