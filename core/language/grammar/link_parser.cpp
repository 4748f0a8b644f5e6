#include "language/grammar/link_parser.h"

#include "domain/error.h"

#include <link-grammar/link-includes.h>

#include <cstdlib>
#include <memory>
#include <mutex>
#include <optional>
#include <sstream>

namespace paralens {
namespace {

/// The time grows steeply with length and with left-out words. Limits on those, unlike one on time, give the
/// same tree on every machine.
constexpr int kLongestParsed = 40;
constexpr int kLongestForPartialParse = 18;

template <auto Release, class Handle>
auto owned(Handle handle) {
    const auto release = [](Handle held) { Release(held); };
    return std::unique_ptr<std::remove_pointer_t<Handle>, decltype(release)>(handle);
}

Dictionary englishDictionary() {
    if (const char* folder = std::getenv("PARALENS_LINK_GRAMMAR")) {
        dictionary_set_data_dir(folder);
    }
    return dictionary_create_lang("en");
}

/// Reads "(S (NP a person.n) ...)" from just after a label.
void readChildren(std::istream& stream, Tree& parent) {
    for (char sign = 0; stream.get(sign) && sign != ')';) {
        if (sign == '(') {
            Tree& child = parent.children.emplace_back();
            stream >> child.label;
            readChildren(stream, child);
        }
    }
}

} // namespace

std::optional<LinkParse> parseLinks(const std::string& sentence) {
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    // The handler is per thread. The default one prints to stdout.
    lg_error_set_handler([](lg_errinfo*, void*) {}, nullptr);
    const auto options = owned<parse_options_delete>(parse_options_create());
    parse_options_set_verbosity(options.get(), 0);
    parse_options_set_spell_guess(options.get(), 0);
    parse_options_set_max_parse_time(options.get(), 5);
    parse_options_set_linkage_limit(options.get(), 30);
    static const auto dictionary = owned<dictionary_delete>(englishDictionary());
    if (!dictionary) {
        throw Error("link-grammar", "its English dictionary cannot be opened",
                    "Install link-grammar-dictionaries-en");
    }

    const auto input = owned<sentence_delete>(sentence_create(sentence.c_str(), dictionary.get()));
    if (sentence_split(input.get(), options.get()) != 0 || sentence_length(input.get()) > kLongestParsed) {
        return std::nullopt;
    }
    parse_options_set_max_null_count(options.get(),
                                     sentence_length(input.get()) <= kLongestForPartialParse ? 2 : 0);
    if (sentence_parse(input.get(), options.get()) <= 0) {
        return std::nullopt;
    }
    const auto linkage = owned<linkage_delete>(linkage_create(0, input.get(), options.get()));
    if (!linkage) {
        return std::nullopt;
    }
    LinkParse parse{{"S"}, sentence_null_count(input.get())};
    if (const auto printed = owned<linkage_free_constituent_tree_str>(
            linkage_print_constituent_tree(linkage.get(), SINGLE_LINE))) {
        std::istringstream stream(printed.get());
        Tree holder;
        readChildren(stream, holder);
        parse.tree = holder.children.empty() ? parse.tree : holder.children.front();
    }
    return parse;
}

} // namespace paralens
