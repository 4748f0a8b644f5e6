#pragma once

#include "review/agreement.h"
#include "widgets/items/result_table.h"

#include <QCoreApplication>

namespace paralens {

/// An AgreementReport in words and tables.
class AgreementTables {
    Q_DECLARE_TR_FUNCTIONS(paralens::AgreementTables)

public:
    static QString headline(const AgreementReport& report);
    static QString explanation(const AgreementReport& report);
    static ResultTable::Contents reviewers(const AgreementReport& report);
    static ResultTable::Contents pairs(const AgreementReport& report);
    static ResultTable::Contents generators(const AgreementReport& report);
    static ResultTable::Contents critics(const AgreementReport& report);

private:
    static QString whyUndefined(const Coefficient& coefficient);
    static ResultTable::Cell cellOf(const Proportion& part);
};

} // namespace paralens
