#include "net/model_library.h"
#include "support/registry.h"
#include "support/sandbox.h"

#include <QCryptographicHash>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTest>

namespace paralens::test {

/// Answers each request on loopback with the next of its replies.
class ScriptedServer : public QTcpServer {
public:
    explicit ScriptedServer(QByteArrayList replies) : m_replies(std::move(replies)) {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, [this] {
            QTcpSocket* socket = nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, this, [this, socket] {
                requests += socket->readAll();
                socket->write(m_replies.value(requests.size() - 1));
                socket->disconnectFromHost();
            });
        });
    }
    QByteArray url() const { return "http://127.0.0.1:" + QByteArray::number(serverPort()); }

    QByteArrayList requests;

private:
    QByteArrayList m_replies;
};

class DownloadTest : public QObject {
    Q_OBJECT

    Sandbox m_box;
    CatalogueEntry m_entry{
        "tiny",
        "owner/tiny",
        "abc",
        {{"weights", 10,
          QCryptographicHash::hash("0123456789", QCryptographicHash::Sha256).toHex().toStdString()}}};

    static QByteArray reply(const QByteArray& status, int length, const QByteArray& body) {
        return "HTTP/1.1 " + status +
               "\r\nConnection: close\r\nContent-Length: " + QByteArray::number(length) + "\r\n\r\n" + body;
    }
    ModelLibrary library() const { return ModelLibrary(m_box / QTest::currentTestFunction()); }
    QString fetchFrom(const ScriptedServer& server) const {
        qputenv("HF_ENDPOINT", server.url());
        Progress progress;
        return errorOf([&] { library().fetch(m_entry, progress); });
    }

private Q_SLOTS:
    void init() {
        for (const char* name : {"HF_HUB_OFFLINE", "HF_HOME", "HF_TOKEN", "http_proxy", "HTTP_PROXY"}) {
            qunsetenv(name);
        }
    }

    void aBrokenDownloadResumes() {
        const ScriptedServer server({reply("200 OK", 10, "0123"), reply("206 Partial Content", 6, "456789")});
        QVERIFY(fetchFrom(server).contains("Try again"));
        QVERIFY(!library().find(m_entry));
        QCOMPARE(fetchFrom(server), "");
        QVERIFY(server.requests.at(1).startsWith("GET /owner/tiny/resolve/abc/weights "));
        QVERIFY(server.requests.at(1).contains("bytes=4-"));
        QVERIFY(library().find(m_entry));
    }

    void aServerThatIgnoresTheRangeStartsOver() {
        const ScriptedServer server({reply("200 OK", 10, "0123"), reply("200 OK", 10, "0123456789")});
        fetchFrom(server);
        QCOMPARE(fetchFrom(server), "");
    }

    void aWrongOrRefusedFileIsNotKept() {
        const ScriptedServer server({reply("200 OK", 10, "0000000000"), reply("403 Forbidden", 2, "no")});
        QVERIFY(fetchFrom(server).contains("checksum"));
        QVERIFY(fetchFrom(server).contains("403"));
        QVERIFY(!library().find(m_entry));
    }

    void theTokenIsNotPassedOnToAnotherServer() {
        qputenv("HF_TOKEN", "test-token");
        const ScriptedServer storage({reply("200 OK", 10, "0123456789")});
        const ScriptedServer hub({reply("302 Found\r\nLocation: " + storage.url() + "/file", 0, {})});
        QCOMPARE(fetchFrom(hub), "");
        QVERIFY(hub.requests.at(0).contains("Bearer test-token"));
        QVERIFY(!storage.requests.at(0).contains("test-token"));
    }

    void offlineUsesOnlyWhatIsOnDisk() {
        qputenv("HF_HUB_OFFLINE", "1");
        const ScriptedServer server({});
        QVERIFY(fetchFrom(server).contains("HF_HUB_OFFLINE"));
        qputenv("HF_HOME", (m_box / "hf").c_str());
        m_box.write("hf/hub/models--owner--tiny/snapshots/abc/weights", "0123456789");
        QCOMPARE(fetchFrom(server), "");
        QVERIFY(server.requests.isEmpty());
    }
};

PARALENS_TEST(download, DownloadTest)

} // namespace paralens::test

#include "download_test.moc"
