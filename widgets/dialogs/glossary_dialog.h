#pragma once

#include <QDialog>

namespace paralens {

/// Every symbol with its meaning.
class GlossaryDialog : public QDialog {
    Q_OBJECT

public:
    explicit GlossaryDialog(QWidget* parent);
};

} // namespace paralens
