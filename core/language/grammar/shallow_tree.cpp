#include "language/grammar/shallow_tree.h"

#include "language/grammar/phrases.h"

namespace paralens {

Tree shallowTree(const Tokens& tokens) {
    Tree root{"S"};
    Tree* clause = &root;
    Tree* open = &root;
    for (int index = 0; index < std::ssize(tokens);) {
        const Token& token = tokens[index];
        const int end = nounPhraseEnd(tokens, index + (token.is(Tag::Preposition) ? 1 : 0));
        if (token.is(Tag::Preposition)) {
            open->children.push_back({"PP", {{"NP"}}});
        } else if (end > index) {
            open->children.push_back({"NP"});
        } else if (token.is(Tag::Verb, Tag::Auxiliary, Tag::Infinitive)) {
            open = &open->children.emplace_back(Tree{"VP"});
        } else if (token.is(Tag::Subordinator, Tag::Relative)) {
            open = clause = open->children.emplace_back(Tree{"SBAR", {{"S"}}}).children.data();
        } else if (token.is(Tag::Conjunction, Tag::Comma)) {
            open = clause = token.is(Tag::Comma) ? &root : clause;
        } else {
            open->children.push_back({token.is(Tag::Particle)    ? "PRT"
                                      : token.is(Tag::Adjective) ? "ADJP"
                                                                 : "ADVP"});
        }
        index = std::max(end, index + 1);
    }
    return root;
}

} // namespace paralens
