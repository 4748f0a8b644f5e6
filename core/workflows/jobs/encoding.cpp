#include "workflows/jobs/encoding.h"

#include "domain/blob.h"

#include <QCborArray>

#include <utility>

namespace paralens {
namespace cbor {
namespace {

// A structured binding must name every field, so one that is added cannot be forgotten here.
#define PARALENS_FIELDS(Type, ...)                              \
    template <class Value>                                      \
        requires std::same_as<std::remove_const_t<Value>, Type> \
    auto fieldsOf(Value& whole) {                               \
        auto& [__VA_ARGS__] = whole;                            \
        return std::tie(__VA_ARGS__);                           \
    }

PARALENS_FIELDS(Span, start, end)
PARALENS_FIELDS(Matrix, columns, values)
PARALENS_FIELDS(Compute, device, precision)
PARALENS_FIELDS(PathPair, here, there)
PARALENS_FIELDS(Sampling, frames, unit)
PARALENS_FIELDS(IndexSettings, encoder, sampling)
PARALENS_FIELDS(Video, id, path, fingerprint, duration, decodable, featureFiles)
PARALENS_FIELDS(VideoDetails, name, seconds, path, split)
PARALENS_FIELDS(FeatureSet, name, width, madeBy, textEncoder)
PARALENS_FIELDS(ImportedFeatures, set, videoName, file, seconds)
PARALENS_FIELDS(Query, id, videoName, videoId, text, split, span, options, answer, otherSpans, type,
                videoSeconds, labelled)
PARALENS_FIELDS(Anchor, text, answer)
PARALENS_FIELDS(Variant, text, kind, step, component, generator, parent, meanLogProbability, entailment,
                rougeL, treeDistance, rejection, s1, s2, weight, prompt, model, fault, forwardEntailment,
                fluencyLoss, embedding, mutualEntailment)
PARALENS_FIELDS(WordWeight, word, s1, component)
PARALENS_FIELDS(Attribute, text, owner, generator, contradiction, rejection, cluster, mapX, mapY, entailment,
                fault, embedding, mutualEntailment)
PARALENS_FIELDS(VariantSet, variants, words, attributes, negativesAreAnswers, remark, shortfall, isOutdated)
PARALENS_FIELDS(EpochRecord, ownLoss, pluginLoss, componentLosses, validation, seconds)
PARALENS_FIELDS(Run, id, recipe, seed, encoder, sampling, checkpoint, usedLabels, queries,
                longestVideoSeconds, baseRunId, model, firstSeedRunId, architecture, name, settings, madeFrom,
                chosenEpoch)
PARALENS_FIELDS(RunDetails, wordingKeys, fingerprints, heldOutVideos, epochs)
PARALENS_FIELDS(IndexPart, videos)
PARALENS_FIELDS(RewritePart, preset, anchors)
PARALENS_FIELDS(TrainPart, architecture, features, name, settings, split, seed, recipe, preset, suffix,
                approvedOnly, base, readsBase)
PARALENS_FIELDS(JobCorpus, videos, details, featureSets, importedFeatures, queries)
PARALENS_FIELDS(Job, parts, paths, index, encoderWeights, rewriteSettings, seed, featureKey, variantMakers,
                corpus, inputs, votesFingerprint)
PARALENS_FIELDS(CarriedFeatures, video, frames)
PARALENS_FIELDS(CarriedVariants, anchor, madeBy, set)
PARALENS_FIELDS(CarriedRun, run, details, weights)
PARALENS_FIELDS(Parcel, jobId, part, compute, features, variants, training, failures)
#undef PARALENS_FIELDS

constexpr std::tuple kLastValues{Device::Cuda,          Precision::Int8, Sampling::Unit::PerVideo,
                                 VariantKind::Negative, Step::Structure, Component::Preposition};

template <class Value>
concept Optional = std::same_as<Value, std::optional<typename Value::value_type>>;
template <class Value>
concept Map = requires { typename Value::mapped_type; };
template <class Value>
concept Struct = requires(Value value) { fieldsOf(value); };

template <class Value>
QCborValue written(const Value& value) {
    if constexpr (std::same_as<Value, bool> || std::same_as<Value, double>) {
        return value;
    } else if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
        return static_cast<qint64>(value);
    } else if constexpr (std::same_as<Value, std::string> || std::same_as<Value, std::vector<float>>) {
        return QByteArray(reinterpret_cast<const char*>(value.data()), std::span(value).size_bytes());
    } else if constexpr (std::same_as<Value, std::filesystem::path>) {
        return written(value.generic_string());
    } else if constexpr (Optional<Value>) {
        return value ? written(*value) : QCborValue(nullptr);
    } else if constexpr (std::same_as<Value, JobPart>) {
        return QCborArray{written(value.index()),
                          std::visit([](const auto& part) { return written(part); }, value)};
    } else if constexpr (Struct<Value>) {
        return written(fieldsOf(value));
    } else {
        QCborArray items;
        if constexpr (std::ranges::range<Value>) {
            for (const auto& item : value) {
                items.append(written(item));
            }
        } else {
            std::apply([&](const auto&... item) { (items.append(written(item)), ...); }, value);
        }
        return items;
    }
}

void expect(bool holds) {
    if (!holds) {
        throw std::invalid_argument("a value of another type");
    }
}

template <class Value>
void read(const QCborValue& source, Value& value);

template <class Tuple>
void readEach(const QCborValue& source, Tuple&& values) {
    const QCborArray items = source.toArray();
    expect(items.size() == std::tuple_size_v<std::remove_cvref_t<Tuple>>);
    qsizetype next = 0;
    std::apply([&](auto&... value) { (read(items.at(next++), value), ...); }, values);
}

template <class Value>
void read(const QCborValue& source, Value& value) {
    if constexpr (std::same_as<Value, bool>) {
        expect(source.isBool());
        value = source.toBool();
    } else if constexpr (std::same_as<Value, double>) {
        expect(source.isDouble());
        value = source.toDouble();
    } else if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
        expect(source.isInteger());
        value = static_cast<Value>(source.toInteger());
        expect(static_cast<qint64>(value) == source.toInteger());
        if constexpr (std::is_enum_v<Value>) {
            expect(value >= Value() && value <= std::get<Value>(kLastValues));
        }
    } else if constexpr (std::same_as<Value, std::string> || std::same_as<Value, std::filesystem::path>) {
        expect(source.isByteArray());
        value = source.toByteArray().toStdString();
    } else if constexpr (std::same_as<Value, std::vector<float>>) {
        expect(source.isByteArray());
        const QByteArray bytes = source.toByteArray();
        value = unpacked<float>(std::as_bytes(std::span(bytes.data(), bytes.size())));
    } else if constexpr (Optional<Value>) {
        if (!source.isNull()) {
            read(source, value.emplace());
        }
    } else if constexpr (std::same_as<Value, JobPart>) {
        const std::array<JobPart, std::variant_size_v<JobPart>> blanks{IndexPart(), RewritePart(),
                                                                       TrainPart()};
        std::size_t kind = 0;
        read(source[0], kind);
        expect(kind < blanks.size());
        value = blanks[kind];
        std::visit([&](auto& part) { read(source[1], part); }, value);
    } else if constexpr (Struct<Value>) {
        readEach(source, fieldsOf(value));
    } else if constexpr (requires { value.clear(); }) {
        expect(source.isArray());
        for (const QCborValue item : source.toArray()) {
            if constexpr (Map<Value>) {
                std::pair<typename Value::key_type, typename Value::mapped_type> entry;
                readEach(item, entry);
                value.insert(std::move(entry));
            } else {
                read(item, value.emplace_back());
            }
        }
    } else {
        readEach(source, value);
    }
}

QCborValue parsed(std::string_view bytes) {
    QCborParserError error;
    QCborValue value = QCborValue::fromCbor(QByteArray::fromRawData(bytes.data(), bytes.size()), &error);
    expect(error.error == QCborError::NoError);
    return value;
}

} // namespace
} // namespace cbor

std::string encoded(const Job& job) {
    return cbor::written(job).toCbor().toStdString();
}

std::string encoded(const Parcel& parcel) {
    return cbor::written(parcel).toCbor().toStdString();
}

void decode(std::string_view bytes, Job& job) {
    cbor::read(cbor::parsed(bytes), job);
}

void decode(std::string_view bytes, Parcel& parcel) {
    cbor::read(cbor::parsed(bytes), parcel);
}

} // namespace paralens
