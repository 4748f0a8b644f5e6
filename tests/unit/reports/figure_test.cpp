#include "reports/figure.h"

#include "reports/detail/drawing.h"
#include "sample_tables.h"
#include "support/registry.h"

#include <QPainter>
#include <QSvgRenderer>
#include <QTest>
#include <QXmlStreamReader>

#include <future>

namespace paralens::test {

class FigureTest : public QObject {
    Q_OBJECT

    struct Labels {
        QRectF page;
        QStringList texts;
        std::vector<QRectF> boxes;

        QRectF boxOf(const QString& text) const { return boxes.at(texts.indexOf(text)); }
    };

    static QByteArray svgOf(const RobustnessTable& table) {
        return QByteArray::fromStdString(robustnessFigure(table, FigureFormat::Svg));
    }

    static Labels labelsOf(const RobustnessTable& table) {
        const QByteArray svg = svgOf(table);
        Labels labels{QSvgRenderer(svg).viewBoxF()};
        for (QXmlStreamReader xml(svg); !xml.atEnd();) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text") {
                const QXmlStreamAttributes at = xml.attributes();
                labels.texts << xml.readElementText();
                const double size = at.value("font-size").toDouble();
                const double width = reports::textWidth(labels.texts.back(), size);
                const double share = at.value("text-anchor") == u"start" ? 0
                                     : at.value("text-anchor") == u"end" ? 1
                                                                         : 0.5;
                labels.boxes.emplace_back(at.value("x").toDouble() - share * width,
                                          at.value("y").toDouble() - 0.8 * size, width, size);
            }
        }
        return labels;
    }

private Q_SLOTS:
    void saysWhatItShows() {
        const Labels labels = labelsOf(fullTable());
        for (const char* text :
             {"B: base, 3 seeds, 17 missing", "D: constant span (blind), 1 seed", "n = 3500", "n/a",
              "Rewritten R1@0.5 (primary)", "[0.5, 4.4]", "412", "better", "Hard negative"}) {
            QVERIFY2(labels.texts.contains(text), text);
        }
        QVERIFY(labels.texts.join(' ').contains("iou=at-least"));
        QVERIFY(labels.texts.join(' ').contains("should not be a headline"));
    }

    void placesEstimatesOnTheirAxis() {
        const Labels labels = labelsOf(fullTable());
        const double perPoint = (labels.boxOf("20").y() - labels.boxOf("40").y()) / 20;
        QVERIFY(perPoint > 0);
        QVERIFY(std::abs(labels.boxOf("11.8").y() - labels.boxOf("41.8").y() - perPoint * (41.75 - 11.8)) <
                0.1);
        QVERIFY(labels.boxOf("41.8").x() < labels.boxOf("36.6").x());
    }

    void keepsLabelsApartAndOnThePage() {
        for (const RobustnessTable& table :
             {fullTable(), bareTable(), tableNamed(std::string(400, 'W')), {}}) {
            const Labels labels = labelsOf(table);
            QVERIFY(!labels.boxes.empty());
            for (int one = 0; one < labels.texts.size(); ++one) {
                QVERIFY2(labels.texts[one].isEmpty() || labels.page.contains(labels.boxes[one]),
                         qPrintable(labels.texts[one]));
                for (int other = 0; other < one; ++other) {
                    QVERIFY2(!labels.boxes[one].intersects(labels.boxes[other]),
                             qPrintable(labels.texts[one] + " / " + labels.texts[other]));
                }
            }
        }
    }

    void keepsNamesAsTextOnWhite() {
        const RobustnessTable table = tableNamed("</text><b a=\"1\">&amp;\x01\xEF\xBF\xBF");
        QVERIFY(labelsOf(table).texts.contains("A: </text><b a=\"1\">&amp;, 3 seeds"));
        QSvgRenderer renderer(svgOf(table));
        QVERIFY(renderer.isValid());
        QImage image(renderer.defaultSize(), QImage::Format_RGB32);
        image.fill(Qt::black);
        QPainter painter(&image);
        renderer.render(&painter);
        QCOMPARE(image.pixelColor(2, 2), Qt::white);
    }

    void givesTheSameBytesLaterAndOnAnotherThread() {
        const std::string svg = robustnessFigure(fullTable(), FigureFormat::Svg);
        const std::string pdf = robustnessFigure(fullTable(), FigureFormat::Pdf);
        QVERIFY(pdf.starts_with("%PDF-") && pdf.find("/FontFile") != std::string::npos);
        QVERIFY(pdf.find("/MediaBox [0 0 504") != std::string::npos);
        QTest::qSleep(1100);
        QLocale::setDefault(QLocale(QLocale::German));
        QVERIFY(std::async(std::launch::async, robustnessFigure, fullTable(), FigureFormat::Svg).get() ==
                svg);
        QVERIFY(std::async(std::launch::async, robustnessFigure, fullTable(), FigureFormat::Pdf).get() ==
                pdf);
    }
};

PARALENS_TEST(figure, FigureTest)

} // namespace paralens::test

#include "figure_test.moc"
