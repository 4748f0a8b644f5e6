#include "net/chat_client.h"

#include "domain/error.h"
#include "domain/json.h"
#include "domain/text.h"

#include <QDateTime>
#include <QDeadlineTimer>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkProxyFactory>
#include <QNetworkReply>
#include <QTimer>

#include <list>

namespace paralens {
namespace {

constexpr int kChatAttempts = 3;
/// A server that asks for a pause is working, so it gets more tries than one that fails.
constexpr int kAttemptsWhenBusy = 6;
constexpr double kFirstPauseSeconds = 0.5;
constexpr double kLongestPauseSeconds = 120;
constexpr qint64 kLongestReplyBytes = 4 << 20;
constexpr qsizetype kLongestQuotedError = 200;

QDeadlineTimer inSeconds(double seconds) {
    return QDeadlineTimer(static_cast<qint64>(1000 * seconds));
}

QUrl completionsUrl(const std::string& address) {
    QUrl url = QUrl(QString::fromStdString(address)).adjusted(QUrl::StripTrailingSlash);
    if (!url.path().endsWith("/chat/completions")) {
        url.setPath((url.path().size() <= 1 ? "/v1" : url.path()) + "/chat/completions");
    }
    return url;
}

/// Retry-After holds either seconds or a date.
std::optional<double> askedPauseSeconds(const QNetworkReply& reply) {
    QString header = reply.rawHeader("Retry-After");
    bool isNumber = false;
    if (const double seconds = header.toDouble(&isNumber); isNumber && std::isfinite(seconds)) {
        return std::max(0.0, seconds);
    }
    const QDateTime date = QDateTime::fromString(header.replace("GMT", "+0000"), Qt::RFC2822Date);
    return date.isValid()
               ? std::optional(
                     std::max(0.0, static_cast<double>(QDateTime::currentDateTimeUtc().msecsTo(date)) / 1000))
               : std::nullopt;
}

class ChatBatch {
public:
    ChatBatch(const Endpoint& endpoint, const ReplyCache& cache) : m_endpoint(endpoint), m_cache(cache) {}

    std::vector<ChatReply> run(std::span<const ChatRequest> requests, Progress& progress) {
        for (const ChatRequest& request : requests) {
            const std::string key = cacheKeyOf(request);
            if (m_replies.contains(key)) {
                continue;
            }
            m_replies[key] = readChatReply(m_cache.find(key).value_or(""));
            if (!m_replies[key]) {
                m_calls.push_back({&request});
            }
        }
        QEventLoop loop;
        QTimer tick;
        QObject::connect(&tick, &QTimer::timeout, &loop, &QEventLoop::quit);
        QObject::connect(&m_network, &QNetworkAccessManager::finished, &loop, &QEventLoop::quit);
        tick.start(50);
        while (!m_calls.empty()) {
            progress.throwIfCancelled();
            sendWhatMayGo();
            loop.exec();
            // Replies first, so that a failure does not lose those that were paid for.
            m_calls.remove_if([&](Call& call) { return takeReply(call); });
            for (Call& call : m_calls) {
                handleFailure(call);
            }
        }
        std::vector<ChatReply> replies;
        for (const ChatRequest& request : requests) {
            replies.push_back(*m_replies.at(cacheKeyOf(request)));
        }
        return replies;
    }

private:
    struct Call {
        const ChatRequest* request;
        std::unique_ptr<QNetworkReply> reply;
        QDeadlineTimer deadline;
        int attempts = 0;
        bool askedProbabilities = false;
    };

    std::string bodyOf(const ChatRequest& request, bool probabilities) const {
        nlohmann::json body{{"model", m_endpoint.model},
                            {"max_tokens", request.maxTokens},
                            {"temperature", request.temperature},
                            {"seed", request.seed}};
        if (!request.system.empty()) {
            body["messages"].push_back({{"role", "system"}, {"content", request.system}});
        }
        body["messages"].push_back({{"role", "user"}, {"content", request.user}});
        if (probabilities) {
            body["logprobs"] = true;
        }
        return body.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    }

    std::string cacheKeyOf(const ChatRequest& request) const {
        return m_url.toString().toStdString() + '\n' + bodyOf(request, false);
    }

    void sendWhatMayGo() {
        auto running = std::ranges::count_if(m_calls, [](const Call& call) { return call.reply != nullptr; });
        for (Call& call : m_calls) {
            if (call.reply || running >= std::max(1, m_endpoint.parallelRequests) || !m_pause.hasExpired()) {
                continue;
            }
            QNetworkRequest request(m_url);
            // A redirect would take the key and the texts to an address that the user did not choose.
            request.setAttribute(QNetworkRequest::RedirectPolicyAttribute,
                                 QNetworkRequest::ManualRedirectPolicy);
            request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
            request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
            if (!m_endpoint.key.empty()) {
                request.setRawHeader("Authorization",
                                     "Bearer " + QByteArray::fromStdString(m_endpoint.key).simplified());
            }
            call.askedProbabilities = m_offersProbabilities;
            call.reply.reset(m_network.post(
                request, QByteArray::fromStdString(bodyOf(*call.request, m_offersProbabilities))));
            call.deadline = inSeconds(m_endpoint.timeoutSeconds);
            ++running;
        }
    }

    static int statusOf(const Call& call) {
        return call.reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    }

    QString withoutKey(const std::string& text) const {
        QString safe = QString::fromStdString(text);
        const QString key = QString::fromStdString(m_endpoint.key).simplified();
        return key.isEmpty() ? safe : safe.replace(key, "[key]");
    }

    bool takeReply(Call& call) {
        if (!call.reply || !call.reply->isFinished() || statusOf(call) != 200) {
            return false;
        }
        const std::optional<ChatReply> reply =
            readChatReply(call.reply->read(kLongestReplyBytes).toStdString());
        if (reply) {
            m_cache.keep(cacheKeyOf(*call.request), writeChatReply(*reply));
            m_replies[cacheKeyOf(*call.request)] = reply;
        }
        return reply.has_value();
    }

    [[noreturn]] void fail(const std::string& cause, const std::string& remedy) const {
        throw Error("The endpoint " + m_endpoint.url,
                    withoutKey(cause).left(kLongestQuotedError).toStdString(), remedy);
    }

    void handleFailure(Call& call) {
        const bool overflows = call.reply && call.reply->bytesAvailable() > kLongestReplyBytes;
        if (!call.reply || (!call.reply->isFinished() && !call.deadline.hasExpired() && !overflows)) {
            return;
        }
        const int status = call.reply->isFinished() ? statusOf(call) : 0;
        const std::string said = status >= 400 ? readChatError(call.reply->readAll().toStdString()) : "";
        const std::string cause =
            overflows                   ? "its reply is far too long"
            : !call.reply->isFinished() ? concat("it gave no answer in ", m_endpoint.timeoutSeconds, " s")
            : status == 0               ? call.reply->errorString().toStdString()
            : status == 200             ? "its reply is not a chat completion"
                                        : concat("it answered ", status, said.empty() ? "" : ": ", said);
        const std::optional<double> asked = askedPauseSeconds(*call.reply);
        call.reply.reset();
        if ((status == 400 || status == 422) && call.askedProbabilities) {
            m_offersProbabilities = false;
            return;
        }
        if (status == 401 || status == 403) {
            fail(cause, "Check the key, which is read from PARALENS_API_KEY");
        }
        if (status >= 300 && status < 500 && status != 408 && status != 429) {
            fail(cause, "Check its address and the model's name");
        }
        if (++call.attempts >= (status == 429 ? kAttemptsWhenBusy : kChatAttempts) ||
            asked > kLongestPauseSeconds) {
            fail(cause, "Try again later; what it has answered is kept");
        }
        m_pause =
            std::max(m_pause, inSeconds(asked.value_or(kFirstPauseSeconds * call.attempts * call.attempts)));
    }

    const Endpoint& m_endpoint;
    const ReplyCache& m_cache;
    QUrl m_url = completionsUrl(m_endpoint.url);
    QNetworkAccessManager m_network;
    std::list<Call> m_calls;
    std::map<std::string, std::optional<ChatReply>> m_replies;
    QDeadlineTimer m_pause{0};
    bool m_offersProbabilities = true;
};

} // namespace

void checkEndpointUrl(const std::string& url) {
    // The address is left out of these errors, since what is wrong with it may be that it holds a key.
    const QUrl parsed(QString::fromStdString(url), QUrl::StrictMode);
    if (!parsed.isValid() || parsed.host().isEmpty() ||
        (parsed.scheme() != "http" && parsed.scheme() != "https")) {
        throw Error("The endpoint's address", "it must start with http:// or https://",
                    "Give one such as http://localhost:8080/v1");
    }
    if (!parsed.userInfo().isEmpty() || parsed.hasQuery() || parsed.hasFragment()) {
        throw Error("The endpoint's address", "it may not hold a password or a query",
                    "Put the key in PARALENS_API_KEY");
    }
}

std::vector<ChatReply> chat(const Endpoint& endpoint, std::span<const ChatRequest> requests,
                            const ReplyCache& cache, Progress& progress) {
    checkEndpointUrl(endpoint.url);
    QNetworkProxyFactory::setUseSystemConfiguration(true);
    return ChatBatch(endpoint, cache).run(requests, progress);
}

} // namespace paralens
