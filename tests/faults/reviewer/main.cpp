#include "review/review_action.h"
#include "widgets/review/review_session.h"
#include "workflows/workspace.h"

#include <QCoreApplication>

#include <iostream>

/// reviewer PROJECT NAME: accepts each item that NAME has no vote on, through the review window's own
/// session. Prints an item's id at the moment when the window would show the decision as made.
int main(int argc, char** argv) {
    using namespace paralens;
    const QCoreApplication application(argc, argv);
    try {
        Engine engine{chooseCompute(), ModelLibrary()};
        const std::string name = argv[2];
        ReviewSession session;
        const std::function<void()> decideNext = [&] {
            const auto next = std::ranges::find_if(
                session.ledger().entries(),
                [&](const Ledger::Entry& entry) { return entry.ballot().voteOf(name) == nullptr; });
            if (next == session.ledger().entries().end()) {
                QCoreApplication::quit();
                return;
            }
            ReviewAction action(session.ledger(), name, ReviewAction::Role::Vote, next->id);
            action.decide(next->id, Verdict::Accept);
            session.record(action.change(), [&, id = next->id] {
                std::cout << id << '\n' << std::flush;
                decideNext();
            });
        };
        QObject::connect(&session, &ReviewSession::reset, &session, decideNext);
        QObject::connect(&session, &ReviewSession::failed, &session, [](const QString& message) {
            std::cerr << message.toStdString() << '\n';
            QCoreApplication::exit(1);
        });
        session.open(std::make_shared<Workspace>(engine, argv[1]));
        return QCoreApplication::exec();
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
