#pragma once

#include "review/agreement.h"

#include <QDialog>

namespace paralens {

/// How far reviewers agree with each other and with the critics. It deletes itself when it closes.
class AgreementDialog : public QDialog {
    Q_OBJECT

public:
    /// It is accepted if the user wants to settle the disputes.
    AgreementDialog(const AgreementReport& report, QWidget* parent);
};

} // namespace paralens
