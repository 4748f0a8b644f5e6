#include "widgets/style/language.h"

#include <QCoreApplication>
#include <QFile>
#include <QHash>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLibraryInfo>
#include <QLocale>
#include <QRegularExpression>
#include <QTranslator>

#include <algorithm>

namespace paralens {
namespace {

struct MessagePattern {
    QStringList literals; ///< before, between and after the places
    QString translation;
    qsizetype length = 0; ///< of the literals
    bool isFrame = false; ///< it has no words, and parts more than a list
};

struct MessageCatalogue {
    QHash<QString, QString> whole; ///< the messages that have no places
    std::vector<MessagePattern> patterns;
};

MessageCatalogue& messageCatalogue() {
    static MessageCatalogue catalogue;
    return catalogue;
}

const QRegularExpression& placeInPattern() {
    static const QRegularExpression place("%[1-9]");
    return place;
}

qsizetype lettersIn(QStringView text) {
    return std::ranges::count_if(text, [](QChar sign) { return sign.isLetter(); });
}

MessageCatalogue readMessageCatalogue(const QString& language) {
    QFile file(":/i18n/core_" + language + ".json");
    const QJsonObject parts =
        file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
    MessageCatalogue catalogue;
    for (const QJsonObject& part : {parts["found"].toObject(), parts["added"].toObject()}) {
        for (auto entry = part.begin(); entry != part.end(); ++entry) {
            const QString translation = entry.value().toString();
            const QStringList literals = entry.key().split(placeInPattern());
            if (translation.isEmpty()) {
                continue;
            }
            if (literals.size() == 1) {
                catalogue.whole.insert(entry.key(), translation);
            } else {
                const QString fixed = literals.join(QString());
                catalogue.patterns.push_back(
                    {literals, translation, fixed.size(), lettersIn(fixed) == 0 && fixed != ", "});
            }
        }
    }
    // Of two readings that translate as much, the earlier wins. So punctuation parts "The model in X: cause."
    // before "The model in %1" can take the cause for a part of the name.
    std::ranges::stable_sort(catalogue.patterns, {}, [](const MessagePattern& each) {
        return std::pair(!each.isFrame, -each.length);
    });
    return catalogue;
}

/// For each gap between two characters, whether it lies inside something of the user's.
std::vector<bool> usersTextIn(const QString& message) {
    static const QRegularExpression unquoted(
        // A path or a file's name as the subject of an error.
        R"(^(?:/.*?|[^:/"]*\.\w+)(?=(?:, line \d+)?: ))"
        // A path elsewhere. It may hold spaces, so it runs to its extension or to the next punctuation.
        R"(|(?<!\S)/(?:(?:(?!: | /).)*/)?.*?(?:\.\w+(?=[ ,:])|(?=[,.:;] |\.?$)))"
        // What a worker printed.
        R"(|(?<=:\n)(?s).*(?=\.$))");
    std::vector<bool> isInside(message.size() + 1);
    const auto mark = [&](qsizetype begin, qsizetype end) {
        std::fill(isInside.begin() + std::min(begin + 1, end), isInside.begin() + end, true);
    };
    for (const QRegularExpressionMatch& match : unquoted.globalMatch(message)) {
        mark(match.capturedStart(), match.capturedEnd());
    }
    // `inQuotes` escapes nothing, so a quotation may hold others, or a mark that has no partner.
    QList<qsizetype> openings;
    qsizetype lastOpening = -1;
    for (qsizetype at = message.indexOf(u'"'); at >= 0; at = message.indexOf(u'"', at + 1)) {
        if (at == 0 || message[at - 1].isSpace() || message[at - 1] == u'(') {
            openings += at;
        } else if (lastOpening = openings.isEmpty() ? lastOpening : openings.takeLast(); lastOpening >= 0) {
            mark(lastOpening, at + 1);
        }
    }
    return isInside;
}

/// Finds the way to take one message apart that leaves the least English.
class MessageTranslation {
public:
    explicit MessageTranslation(const QString& message)
        : m_message(message), m_isUsers(usersTextIn(message)) {
        for (const MessagePattern& pattern : messageCatalogue().patterns) {
            if (std::ranges::all_of(pattern.literals,
                                    [&](const QString& each) { return message.contains(each); })) {
                m_candidates.push_back(&pattern);
            }
        }
    }

    QString text() { return readingOf({0, m_message.size()}).text; }

private:
    using Range = std::pair<qsizetype, qsizetype>;

    struct Reading {
        QString text;
        qsizetype lettersLeft = 0;
    };

    /// A long list can be parted in very many ways.
    static constexpr int kMostTriesOfALiteral = 4;
    static constexpr qsizetype kMostPieces = 500;

    Reading readingOf(Range range) {
        if (const auto known = m_known.constFind(range); known != m_known.constEnd()) {
            return *known;
        }
        const QString piece = m_message.sliced(range.first, range.second - range.first);
        // A lone word in a place is a name: of a model, a column or a key.
        const bool isName = std::ranges::all_of(piece, [](QChar sign) { return sign.isLower(); });
        if (const QString whole = messageCatalogue().whole.value(piece); !whole.isEmpty() && !isName) {
            return {whole};
        }
        Reading best{piece, lettersIn(piece)};
        for (const MessagePattern* pattern : m_candidates) {
            if (piece.startsWith(pattern->literals.front()) && piece.endsWith(pattern->literals.back())) {
                const Range rest{range.first + pattern->literals.front().size(),
                                 range.second - pattern->literals.back().size()};
                tryPlaces(*pattern, {}, rest, best);
            }
        }
        return *m_known.insert(range, best);
    }

    /// Tries the ways to share `rest` among the places that follow `taken`.
    void tryPlaces(const MessagePattern& pattern, const QList<Range>& taken, Range rest, Reading& best) {
        if (best.lettersLeft == 0 || m_known.size() > kMostPieces || rest.first >= rest.second ||
            m_isUsers[rest.first] || m_isUsers[rest.second]) {
            return;
        }
        if (taken.size() + 2 == pattern.literals.size()) {
            Reading reading = filled(pattern, taken + QList{rest});
            if (reading.lettersLeft < best.lettersLeft) {
                best = std::move(reading);
            }
            return;
        }
        const QString& literal = pattern.literals[taken.size() + 1];
        const QStringView room = QStringView(m_message).first(rest.second);
        int tries = 0;
        for (qsizetype at = room.indexOf(literal, rest.first + 1); at >= 0 && tries < kMostTriesOfALiteral;
             at = room.indexOf(literal, at + 1)) {
            if (!m_isUsers[at]) {
                ++tries;
                tryPlaces(pattern, taken + QList{Range{rest.first, at}}, {at + literal.size(), rest.second},
                          best);
            }
        }
    }

    Reading filled(const MessagePattern& pattern, const QList<Range>& places) {
        Reading reading;
        QStringList parts;
        for (const Range& place : places) {
            const Reading part = readingOf(place);
            parts += part.text;
            reading.lettersLeft += part.lettersLeft;
        }
        // QString::arg would also fill a "%2" in the user's text.
        const QString& text = pattern.translation;
        for (qsizetype at = 0; at < text.size(); ++at) {
            const bool isPlace = text[at] == u'%' && at + 1 < text.size() && text[at + 1].isDigit();
            if (isPlace) {
                reading.text += parts.value(text[++at].digitValue() - 1);
            } else {
                reading.text += text[at];
            }
        }
        return reading;
    }

    QString m_message;
    std::vector<bool> m_isUsers;
    std::vector<const MessagePattern*> m_candidates;
    QHash<Range, Reading> m_known;
};

} // namespace

void installLanguage(const QString& code) {
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const QLocale locale = code.isEmpty() ? QLocale::system() : QLocale(code);
    auto* own = new QTranslator(qApp);
    if (own->load(locale, "paralens", "_", ":/i18n") || own->load(":/i18n/paralens_en")) {
        QCoreApplication::installTranslator(own);
    }
    auto* ofQt = new QTranslator(qApp);
    if (ofQt->load("qtbase_" + own->language(), QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(ofQt);
    }
    messageCatalogue() = readMessageCatalogue(own->language());
}

QString localised(std::string_view message) {
    constexpr qsizetype kLongestTranslated = 2000;
    const QString english = QString::fromUtf8(QByteArrayView(message));
    const MessageCatalogue& catalogue = messageCatalogue();
    if (const QString whole = catalogue.whole.value(english); !whole.isEmpty()) {
        return whole;
    }
    return catalogue.patterns.empty() || english.isEmpty() || english.size() > kLongestTranslated
               ? english
               : MessageTranslation(english).text();
}

} // namespace paralens
