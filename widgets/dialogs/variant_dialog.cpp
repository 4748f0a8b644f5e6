#include "widgets/dialogs/variant_dialog.h"

#include <QComboBox>
#include <QLineEdit>

namespace paralens {

VariantDialog::VariantDialog(Workbench& workbench, QWidget* parent)
    : FormDialog(tr("Add a variant"), tr("Add"), parent),
      m_workbench(workbench),
      m_query(workbench.query().value()) {
    addHelp(tr("Of “%1”").arg(QString::fromStdString(m_query.text)));
    m_text = addLine(tr("Text"), m_query.isQuestion()
                                     ? tr("The question in other words or, for a negative, a wrong answer")
                                     : QString());
    m_kind = addChoice(tr("It has"), {{tr("The same meaning"), {}}});
    for (const Component component : kComponents) {
        m_kind->addItem(tr("Another %1").arg(ProbeState::componentName(component)));
    }
}

Variant VariantDialog::variant() const {
    const int kind = m_kind->currentIndex();
    return {typedIn(m_text), kind == 0 ? VariantKind::Positive : VariantKind::Negative, Step::None,
            kind == 0 ? Component::None : kComponents[kind - 1], kTypedGenerator};
}

bool VariantDialog::isComplete() const {
    return problemWithVariant(m_query, variant()).empty();
}

void VariantDialog::accept() {
    m_workbench.changeVariants(
        [id = m_query.id, added = variant()](Project& project) { project.addOutsideVariant(id, added); });
    FormDialog::accept();
}

} // namespace paralens
