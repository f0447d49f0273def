// What Python itself defines, in any version from 3.8 to 3.14.

#include "doclint/symbols/python/index.h"

namespace doclint::python {
namespace {

StringSet set_of_words(std::string_view words) {
  StringSet set;
  for (const std::string_view word : split(words, ' ')) {
    set.emplace(word);
  }
  return set;
}

} // namespace

bool is_standard_module(std::string_view name) {
  static const StringSet modules = set_of_words(
      "__future__ __main__ _thread abc aifc annotationlib antigravity argparse array ast "
      "asynchat asyncio asyncore atexit audioop base64 bdb binascii bisect builtins bz2 "
      "cProfile calendar cgi cgitb chunk cmath cmd code codecs codeop collections colorsys "
      "compileall compression concurrent configparser contextlib contextvars copy copyreg crypt "
      "csv ctypes curses dataclasses datetime dbm decimal difflib dis distutils doctest email "
      "encodings ensurepip enum errno faulthandler fcntl filecmp fileinput fnmatch fractions "
      "ftplib functools gc genericpath getopt getpass gettext glob graphlib grp gzip hashlib "
      "heapq hmac html http idlelib imaplib imghdr imp importlib inspect io ipaddress itertools "
      "json keyword lib2to3 linecache locale logging lzma mailbox mailcap marshal math "
      "mimetypes mmap modulefinder msilib msvcrt multiprocessing netrc nis nntplib nt ntpath "
      "nturl2path numbers opcode operator optparse os ossaudiodev pathlib pdb pickle "
      "pickletools pipes pkgutil platform plistlib poplib posix posixpath pprint profile pstats "
      "pty pwd py_compile pyclbr pydoc pydoc_data pyexpat queue quopri random re readline "
      "reprlib resource rlcompleter runpy sched secrets select selectors shelve shlex shutil "
      "signal site smtpd smtplib sndhdr socket socketserver spwd sqlite3 sre_compile "
      "sre_constants sre_parse ssl stat statistics string stringprep struct subprocess sunau "
      "symtable sys sysconfig syslog tabnanny tarfile telnetlib tempfile termios textwrap "
      "this threading time timeit tkinter token tokenize tomllib trace traceback tracemalloc "
      "tty turtle turtledemo types typing unicodedata unittest urllib uu uuid venv warnings "
      "wave weakref webbrowser winreg winsound wsgiref xdrlib xml xmlrpc zipapp zipfile "
      "zipimport zlib zoneinfo");
  return modules.contains(name);
}

bool is_builtin(std::string_view name) {
  static const StringSet builtins = set_of_words(
      "ArithmeticError AssertionError AttributeError BaseException BaseExceptionGroup "
      "BlockingIOError BrokenPipeError BufferError BytesWarning ChildProcessError "
      "ConnectionAbortedError ConnectionError ConnectionRefusedError ConnectionResetError "
      "DeprecationWarning EOFError Ellipsis EncodingWarning EnvironmentError Exception "
      "ExceptionGroup False FileExistsError FileNotFoundError FloatingPointError FutureWarning "
      "GeneratorExit IOError ImportError ImportWarning IndentationError IndexError "
      "InterruptedError IsADirectoryError KeyError KeyboardInterrupt LookupError MemoryError "
      "ModuleNotFoundError NameError None NotADirectoryError NotImplemented NotImplementedError "
      "OSError OverflowError PendingDeprecationWarning PermissionError ProcessLookupError "
      "PythonFinalizationError RecursionError ReferenceError ResourceWarning RuntimeError "
      "RuntimeWarning StopAsyncIteration StopIteration SyntaxError SyntaxWarning SystemError "
      "SystemExit TabError TimeoutError True TypeError UnboundLocalError UnicodeDecodeError "
      "UnicodeEncodeError UnicodeError UnicodeTranslateError UnicodeWarning UserWarning "
      "ValueError Warning WindowsError ZeroDivisionError abs aiter all anext any ascii bin bool "
      "breakpoint bytearray bytes callable chr classmethod compile complex copyright credits "
      "delattr dict dir divmod enumerate eval exec exit filter float format frozendict "
      "frozenset getattr globals hasattr hash help hex id input int isinstance issubclass iter "
      "len license list locals map max memoryview min next object oct open ord pow print "
      "property quit range repr reversed round set setattr slice sorted staticmethod str sum "
      "super tuple type vars zip");
  return builtins.contains(name);
}

bool is_typing_name(std::string_view name) {
  static const StringSet names = set_of_words(
      "AbstractSet Annotated Any AnyStr AsyncContextManager AsyncGenerator AsyncIterable "
      "AsyncIterator Awaitable BinaryIO ByteString Callable ChainMap ClassVar Collection "
      "Concatenate Container ContextManager Coroutine Counter DefaultDict Deque Dict Final "
      "ForwardRef FrozenSet Generator Generic Hashable IO ItemsView Iterable Iterator KeysView "
      "List Literal LiteralString Mapping MappingView Match MutableMapping MutableSequence "
      "MutableSet NamedTuple Never NewType NoReturn NotRequired Optional OrderedDict ParamSpec "
      "Pattern Protocol ReadOnly Required Reversible Self Sequence Set Sized SupportsAbs "
      "SupportsBytes SupportsComplex SupportsFloat SupportsIndex SupportsInt SupportsRound Text "
      "TextIO Tuple Type TypeAlias TypeGuard TypeIs TypeVar TypeVarTuple TypedDict Union Unpack "
      "ValuesView");
  return names.contains(name);
}

std::optional<std::string_view> standard_members(std::string_view name) {
  if (is_one_of(name, "object ABC Generic Protocol")) {
    return "";
  }
  if (is_one_of(name, "Enum Flag IntEnum IntFlag StrEnum")) {
    return "name value";
  }
  if (is_one_of(name, "BaseException Exception KeyError LookupError RuntimeError TypeError "
                      "ValueError Warning UserWarning DeprecationWarning")) {
    return "add_note args with_traceback";
  }
  if (is_one_of(name, "dict Dict Mapping MutableMapping TypedDict")) {
    return "clear copy fromkeys get items keys pop popitem setdefault update values";
  }
  if (is_one_of(name, "list List tuple Tuple Sequence MutableSequence NamedTuple")) {
    return "append clear copy count extend index insert pop remove reverse sort _asdict "
           "_field_defaults _fields _make _replace";
  }
  return std::nullopt;
}

} // namespace doclint::python
