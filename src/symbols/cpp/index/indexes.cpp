#include "doclint/base/paths.h"
#include "doclint/symbols/cpp/index.h"

#include <algorithm>

namespace doclint::cpp {
namespace {

/// Doxygen reads a file with any other extension as C++.
bool holds_c_code(const doxygen::Setup& setup, std::string_view path) {
  path = path.ends_with(".in") ? without_extension(path) : path;
  return !setup.is_markdown(path) &&
         !is_one_of(ascii_lower(extension_of(path)),
                    ".py .pyw .java .cs .d .php .php4 .php5 .phtml .m .mm .idl .ddl .odl .ice .js "
                    ".f .for .f90 .f95 .f03 .f08 .f18 .vhd .vhdl .ucf .qsf .tcl .l .txt .rst");
}

CMacroTable predefined_macros(const doxygen::Setup& setup) {
  const doxygen::Config& config = setup.config();
  const bool expands = setup.may_be_on("MACRO_EXPANSION") && !config.is_off("ENABLE_PREPROCESSING");
  CMacroTable macros{.expands_all = expands && !config.is_on("EXPAND_ONLY_PREDEF")};
  for (const std::string& entry : expands ? config.list("PREDEFINED") : std::span<std::string>()) {
    // A name alone stands for 1, which declares as little as nothing does.
    const std::size_t equals = std::min(entry.find('='), entry.size());
    const std::string head = replace_all(entry.substr(0, equals), ":", "");
    const std::string body = entry.substr(std::min(equals + 1, entry.size()));
    for (CDefine& define : c_defines("#define " + head + " " + body)) {
      macros.fixed.insert(define.name);
      std::vector<CDefine>& slot = macros.defines[define.name];
      slot = {std::move(define)};
    }
  }
  return macros;
}

} // namespace

const Index& Indexes::of(const doxygen::Project& project) const {
  const doxygen::Setup& setup = project.setup;
  // Projects live as long as the run, so an address tells them apart.
  return *indexes_.get(std::to_string(reinterpret_cast<std::uintptr_t>(&project)), [&] {
    std::vector<std::string> paths = setup.input_files();
    std::erase_if(paths, [&](const std::string& path) { return !holds_c_code(setup, path); });
    const auto listed = setup.config().list("EXPAND_AS_DEFINED");
    const StringSet also_expanded =
        setup.may_be_on("MACRO_EXPANSION") ? StringSet(listed.begin(), listed.end()) : StringSet();
    return std::make_unique<const Index>(run_, std::move(paths), predefined_macros(setup),
                                         also_expanded);
  });
}

} // namespace doclint::cpp
