#include "language/forms/constructions.h"
#include "language/grammar/question.h"
#include "language/grammar/tagger.h"
#include "support/registry.h"

#include <QTest>

namespace paralens::test {

class FormsTest : public QObject {
    Q_OBJECT

    static QString inForm(const std::string& name, const std::string& text) {
        const Tokens tokens = tagged(text);
        const std::span<const Form> forms = isQuestion(tokens) ? questionForms() : statementForms();
        const auto form = std::ranges::find(forms, name, &Form::name);
        return form == forms.end() ? "no such form"
                                   : QString::fromStdString(written(form->apply(tokens).value_or(Tokens())));
    }

private Q_SLOTS:
    void rewords_data() {
        QTest::addColumn<QString>("form");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* form, const char* text, const char* expected) {
            QTest::newRow(qPrintable(QString("%1: %2").arg(form, text))) << form << expected;
        };
        row("passive", "a nurse puts two jars on a tray", "two jars are put on a tray by a nurse");
        row("passive", "she is picking up a coin", "a coin is being picked up by her");
        row("passive", "a nurse washes her hands", "");
        row("passive", "a nurse lifts a jar and smiles", "");
        row("passive", "a nurse does not lift a jar", "");
        row("active", "a fence is being painted by two boys", "two boys are painting a fence");
        row("fronted place", "a monk sweeping in a garden", "in a garden, a monk is sweeping");
        row("fronted place", "a monk looks at a garden", "");
        row("fronted clause", "a clown juggles while a crowd cheers",
            "while a crowd cheers, a clown juggles");
        row("fronted description", "a pilot in a blue coat waves", "dressed in a blue coat, a pilot waves");
        row("swapped clauses", "a clown juggles while a crowd cheers",
            "a crowd cheers while a clown juggles");
        row("subordinated event", "a sailor ties a knot and then waves",
            "after tying a knot, a sailor waves");
        row("postponed event", "a sailor ties a knot and then waves", "a sailor waves after tying a knot");
        row("postponed event", "a sailor ties a knot and then pulls it", "");
        row("relative clause", "a red kite", "a kite that is red");
        row("existential", "two goats climb a wall", "there are two goats climbing a wall");
        row("existential", "the goats climb a wall", "");
        row("subject cleft", "a goat climbs a wall", "it is a goat that climbs a wall");
        row("action cleft", "a sailor ties a knot and waves", "what a sailor does is tie a knot and wave");
        row("object cleft", "a sailor is holding an oar", "an oar is what a sailor is holding");
        row("aspect", "a sailor ties a knot", "a sailor is tying a knot");
        row("aspect", "goats are climbing and jumping", "goats climb and jump");
        row("past tense", "a sailor throws a net", "a sailor threw a net");
        row("action noun", "a sailor cuts a net", "the cutting of a net by a sailor");
        row("viewer", "A sailor is seen cutting a net.", "we see a sailor cutting a net");
        row("request", "a sailor cutting a net", "find the part where a sailor is cutting a net");
        row("question", "a sailor cuts a net", "when does a sailor cut a net?");
        row("keywords", "a sailor cuts the net", "sailor cutting net");
        row("indirect question", "why did the pilot leave the hangar",
            "can you tell me why the pilot left the hangar");
        row("noun question", "how does the pilot open the hatch",
            "what is the way in which the pilot opens the hatch");
        row("noun question", "how many goats are there", "what is the number of goats");
        row("cause", "why does the pilot wave", "what leads the pilot to wave");
        row("fronted clause", "what does the pilot do after landing the jet",
            "after landing the jet, what does the pilot do");
        row("fronted time", "why is the pilot waving at the end", "at the end, why is the pilot waving");
    }
    void rewords() {
        QFETCH(QString, form);
        QFETCH(QString, expected);
        QCOMPARE(inForm(form.toStdString(), QString(QTest::currentDataTag()).section(": ", 1).toStdString()),
                 expected);
    }

    void swapsRolesUnlessTheyAreMutual() {
        QCOMPARE(written(swapRoles(tagged("a goat chases the farmer")).value()), "the farmer chases a goat");
        QVERIFY(!swapRoles(tagged("a pilot meets a farmer")));
        QVERIFY(!swapRoles(tagged("a farmer lifts a crate")));
    }

    void reversesEventsOnlyWhereTheirOrderIsStated() {
        QCOMPARE(written(reverseEvents(tagged("a sailor ties a knot and then waves")).value()),
                 "a sailor waves and then ties a knot");
        QVERIFY(!reverseEvents(tagged("a sailor sings and waves")));
    }
};

PARALENS_TEST(forms, FormsTest)

} // namespace paralens::test

#include "forms_test.moc"
