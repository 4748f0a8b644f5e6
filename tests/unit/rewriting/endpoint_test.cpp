#include "domain/error.h"
#include "support/registry.h"
#include "support/sandbox.h"
#include "unit/rewriting/mock_endpoint.h"
#include "workflows/engine/chat_model.h"

#include <QElapsedTimer>
#include <QTest>

namespace paralens::test {

class EndpointTest : public QObject {
    Q_OBJECT

    using Answer = MockEndpoint::Answer;
    using Request = MockEndpoint::Request;

    std::optional<Sandbox> m_box;
    std::optional<MockEndpoint> m_server;
    Endpoint m_endpoint;

    /// From single quotes, since moc cannot read raw strings.
    static std::string json(std::string text) {
        std::ranges::replace(text, '\'', '"');
        return text;
    }
    std::vector<ChatReply> ask(const std::vector<std::string>& texts) {
        std::vector<ChatRequest> requests;
        requests.reserve(texts.size());
        for (const std::string& text : texts) {
            requests.push_back({.user = text, .maxTokens = 9});
        }
        Progress progress;
        return chat(m_endpoint, requests, ReplyCache(*m_box / "replies"), progress);
    }
    QString failureOf(const std::vector<std::string>& texts) {
        return errorOf([&] { ask(texts); });
    }
    void answerFirstWith(const Answer& first) {
        m_server->answer = [this, first](const Request& request) {
            return m_server->requests.size() == 1 ? first : MockEndpoint::saying(request.user());
        };
    }

private Q_SLOTS:
    void init() {
        m_box.reset();
        m_box.emplace();
        m_server.emplace();
        m_endpoint = {m_server->url(), "parrot", "sk-secret"};
    }

    void sendsSeveralAtOnceAndKeepsTheirOrder() {
        m_endpoint.parallelRequests = 3;
        m_server->answer = [](const Request& request) {
            Answer answer = MockEndpoint::saying(request.user());
            answer.delayMilliseconds = request.user() == "a" ? 500 : 250;
            return answer;
        };
        std::string echoed;
        for (const ChatReply& reply : ask({"a", "b", "c", "d", "e"})) {
            echoed += reply.text;
        }
        QCOMPARE(echoed, "abcde");
        QCOMPARE(m_server->mostAtOnce, 3);
        QVERIFY(m_server->requests[0].head.startsWith("POST /v1/chat/completions "));
        QVERIFY(m_server->requests[0].head.contains("Bearer sk-secret"));
        QVERIFY(m_server->requests[0].body["model"] == "parrot");
    }

    void nothingIsAskedTwice() {
        ask({"a", "a", "b"});
        QCOMPARE(ask({"b", "c"}).front().text, "b");
        QCOMPARE(m_server->requests.size(), 3U);
        m_endpoint.model = "another";
        ask({"b"});
        QCOMPARE(m_server->requests.size(), 4U);
    }

    void repliesBeforeAFailureAreKept() {
        m_endpoint.parallelRequests = 1;
        m_server->answer = [](const Request& request) {
            return request.user() == "b" ? Answer{404} : MockEndpoint::saying("x");
        };
        QVERIFY(failureOf({"a", "b"}).contains("404"));
        ask({"a"});
        QCOMPARE(m_server->requests.size(), 2U);
    }

    void waitsAsLongAsItIsTold() {
        answerFirstWith({429, "", "Retry-After: 1\r\n"});
        QElapsedTimer clock;
        clock.start();
        QCOMPARE(ask({"a"}).front().text, "a");
        QVERIFY(clock.elapsed() >= 950);
    }

    void givesUpRatherThanWaitForHours() {
        answerFirstWith({429, "", "Retry-After: Fri, 01 Jan 2100 00:00:00 GMT\r\n"});
        QVERIFY(failureOf({"a"}).contains("429"));
        QCOMPARE(m_server->requests.size(), 1U);
    }

    void aTimeOutIsTriedAgainAndThenReported() {
        m_endpoint.timeoutSeconds = 0.3;
        m_server->answer = [](const Request&) { return Answer{.delayMilliseconds = 60000}; };
        QVERIFY(failureOf({"a"}).contains("no answer in 0.3 s"));
        QCOMPARE(m_server->requests.size(), 3U);
    }

    void aBrokenReplyIsTriedAgain() {
        answerFirstWith({200, json("{'choices': [{'mess")});
        QCOMPARE(ask({"a"}).front().text, "a");
    }

    void takesLogProbabilitiesWhereGiven() {
        answerFirstWith({200, json("{'choices': [{'message': {'content': 'x'}, 'logprobs': {'content': "
                                   "[{'logprob': -1}, {'logprob': -2}]}}]}")});
        QCOMPARE(ask({"a"}).front().meanLogProbability, -1.5);
        QCOMPARE(ask({"a"}).front().meanLogProbability, -1.5);
        QVERIFY(!ask({"b"}).front().meanLogProbability);
    }

    void doesWithoutLogProbabilitiesWhereRefused() {
        m_server->answer = [](const Request& request) {
            return request.body.contains("logprobs") ? Answer{400} : MockEndpoint::saying("x");
        };
        QCOMPARE(ask({"a"}).front().text, "x");
    }

    void theKeyIsInNoError() {
        answerFirstWith({401, json("{'error': {'message': 'Wrong key: sk-secret'}}")});
        const QString refusal = failureOf({"a"});
        QVERIFY(refusal.contains("Wrong key: [key]") && !refusal.contains("secret"));
        m_endpoint.url += "?key=sk-secret";
        const QString misuse = failureOf({"a"});
        QVERIFY(misuse.contains("query") && !misuse.contains("secret"));
    }

    void aRedirectIsNotFollowed() {
        const MockEndpoint elsewhere;
        answerFirstWith({307, "", "Location: " + elsewhere.url() + "/chat/completions\r\n"});
        QVERIFY(failureOf({"a"}).contains("307"));
        QVERIFY(elsewhere.requests.empty());
    }

    void cancellingDoesNotWaitForTheServer() {
        Progress progress;
        m_server->answer = [&](const Request&) {
            progress.cancel();
            return Answer{.delayMilliseconds = 60000};
        };
        const ChatRequest request{.user = "a"};
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 chat(m_endpoint, {&request, 1}, ReplyCache(*m_box / "replies"), progress));
    }

    void cutOffAndEmptyRepliesAreToldApartFromWholeOnes() {
        m_server->answer = [](const Request& request) {
            return request.user() == "null"
                       ? Answer{200, json("{'choices': [{'message': {'content': null}}]}")}
                       : MockEndpoint::saying(request.user(), "length");
        };
        Progress progress;
        const auto replies = ChatModel(m_endpoint, progress)
                                 .complete({.prompts = {{"A dog"}, {"A dog runs.\nThis keeps"}, {"null"}}});
        QVERIFY(!replies[0][0].finished);
        QCOMPARE(std::tie(replies[1][0].line, replies[1][0].finished), std::tuple("A dog runs.", true));
        QCOMPARE(replies[2][0].line, "");
    }
};

PARALENS_TEST(endpoint, EndpointTest)

} // namespace paralens::test

#include "endpoint_test.moc"
