#include "reports/table_formats.h"

#include "domain/json.h"
#include "sample_tables.h"
#include "support/registry.h"

#include <QRegularExpression>
#include <QTest>

namespace paralens::test {

class TableFormatsTest : public QObject {
    Q_OBJECT

    /// The text table with each run of white space as one space.
    static QString wordsOf(const RobustnessTable& table) {
        return QString::fromStdString(tableAsText(table)).simplified();
    }

    static bool has(const QString& output, const QString& part) {
        if (!output.contains(part)) {
            qWarning("%s\nis not in\n%s", qPrintable(part), qPrintable(output));
        }
        return output.contains(part);
    }
    static bool has(const std::string& output, const QString& part) {
        return has(QString::fromStdString(output), part);
    }

private Q_SLOTS:
    void eachCarriesTheSmallPrint() {
        const RobustnessTable table = fullTable();
        for (const auto write : {tableAsText, tableAsCsv, tableAsLatex, tableAsJson}) {
            for (const char* part : {"Kitchen clips", "iou=at-least", "3720", "1334", "3500", "3100",
                                     "should not be a headline", "not distinguishable", "up to 24 words"}) {
                QVERIFY(has(write(table), part));
            }
            QVERIFY(has(write(bareTable()), "ties=average"));
            QVERIFY(!write({}).empty());
        }
    }

    void textPutsEachFigureInItsPlace() {
        const QString words = wordsOf(fullTable());
        QVERIFY(has(words,
                    "B: base 41.8 41.9 36.6 24.5 68.2 81.0 3 seeds, 17 missing [40.0, 43.9] [40.1, 44.0]"));
        QVERIFY(has(words, "- D: constant span (blind) 30.7"));
        QVERIFY(has(words, "E: video-blind 36.5 36.2 31.4 22.3 - 72.0"));
        QVERIFY(has(words, "Rewritten (primary) R1@0.5 3500 +2.3 [0.5, 4.4] <0.001 412 298 better"));
        QVERIFY(has(words, "Consistency span IoU 3500 0.0 [-1.8, 2.1] 0.250 412 298 not distinguishable"));
        QVERIFY(has(words, "A - B *+2.3 *+2.3 *+2.1 *+2.0 *+1.9 *+1.8 +1.7 +1.7 n 3500"));
        QVERIFY(has(words, "up to 0 words 700 30.0 33.0 20.0 31.0 - -3.0 [-4.8, -0.9] <0.001 412 298 worse"));
        QVERIFY(has(words, "Holm-corrected"));
        QVERIFY(
            words.endsWith("Primary comparison, rewritten R1@0.5, enhanced against base: better (+2.3 [0.5, "
                           "4.4], p < 0.001). It fixes 412 and breaks 298, of n = 3500."));
    }

    void textClaimsNoMoreThanThereIs() {
        const QString words = wordsOf(bareTable());
        QVERIFY(has(words, "A: mine 100.0 1 seed Each"));
        QVERIFY(has(words, "lower is better"));
        QVERIFY(!words.contains(QRegularExpression(R"(\[|Primary|Paired|Slices|Rewritten)")));

        RobustnessTable table = fullTable();
        table.rows[3].cells[Condition::HardNegative]["accuracy"].count = 3000;
        QVERIFY(has(wordsOf(table), "n = 3000 to 3100"));
        table.queriesWithRewrites = table.queries;
        QVERIFY(!wordsOf(table).contains("Original, paired"));
    }

    void textFitsATerminalAndLosesNothing() {
        RobustnessTable table = tableNamed("\x1b[2J\r\xFF" + std::string(300, 'x'));
        for (int type = 0; type < 30; ++type) {
            const std::string metric = "accuracy/a long kind of question, number" + std::to_string(type);
            table.metrics[Condition::Worst].push_back(metric);
            table.rows[0].cells[Condition::Worst][metric] = {200.0 + type};
        }
        const QString text = QString::fromStdString(tableAsText(table));
        QVERIFY(!text.contains(QRegularExpression(R"([^\n]{121}|\e|\r| \n)")));
        for (int type = 0; type < 30; ++type) {
            QVERIFY(has(text, QString(" %1.0").arg(200 + type)));
        }
    }

    void csvHasOneFigureALine() {
        const std::string csv = tableAsCsv(fullTable());
        QVERIFY(csv.starts_with(
            "record,model,against,blind,seeds,missing,condition,metric,family,slice,value,low,"
            "high,n,p,verdict,fixed,broken,primary,text\n"));
        QVERIFY(has(csv, "\nestimate,base,,false,3,17,original,R1@0.5,,,41.75,39.95,43.85,3720,,,,,,\n"));
        QVERIFY(has(csv,
                    "\ndifference,enhanced,base,,,,original,R1@0.5,,,-2.75,-4.55,-0.65,3720,0.0004,worse,412,"
                    "298,false,\n"));
        QVERIFY(
            has(csv,
                "\nslice,constant span,,true,1,0,rewritten,R1@0.5,family 0,up to 0 words,31,29.2,33.1,700,"));
        const QString unquoted = QString::fromStdString(csv).remove(QRegularExpression("\"[^\"]*\""));
        for (const QString& line : unquoted.split('\n', Qt::SkipEmptyParts)) {
            QCOMPARE(line.count(','), 19);
        }
    }

    void csvKeepsNamesFromBecomingFormulas() {
        for (const QString name : {"=1+1", "+1", "-1", "@A1", "\t=1"}) {
            const QString csv = QString::fromStdString(tableAsCsv(tableNamed(name.toStdString())));
            QVERIFY(has(csv, "estimate,'" + name.trimmed() + ','));
            QVERIFY(!csv.contains(',' + name.trimmed() + ',') && !csv.contains(',' + name.trimmed() + '\n'));
        }
        QVERIFY(has(tableAsCsv(tableNamed("a,\"b\"\n=c")), "estimate,\"a,\"\"b\"\" =c\","));
    }

    void latexKeepsNamesAsText() {
        const std::string latex = tableAsLatex(tableNamed("[\\x{a}$&#%_^~<--%1"));
        const QString escaped =
            "[\\textbackslash{}x\\{a\\}\\$\\&\\#\\%\\_\\textasciicircum{}\\textasciitilde{}\\textless{}-{}-"
            "\\%1";
        QVERIFY(has(latex, "\\\\\n{}" + escaped + " & 700 & 30.3"));
        QVERIFY(has(latex, "\\caption{{}" + escaped));
        QVERIFY(has(latex, "\\emph{By " + escaped));
        QVERIFY(latex.find("\\x") == std::string::npos);
        QVERIFY(has(latex, R"($-$3.0 & {}[$-$4.8, $-$0.9] & \textless{}0.001)"));
    }

    void latexGivesEachFloatItsConventionsAndAPage() {
        RobustnessTable table = fullTable();
        const std::vector<Slice> slices = table.slices;
        table.slices.insert(table.slices.end(), slices.begin(), slices.end());
        const QStringList floats =
            QString::fromStdString(tableAsLatex(table)).split("\\begin{table*}").sliced(1);
        QCOMPARE(floats.size(), 6);
        for (const QString& code : floats) {
            QVERIFY(has(code, "iou=at-least") && has(code, "B: base") && has(code, "\\bottomrule"));
            QVERIFY(code.count("\\\\\n") < 50);
        }
    }

    void jsonHoldsEveryFigureExactly() {
        const auto json = nlohmann::json::parse(tableAsJson(tableNamed("\"\n\xFF")));
        QCOMPARE(json["title"].get<std::string>(), "\"\n\uFFFD");
        const auto& cell = json["rows"][1]["cells"]["original"]["R1@0.5"];
        QVERIFY(cell["value"] == 41.75 && cell["interval"][0] == 41.75 - 1.8 && cell["n"] == 3720);
        QVERIFY(json["rows"][1]["missing"] == 17 && json["rows"][3]["blind"] == true);
        QVERIFY(json["differences"][17]["primary"] == true && json["differences"][17]["verdict"] == "better");
        QVERIFY(json["slices"][0]["by_row"][4].is_null() && json["slices"][0]["difference"]["fixed"] == 412);
        for (const char* reserved : {"metrics", "model", "recipe", "split", "caveats"}) {
            QVERIFY(!json.contains(reserved));
        }
    }

    void noneFollowsTheLocale() {
        struct DecimalComma : std::numpunct<char> {
            char do_decimal_point() const override { return ','; }
            std::string do_grouping() const override { return "\3"; }
        };
        for (const auto write : {tableAsText, tableAsCsv, tableAsLatex, tableAsJson}) {
            QLocale::setDefault(QLocale(QLocale::German));
            std::locale::global(std::locale(std::locale::classic(), new DecimalComma));
            const std::string abroad = write(fullTable());
            QLocale::setDefault(QLocale::c());
            std::locale::global(std::locale::classic());
            QCOMPARE(abroad, write(fullTable()));
        }
    }
};

PARALENS_TEST(table_formats, TableFormatsTest)

} // namespace paralens::test

#include "table_formats_test.moc"
