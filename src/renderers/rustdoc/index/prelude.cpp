#include "prelude.h"

#include "doclint/base/strings.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace doclint::rust {
namespace {

constexpr std::string_view core_types =
    "Clone Copy Send Sized Sync Unpin Drop Fn FnMut FnOnce AsyncFn AsyncFnMut AsyncFnOnce AsMut "
    "AsRef From Into Default DoubleEndedIterator ExactSizeIterator Extend IntoIterator Iterator "
    "Eq Ord PartialEq PartialOrd Option Result Some None Ok Err";
constexpr std::string_view core_values =
    "Some None Ok Err drop align_of align_of_val size_of size_of_val";
constexpr std::string_view core_macros =
    "assert assert_eq assert_ne cfg column compile_error concat debug_assert debug_assert_eq "
    "debug_assert_ne env file format_args include include_bytes include_str line matches "
    "module_path option_env panic stringify todo try unimplemented unreachable write writeln "
    "Clone Copy Debug Default Eq Hash Ord PartialEq PartialOrd derive test bench test_case "
    "global_allocator alloc_error_handler cfg_select cfg_eval cfg_accessible concat_bytes "
    "const_format_args log_syntax trace_macros derive_const type_ascribe deref define_opaque";
constexpr std::string_view std_types = "Box String ToOwned ToString Vec";
constexpr std::string_view std_macros =
    "dbg eprint eprintln format is_x86_feature_detected print println thread_local vec";
constexpr std::string_view log_macros = "log log_enabled error warn info debug trace";

} // namespace

Namespaces prelude_namespaces(std::string_view name, int edition, bool has_std) {
  const bool is_type = is_one_of(name, core_types) || (has_std && is_one_of(name, std_types)) ||
                       (edition >= 2021 && is_one_of(name, "TryFrom TryInto FromIterator")) ||
                       (edition >= 2024 && is_one_of(name, "Future IntoFuture"));
  const bool is_macro = is_one_of(name, core_macros) || (has_std && is_one_of(name, std_macros));
  return (is_type ? type_namespace : 0) | (is_one_of(name, core_values) ? value_namespace : 0) |
         (is_macro ? macro_namespace : 0);
}

bool is_primitive(std::string_view name) {
  return is_one_of(name, "isize i8 i16 i32 i64 i128 usize u8 u16 u32 u64 u128 f16 f32 f64 f128 "
                         "char bool true false str &str slice array tuple unit pointer *const "
                         "*mut reference & &mut fn never !");
}

bool defines_only_its_arguments(std::string_view macro) {
  return macro != "include" &&
         (is_one_of(macro, core_macros) || is_one_of(macro, std_macros) ||
          is_one_of(macro, log_macros) ||
          is_one_of(macro, "asm global_asm addr_of addr_of_mut offset_of ready cfg_if bitflags "
                           "lazy_static pin_project quick_error const_assert const_assert_eq "
                           "assert_impl_all assert_eq_size doctest"));
}

bool keeps_its_items(std::string_view macro) { return is_one_of(macro, "bitflags pin_project"); }

std::optional<std::string_view> macros_of_crate(std::string_view crate) {
  if (is_one_of(crate, "std alloc core")) {
    return std_macros;
  }
  if (is_one_of(crate, "serde serde_derive")) {
    return "Serialize Deserialize forward_to_deserialize_any";
  }
  if (crate == "log") {
    return log_macros;
  }
  return is_one_of(crate, "bitflags cfg_if lazy_static quick_error") ? std::optional(crate)
                                                                     : std::nullopt;
}

std::optional<std::string_view> names_in_std(const Path& path) {
  if (path.size() < 3 || !is_one_of(path.front(), "std core")) {
    return std::nullopt;
  }
  const std::string rest = fmt::format("{}", fmt::join(path.begin() + 1, path.end(), "::"));
  if (rest == "io::prelude") {
    return "BufRead Read Seek Write";
  }
  if (rest == "cmp::Ordering") {
    return "Less Equal Greater";
  }
  if (rest == "sync::atomic::Ordering") {
    return "Relaxed Release Acquire AcqRel SeqCst";
  }
  if (rest == "os::raw") {
    return "c_char c_schar c_uchar c_short c_ushort c_int c_uint c_long c_ulong c_longlong "
           "c_ulonglong c_float c_double c_void";
  }
  return std::nullopt;
}

} // namespace doclint::rust
