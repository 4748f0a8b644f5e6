#include "store/detail/database.h"

#include "domain/error.h"

#include <sqlite3.h>

namespace paralens {

std::int64_t Row::integer() {
    return sqlite3_column_int64(m_statement, m_column++);
}

std::optional<double> Row::optionalReal() {
    const int column = m_column++;
    return sqlite3_column_type(m_statement, column) == SQLITE_NULL
               ? std::nullopt
               : std::optional(sqlite3_column_double(m_statement, column));
}

std::string Row::text() {
    const std::span<const std::byte> bytes = blob();
    return bytes.empty() ? std::string()
                         : std::string(reinterpret_cast<const char*>(bytes.data()), bytes.size());
}

std::span<const std::byte> Row::blob() {
    const auto* bytes = static_cast<const std::byte*>(sqlite3_column_blob(m_statement, m_column));
    return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(m_statement, m_column++))};
}

Database::Database(std::filesystem::path file)
    : m_file(std::move(file)), m_connection(nullptr, sqlite3_close_v2) {
    sqlite3* connection = nullptr;
    const int status = sqlite3_open(m_file.string().c_str(), &connection);
    m_connection.reset(connection);
    if (status != SQLITE_OK) {
        fail();
    }
    sqlite3_busy_timeout(connection, 30'000);
    // The default cache of 2 MB makes a large import write its indexes' pages many times over.
    runScript("PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA cache_size = -131072");
}

Database::~Database() {
    for (const auto& entry : m_statements) {
        sqlite3_finalize(entry.second);
    }
}

void Database::runScript(const std::string& sql) {
    if (sqlite3_exec(m_connection.get(), sql.c_str(), nullptr, nullptr, nullptr) != SQLITE_OK) {
        fail();
    }
}

void Database::transaction(const std::function<void()>& work) {
    run("BEGIN IMMEDIATE");
    try {
        work();
        run("COMMIT");
    } catch (...) {
        sqlite3_exec(m_connection.get(), "ROLLBACK", nullptr, nullptr, nullptr);
        throw;
    }
}

sqlite3_stmt* Database::prepared(const char* sql) {
    if (const auto found = m_statements.find(sql); found != m_statements.end()) {
        return found->second;
    }
    sqlite3_stmt* statement = nullptr;
    if (sqlite3_prepare_v2(m_connection.get(), sql, -1, &statement, nullptr) != SQLITE_OK) {
        fail();
    }
    return m_statements[sql] = statement;
}

void Database::step(sqlite3_stmt* statement, const std::function<void(Row&)>& onRow) {
    const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> resetAfterwards(statement, sqlite3_reset);
    int status = SQLITE_OK;
    while ((status = sqlite3_step(statement)) == SQLITE_ROW) {
        if (Row row(statement); onRow) {
            onRow(row);
        }
    }
    if (status != SQLITE_DONE) {
        fail();
    }
}

void Database::fail() const {
    const auto remedy = [](int code) {
        switch (code) {
            case SQLITE_READONLY:
            case SQLITE_CANTOPEN:
                return "Make the project writable, or open a writable copy of it";
            case SQLITE_FULL:
            case SQLITE_IOERR:
                return "Make room on its disk, and try again. What was saved before is intact";
            case SQLITE_BUSY:
                return "Another ParaLens is writing to it. Try again once that has finished";
            default:
                return "";
        }
    };
    throw Error(m_file.string(), sqlite3_errmsg(m_connection.get()),
                remedy(sqlite3_errcode(m_connection.get())));
}

// Bound values outlive their statement's run, so SQLite need not copy them.

void Database::bindInteger(sqlite3_stmt* statement, int position, std::int64_t value) {
    sqlite3_bind_int64(statement, position, value);
}

void Database::bind(sqlite3_stmt* statement, int position, std::optional<double> value) {
    value ? sqlite3_bind_double(statement, position, *value) : sqlite3_bind_null(statement, position);
}

void Database::bind(sqlite3_stmt* statement, int position, std::string_view value) {
    sqlite3_bind_text64(statement, position, value.empty() ? "" : value.data(), value.size(), SQLITE_STATIC,
                        SQLITE_UTF8);
}

void Database::bind(sqlite3_stmt* statement, int position, std::span<const std::byte> value) {
    sqlite3_bind_blob64(statement, position, value.data(), value.size(), SQLITE_STATIC);
}

} // namespace paralens
