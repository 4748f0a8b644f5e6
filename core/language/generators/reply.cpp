#include "language/generators/reply.h"

#include <QRegularExpression>

namespace paralens {

std::string answerIn(const std::string& reply) {
    static const QRegularExpression thoughts("<think>.*?(</think>|$)",
                                             QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression label(
        R"(^(\d+[.)] |[-*] |(Rewrite|Rewritten|Paraphrase|Translation|Synonym|It has|Answer|Text)[^:]{0,40}: ))");
    static const QRegularExpression quoted(R"(^["'“‘*`]+(.*?)["'”’*`]+(\.?)$)");
    for (const QString& each : QString::fromStdString(reply).remove(thoughts).remove("**").split('\n')) {
        if (QString line = each.simplified(); !line.isEmpty() && !line.endsWith(':')) {
            return line.remove(label).replace(quoted, "\\1\\2").toStdString();
        }
    }
    return {};
}

} // namespace paralens
