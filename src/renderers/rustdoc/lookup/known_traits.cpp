#include "known_traits.h"

#include "doclint/base/strings.h"

#include <algorithm>

namespace doclint::rust {
namespace {

// As of Rust 1.95.
constexpr KnownTrait trait_table[] = {
    {"Copy Send Sync Sized Unpin UnwindSafe RefUnwindSafe FusedIterator TrustedLen", ""},
    {"Clone", "clone clone_from"},
    {"Default", "default"},
    {"Drop", "drop"},
    {"Eq", "assert_receiver_is_total_eq"},
    {"PartialEq", "eq ne"},
    {"PartialOrd", "partial_cmp lt le gt ge"},
    {"Ord", "cmp max min clamp"},
    {"Hash", "hash hash_slice"},
    {"Hasher",
     "finish write write_u8 write_u16 write_u32 write_u64 write_u128 write_usize write_i8 "
     "write_i16 write_i32 write_i64 write_i128 write_isize write_length_prefix write_str"},
    {"BuildHasher", "Hasher build_hasher hash_one"},
    {"Debug Display Binary Octal LowerHex UpperHex LowerExp UpperExp Pointer", "fmt"},
    {"Error", "source description cause provide type_id"},
    {"From", "from"},
    {"Into", "into"},
    {"TryFrom", "Error try_from"},
    {"TryInto", "Error try_into"},
    {"FromStr", "Err from_str"},
    {"ToString", "to_string"},
    {"ToOwned", "Owned to_owned clone_into"},
    {"AsRef", "as_ref"},
    {"AsMut", "as_mut"},
    {"Borrow", "borrow"},
    {"BorrowMut", "borrow_mut"},
    {"Deref", "Target deref"},
    {"DerefMut", "deref_mut"},
    {"Index", "Output index"},
    {"IndexMut", "index_mut"},
    {"Neg", "Output neg"},
    {"Not", "Output not"},
    {"Add", "Output add"},
    {"AddAssign", "add_assign"},
    {"Sub", "Output sub"},
    {"SubAssign", "sub_assign"},
    {"Mul", "Output mul"},
    {"MulAssign", "mul_assign"},
    {"Div", "Output div"},
    {"DivAssign", "div_assign"},
    {"Rem", "Output rem"},
    {"RemAssign", "rem_assign"},
    {"BitAnd", "Output bitand"},
    {"BitAndAssign", "bitand_assign"},
    {"BitOr", "Output bitor"},
    {"BitOrAssign", "bitor_assign"},
    {"BitXor", "Output bitxor"},
    {"BitXorAssign", "bitxor_assign"},
    {"Shl", "Output shl"},
    {"ShlAssign", "shl_assign"},
    {"Shr", "Output shr"},
    {"ShrAssign", "shr_assign"},
    {"RangeBounds", "start_bound end_bound contains is_empty"},
    {"Iterator",
     "Item next next_chunk size_hint count last advance_by nth step_by chain zip intersperse "
     "intersperse_with map for_each filter filter_map enumerate peekable skip_while take_while "
     "map_while skip take scan flat_map flatten map_windows fuse inspect by_ref collect "
     "try_collect collect_into partition partition_in_place is_partitioned try_fold try_for_each"
     " fold reduce try_reduce all any find find_map try_find position rposition max min "
     "max_by_key max_by min_by_key min_by rev unzip copied cloned cycle array_chunks sum product"
     " cmp cmp_by partial_cmp partial_cmp_by eq eq_by ne lt le gt ge is_sorted is_sorted_by "
     "is_sorted_by_key"},
    {"DoubleEndedIterator", "next_back advance_back_by nth_back try_rfold rfold rfind"},
    {"ExactSizeIterator", "len is_empty"},
    {"IntoIterator", "Item IntoIter into_iter"},
    {"FromIterator", "from_iter"},
    {"Extend", "extend extend_one extend_reserve"},
    {"Sum", "sum"},
    {"Product", "product"},
    {"Future", "Output poll"},
    {"IntoFuture", "Output IntoFuture into_future"},
    {"Wake", "wake wake_by_ref"},
    {"Read", "read read_vectored is_read_vectored read_to_end read_to_string read_exact read_buf "
             "read_buf_exact read_array by_ref bytes chain take"},
    {"Write",
     "write write_vectored is_write_vectored flush write_all write_all_vectored write_fmt by_ref"
     " write_str write_char"},
    {"BufRead", "fill_buf consume has_data_left read_until skip_until read_line split lines"},
    {"Seek", "seek rewind stream_len stream_position seek_relative"},
    {"GlobalAlloc", "alloc dealloc alloc_zeroed realloc"},
    {"Termination", "report"},
    {"ToSocketAddrs", "Iter to_socket_addrs"},
    {"AsFd", "as_fd"},
    {"AsRawFd", "as_raw_fd"},
    {"FromRawFd", "from_raw_fd"},
    {"IntoRawFd", "into_raw_fd"},
    {"AsHandle", "as_handle"},
    {"AsRawHandle", "as_raw_handle"},
    {"FromRawHandle", "from_raw_handle"},
    {"IntoRawHandle", "into_raw_handle"},
    {"AsSocket", "as_socket"},
    {"AsRawSocket", "as_raw_socket"},
    {"FromRawSocket", "from_raw_socket"},
    {"IntoRawSocket", "into_raw_socket"},
    {"Serialize", "serialize"},
    {"Deserialize", "deserialize deserialize_in_place"},
};

} // namespace

std::span<const KnownTrait> known_traits() { return trait_table; }

const KnownTrait* known_trait(std::string_view name) {
  const auto* found = std::ranges::find_if(
      trait_table, [&](const KnownTrait& trait) { return is_one_of(name, trait.names); });
  return found != std::end(trait_table) ? found : nullptr;
}

std::string_view traits_of_derive(std::string_view derive) {
  if (derive == "Error") {
    return "Error Display From"; // as `thiserror` has it
  }
  return known_trait(derive) != nullptr ? derive : "";
}

bool is_member_of_bitflags(std::string_view name) {
  return is_one_of(
      name,
      "empty all bits from_bits from_bits_truncate from_bits_retain from_bits_unchecked from_name"
      " is_empty is_all intersects contains insert remove toggle set intersection union "
      "difference symmetric_difference complement iter iter_names Bits FLAGS clear truncate "
      "contains_unknown_bits clone eq ne cmp partial_cmp hash fmt extend from_iter into_iter "
      "bitor bitand bitxor sub not");
}

bool is_blanket_member(std::string_view name) {
  return is_one_of(
      name, "type_id borrow borrow_mut from into try_from try_into to_owned clone_into "
            "to_string into_iter into_future clone_to_uninit Error Owned Item IntoIter Output");
}

} // namespace doclint::rust
