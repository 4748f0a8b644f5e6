#include "checkpoints.h"
#include "neural/cuda/fused.h"
#include "neural/detail/batch_limit.h"
#include "support/registry.h"

#include <QTest>

namespace paralens::test {

class GpuTest : public QObject {
    Q_OBJECT

    static bool kernelsCanRun() { return cuda::kernelsAreBuilt() && chooseCompute().device == Device::Cuda; }
    static bool areClose(const at::Tensor& onGpu, const at::Tensor& plain) {
        return at::allclose(onGpu.cpu().to(at::kFloat), plain.to(at::kFloat), 1e-2, 1e-3);
    }

private Q_SLOTS:
    void batchesGrowWithFreeMemory() {
        QCOMPARE(batchFactorFor(0), 1U);
        QCOMPARE(batchFactorFor(3'000'000'000), 4U);
        QCOMPARE(batchFactorFor(3'100'000'000), 4U);
        QCOMPARE(batchFactorFor(80'000'000'000), 16U);
        QCOMPARE(batchFactorOn(Device::Cpu), 1U);
    }

    void aBatchThatDoesNotFitIsHalvedForGood() {
        const std::vector inputs{0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
        std::vector<std::size_t> tried;
        std::size_t room = 3;
        const auto echo = [&](std::span<const int> slice) {
            tried.push_back(slice.size());
            TORCH_CHECK_WITH(OutOfMemoryError, slice.size() <= room, "full");
            return std::vector(slice.begin(), slice.end());
        };
        BatchLimit limit;
        QCOMPARE(limit.inSlices(std::span(inputs), echo), inputs);
        QCOMPARE(tried, (std::vector<std::size_t>{10, 5, 2, 2, 2, 2, 2}));
        tried.clear();
        room = 0;
        QVERIFY_THROWS_EXCEPTION(c10::OutOfMemoryError, limit.inSlices(std::span(inputs), echo));
        QCOMPARE(tried, (std::vector<std::size_t>{2, 1}));
    }

    void aKernelThatDisagreesNeverDecides() {
        using Tensors = std::vector<at::Tensor>;
        const at::Tensor right = at::ones({4});
        for (const Tensors& wrong :
             {Tensors{right * 1.01}, Tensors{right * NAN}, Tensors{at::ones({1})}, Tensors()}) {
            cuda::VettedKernel kernel;
            int runs = 0;
            for (int call = 0; call < 2; ++call) {
                QVERIFY(kernel(
                            [&] {
                                ++runs;
                                return wrong;
                            },
                            [&] { return Tensors{right}; })
                            .at(0)
                            .is_same(right));
            }
            QCOMPARE(runs, 1);
        }
    }

    void aKernelThatAgreesIsCheckedOnce() {
        const std::vector ours{at::ones({4})};
        cuda::VettedKernel kernel;
        int checks = 0;
        const auto twin = [&] {
            ++checks;
            return std::vector{at::ones({4})};
        };
        for (int call = 0; call < 3; ++call) {
            QVERIFY(kernel([&] { return std::vector(ours); }, twin).at(0).is_same(ours[0]));
        }
        QCOMPARE(checks, 1);
        QCOMPARE(kernel([] { return std::vector<at::Tensor>(); }, twin).size(), 1U);
    }

    void addAndNormMatchesItsTwin() {
        if (!kernelsCanRun()) {
            QSKIP("There is no GPU, or the kernels were not built.");
        }
        for (const long width : {7, 32, 768, 1000}) {
            for (const bool normReplaces : {false, true}) {
                const LayerNorm norm{at::randn({width}), at::randn({width}), 1e-6};
                const at::Tensor change = at::randn({3, 37, width}).to(at::kBFloat16);
                at::Tensor hidden = 5 * at::randn(change.sizes()) + 2;
                at::Tensor onGpu = hidden.cuda();
                cuda::VettedKernel kernel;
                const at::Tensor normed =
                    cuda::addAndNorm(kernel, onGpu, change.cuda(),
                                     {norm.weight.cuda(), norm.bias.cuda(), norm.epsilon}, normReplaces);
                QVERIFY(kernel.isTrusted());
                QVERIFY(areClose(normed, cuda::addAndNorm(kernel, hidden, change, norm, normReplaces)));
                QVERIFY(areClose(onGpu, hidden));
            }
        }
    }

    void cutPatchesMatchesItsTwin() {
        if (!kernelsCanRun()) {
            QSKIP("There is no GPU, or the kernels were not built.");
        }
        for (const auto& [side, size] : {std::pair{224L, 16L}, {30, 14}}) {
            const at::Tensor pixels = at::randint(256, {3, side, side, 3}, at::kByte);
            const cuda::Patching plain{at::rand({3}) / 100, at::randn({3}), size, at::kBFloat16};
            cuda::VettedKernel kernel;
            const at::Tensor patches = cuda::cutPatches(
                kernel, pixels.cuda(), {plain.scale.cuda(), plain.shift.cuda(), size, plain.type});
            QVERIFY(kernel.isTrusted());
            QVERIFY(areClose(patches, cuda::cutPatches(kernel, pixels, plain)));
        }
    }
};

PARALENS_TEST(gpu, GpuTest)

} // namespace paralens::test

#include "gpu_test.moc"
