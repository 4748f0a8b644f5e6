#pragma once

#include "domain/json.h"

#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>

#include <functional>

namespace paralens::test {

/// A chat server on loopback. It answers from the event loop of the thread that waits for it.
class MockEndpoint {
public:
    struct Request {
        QByteArray head;
        nlohmann::json body;

        std::string user() const { return body["messages"].back()["content"]; }
    };
    struct Answer {
        int status = 200;
        std::string body;
        std::string headers;
        int delayMilliseconds = 0;
    };

    static Answer saying(const std::string& text, const char* finish = "stop") {
        nlohmann::json body;
        body["choices"][0] = {
            {"message", {{"content", text}}}, {"finish_reason", finish}, {"logprobs", nullptr}};
        return {200, body.dump()};
    }

    std::function<Answer(const Request&)> answer = [](const Request& request) {
        return saying(request.user());
    };
    std::vector<Request> requests;
    int mostAtOnce = 0;

    MockEndpoint() {
        m_server.listen(QHostAddress::LocalHost);
        QObject::connect(&m_server, &QTcpServer::newConnection, &m_server, [this] {
            QTcpSocket* socket = m_server.nextPendingConnection();
            QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] { serve(*socket); });
        });
    }

    std::string url() const { return "http://127.0.0.1:" + std::to_string(m_server.serverPort()) + "/v1"; }

private:
    void serve(QTcpSocket& socket) {
        const QByteArray bytes = socket.peek(socket.bytesAvailable());
        const qsizetype gap = bytes.indexOf("\r\n\r\n");
        const nlohmann::json body = nlohmann::json::parse(bytes.mid(gap + 4).toStdString(), nullptr, false);
        if (gap < 0 || body.is_discarded()) {
            return;
        }
        socket.readAll();
        const Answer reply = answer(requests.emplace_back(Request{bytes.left(gap), body}));
        mostAtOnce = std::max(mostAtOnce, ++m_open);
        QTimer::singleShot(reply.delayMilliseconds, &socket, [this, &socket, reply] {
            --m_open;
            socket.write(QByteArray::fromStdString(
                "HTTP/1.1 " + std::to_string(reply.status) + " X\r\nConnection: close\r\n" + reply.headers +
                "Content-Length: " + std::to_string(reply.body.size()) + "\r\n\r\n" + reply.body));
            socket.disconnectFromHost();
        });
    }

    QTcpServer m_server;
    int m_open = 0;
};

} // namespace paralens::test
