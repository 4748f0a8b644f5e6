#include "widgets/views/figure_widgets.h"

#include "metrics/robustness_table.h"
#include "widgets/items/result_table.h"
#include "widgets/style/language.h"
#include "widgets/style/theme.h"
#include "workflows/project_status.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QTableView>

namespace paralens {

QTableView* figuresView(ResultTable& table, const QString& name) {
    auto* view = new QTableView;
    view->setAccessibleName(name);
    view->setModel(&table);
    view->setShowGrid(false);
    view->setSelectionMode(QAbstractItemView::SingleSelection);
    view->setWordWrap(false);
    view->setTabKeyNavigation(false);
    view->verticalHeader()->hide();
    view->verticalHeader()->setDefaultSectionSize(theme::px(26));
    view->horizontalHeader()->setHighlightSections(false);
    return view;
}

void leadToCases(QTableView& view, const ResultTable& table,
                 const std::function<void(const FigureKey&)>& choose) {
    for (const auto signal : {&QTableView::clicked, &QTableView::activated}) {
        QObject::connect(&view, signal, &view, [&table, choose](const QModelIndex& index) {
            if (const std::optional<FigureKey> key =
                    index.isValid() ? table.cellAt(index).figure : std::nullopt) {
                choose(*key);
            }
        });
    }
    view.setMouseTracking(true);
    QObject::connect(&view, &QTableView::entered, &view, [&view, &table](const QModelIndex& index) {
        view.viewport()->setCursor(table.cellAt(index).figure ? Qt::PointingHandCursor : Qt::ArrowCursor);
    });
}

void fitColumns(QTableView& view, int firstStretched) {
    for (int column = 0; column < view.model()->columnCount(); ++column) {
        view.horizontalHeader()->setSectionResizeMode(
            column, column < firstStretched ? QHeaderView::ResizeToContents : QHeaderView::Stretch);
    }
}

QPlainTextEdit* notesView() {
    auto* notes = new QPlainTextEdit;
    notes->setReadOnly(true);
    notes->setAccessibleName(QObject::tr("Conventions and notes"));
    notes->setFont(theme::smallFont());
    notes->setFixedHeight(112);
    return notes;
}

QFrame* framed(QWidget* widget) {
    auto* frame = new QFrame;
    frame->setObjectName("card");
    (new QVBoxLayout(frame))->addWidget(widget);
    return frame;
}

void addLabelled(QBoxLayout& row, const QString& name, QComboBox* box) {
    box->setAccessibleName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    row.addWidget(theme::makeLabel(name, "muted"));
    row.addWidget(box);
    row.addSpacing(10);
}

void offerTestSets(QComboBox& box, const ProjectStatus& status) {
    const auto offer = [&](const QString& text, const QStringList& target) {
        if (box.findData(target) < 0) {
            box.addItem(text, target);
        }
    };
    offer(QObject::tr("Automatic"), {{}, {}});
    for (const std::string& name : status.testSets) {
        offer(QString::fromStdString(name), {QString::fromStdString(name), {}});
    }
    for (const std::string& name : status.splits) {
        offer(QObject::tr("The split “%1” as it is now").arg(QString::fromStdString(name)),
              {{}, QString::fromStdString(name)});
    }
}

void offerMetrics(QComboBox& box, const RobustnessTable& table) {
    const QVariant before = box.currentData();
    box.clear();
    for (const std::string& metric : table.metrics.at(Condition::Original)) {
        box.addItem(localised(metric), QString::fromStdString(metric));
    }
    box.setCurrentIndex(
        box.findData(box.findData(before) >= 0 ? before : QString::fromStdString(table.primaryMetric)));
}

} // namespace paralens
