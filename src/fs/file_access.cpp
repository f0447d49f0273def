#include "file_access.h"

#include "descriptor.h"
#include "doclint/base/strings.h"
#include "platform.h"

#if defined(DOCLINT_LINUX)
#include <linux/limits.h>
#include <sys/xattr.h>
#elif defined(__APPLE__)
#include <copyfile.h>
#include <fcntl.h>
#endif

#include <map>

namespace doclint {
namespace {

[[noreturn]] void cannot_keep(const std::string& what) {
  const std::string cause = std::generic_category().message(errno);
  throw FileError("its " + what + " could not be kept: " + cause);
}

#if defined(DOCLINT_LINUX)

/// Linux keeps an ACL as the attribute `system.posix_acl_access`.
using ExtendedAttributes = std::map<std::string, std::string>;

[[noreturn]] void cannot_keep_attribute(const std::string& name) {
  cannot_keep(name == "system.posix_acl_access" ? "ACL" : "extended attribute " + name);
}

/// `list` and `get` are the system's calls for a path, or those for a descriptor.
template <class File, class List, class Get>
ExtendedAttributes extended_attributes(File file, List list, Get get) {
  std::string names(XATTR_LIST_MAX, '\0');
  const ssize_t size = list(file, names.data(), names.size());
  if (size < 0 && errno != ENOTSUP) {
    cannot_keep("extended attributes");
  }
  names.resize(size < 0 ? 0 : static_cast<std::size_t>(size));
  ExtendedAttributes attributes;
  for (const std::string_view listed : split(names, '\0')) {
    // The kernel works these two out from the content.
    if (listed.empty() || is_one_of(listed, "security.ima security.evm")) {
      continue;
    }
    const std::string name(listed);
    std::string value(XATTR_SIZE_MAX, '\0');
    const ssize_t length = get(file, name.c_str(), value.data(), value.size());
    if (length < 0) {
      cannot_keep_attribute(name);
    }
    attributes[name] = value.substr(0, static_cast<std::size_t>(length));
  }
  return attributes;
}

void copy_extended_attributes(const std::string& path, int descriptor) {
  const ExtendedAttributes wanted = extended_attributes(path.c_str(), ::listxattr, ::getxattr);
  // A new file inherits the default ACL of its directory, which the original may lack.
  const ExtendedAttributes inherited = extended_attributes(descriptor, ::flistxattr, ::fgetxattr);
  for (const auto& [name, value] : inherited) {
    if (!wanted.contains(name) && ::fremovexattr(descriptor, name.c_str()) != 0) {
      cannot_keep_attribute(name);
    }
  }
  for (const auto& [name, value] : wanted) {
    const auto present = inherited.find(name);
    if ((present == inherited.end() || present->second != value) &&
        ::fsetxattr(descriptor, name.c_str(), value.data(), value.size(), 0) != 0) {
      cannot_keep_attribute(name);
    }
  }
}

#elif defined(__APPLE__)

void copy_extended_attributes(const std::string& path, int descriptor) {
  const Descriptor original(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (::fcopyfile(original.number(), descriptor, nullptr, COPYFILE_ACL | COPYFILE_XATTR) != 0) {
    cannot_keep("ACL or extended attributes");
  }
}

#else

/// POSIX knows neither ACLs nor extended attributes.
void copy_extended_attributes(const std::string& /*path*/, int /*descriptor*/) {}

#endif

} // namespace

// The order matters: the ACL and the mode give rights to whichever group the file has by then.
void copy_access(const std::string& path, const struct stat& original, int descriptor) {
  struct stat created{};
  if (::fstat(descriptor, &created) != 0) {
    throw_errno();
  }
  if ((created.st_uid != original.st_uid || created.st_gid != original.st_gid) &&
      ::fchown(descriptor, original.st_uid, original.st_gid) != 0) {
    cannot_keep(created.st_uid != original.st_uid ? "owner" : "group");
  }
  copy_extended_attributes(path, descriptor);
  if (::fchmod(descriptor, original.st_mode & 07777U) != 0) {
    cannot_keep("mode");
  }
}

} // namespace doclint
