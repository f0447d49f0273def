#include "doclint/core/reasons.h"

#include <algorithm>
#include <array>

namespace doclint {
namespace {

constexpr std::array<ReasonText, reason_count> reason_table{{
    {Reason::external, "external", "the link leads to another site",
     "pass --online, or say with --map-url that the address is local"},
    {Reason::other_scheme, "other-scheme", "the link is no file and no web page, as `mailto:` is",
     "nothing is needed"},
    {Reason::no_answer, "no-answer", "the server gave no usable answer", "run again later"},
    {Reason::placeholder, "placeholder", "a later step fills in a part of the target",
     "check the built output"},
    {Reason::page_template, "template",
     "the text is a template or a part of other pages, so its links start elsewhere",
     "check the built output"},
    {Reason::unused_definition, "unused-definition",
     "no link uses this definition, so no reader meets it", "use the definition, or delete it"},
    {Reason::unpublished, "unpublished",
     "the renderer makes no page of this text, which is private, hidden or not among its inputs",
     "publish it, or run the renderer on it, as rustdoc's --document-private-items does"},
    {Reason::waived, "waived", "the renderer's own settings turn its warning off",
     "take the entry out of those settings"},
    {Reason::unknown_root, "unknown-root", "nothing says what `/` means, or where the site starts",
     "name the site's directory, or pass --root"},
    {Reason::outside_site, "outside-site",
     "the link leaves the site, and may reach one that is published beside it",
     "pass --root, or write the full URL"},
    {Reason::forge_route, "forge-route", "the link reaches one of GitHub's own pages, not a file",
     "write the full URL, which --online checks"},
    {Reason::other_branch, "other-branch",
     "the link leads to a branch or release that may have files which this checkout lacks",
     "check the whole of the default branch, or pass --online"},
    {Reason::site_host, "site-host",
     "the site's host may keep redirects or other projects that the checkout does not show",
     "link to the page's present address, or pass --online"},
    {Reason::unknown_route, "unknown-route",
     "doclint does not know which address this generator gives a page",
     "name the directory's `renderer` in doclint.toml, or check the built output"},
    {Reason::unknown_page, "unknown-page",
     "doclint does not know which page shows this text, or what lies beside that page",
     "check the built output"},
    {Reason::no_project, "no-project", "the renderer's settings file was not found",
     "check the file together with its project, or name its `renderer` in doclint.toml"},
    {Reason::computed_setting, "computed-setting",
     "a setting that decides it is computed, or filled in by the build",
     "write the setting as a literal"},
    {Reason::rival_settings, "rival-settings",
     "two settings files take this file, and disagree about it", "delete the one that is not used"},
    {Reason::build_output, "build-output", "the build may write the target",
     "list the paths that the build writes under `generated` in doclint.toml, or check the built "
     "output"},
    {Reason::submodule, "submodule", "the target lies in a submodule that is not checked out",
     "run `git submodule update --init`"},
    {Reason::extension, "extension", "an extension, plugin or hook may supply the target",
     "if it adds no names, list it under `adds-no-names` in doclint.toml; else check the built "
     "output"},
    {Reason::unread_text, "unread-text",
     "text that doclint could not read or expand may define the target", "check the built output"},
    {Reason::generated_id, "generated-id",
     "the renderer makes up ids of this shape, in a way that differs between versions",
     "link to an anchor of your own"},
    {Reason::page_script, "page-script", "a script of the page may handle the fragment",
     "link to an anchor that the page itself holds"},
    {Reason::remote_inventory, "remote-inventory",
     "another project's inventory or tag file, which is not on this disk, may define the name",
     "keep a copy of it in the checkout, and name that in the settings"},
    {Reason::api_name, "api-name", "it may name a part of an API that doclint does not index",
     "run the renderer to check it; Sphinx needs -n"},
    {Reason::other_crate, "other-crate", "the name belongs to a crate that doclint does not read",
     "run rustdoc to check it"},
    {Reason::type_member, "type-member",
     "the type may get the member in a way that doclint does not follow",
     "run the renderer to check it"},
    {Reason::base_class, "base-class",
     "a base class that is not among the inputs may have the member",
     "add the base class's header to the inputs"},
    {Reason::macro, "macro", "a macro may define the name",
     "if it adds no names, list it under `adds-no-names` in doclint.toml; else run the renderer"},
    {Reason::conditional, "conditional",
     "a feature, `cfg`, `#if` or output format decides whether the text or its target is built",
     "run the renderer with that setting"},
    {Reason::redirect, "redirect", "a redirect leads on to a place that doclint does not follow",
     "link to the place that it leads to"},
    {Reason::undocumented, "undocumented",
     "the name exists, but the renderer links it only if it is documented",
     "document it, or run the renderer; Sphinx needs -n"},
    {Reason::maybe_prose, "maybe-prose",
     "it may be meant as plain text, or as another library's name",
     "write it as an explicit link, or as code"},
    {Reason::other_package, "other-package", "the name belongs to another package or library",
     "keep that project's inventory in the checkout, and name it in the settings"},
    {Reason::dynamic_name, "dynamic-name",
     "code that doclint does not run, such as `__getattr__` or a compiled module, may supply the "
     "name",
     "declare the name in a stub, or run Sphinx with -n"},
    {Reason::no_source, "no-source", "only the source can tell, and it was not found",
     "name its directory with --source"},
}};
static_assert(std::ranges::is_sorted(reason_table, {}, &ReasonText::reason) &&
              std::ranges::adjacent_find(reason_table, {}, &ReasonText::reason) ==
                  reason_table.end());

} // namespace

const ReasonText& text_of(Reason reason) {
  return reason_table.at(static_cast<std::size_t>(reason));
}

std::span<const ReasonText> local_reasons() {
  return {std::ranges::find_if(reason_table, is_local, &ReasonText::reason), reason_table.end()};
}

} // namespace doclint
