#include "reference/parity.h"

#include "checkpoints.h"
#include "domain/text.h"
#include "support/registry.h"

#include <QTest>

namespace paralens::test {

class ParityTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void matchesTransformers_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<Compute>("compute");
        for (const std::filesystem::path& folder : referenceCheckpoints()) {
            for (const Device device : availableDevices()) {
                for (const Precision precision : {Precision::Fp32, Precision::Bf16, Precision::Int8}) {
                    if (precision == Precision::Int8 && (device == Device::Cuda || !processorRunsInt8())) {
                        continue;
                    }
                    const Compute compute{device, precision};
                    QTest::addRow("%s %s %s", folder.filename().c_str(), compute.deviceName().c_str(),
                                  compute.precisionName().c_str())
                        << QString::fromStdString(folder.string()) << compute;
                }
            }
        }
    }

    void matchesTransformers() {
        QFETCH(QString, path);
        QFETCH(Compute, compute);
        if (!isDownloaded(path.toStdString())) {
            QSKIP("The model has not been downloaded.");
        }
        const auto differences =
            compareWithReference(path.toStdString(), chooseCompute(compute.device, compute.precision));
        QCOMPARE_GE(differences.size(), 2);
        for (const Difference& difference : differences) {
            QVERIFY2(difference.passes(), concat(difference.measure, ": ", difference.value).c_str());
        }
    }
};

PARALENS_TEST(parity, ParityTest)

} // namespace paralens::test

#include "parity_test.moc"
