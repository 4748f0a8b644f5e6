#include "driver.h"
#include "support/registry.h"
#include "support/sandbox.h"
#include "widgets/items/roles.h"
#include "widgets/main_window.h"
#include "widgets/panels/library_panel.h"
#include "widgets/player/player.h"
#include "widgets/style/banner.h"
#include "widgets/style/theme.h"
#include "widgets/views/attribute_view.h"
#include "widgets/views/grounding_view.h"
#include "widgets/views/loss_view.h"
#include "widgets/views/retrieval_view.h"
#include "widgets/views/variants_view.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTest>
#include <QTreeView>

#include <algorithm>
#include <utility>

namespace paralens::test {

/// One sitting with the window, on the default models. Each step goes on from the one before.
class WindowTest : public QObject {
    Q_OBJECT

    Sandbox m_box;
    Engine m_engine{chooseCompute(), ModelLibrary()};
    Workbench m_workbench{m_engine, 0};
    std::unique_ptr<MainWindow> m_window;

    template <class Widget>
    Widget* find(const QString& name = {}) const {
        return m_window->findChild<Widget*>(name);
    }
    template <class View>
    QAbstractItemView* itemsOf() const {
        return qobject_cast<QAbstractItemView*>(find<View>()->focusProxy());
    }
    const ProbeResult& result() { return *m_workbench.probeState().result(); }
    bool settles() { return test::settles(m_workbench); }
    int filledViews() const {
        const std::initializer_list<const Card*> views{find<GroundingView>(), find<RetrievalView>(),
                                                       find<AttributeView>(), find<LossView>()};
        return static_cast<int>(std::ranges::count_if(views, &Card::isFilled));
    }
    void drop(const std::filesystem::path& path) { dropOn(*m_window, {path}); }
    void type(const QString& text) {
        find<QLineEdit>("queryBox")->selectAll();
        QTest::keyClicks(find<QLineEdit>("queryBox"), text);
        QTest::keyClick(find<QLineEdit>("queryBox"), Qt::Key_Return);
    }
    static void click(QAbstractItemView* view, const QModelIndex& index) {
        view->scrollTo(index);
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(index).center());
    }
    void pick(const QString& text) {
        const QAbstractItemModel* model = itemsOf<LibraryPanel>()->model();
        click(itemsOf<LibraryPanel>(),
              model->match(model->index(0, 0), Qt::DisplayRole, text, 1, Qt::MatchRecursive).at(0));
    }
    template <class View>
    int selectedIn() const {
        return itemsOf<View>()->selectionModel()->selectedIndexes().value(0).data(kVariantRole).toInt();
    }

private Q_SLOTS:
    void initTestCase() {
        REQUIRE_DEFAULT_MODELS();
        m_box.makeColourDataset();
        theme::apply();
        m_window = std::make_unique<MainWindow>(m_workbench);
        m_window->resize(1600, 950);
        m_window->show();
        for (const QAbstractItemView* view : m_window->findChildren<QAbstractItemView*>()) {
            new QAbstractItemModelTester(view->model(), m_window.get());
        }
        QCOMPARE(filledViews(), 0);
        QVERIFY(m_workbench.probeState().advice().startsWith("Import videos"));
    }

    void aBadDropIsExplained() {
        drop(m_box.write("odd.csv", "<b>,c\n"));
        QVERIFY(settles());
        QVERIFY(find<Banner>()->text().contains("columns for video and text"));
    }

    void droppedVideosAreIndexedWithCancelAndResume() {
        drop(m_box / "videos/first.mp4");
        drop(m_box / "videos"); // while the first drop is still being read
        auto* button = find<QPushButton>("jobButton");
        QTRY_COMPARE_WITH_TIMEOUT(m_workbench.corpus().videos.size(), 3U, 60'000);
        m_workbench.cancelBackgroundJobs();
        QVERIFY(settles());
        QCOMPARE(button->text(), "Resume indexing");
        QTest::mouseClick(button, Qt::LeftButton);
        QVERIFY(settles());
        QCOMPARE(m_workbench.status().indexedVideos.size(), 3U);
        QVERIFY(!button->isVisible());
        QCOMPARE(m_workbench.projectFolder().filename(), "Project 1");
    }

    void aTypedSentenceFillsTheViewsAndHasNoTruth() {
        type("a red car on the road");
        QVERIFY(settles());
        QCOMPARE(filledViews(), 4);
        QVERIFY(find<QLabel>("context")->text().contains("no truth"));
        QVERIFY(!result().enhanced);
        QCOMPARE(find<QPushButton>("trainButton")->text(), "Train");
        QCOMPARE(itemsOf<RetrievalView>()->model()->index(0, 3).data(), "–");
    }

    void withoutLabelsTheBaseStaysUntrained() {
        QTest::mouseClick(find<QPushButton>("trainButton"), Qt::LeftButton);
        QVERIFY(settles());
        QVERIFY(result().base.run() == nullptr);
        QVERIFY(!result().enhanced.value().run()->usedLabels);
        QVERIFY(result().enhanced->bridging.total < result().base.bridging.total);
        QVERIFY(result().wordingSeen.front() && result().videoSeen);
    }

    void withLabelsTheBaseIsTrainedToo() {
        drop(m_box / "queries.csv");
        QVERIFY(settles());
        pick("a red screen");
        QTest::mouseClick(find<QPushButton>("trainButton"), Qt::LeftButton);
        QVERIFY(settles());
        QCOMPARE(result().base.run()->recipe, "base");
        QCOMPARE(result().enhanced.value().run()->recipe, "full");
        QCOMPARE(result().enhanced->outcomes.at(0).iou, 1.0);
        QVERIFY(!result().wordingSeen.front() && !result().videoSeen);
    }

    void aClickLoopsASpanAndThePlayheadFollowsTheFrame() {
        auto crowded = std::make_shared<ProbeResult>(result());
        for (int lane = 0; lane < 40; ++lane) {
            const int index = static_cast<int>(crowded->set.variants.size());
            crowded->set.variants.push_back(
                {.text = "one more lane", .kind = VariantKind::Positive, .parent = 0});
            crowded->base.outcomes[index] = crowded->base.outcomes.at(0);
            crowded->enhanced->outcomes[index] = crowded->enhanced->outcomes.at(0);
            crowded->wordingSeen.push_back(false);
        }
        m_workbench.probeState().setResult(crowded);
        find<Player>()->findChild<QComboBox*>()->setCurrentText("2×");
        Lanes& lanes = find<GroundingView>()->lanes();
        auto* player = find<Player>();
        QTest::mouseClick(lanes.viewport(), Qt::LeftButton, {}, lanes.spanRect(0, true).center().toPoint());
        QVERIFY(player->isPlaying());
        int wraps = 0;
        int wrongFrames = 0;
        const QObject watcher;
        connect(player, &Player::frameShown, &watcher, [&, last = 0.0](double seconds) mutable {
            wraps += std::exchange(last, seconds) > seconds ? 1 : 0;
            wrongFrames +=
                lanes.playheadSeconds() == seconds && player->image().pixelColor(5, 90).red() > 200 ? 0 : 1;
        });
        QTRY_VERIFY_WITH_TIMEOUT(wraps > 0, 30'000);
        QCOMPARE(wrongFrames, 0);
        player->togglePlaying();
    }

    void aSelectionAnywhereIsASelectionEverywhere() {
        pick("a red car on the road");
        QVERIFY(settles());
        const ProbeState& state = m_workbench.probeState();
        const auto everywhere = [&] {
            return std::vector{selectedIn<VariantsView>(), selectedIn<RetrievalView>(),
                               selectedIn<LossView>()};
        };

        click(itemsOf<RetrievalView>(), itemsOf<RetrievalView>()->model()->index(1, 1));
        QCOMPARE(everywhere(), std::vector(3, state.wordings()[1]));
        QTest::keyClick(&find<GroundingView>()->lanes(), Qt::Key_Down);
        QCoreApplication::processEvents();
        QCOMPARE(everywhere(), std::vector(3, state.wordings()[2]));
        // P1 may share one of the original's negatives, but not two.
        const QModelIndex cell = itemsOf<LossView>()->model()->index(2, 5);
        click(itemsOf<LossView>(),
              state.tagOf(cell.data(kVariantRole).toInt()) == "N1" ? cell.siblingAtColumn(6) : cell);
        QVERIFY(state.tagOf(state.selected()).endsWith("·P1"));
        QCOMPARE(everywhere(), std::vector(3, state.wordings().back()));
        const QAbstractItemModel* variants = itemsOf<VariantsView>()->model();
        click(itemsOf<VariantsView>(), variants->index(0, 0, variants->index(0, 0)));
        QCoreApplication::processEvents();
        QCOMPARE(state.selected(), 0);
    }

    void aLateResultNeverAppearsUnderAnotherQuery() {
        int strays = 0;
        const QObject watcher;
        connect(&m_workbench.probeState(), &ProbeState::resultChanged, &watcher, [&] {
            strays +=
                m_workbench.probeState().result() != nullptr && result().query.id != m_workbench.query()->id
                    ? 1
                    : 0;
        });
        type("a dog jumps over a fence");
        QTest::qWait(100);
        m_workbench.changeIndexSettings({.sampling = {2}});
        pick("third.mp4");
        pick("a green wall");
        QVERIFY(settles());
        QCOMPARE(strays, 0);
        QCOMPARE(result().video.name(), "second.mp4");
        QCOMPARE(result().base.bins.size(), 16U);
        QVERIFY(result().caveats.at(0).starts_with("The model was trained at 1 frame a second"));
    }

    void reopeningNeedsNoLanguageNetwork() {
        const std::filesystem::path siglip = m_engine.library().find(*catalogueEntry("siglip")).value();
        std::filesystem::create_directory_symlink(siglip,
                                                  m_box.folder("only siglip") / "siglip-base-patch16-224");
        Engine bare(m_engine.compute(), ModelLibrary(m_box / "only siglip"));
        Workbench reopened(bare, 0);
        reopened.openProject(m_workbench.projectFolder());
        QTRY_VERIFY_WITH_TIMEOUT(reopened.isIdle(), 60'000);
        QVERIFY2(reopened.probeState().result() != nullptr, qPrintable(reopened.probeState().advice()));
        QVERIFY(reopened.probeState().result()->set.variants.size() > 1);
    }
};

PARALENS_TEST(window, WindowTest)

} // namespace paralens::test

#include "window_test.moc"
