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
    QStringList literals; ///< around the places
    QRegularExpression expression;
    QString translation;
    qsizetype weight = 0;
    bool hasWords = false;
};

const QRegularExpression& placeInPattern() {
    static const QRegularExpression place(R"(%(\d+))");
    return place;
}

/// The most specific first.
std::vector<MessagePattern>& messagePatterns() {
    static std::vector<MessagePattern> patterns;
    return patterns;
}

void loadMessagePatterns(const QString& language) {
    std::vector<MessagePattern>& patterns = messagePatterns();
    patterns.clear();
    QFile file(":/i18n/core_" + language + ".json");
    const QJsonObject all =
        file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
    for (auto entry = all.begin(); entry != all.end(); ++entry) {
        const QStringList literals = entry.key().split(placeInPattern());
        QStringList escaped;
        std::ranges::transform(literals, std::back_inserter(escaped),
                               [](const QString& literal) { return QRegularExpression::escape(literal); });
        const QString fixed = literals.join(QString());
        // A place takes in a quotation whole, as that is the user's.
        patterns.push_back(
            {literals,
             QRegularExpression(QRegularExpression::anchoredPattern(escaped.join("((?>“[^”]*”|.)*?)")),
                                QRegularExpression::DotMatchesEverythingOption),
             entry.value().toString(), fixed.size(),
             std::ranges::any_of(fixed, [](QChar sign) { return sign.isLetter(); })});
    }
    // Punctuation parts a message into pieces before any pattern that is open at an end takes them all in.
    std::ranges::stable_sort(patterns, std::greater(), [](const MessagePattern& each) {
        return std::pair(each.literals.size() == 1, each.weight);
    });
}

class MessageTranslation {
public:
    /// What could be translated of it, and how many letters of English that leaves.
    struct Result {
        QString text;
        qsizetype lettersLeft = 0;
    };

    Result of(const QString& message) {
        if (const auto known = m_known.constFind(message); known != m_known.constEnd()) {
            return *known;
        }
        const bool isQuotation = message.startsWith(u'“') && message.indexOf(u'”') == message.size() - 1;
        Result best{message, isQuotation ? 0 : std::ranges::count_if(message, [](QChar sign) {
                        return sign.isLetter();
                    })};
        m_known.insert(message, best);
        for (const MessagePattern& pattern : messagePatterns()) {
            if (best.lettersLeft == 0) {
                break;
            }
            if (std::ranges::all_of(pattern.literals,
                                    [&](const QString& each) { return message.contains(each); })) {
                if (const QRegularExpressionMatch match = pattern.expression.match(message);
                    match.hasMatch()) {
                    const Result candidate = filled(pattern, match);
                    best = candidate.lettersLeft < best.lettersLeft ? candidate : best;
                }
            }
        }
        return *m_known.insert(message, best);
    }

private:
    Result filled(const MessagePattern& pattern, const QRegularExpressionMatch& match) {
        Result result;
        QStringList parts;
        for (int place = 1; place <= match.lastCapturedIndex(); ++place) {
            const Result part = of(match.captured(place));
            parts += part.text;
            result.lettersLeft += part.lettersLeft;
        }
        qsizetype copied = 0;
        for (const QRegularExpressionMatch& place : placeInPattern().globalMatch(pattern.translation)) {
            result.text += pattern.translation.sliced(copied, place.capturedStart() - copied);
            result.text += parts.value(place.captured(1).toInt() - 1);
            copied = place.capturedEnd();
        }
        result.text += pattern.translation.sliced(copied);
        return result;
    }

    QHash<QString, Result> m_known;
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
    loadMessagePatterns(own->language());
}

QString localised(std::string_view message) {
    constexpr std::size_t kLongestTranslated = 2000;
    const QString english = QString::fromUtf8(QByteArrayView(message));
    return messagePatterns().empty() || message.size() > kLongestTranslated
               ? english
               : MessageTranslation().of(english).text;
}

} // namespace paralens
