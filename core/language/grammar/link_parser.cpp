#include "language/grammar/link_parser.h"

#include "domain/error.h"

#include <link-grammar/link-includes.h>

#include <memory>
#include <mutex>
#include <optional>
#include <sstream>

namespace paralens {
namespace {

/// Parsing with left-out words grows steeply with length.
constexpr int kLongestForPartialParse = 25;

template <auto Release, class Handle>
auto owned(Handle handle) {
    const auto release = [](Handle held) { Release(held); };
    return std::unique_ptr<std::remove_pointer_t<Handle>, decltype(release)>(handle);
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

/// The dictionary marks a word's class after a dot, as in "opens.v".
std::optional<Tag> tagOfSubscript(std::string_view word) {
    static const std::map<char, Tag> tags{{'n', Tag::Noun}, {'s', Tag::Noun},      {'p', Tag::Noun},
                                          {'v', Tag::Verb}, {'w', Tag::Verb},      {'q', Tag::Verb},
                                          {'g', Tag::Verb}, {'a', Tag::Adjective}, {'e', Tag::Adverb}};
    const std::size_t dot = word.rfind('.');
    const auto found =
        dot != std::string_view::npos && dot + 1 < word.size() ? tags.find(word[dot + 1]) : tags.end();
    return found != tags.end() ? std::optional(found->second) : std::nullopt;
}

} // namespace

LinkParse parseLinks(const std::string& sentence) {
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    // The handler is per thread. The default one prints to stdout.
    lg_error_set_handler([](lg_errinfo*, void*) {}, nullptr);
    const auto options = owned<parse_options_delete>(parse_options_create());
    parse_options_set_verbosity(options.get(), 0);
    parse_options_set_spell_guess(options.get(), 0);
    parse_options_set_max_parse_time(options.get(), 2);
    static const auto dictionary = owned<dictionary_delete>(dictionary_create_lang("en"));
    if (!dictionary) {
        throw Error("link-grammar", "its English dictionary cannot be opened",
                    "Install link-grammar-dictionaries-en");
    }

    LinkParse parse;
    const auto input = owned<sentence_delete>(sentence_create(sentence.c_str(), dictionary.get()));
    if (sentence_split(input.get(), options.get()) != 0) {
        return parse;
    }
    parse_options_set_max_null_count(options.get(),
                                     sentence_length(input.get()) <= kLongestForPartialParse ? 3 : 0);
    if (sentence_parse(input.get(), options.get()) <= 0) {
        return parse;
    }
    const auto linkage = owned<linkage_delete>(linkage_create(0, input.get(), options.get()));
    if (!linkage) {
        return parse;
    }
    parse.complete = sentence_null_count(input.get()) == 0;
    for (std::size_t index = 0; index < linkage_get_num_words(linkage.get()); ++index) {
        if (const auto tag = tagOfSubscript(linkage_get_word(linkage.get(), index))) {
            parse.tags[linkage_get_word_byte_start(linkage.get(), index)] = *tag;
        }
    }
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
