"""Dead links and file names that would be markup or commands in one report or another."""

from urllib.parse import quote

from project import ProjectTest

TEXTS = [
    "<script>window.injected=1</script>", "</script><img src=x onerror=window.injected=1>", "<!--",
    "]]> &amp; \"q\" 'a'", "a|b \\| `c` ``d``", "*em* _em_ ~~del~~ $x$ :smile: @user #12",
    "[t](u) ![i](u) www.a.test", "::error::x ##[error]y", "100% %0A %25", "{0} {data}",
    "café 日本語 😀", "back\\slash",
]
FILE_NAMES = ["::warning::a.html", "##[error]b.html", "a,line=9:b%0A.html", "<b>&\"'`|*_[c].html",
              "new\nline\r\x1b[31m\uffff.html", "ü 日本/é#?.html", "not-utf8-\udcff.html"]


def write_awkward_links(test: ProjectTest) -> None:
    """Each text is in the message of one finding, and each file name has one."""
    test.write("links.html", "".join(
        f'<a href="#{quote(text)}">it</a>\n' for text in TEXTS))
    for number, name in enumerate(FILE_NAMES):
        test.write(name, f'<a href="gone{number}.html">it</a>\n')
